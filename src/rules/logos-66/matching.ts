import type { Slot } from './patterns.js';

/** Slots with the book cards that fill them. It always fills as many as can be filled. */
export interface Matching {
  readonly slots: Slot[];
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
export function withSlots(old: Matching, slots: readonly Slot[]): Matching {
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
function freeBook(matching: Matching, slot: Slot, tried: number[]): number {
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
