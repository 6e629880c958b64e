import type { Logos66Deck, Need } from '../decks.js';
import { insist } from '../errors.js';
import { at, sum } from '../lists.js';
import { type BookSlot, type Pattern, patternsOf } from './needs.js';

/** The needs in the order of the search, which depends on no hand. */
export type Plan = readonly {
  /** The need's place in the objective. */
  readonly index: number;
  readonly size: number;
  readonly patterns: readonly Pattern[];
  /** The same as the need before it, so only one order of their patterns is worth trying. */
  readonly repeats: boolean;
}[];

interface Option {
  readonly pattern: Pattern;
  /** The gaps that it leaves with the whole hand to itself. */
  readonly gaps: number;
}

/** An objective of ten cards takes about a thousand at worst, but a dozen needs on a huge hand could take hours. */
const MAX_STEPS = 1_000_000;

export function planSearch(deck: Logos66Deck, needs: readonly Need[]): Plan {
  return needs
    .map((need, index) => ({ index, size: need.size, key: JSON.stringify(need), patterns: patternsOf(deck, need) }))
    .sort((a, b) => a.patterns.length - b.patterns.length || b.size - a.size || +(a.key > b.key) - +(a.key < b.key))
    .map(({ key, ...step }, place, steps) => ({ ...step, repeats: key === steps[place - 1]?.key }));
}

/**
 * Chooses a pattern for each need so that the books held (copies by place) leave the fewest gaps, or gives null if
 * that is more than `maxGaps`. The slots come in the plan's order.
 *
 * Needs only ever compete for cards, so the gaps of some needs plus the gaps of the rest never exceed those of all
 * together. The last need is therefore solved first, then the last two, and so on, and each answer prunes the next.
 */
export function fewestGaps(plan: Plan, held: readonly number[], maxGaps: number): Matching | null {
  if (plan.some((step) => step.patterns.length === 0)) return null;
  const options = plan.map((step) => rankPatterns(step.patterns, held));
  const floors = new Array<number>(plan.length + 1).fill(0);
  let steps = 0;

  function extend(matching: Matching, depth: number, firstOption: number, allowed: number): Matching | null {
    if (depth === plan.length) return matching;
    const mine = at(options, depth);
    const room = allowed - at(floors, depth + 1);
    for (let index = firstOption; index < mine.length; index++) {
      const { pattern, gaps } = at(mine, index);
      if (matching.gaps + gaps > room) break;
      insist(++steps <= MAX_STEPS, 'search-limit', 'These needs are too many to search. An objective has ten cards.');
      const next = withSlots(matching, pattern);
      const found = next.gaps <= room && extend(next, depth + 1, plan[depth + 1]?.repeats ? index : 0, allowed);
      if (found) return found;
    }
    return null;
  }

  const start = emptyMatching(held);
  let solved: Matching | null = start;
  let shortfall = -sum(held);
  for (let depth = plan.length - 1; depth >= 0; depth--) {
    shortfall += at(plan, depth).size;
    let allowed = Math.max(at(floors, depth + 1) + at(at(options, depth), 0).gaps, shortfall);
    for (solved = null; !solved && allowed <= maxGaps; allowed++) solved = extend(start, depth, 0, allowed);
    if (!solved) return null;
    floors[depth] = solved.gaps;
  }
  return solved;
}

function rankPatterns(patterns: readonly Pattern[], held: readonly number[]): Option[] {
  return patterns.map((pattern) => ({ pattern, gaps: gapsAlone(pattern, held) })).sort((a, b) => a.gaps - b.gaps);
}

/** A pattern's slots are all one pool, or all different books, so no matching is needed. */
export function gapsAlone(pattern: Pattern, held: readonly number[]): number {
  let usable = 0;
  if (pattern[0] === pattern[1]) for (const book of at(pattern, 0)) usable += held[book] ?? 0;
  else for (const slot of pattern) if (slot.some((book) => held[book])) usable++;
  return Math.max(0, pattern.length - usable);
}

/** Slots with the book cards that fill them. It always fills as many as can be filled. */
export interface Matching {
  readonly slots: BookSlot[];
  /** The book in each slot, or `EMPTY`. */
  readonly filled: number[];
  /** For each book, the copies still in hand. */
  readonly spare: number[];
  gaps: number;
}

export const EMPTY = -1;

export function emptyMatching(held: readonly number[]): Matching {
  return { slots: [], filled: [], spare: [...held], gaps: 0 };
}

/** The matching with more slots. The old one is untouched, so that a search can go back to it. */
export function withSlots(old: Matching, slots: readonly BookSlot[]): Matching {
  const matching = {
    slots: old.slots.concat(slots),
    filled: old.filled.slice(),
    spare: old.spare.slice(),
    gaps: old.gaps,
  };
  for (const slot of slots) {
    const book = freeBook(matching, slot, []);
    matching.filled.push(book);
    if (book === EMPTY) matching.gaps++;
  }
  return matching;
}

/** Takes a card for the slot: a spare one, or one from an earlier slot that can be filled in another way. */
function freeBook(matching: Matching, slot: BookSlot, tried: number[]): number {
  const { slots, filled, spare } = matching;
  for (const book of slot) {
    const copies = spare[book] ?? 0;
    if (copies > 0) {
      spare[book] = copies - 1;
      return book;
    }
  }
  for (let index = 0; index < filled.length; index++) {
    const book = filled[index] ?? EMPTY;
    const other = slots[index] ?? [];
    if (other.length === 1 || !slot.includes(book) || tried.includes(index)) continue;
    tried.push(index);
    const replacement = freeBook(matching, other, tried);
    if (replacement !== EMPTY) {
      filled[index] = replacement;
      return book;
    }
  }
  return EMPTY;
}
