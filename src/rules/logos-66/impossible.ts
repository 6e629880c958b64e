import type { Logos66Deck, Need } from '../decks.js';
import { RulesError } from '../errors.js';
import { LOGOS_66 } from '../numbers.js';
import { describeNeed } from './describe.js';
import { cardsNeeded, findLaydown } from './laydown.js';
import { insistOnNeeds, patternsOf } from './patterns.js';

/** Why no hand could ever lay these needs down, as a sentence, or undefined when one could. */
export function whyImpossible(deck: Logos66Deck, needs: readonly Need[]): string | undefined {
  try {
    insistOnNeeds(deck, needs);
  } catch (error) {
    if (error instanceof RulesError) return error.message;
    throw error;
  }
  const cards = cardsNeeded(needs);
  if (cards === 0) return 'It asks for no cards.';
  if (cards > LOGOS_66.maxObjectiveCards) {
    return `It asks for ${cards} cards, and a player can lay down ${LOGOS_66.maxObjectiveCards} at most.`;
  }
  const unmet = needs.find((need) => patternsOf(deck, need).length === 0);
  if (unmet) return `No book fits "${describeNeed(deck, unmet)}".`;
  if (findLaydown(deck, needs, deck.cards)) return undefined;
  const wanted = needs.map((need) => describeNeed(deck, need)).join(' and ');
  return `The whole deck, Wild Cards included, has too few cards for ${wanted}.`;
}
