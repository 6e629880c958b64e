import { zipSync } from 'fflate';

/** Text, a number, or the attributes and content of a cell as the file has them. */
type Cell = string | number | null | { attributes: string; xml: string };

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
/** General, a length of time, a date, and struck out. */
const STYLES = '<xf numFmtId="0"/><xf numFmtId="46"/><xf numFmtId="16"/><xf numFmtId="0" fontId="1"/>';
const FONTS = '<font><strike val="0"/></font><font><strike/></font>';
const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

export const time = (hours: number, minutes: number) => ({
  attributes: 's="1"',
  xml: `<v>${(hours + minutes / 60) / 24}</v>`,
});
export const date = (serial: number) => ({ attributes: 's="2"', xml: `<v>${serial}</v>` });
export const struck = (text: string) => ({ attributes: 's="3" t="inlineStr"', xml: `<is><t>${text}</t></is>` });

/** A sheet's rows or their XML, and how they are shown. Rows and columns count from 1. */
interface Sheet {
  rows: Cell[][] | string;
  hiddenRows?: number[];
  hiddenColumn?: number;
  merged?: string;
  state?: 'hidden' | 'veryHidden';
}

function cellXml(cell: Cell, address: string) {
  if (cell === null) return '';
  if (typeof cell === 'number') return `<c r="${address}"><v>${cell}</v></c>`;
  if (typeof cell === 'string') return `<c r="${address}" t="inlineStr"><is><t>${cell}</t></is></c>`;
  return `<c r="${address}" ${cell.attributes}>${cell.xml}</c>`;
}

function rowsXml(rows: Cell[][], hiddenRows: number[] = []) {
  const cells = (row: Cell[], number: number) =>
    row.map((cell, column) => cellXml(cell, `${'ABCDEF'[column]}${number}`));
  return rows
    .map((row, index) =>
      row.length
        ? `<row r="${index + 1}" hidden="${hiddenRows.includes(index + 1)}">${cells(row, index + 1).join('')}</row>`
        : '',
    )
    .join('');
}

function sheetXml({ rows, hiddenRows, hiddenColumn, merged }: Sheet) {
  const columns = hiddenColumn ? `<cols><col min="${hiddenColumn}" max="${hiddenColumn}" hidden="1"/></cols>` : '';
  const data = typeof rows === 'string' ? rows : rowsXml(rows, hiddenRows);
  const merges = merged ? `<mergeCells><mergeCell ref="${merged}"/></mergeCells>` : '';
  return `<worksheet ${MAIN}>${columns}<sheetData>${data}</sheetData>${merges}</worksheet>`;
}

/** An .xlsx file. `settings` is more XML for the workbook itself, and `more` has whole parts. */
export function workbook(
  given: Record<string, Sheet | Sheet['rows']>,
  settings = '',
  more: Record<string, string> = {},
) {
  const names = Object.keys(given);
  const sheets = Object.values(given).map(
    (rows): Sheet => (typeof rows === 'string' || Array.isArray(rows) ? { rows } : rows),
  );
  const each = (write: (id: number, name: string) => string) => names.map((name, id) => write(id + 1, name)).join('');
  const parts: Record<string, string> = {
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets>${each(
      (id, name) =>
        `<sheet name="${name}" sheetId="${id}" state="${sheets[id - 1]?.state ?? 'visible'}" r:id="rId${id}"/>`,
    )}</sheets>${settings}</workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each(
      (id) => `<Relationship Id="rId${id}" Type="${RELATIONS}/worksheet" Target="worksheets/sheet${id}.xml"/>`,
    )}<Relationship Id="rId0" Type="${RELATIONS}/styles" Target="styles.xml"/></Relationships>`,
    'xl/styles.xml': `<styleSheet ${MAIN}><fonts>${FONTS}</fonts><cellXfs>${STYLES}</cellXfs></styleSheet>`,
  };
  for (const [index, sheet] of sheets.entries()) parts[`xl/worksheets/sheet${index + 1}.xml`] = sheetXml(sheet);
  const files = Object.fromEntries(
    Object.entries({ ...parts, ...more }).map(([name, xml]) => [name, Buffer.from(xml)]),
  );
  return Buffer.from(zipSync(files, { level: 1, mtime: '2020-01-01' }));
}

/** An .ods file, from the XML of its styles and its sheets. */
export function openDocument(sheets: string, styles = '') {
  const xml = `<office:document-content><office:automatic-styles>${styles}</office:automatic-styles>
    <office:body><office:spreadsheet>${sheets}</office:spreadsheet></office:body></office:document-content>`;
  return zipOf({ mimetype: 'application/vnd.oasis.opendocument.spreadsheet', 'content.xml': xml });
}

export function zipOf(parts: Record<string, string>) {
  const files = Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, Buffer.from(xml)]));
  return Buffer.from(zipSync(files, { level: 0, mtime: '2020-01-01' }));
}
