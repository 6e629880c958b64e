// The columns of a list, read as an editor means them: as the fields of a new deck, and as pictures that she dropped.
import { basename, extname } from 'node:path';
import { wrongDeclaration } from '../../deck/declarations.js';
import { declaredFields, labelOf } from '../../deck/declared-fields.js';
import { nameKey } from '../../deck/edit/names.js';
import { References } from '../../deck/edit/references.js';
import type { Edit } from '../../deck/edit/types.js';
import { type FieldTable, hasOwnIds, type List, namesOfType } from '../../deck/fields.js';
import { flatFields } from '../../deck/flat-fields.js';
import { columnsOf, headingsOf } from '../../deck/import/columns.js';
import { type CellTable, type Recogniser, type Row, SAMPLE_ROWS } from '../../deck/import/table.js';
import type { LoadedDeck } from '../../deck/load.js';
import { PICTURE_FILE } from '../../deck/named-files.js';
import { kindOf } from '../../kinds/index.js';
import type { FieldDeclaration, FieldDeclarations } from '../../rules/decks.js';
import { picturesIn } from '../files/pictures.js';
import { shownName, stemOf } from '../files/store.js';

type Holding = Extract<FieldDeclaration, string>;

/** Goes before a heading that cannot name a field as it is, such as `Front` or `1st clue`. */
const PREFIX = 'card_';
/** Only a number that a card would print as it was typed: not `007`, `1,200` or `2.50`. */
const NUMBER = /^-?(?:0|[1-9]\d{0,8})(?:\.\d?[1-9])?$/;
const FLAG = /^(?:yes|no|true|false|s[ií])$/i;
const COLOUR = /^#[\da-f]{6}$/i;
const PICTURE_HEADING = /^(?:picture|photo|image|imagen|foto)$/i;

function widthOf(row: Row | undefined): number {
  return row?.cells.filter(Boolean).length ?? 0;
}

/** A title that stands above them has one cell. */
function headingsIn({ rows }: CellTable): Row | undefined {
  return rows.slice(0, 3).find((row) => widthOf(row) > 1) ?? rows[0];
}

/** Knows a table whose headings may be any words. */
export const ANY_HEADINGS: Recogniser = {
  rate: (table) => widthOf(headingsIn(table)),
  hasColumns: (table) => widthOf(headingsIn(table)) > 0,
  hasEntries: ({ rows }) => rows.length > 1,
  cites: () => false,
};

/** The edits that give a deck without cards a field for each column. There are none for a list without headings. */
export function declaringColumns(table: CellTable, loaded: LoadedDeck): Edit[] {
  const list = kindOf(loaded.deck).lists.find(hasOwnIds);
  const headings = headingsIn(table);
  const references = new References(loaded);
  const isVerse = (cell: string): boolean => /\d[:.,]\d/.test(cell) && references.passageOf(cell) !== undefined;
  if (!list || !headings || headings.cells.some((cell) => PICTURE_FILE.test(cell) || isVerse(cell))) return [];

  const rows = table.rows.filter(({ number }) => number > headings.number);
  let fields: FieldDeclarations = {};
  const { front, back, ...others } = list.fields;
  const builtIn = Object.fromEntries(Object.entries(others).filter(([, { isDeclared }]) => !isDeclared));
  for (const [column, heading] of headings.cells.entries()) {
    const cells = rows.flatMap((row) => row.cells[column] || []);
    const name = nameFor(heading, list);
    const taken = keysOf({ ...builtIn, ...flatFields(declaredFields({ fields })) });
    if (!name || taken.has(nameKey(heading)) || (cells.length === 0 && name.startsWith(PREFIX))) continue;
    const unfilled = PICTURE_HEADING.test(heading) ? 'picture' : 'text';
    fields = { ...fields, [name]: cells.length > 0 ? holdingOf(cells, isVerse) : unfilled };
  }
  const starting = Object.keys(list.fields).filter((name) => list.fields[name]?.isDeclared);
  return [
    ...starting.map((field) => ({ type: 'remove-field', field }) as const),
    ...Object.entries(fields).map(([name, holds]) => ({ type: 'add-field', name, holds: holds as Holding }) as const),
  ];
}

