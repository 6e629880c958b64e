// The record that a reprint starts from: an earlier build's, or that of what was printed.
import { join } from 'node:path';
import { badInput } from '../../core/error.js';
import type { LoadedDeck } from '../../deck/index.js';
import type { BuildOptions } from '../build-options.js';
import { MANIFEST, type Manifest, PRINTED, readRecord } from '../manifest.js';
import { settle } from '../output/recovery.js';
import { realPath, userPath } from '../places.js';

export interface Earlier extends Manifest {
  /** Whether it is the manifest that this build will replace. */
  readonly isInPlace: boolean;
}

export function asksForReprint({ since, sincePrinted }: BuildOptions): boolean {
  return since !== undefined || Boolean(sincePrinted);
}

/** Undefined when no reprint is asked for, or the deck is wholly new. */
export function earlierRecord({ deck, folder }: LoadedDeck, out: string, options: BuildOptions): Earlier | undefined {
  const read = (file: string): Earlier | undefined => {
    const record = usableRecord(file);
    return record && { ...record, isInPlace: realPath(file) === realPath(join(out, deck.id, MANIFEST)) };
  };
  if (options.since === undefined) return options.sincePrinted ? read(join(folder, PRINTED)) : undefined;
  const since = userPath(options.since);
  for (const each of new Set([since, out])) settle(each);
  // People name the output folder, or the deck's own folder inside it.
  const inside = read(join(since, deck.id, MANIFEST));
  if (inside) return inside;
  const own = read(join(since, MANIFEST));
  return own?.deck === deck.id ? own : undefined;
}

export function requireSomeRecord(records: readonly (Earlier | undefined)[], options: BuildOptions): void {
  if (!asksForReprint(options) || records.some(Boolean)) return;
  throw options.since === undefined
    ? badInput(`No deck has a ${PRINTED}.`, 'Run `versedeck printed` when you have printed, before you edit again.')
    : badInput(
        `${userPath(options.since)} holds no build of these cards.`,
        'Name the --out folder of an earlier build.',
      );
}

function usableRecord(file: string): Manifest | undefined {
  const record = readRecord(file);
  if (record === 'damaged') {
    throw badInput(
      `${file} is damaged, so it cannot say what was printed.`,
      'Restore it, or choose cards with --cards.',
    );
  }
  return typeof record === 'string' || record.made.cards.length === 0 ? undefined : record;
}
