import type { VerseCard } from '../decks.js';
import { insistOnTurn } from '../engine.js';
import type { BotOptions } from '../game.js';
import { knowledgeOf } from '../knowledge.js';
import { at } from '../lists.js';
import { pick, seeded } from '../random.js';
import type { SpokenWordMove, SpokenWordView } from './types.js';

/** Names a verse that it knows. Otherwise it guesses among the cards that it has not seen and does not know. */
export function spokenWordBot<Id extends string>(
  cards: readonly VerseCard<Id>[],
  view: SpokenWordView<Id>,
  options?: BotOptions,
): SpokenWordMove<Id> {
  insistOnTurn(view, 'spoken-word');
  const knows = knowledgeOf(view.player, options);
  const { question, hand, won } = view;
  if (!question) return { type: 'ask', card: at(hand, 0) };
  const seen = [...hand, ...won.flat()];
  const candidates = cards.filter((card, place) => {
    if (seen.includes(card.id)) return false;
    return card.text === question.text || !knows(place);
  });
  const recognised = candidates.find((card) => card.text === question.text && knows(cards.indexOf(card)));
  const card = recognised ?? pick(candidates, seeded(question.text.length + seen.length));
  return { type: 'answer', answer: view.exact ? card.osis : card.book };
}
