import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { hasOwnIds, hasVerses, type List } from '../../../deck/fields.js';
import { unique } from '../../../rules/lists.js';
import { counted } from '../../../rules/wording.js';
import type { CardView, DeckView, FormValues } from '../../protocol.js';
import { CardGrid } from '../cards/grid.js';
import { AddVersePanel, aboutGroup, CardPanel } from '../cards/panels.js';
import { entriesOf, listOf, type StudioState, useStudio } from '../context.js';
import { Button, Choices, focusFilter, type MenuItem, matcher, SearchInput, SelectInput } from '../controls.js';
import { ShowsBleed } from '../drawing/face.js';
import { EntryForm } from '../forms/entry-form.js';
import { removeAfterAsking } from '../forms/removal.js';
import { usePreference } from '../hooks.js';
import { useShortcuts } from '../keys.js';
import { Panel } from '../panel.js';
import { ProblemList } from '../problems.js';

const SIDES = { both: ['front', 'back'], fronts: ['front'], backs: ['back'] } as const;
const SIDE_OPTIONS = [
  { value: 'both', label: 'Both' },
  { value: 'fronts', label: 'Fronts' },
  { value: 'backs', label: 'Backs' },
] as const;
const FACE_WIDTHS = { usual: 150, large: 240 } as const;

/** `card` is the id of a card to open at once. */
export function CardsView({ card: wanted }: { card?: string }): VNode {
  const studio = useStudio();
  const { live, view, canEdit } = studio;
  const [sides, setSides] = usePreference('sides', ['both', 'fronts', 'backs']);
  const [size, setSize] = usePreference('size', ['usual', 'large']);
  const [guides, setGuides] = usePreference('guides', ['off', 'on']);
  const [words, setWords] = useState('');
  const [chosenGroup, setGroup] = useState('');
  const [selected, setSelected] = useState(wanted);
  const [panel, setPanel] = useState<'card' | 'verse' | List | undefined>(wanted ? 'card' : undefined);
  const [summons, setSummons] = useState(0);

  const groups = useMemo(() => groupsOf(studio), [view.cards, view.deck]);
  const group = groups.some(({ value }) => value === chosenGroup) ? chosenGroup : '';
  const cards = useMemo(() => {
    const matches = matcher(words);
    return view.cards.filter((card) => (!group || groupOf(card) === group) && (!words || matches(wordsOf(view, card))));
  }, [view.cards, words, group]);
  const card = live.cardOnceCalled(selected);
  const lists = canEdit ? view.lists.filter((list) => !list.fixed && !list.in) : [];
  const canAdd = lists.some(hasVerses);
  const growing = lists.filter((list) => !hasVerses(list));

  const toggleGuides = (): void => setGuides(guides === 'on' ? 'off' : 'on');
  const toggleSize = (): void => setSize(size === 'large' ? 'usual' : 'large');
  const close = (): void => {
    setPanel(undefined);
    // Unless the panel hands it back to the button that opened it.
    document.querySelector<HTMLElement>('.grid')?.focus();
  };
  const open = ({ id }: CardView, byKeyboard: boolean): void => {
    setSelected(id);
    setPanel('card');
    setSummons(byKeyboard ? summons + 1 : 0);
  };
  const follow = (name: string): void => {
    const named = live.view?.cards.filter(({ label, reference }) => name === reference || name === label) ?? [];
    // Of two cards with one reference it is the new one, or else the one that was open.
    const isNew = ({ id }: CardView): boolean => !view.cards.some((old) => old.id === id);
    const added = (named.length > 0 ? named : live.view?.cards)?.find(isNew);
    setSelected((added ?? named.find(({ id }) => id === selected) ?? named[0])?.id ?? selected);
  };
  const remove = (card: CardView): void => {
    const list = listOf(view, card);
    const name = list && hasOwnIds(list) ? card.label : card.reference;
    if (!canEdit || !name || !card.entry) return;
    removeAfterAsking(studio, `Remove ${name}`, [{ type: 'remove-card', card: card.entry.handle }]);
  };
  useShortcuts({
    '/': focusFilter,
    a: canAdd && (() => setPanel('verse')),
    f: () => setSides(({ both: 'fronts', fronts: 'backs', backs: 'both' } as const)[sides]),
    g: toggleGuides,
    l: toggleSize,
  });

  return (
    <ShowsBleed.Provider value={guides === 'on'}>
      <div class={guides === 'on' ? 'workspace guides' : 'workspace'}>
        <div class="desk">
          <div class="toolbar">
            {canAdd && (
              <Button
                variant="primary"
                icon="add"
                label="Add a verse"
                tip="Shortcut: A"
                onClick={() => setPanel('verse')}
              />
            )}
            {growing.map((list) => (
              <Button key={list.name} icon="add" label={`Add a ${list.noun}`} onClick={() => setPanel(list)} />
            ))}
            <SearchInput label="Find a card" value={words} onChange={setWords} />
            {groups.length > 2 && <SelectInput label="Show" options={groups} value={group} onChange={setGroup} />}
            <div class="end">
              <Choices variant="switch" label="Sides" options={SIDE_OPTIONS} value={sides} onChange={setSides} />
              <Button variant="bare" icon="larger" label="Larger" pressed={size === 'large'} onClick={toggleSize} />
              <Button
                variant="bare"
                icon="guides"
                label="Trim and safe zone"
                pressed={guides === 'on'}
                onClick={toggleGuides}
              />
            </div>
          </div>
          {guides === 'on' && (
            <p class="legend">
              <span class="trim">Trim: where the card is cut</span>
              <span class="safe">Safe zone: all words stay inside</span>
              <span class="bleed">Bleed: outside the trim, and cut away</span>
            </p>
          )}
          <p class="unseen" role="status">
            {(words || group) && `${counted(cards.length, 'card')} found`}
          </p>
          {cards.length > 0 ? (
            <CardGrid
              key={`${words} ${group}`}
              cards={cards}
              sides={SIDES[sides]}
              faceWidth={FACE_WIDTHS[size]}
              selected={card?.id ?? selected}
              onSelect={({ id }) => setSelected(id)}
              onOpen={open}
              onRemove={remove}
            />
          ) : (
            <NoCards />
          )}
        </div>
        {panel === 'card' && card && <CardPanel card={card} summons={summons} onSaved={follow} onClose={close} />}
        {panel === 'verse' && <AddVersePanel onSaved={follow} onClose={close} />}
        {typeof panel === 'object' && (
          <Panel title={`Add a ${panel.noun}`} summons={panel.name} onClose={close}>
            <EntryForm
              key={panel.name}
              list={panel}
              previewOf={({ name = '' }) => String(name)}
              onSaved={({ name }) => {
                follow(String(name));
                close();
              }}
            />
          </Panel>
        )}
      </div>
    </ShowsBleed.Provider>
  );
}

