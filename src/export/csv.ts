// A deck as a table that `import` reads back.
import { findNamed } from '../deck/edit/names.js';
import { cellsOf } from '../deck/entry-cells.js';
import { type Field, hasOwnIds, hasVerses, type List } from '../deck/fields.js';
import { columnsOf } from '../deck/import/columns.js';
import type { LoadedDeck } from '../deck/load.js';
import type { Mapping } from '../deck/yaml/values.js';
import { kindOf } from '../kinds/index.js';

/** Undefined if its kind has no table. Each declared field has a column, and any other only if some card needs it. */
export function deckCsv({ deck, entries, bible }: LoadedDeck): string | undefined {
  const kind = kindOf(deck);
  const fields = columnsOf(kind);
  if (!fields) return undefined;
  const entriesOf = ({ name }: Pick<List, 'name'>): Mapping[] =>
    (entries[name] ?? []).map((entry) => cellsOf(entry, bible));
  const lists = kind.lists.filter((list) => hasVerses(list) || hasOwnIds(list));
  const rows = kind.table?.rowsOf?.(entriesOf) ?? lists.flatMap(entriesOf);
  const columnOf = ([key, { label, to }]: [string, Field]): string[] => {
    const names = namesOf(to ? entriesOf({ name: to }) : []);
    const cells = rows.map(({ [key]: value = '' }) => {
      if (typeof value === 'number') return String(value);
      return typeof value === 'boolean' ? (value ? 'yes' : 'no') : writeCell(String(names.get(value) ?? value));
    });
    return [writeCell(label), ...cells];
  };
  const columns = Object.entries(fields)
    .filter((column) => isAlwaysGiven(column) || rows.some((row) => row[column[0]] !== undefined))
    .map(columnOf);
  const lineAt = (index: number): string => `${columns.map((cells) => cells[index]).join(',')}\r\n`;
  return Array.from({ length: rows.length + 1 }, (_, index) => lineAt(index)).join('');
}

function isAlwaysGiven([key, { isDeclared }]: [string, Field]): boolean {
  return isDeclared ? !key.includes('.') : key === 'ref' || key === 'id';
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
