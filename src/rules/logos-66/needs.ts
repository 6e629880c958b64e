import type { Logos66Deck, Need } from '../decks.js';
import { insist, insistOnList, quote, RulesError } from '../errors.js';
import type { SayRule } from '../language.js';
import { range } from '../lists.js';

/** The books that may fill one card's place in a combination, by their places in the order. */
export type BookSlot = readonly number[];

/** One way to meet a need: a slot for each card. A run has a pattern for each first book, a set one for each book. */
export type Pattern = readonly BookSlot[];

export function insistOnNeeds(deck: Logos66Deck, needs: readonly Need[]): void {
  insistOnList(needs, "An objective's needs");
  for (const need of needs) {
    const kind = need?.kind;
    if (!['run', 'group', 'set', 'chapters'].includes(kind)) {
      throw new RulesError('need', `A need is a run, a group, a set or chapters, not ${quote(kind)}.`);
    }
    const { size } = need;
    if (!Number.isInteger(size) || size < 1) {
      throw new RulesError('need', `A need's size is a whole number from 1, not ${quote(size)}.`);
    }
    if (need.kind === 'group' && need.of !== undefined && !findGroup(deck, need.of)) {
      throw new RulesError('need', `The deck has no category or named group ${quote(need.of)}.`);
    }
    if (need.kind === 'chapters') {
      const numeric = [need.min, need.max].every(
        (bound) => bound === undefined || (typeof bound === 'number' && bound >= 0),
      );
      insist(numeric, 'need', 'The bounds of a chapter count are numbers from 0.');
    }
  }
}

export function findGroup(deck: Logos66Deck, id: string): { readonly name: string } | undefined {
  return deck.categories.find((category) => category.id === id) ?? deck.groups.find((group) => group.id === id);
}

/** The pools of a need that is not a run: a combination takes all its books, repeats allowed, from any one pool. */
export function poolsOf(deck: Logos66Deck, need: Exclude<Need, { kind: 'run' }>): BookSlot[] {
  const where = (test: (book: Logos66Deck['books'][number]) => boolean): BookSlot =>
    range(deck.books.length).filter((place) => deck.books[place] && test(deck.books[place]));
  switch (need.kind) {
    case 'set':
      return deck.books.map((_, place) => [place]);
    case 'chapters':
      return [where(({ chapters }) => chapters >= (need.min ?? 0) && chapters <= (need.max ?? Infinity))];
    case 'group': {
      if (need.of === undefined) return deck.categories.map(({ id }) => where((book) => book.category === id));
      const named = deck.groups.find((group) => group.id === need.of);
      return [where((book) => (named ? named.books.includes(book.id) : book.category === need.of))];
    }
  }
}

export function patternsOf(deck: Logos66Deck, need: Need): Pattern[] {
  if (need.kind === 'run') {
    const slots = deck.books.map((_, place) => [place]);
    return range(slots.length - need.size + 1).map((first) => slots.slice(first, first + need.size));
  }
  const pools = poolsOf(deck, need).filter((pool) => pool.length > 0);
  return pools.map((pool) => new Array<BookSlot>(need.size).fill(pool));
}

/** Whether books, by their places and in any order, belong together as the need asks. Their number is not judged. */
export function belongTogether(deck: Logos66Deck, need: Need, places: readonly number[]): boolean {
  if (need.kind !== 'run') return poolsOf(deck, need).some((pool) => places.every((place) => pool.includes(place)));
  return new Set(places).size === places.length && Math.max(...places) - Math.min(...places) === places.length - 1;
}

/** A need as a phrase, such as "a run of 4" or "3 books of 13 chapters or more". */
export function describeNeed(deck: Logos66Deck, need: Need, say: SayRule): string {
  const { kind, size } = need;
  if (kind === 'run' || kind === 'set') return say(`rules.needs.${kind}`, { size });
  if (kind === 'group') {
    if (need.of === undefined) return say('rules.needs.anyCategory', { size });
    return say('rules.needs.group', { size, group: findGroup(deck, need.of)?.name ?? need.of });
  }
  const { min, max } = need;
  if (max === undefined) {
    return min === undefined ? say('rules.needs.anyLength', { size }) : say('rules.needs.atLeast', { size, min });
  }
  if (max === (min ?? 1)) return say('rules.needs.exactly', { size, chapters: max });
  return min === undefined ? say('rules.needs.atMost', { size, max }) : say('rules.needs.between', { size, min, max });
}
