// A deck as a table that `import` reads back.
import { findNamed } from '../deck/edit/names.js';
import { type Field, hasVerses, type List } from '../deck/fields.js';
import { columnsOf } from '../deck/import/columns.js';
import type { LoadedDeck } from '../deck/load.js';
import { asTyped } from '../deck/numbering.js';
import type { Mapping } from '../deck/yaml/values.js';
import { kindOf } from '../kinds/index.js';
import { formatReference } from '../rules/references.js';
import type { MarkedVerse } from '../scripture/marks.js';
import { withLineBreaks } from '../scripture/typed-lines.js';

/** Undefined if the deck has no verses. A column that no card needs is left out. */
export function deckCsv({ deck, entries, bible }: LoadedDeck): string | undefined {
  const kind = kindOf(deck);
  const fields = columnsOf(kind);
  if (!fields) return undefined;
  const entriesOf = ({ name }: Pick<List, 'name'>): Mapping[] =>
    (entries[name] ?? []).map(({ sound, verse, passage, value }) => {
      if (!verse || !passage || !bible) return sound;
      const ref = asTyped(bible, passage, formatReference(passage, bible.bookNames));
      const { uncurled: text = verse.text, marks } = verse as MarkedVerse;
      // The red-letter flag is given only where it was set by hand.
      return {
        ...sound,
        ref: ref.replaceAll('–', '-'),
        text: bible.translation ? text : withLineBreaks(text, marks),
        redLetter: value?.redLetter,
        label: value?.label,
      };
    });
  const rows = kind.table?.rowsOf?.(entriesOf) ?? kind.lists.filter(hasVerses).flatMap(entriesOf);
  const columnOf = ([key, { label, to }]: [string, Field]): string[] => {
    const names = namesOf(to ? entriesOf({ name: to }) : []);
    const cells = rows.map(({ [key]: value = '' }) => {
      return typeof value === 'boolean' ? (value ? 'yes' : 'no') : String(names.get(value) ?? value);
    });
    return [label, ...cells];
  };
  const columns = Object.entries(fields)
    .filter(([key]) => key === 'ref' || rows.some((row) => row[key] !== undefined))
    .map(columnOf);
  const lineAt = (index: number): string => `${columns.map((cells) => writeCell(cells[index] ?? '')).join(',')}\r\n`;
  return Array.from({ length: rows.length + 1 }, (_, index) => lineAt(index)).join('');
}

/** From id to name, or to the id itself where the name would be read as another's. */
function namesOf(entries: readonly Mapping[]): Map<unknown, unknown> {
  return new Map(entries.map(({ id, name }) => [id, findNamed(entries, String(name))?.id === id ? name : id]));
}

/** An apostrophe keeps a spreadsheet from running a cell as a formula. Quotes guard whichever delimiter it assumes. */
function writeCell(cell: string): string {
  const text = /^[\s']*[=+@-]/.test(cell) ? `'${cell.trim()}` : cell;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
