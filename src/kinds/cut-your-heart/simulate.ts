import type { CutYourHeartDeck } from '../../rules/decks.js';
import { type CutYourHeart, cutYourHeart, type GameResult } from '../../rules/index.js';
import { range, sum } from '../../rules/lists.js';
import { CUT_YOUR_HEART } from '../../rules/numbers.js';
import { BOT_SKILL, playOut, type Run, ratio, tableSizes } from '../../simulate/run.js';
import { type SeatFigures, seatFigures } from '../../simulate/seats.js';
import {
  dumpWeakSwords,
  type Opponents,
  playEverySword,
  type Trick,
  type TrickFigures,
  trickFigures,
} from './tricks.js';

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

export interface CutYourHeartFigures {
  readonly kind: 'cut-your-heart';
  readonly hearts: HeartFigures[];
  readonly gold: GoldFigures[];
  readonly everySword: TrickFigures[];
  readonly dumping: TrickFigures[];
  readonly seats: SeatFigures[];
}

const LEARNERS: readonly Opponents[] = [0.4, BOT_SKILL].map((skill) => ({ skill, redraws: true }));
const EXPERTS: readonly Opponents[] = [false, true].map((redraws) => ({ skill: 1, redraws }));

export function simulateCutYourHeart(deck: CutYourHeartDeck, run: Run): CutYourHeartFigures {
  const game = cutYourHeart(deck);
  const sizes = tableSizes(CUT_YOUR_HEART);
  const careful = run.each('careful players', sizes, (players) => {
    const games = run.seeds(2 * run.rounds).map((seed) => playCarefully(game, players, seed));
    const share = ratio(sum(games.map(({ gold }) => gold)), games.length * deck.hearts.length);
    const results = games.flatMap(({ result }) => result ?? []);
    return { gold: { players, games: games.length, share }, seats: seatFigures(players, results) };
  });
  const tryOut = (task: string, trick: Trick, tables: readonly Opponents[]): TrickFigures[] =>
    run
      .each(task, sizes, (players) => {
        const seeds = run.seeds(run.rounds);
        return tables.flatMap((opponents) =>
          [false, true].map((missPenalty) => trickFigures(game, trick, { players, ...opponents, missPenalty }, seeds)),
        );
      })
      .flat();
  return {
    kind: deck.kind,
    hearts: deck.hearts.map(({ id }) => heartFigures(deck, id)),
    gold: careful.map(({ gold }) => gold),
    everySword: tryOut('playing every sword', playEverySword, LEARNERS),
    dumping: tryOut('dumping swords', dumpWeakSwords(deck), EXPERTS),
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
