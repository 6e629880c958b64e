// What the bots' figures tell an editor.

import { type Diagnostic, type Location, warning } from '../../core/problem.js';
import { DIFFICULTIES, type Logos66Deck, type Objective } from '../../rules/decks.js';
import { best, unique } from '../../rules/lists.js';
import { allObjectives } from '../../rules/logos-66/round.js';
import { withCommas } from '../../rules/wording.js';
import { type FigureTable, type Locate, mean, percent, seatTable } from '../simulation.js';
import { ENDLESS_TURNS, type Logos66Figures, type ObjectiveFigures } from './figures.js';

export { measure } from './figures.js';

/** At five and six players so few cards circulate that some stalls cannot be helped. */
const stallLimit = (players: number): number => (players <= 4 ? 0.02 : 0.1);
const MOST_TURNS_TO_LAY_DOWN = 40;
/** An objective is out of place only when it is this much quicker, since a smaller difference may be luck. */
const CLEARLY_QUICKER = 0.85;

export function tables(deck: Logos66Deck, { objectives, games, seats }: Logos66Figures): FigureTable[] {
  const columns = ['Objective', ...unique(objectives.map(({ players }) => `${players} players`))];
  const label = ({ id, title, difficulty }: Objective): string => `${id} ${title} (${difficulty})`;
  const byObjective = (cell: (row: ObjectiveFigures) => string): string[][] =>
    allObjectives(deck).map((objective) => [
      label(objective),
      ...objectives.filter(({ id }) => id === objective.id).map(cell),
    ]);
  return [
    {
      title: 'Turns needed to lay down',
      note: "A player's own turns, when everyone has the same objective. They should rise from 1 to 5.",
      columns,
      rows: byObjective((row) => row.turnsToLayDown?.toFixed(1) ?? 'never'),
    },
    {
      title: 'Rounds that end with nobody out',
      note: `Of ${withCommas(objectives[0]?.rounds ?? 0)} rounds each. Keep them under 2% at 2 to 4 players.`,
      columns,
      rows: byObjective(({ stalled, rounds }) => percent(stalled / rounds, rounds > 100 ? 1 : 0)),
    },
    {
      title: 'The length of a whole game',
      note: "Averages. The turns are all the players' together.",
      columns: ['Table', 'Games', 'Rounds', 'Turns', 'Nobody out', 'Tie-break', 'Given up'],
      rows: games.map((row) => [
        `Objectives ${row.group}, ${row.players} players`,
        withCommas(row.games),
        row.rounds.toFixed(1),
        withCommas(Math.round(row.turns)),
        percent(row.stalledShare, 1),
        percent(row.tieBreakShare),
        withCommas(row.unfinished),
      ]),
    },
    seatTable('Wins by seat', seats),
  ];
}

interface Measured {
  readonly objective: Objective;
  readonly group: 'A' | 'B';
  /** Of one of its fields. */
  at(field: keyof Objective): Location;
  readonly rows: readonly ObjectiveFigures[];
  /** Averaged over the table sizes. */
  readonly turns: number;
}

export function concerns(deck: Logos66Deck, figures: Logos66Figures, locate: Locate): Diagnostic[] {
  return [...objectiveConcerns(deck, ['A', 'B'], figures.objectives, locate), ...endless(figures, locate)];
}

export function objectiveConcerns(
  deck: Logos66Deck,
  groups: readonly Measured['group'][],
  figures: readonly ObjectiveFigures[],
  locate: Locate,
): Diagnostic[] {
  const all = groups.flatMap((group) =>
    deck.objectives[group].map((objective, index): Measured => {
      const rows = figures.filter(({ id }) => id === objective.id);
      const turns = mean(rows.map((row) => row.turnsToLayDown ?? Infinity));
      return { objective, group, at: (field) => locate(['objectives', group, index, field]), rows, turns };
    }),
  );
  // One objective that is out of reach would make all that follow it look misplaced.
  const reachable = all.filter(({ turns }) => turns <= MOST_TURNS_TO_LAY_DOWN);
  return [
    ...all.filter((each) => !reachable.includes(each)).map(outOfReach),
    ...reachable.flatMap((each) => [
      ...stalling(each),
      ...outOfOrder(each, reachable),
      ...miscoloured(each, reachable),
    ]),
  ];
}

function outOfReach({ objective, at, rows }: Measured): Diagnostic {
  const share = percent(mean(rows.map((row) => row.laidDown)));
  const message = `Objective ${objective.id} is too hard: in a round, ${share} of players lay it down.`;
  const hint = 'Ask for fewer cards, or for cards that more books can supply.';
  return warning(at('needs'), 'objective-too-hard', message, hint);
}

function stalling({ objective, at, rows }: Measured): Diagnostic[] {
  // A single stall proves nothing, however few the rounds.
  const bad = rows.filter(({ stalled, rounds, players }) => stalled > 1 && stalled / rounds >= stallLimit(players));
  if (bad.length === 0) return [];
  const { stalled, rounds, players } = best(bad, (row) => row.stalled);
  const evidence = `with ${players} players, ${stalled} of ${rounds} rounds ended with nobody out`;
  const message = `Objective ${objective.id} gets stuck: ${evidence}.`;
  const hint = 'Include a combination that keeps accepting cards, such as a run or a large category.';
  return [warning(at('needs'), 'objective-stalls', message, hint)];
}

function outOfOrder(measured: Measured, all: readonly Measured[]): Diagnostic[] {
  const { group, at, turns } = measured;
  const before = all.slice(0, all.indexOf(measured)).findLast((other) => other.group === group);
  if (!before || turns >= before.turns * CLEARLY_QUICKER) return [];
  const message = `Objective ${named(measured)} is quicker to lay down than ${named(before)}, which comes first.`;
  const hint = 'Objectives should grow harder. Change their order, or what one of them asks for.';
  return [warning(at('needs'), 'objective-order', message, hint)];
}

/** Of two objectives whose colours disagree with their turns, the one with the harder colour is reported. */
function miscoloured(measured: Measured, all: readonly Measured[]): Diagnostic[] {
  const { objective, group, at, turns } = measured;
  const level = ({ difficulty }: Objective): number => DIFFICULTIES.indexOf(difficulty);
  const slower = all.find(
    (other) =>
      other.group === group && level(other.objective) < level(objective) && turns < other.turns * CLEARLY_QUICKER,
  );
  if (!slower) return [];
  const marked = (each: Measured): string => `${named(each)} is marked ${each.objective.difficulty}`;
  const message = `Objective ${marked(measured)}, but ${marked(slower)}.`;
  const hint = 'Change the difficulty of one of them.';
  return [warning(at('difficulty'), 'objective-difficulty', message, hint)];
}

function named({ objective, turns }: Measured): string {
  return `${objective.id} (${turns.toFixed(1)} turns)`;
}

function endless({ games }: Logos66Figures, locate: Locate): Diagnostic[] {
  const groups = new Set(games.filter(({ unfinished }) => unfinished > 0).map(({ group }) => group));
  return [...groups].map((group) =>
    warning(
      locate(['objectives', group, 0]),
      'endless-game',
      `Some games with Objectives ${group} had no winner after ${ENDLESS_TURNS} turns.`,
      'Make the slowest objective of the group easier.',
    ),
  );
}
