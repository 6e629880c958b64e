import { strToU8, zipSync } from 'fflate';

/** Text, a number, or the attributes and content of a cell as the file has them. */
type Cell = string | number | null | { attributes: string; xml: string };

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
/** General, a length of time, and a date. */
const STYLES = '<xf numFmtId="0"/><xf numFmtId="46"/><xf numFmtId="16"/>';
const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

export const time = (hours: number, minutes: number) => ({
  attributes: 's="1"',
  xml: `<v>${(hours + minutes / 60) / 24}</v>`,
});
export const date = (serial: number) => ({ attributes: 's="2"', xml: `<v>${serial}</v>` });

function cellXml(cell: Cell, address: string) {
  if (cell === null) return '';
  if (typeof cell === 'number') return `<c r="${address}"><v>${cell}</v></c>`;
  if (typeof cell === 'string') return `<c r="${address}" t="inlineStr"><is><t>${cell}</t></is></c>`;
  return `<c r="${address}" ${cell.attributes}>${cell.xml}</c>`;
}

function rowsXml(rows: Cell[][]) {
  const cells = (row: Cell[], number: number) =>
    row.map((cell, column) => cellXml(cell, `${'ABCDEF'[column]}${number}`));
  return rows
    .map((row, index) => (row.length ? `<row r="${index + 1}">${cells(row, index + 1).join('')}</row>` : ''))
    .join('');
}

/** An .xlsx file. A sheet is its rows, or their XML. */
export function workbook(sheets: Record<string, Cell[][] | string>) {
  const names = Object.keys(sheets);
  const each = (write: (id: number, name: string) => string) => names.map((name, id) => write(id + 1, name)).join('');
  const parts: Record<string, string> = {
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets>${each(
      (id, name) => `<sheet name="${name}" sheetId="${id}" r:id="rId${id}"/>`,
    )}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each(
      (id) => `<Relationship Id="rId${id}" Type="${RELATIONS}/worksheet" Target="worksheets/sheet${id}.xml"/>`,
    )}<Relationship Id="rId0" Type="${RELATIONS}/styles" Target="styles.xml"/></Relationships>`,
    'xl/styles.xml': `<styleSheet ${MAIN}><cellXfs>${STYLES}</cellXfs></styleSheet>`,
  };
  for (const [index, rows] of Object.values(sheets).entries()) {
    const data = typeof rows === 'string' ? rows : rowsXml(rows);
    parts[`xl/worksheets/sheet${index + 1}.xml`] = `<worksheet ${MAIN}><sheetData>${data}</sheetData></worksheet>`;
  }
  const files = Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]));
  return Buffer.from(zipSync(files, { level: 1, mtime: '2020-01-01' }));
}
