import type { Problem } from '../../core/problem.js';
import { kindOf } from '../../kinds/index.js';
import type { Deck, Verse } from '../../rules/decks.js';
import { hasVerses, type List } from '../fields.js';

type VerseWithId = Verse & { readonly id: string };

function cardsIn(deck: Deck, { name }: List): readonly VerseWithId[] {
  return (deck as unknown as Record<string, readonly VerseWithId[]>)[name] ?? [];
}

/** The cards of a deck that carry a verse. */
export function versesOf(deck: Deck): VerseWithId[] {
  return kindOf(deck).lists.flatMap((list) => (hasVerses(list) ? cardsIn(deck, list) : []));
}

/** A change to a card cannot move it into another list, which is named by its `noun`. */
export function wrongSort(deck: Deck, { osis, reference }: Verse, noun: string): Problem | undefined {
  const own = kindOf(deck).lists.find((list) => cardsIn(deck, list).some((card) => card.osis === osis));
  if (!own || own.noun === noun) return undefined;
  const message = `${reference} is a ${own.noun} already, and cannot be a ${noun} too.`;
  const hint = `Choose another verse, or first take that ${own.noun} out with \`versedeck remove\`.`;
  return { code: 'different-cards', message, hint };
}
