import type { CutYourHeartDeck } from '../rules/decks.js';
import { type CutYourHeart, cutYourHeart, type GameResult } from '../rules/index.js';
import { at, range, sum } from '../rules/lists.js';
import { CUT_YOUR_HEART } from '../rules/numbers.js';
import { BOT_SKILL, mean, playOut, type Run, ratio, tableSizes } from './run.js';
import { type SeatFigures, seatFigures } from './seats.js';

export interface HeartFigures {
  readonly id: string;
  /** How many swords answer it. */
  readonly swords: number;
  /** The exact chance that a dealt hand holds one of them. */
  readonly chance: number;
}

export interface GoldFigures {
  readonly players: number;
  readonly games: number;
  /** The share of the hearts that a Gold Card defeated. */
  readonly share: number;
}

/** How one bot that plays its whole hand against every heart fares among careful ones. */
export interface EverySwordFigures {
  readonly players: number;
  /** The share of the verses that the careful bots know. */
  readonly skill: number;
  readonly missPenalty: boolean;
  readonly games: number;
  /** Its share of the games. */
  readonly wins: number;
  /** Its average score, and that of a careful bot. */
  readonly score: number;
  readonly othersScore: number;
}

export interface CutYourHeartFigures {
  readonly kind: 'cut-your-heart';
  readonly hearts: HeartFigures[];
  readonly gold: GoldFigures[];
  readonly everySword: EverySwordFigures[];
  readonly seats: SeatFigures[];
}

const BEGINNER_SKILL = 0.4;

export function simulateCutYourHeart(deck: CutYourHeartDeck, run: Run): CutYourHeartFigures {
  const game = cutYourHeart(deck);
  const sizes = tableSizes(CUT_YOUR_HEART);
  const careful = run.each('careful players', sizes, (players) => {
    const games = run.seeds(2 * run.rounds).map((seed) => playCarefully(game, players, seed));
    const share = ratio(sum(games.map(({ gold }) => gold)), games.length * deck.hearts.length);
    const results = games.flatMap(({ result }) => result ?? []);
    return { gold: { players, games: games.length, share }, seats: seatFigures(players, results) };
  });
  const everySword = run.each('playing every sword', sizes, (players) => {
    const seeds = run.seeds(run.rounds);
    return [BEGINNER_SKILL, BOT_SKILL].flatMap((skill) =>
      [false, true].map((missPenalty) => playEverySword(game, { players, skill, missPenalty }, seeds)),
    );
  });
  return {
    kind: deck.kind,
    hearts: deck.hearts.map(({ id }) => heartFigures(deck, id)),
    gold: careful.map(({ gold }) => gold),
    everySword: everySword.flat(),
    seats: careful.map(({ seats }) => seats),
  };
}

function heartFigures(deck: CutYourHeartDeck, id: string): HeartFigures {
  const swords = deck.swords.filter(({ answers }) => answers.some(({ heart }) => heart === id)).length;
  let allMiss = 1;
  for (const dealt of range(CUT_YOUR_HEART.handSize)) allMiss *= Math.max(0, 1 - swords / (deck.swords.length - dealt));
  return { id, swords, chance: ratio(1 - allMiss, 1) };
}

function playCarefully(game: CutYourHeart, players: number, seed: number): { result: GameResult | null; gold: number } {
  let gold = 0;
  const countGold = (events: readonly { type: string }[]): void => {
    gold += events.filter(({ type }) => type === 'gold-played').length;
  };
  const { result, view: last } = playOut(game, game.start({ players, seed }), (view) => {
    countGold(view.events);
    return game.bot(view, { skill: BOT_SKILL, seed });
  });
  countGold(last.events);
  return { result, gold };
}

function playEverySword(
  game: CutYourHeart,
  { players, skill, missPenalty }: Pick<EverySwordFigures, 'players' | 'skill' | 'missPenalty'>,
  seeds: readonly number[],
): EverySwordFigures {
  const games = seeds.flatMap((seed, index) => {
    const seat = index % players;
    const { result } = playOut(game, game.start({ players, seed, missPenalty }), (view) =>
      view.player === seat ? { type: 'play' as const, swords: view.hand } : game.bot(view, { skill, seed }),
    );
    if (!result) return [];
    const score = at(result.scores, seat);
    return { won: +result.winners.includes(seat), score, others: (sum(result.scores) - score) / (players - 1) };
  });
  const average = (figure: keyof (typeof games)[number]): number => mean(games.map((each) => each[figure]));
  return {
    players,
    skill,
    missPenalty,
    games: games.length,
    wins: average('won'),
    score: average('score'),
    othersScore: average('others'),
  };
}
