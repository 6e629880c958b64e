import { type Diagnostic, warning } from '../../core/problem.js';
import type { BibleCardsDeck } from '../../rules/decks.js';
import {
  type Game,
  type GameView,
  promiseBooks,
  promiseHands,
  type StartOptions,
  spokenWord,
} from '../../rules/index.js';
import { PROMISE_BOOKS, PROMISE_HANDS, SPOKEN_WORD } from '../../rules/numbers.js';
import { type HandOdds, handOdds } from '../../rules/promise-hands/census.js';
import { withCommas } from '../../rules/wording.js';
import {
  BOT_KNOWLEDGE,
  BOT_SKILL,
  type FigureTable,
  type Locate,
  percent,
  playOut,
  type Run,
  type SeatFigures,
  seatFigures,
  seatTable,
  tableSizes,
} from '../simulation.js';

export interface BibleCardsFigures {
  readonly kind: 'bible-cards';
  /** The exact odds of being dealt each Promise Hand, lowest first. */
  readonly hands: HandOdds[];
  readonly seats: Readonly<Record<'spoken-word' | 'promise-books' | 'promise-hands', SeatFigures[]>>;
}

export function measure(deck: BibleCardsDeck, run: Run): BibleCardsFigures {
  // The quicker a game is, the more are played.
  const seats = <State, Move, View extends GameView<unknown>>(
    name: string,
    game: Game<StartOptions, State, Move, View>,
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

export function tables(_: BibleCardsDeck, { hands, seats }: BibleCardsFigures): FigureTable[] {
  return [
    {
      title: 'Promise Hands: the odds of each hand',
      note: 'Exact, for five cards as they are dealt. The best hand is first.',
      columns: ['Hand', 'Ways', 'Chance', 'One deal in'],
      rows: hands
        .toReversed()
        .map(({ name, count, probability }) => [
          name,
          withCommas(count),
          percent(probability, 5),
          probability > 0.1 ? (1 / probability).toFixed(1) : withCommas(Math.round(1 / probability)),
        ]),
    },
    seatTable(`Spoken Word: wins by seat, when each side ${BOT_KNOWLEDGE}`, seats['spoken-word']),
    seatTable('Promise Books: wins by seat', seats['promise-books']),
    seatTable('Promise Hands: wins by seat', seats['promise-hands']),
  ];
}

/** An editor cannot change the numbers or the sizes of the categories, so only the red letters move the odds. */
export function concerns(_: BibleCardsDeck, { hands }: BibleCardsFigures, locate: Locate): Diagnostic[] {
  const count = (name: string): number => hands.find((hand) => hand.name === name)?.count ?? 0;
  const [holy, four] = [count('Holy Hand'), count('Four Numbers')];
  const message = `A Holy Hand (${holy} ways) is commoner than Four Numbers (${four}), which it beats.`;
  const hint = 'Choose fewer verses with words of Christ.';
  return holy > four ? [warning(locate(['cards', 0]), 'holy-hand-common', message, hint)] : [];
}
