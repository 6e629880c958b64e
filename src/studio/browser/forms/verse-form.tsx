// The form of an entry with a verse. Its words are picked from the Bible, and its other fields are as declared.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { VERSE } from '../../../deck/common-fields.js';
import { type FieldTable, hasVerses, type List } from '../../../deck/fields.js';
import type { Verse } from '../../../rules/decks.js';
import { capitalised } from '../../../rules/wording.js';
import {
  type CardView,
  type FormEdit,
  type FormValues,
  formValues,
  lacksWords,
  type PassageReply,
} from '../../protocol.js';
import { listOf, useStudio } from '../context.js';
import { Choices, TextInput } from '../controls.js';
import { useReply } from '../hooks.js';
import { addressOf } from '../live.js';
import { EditForm } from './edit-form.js';
import { asChanges, forEdit } from './entry-form.js';
import { isFrom, WordsPicker } from './excerpt.js';
import { FieldControls, isFilled, startingValues } from './fields.js';
import { useTyping } from './typing.js';

interface Props {
  /** Without one, the form adds a card that starts as `start`. */
  readonly card?: CardView;
  readonly start?: FormValues;
  /** The passage of `start`, where a search has found it. */
  readonly found?: Verse;
  onSaved(reference: string, values: FormValues): void;
}

const TYPED_WORDS = {
  ...VERSE.text,
  label: 'Words on the card',
  help: 'They cannot be checked, so copy them with care.',
  required: true,
};
/** Where a new card's form holds the list that it is for. No field can have this name. */
const LIST = ' list';

export function VerseForm({ card, start, found, onSaved }: Props): VNode {
  const { live, view } = useStudio();
  const { typedWords } = view;
  const lists = view.lists.filter(hasVerses);
  const allFields: FieldTable = Object.assign({}, ...lists.map(({ fields }) => fields));
  const saved = card?.entry?.values ?? { ...startingValues(view, allFields), [LIST]: lists[0]?.name, ...start };
  const hasTwin = view.cards.some(({ id, reference }) => id !== card?.id && reference === card?.reference);
  const name = card?.reference && hasTwin ? `${card.reference} (${card.id})` : card?.reference;
  const typing = useTyping(name ?? `the new card ${saved.ref ?? ''}`.trim(), saved, {
    fields: { ...allFields, text: TYPED_WORDS },
    isNew: !card,
    of: card?.entry && [{ list: card.group, handle: card.entry.handle }],
  });
  const { value, set } = typing;
  // The words that are picked in another passage may be the very ones that the card has, and so no change.
  const [pickedIn, setPickedIn] = useState<string>();
  const list = (listOf(view, card) ?? lists.find(({ name }) => name === value[LIST])) as List;
  const { ref: refField, text: _, number, redLetter, ...rest } = list.fields;
  // Few cards need it, so it comes last.
  const others = redLetter ? { ...rest, redLetter } : rest;
  const ref = String(value.ref ?? '');

  // The translation is in the address only so that a change of it asks again.
  const query = { ref, translation: String(view.settings?.values.translation) };
  const address = ref.trim() && !typedWords ? addressOf(live.id, 'passage', query) : undefined;
  const { reply, isCurrent } = useReply<PassageReply>(address, undefined, { isEager: true });
  const verse = reply ? reply.verse : found;
  const reference = String(value.label ?? '').trim() || (isCurrent && verse?.reference) || ref;

  const isWordless = view.problems.some((problem) => card && problem.card === card.id && lacksWords(problem));
  // Words belong to a passage. They are only set aside while the reference is another, so that no keystroke loses them.
  const hasPicked =
    'text' in typing.changes || ('ref' in typing.changes && verse !== undefined && pickedIn === verse.osis);
  const isPicked = hasPicked && (!verse || isFrom(verse, String(value.text ?? '')));
  const isSamePassage = !verse || !card?.osis || verse.osis === card.osis;
  const text = String((typedWords || isPicked ? value.text : isSamePassage && saved.text) || '');
  const pick = (words: string): void => {
    setPickedIn(isSamePassage ? undefined : verse?.osis);
    set({ text: words === verse?.text && !(isSamePassage && words === saved.text) ? undefined : words });
  };
  const excerpt = { text: text === '' || text === verse?.text ? undefined : text };
  const { text: _picked, ...typed } = typing.changes;
  const changes = {
    ...typed,
    ...((isWordless || typedWords || isPicked) && excerpt),
    // Another reference drops the label that the card had, so the one in the form is sent with it.
    ...('ref' in typed && { label: value.label }),
  };
  const adding: FormEdit = {
    ...forEdit(list.fields, formValues(list.fields, value)),
    ...excerpt,
    ...(list !== lists[0] && { [list.name]: true }),
    type: 'add-card',
  };
  const edit: FormEdit = card
    ? { ...forEdit(list.fields, asChanges(changes)), type: 'change-card', card: card.entry?.handle }
    : adding;
  const { edits = [edit], note, replaces } = live.parts.displace?.(view, { card, values: value, verse, edit }) ?? {};
  const addition = replaces
    ? { label: `Put ${reference} on ${replaces.label}`, action: 'Replace the verse' }
    : { label: `Add ${reference}`, action: 'Add the card' };

  return (
    <EditForm
      typing={typing}
      edit={edits}
      restoring={adding}
      isPending={address !== undefined && !isCurrent}
      {...(card
        ? { label: `Change ${card.reference}`, action: isWordless ? 'Save these words' : undefined }
        : addition)}
      isIncomplete={!ref.trim() || (typedWords && !text) || (!replaces && !isFilled(others, value))}
      card={card}
      previewOf={reference}
      removal={card && { label: `Remove ${card.reference}`, edit: { type: 'remove-card', card: card.entry?.handle } }}
      onSaved={() => onSaved(reference, value)}
    >
      {!card && lists.length > 1 && (
        <Choices
          variant="chips"
          label="Kind of card"
          options={lists.map(({ name, noun }) => ({ value: name, label: capitalised(noun) }))}
          value={list.name}
          onChange={(name) => set({ [LIST]: name })}
        />
      )}
      <div class="pair">
        <TextInput label={refField?.label ?? ''} value={ref} onChange={(ref) => set({ ref })} />
        {number && !replaces && (
          <FieldControls
            fields={{ number: card ? number : { ...number, required: false } }}
            values={value}
            onChange={set}
          />
        )}
      </div>
      {typedWords && <FieldControls fields={{ text: TYPED_WORDS }} values={value} onChange={set} />}
      {verse && <WordsPicker key={verse.osis} verse={verse} value={text} onChange={pick} />}
      {!replaces && <FieldControls fields={others} values={value} onChange={set} />}
      {note && <p class="note">{note}</p>}
    </EditForm>
  );
}
