import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { counted } from '../../../rules/wording.js';
import type { CardView, DeckView } from '../../protocol.js';
import { CardGrid } from '../cards/grid.js';
import { AddHeartPanel, AddVersePanel, CardPanel, SORT_NAMES } from '../cards/panels.js';
import { categoriesOf, saveAtOnce, useStudio } from '../context.js';
import { Button, Choices, focusFilter, type Option, SearchField, SelectField } from '../controls.js';
import { ShowsBleed } from '../drawing/face.js';
import { usePreference } from '../hooks.js';
import { useShortcuts } from '../keys.js';
import { matcher } from '../matcher.js';
import { ProblemList } from '../problems.js';

const SIDES = { both: ['front', 'back'], fronts: ['front'], backs: ['back'] } as const;
const SIDE_OPTIONS = [
  { value: 'both', label: 'Both' },
  { value: 'fronts', label: 'Fronts' },
  { value: 'backs', label: 'Backs' },
] as const;
const FACE_WIDTHS = { usual: 150, large: 240 } as const;

/** `wanted` is the id of a card to open at once. */
export function CardsView({ wanted }: { wanted?: string }): VNode {
  const studio = useStudio();
  const { live, view, canEdit } = studio;
  const [sides, setSides] = usePreference('sides', ['both', 'fronts', 'backs']);
  const [size, setSize] = usePreference('size', ['usual', 'large']);
  const [guides, setGuides] = usePreference('guides', ['off', 'on']);
  const [words, setWords] = useState('');
  const [chosenGroup, setGroup] = useState('');
  const [selected, setSelected] = useState(wanted);
  const [panel, setPanel] = useState<'card' | 'verse' | 'heart' | undefined>(wanted ? 'card' : undefined);
  const [summons, setSummons] = useState(0);

  const groups = useMemo(() => groupsOf(view), [view.cards, view.deck]);
  const group = groups.some(({ value }) => value === chosenGroup) ? chosenGroup : '';
  const cards = useMemo(() => {
    const matches = matcher(words);
    const textOf = ({ label, reference = '', text = '' }: CardView): string => `${label} ${reference} ${text}`;
    return view.cards.filter((card) => (!group || groupOf(card) === group) && matches(textOf(card)));
  }, [view.cards, words, group]);
  const card = view.cards.find(({ id }) => id === selected);
  const kind = view.deck?.kind;
  const canAdd = canEdit && kind !== 'logos-66';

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
  const follow = (name: string): void =>
    setSelected(live.view?.cards.find(({ label, reference }) => name === reference || name === label)?.id ?? selected);
  const remove = ({ reference, handle }: CardView): void => {
    if (canEdit && reference && handle)
      saveAtOnce(studio, `Remove ${reference}`, { type: 'remove-card', card: handle });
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
                look="primary"
                icon="add"
                label="Add a verse"
                tip="Shortcut: A"
                onClick={() => setPanel('verse')}
              />
            )}
            {canAdd && kind === 'cut-your-heart' && (
              <Button icon="add" label="Add a heart" onClick={() => setPanel('heart')} />
            )}
            <SearchField label="Find a card" value={words} onChange={setWords} />
            {groups.length > 2 && <SelectField label="Show" options={groups} value={group} onChange={setGroup} />}
            <div class="end">
              <Choices look="switch" label="Sides" options={SIDE_OPTIONS} value={sides} onChange={setSides} />
              <Button look="bare" icon="larger" label="Larger" pressed={size === 'large'} onClick={toggleSize} />
              <Button
                look="bare"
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
              selected={selected}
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
        {panel === 'heart' && (
          <AddHeartPanel
            onSaved={(name) => {
              follow(name);
              close();
            }}
            onClose={close}
          />
        )}
      </div>
    </ShowsBleed.Provider>
  );
}

function NoCards(): VNode {
  const { cards, problems } = useStudio().view;
  const errors = problems.filter(({ severity }) => severity === 'error');
  const [title, text] =
    cards.length > 0
      ? ['No card matches', 'Try other words.']
      : errors.length > 0
        ? ['The cards cannot be read', 'Mend this and save, and they will appear.']
        : ['No cards yet', 'Add a verse by its reference, or search for one by its words.'];
  return (
    <div class="empty">
      <h2>{title}</h2>
      <p>{text}</p>
      {cards.length === 0 && <ProblemList problems={errors.slice(0, 1)} placed />}
    </div>
  );
}

function groupOf({ category, sort }: CardView): string {
  return category === undefined ? sort : `category ${category}`;
}

function groupsOf({ cards, deck }: DeckView): Option<string>[] {
  const present = new Set(cards.map(groupOf));
  const named = [
    ...categoriesOf(deck).map(({ id, name }) => [`category ${id}`, name] as const),
    ...Object.entries(SORT_NAMES).map(([sort, [, name]]) => [sort, name] as const),
  ];
  const groups = named.flatMap(([value, label]) => (present.has(value) ? { value, label } : []));
  return [{ value: '', label: 'All cards' }, ...groups];
}
