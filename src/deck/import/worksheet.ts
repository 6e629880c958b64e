// One sheet of a workbook, as a person sees it.
import { Parser } from 'saxen';
import { withCommas } from '../../rules/wording.js';
import { addRow, type CellTable, MOST_COLUMNS, type Oddity, type Row, refuse } from './table.js';

/** Rows with a value, over all sheets. */
const MOST_ROWS = 100_000;
const MOST_CELLS = 5_000_000;
const MOST_CHAPTERS = 150;
const DAY_SECONDS = 86_400;

export type XmlAttributes = Readonly<Record<string, string | undefined>>;

export interface CellStyle {
  readonly isDate?: boolean;
  readonly isStruck?: boolean;
}

/** What its sheets share. */
export interface Workbook {
  readonly strings: readonly string[];
  readonly styles: readonly CellStyle[];
  /** So far, against the limits. */
  readonly counts: { rows: number; cells: number; merged: number };
  /** A program that cannot calculate saves 0 for each formula, and asks the spreadsheet to do it. */
  awaitsCalculation?: boolean;
  /** As old Macs do. Others count days from the end of 1899. */
  countsFrom1904?: boolean;
}

/** By their names in the file: its type, its style, its formula, its value and its inline string. */
type SavedCell = Partial<Record<'t' | 's' | 'f' | 'v' | 'is', string>>;

interface ShownCell {
  readonly text: string;
  readonly oddity?: Oddity;
}

/** The rows that hold anything, by number. Columns count from 0. */
type Grid = Map<number, (ShownCell | undefined)[]>;

/** Reads the cells at once, within the workbook's limits. A list's own limits hold only if its table is asked for. */
export function readWorksheet(sheet: string, xml: string, workbook: Workbook): () => CellTable {
  const { counts } = workbook;
  const grid: Grid = new Map();
  const hidden = { rows: new Set<number>(), columns: new Set<number>() };
  let [row, column, lastRow, width] = [0, 0, 0, 0];
  let saved: SavedCell = {};
  const keep = (cell: ShownCell): void => {
    [lastRow, width] = [Math.max(lastRow, row), Math.max(width, column + 1)];
    if (!(counts.cells + lastRow * width <= MOST_CELLS))
      refuseExcess(`spreads over more than ${withCommas(MOST_CELLS)} cells`);
    if (!grid.has(row) && ++counts.rows > MOST_ROWS) refuseExcess(`has more than ${withCommas(MOST_ROWS)} rows`);
    const cells = grid.get(row) ?? [];
    cells[column] = cell;
    grid.set(row, cells);
  };
  visitXml(xml, {
    open(name, { r, t, s, hidden: hides, ht, width, min, max, ref = '' }) {
      const isHidden = isTrue(hides) || Number(ht ?? width) === 0;
      if (name === 'c') {
        [row, column] = r ? cellAt(r) : [row, column + 1];
        saved = { t, s };
      } else if (name === 'row') {
        [row, column] = [Number(r ?? row + 1), -1];
        if (isHidden) hidden.rows.add(row);
      } else if (name === 'col' && isHidden) {
        const last = Math.min(Number(max), MOST_COLUMNS);
        for (let each = Math.max(Number(min), 1); each <= last; each++) hidden.columns.add(each - 1);
      } else if (name === 'mergeCell') {
        counts.merged += merge(grid, ref, lastRow);
        if (counts.merged > MOST_CELLS) refuseExcess(`merges more than ${withCommas(MOST_CELLS)} cells`);
      }
    },
    close(name, words) {
      if (name === 'f' || name === 'v' || name === 'is') saved[name] = words();
      const cell = name === 'c' ? shown(saved, workbook) : undefined;
      if (cell?.text.trim()) keep(cell);
    },
  });
  counts.cells += lastRow * width;
  return () => ({ sheet, ...visibleIn(grid, hidden) });
}

export function refuseExcess(excess: string): never {
  const hint = 'Copy the list alone into a new workbook, or save its sheet as CSV.';
  refuse('too-large', `This workbook ${excess}, which is the limit.`, hint);
}

