import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Category } from '../../../rules/decks.js';
import { counted } from '../../../rules/wording.js';
import type { CardView, DeckView } from '../../protocol.js';
import { categoriesOf, useStudio } from '../context.js';
import { Button, Choices, optionsOf, SelectField, TextField } from '../controls.js';
import { Face } from '../drawing/face.js';
import { ColourField, isColour, SWATCHES } from '../forms/colour-field.js';
import { useDraft } from '../forms/draft.js';
import { EditForm } from '../forms/edit-form.js';
import { Emblem } from '../icons.js';
import { Panel } from '../panel.js';

/** No category has this id. */
const NEW = '+';

export function CategoriesView(): VNode {
  const { view, canEdit } = useStudio();
  const [open, setOpen] = useState<string>();
  const categories = categoriesOf(view.deck);
  const groups = view.deck?.kind === 'logos-66' ? view.deck.groups : [];
  const category = [...categories, ...groups].find(({ id }) => id === open);
  const close = (): void => setOpen(undefined);
  const tiles = (list: readonly Category[]): VNode => (
    <div class="tiles-of">
      {list.map((each) => (
        <CategoryTile key={each.id} category={each} isOpen={each === category} onOpen={() => setOpen(each.id)} />
      ))}
    </div>
  );
  return (
    <div class="workspace">
      <div class="desk page">
        <div class="heading">
          <div>
            <h2>Categories</h2>
            <p>Each has a colour and an emblem, so that cards can be told apart without colour too.</p>
          </div>
          {canEdit && view.deck?.kind === 'verse-cards' && (
            <Button look="primary" icon="add" label="Add a category" onClick={() => setOpen(NEW)} />
          )}
        </div>
        {tiles(categories)}
        {groups.length > 0 && <h2>Named groups</h2>}
        {groups.length > 0 && tiles(groups)}
      </div>
      {(category || open === NEW) && (
        <Panel title={category?.name ?? 'Add a category'} summons={open} onClose={close}>
          <CategoryForm key={open} category={category} onAdded={close} />
        </Panel>
      )}
    </div>
  );
}

function cardsOf({ cards }: DeckView, category: Category): CardView[] {
  const books = 'books' in category ? (category.books as readonly string[]) : [];
  return cards.filter((card) => card.category === category.id || books.includes(card.id));
}

function CategoryTile({ category, isOpen, onOpen }: { category: Category; isOpen: boolean; onOpen(): void }): VNode {
  const cards = cardsOf(useStudio().view, category);
  return (
    <button
      type="button"
      class="tile category"
      aria-current={isOpen}
      style={{ '--own': category.colour }}
      onClick={onOpen}
    >
      <span class="fan" aria-hidden="true">
        {(cards.length > 0 ? cards.slice(0, 3) : [undefined]).map((card) => (
          <Face key={card?.id} side="front" card={card} />
        ))}
      </span>
      <Emblem name={category.symbol} colour={category.colour} />
      <b>{category.name}</b>
      <small>{counted(cards.length, cards[0]?.sort === 'book' ? 'book' : 'card')}</small>
    </button>
  );
}

function CategoryForm({ category, onAdded }: { category?: Category; onAdded(): void }): VNode {
  const { view } = useStudio();
  const others = categoriesOf(view.deck).filter((each) => each !== category);
  const unused = (choices: readonly string[], field: 'colour' | 'symbol'): string =>
    choices.find((choice) => !others.some((other) => other[field] === choice)) ?? choices[0] ?? '';
  const draft = useDraft(category ? `the category ${category.id}` : 'the new category', {
    name: category?.name ?? '',
    colour: category?.colour ?? unused(Object.keys(SWATCHES), 'colour'),
    symbol: category?.symbol ?? unused(view.symbols, 'symbol'),
  });
  const { value, changes, set } = draft;
  const [heir, setHeir] = useState(others[0]?.id);
  const [card] = category ? cardsOf(view, category) : [];
  const canRemove = category && view.deck?.kind === 'verse-cards';
  return (
    <EditForm
      draft={draft}
      edit={
        category ? { type: 'change-category', category: category.id, ...changes } : { type: 'add-category', ...value }
      }
      label={category ? `Change ${category.name}` : `Add ${value.name}`}
      action={category ? undefined : 'Add the category'}
      isIncomplete={!value.name || !isColour(value.colour)}
      card={card}
      previewOf={card?.reference}
      removal={
        canRemove
          ? { label: `Remove ${category.name}`, edit: { type: 'remove-category', category: category.id, moveTo: heir } }
          : undefined
      }
      onSaved={category ? undefined : onAdded}
    >
      <TextField label="Name" value={value.name} onChange={(name) => set({ name })} />
      <ColourField label="Colour" value={value.colour} onChange={(colour) => set({ colour })} />
      <Choices
        look="tiles"
        label="Emblem"
        value={value.symbol}
        options={view.symbols.map((name) => ({ value: name, label: name, before: <Emblem name={name} /> }))}
        onChange={(symbol) => set({ symbol })}
      />
      {canRemove && card && heir && (
        <SelectField
          label="If it is removed, its cards go to"
          options={optionsOf(others)}
          value={heir}
          onChange={setHeir}
        />
      )}
    </EditForm>
  );
}
