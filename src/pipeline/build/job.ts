import type { Card } from '../../layout/faces.js';
import type { PaperId } from '../../print/paper.js';
import type { BuildOptions, BuildPlan } from '../build-options.js';
import type { Pile } from '../manifest.js';
import type { PreparedDeck } from '../prepare.js';
import type { DeckWriter } from './deck-writer.js';
import type { Reprint } from './reprint.js';

/** One deck's share of a build. */
export interface DeckJob extends PreparedDeck {
  readonly plan: BuildPlan;
  readonly options: BuildOptions;
  readonly writer: DeckWriter;
  /** One set of what is to be printed: the whole deck, or the chosen cards. */
  readonly cards: readonly Card[];
  /** The record of the whole deck as it is. */
  readonly now: Pile;
  /** With `since` or `sincePrinted`. */
  readonly reprints: ReadonlyMap<PaperId, Reprint>;
}
