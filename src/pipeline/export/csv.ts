import { badInput, wrongCall } from '../../core/error.js';
import { fileNameOf, fileTypeAt } from '../../core/paths.js';
import { type Diagnostic, warning } from '../../core/problem.js';
import type { LoadedDeck } from '../../deck/load.js';
import { deckCsv } from '../../export/csv.js';
import type { ExportPlan, ExportResult } from '../export.js';
import type { Outcome } from '../load.js';
import { writeListed, writeListedFile } from '../output.js';

/** Without it, Excel reads UTF-8 as Windows-1252. */
const BYTE_ORDER_MARK = '\ufeff';
const USE_JSON = 'Its data comes out with --format json.';

/** One deck goes to a file or is returned. Several go to a folder, a file each. */
export async function exportCsv(decks: LoadedDeck[], content: Outcome, plan: ExportPlan): Promise<ExportResult> {
  const tables: { name: string; csv: string; source: string }[] = [];
  const notes: Diagnostic[] = [];
  for (const loaded of decks) {
    const { deck, folder, locate } = loaded;
    const csv = deckCsv(loaded);
    const message = `${deck.title} has no verses to put in a table.`;
    if (csv) tables.push({ name: `${fileNameOf(deck.id)}.csv`, csv, source: folder });
    else notes.push(warning(locate(['kind']), 'no-verses', message, USE_JSON));
  }
  const [first] = tables;
  if (!first) throw badInput(notes.map(({ message }) => message).join(' '), USE_JSON);
  if (decks.length === 1 && plan.out === undefined) return { ...content, files: [], text: first.csv };
  const out = plan.folder;
  if (decks.length === 1 && fileTypeAt(out) !== 'folder') {
    return { ...content, ...(await writeListedFile(out, BYTE_ORDER_MARK + first.csv, plan)) };
  }
  if (/\.csv$/i.test(out)) throw wrongCall('A CSV file holds one deck.', 'Choose it with --deck, or name a folder.');
  const files = tables.map(({ name, csv }) => [name, BYTE_ORDER_MARK + csv] as const);
  const sources = tables.map(({ name, source }) => [name, source] as const);
  const written = await writeListed(out, [{ files, sources }], plan);
  return { ...content, diagnostics: [...content.diagnostics, ...notes], ...written };
}
