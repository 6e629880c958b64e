import { type Diagnostic, warning } from '../core/problem.js';
import { type DeckFigures, simulateDeck } from '../simulate/index.js';
import type { FigureTable } from '../simulate/tables.js';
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
  /** Empty unless `ok`. A `verse-cards` deck has no game to tune, and is left out. */
  readonly decks: readonly SimulatedDeck[];
}

/** Plays the decks with bots. What plays badly becomes a warning at its line. Writes nothing. */
export async function simulate(dir?: string, options: SimulateOptions = {}): Promise<SimulateResult> {
  const { rounds = 100, seed = 1 } = options;
  requireInRange('rounds', rounds, { min: 10, max: 10_000, whole: true });
  requireInRange('seed', seed, { min: 0, max: 2 ** 32 - 1, whole: true });
  const content = load(dir, options);
  const checked = outcomeOf(content.diagnostics);
  if (!checked.ok) return { ...checked, decks: [] };

  const found: Diagnostic[] = [];
  const decks = content.decks.flatMap(({ deck, locate }) => {
    if (deck.kind === 'verse-cards') return [];
    const { figures, tables, concerns } = simulateDeck(deck, {
      rounds,
      seed,
      onProgress: (task, done, total) => options.onProgress?.({ task: `Playing ${deck.id}, ${task}`, done, total }),
    });
    found.push(...concerns.map(({ path, code, message, hint }) => warning(locate(path), code, message, hint)));
    return { id: deck.id, title: deck.title, figures, tables };
  });
  return { ...outcomeOf([...content.diagnostics, ...found]), decks };
}
