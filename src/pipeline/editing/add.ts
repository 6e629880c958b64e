import { join } from 'node:path';
import { diagnosticOf, refusal, wrongCall } from '../../core/error.js';
import { startOf } from '../../core/files.js';
import type { Diagnostic } from '../../core/problem.js';
import { whichCard, withLetters } from '../../deck/card-ids.js';
import { listAskedFor } from '../../deck/edit/cards.js';
import { findNamed } from '../../deck/edit/names.js';
import { References, spelt } from '../../deck/edit/references.js';
import type { Answer, Edit, FieldChanges } from '../../deck/edit/types.js';
import { hasOwnIds } from '../../deck/fields.js';
import { type LoadedDeck, type VerseEntry, verseEntries, versesOf, wrongSort } from '../../deck/load.js';
import { asTyped } from '../../deck/numbering.js';
import { kindOf } from '../../kinds/index.js';
import type { Kind } from '../../kinds/kind.js';
import type { Verse } from '../../rules/decks.js';
import { capitalised } from '../../rules/wording.js';
import { hasLetters, lettersOf, withoutLetters } from '../../scripture/passages.js';
import { plain } from '../../scripture/words.js';
import { furtherFields, ownCardEdit } from './add-fields.js';
import { type EditOptions, type EditResult, editAsPlanned, type Planner } from './edit.js';

export interface AddOptions extends EditOptions {
  /** By id or name. */
  readonly category?: string;
  /** Adds the category if the deck lacks it. A deck with neither cards nor categories always does. */
  readonly newCategory?: boolean;
  readonly number?: number;
  /** An excerpt, or the words of a translation that is not bundled. */
  readonly text?: string;
  /** Printed in place of the reference. */
  readonly label?: string;
  /** Of a sword. If the deck has it already, they join its others. */
  readonly answers?: readonly Answer[];
  /** In Cut Your Heart, a Gold Card. */
  readonly gold?: boolean;
  /** Those that the deck declares, and `copies`, `picture`, `id`, `front` or `back` where its cards have them. */
  readonly fields?: FieldChanges;
  /** Changes the card that has this verse, this id or, in Bible Cards, this book. What is not given stays. */
  readonly replace?: boolean;
  /** With `replace`, prints the whole verse in place of an excerpt. */
  readonly whole?: boolean;
}

export interface AddResult extends EditResult {
  /** As it will be printed. */
  readonly card?: Verse & { readonly id: string };
  /** The reference that the card had, if it was in the deck already. */
  readonly previous?: string;
  /** Of the card, in a deck of your own design. */
  readonly id?: string;
}

/**
 * Adds a verse to a deck: a card, a sword or a Gold Card. In a deck of your own design, `reference` is the new card's
 * name or its verse, and may be empty; with `replace`, it is the card's id or name.
 */
export async function addCard(dir: string, reference: string, options: AddOptions = {}): Promise<AddResult> {
  const { category, number, text, label, answers, gold, replace, whole } = options;
  if (whole && text !== undefined)
    throw wrongCall('A card prints its whole verse or a part.', 'Leave out --whole or --text.');
  if (gold && answers) throw wrongCall('A Gold Card answers every heart.', 'Leave out --heart or --gold.');
  const given = { category, number, text, label, answers, gold };
  let heldId: string | undefined;
  let osis: string | undefined;
  let held: VerseEntry | undefined;
  let before: LoadedDeck | undefined;
  const editsFor = (loaded: LoadedDeck): Edit[] => {
    const { deck } = loaded;
    const kind = kindOf(deck);
    const byId = kind.lists.find(hasOwnIds);
    if (byId) {
      const own = ownCardEdit(loaded, byId, reference.trim(), options);
      heldId = own.held;
      return [own.edit];
    }
    const asked = listAskedFor(kind, given);
    const further = asked && furtherFields(asked, options.fields);
    const references = new References(loaded);
    const [match, ...others] = cardsMeant(loaded, references, reference, options);
    if (match && replace && others.length > 0) {
      const cards = [match, ...others].map(({ cardId, verse }) => ({ id: cardId, words: verse.text }));
      throw refusal(whichCard(reference, cards, 'Give its id in place of the reference:'));
    }
    const joined = (match && kind.edits?.joining?.(match.cardId, given)) ?? [];
    held = replace || joined.length > 0 ? match : undefined;
    const isId = held?.cardId === reference;
    osis = isId ? held?.verse.osis : references.osisOf(reference);
    const first = newCategory(loaded, options);
    if (!held) return [...first, { type: 'add-card', ref: reference, ...given, ...further }];
    const problem = asked && asked !== listAskedFor(kind, {}) && wrongSort(deck, held.verse, asked.noun);
    if (problem) throw refusal(problem);
    const ref = refAfter(held, isId ? undefined : reference, references, options);
    const change = { card: held.cardId, ref, category, number, label, text: whole ? null : text, ...further };
    // Answers that join nothing are left in, for the edit to refuse.
    return [...first, { type: 'change-card', ...change, ...(joined.length === 0 && { answers }) }, ...joined];
  };
  const planner: Planner = (loaded) => {
    before = loaded;
    try {
      return { edits: editsFor(loaded) };
    } catch (cause) {
      const { name = 'cards' } = listAskedFor(kindOf(loaded.deck), given) ?? {};
      return { edits: [], diagnostics: [diagnosticOf(cause, startOf(join(loaded.folder, `${name}.yaml`)))] };
    }
  };
  const result = await editAsPlanned(dir, planner, options);
  const kind = before && kindOf(before.deck);
  const diagnostics = result.diagnostics.map((each) => ({ ...each, ...(kind && inOptionTerms(each, kind)) }));
  if (kind?.lists.some(hasOwnIds)) {
    const all = result.deck && 'fields' in result.deck ? result.deck.cards : [];
    const id = heldId === undefined ? all.at(-1)?.id : all[indexOfId(before, heldId)]?.id;
    return { ...result, diagnostics, ...(id !== undefined && { id }) };
  }
  const cards = result.deck ? versesOf(result.deck).filter((each) => each.osis === osis) : [];
  const known = new Set(before && verseEntries(before).map(({ cardId }) => cardId));
  const card = cards.find(({ id }) => !known.has(id)) ?? cards.find(({ id }) => id === held?.cardId) ?? cards[0];
  return { ...result, diagnostics, ...(card && { card }), ...(card && held && { previous: held.verse.reference }) };
}

