import { join } from 'node:path';
import { warning } from '../../content/diagnostic.js';
import { versesOf } from '../../content/edit/deck-verses.js';
import { KINDS, type LoadedDeck, readYaml } from '../../content/index.js';
import { deckCsv } from '../../export/csv.js';
import type { Exporter } from '../export.js';
import { ExportFolder } from '../export-folder.js';
import { badInput, wrongCall } from '../failure.js';
import { replaceFile, replaceFiles } from '../output.js';
import { fileNameOf, kindAt, userPath } from '../places.js';

/** Without it, Excel reads UTF-8 as Windows-1252. */
const BYTE_ORDER_MARK = '\ufeff';
const NO_VERSES = ['Logos 66 has no verses to put in a table.', 'Its data comes out with --format json.'] as const;

/** One deck goes to a file or is returned. Several go to a folder, a file each. */
export const exportCsv: Exporter = async (decks, content, options) => {
  if (!content.ok) return { ...content, files: [] };
  const tables = decks.flatMap(tableOf);
  const [first] = tables;
  if (!first) throw badInput(...NO_VERSES);
  if (decks.length === 1 && options.out === undefined) return { ...content, files: [], text: first.csv };
  const out = userPath(options.out ?? join('dist', 'csv'));
  if (decks.length === 1 && kindAt(out) !== 'folder') {
    await replaceFile(out, BYTE_ORDER_MARK + first.csv);
    return { ...content, files: [out], out };
  }
  if (/\.csv$/i.test(out)) throw wrongCall('A CSV file holds one deck.', 'Choose it with --deck, or name a folder.');
  const files = await replaceFiles(out, (batch) => {
    const folder = new ExportFolder(batch, out, '');
    for (const { id, csv } of tables) folder.write(`${fileNameOf(id)}.csv`, BYTE_ORDER_MARK + csv);
    // Another deck's table may have been worked on since, so none is cleared away.
    return folder.finish(/^$/);
  });
  const skipped = decks.filter(({ deck }) => deck.kind === 'logos-66');
  const notes = skipped.map(({ locate }) => warning(locate(['kind']), 'no-verses', ...NO_VERSES));
  return { ...content, diagnostics: [...content.diagnostics, ...notes], files, out };
};

function tableOf({ deck, folder, bible }: LoadedDeck): { id: string; csv: string }[] {
  if (deck.kind === 'logos-66') return [];
  // In a sound deck, the entries of these files are its verses, in order.
  const entries = KINDS[deck.kind].files
    .filter((name) => name !== 'hearts')
    .flatMap((name) => readYaml<{ redLetter?: boolean }[]>(`${name}.yaml`, name, folder).value ?? []);
  const overridden = new Set<unknown>(versesOf(deck).filter((_, index) => entries[index]?.redLetter !== undefined));
  return [{ id: deck.id, csv: deckCsv(deck, bible, (verse) => overridden.has(verse)) }];
}
