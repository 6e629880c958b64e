import { type DeckFigures, kindOf } from '../kinds/index.js';
import { type FigureTable, startRun, USUAL_RUN } from '../kinds/simulation.js';
import { type DeckOptions, load, type Outcome, outcomeOf } from './load.js';
import { type ProgressOptions, requireInRange } from './options.js';

export interface SimulateOptions extends DeckOptions, ProgressOptions {
  /** The rounds behind each figure, from 10 to 10,000. The default is 100. */
  readonly rounds?: number;
  /** Another seed deals other cards. The default is 1. */
  readonly seed?: number;
}

export interface SimulatedDeck {
  readonly id: string;
  readonly title: string;
  readonly figures: DeckFigures;
  /** The same figures, for people. Their wording may change. */
  readonly tables: readonly FigureTable[];
}

export interface SimulateResult extends Outcome {
  /** Empty unless `ok`. A deck that has no game to tune is left out. */
  readonly decks: readonly SimulatedDeck[];
}

/** Plays the decks with bots. What plays badly becomes a warning at its line. Writes nothing. */
export async function simulate(dir?: string, options: SimulateOptions = {}): Promise<SimulateResult> {
  const { rounds = USUAL_RUN.rounds, seed = USUAL_RUN.seed } = options;
  requireInRange('rounds', rounds, { min: 10, max: 10_000, whole: true });
  requireInRange('seed', seed, { min: 0, max: 2 ** 32 - 1, whole: true });
  const content = load(dir, options);
  const checked = outcomeOf(content.diagnostics);
  if (!checked.ok) return { ...checked, decks: [] };

  const found = [...content.diagnostics];
  const decks: SimulatedDeck[] = [];
  for (const { deck, locate } of content.decks) {
    const simulation = await kindOf(deck).simulation?.();
    if (!simulation) continue;
    const run = startRun({
      rounds,
      seed,
      onProgress: (task, done, total) => options.onProgress?.({ task: `Playing ${deck.id}, ${task}`, done, total }),
    });
    const figures = simulation.measure(deck, run);
    found.push(...simulation.concerns(deck, figures, locate));
    decks.push({ id: deck.id, title: deck.title, figures, tables: simulation.tables(deck, figures) });
  }
  return { ...outcomeOf(found), decks };
}
