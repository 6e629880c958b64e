// The starting point of a reprint: an earlier build, or the record of what was printed.
import { join } from 'node:path';
import type { LoadedDeck } from '../../content/index.js';
import type { BuildOptions } from '../build-options.js';
import { badInput } from '../failure.js';
import { type DeckRecord, MANIFEST, PRINTED, RECORD_FORMAT, readRecord } from '../manifest.js';
import { userPath } from '../places.js';

/** One record for each deck, or undefined when no reprint is asked for. A deck without one is wholly new. */
export function earlierRecords(decks: readonly LoadedDeck[], options: BuildOptions): DeckRecord[] | undefined {
  const { since, sincePrinted } = options;
  if (since === undefined && !sincePrinted) return undefined;
  const records = decks.map(({ deck, folder }) =>
    since === undefined ? read(join(folder, PRINTED)) : builtIn(userPath(since), deck.id),
  );
  if (!records.some(Boolean)) {
    throw since === undefined
      ? badInput(`No deck has a ${PRINTED}.`, 'Run `versedeck printed` when you have printed, before you edit again.')
      : badInput(`${userPath(since)} holds no build of these cards.`, 'Name the --out folder of an earlier build.');
  }
  return decks.map(({ deck }, index) => records[index] ?? { format: RECORD_FORMAT, deck: deck.id, cards: [] });
}

/** People name the output folder, or the deck's own folder inside it. */
function builtIn(out: string, deck: string): DeckRecord | undefined {
  const inside = read(join(out, deck, MANIFEST));
  if (inside) return inside;
  const own = read(join(out, MANIFEST));
  return own?.deck === deck ? own : undefined;
}

function read(file: string): DeckRecord | undefined {
  const record = readRecord(file);
  if (record === 'damaged') {
    throw badInput(
      `${file} is damaged, so it cannot say what was printed.`,
      'Restore it, or choose cards with --cards.',
    );
  }
  return record === 'absent' || record.cards.length === 0 ? undefined : record;
}
