import type { BibleCardsDeck } from '../../rules/decks.js';
import { type Game, promiseBooks, promiseHands, type StartOptions, spokenWord } from '../../rules/index.js';
import { PROMISE_BOOKS, PROMISE_HANDS, SPOKEN_WORD } from '../../rules/numbers.js';
import { type HandOdds, handOdds } from '../../rules/promise-hands/census.js';
import { BOT_SKILL, playOut, type Run, tableSizes } from '../../simulate/run.js';
import { type SeatFigures, seatFigures } from '../../simulate/seats.js';

export interface BibleCardsFigures {
  readonly kind: 'bible-cards';
  /** The exact odds of being dealt each Promise Hand, lowest first. */
  readonly hands: HandOdds[];
  readonly seats: Readonly<Record<'spoken-word' | 'promise-books' | 'promise-hands', SeatFigures[]>>;
}

type GameWithBot<State, Move, View> = Game<StartOptions, State, Move, View> & {
  bot(view: View, options: { skill: number; seed: number }): Move;
};

export function simulateBibleCards(deck: BibleCardsDeck, run: Run): BibleCardsFigures {
  // The quicker a game is, the more are played.
  const seats = <State, Move, View>(
    name: string,
    game: GameWithBot<State, Move, View>,
    sizes: readonly number[],
    gamesPerRound: number,
  ): SeatFigures[] =>
    run.each(name, sizes, (players) => {
      const results = run.seeds(run.rounds * gamesPerRound).flatMap((seed) => {
        const start = game.start({ players, seed });
        return playOut(game, start, (view) => game.bot(view, { skill: BOT_SKILL, seed })).result ?? [];
      });
      return seatFigures(players, results);
    });
  return {
    kind: deck.kind,
    hands: handOdds(deck),
    seats: {
      'spoken-word': seats('Spoken Word', spokenWord(deck), [SPOKEN_WORD.sides], 10),
      'promise-books': seats('Promise Books', promiseBooks(deck), tableSizes(PROMISE_BOOKS), 5),
      'promise-hands': seats('Promise Hands', promiseHands(deck), tableSizes(PROMISE_HANDS), 2),
    },
  };
}
