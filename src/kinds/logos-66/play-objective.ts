// How one objective plays, beside the others of its group. The figures are those of a whole simulation.
import { Recent } from '../../core/recent.js';
import type { Logos66Deck, Objective } from '../../rules/decks.js';
import { LOGOS_66 } from '../../rules/numbers.js';
import { type EntryFigures, type Locate, mean, percent, type Run, tableSizes } from '../simulation.js';
import { type ObjectiveFigures, objectiveFigures } from './figures.js';
import { objectiveConcerns } from './simulate.js';

/** Only the objective that is being changed is played again. */
const played = new Recent<ObjectiveFigures>(500);

export async function playEntry(
  deck: Logos66Deck,
  id: string,
  run: Run,
  locate: Locate,
): Promise<EntryFigures | undefined> {
  const group = (['A', 'B'] as const).find((name) => deck.objectives[name].some((each) => each.id === id));
  if (!group) return undefined;
  const seeds = run.seeds(run.rounds);
  const rest = JSON.stringify([seeds, { ...deck, objectives: undefined }]);
  const figures: ObjectiveFigures[] = [];
  for (const objective of deck.objectives[group]) {
    for (const players of tableSizes(LOGOS_66)) {
      await new Promise((resolve) => setTimeout(resolve));
      const key = JSON.stringify([objective.id, objective.needs, players]) + rest;
      figures.push(played.get(key, () => objectiveFigures(deck, objective, players, seeds)));
    }
  }
  const rowsOf = (wanted: string): ObjectiveFigures[] => figures.filter((row) => row.id === wanted);
  const turnsOf = (objective: Objective): number =>
    mean(rowsOf(objective.id).map((row) => row.turnsToLayDown ?? Infinity));
  const inTurns = (turns: number | null): string => (turns === null || turns === Infinity ? 'never' : turns.toFixed(1));
  return {
    tables: [
      {
        title: `${id}, with the whole table on it`,
        note: `Bots played ${run.rounds} rounds at each table. The turns are a player's own.`,
        columns: ['Players', 'Turns to lay down', 'Players who do', 'Rounds with nobody out'],
        rows: rowsOf(id).map(({ players, turnsToLayDown, laidDown, stalled, rounds }) => [
          `${players}`,
          inTurns(turnsToLayDown),
          percent(laidDown),
          percent(stalled / rounds),
        ]),
      },
      {
        title: `Group ${group}, in the order of play`,
        note: 'The turns should rise from the first to the last.',
        columns: ['Objective', 'Turns to lay down'],
        rows: deck.objectives[group].map((each) => [`${each.id} ${each.title}`, inTurns(turnsOf(each))]),
      },
    ],
    concerns: objectiveConcerns(deck, [group], figures, locate),
  };
}
