// An .xlsx file: a zip of XML. What is hidden, merged or struck out matters as much as the values, so it is read here.
import { Unzip, UnzipInflate } from 'fflate';
import { VersedeckError } from '../../core/error.js';
import { withCommas } from '../../rules/wording.js';
import { type CellTable, refuse } from './table.js';
import {
  type CellStyle,
  isTrue,
  readWorksheet,
  refuseExcess,
  visitXml,
  type Workbook,
  type XmlAttributes,
} from './worksheet.js';

const MOST_BYTES = 50 * 1024 * 1024;
const MOST_PARTS = 2000;
/** Deflate can swell a thousandfold, so this much unpacks to a few megabytes at most. */
const BYTES_A_STEP = 4096;
/** The numbers of the formats for dates and times that a workbook need not define. */
const BUILT_IN_DATE = /^(?:1[4-9]|2[0-27-9]|3[0-6]|4[5-7]|5[0-8]|7[1-9]|8[01])$/;

interface Worksheet {
  readonly name: string;
  readonly isHidden: boolean;
  read(): CellTable;
}

/** Each sheet, whose rows are checked when they are asked for. */
export function readWorkbook(bytes: Uint8Array): Worksheet[] {
  try {
    return sheetsIn(unpack(bytes));
  } catch (cause) {
    if (cause instanceof VersedeckError) throw cause;
    // The libraries throw all manner of errors at a damaged file, and none would help an editor.
    const hint = 'Open it in your spreadsheet, and save it as .xlsx without a password, or as CSV.';
    refuse('bad-workbook', 'This is not an Excel workbook (.xlsx), or it is damaged.', hint);
  }
}

/** Counts what really comes out, since the sizes that a zip states may be false. */
function unpack(bytes: Uint8Array): Map<string, Buffer> {
  const parts = new Map<string, Uint8Array[]>();
  let [size, count, unfinished] = [0, 0, 0];
  const unzip = new Unzip((file) => {
    count++;
    if (!/\.(?:xml|rels)$/.test(file.name)) return;
    const chunks: Uint8Array[] = [];
    parts.set(file.name, chunks);
    unfinished++;
    file.ondata = (failure, chunk, isLast) => {
      if (failure) throw failure;
      size += chunk.length;
      chunks.push(chunk);
      if (isLast) unfinished--;
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let start = 0; start < bytes.length; start += BYTES_A_STEP) {
    unzip.push(bytes.subarray(start, start + BYTES_A_STEP), start + BYTES_A_STEP >= bytes.length);
    if (size > MOST_BYTES) refuseExcess(`unpacks to more than ${MOST_BYTES / 1024 / 1024} MB`);
    if (count > MOST_PARTS) refuseExcess(`has more than ${withCommas(MOST_PARTS)} parts`);
  }
  if (unfinished > 0) throw new RangeError('The zip is cut short.');
  return new Map(Array.from(parts, ([name, chunks]) => [name, Buffer.concat(chunks)]));
}

function sheetsIn(parts: Map<string, Buffer>): Worksheet[] {
  /** Each part is read once, however many name it. */
  const take = (path: string = ''): string => {
    const part = parts.get(path);
    if (!part) throw new RangeError(`There is no part ${path}.`);
    parts.delete(path);
    return part.toString();
  };
  /** By id, and by the last word of the type. */
  const paths = new Map<string | undefined, string>();
  visitXml(take('xl/_rels/workbook.xml.rels'), {
    open(_, { Id, Type, Target = '' }) {
      const path = Target.startsWith('/') ? Target.slice(1) : `xl/${Target}`;
      paths.set(Id, path).set(Type?.split('/').at(-1), path);
    },
  });
  const [strings = 'xl/sharedStrings.xml', styles = 'xl/styles.xml'] = [
    paths.get('sharedStrings'),
    paths.get('styles'),
  ];
  const workbook: Workbook = {
    strings: parts.has(strings) ? stringsIn(take(strings)) : [],
    styles: parts.has(styles) ? stylesIn(take(styles)) : [],
    counts: { rows: 0, cells: 0, merged: 0 },
  };
  const sheets: XmlAttributes[] = [];
  visitXml(take('xl/workbook.xml'), {
    open(name, attributes) {
      if (name === 'sheet' && attributes.name) sheets.push(attributes);
      if (name === 'calcPr') workbook.awaitsCalculation = isTrue(attributes.fullCalcOnLoad);
      if (name === 'workbookPr') workbook.countsFrom1904 ||= isTrue(attributes.date1904);
    },
  });
  return sheets.map(({ id, name = '', state = 'visible' }) => ({
    name,
    isHidden: state !== 'visible',
    // A sheet of old macros has an empty id, and no part.
    read: readWorksheet(name, id ? take(paths.get(id)) : '', workbook),
  }));
}

function stringsIn(xml: string): string[] {
  const strings: string[] = [];
  visitXml(xml, { close: (name, words) => name === 'si' && strings.push(words()) });
  return strings;
}

function stylesIn(xml: string): CellStyle[] {
  const styles: CellStyle[] = [];
  const struckFonts: boolean[] = [];
  const formats = new Map<string | undefined, string>();
  let section = '';
  visitXml(xml, {
    open(name, { val = '1', fontId, numFmtId = '', formatCode = '' }) {
      if (['numFmts', 'fonts', 'cellXfs'].includes(name)) section = name;
      if (section === 'numFmts') formats.set(numFmtId, formatCode);
      if (section === 'fonts' && name === 'font') struckFonts.push(false);
      if (section === 'fonts' && name === 'strike') struckFonts[struckFonts.length - 1] = isTrue(val);
      if (section !== 'cellXfs' || name !== 'xf') return;
      const isDate = BUILT_IN_DATE.test(numFmtId) || showsDate(formats.get(numFmtId));
      styles.push({ isDate, isStruck: struckFonts[Number(fontId)] });
    },
    close(name) {
      if (name === section) section = '';
    },
  });
  return styles;
}

/** `d-mmm` or `[h]:mm`, but not `0 "days"` or `[Red]0.0`. Excel allows a format 255 characters. */
function showsDate(format: string = ''): boolean {
  const codes = format.slice(0, 255).replace(/"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|(?<=s\]?)[.,]0+/gi, '');
  return codes.split(';').some((section) => /[dmyhs]/i.test(section) && !/[0#?]/.test(section));
}
