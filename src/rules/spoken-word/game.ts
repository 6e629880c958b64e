import { findCard } from '../bible-cards.js';
import { BOOK_IDS } from '../books.js';
import type { VerseCard } from '../decks.js';
import { dealHands, insistOnDeckSize, leaders, makeGame, record, removeCards } from '../engine.js';
import { insist, insistOnChoice, insistOnCount } from '../errors.js';
import type { Game } from '../game.js';
import { at, sum } from '../lists.js';
import { SPOKEN_WORD } from '../numbers.js';
import { shuffled } from '../random.js';
import type { AnswerChecker } from './answers.js';
import type { SpokenWordEvent, SpokenWordMove, SpokenWordOptions, SpokenWordState, SpokenWordView } from './types.js';

export type SpokenWordGame<Id extends string> = Game<
  SpokenWordOptions,
  SpokenWordState<Id>,
  SpokenWordMove<Id>,
  SpokenWordView<Id>
>;

export function spokenWordGame<Id extends string>(
  deck: ReadonlyMap<Id, VerseCard<Id>>,
  isRight: AnswerChecker,
): SpokenWordGame<Id> {
  type State = SpokenWordState<Id>;

  function scores({ won, scoring }: State): number[] {
    return won.map((ids) => (scoring === 'cards' ? ids.length : sum(ids.map((id) => findCard(deck, id).number ?? 0))));
  }

  // The side that answers is the next to ask, so the turn stays where it is.
  function settle(state: State, answer: string | null, judge: (card: VerseCard<Id>) => boolean): void {
    const { asked: card, turn: player } = state;
    insist(card !== null, 'ask-first', 'There is nothing to answer: it is your turn to ask.');
    const correct = judge(findCard(deck, card));
    const keeper = correct ? player : 1 - player;
    at(state.won, keeper).push(card);
    state.asked = null;
    record(state, { type: 'answered', player, answer, correct, card, keeper });
    if (at(state.hands, player).length === 0) state.result = { winners: leaders(scores(state)), scores: scores(state) };
  }

  return makeGame<SpokenWordOptions, State, SpokenWordMove<Id>, SpokenWordView<Id>, SpokenWordEvent<Id>>({
    name: 'spoken-word',
    limits: { minPlayers: SPOKEN_WORD.sides, maxPlayers: SPOKEN_WORD.sides },
    defaults: { teams: false, cards: null, scoring: 'cards', exact: false },
    cards: deck.keys(),
    // The cards that were not dealt play no part, so the deck may lose them.
    piles: ({ hands, asked, won }) => [...hands, asked === null ? [] : [asked], ...won],

    deal(common, { teams, cards, scoring, exact }) {
      const undealt = shuffled([...deck.keys()], common.random);
      const fewest = teams ? SPOKEN_WORD.minCardsForTeams : SPOKEN_WORD.minCardsForPlayers;
      insistOnDeckSize(undealt, fewest * SPOKEN_WORD.sides);
      insistOnCount(cards ?? fewest, fewest, Math.floor(deck.size / SPOKEN_WORD.sides), 'cards');
      const numbered = [...deck.values()].every((card) => card.number !== undefined);
      insistOnChoice(scoring, numbered ? ['cards', 'numbers'] : ['cards'], 'scoring');
      const hands = dealHands(undealt, SPOKEN_WORD.sides, cards ?? fewest);
      return { ...common, scoring, exact, hands, asked: null, won: [[], []], undealt };
    },

    legalMoves: ({ asked, hands, turn }) =>
      asked === null
        ? at(hands, turn).map((card) => ({ type: 'ask', card }))
        : [...BOOK_IDS.map((answer) => ({ type: 'answer', answer }) as const), { type: 'time-out' }],

    moves: {
      ask(state, { card }) {
        insist(state.asked === null, 'answer-first', 'The sides ask in turn: answer before you ask.');
        removeCards(at(state.hands, state.turn), [card]);
        state.asked = card;
        record(state, { type: 'asked', player: state.turn }, { card });
        state.turn = 1 - state.turn;
      },
      answer: (state, { answer }) => settle(state, answer, (card) => isRight(card, answer, state.exact)),
      'time-out': (state) => settle(state, null, () => false),
    },

    view(state, player) {
      const { exact, hands, asked, won } = state;
      const card = asked === null ? null : findCard(deck, asked);
      return {
        exact,
        secondsToAnswer: SPOKEN_WORD.secondsToAnswer,
        hand: at(hands, player),
        handSizes: hands.map((hand) => hand.length),
        question: card && { text: card.text, cut: card.cut, ...(player !== state.turn && { card: card.id }) },
        won,
        scores: scores(state),
      };
    },
  });
}
