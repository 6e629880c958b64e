// Files that people keep lists in, but that are not read. Each is told by its first bytes and the names of its parts.
import { refusal } from '../../../core/error.js';

interface Format {
  readonly start: RegExp;
  readonly part?: string | Buffer;
  readonly name: string;
  readonly hint: string;
}

const ZIP = /^PK/;
/** The container of Microsoft Office before 2007, which names its parts in UTF-16. */
const OLE = /^\xd0\xcf.\xe0/;
const wide = (name: string): Buffer => Buffer.from(name, 'utf16le');

const SAVE_AS = 'Open it in your spreadsheet, and save it as .xlsx, .ods or CSV.';
const UNLOCK = 'Open it, and save a copy without the password.';
const COPY = 'Copy the list from it, and paste that: `versedeck import DIR -`.';

const FORMATS: readonly Format[] = [
  { start: OLE, part: wide('EncryptedPackage'), name: 'an Office file with a password', hint: UNLOCK },
  { start: OLE, part: wide('WordDocument'), name: 'a Word document (.doc)', hint: COPY },
  { start: OLE, part: wide('Workbook'), name: 'an old Excel workbook (.xls)', hint: SAVE_AS },
  { start: OLE, name: 'an old Office file', hint: SAVE_AS },
  { start: ZIP, part: 'word/document.xml', name: 'a Word document (.docx)', hint: COPY },
  { start: ZIP, part: 'ppt/presentation.xml', name: 'a PowerPoint presentation', hint: COPY },
  { start: ZIP, part: 'xl/workbook.bin', name: 'a binary Excel workbook (.xlsb)', hint: SAVE_AS },
  {
    start: ZIP,
    part: 'Index/Document.iwa',
    name: 'a Numbers or Pages file',
    hint: `Export it to Excel or CSV. ${COPY}`,
  },
  { start: ZIP, part: 'encrypted-package', name: 'a LibreOffice file with a password', hint: UNLOCK },
  { start: /^PK.{28}mimetype.*opendocument\.text/s, name: 'a LibreOffice Writer document (.odt)', hint: COPY },
  { start: /^%PDF/, name: 'a PDF', hint: COPY },
  { start: /^\{\\rtf/, name: 'rich text (.rtf)', hint: COPY },
  { start: /^(?:\x89PNG|\xff\xd8\xff)/, name: 'a picture', hint: 'Type its references, one on each line.' },
  {
    start: /^(?:\xef\xbb\xbf)?\s*<(?:[?a-z]|!doctype)/i,
    name: 'a web page or an XML file',
    hint: COPY,
  },
];

export function refuseOtherFormats(bytes: Buffer): void {
  const opening = bytes.toString('latin1', 0, 100);
  const format = FORMATS.find(({ start, part = '' }) => start.test(opening) && bytes.includes(part));
  if (!format) return;
  const { name, hint } = format;
  const values = hint.includes(COPY) ? { remedy: 'paste' } : undefined;
  throw refusal({ code: 'not-text', message: `This is ${name}, which cannot be imported.`, hint, values });
}
