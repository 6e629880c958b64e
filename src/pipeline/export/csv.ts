import { badInput, wrongCall } from '../../core/error.js';
import { fileNameOf, fileTypeAt } from '../../core/paths.js';
import { warning } from '../../core/problem.js';
import { versesOf } from '../../deck/edit/deck-verses.js';
import { hasVerses } from '../../deck/fields.js';
import { kindOf, type LoadedDeck } from '../../deck/index.js';
import { deckCsv } from '../../export/csv.js';
import type { Exporter } from '../export.js';
import { writeListed, writeListedFile } from '../output.js';

/** Without it, Excel reads UTF-8 as Windows-1252. */
const BYTE_ORDER_MARK = '\ufeff';
const NO_VERSES = ['Logos 66 has no verses to put in a table.', 'Its data comes out with --format json.'] as const;

/** One deck goes to a file or is returned. Several go to a folder, a file each. */
export const exportCsv: Exporter = async (decks, content, plan) => {
  if (!content.ok) return { ...content, files: [] };
  const tables = decks.flatMap(tableOf);
  const [first] = tables;
  if (!first) throw badInput(...NO_VERSES);
  if (decks.length === 1 && plan.out === undefined) return { ...content, files: [], text: first.csv };
  const out = plan.folder;
  if (decks.length === 1 && fileTypeAt(out) !== 'folder') {
    await writeListedFile(out, BYTE_ORDER_MARK + first.csv, plan);
    return { ...content, files: [out], out };
  }
  if (/\.csv$/i.test(out)) throw wrongCall('A CSV file holds one deck.', 'Choose it with --deck, or name a folder.');
  const files = tables.map(({ name, csv }) => [name, BYTE_ORDER_MARK + csv] as const);
  const sources = tables.map(({ name, source }) => [name, source] as const);
  const written = await writeListed(out, [{ files, sources }], plan);
  const skipped = decks.filter(({ deck }) => deck.kind === 'logos-66');
  const notes = skipped.map(({ locate }) => warning(locate(['kind']), 'no-verses', ...NO_VERSES));
  return { ...content, diagnostics: [...content.diagnostics, ...notes], ...written };
};

function tableOf({ deck, folder, bible, entries: typed }: LoadedDeck): { name: string; csv: string; source: string }[] {
  if (deck.kind === 'logos-66') return [];
  // In a sound deck, the entries of these files are its verses, in order.
  const entries = kindOf(deck)
    .lists.filter(hasVerses)
    .flatMap(({ name }) => typed[name] ?? []);
  const overridden = new Set<unknown>(
    versesOf(deck).filter((_, index) => entries[index]?.value?.redLetter !== undefined),
  );
  const csv = deckCsv(deck, bible, (verse) => overridden.has(verse));
  return [{ name: `${fileNameOf(deck.id)}.csv`, csv, source: folder }];
}
