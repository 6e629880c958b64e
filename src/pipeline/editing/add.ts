import { join } from 'node:path';
import { wrongCall } from '../../core/error.js';
import { startOf } from '../../core/files.js';
import { type Diagnostic, error } from '../../core/problem.js';
import { versesOf, wrongSort } from '../../deck/edit/deck-verses.js';
import { findNamed } from '../../deck/edit/draft.js';
import { References } from '../../deck/edit/references.js';
import type { Answer, Edit } from '../../deck/edit/types.js';
import type { Deck, Verse } from '../../rules/decks.js';
import { capitalised } from '../../rules/wording.js';
import { type EditOptions, type EditResult, editAsPlanned, type Planner } from './edit.js';

export interface AddOptions extends EditOptions {
  /** By id or name. */
  readonly category?: string;
  /** Adds the category if the deck lacks it. A deck with neither cards nor categories always does. */
  readonly newCategory?: boolean;
  readonly number?: number;
  /** An excerpt, or the words of a translation that is not bundled. */
  readonly text?: string;
  /** Of a sword. If the deck has it already, they join its others. */
  readonly answers?: readonly Answer[];
  /** In Cut Your Heart, a Gold Card. */
  readonly gold?: boolean;
  /** Changes the card that has this verse or, in Bible Cards, this book. What is not given stays. */
  readonly replace?: boolean;
  /** With `replace`, prints the whole verse in place of an excerpt. */
  readonly whole?: boolean;
}

export interface AddResult extends EditResult {
  /** As it will be printed. */
  readonly card?: Verse & { readonly id: string };
  /** The reference that the card had, if it was in the deck already. */
  readonly previous?: string;
}

/** Adds a verse to a deck: a card, a sword or a Gold Card. */
export async function addCard(dir: string, reference: string, options: AddOptions = {}): Promise<AddResult> {
  const { category, number, text, answers, gold, replace, whole } = options;
  if (whole && text !== undefined)
    throw wrongCall('A card prints its whole verse or a part.', 'Leave out --whole or --text.');
  if (gold && answers) throw wrongCall('A Gold Card answers every heart.', 'Leave out --heart or --gold.');
  let osis: string | undefined;
  let held: Verse | undefined;
  let takesCategories = false;
  const planner: Planner = (loaded) => {
    const { deck } = loaded;
    takesCategories = deck.kind === 'verse-cards';
    const references = new References(loaded);
    const book = replace && deck.kind === 'bible-cards' ? references.passageOf(reference)?.book : undefined;
    osis = references.osisOf(reference);
    held = replace || answers ? versesOf(deck).find((card) => card.osis === osis || card.book === book) : undefined;
    const first = newCategory(deck, options);
    if (!held)
      return { edits: [...first, { type: 'add-card', ref: reference, category, number, text, answers, gold }] };
    const refusal = gold && wrongSort(deck, held, 'Gold Card');
    if (refusal) {
      const place = startOf(join(loaded.folder, 'swords.yaml'));
      return { edits: [], diagnostics: [error(place, refusal.code, refusal.message, refusal.hint)] };
    }
    const card = held.osis;
    const change: Edit = {
      type: 'change-card',
      card,
      ref: reference,
      category,
      number,
      text: whole ? null : text,
    };
    const joined = (answers ?? []).map((answer): Edit => ({ type: 'set-answer', sword: card, ...answer }));
    return { edits: [...first, change, ...joined] };
  };
  const result = await editAsPlanned(dir, planner, options);
  const card = result.deck && versesOf(result.deck).find((each) => each.osis === osis);
  const diagnostics = result.diagnostics.map((each) => ({ ...each, ...inOptionTerms(each, takesCategories) }));
  return { ...result, diagnostics, ...(card && { card }), ...(card && held && { previous: held.reference }) };
}

function newCategory(deck: Deck, { category, newCategory: isAsked }: AddOptions): Edit[] {
  if (category === undefined || deck.kind !== 'verse-cards' || findNamed(deck.categories, category)) return [];
  if (!isAsked && deck.cards.length + deck.categories.length > 0) return [];
  // It is typed in small letters, but printed as a heading.
  return [{ type: 'add-category', name: capitalised(category) }];
}

/** The checks tell how to mend a YAML file, which the user of this command need never see. */
function inOptionTerms({ code, message, hint }: Diagnostic, takesCategories: boolean): Partial<Diagnostic> {
  switch (code) {
    case 'unknown-category':
      return takesCategories ? { hint: `${hint} To add it to the deck, use --new-category.` } : {};
    case 'duplicate-verse':
      return {
        message: message.replace(/ is used twice:.*/, ' is in the deck already.').replace(/on line.*/, 'in the deck.'),
        hint: 'A verse has one card. Choose another, or change that card with --replace.',
      };
    case 'missing-excerpt':
      return { hint: hint.replace(/with `text`, under \S+/, 'with --replace and --text or --whole.') };
    case 'sword-without-heart':
      return { hint: 'Add it again with --heart and --reason.' };
    case 'heart-short-of-swords':
      return { hint: 'Name it with --heart and --reason when you add more.' };
    default:
      return {
        hint: hint
          .replace('`category:` and', '--category with')
          .replace(/(?:as )?`text:?`/, (found) => (found.startsWith('as') ? 'with --text' : '--text')),
      };
  }
}
