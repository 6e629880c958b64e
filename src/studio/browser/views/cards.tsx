import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { hasVerses, type List } from '../../../deck/fields.js';
import { counted } from '../../../rules/wording.js';
import type { CardView } from '../../protocol.js';
import { homeOf, isLoose, nudgeCards, removeCards } from '../cards/actions.js';
import { filtered, groupsOf } from '../cards/filters.js';
import { CardGrid } from '../cards/grid.js';
import { AddVersePanel, CardPanel } from '../cards/panels.js';
import { SeveralBar, SeveralPanel, type SeveralTask } from '../cards/several.js';
import { Toolbar, useGridLook } from '../cards/toolbar.js';
import { linkTo, useStudio } from '../context.js';
import { ShowsBleed } from '../drawing/face.js';
import { EntryForm } from '../forms/entry-form.js';
import { useShortcuts } from '../keys.js';
import { IMPORT, takesLists } from '../list/view.js';
import { focusWhenShown, Panel } from '../panel.js';
import { ProblemList } from '../problems.js';

/** `card` is the id of a card to open at once. */
export function CardsView({ card: wanted }: { card?: string }): VNode {
  const studio = useStudio();
  const { live, view, canEdit } = studio;
  const look = useGridLook();
  const [asked, setFilter] = useState({ words: '', group: '' });
  const [selected, setSelected] = useState(wanted);
  const [panel, setPanel] = useState<'card' | 'verse' | SeveralTask | List | undefined>(wanted ? 'card' : undefined);
  const [summons, setSummons] = useState(0);
  /** The ids of the cards that are selected together. Undefined unless the user is selecting. */
  const [tickedIds, setTicked] = useState<ReadonlySet<string>>();

  const groups = useMemo(() => groupsOf(studio), [view.cards, view.deck]);
  const filter = groups.some(({ value }) => value === asked.group) ? asked : { ...asked, group: '' };
  const { words, group } = filter;
  const cards = useMemo(() => filtered(view, filter), [view.cards, words, group]);
  const card = live.cardOnceCalled(selected);
  const ticks = canEdit ? tickedIds : undefined;
  const ticked = useMemo(() => (ticks ? view.cards.filter(({ id }) => ticks.has(id)) : []), [view.cards, ticks]);
  const tickable = useMemo(() => cards.filter((each) => homeOf(view, each)), [cards]);
  const isSeveral = (panel === 'change' || panel === 'move') && ticked.length > 0;
  const hasPanel = panel === 'card' ? card !== undefined : isSeveral || panel === 'verse' || typeof panel === 'object';

  const close = (): void => {
    setPanel(undefined);
    // Unless the panel hands it back to the button that opened it.
    focusWhenShown(document.querySelector<HTMLElement>('.grid'));
  };
  const open = ({ id }: CardView, byKeyboard: boolean): void => {
    setSelected(id);
    setPanel('card');
    setSummons(byKeyboard ? summons + 1 : 0);
  };
  const follow = (name: string): void => {
    const named = live.view?.cards.filter(({ label, reference }) => name === reference || name === label) ?? [];
    // Of two cards with one reference it is the new one, or else the one that was open.
    const known = new Set(view.cards.map(({ id }) => id));
    const added = (named.length > 0 ? named : live.view?.cards)?.find(({ id }) => !known.has(id));
    setSelected((added ?? named.find(({ id }) => id === selected) ?? named[0])?.id ?? selected);
  };
  const tick = (some: readonly CardView[], isOn: boolean): void => {
    const next = new Set(ticks);
    for (const { id } of some.filter((each) => homeOf(view, each))) next[isOn ? 'add' : 'delete'](id);
    setTicked(next);
    if (!isSeveral) setPanel(undefined);
  };
  const stopSelecting = (): void => {
    setTicked(undefined);
    close();
  };
  const actedOnWith = (one: CardView): readonly CardView[] => (ticks?.has(one.id) ? ticked : [one]);
  const nudge = (one: CardView, places: number): void => {
    const moving = ticked.length > 0 ? ticked : [one];
    if (!moving.every((each) => isLoose(view, each))) return;
    nudgeCards(studio, new Set(moving.map(({ id }) => id)), places, (now) => filtered(now, filter));
  };
  useShortcuts({ Escape: ticks && !hasPanel && stopSelecting });
  // What is found by its words is shown with the best first, so it has no order to change.
  const canMove = canEdit && !words.trim();

  return (
    <ShowsBleed.Provider value={look.hasGuides}>
      <div class={look.hasGuides ? 'workspace guides' : 'workspace'}>
        <div class="desk">
          <Toolbar
            filter={filter}
            groups={groups}
            look={look}
            isSelecting={ticks !== undefined}
            onFilter={setFilter}
            onAdd={setPanel}
            onSelecting={(isOn) => (isOn ? tick([], true) : stopSelecting())}
          />
          {look.hasGuides && (
            <p class="legend">
              <span class="trim">Trim: where the card is cut</span>
              <span class="safe">Safe zone: all words stay inside</span>
              <span class="bleed">Bleed: outside the trim, and cut away</span>
            </p>
          )}
          {ticks && (
            <SeveralBar
              cards={ticked}
              hasAll={ticked.length > 0 && tickable.every(({ id }) => ticks.has(id))}
              onAll={(isOn) => (isOn ? tick(tickable, true) : setTicked(new Set()))}
              onTask={setPanel}
              onDone={stopSelecting}
            />
          )}
          <p class="unseen" role="status">
            {(words || group) && `${counted(cards.length, 'card')} found`}
          </p>
          {cards.length > 0 ? (
            <CardGrid
              key={`${words} ${group}`}
              cards={cards}
              sides={look.sides}
              faceWidth={look.faceWidth}
              selected={card?.id ?? selected}
              ticks={ticks}
              movingWith={canMove ? actedOnWith : undefined}
              onSelect={({ id }) => setSelected(id)}
              onOpen={open}
              onTick={canEdit ? tick : undefined}
              onNudge={canMove ? nudge : undefined}
              onRemove={(one) => removeCards(studio, ticks ? ticked : [one])}
            />
          ) : (
            <NoCards />
          )}
        </div>
        {panel === 'card' && card && <CardPanel card={card} summons={summons} onSaved={follow} onClose={close} />}
        {panel === 'verse' && <AddVersePanel onSaved={follow} onClose={close} />}
        {isSeveral && (
          <SeveralPanel
            task={panel}
            cards={ticked}
            onKeep={(own) => setTicked(new Set(own.map(({ id }) => id)))}
            onClose={close}
          />
        )}
        {typeof panel === 'object' && (
          <Panel title={`Add a ${panel.noun}`} summons={panel.name} onClose={close}>
            <EntryForm
              key={panel.name}
              list={view.lists.find(({ name }) => name === panel.name) ?? panel}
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
  const { live, view, canEdit } = useStudio();
  const { cards, problems, lists } = view;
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
      {cards.length + errors.length === 0 && canEdit && takesLists(view) && (
        <a href={linkTo(live.id, IMPORT.id)}>Paste a list, or drop a spreadsheet</a>
      )}
      {cards.length === 0 && <ProblemList problems={errors.slice(0, 1)} placed />}
    </div>
  );
}
