// The form of a declared field itself: its name, and what it holds.
import type { VNode } from 'preact';
import { labelOf } from '../../../deck/declared-fields.js';
import { type Field, type FieldTable, field } from '../../../deck/fields.js';
import { unique } from '../../../rules/lists.js';
import type { CardView, DeckView, FormEdit } from '../../protocol.js';
import { listOf, useStudio } from '../context.js';
import { TextInput } from '../controls.js';
import { EditForm } from './edit-form.js';
import { FieldControls, isFilled, Rows } from './fields.js';
import { useTyping } from './typing.js';

export const HOLDINGS: NonNullable<Field['choiceLabels']> = {
  text: ['Words'],
  number: ['A number'],
  verse: ['A verse'],
  picture: ['A picture'],
  choice: ['One of a list'],
  flag: ['Yes or no'],
  colour: ['A colour'],
  symbol: ['An emblem'],
};

const OPTION = { words: field('text', 'Choice', '', { required: true }) };
const FORM = {
  label: field('text', 'Name', '', { required: true }),
  holds: field('choice', 'It holds', '', { required: true, choices: Object.keys(HOLDINGS), choiceLabels: HOLDINGS }),
  options: field('list', 'Choices', '', { of: field('record', 'Choice', '', { fields: OPTION }) }),
} satisfies FieldTable;

/** A choice, and what the cards that have it say so far. */
interface Option {
  readonly words?: string;
  readonly was?: string | number;
}

/** A value that a card has filled in, or a tick that it has set. */
export function cardsWith(view: DeckView, name: string): CardView[] {
  return view.cards.filter((card) => listOf(view, card)?.declarable && (card.entry?.values[name] ?? false) !== false);
}

/** `Mana cost` as `mana_cost`. `HP` stays. */
function nameFrom(label: string): string {
  const words = label.normalize('NFC').match(/[\p{L}\p{M}\p{Nd}]+/gu) ?? [];
  return words.join('_').replace(/^\p{Lu}(?!\p{Lu})/u, (letter) => letter.toLowerCase());
}

function choiceOf({ words = '', was }: Option): string | number {
  const tidy = words.trim();
  if (was !== undefined && tidy === String(was)) return was;
  return /^-?\d/.test(tidy) && String(Number(tidy)) === tidy ? Number(tidy) : tidy;
}

const optionsFrom = (choices: readonly (string | number)[]): Option[] =>
  choices.map((choice) => ({ words: String(choice), was: choice }));

interface Props {
  /** Without them, the form adds a field. */
  readonly name?: string;
  readonly field?: Field;
  onSaved(name: string): void;
}

export function DeclarationForm({ name: old, field: own, onSaved }: Props): VNode {
  const { view } = useStudio();
  const saved = { label: own?.label, holds: own?.type ?? 'text', options: own?.choices && optionsFrom(own.choices) };
  const typing = useTyping(own ? `the field ${own.label}` : 'the new field', saved, { fields: FORM, isNew: !own });
  const { value, changes, set } = typing;
  const label = String(value.label ?? '');
  const name = old !== undefined && !('label' in changes) ? old : nameFrom(label);
  const options = (value.holds === 'choice' && (value.options as Option[])) || undefined;
  const cards = old === undefined ? [] : cardsWith(view, old);

  const holding = options ? { choices: options.map(choiceOf) } : { holds: value.holds };
  const renamed = options?.flatMap((option) =>
    option.was === undefined || option.was === choiceOf(option) ? [] : { from: option.was, to: choiceOf(option) },
  );
  const edit: FormEdit = own
    ? { type: 'change-field', field: old, name, ...holding, renamed }
    : { type: 'add-field', name, ...holding };
  const hold = (holds: unknown): void => {
    // A field that becomes a list starts with what the cards have in it.
    const used = unique(cards.map(({ entry }) => entry?.values[old ?? ''])).filter((each) => typeof each !== 'object');
    const starting = used.length > 0 ? optionsFrom(used as string[]) : [{}, {}];
    set({ holds, options: holds === 'choice' ? (value.options ?? saved.options ?? starting) : saved.options });
  };
  const printed = labelOf(name);
  return (
    <EditForm
      typing={typing}
      edit={edit}
      label={own ? `Change the field ${own.label}` : `Add the field ${printed}`}
      action={own ? undefined : 'Add the field'}
      isIncomplete={!isFilled(FORM, { ...value, options })}
      card={cards[0]}
      previewOf={cards[0]?.id}
      removal={own && { label: `Remove the field ${own.label}`, edit: { type: 'remove-field', field: old } }}
      onSaved={() => onSaved(name)}
    >
      <TextInput
        label={FORM.label.label}
        help={
          printed.toLowerCase() === label.trim().toLowerCase()
            ? undefined
            : `A name has only letters and digits, so it will be “${printed}”.`
        }
        value={label}
        onChange={(typed) => set({ label: typed || undefined })}
      />
      <FieldControls fields={{ holds: FORM.holds }} values={value} onChange={({ holds }) => hold(holds)} />
      {options && (
        <Rows<Option>
          legend={FORM.options.label}
          noun="choice"
          least={1}
          next={{ label: 'Add a choice', item: {} }}
          value={options}
          onChange={(next) => set({ options: next })}
        >
          {(option, change) => (
            <FieldControls
              fields={OPTION}
              values={{ ...option }}
              onChange={(typed) => change({ ...option, ...typed })}
            />
          )}
        </Rows>
      )}
    </EditForm>
  );
}
