// What a person sees of a workbook beyond its values, which are all that read-excel-file gives.
import { MOST_COLUMNS } from '../table.js';
import type { Appearance, CellAddress, OddCell } from './sheet.js';
import { type Attributes, visitXml } from './xml.js';

/** What holds for all of a workbook's sheets. */
interface Conventions {
  readonly struckStyles: ReadonlySet<number>;
  /** A program that cannot calculate saves 0 for each formula, and asks the spreadsheet to do it. */
  readonly awaitsCalculation: boolean;
}

/** For each sheet, in the workbook's order. `partAt` gives the XML at a path in the zip. */
export function appearancesOf(partAt: (path: string) => string): { isHidden: boolean; appearance: Appearance }[] {
  const paths = new Map<string | undefined, string>();
  let styles = '';
  visitXml(partAt('xl/_rels/workbook.xml.rels'), {
    open(_, attributes) {
      const { Id, Type, Target = '' } = attributes();
      const path = Target.startsWith('/') ? Target.slice(1) : `xl/${Target}`;
      if (Type?.endsWith('/styles')) styles = path;
      paths.set(Id, path);
    },
  });
  const sheets: Attributes[] = [];
  const conventions = { struckStyles: struckStylesIn(partAt(styles)), awaitsCalculation: false };
  visitXml(partAt('xl/workbook.xml'), {
    open(name, attributes) {
      if (name === 'sheet' && attributes().name) sheets.push(attributes());
      if (name === 'calcPr') conventions.awaitsCalculation = isTrue(attributes().fullCalcOnLoad);
    },
  });
  return sheets.map(({ id, state = 'visible' }) => ({
    isHidden: state !== 'visible',
    appearance: appearanceOf(partAt(paths.get(id) ?? ''), conventions),
  }));
}

function struckStylesIn(xml: string): Set<number> {
  const [fonts, styles] = [new Set<number>(), new Set<number>()];
  let [section, index] = ['', -1];
  visitXml(xml, {
    open(name, attributes) {
      if (name === 'fonts' || name === 'cellXfs') [section, index] = [name, -1];
      if (name === 'font' || name === 'xf') index++;
      if (section === 'fonts' && name === 'strike' && isTrue(attributes().val ?? '1')) fonts.add(index);
      if (section === 'cellXfs' && name === 'xf' && fonts.has(Number(attributes().fontId))) styles.add(index);
    },
    close(name) {
      if (name === section) section = '';
    },
  });
  return styles;
}

function appearanceOf(xml: string, conventions: Conventions): Appearance {
  const found: Appearance = { hiddenRows: new Set(), hiddenColumns: new Set(), merges: [], oddCells: [] };
  let [row, element] = [0, ''];
  let cell: SavedCell = { attributes: {} };
  visitXml(xml, {
    open(name, attributes) {
      element = name;
      if (name === 'c') cell = { attributes: attributes() };
      else if (name === 'f' || name === 'v') cell[name] = '';
      else if (name === 'col') for (const column of hiddenAmong(attributes())) found.hiddenColumns.add(column);
      else if (name === 'row') {
        const { r = row + 1, hidden, ht } = attributes();
        row = Number(r);
        if (isTrue(hidden) || Number(ht) === 0) found.hiddenRows.add(row);
      } else if (name === 'mergeCell') {
        const [first = '', last = first] = attributes().ref?.split(':') ?? [];
        found.merges.push({ first: addressOf(first), last: addressOf(last) });
      }
    },
    text(text) {
      if (element === 'f' || element === 'v') cell[element] += text;
    },
    close(name) {
      element = '';
      const odd = name === 'c' && oddnessOf(cell, conventions);
      if (odd) found.oddCells.push({ ...addressOf(cell.attributes.r ?? ''), ...odd });
    },
  });
  return found;
}

/** A cell's attributes, its formula and its value, by their names in the file. */
interface SavedCell {
  readonly attributes: Attributes;
  f?: string;
  v?: string;
}

/** The library takes #N/A, and a formula that was never calculated, for empty cells. */
function oddnessOf(
  { attributes: { t: type, s: style = '0' }, f: formula, v: value }: SavedCell,
  { struckStyles, awaitsCalculation }: Conventions,
): Pick<OddCell, 'text' | 'oddity'> | undefined {
  if (type === 'e') return { text: value || '#N/A' };
  const hasResult = value ? !(awaitsCalculation && value === '0') : value === '' && type === 'str';
  if (formula !== undefined && type !== 'inlineStr' && !hasResult) return { text: `=${formula}`, oddity: 'formula' };
  return struckStyles.has(Number(style)) ? { oddity: 'struck' } : undefined;
}

function hiddenAmong({ min, max, hidden, width }: Attributes): number[] {
  if (!isTrue(hidden) && Number(width) !== 0) return [];
  const length = Math.min(Number(max), MOST_COLUMNS) - Math.max(Number(min), 1) + 1;
  return Array.from({ length }, (_, index) => Number(min) - 1 + index);
}

function addressOf(name: string): CellAddress {
  const [, letters = '', digits] = /^([A-Z]+)(\d+)$/.exec(name) ?? [];
  return { row: Number(digits), column: columnNumber(letters) - 1 };
}

/** `AA` as 27. */
export function columnNumber(letters: string): number {
  return [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
}

function isTrue(attribute: string | undefined): boolean {
  return attribute === '1' || attribute === 'true';
}
