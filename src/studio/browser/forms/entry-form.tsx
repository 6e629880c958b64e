// The form of any entry without a verse, which follows from its declared fields alone.
import type { ComponentChildren, VNode } from 'preact';
import { cardName } from '../../../deck/card-ids.js';
import { type FieldTable, hasOwnIds, type List, namesOfType } from '../../../deck/fields.js';
import { asEditFields } from '../../../deck/flat-fields.js';
import type { CardView, EntryView, FormEdit, FormValues } from '../../protocol.js';
import { entriesOf, useStudio } from '../context.js';
import { EditForm } from './edit-form.js';
import { FieldControls, isFilled, startingValues } from './fields.js';
import { useTyping } from './typing.js';

/** An edit takes a field away with null. */
export function asChanges(changes: FormValues): FormValues {
  return Object.fromEntries(Object.entries(changes).map(([name, value]) => [name, value ?? null]));
}

/** As an edit holds them. A form has all of a verse field, so a part that it lacks is taken away. */
export function forEdit(fields: FieldTable, values: FormValues): FormValues {
  const whole = { ...values };
  for (const name of namesOfType(fields, 'verse')) {
    const { ref, text, label = null, redLetter = null } = (values[name] ?? {}) as FormValues;
    if (ref !== undefined) whole[name] = { ref, text: text || null, label, redLetter };
  }
  return asEditFields(fields, whole);
}

interface Props {
  readonly list: List;
  /** Without one, the form adds an entry. */
  readonly entry?: EntryView;
  /** The card that stands above the form, and the label or reference of the one to draw as it will be. */
  readonly card?: CardView;
  previewOf?(values: FormValues): string | undefined;
  /** What a removal takes along, and the entry that it gives this one's cards to. */
  readonly goesWith?: string;
  readonly moveTo?: string;
  /** Below the fields. A function is given the edits that are not saved yet. */
  readonly children?: ComponentChildren | ((unsaved: readonly FormEdit[]) => VNode);
  onSaved?(values: FormValues): void;
}

export function EntryForm({ list, entry, card, previewOf, goesWith, moveTo, children, onSaved }: Props): VNode {
  const { view } = useStudio();
  const { noun, fields } = list;
  const saved = entry?.values ?? startingValues(view, fields, entriesOf(view, list.name));
  const nameIn = (values: FormValues): unknown => (hasOwnIds(list) ? cardName(fields, values) : values.name);
  const of = entry && canResize(list) ? [{ list: list.name, handle: entry.handle }] : undefined;
  const title = entry ? `the ${noun} ${(of && nameIn(saved)) ?? entry.handle}` : `the new ${noun}`;
  const typing = useTyping(title, saved, { fields, of, isNew: !entry });
  const { value, changes, set } = typing;
  const name = entry ? (nameIn(saved) ?? `${noun} ${entry.handle}`) : (nameIn(value) ?? `a ${noun}`);
  const named = { [noun]: entry?.handle };
  const removal = {
    label: `Remove ${name}${goesWith ? ` and ${goesWith}` : ''}`,
    edit: { type: `remove-${noun}`, ...named, moveTo },
  };
  const edit = entry
    ? { ...forEdit(fields, asChanges(changes)), ...named, type: `change-${noun}` }
    : { ...forEdit(fields, value), type: `add-${noun}` };
  return (
    <EditForm
      typing={typing}
      edit={edit}
      restoring={{ ...forEdit(fields, value), type: `add-${noun}` }}
      label={`${entry ? 'Change' : 'Add'} ${name}`}
      action={entry ? undefined : `Add the ${noun}`}
      isIncomplete={!isFilled(fields, value)}
      card={card}
      previewOf={previewOf?.(value)}
      removal={entry && canResize(list) ? removal : undefined}
      onSaved={() => onSaved?.(value)}
    >
      <FieldControls fields={fields} values={value} onChange={set} />
      {typeof children === 'function' ? children(typing.isDirty ? [edit] : []) : children}
    </EditForm>
  );
}

/** A list that a kind requires is one that its rules count on. */
export function canResize({ fixed, required }: List): boolean {
  return !fixed && !required;
}
