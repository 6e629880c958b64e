import type { Problem } from '../core/problem.js';
import { withDeclared } from '../deck/declared-fields.js';
import { filesOf } from '../deck/fields.js';
import type { Deck, FieldDeclarations } from '../rules/decks.js';
import { unique } from '../rules/lists.js';
import type { BibleCardsEdit } from './bible-cards/edits.js';
import { bibleCards } from './bible-cards/index.js';
import type { BibleCardsFigures } from './bible-cards/simulate.js';
import { custom } from './custom/index.js';
import type { CutYourHeartEdit } from './cut-your-heart/edits.js';
import { cutYourHeart } from './cut-your-heart/index.js';
import type { CutYourHeartFigures } from './cut-your-heart/simulate.js';
import type { Kind } from './kind.js';
import type { Logos66Edit } from './logos-66/edits.js';
import type { Logos66Figures } from './logos-66/figures.js';
import { logos66 } from './logos-66/index.js';
import { verseCards } from './verse-cards/index.js';

/** Every kind of deck. */
export const KINDS: readonly Kind[] = [verseCards, bibleCards, logos66, cutYourHeart, custom];

/** What `simulate` measures, for each kind that has a game. */
export type DeckFigures = BibleCardsFigures | Logos66Figures | CutYourHeartFigures;

/** The edits that only one kind has. */
export type KindEdit = BibleCardsEdit | Logos66Edit | CutYourHeartEdit;

/** Its lists have the fields that the deck declares, too. */
export function kindOf({ kind, fields }: Pick<Deck, 'kind'> & { readonly fields?: FieldDeclarations }): Kind {
  return withDeclared(KINDS.find(({ name }) => name === kind) as Kind, fields);
}

/** The files that a deck of any kind may have, without `.yaml`. */
export const FILE_NAMES: readonly string[] = unique(KINDS.flatMap(filesOf));

/** Whether a problem says only that the deck is unfinished, and not that something in it is wrong. */
export function isUnfinished({ code }: Pick<Problem, 'code'>): boolean {
  return code === 'missing-excerpt' || KINDS.some(({ unfinished }) => unfinished?.includes(code));
}
