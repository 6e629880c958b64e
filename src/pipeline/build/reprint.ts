// What must be printed again, on one paper, to bring an earlier pile of cards up to date.
import type { Card } from '../../layout/faces.js';
import type { PaperId } from '../../print/paper.js';
import { withCopies } from '../copies.js';
import type { LaidOutDeck } from '../lay-out.js';
import type { PaperRecord, Pile } from '../manifest.js';
import { isSameStyle } from '../pile.js';
import { type Changes, comparePiles, countsToPrint } from './changes.js';
import type { Earlier } from './earlier.js';

export interface Reprint {
  readonly from: Pile;
  readonly changes: Changes;
  /** Whether the folder's own reprint still stands, though the record of its starting point is lacking. */
  readonly keepsEarlier: boolean;
  /** Sentences for the person who prints. */
  readonly warnings: readonly string[];
}

const NO_CARDS: Pile = { cards: [], references: [] };

/** A paper that the deck was never made on starts where the other paper does. */
export function recordFor(paper: PaperId, { papers, made }: Earlier): PaperRecord {
  return papers[paper] ?? Object.values(papers)[0] ?? { made };
}

export function planReprint(earlier: Earlier | undefined, paper: PaperId, now: Pile): Reprint {
  const { made, reprintedFrom } = earlier ? recordFor(paper, earlier) : { made: NO_CARDS, reprintedFrom: undefined };
  // A build moves its own folder's record on. While the deck stays as it is, the same call must give the same reprint.
  const isRepeat = Boolean(earlier?.isInPlace) && isEmpty(comparePiles(made, now));
  const from = (isRepeat && reprintedFrom) || made;
  const changes = comparePiles(from, now);
  const replaced = earlier?.isInPlace && reprintedFrom ? comparePiles(reprintedFrom, now) : changes;
  const warnings = [...doubtsAbout(from, now), ...leftOut(replaced, changes)];
  return { from, changes, keepsEarlier: isRepeat && !reprintedFrom, warnings };
}

/** One set of the cards to print. */
export function cardsOf({ changes }: Reprint, { cards, references }: LaidOutDeck): Card[] {
  const counts = countsToPrint(changes);
  const wanted = [...cards, ...references].filter(({ id }) => counts.has(id));
  return wanted.map((card) => withCopies(card, counts.get(card.id) ?? 0));
}

export function isEmpty(changes: Changes): boolean {
  return Object.values(changes).every((cards) => cards.length === 0);
}

function doubtsAbout(from: Pile, now: Pile): string[] {
  if (from.cards.length === 0) return ['There is no earlier record of this deck, so all of its cards are new.'];
  if (from.size && from.ink && !isSameStyle(from, now)) {
    return [`The earlier cards were made with --size ${from.size} --ink ${from.ink}, unlike these.`];
  }
  const isUnknown = !from.references && Boolean(now.references?.length);
  return isUnknown ? ['The earlier record says nothing of the quick-reference cards, so they are not compared.'] : [];
}

/** Nothing tells whether the reprint that is being replaced was ever printed. */
function leftOut(replaced: Changes, changes: Changes): string[] {
  const included = countsToPrint(changes);
  const ids = [...countsToPrint(replaced).keys()].filter((id) => !included.has(id));
  if (ids.length === 0) return [];
  return [`This reprint follows the last one. If you did not print that, also build with --cards "${ids.join()}".`];
}
