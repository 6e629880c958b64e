import type { VNode } from 'preact';
import { hasOwnIds, hasVerses } from '../../../deck/fields.js';
import { capitalised, counted } from '../../../rules/wording.js';
import type { DeckView } from '../../protocol.js';
import { linkTo, useStudio } from '../context.js';
import { Button } from '../controls.js';
import { PageHeading } from '../heading.js';
import type { StudioSection } from '../kind-parts.js';
import { addressOf } from '../live.js';
import { ListEditor, ListVerdict } from './editor.js';
import { ListPictures } from './pictures.js';
import { LIST_ICON, listKey, useList } from './state.js';

export const IMPORT: StudioSection = { id: 'import', name: 'Add a list', icon: LIST_ICON, View: ImportView };

export function takesLists({ lists }: DeckView): boolean {
  return lists.some((list) => hasVerses(list) || hasOwnIds(list));
}

function ImportView(): VNode {
  const { shelf, live, view, canEdit, notify } = useStudio();
  const { version, deckHash } = view;
  const key = listKey(shelf.home, live.id);
  const list = useList(key, addressOf(live.id, 'list'), { version, deckHash, isCutOff: live.isCutOff });
  const { added = 0, changed = 0, version: tried } = list.reply?.found ?? {};
  const deeds = [added > 0 && `add ${counted(added, 'card')}`, changed > 0 && `change ${counted(changed, 'card')}`];
  const label = capitalised(deeds.filter(Boolean).join(' and ') || 'save the list');

  const save = async (): Promise<void> => {
    const { ok, problems, step } = await live.saveBy('import', { ...list.question, version: tried, label });
    notify({ text: `${ok ? 'Saved' : 'Not saved'}: ${label}`, problems, isFailure: !ok, step });
    if (!ok) return list.checkAgain();
    list.clear();
    if (location.hash === linkTo(live.id, IMPORT.id)) location.assign(linkTo(live.id, 'cards'));
  };
  return (
    <div class="lister">
      <div class="desk page">
        <PageHeading
          title="Add a list"
          about="A row that names a card of this deck changes that card. No card is removed."
        />
        <ListEditor list={list} deck={live.id} hasFields={view.lists.some(hasOwnIds)}>
          <ListPictures list={list} />
        </ListEditor>
      </div>
      <footer>
        <ListVerdict list={list} />
        <Button variant="primary" label={label} disabled={!list.isReady || !canEdit} onClick={save} />
      </footer>
    </div>
  );
}
