import type { Card } from '../layout/faces.js';
import { MAX_COPIES, MAX_PRINTED_CARDS } from './choices.js';
import { wrongCall } from './failure.js';
import { suggestion } from './options.js';

/** For each deck, the cards that are named, in the deck's order. Every name must be found in some deck. */
export function chooseCards(decks: readonly (readonly Card[])[], names: readonly string[]): Card[][] {
  const wishes = new Map(names.map(parseWish).map((wish) => [keyOf(wish.name), wish]));
  const found = new Set<string>();
  const chosen = decks.map((cards) =>
    cards.flatMap((card) => {
      const keys = [keyOf(card.id), keyOf(card.label)].filter((key) => wishes.has(key));
      for (const key of keys) found.add(key);
      return keys[0] === undefined ? [] : [withCopies(card, wishes.get(keys[0])?.copies ?? card.copies)];
    }),
  );
  for (const [key, { name }] of wishes) {
    if (found.has(key)) continue;
    const ids = decks.flatMap((cards) => cards.map(({ id }) => id));
    throw wrongCall(`There is no card "${name}".`, suggestion(name, ids));
  }
  return chosen;
}

function parseWish(typed: string): { name: string; copies?: number } {
  const [name = '', count, ...rest] = typed.split('=').map((part) => part.trim());
  if (count === undefined) return { name };
  const copies = Number(count);
  if (/^\d+$/.test(count) && copies >= 1 && copies <= MAX_COPIES && rest.length === 0) return { name, copies };
  throw wrongCall(`--cards cannot take "${typed}".`, `After the = sign, give a whole number from 1 to ${MAX_COPIES}.`);
}

/** A label prints a range with a dash that few keyboards have. */
function keyOf(name: string): string {
  return name.normalize('NFKC').toLowerCase().replaceAll('–', '-').replace(/\s+/g, ' ');
}

/** Not a spread, which would look up every card's line in the content. */
export function withCopies({ id, label, front, back, backId }: Card, copies: number): Card {
  return { id, label, copies, front, back, backId };
}

export function countCopies(cards: readonly { readonly copies: number }[]): number {
  return cards.reduce((sum, { copies }) => sum + copies, 0);
}

export function multiplied(cards: readonly Card[], times: number = 1): readonly Card[] {
  const total = countCopies(cards) * times;
  if (total > MAX_PRINTED_CARDS) {
    throw wrongCall(
      `That would be ${total} cards from one deck, and the limit is ${MAX_PRINTED_CARDS}.`,
      'Ask for fewer copies, and print the file more than once.',
    );
  }
  return times === 1 ? cards : cards.map((card) => withCopies(card, card.copies * times));
}
