// An .ods file, as LibreOffice saves it.
import { range } from '../../../rules/lists.js';
import { MOST_COLUMNS } from '../table.js';
import { type Appearance, type Cell, checkSize, type Grid, timeCell, visibleTable, type Worksheet } from './sheet.js';
import { type Attributes, visitXml } from './xml.js';

/** Comments and drawings lie over a cell, and their paragraphs are not its own. */
const OVERLAYS = ['annotation', 'frame', 'custom-shape', 'shapes', 'tracked-changes', 'dde-links'];
const CELLS = ['table-cell', 'covered-table-cell'];
const SPACES: Readonly<Record<string, string>> = { s: ' ', tab: ' ', 'line-break': '\n' };
const DURATION = /^PT(\d+)H(\d+)M([\d.]+)S$/;

/** A cell as the file has it. `styles` are its own, and those of its words. */
interface SavedCell {
  readonly attributes: Attributes;
  readonly paragraphs: string[];
  readonly styles: (string | undefined)[];
}

export function readOpenDocument(parts: ReadonlyMap<string, Buffer>): Worksheet[] {
  const [named, content] = ['styles.xml', 'content.xml'].map((path) => parts.get(path)?.toString('utf8') ?? '');
  const { struck, hidden } = stylesIn([named ?? '', content ?? '']);
  const sheets: SheetBuilder[] = [];
  const size = { rows: 0, cells: 0 };
  let cell: SavedCell | undefined;
  let [overlays, isInParagraph] = [0, false];
  const write = (text: string): void => {
    if (cell && isInParagraph && overlays === 0) cell.paragraphs.push(`${cell.paragraphs.pop()}${text}`);
  };
  visitXml(content ?? '', {
    open(name, attributes) {
      if (OVERLAYS.includes(name)) overlays++;
      if (overlays > 0) return;
      if (name === 'table') sheets.push(new SheetBuilder(attributes(), struck, size));
      else if (name === 'table-column') sheets.at(-1)?.addColumns(attributes());
      else if (name === 'table-row') sheets.at(-1)?.beginRow(attributes());
      else if (CELLS.includes(name)) cell = { attributes: attributes(), paragraphs: [], styles: [] };
      else if (name === 'span') cell?.styles.push(attributes()['style-name']);
      else if (name === 'p') isInParagraph = !!cell?.paragraphs.push('');
      else if (Object.hasOwn(SPACES, name)) write(SPACES[name] ?? '');
    },
    text: write,
    close(name) {
      if (OVERLAYS.includes(name)) overlays--;
      if (overlays > 0) return;
      if (name === 'p') isInParagraph = false;
      else if (name === 'table-row') sheets.at(-1)?.endRow();
      else if (cell && CELLS.includes(name)) sheets.at(-1)?.addCell(cell);
    },
  });
  if (sheets.length === 0) throw new RangeError('There is no sheet.');
  return sheets.map(({ attributes: { name = '', 'style-name': style }, grid, appearance }) => ({
    name,
    isHidden: hidden.has(style),
    read: () => visibleTable(name, grid, appearance),
  }));
}

type StyleNames = ReadonlySet<string | undefined>;

/** The styles that strike words out, and those that hide a sheet. */
function stylesIn(documents: readonly string[]): { struck: StyleNames; hidden: StyleNames } {
  const [struck, hidden] = [new Set<string>(), new Set<string>()];
  let style: string | undefined;
  for (const xml of documents) {
    visitXml(xml, {
      open(name, attributes) {
        if (name === 'style') style = attributes().name;
        if (style === undefined) return;
        const { 'parent-style-name': parent = '', 'text-line-through-style': line, display } = attributes();
        if (line === 'none') struck.delete(style);
        else if (line || struck.has(parent)) struck.add(style);
        if (name === 'table-properties' && display === 'false') hidden.add(style);
      },
      close(name) {
        if (name === 'style') style = undefined;
      },
    });
  }
  return { struck, hidden };
}

/** Rows, columns and cells that are alike are saved once, with a count. Only those with a value are spelt out. */
class SheetBuilder {
  readonly grid: Grid = new Map();
  readonly appearance: Appearance = { hiddenRows: new Set(), hiddenColumns: new Set(), merges: [], oddCells: [] };
  private readonly columnStyles: (string | undefined)[] = [];
  private rowAttributes: Attributes = {};
  private cells: (Cell | undefined)[] = [];
  private row = 1;
  private column = 0;

  constructor(
    readonly attributes: Attributes,
    private readonly struck: StyleNames,
    /** Of the whole workbook. */
    private readonly size: { rows: number; cells: number },
  ) {}

  addColumns(attributes: Attributes): void {
    const first = this.columnStyles.length;
    const count = Math.min(countOf(attributes['number-columns-repeated']), MOST_COLUMNS - first);
    for (const column of range(count, first)) {
      this.columnStyles.push(attributes['default-cell-style-name']);
      if (isHidden(attributes)) this.appearance.hiddenColumns.add(column);
    }
  }

  beginRow(attributes: Attributes): void {
    [this.rowAttributes, this.cells, this.column] = [attributes, [], 0];
  }

  addCell(saved: SavedCell): void {
    const { attributes, styles } = saved;
    const first = { row: this.row, column: this.column };
    this.column += countOf(attributes['number-columns-repeated']);
    const value = cellOf(saved);
    if (value) {
      checkSize(this.size.rows, this.size.cells + this.column);
      const style = attributes['style-name'] ?? this.columnStyles[first.column];
      const isStruck = [style, ...styles].some((each) => this.struck.has(each));
      this.cells.length = this.column;
      this.cells.fill(isStruck ? { ...value, oddity: 'struck' } : value, first.column);
    }
    const [rows, columns] = [countOf(attributes['number-rows-spanned']), countOf(attributes['number-columns-spanned'])];
    const last = { row: first.row + rows - 1, column: first.column + columns - 1 };
    if (rows > 1 || columns > 1) this.appearance.merges.push({ first, last });
  }

  endRow(): void {
    const count = countOf(this.rowAttributes['number-rows-repeated']);
    if (this.cells.length > 0) {
      this.size.rows += count;
      this.size.cells += count * this.cells.length;
      checkSize(this.size.rows, this.size.cells);
      for (const row of range(count, this.row)) {
        this.grid.set(row, [...this.cells]);
        if (isHidden(this.rowAttributes)) this.appearance.hiddenRows.add(row);
      }
    }
    this.row += count;
  }
}

function cellOf({ attributes, paragraphs }: SavedCell): Cell | undefined {
  const { 'value-type': type, value, formula, 'date-value': date, 'time-value': time = '' } = attributes;
  const [, hours, minutes, seconds] = DURATION.exec(time) ?? [];
  if (hours) return timeCell(Math.round(Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds)));
  if (date) return { text: date.slice(0, 10), oddity: 'date' };
  if (formula && !type && paragraphs.length === 0) return { text: formula.replace(/^\w+:/, ''), oddity: 'formula' };
  const text = value !== undefined && type !== 'error' && type !== 'string' ? value : paragraphs.join('\n');
  return text ? { text } : undefined;
}

function countOf(attribute: string | undefined): number {
  return Math.max(1, Math.floor(Number(attribute)) || 1);
}

function isHidden({ visibility = 'visible' }: Attributes): boolean {
  return visibility !== 'visible';
}
