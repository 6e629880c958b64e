// Several cards at once: the bar that counts them, and the panels that change and move them.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type FieldTable, hasOwnIds, type List } from '../../../deck/fields.js';
import { mapValues } from '../../../deck/yaml/values.js';
import { BOOK_IDS, type BookId } from '../../../rules/books.js';
import { counted } from '../../../rules/wording.js';
import { isSame } from '../../patch.js';
import { type CardView, type FormEdit, formFields } from '../../protocol.js';
import { useStudio } from '../context.js';
import { Button, SelectInput } from '../controls.js';
import { EditForm } from '../forms/edit-form.js';
import { asChanges, forEdit } from '../forms/entry-form.js';
import { FieldControls, isFilled } from '../forms/fields.js';
import { useTyping } from '../forms/typing.js';
import { Panel } from '../panel.js';
import { fellowsOf, forEach, isLoose, moveCards, nameOfAll, removeCards } from './actions.js';

export type SeveralTask = 'change' | 'move';

interface BarProps {
  readonly cards: readonly CardView[];
  /** Whether every card that the grid shows is among them. */
  readonly hasAll: boolean;
  onAll(isOn: boolean): void;
  onTask(task: SeveralTask): void;
  onDone(): void;
}

export function SeveralBar({ cards, hasAll, onAll, onTask, onDone }: BarProps): VNode {
  const studio = useStudio();
  const isEmpty = cards.length === 0;
  const areLoose = !isEmpty && cards.every((card) => isLoose(studio.view, card));
  return (
    <fieldset class="several" aria-label="The selected cards">
      <b role="status">{isEmpty ? 'Pick some cards' : `${counted(cards.length, 'card')} selected`}</b>
      <Button variant="quiet" label={hasAll ? 'Select none' : 'Select all'} onClick={() => onAll(!hasAll)} />
      <div class="actions">
        <Button icon="change" label="Change" disabled={isEmpty} onClick={() => onTask('change')} />
        <Button icon="move" label="Move" disabled={!areLoose} onClick={() => onTask('move')} />
        <Button icon="remove" label="Remove" disabled={!areLoose} onClick={() => removeCards(studio, cards)} />
      </div>
      <Button variant="bare" icon="close" label="Stop selecting" onClick={onDone} />
    </fieldset>
  );
}

interface PanelProps {
  readonly task: SeveralTask;
  readonly cards: readonly CardView[];
  onKeep(cards: readonly CardView[]): void;
  onClose(): void;
}

export function SeveralPanel({ task, cards, onKeep, onClose }: PanelProps): VNode {
  const { view } = useStudio();
  const lists = view.lists.filter(({ name }) => cards.some(({ group }) => group === name));
  const [list] = lists;
  const title = `${task === 'move' ? 'Move' : 'Change'} ${nameOfAll(cards)}`;
  return (
    <Panel title={title} eyebrow="Selected cards" summons={task} onClose={onClose}>
      {list && lists.length === 1 ? (
        task === 'move' ? (
          <MoveForm cards={cards} />
        ) : (
          <ChangeForm key={list.name} list={list} cards={cards} />
        )
      ) : (
        <div class="body">
          <p class="note">These cards are of different sorts. Which do you mean?</p>
          {lists.map(({ name, label }) => {
            const own = cards.filter(({ group }) => group === name);
            return <Button key={name} label={`Only the ${label} (${own.length})`} onClick={() => onKeep(own)} />;
          })}
        </div>
      )}
    </Panel>
  );
}

/** What the form holds for a field that has not been touched. No value begins with a space. */
const AS_IT_IS = ' as it is';
/** To try each keystroke on thousands of cards would take seconds. A save checks them all. */
const MOST_TRIED = 20;

/** Not a card's verse, name, description or number, which tell it from the others. */
function sharedFields(list: List, placeFields: readonly string[] = ['number']): FieldTable {
  return mapValues(formFields(list.fields), (field, name) => {
    const isOwn = ['reference', 'excerpt', 'list', 'text'].includes(field.type) || placeFields.includes(name);
    return field.isDeclared || hasOwnIds(list) || !isOwn ? field : undefined;
  });
}

