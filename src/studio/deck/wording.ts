// Problems as someone who sees only forms needs them: by the card and the field, with no line, key or command.
import type { Location, Problem } from '../../core/problem.js';
import { cardName } from '../../deck/card-ids.js';
import { SETTINGS } from '../../deck/common-fields.js';
import type { FormWording } from '../../deck/edit/rule.js';
import { type Field, type FieldTable, hasOwnIds, type List } from '../../deck/fields.js';
import type { LoadedDeck } from '../../deck/load.js';
import { kindOf } from '../../kinds/index.js';
import { withCommas } from '../../rules/wording.js';

type Addressed = Problem & Pick<Location, 'entry' | 'field'>;
type Values = NonNullable<Problem['values']>;

const PICK_WORDS = 'Pick the words for the card, or use the whole verse.';
const SEE_PROBLEMS = 'Mend what is listed under Problems first.';
const LOOK_AGAIN = 'The page now shows the deck as it is. Look again, then save.';

/** By a problem's code. What is left out stays as the command line has it. */
const WORDINGS: Readonly<Record<string, FormWording>> = {
  'bad-edit': ({ label, wanted }) => {
    if (label === undefined) return undefined;
    if (wanted === undefined) return { message: `${label} cannot be left empty.`, hint: 'Fill it in.' };
    return { message: `${label} must be ${wanted}.`, hint: 'Correct it.' };
  },
  'changed-on-disk': () => ({
    message: 'The deck was changed elsewhere just now, so nothing was saved.',
    hint: LOOK_AGAIN,
  }),
  'unknown-card': () => ({ message: 'That card is no longer in the deck.', hint: LOOK_AGAIN }),
  'duplicate-verse': ({ reference, overlaps }) => ({
    message: reference
      ? `${reference} has a card already.`
      : `It shares a verse with ${overlaps}, which has a card already.`,
    hint: 'Choose another verse, or remove one of the two cards.',
  }),
  'duplicate-id': ({ id }) =>
    id === undefined ? undefined : { message: `Another has the id “${id}” already.`, hint: 'Give each its own.' },
  'duplicate-symbol': ({ other }) => ({
    message: `${other} has this emblem too, so only colour tells the two apart.`,
    hint: 'Choose another emblem.',
  }),
  'missing-excerpt': ({ reference, translation }) => ({
    message: `${reference} has an excerpt, and its words are yet to be picked in the ${translation}.`,
    hint: PICK_WORDS,
  }),
  'joined-verses': () => ({ hint: 'Pick the words for the card, or take the other verse into the reference too.' }),
  'missing-part': () => ({ hint: 'Pick the words for the card, or take the letter out of the reference.' }),
  'wrong-part': () => ({ hint: 'Change the reference, or pick other words.' }),
  'empty-excerpt': () => ({ hint: PICK_WORDS }),
  misquotation: ({ owner }) => (owner ? { hint: PICK_WORDS } : undefined),
  'missing-text': ({ reference }) => ({
    message: `${reference} has no words yet, and the studio does not have this translation.`,
    hint: 'Type its words on the card.',
  }),
  'text-too-long': () => ({ hint: 'Shorten it, or choose a larger card size in Settings.' }),
  'translation-mismatch': () => ({
    hint: 'Take the translation’s name out of the reference, or change the translation in Settings.',
  }),
  'ambiguous-numbering': () => ({ hint: 'Say in Settings whose verse numbers the references follow.' }),
  'unknown-book': ({ question }) =>
    question ? { hint: `${question} The deck’s language is in Settings.` } : undefined,
  'unverified-text': () => ({
    hint: 'Proof-read every card against your Bible. Give the notice that its publisher asks for in Settings.',
  }),
  'language-mismatch': () => ({ hint: 'Choose their language in Settings. It sets the book names and the direction.' }),
  'credit-removed': ({ key }) => ({
    message: `The ${key === 'usfm' ? 'Bible file' : key} belonged to the old translation, and is no longer used.`,
    hint: 'Undo brings it back.',
  }),
  'no-such-book': () => ({ hint: 'Choose another verse, or drop in a Bible that has this book, in Settings.' }),
  'no-categories': () => ({ hint: 'Add one under Categories, or choose other backs in Settings.' }),
  'red-letter-override': () => ({ hint: 'It changes the mark on the card, never the colour of the words.' }),
  'missing-glyph': ({ font }) => ({
    hint: `Take it out, or add a font that has it in Settings.${font ? ` ${font} is free.` : ''}`,
  }),
  'unknown-face': ({ faces }) => ({ hint: `Choose one of these: ${faces}.` }),
  'bad-field-name': () => ({ hint: 'Begin with a letter, and keep to 40 letters and digits.' }),
  'reserved-field': () => ({
    message: 'A field cannot have this name, as it is in use.',
    hint: 'Choose another name.',
  }),
  'unreadable-file': () => ({ hint: SEE_PROBLEMS }),
};

