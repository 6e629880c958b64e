import type { Card } from '../../layout/faces.js';
import type { BuildOptions, BuildPlan } from '../build-options.js';
import type { PreparedDeck } from '../prepare.js';
import type { DeckWriter } from './deck-writer.js';

/** One deck's share of a build. */
export interface DeckJob extends PreparedDeck {
  readonly plan: BuildPlan;
  readonly options: BuildOptions;
  readonly writer: DeckWriter;
  /** What is to be printed: the whole deck or the chosen cards, in all their copies. */
  readonly cards: readonly Card[];
  readonly reprint: readonly Card[];
}