/** A changed card stays where it was, though its id may be another. */
function indexOfId(loaded: LoadedDeck | undefined, id: string): number {
  return loaded && 'fields' in loaded.deck ? loaded.deck.cards.findIndex((card) => card.id === id) : -1;
}

/** The cards that `replace` might change. */
function cardsMeant(
  loaded: LoadedDeck,
  references: References,
  typed: string,
  { replace, text }: AddOptions,
): VerseEntry[] {
  const { edits, lists } = kindOf(loaded.deck);
  const all = verseEntries(loaded);
  const byId = all.filter(({ cardId }) => cardId === typed);
  const passage = references.placed(typed);
  if (byId.length > 0 || !passage) return byId;
  const osis = references.osisAsPrinted(passage);
  const alike = all.filter(({ verse }) => verse.osis === osis || (replace && edits?.isRival?.(verse, passage)));
  if (!lists.some(({ sharesVerses }) => sharesVerses)) return alike.slice(0, 1);
  const lettered = alike.map((entry) => ({ entry, letters: lettersOf(entry.passage) }));
  const named = withLetters(lettered, lettersOf(passage));
  // 16a may take the place of 16, but never of 16b.
  const cards = (named.length > 0 ? named : lettered.filter(({ letters }) => !letters)).map(({ entry }) => entry);
  const quoted = cards.filter(({ verse }) => text !== undefined && plain(verse.text) === plain(text));
  return quoted.length > 0 ? quoted : cards;
}

/** The reference that a replaced card is to have. It keeps its letters for as long as it keeps its words. */
function refAfter(
  held: VerseEntry,
  typed: string | undefined,
  references: References,
  { text, whole }: AddOptions,
): string | undefined {
  const { bible } = references;
  if (!hasLetters(held.passage)) return typed;
  const bare = withoutLetters(held.passage);
  if (typed === undefined) return whole && bible ? asTyped(bible, bare, spelt(bare)) : undefined;
  return references.stemOf(typed) === held.verse.osis && !whole && text === undefined ? undefined : typed;
}

/** A game's categories are part of its rules. */
function takesNewCategories({ lists }: Kind): boolean {
  return lists.some(({ name, required }) => name === 'categories' && !required);
}

function newCategory({ deck, entries }: LoadedDeck, { category, newCategory: isAsked }: AddOptions): Edit[] {
  const known = entries.categories?.map(({ sound }) => sound) ?? [];
  if (category === undefined || !takesNewCategories(kindOf(deck)) || findNamed(known, category)) return [];
  if (!isAsked && versesOf(deck).length + known.length > 0) return [];
  // It is typed in small letters, but printed as a heading.
  return [{ type: 'add-category', name: capitalised(category) }];
}

/** The checks tell how to mend a YAML file, which the user of this command need never see. */
function inOptionTerms({ code, hint, values = {} }: Diagnostic, kind: Kind): Partial<Diagnostic> {
  switch (code) {
    case 'unknown-category':
      return takesNewCategories(kind) ? { hint: `${hint} To add it to the deck, use --new-category.` } : {};
    case 'duplicate-id':
      return kind.lists.some(hasOwnIds) ? { hint: 'Choose another id, or change that card with --replace.' } : {};
    case 'duplicate-verse':
      return {
        message: values.overlaps
          ? `This shares a verse with ${values.overlaps}, which is already in the deck.`
          : `${values.reference} is in the deck already.`,
        hint: kind.lists.some(({ sharesVerses }) => sharesVerses)
          ? 'Change that card with --replace, or give this one other words with --text.'
          : 'A verse has one card. Choose another, or change that card with --replace.',
      };
    case 'missing-excerpt':
      return { hint: `Choose its words with --replace and --text or --whole. It reads: "${values.words}"` };
    default:
      // A hint names a key in backticks, whatever its words, and these two keys have flags.
      return { hint: kind.edits?.hintsOfAdd?.[code] ?? hint.replace(/`(text|category):?`/g, '--$1') };
  }
}