function NoCards(): VNode {
  const { cards, problems, lists } = useStudio().view;
  const errors = problems.filter(({ severity }) => severity === 'error');
  const [title, text] =
    cards.length > 0
      ? ['No card matches', 'Try other words.']
      : errors.length > 0
        ? ['The cards cannot be read', 'Mend this and save, and they will appear.']
        : [
            'No cards yet',
            lists.some(hasVerses) ? 'Add a verse by its reference, or search for one by its words.' : '',
          ];
  return (
    <div class="empty">
      <h2>{title}</h2>
      <p>{text}</p>
      {cards.length === 0 && <ProblemList problems={errors.slice(0, 1)} placed />}
    </div>
  );
}

function wordsOf(view: DeckView, card: CardView): string {
  const fields = Object.entries(listOf(view, card)?.fields ?? {});
  const texts = fields.map(([name, { type }]) => (type === 'text' || type === 'excerpt') && card.entry?.values[name]);
  const quoted = fields.map(([name, { type }]) => type === 'verse' && (card.entry?.values[name] as FormValues)?.ref);
  return [card.label, card.reference, ...texts, ...quoted].filter(Boolean).join(' ');
}

function groupOf({ entry, group }: CardView): string {
  return entry?.values.category === undefined ? group : `category ${entry.values.category}`;
}

/** The categories in their order, and then the other groups in that of the cards. */
function groupsOf(studio: StudioState): MenuItem<string>[] {
  const present = new Set(studio.view.cards.map(groupOf));
  const named = [
    ...entriesOf(studio.view, 'categories').map(({ id, name = id }) => ({ value: `category ${id}`, label: name })),
    ...unique(studio.view.cards.map(({ group }) => group)).map((value) => ({
      value,
      label: aboutGroup(studio, value).several,
    })),
  ];
  return [{ value: '', label: 'All cards' }, ...named.filter(({ value }) => present.has(value))];
}
