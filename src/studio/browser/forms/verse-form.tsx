import type { VNode } from 'preact';
import type { Verse } from '../../../rules/decks.js';
import type { CardView, Passage } from '../../protocol.js';
import { addressOf } from '../api.js';
import { categoriesOf, useStudio } from '../context.js';
import { Choices, NumberField, TextField } from '../controls.js';
import { useReply } from '../hooks.js';
import { Emblem } from '../icons.js';
import { AnswersField } from './answers.js';
import { useDraft } from './draft.js';
import { EditForm } from './edit-form.js';
import { ExcerptPicker } from './excerpt.js';
import { planAddition, planChange, type VerseFields } from './verse-edits.js';

interface Props {
  /** Without one, the form adds a card that starts as `start`. */
  readonly card?: CardView;
  readonly start?: Partial<VerseFields>;
  /** The passage of `start`, where a search has found it. */
  readonly found?: Verse;
  onSaved(reference: string, category: string | undefined): void;
}

const WORDLESS = ['misquotation', 'missing-excerpt'];

const SORTS = [
  { value: 'sword', label: 'Sword' },
  { value: 'gold', label: 'Gold Card' },
] as const;

export function VerseForm({ card, start, found, onSaved }: Props): VNode {
  const { live, view } = useStudio();
  const { deck, typedWords } = view;
  const categories = categoriesOf(deck);
  const game = deck?.kind === 'cut-your-heart' ? deck : undefined;
  const saved: VerseFields = {
    ref: card?.reference ?? '',
    text: card?.text ?? '',
    category: card ? card.category : categories[0]?.id,
    number: card?.number,
    answers: card ? game?.swords.find(({ osis }) => osis === card.handle)?.answers : game && [],
    ...start,
  };
  const draft = useDraft(card ? (card.reference ?? card.label) : `the new card ${saved.ref}`.trim(), saved);
  const { value, set } = draft;
  const query = { ref: value.ref, translation: deck && 'translation' in deck ? deck.translation : '' };
  const address = value.ref.trim() && !typedWords ? addressOf(live.id, 'passage', query) : undefined;
  const { reply, isCurrent } = useReply<Passage>(address);
  const whole = reply ? reply.verse : found;
  const reference = (isCurrent && whole?.reference) || value.ref;

  // Such a card shows the Bible's words and not the file's, and another reference drops the words it had.
  const lacksWords = view.problems.some(({ card: id, code = '' }) => card && id === card.id && WORDLESS.includes(code));
  const changes = lacksWords || typedWords ? { text: value.text, ...draft.changes } : draft.changes;
  const { edits, displaced } = card ? planChange(view, card, changes, whole) : planAddition(view, value, whole);
  const replaces = card ? undefined : displaced;
  const isIncomplete = !value.ref.trim() || (typedWords && !value.text) || value.answers?.some(({ reason }) => !reason);
  const label = card
    ? `Change ${card.reference}`
    : replaces
      ? `Put ${reference} on ${replaces.label}`
      : `Add ${reference}`;

  return (
    <EditForm
      draft={draft}
      edit={edits}
      label={label}
      action={card ? (lacksWords ? 'Save these words' : undefined) : replaces ? 'Replace the verse' : 'Add the card'}
      isIncomplete={isIncomplete}
      card={card}
      previewOf={reference}
      removal={card && { label: `Remove ${card.reference}`, edit: { type: 'remove-card', card: card.handle ?? '' } }}
      onSaved={() => onSaved(reference, value.category)}
    >
      {game && !card && (
        <Choices
          look="chips"
          label="Kind of card"
          options={SORTS}
          value={value.gold ? 'gold' : 'sword'}
          onChange={(sort) => set({ gold: sort === 'gold' || undefined })}
        />
      )}
      <div class="pair">
        <TextField
          label="Reference"
          value={value.ref}
          onChange={(ref) => set(typedWords ? { ref } : { ref, text: ref === saved.ref ? saved.text : '' })}
        />
        {!game && !replaces && (
          <NumberField label="Number" optional value={value.number} onChange={(number) => set({ number })} />
        )}
      </div>
      {typedWords && (
        <TextField
          label="Words on the card"
          rows={5}
          help="They cannot be checked, so copy them with care."
          value={value.text}
          onChange={(text) => set({ text })}
        />
      )}
      {whole && <ExcerptPicker key={whole.osis} verse={whole} value={value.text} onChange={(text) => set({ text })} />}
      {categories.length > 0 && !replaces && (
        <Choices
          look="chips"
          label="Category"
          value={value.category ?? ''}
          options={categories.map(({ id, name, colour, symbol }) => ({
            value: id,
            label: name,
            before: <Emblem name={symbol} colour={colour} />,
          }))}
          onChange={(category) => set({ category })}
        />
      )}
      {displaced && (
        <p class="note">
          {replaces
            ? `Each book has one card, so this takes the place of ${displaced.reference} on ${displaced.label}.`
            : `${displaced.reference} is ${displaced.label} now, so the two will change places.`}
        </p>
      )}
      {game && value.answers && !value.gold && (
        <AnswersField hearts={game.hearts} value={value.answers} onChange={(answers) => set({ answers })} />
      )}
    </EditForm>
  );
}