/** `loaded` is the deck that the problem's address counts in. Without it, no field has a label. */
export function inFormWords<Found extends Addressed>(problem: Found, loaded?: LoadedDeck): Found {
  const { code, values = {} } = problem;
  const field = loaded && fieldAt(problem, loaded);
  const own = loaded && kindOf(loaded.deck).edits?.inForms?.[code];
  // An edit names only what a form has offered.
  const lost =
    !problem.entry &&
    loaded &&
    kindOf(loaded.deck).lists.find(({ noun, fixed }) => !fixed && code === `unknown-${noun}`);
  if (lost) return { ...problem, message: `That ${lost.noun} is no longer in the deck.`, hint: LOOK_AGAIN };
  const isOfField = code === 'bad-value' || code === 'missing-key';
  return { ...problem, ...(isOfField ? field && aboutField(code, values, field) : (own ?? WORDINGS[code])?.(values)) };
}

/** For a problem that is shown without its line, and may be another card's than the one in the form. */
export function withEntryNamed<Found extends Addressed>(problem: Found, loaded: LoadedDeck | undefined): Found {
  const name = loaded && entryName(problem, loaded);
  return name && !problem.message.includes(name) ? { ...problem, message: `${name}: ${problem.message}` } : problem;
}

function listAt({ entry }: Addressed, { deck }: LoadedDeck): List | undefined {
  return kindOf(deck).lists.find(({ name }) => name === entry?.list);
}

function entryName(problem: Addressed, loaded: LoadedDeck): string | undefined {
  const list = listAt(problem, loaded);
  const { verse, value = {} } = (list && loaded.entries[list.name]?.[problem.entry?.index ?? -1]) ?? {};
  const name = list && hasOwnIds(list) ? cardName(list.fields, value) : (verse?.reference ?? value.name ?? value.title);
  return typeof name === 'string' ? name : undefined;
}

/** The innermost field that it lies in. One in a record is called by that too: `Sun › Name`. */
function fieldAt(problem: Addressed, loaded: LoadedDeck): Field | undefined {
  const table: FieldTable = listAt(problem, loaded)?.fields ?? { ...SETTINGS, ...kindOf(loaded.deck).settings };
  const keys = String(problem.values?.keys ?? problem.field).split('.');
  let found: Field | undefined;
  for (const key of keys.slice(problem.field === undefined ? -1 : keys.lastIndexOf(problem.field))) {
    const inner: FieldTable = found ? ((found.of ?? found).fields ?? {}) : table;
    const next = Object.hasOwn(inner, key) ? inner[key] : undefined;
    if (!next) return found;
    found = found?.type === 'record' ? { ...next, label: `${found.label} › ${next.label}` } : next;
  }
  return found;
}

function aboutField(code: string, { rule, limit }: Values, { label, type, min, max }: Field): Partial<Problem> {
  const bound = withCommas(Number(limit));
  const range = min !== undefined && max !== undefined && `from ${withCommas(min)} to ${withCommas(max)}`;
  const otherNumber = range ? `Type a number ${range}.` : 'Type another number.';
  switch (code === 'missing-key' ? 'blank' : rule) {
    case 'blank':
      return {
        message: `${label} is empty.`,
        hint: type === 'link' || type === 'choice' ? 'Choose one.' : 'Fill it in.',
      };
    case 'minimum':
      return { message: `${label} must be at least ${bound}.`, hint: otherNumber };
    case 'maximum':
      return { message: `${label} can be at most ${bound}.`, hint: otherNumber };
    case 'maxLength':
      return { message: `${label} can have at most ${bound} characters.` };
    case 'minItems':
      return { message: `${label} must have at least ${bound}.`, hint: 'Add another.' };
    case 'maxItems':
      return { message: `${label} can have at most ${bound}.`, hint: 'Take some away.' };
    case 'pattern':
      return {
        message: `${label} is not written as it should be.`,
        ...(type === 'colour' && { hint: 'Pick a colour, or type its code, such as #1d4f91.' }),
      };
    case 'enum':
      return { message: `${label} is none of its choices.` };
    default:
      return {};
  }
}
