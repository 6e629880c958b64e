// Finds the old output of a renamed deck by its cards, in a folder whose outputs have no known origins.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { listFolder } from '../../core/files.js';
import { isObject, readJson } from '../json.js';
import { MANIFEST, pileIn } from '../manifest.js';
import type { Batch } from '../output/batch.js';
import { leftBehind } from '../output/origins.js';
import type { DeckJob } from './job.js';
import { cardsInCommon } from './record.js';

/** At the batch's commit, after the decks' own records. */
export function noteRenamed(built: readonly DeckJob[], batch: Batch): void {
  const homes = [...new Set(built.map(({ loaded }) => dirname(loaded.folder)))];
  for (const name of listFolder(batch.folder)) {
    if (batch.knowsOriginOf(name) || homes.some((home) => existsSync(join(home, name)))) continue;
    const record = readJson(join(batch.folder, name, MANIFEST));
    const old = isObject(record) && record.deck === name ? pileIn(record) : undefined;
    const isRenamed = old && built.some(({ now }) => cardsInCommon(old, now) > old.cards.length / 2);
    if (isRenamed) batch.warnings.push(leftBehind(join(batch.folder, name)));
  }
}
