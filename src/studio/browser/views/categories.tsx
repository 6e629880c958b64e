import { Fragment, type VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { List } from '../../../deck/fields.js';
import { counted } from '../../../rules/wording.js';
import { type CardView, type DeckView, formValues } from '../../protocol.js';
import { entriesOf, familyOf, type Linked, listOf, useStudio } from '../context.js';
import { Button, optionsOf, SelectInput } from '../controls.js';
import { Face } from '../drawing/face.js';
import { canResize, EntryForm } from '../forms/entry-form.js';
import { PageHeading } from '../heading.js';
import { Emblem } from '../icons.js';
import { OrderButtons } from '../order-buttons.js';
import { Panel } from '../panel.js';

/** No category has this id. */
const NEW = '+';

/** The categories, and under them any lists that extend them. */
export function CategoriesView(): VNode {
  const { view, canEdit } = useStudio();
  const [open, setOpen] = useState<string>();
  const lists = familyOf(view, 'categories') as [List, ...List[]];
  const list = lists.find(({ name }) => entriesOf(view, name).some(({ id }) => id === open)) ?? lists[0];
  const category = entriesOf(view, list.name).find(({ id }) => id === open);
  const close = (): void => setOpen(undefined);
  return (
    <div class="workspace">
      <div class="desk page">
        <PageHeading
          title="Categories"
          about="Each has a colour and an emblem, so that cards can be told apart without colour too."
        >
          {canEdit && canResize(lists[0]) && (
            <Button variant="primary" icon="add" label="Add a category" onClick={() => setOpen(NEW)} />
          )}
        </PageHeading>
        {entriesOf(view, lists[0].name).length === 0 && <p class="note">This deck has no categories yet.</p>}
        {lists.map(({ name, label }, index) => (
          <Fragment key={name}>
            {index > 0 && entriesOf(view, name).length > 0 && <h2>{label}</h2>}
            <div class="tiles-of">
              {entriesOf(view, name).map((each) => (
                <CategoryTile
                  key={each.id}
                  category={each}
                  isOpen={each === category}
                  onOpen={() => setOpen(each.id)}
                />
              ))}
            </div>
          </Fragment>
        ))}
      </div>
      {(category || open === NEW) && (
        <Panel title={category?.name ?? 'Add a category'} summons={open} onClose={close}>
          {category ? (
            <CategoryForm key={open} list={list} category={category} />
          ) : (
            <EntryForm list={list} onSaved={close} />
          )}
        </Panel>
      )}
    </div>
  );
}

/** The cards that name it, and those that it lists. */
function cardsOf({ cards }: DeckView, category: Linked): CardView[] {
  const listed = new Set(Object.values(category).filter(Array.isArray).flat());
  return cards.filter(({ id, entry }) => entry?.values.category === category.id || listed.has(id));
}

function CategoryTile({ category, isOpen, onOpen }: { category: Linked; isOpen: boolean; onOpen(): void }): VNode {
  const { view } = useStudio();
  const cards = cardsOf(view, category);
  const { name, colour, symbol = '' } = category;
  return (
    <button type="button" class="tile category" aria-current={isOpen} style={{ '--own': colour }} onClick={onOpen}>
      <span class="fan" aria-hidden="true">
        {(cards.length > 0 ? cards.slice(0, 3) : [undefined]).map((card) => (
          <Face key={card?.id} side="front" card={card} />
        ))}
      </span>
      <Emblem name={symbol} colour={colour} />
      <b>{name}</b>
      <small>{counted(cards.length, listOf(view, cards[0])?.noun ?? 'card')}</small>
    </button>
  );
}

function CategoryForm({ list, category }: { list: List; category: Linked }): VNode {
  const { view } = useStudio();
  const all = entriesOf(view, list.name);
  const others = all.filter((each) => each !== category);
  const [heir, setHeir] = useState(others[0]?.id);
  const [card] = cardsOf(view, category);
  const entry = { handle: category.id, values: formValues(list.fields, category) };
  return (
    <EntryForm list={list} entry={entry} card={card} previewOf={() => card?.reference} moveTo={heir}>
      {!list.fixed && others.length > 0 && (
        <div class="label-row">
          <span class="label">
            Place {all.indexOf(category) + 1} of {all.length}
          </span>
          <OrderButtons
            list={list.name}
            all={all.map(({ id }) => id)}
            own={category.id}
            name={category.name ?? category.id}
          />
        </div>
      )}
      {canResize(list) && card && heir && (
        <SelectInput
          label="If it is removed, its cards go to"
          options={optionsOf(others)}
          value={heir}
          onChange={setHeir}
        />
      )}
    </EntryForm>
  );
}