function ChangeForm({ list, cards }: { list: List; cards: readonly CardView[] }): VNode {
  const fields = sharedFields(list, useStudio().live.parts.placeFields);
  const untouched = mapValues(fields, () => AS_IT_IS);
  const typing = useTyping(`the selected ${list.label.toLowerCase()}`, untouched, { fields, isNew: true });
  const { changes, set } = typing;
  const editOf = (some: readonly CardView[]): FormEdit => ({
    ...forEdit(fields, asChanges(changes)),
    ...forEach('change', list, some),
  });
  const [first] = cards;
  return (
    <EditForm
      typing={typing}
      edit={editOf(cards)}
      trial={editOf(cards.slice(0, MOST_TRIED))}
      label={`Change ${nameOfAll(cards)}`}
      isIncomplete={
        !isFilled(
          mapValues(fields, (field, name) => (name in changes ? field : undefined)),
          changes,
        )
      }
      card={first}
      previewOf={first?.id}
    >
      <p class="note">
        {Object.keys(fields).length > 0
          ? 'Only what you change here is changed, on every selected card.'
          : 'These cards have no field to share. Open each one to change it.'}
      </p>
      {Object.entries(fields).map(([name, field]) => {
        const common = first?.entry?.values[name];
        const isTouched = name in changes;
        const differs = cards.some(({ entry }) => !isSame(entry?.values[name], common));
        const value = isTouched ? changes[name] : differs ? undefined : common;
        return (
          <div key={name} class={`shared${isTouched ? ' touched' : differs ? ' differs' : ''}`}>
            <FieldControls
              fields={{ [name]: { ...field, isMixed: differs && !isTouched } }}
              values={{ [name]: value }}
              onChange={set}
            />
            {(isTouched || differs) && (
              <p class="label-row">
                <small>{isTouched ? `Changes on ${counted(cards.length, 'card')}` : 'Differs from card to card'}</small>
                {isTouched && (
                  <Button variant="quiet" label="Leave as it is" onClick={() => set({ [name]: AS_IT_IS })} />
                )}
                {!isTouched && !field.required && field.type !== 'link' && (
                  <Button variant="quiet" label="Empty on all" onClick={() => set({ [name]: undefined })} />
                )}
              </p>
            )}
          </div>
        );
      })}
    </EditForm>
  );
}

const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: 'base' });

function inBibleOrder({ osis: a = '' }: CardView, { osis: b = '' }: CardView): number {
  const placeOf = (osis: string): number => BOOK_IDS.indexOf(osis.split('.')[0] as BookId);
  return placeOf(a) - placeOf(b) || collator.compare(a, b);
}

function MoveForm({ cards }: { cards: readonly CardView[] }): VNode {
  const studio = useStudio();
  const first = cards[0] as CardView;
  const moving = new Set(cards);
  const fellows = fellowsOf(studio, first, studio.view.cards);
  const staying = fellows.filter((card) => !moving.has(card));
  const [chosen, choose] = useState<string>();
  const next = staying.find(({ id }) => id === chosen) ?? staying[0];
  const move = (beside: CardView | undefined, isAfter: boolean) => (): void =>
    void (beside && moveCards(studio, cards, { beside, isAfter }));
  const sort = (order: (a: CardView, b: CardView) => number) => (): void =>
    void moveCards(studio, cards.toSorted(order), { beside: first, isAfter: false }, `Sort ${nameOfAll(cards)}`);
  return (
    <div class="body">
      {next && (
        <fieldset class="fields">
          <SelectInput
            label="Beside the card"
            options={staying.map((card) => ({ value: card.id, label: nameOfAll([card]) }))}
            value={next.id}
            onChange={choose}
          />
          <div class="actions">
            <Button label="Before it" onClick={move(next, false)} />
            <Button label="After it" onClick={move(next, true)} />
          </div>
          <fieldset class="actions">
            <legend class="label">Or to one end</legend>
            <Button label="To the start" onClick={move(fellows[0], false)} />
            <Button label="To the end" onClick={move(fellows.at(-1), true)} />
          </fieldset>
        </fieldset>
      )}
      {cards.length > 1 && (
        <fieldset class="actions">
          <legend class="label">Sort them, where the first one stands</legend>
          {first.osis ? (
            <Button label="In Bible order" onClick={sort(inBibleOrder)} />
          ) : (
            <Button label="From A to Z" onClick={sort((a, b) => collator.compare(a.label, b.label))} />
          )}
        </fieldset>
      )}
      <p class="note">
        You can also drag a card, or hold <kbd>Alt</kbd> and press the arrow keys.
      </p>
    </div>
  );
}