/** `AA3` as row 3 and column 26. */
function cellAt(address: string): [row: number, column: number] {
  const [, letters, digits] = /^([A-Z]{1,3})(\d+)$/.exec(address) ?? [];
  if (!letters) throw new RangeError(`${address} is not the address of a cell.`);
  return [Number(digits), [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1];
}

/** A cell that is merged downwards stands beside each of its rows, and hides what it covers. Gives how many rows. */
function merge(grid: Grid, range: string, lastRow: number): number {
  const [first = '', last = first] = range.split(':');
  const [[top, left], [bottom, right]] = [cellAt(first), cellAt(last)];
  const cell = grid.get(top)?.[left];
  let row = top;
  for (; row <= Math.min(bottom, lastRow); row++) {
    const cells = grid.get(row)?.fill(undefined, left, right + 1);
    if (cells && left < MOST_COLUMNS) cells[left] = cell;
  }
  return row - top;
}

function shown(saved: SavedCell, workbook: Workbook): ShownCell {
  const { t: type = 'n', s: style = 0, f: formula, v: value, is: inline = '' } = saved;
  const { isDate, isStruck } = workbook.styles[Number(style)] ?? {};
  if (type === 'e') return { text: value || '#N/A' };
  const hasResult = value ? !(workbook.awaitsCalculation && value === '0') : value === '' && type === 'str';
  if (formula !== undefined && type !== 'inlineStr' && !hasResult) return { text: `=${formula}`, oddity: 'formula' };
  let cell: ShownCell = { text: value || inline };
  if (value && (type === 'd' || (type === 'n' && isDate))) cell = dateOrTime(value, workbook);
  else if (value && type === 'n') cell = { text: String(Number(value)) };
  else if (value && type === 'b') cell = { text: String(isTrue(value)) };
  else if (value && type === 's') cell = { text: workbook.strings[Number(value)] ?? '#REF!' };
  return isStruck ? { ...cell, oddity: 'struck' } : cell;
}

/** From a count of days or an ISO date, as a CSV file would have it: `40:31:00` or `2026-06-05`. */
function dateOrTime(value: string, { countsFrom1904 }: Workbook): ShownCell {
  const dayZero = countsFrom1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30);
  const sinceZero = Date.parse(`${value.replace(/Z$/, '')}Z`) - dayZero;
  const seconds = Math.round(Number.isNaN(Number(value)) ? sinceZero / 1000 : Number(value) * DAY_SECONDS);
  const [date = '#DATE', time = ''] = new Date(dayZero + seconds * 1000).toJSON()?.split('T') ?? [];
  const hours = Math.floor(seconds / 3600);
  return hours >= 0 && hours <= MOST_CHAPTERS
    ? { text: hours + time.slice(2, 8), oddity: 'time' }
    : { text: date, oddity: 'date' };
}

function visibleIn(grid: Grid, hidden: Record<'rows' | 'columns', ReadonlySet<number>>): CellTable {
  const rows: Row[] = [];
  const [hiddenRows, hiddenColumns] = [[] as number[], new Set<number>()];
  for (const [number, cells] of [...grid].sort(([a], [b]) => a - b)) {
    if (hidden.rows.has(number)) {
      hiddenRows.push(number);
      continue;
    }
    const oddities = new Map<number, Oddity>();
    const texts = Array.from(cells, (cell, column) => {
      if (!cell) return '';
      if (hidden.columns.has(column)) hiddenColumns.add(column);
      else if (cell.oddity) oddities.set(column, cell.oddity);
      return hiddenColumns.has(column) ? '' : cell.text;
    });
    addRow(rows, { number, cells: texts, ...(oddities.size > 0 && { oddities }) });
  }
  return { rows, hiddenRows, hiddenColumns: [...hiddenColumns].sort((a, b) => a - b) };
}

/** Elements and attributes are named without their prefixes. */
interface XmlVisitor {
  open?(name: string, attributes: XmlAttributes): void;
  /** `words` gives those of a formula, a value or a string. */
  close?(name: string, words: () => string): void;
}

/** Goes through XML without building a tree, which for a large sheet would take gigabytes. */
export function visitXml(xml: string, { open, close }: XmlVisitor): void {
  const local = (name: string): string => name.slice(name.indexOf(':') + 1);
  let [text, isText, isPronunciation] = ['', false, false];
  const words = (): string =>
    text.replace(/_x([\da-f]{4})_/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
  const parser = new Parser();
  parser.on('openTag', (tag, attributes, decode) => {
    const name = local(tag);
    if (/^(?:f|v|is|si)$/.test(name)) [text, isPronunciation] = ['', false];
    isPronunciation ||= name === 'rPh';
    isText = /^[fvt]$/.test(name) && !isPronunciation;
    open?.(name, Object.fromEntries(Object.entries(attributes()).map(([key, value]) => [local(key), decode(value)])));
  });
  parser.on('closeTag', (tag) => {
    isText = false;
    close?.(local(tag), words);
  });
  for (const event of ['text', 'cdata'] as const) {
    parser.on(event, (part, decode) => {
      if (isText) text += event === 'text' ? decode(part) : part;
    });
  }
  if (xml) parser.parse(xml);
}

export function isTrue(attribute: string | undefined): boolean {
  return attribute === '1' || attribute === 'true';
}
