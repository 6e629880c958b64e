// Ways of playing that profit from a miss costing nothing, and how they fare against honest players.
import type { CutYourHeartDeck } from '../../rules/decks.js';
import { type CutYourHeart, type CutYourHeartMove, type CutYourHeartView, cutYourHeart } from '../../rules/index.js';
import { at, sum } from '../../rules/lists.js';
import { mean, playOut } from '../simulation.js';

export type Trick = (view: CutYourHeartView) => CutYourHeartMove;

/** Bots that play only the swords that they know to apply. */
export interface Opponents {
  /** The share of the verses that they know. */
  readonly skill: number;
  /** Whether they use each turn's discard and draw. */
  readonly redraws: boolean;
}

interface TrickSetUp extends Opponents {
  readonly players: number;
  readonly missPenalty: boolean;
}

/** How one bot with a trick fares among honest ones. */
export interface TrickFigures extends TrickSetUp {
  readonly games: number;
  /** Its share of the games. */
  readonly wins: number;
  /** Its average score, and that of an honest bot. */
  readonly score: number;
  readonly othersScore: number;
}

export const playEverySword: Trick = ({ hand }) => ({ type: 'play', swords: hand });

/** Plays as a bot that knows every sword, and adds as misses those that are worth no more than a fresh draw. */
export function dumpWeakSwords(deck: CutYourHeartDeck): Trick {
  const { bot, applies } = cutYourHeart(deck);
  const answers = new Map(deck.swords.map(({ id, answers }) => [id, answers.map(({ heart }) => heart)]));
  const everyAnswer = [...answers.values()].flat();
  return (view) => {
    const { heart, heartsLeft, defeated, hand } = view;
    const honest = bot(view);
    // At the last heart there is nothing left to draw for.
    if (honest.type === 'redraw' || heart === null || heartsLeft === 1) return honest;
    const gone = new Set([heart, ...defeated]);
    const toCome = (hearts: readonly string[] = []): number => hearts.filter((each) => !gone.has(each)).length;
    const freshDraw = toCome(everyAnswer) / answers.size;
    const swords = hand.filter((sword) => applies(sword, heart) || toCome(answers.get(sword)) <= freshDraw);
    return swords.length > 0 ? { type: 'play', swords } : honest;
  };
}

/** The bot with the trick takes each seat in turn. */
export function trickFigures(
  game: CutYourHeart,
  trick: Trick,
  table: TrickSetUp,
  seeds: readonly number[],
): TrickFigures {
  const { players, skill, redraws, missPenalty } = table;
  const games = seeds.flatMap((seed, index) => {
    const seat = index % players;
    const { result } = playOut(game, game.start({ players, seed, missPenalty }), (view) =>
      view.player === seat ? trick(view) : game.bot(redraws ? view : { ...view, hasRedrawn: true }, { skill, seed }),
    );
    if (!result) return [];
    const score = at(result.scores, seat);
    return { won: +result.winners.includes(seat), score, others: (sum(result.scores) - score) / (players - 1) };
  });
  const average = (figure: keyof (typeof games)[number]): number => mean(games.map((each) => each[figure]));
  return {
    ...table,
    games: games.length,
    wins: average('won'),
    score: average('score'),
    othersScore: average('others'),
  };
}
