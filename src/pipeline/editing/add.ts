import { join } from 'node:path';
import { wrongCall } from '../../core/error.js';
import { startOf } from '../../core/files.js';
import type { Diagnostic } from '../../core/problem.js';
import { listAskedFor } from '../../deck/edit/cards.js';
import { findNamed } from '../../deck/edit/names.js';
import { References } from '../../deck/edit/references.js';
import type { Answer, Edit } from '../../deck/edit/types.js';
import { type LoadedDeck, versesOf, wrongSort } from '../../deck/load.js';
import { kindOf } from '../../kinds/index.js';
import type { Kind } from '../../kinds/kind.js';
import type { Verse } from '../../rules/decks.js';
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
  const given = { category, number, text, answers, gold };
  let osis: string | undefined;
  let held: Verse | undefined;
  let kind: Kind | undefined;
  const planner: Planner = (loaded) => {
    const { deck, folder } = loaded;
    kind = kindOf(deck);
    const references = new References(loaded);
    const passage = references.passageOf(reference);
    osis = references.osisOf(reference);
    const isRival = (card: Verse): boolean => Boolean(replace && passage && kind?.edits?.isRival?.(card, passage));
    const match = versesOf(deck).find((card) => card.osis === osis || isRival(card));
    const joined = (match && kind.edits?.joining?.(match.osis, given)) ?? [];
    held = replace || joined.length > 0 ? match : undefined;
    const first = newCategory(loaded, options);
    if (!held) return { edits: [...first, { type: 'add-card', ref: reference, ...given }] };
    const asked = listAskedFor(kind, given);
    const problem = asked && asked !== listAskedFor(kind, {}) && wrongSort(deck, held, asked.noun);
    const at = startOf(join(folder, `${asked?.name}.yaml`));
    if (problem) return { edits: [], diagnostics: [{ ...at, severity: 'error', ...problem }] };
    const change = { card: held.osis, ref: reference, category, number, text: whole ? null : text };
    // Answers that join nothing are left in, for the edit to refuse.
    return {
      edits: [...first, { type: 'change-card', ...change, ...(joined.length === 0 && { answers }) }, ...joined],
    };
  };
  const result = await editAsPlanned(dir, planner, options);
  const card = result.deck && versesOf(result.deck).find((each) => each.osis === osis);
  const diagnostics = result.diagnostics.map((each) => ({ ...each, ...(kind && inOptionTerms(each, kind)) }));
  return { ...result, diagnostics, ...(card && { card }), ...(card && held && { previous: held.reference }) };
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
    case 'duplicate-verse':
      return {
        message: values.overlaps
          ? `This shares a verse with ${values.overlaps}, which is already in the deck.`
          : `${values.reference} is in the deck already.`,
        hint: 'A verse has one card. Choose another, or change that card with --replace.',
      };
    case 'missing-excerpt':
      return { hint: `Choose its words with --replace and --text or --whole. It reads: "${values.words}"` };
    default:
      // A hint names a key in backticks, whatever its words, and these two keys have flags.
      return { hint: kind.edits?.hintsOfAdd?.[code] ?? hint.replace(/`(text|category):?`/g, '--$1') };
  }
}