function keysOf(columns: FieldTable): Set<string> {
  return new Set(Object.values(headingsOf(columns)).flat());
}

/** `Mana cost` as `mana_cost`. `HP` stays. */
function nameFor(heading: string, list: List): string | undefined {
  const words = heading.replace(/['’]/g, '').match(/[\p{L}\p{M}\p{Nd}]+/gu) ?? [];
  const name = words.map((word) => (/^\p{Lu}{2,}$/u.test(word) ? word : word.toLowerCase())).join('_');
  return name ? [name, PREFIX + name].find((each) => !wrongDeclaration(each, 'text', list)) : undefined;
}

/** A mistyped reference or file name is shown at its row, and does not make words of the whole column. */
function holdingOf(cells: readonly string[], isVerse: (cell: string) => boolean): Holding {
  const sample = cells.slice(0, SAMPLE_ROWS);
  const areMost = (test: (cell: string) => boolean): boolean => sample.filter(test).length * 2 >= sample.length;
  const areAll = (pattern: RegExp): boolean => cells.every((cell) => pattern.test(cell));
  if (areMost((cell) => PICTURE_FILE.test(cell))) return 'picture';
  if (areMost(isVerse)) return 'verse';
  if (areAll(NUMBER)) return 'number';
  if (areAll(FLAG)) return 'flag';
  return areAll(COLOUR) ? 'colour' : 'text';
}

/** The table with its headings and its pictures called what the deck calls them. */
export function inDeckNames(table: CellTable, loaded: LoadedDeck): CellTable {
  const columns = columnsOf(kindOf(loaded.deck)) ?? {};
  const headings = headingsIn(table);
  if (!headings) return table;
  const given = new Set(headings.cells.map(nameKey));
  const prefixed = Object.keys(columns).filter((name) => name.startsWith(PREFIX) && !given.has(nameKey(name)));
  const names = headings.cells.map((cell) => {
    const name = prefixed.find((each) => nameKey(each) === nameKey(PREFIX + cell));
    return name ? labelOf(name) : cell;
  });
  const all = headingsOf(columns);
  const pictured = new Set(namesOfType(columns, 'picture').flatMap((name) => all[name] ?? []));
  const holdsPictures = names.map((name) => pictured.has(nameKey(name)));
  if (prefixed.length === 0 && !holdsPictures.includes(true)) return table;
  const copyOf = copiesAmong(picturesIn(loaded.folder));
  const cellsOf = (row: Row): readonly string[] =>
    row === headings ? names : row.cells.map((cell, column) => (holdsPictures[column] && copyOf(cell)) || cell);
  return { ...table, rows: table.rows.map((row) => ({ ...row, cells: cellsOf(row) })) };
}

/** Finds the deck's copy of a picture that a list calls by its own name. It never chooses between two. */
function copiesAmong(paths: readonly string[]): (typed: string) => string | undefined {
  const keyOf = (name: string): string => stemOf(shownName(name)).toLowerCase();
  const endingOf = (name: string): string => extname(name).toLowerCase().replace('jpeg', 'jpg');
  const known = new Set(paths);
  const byKey = new Map<string, string[]>();
  for (const path of paths) byKey.set(keyOf(basename(path)), [...(byKey.get(keyOf(basename(path))) ?? []), path]);
  return (typed) => {
    if (typed === '' || known.has(typed)) return undefined;
    const alike = byKey.get(keyOf(typed)) ?? [];
    const found = alike.length > 1 ? alike.filter((path) => endingOf(path) === endingOf(typed)) : alike;
    return found.length === 1 ? found[0] : undefined;
  };
}
