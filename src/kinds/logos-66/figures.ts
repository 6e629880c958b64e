import type { Logos66Deck, Objective } from '../../rules/decks.js';
import type { GameResult } from '../../rules/game.js';
import { range, sum } from '../../rules/lists.js';
import { type Logos66, logos66 } from '../../rules/logos-66/index.js';
import { allObjectives } from '../../rules/logos-66/round.js';
import type { Logos66Move, Logos66Options, Logos66View } from '../../rules/logos-66/types.js';
import { LOGOS_66 } from '../../rules/numbers.js';
import { mean, playOut, type Run, ratio, type SeatFigures, seatFigures, tableSizes } from '../simulation.js';

/** Rounds in which the whole table has the same objective. */
export interface ObjectiveFigures {
  readonly id: string;
  readonly players: number;
  readonly rounds: number;
  /** How many of the rounds ended with nobody out. */
  readonly stalled: number;
  /** A player's own turns for each lay-down, counting those of players who never got there. Null if none did. */
  readonly turnsToLayDown: number | null;
  /** The share of the players who had laid down when a round ended. */
  readonly laidDown: number;
  /** All the players' turns in an average round. */
  readonly turnsPerRound: number;
}

interface WholeGameFigures {
  readonly group: 'A' | 'B';
  readonly players: number;
  readonly games: number;
  /** How many of the games were given up as endless. */
  readonly unfinished: number;
  /** In an average game, and with all the players' turns counted. */
  readonly rounds: number;
  readonly turns: number;
  /** The share of these games' rounds that ended with nobody out. */
  readonly stalledShare: number;
  /** The share of the games in which several players completed the last objective, so that a tie-break decided. */
  readonly tieBreakShare: number;
}

export interface Logos66Figures {
  readonly kind: 'logos-66';
  readonly objectives: ObjectiveFigures[];
  readonly games: WholeGameFigures[];
  /** Both groups together. A table size at which no game finished is left out. */
  readonly seats: SeatFigures[];
}

/** A game is given up after this many turns: some ten times the usual. */
export const ENDLESS_TURNS = 2000;
/** When games take more turns than this, fewer are played, so that a broken deck does not take all day. */
const TURNS_ALLOWED_PER_GAME = 300;

interface Played {
  readonly result: GameResult | null;
  readonly rounds: number;
  readonly stalled: number;
  readonly turns: number;
  /** The turns of players who had yet to lay down. */
  readonly tries: number;
  /** In the last round. */
  readonly laydowns: number;
  /** How many players completed the last objective. */
  readonly finishers: number;
}

export function measure(deck: Logos66Deck, run: Run): Logos66Figures {
  const sizes = tableSizes(LOGOS_66);
  // Every objective meets the same deals, which makes them easier to compare.
  const seeds = run.seeds(run.rounds);
  const cases = allObjectives(deck).flatMap((objective) => sizes.map((players) => ({ objective, players })));
  const objectives = run.each('objectives', cases, ({ objective, players }) =>
    objectiveFigures(deck, objective, players, seeds),
  );
  const game = logos66(deck);
  const tables = (['A', 'B'] as const).flatMap((group) => sizes.map((players) => ({ group, players })));
  const whole = run.each('whole games', tables, (table) => ({
    ...table,
    played: playGames(game, table, run.seeds(run.rounds)),
  }));
  const seats = sizes.flatMap((players) => {
    const games = whole.flatMap((table) => (table.players === players ? table.played : []));
    const results = games.flatMap(({ result }) => result ?? []);
    return results.length > 0 ? seatFigures(players, results) : [];
  });
  return { kind: deck.kind, objectives, games: whole.map(wholeGameFigures), seats };
}

export function objectiveFigures(
  deck: Logos66Deck,
  objective: Objective,
  players: number,
  seeds: readonly number[],
): ObjectiveFigures {
  const A = range(LOGOS_66.objectives).map(() => objective);
  const game = logos66({ ...deck, objectives: { ...deck.objectives, A } });
  const rounds = seeds.map((seed) => play(game, { players, seed }, 0));
  const laydowns = total(rounds, 'laydowns');
  return {
    id: objective.id,
    players,
    rounds: rounds.length,
    stalled: total(rounds, 'stalled'),
    turnsToLayDown: laydowns > 0 ? ratio(total(rounds, 'tries'), laydowns) : null,
    laidDown: ratio(laydowns, rounds.length * players),
    turnsPerRound: ratio(total(rounds, 'turns'), rounds.length),
  };
}

type GameSetUp = Pick<WholeGameFigures, 'group' | 'players'>;

function playGames(game: Logos66, table: GameSetUp, seeds: readonly number[]): Played[] {
  const games: Played[] = [];
  let turnsLeft = seeds.length * TURNS_ALLOWED_PER_GAME;
  for (const seed of seeds) {
    const played = play(game, { ...table, seed }, ENDLESS_TURNS);
    games.push(played);
    turnsLeft -= played.turns;
    if (turnsLeft < 0) break;
  }
  return games;
}

function wholeGameFigures({ group, players, played }: GameSetUp & { played: readonly Played[] }): WholeGameFigures {
  return {
    group,
    players,
    games: played.length,
    unfinished: played.filter(({ result }) => !result).length,
    rounds: mean(played.map(({ rounds }) => rounds)),
    turns: mean(played.map(({ turns }) => turns)),
    stalledShare: ratio(total(played, 'stalled'), total(played, 'rounds')),
    tieBreakShare: mean(played.map(({ finishers }) => +(finishers > 1))),
  };
}

/** Stops at the end of the round that passes `mostTurns`. */
function play(game: Logos66, options: Logos66Options, mostTurns: number): Played {
  const counts = { stalled: 0, turns: 0, tries: 0 };
  const count = ({ events, laidDown }: Logos66View): void => {
    for (const event of events) {
      if (event.type === 'round-ended' && event.out === null) counts.stalled++;
      if (event.type !== 'drew') continue;
      counts.turns++;
      if (!laidDown.includes(event.player)) counts.tries++;
    }
  };
  const choose = (view: Logos66View): Logos66Move | undefined =>
    view.phase === 'round-over' && counts.turns > mostTurns ? undefined : game.bot(view);
  const { result, round, laidDown, completed } = playOut(game, game.start(options), choose, count);
  const finishers = completed.filter((count) => count === LOGOS_66.objectives).length;
  return { ...counts, result, rounds: round, laydowns: laidDown.length, finishers };
}

function total(played: readonly Played[], figure: Exclude<keyof Played, 'result'>): number {
  return sum(played.map((each) => each[figure]));
}
