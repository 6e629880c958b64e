// A Bible as it was published, made into the files of a deck's `usfm` folder.
import { basename } from 'node:path';
import { refusal } from '../../core/error.js';
import { startOf } from '../../core/files.js';
import { LIMITS } from '../../core/limits.js';
import { type Diagnostic, warning } from '../../core/problem.js';
import { quote, shortList } from '../../core/wording.js';
import { unique } from '../../rules/lists.js';
import { counted } from '../../rules/wording.js';
import { BOOK_CODES } from '../../scripture/usfm/index.js';
import { type BibleFormat, bibleFormatOf, rootOf } from '../../scripture/xml/format.js';
import { convertXml, MOST_FAULTS_SHOWN } from '../../scripture/xml/index.js';
import { METADATA_ROOTS } from '../../scripture/xml/metadata.js';
import type { Credits } from '../../scripture/xml/writer.js';
import { USFM_NAME } from '../usfm.js';
import { creditsInPage } from './credits.js';
import { type BibleFile, bibleFilesAt, decodeBible } from './files.js';

export interface PublishedBible {
  readonly format: BibleFormat;
  /** Each file's USFM, by its name: `43-JHN.usfm`. */
  readonly texts: ReadonlyMap<string, string>;
  readonly credits: Credits;
  readonly warnings: readonly Diagnostic[];
}

interface Part extends Omit<PublishedBible, 'format'> {
  readonly file: string;
  readonly format?: BibleFormat;
  readonly faultCount: number;
  readonly otherBooks: readonly string[];
}

const CODES = [...BOOK_CODES.keys()];

/** Throws a `refusal` if there is no Bible to be had. */
export function readPublishedBible(path: string, files: readonly BibleFile[] = bibleFilesAt(path)): PublishedBible {
  const parts = files.flatMap((file) => readPart(file) ?? []);
  const format = parts.find((part) => part.texts.size > 0)?.format;
  if (!format) throw noBible(path, parts.find((part) => part.format)?.format);
  const texts = new Map<string, string>();
  for (const { file, texts: own } of parts) {
    for (const [name, text] of own) {
      if ((texts.get(name) ?? text) !== text) throw bookTwice(file, name, parts);
      texts.set(name, text);
    }
  }
  checkSize(path, [...texts.values()]);
  const first = (key: keyof Credits): string | undefined => parts.find(({ credits }) => credits[key])?.credits[key];
  const credits = {
    initials: first('initials'),
    title: first('title'),
    language: first('language'),
    rights: first('rights'),
  };
  return { format, texts, credits, warnings: [...warningsOf(path, parts), ...booksLeftOut(path, parts)] };
}

function readPart(source: BibleFile): Part | undefined {
  const { file, bytes } = source;
  const empty = { file, texts: new Map(), credits: {}, warnings: [], faultCount: 0, otherBooks: [] };
  if (/^copr\.htm$/i.test(basename(file))) return { ...empty, credits: creditsInPage(decodeBible(source)) };
  const format = bibleFormatOf(bytes) ?? (USFM_NAME.test(basename(file)) ? 'USFM' : undefined);
  if (format === 'USFM') return { ...empty, format, ...usfmBooks(file, decodeBible(source)) };
  if (!format && !METADATA_ROOTS.includes(rootOf(bytes) ?? '')) return undefined;
  const { books, otherBooks, credits, faults, faultCount } = convertXml(
    file,
    decodeBible(source),
    format ?? 'metadata',
  );
  const texts = new Map(Array.from(books, ([code, text]) => [fileNameOf(code), text]));
  return { file, format, texts, credits, warnings: faults, faultCount, otherBooks };
}

/** USFM is copied as it is. A file that does not say its book keeps its name, for the deck's check to tell of. */
function usfmBooks(file: string, text: string): Pick<Part, 'texts' | 'otherBooks'> {
  const codes = Array.from(text.matchAll(/\\id\s+(\w+)/g), ([, code = '']) => code.toUpperCase());
  const code = codes.find((each) => BOOK_CODES.has(each));
  const ownName = `${basename(file)
    .replace(/\.\w+$/, '')
    .replace(/[^\w-]/g, '_')
    .slice(0, 100)}.usfm`;
  const hasVerses = /\\v\s*\d/.test(text);
  const texts = new Map(hasVerses && (code || !codes[0]) ? [[code ? fileNameOf(code) : ownName, text]] : []);
  return { texts, otherBooks: hasVerses && !code ? codes : [] };
}

function fileNameOf(code: string): string {
  return `${String(CODES.indexOf(code) + 1).padStart(2, '0')}-${code}.usfm`;
}

function warningsOf(path: string, parts: readonly Part[]): Diagnostic[] {
  const shown = parts.flatMap(({ warnings }) => warnings).slice(0, MOST_FAULTS_SHOWN);
  const rest = parts.reduce((sum, { faultCount }) => sum + faultCount, -shown.length);
  const message = `It has ${counted(rest, 'more fault')} like these.`;
  return rest > 0 ? [...shown, warning(startOf(path), 'bad-verse', message, 'All other verses can be quoted.')] : shown;
}

function booksLeftOut(path: string, parts: readonly Part[]): Diagnostic[] {
  const names = unique(parts.flatMap(({ otherBooks }) => otherBooks)).map((name) => quote(name));
  if (names.length === 0) return [];
  const message = `It has ${counted(names.length, 'book')} outside the 66, which no card can quote: ${shortList(names)}.`;
  return [warning(startOf(path), 'other-books', message, 'If one is of the 66, mend its code and import it again.')];
}

/** What a deck could not open again is not written. */
function checkSize(path: string, texts: readonly string[]): void {
  const sizes = texts.map((text) => Buffer.byteLength(text));
  const size = sizes.reduce((sum, each) => sum + each, 0);
  if (size <= LIMITS.usfmBytes && sizes.length <= LIMITS.usfmFiles && Math.max(...sizes) <= LIMITS.usfmFileBytes)
    return;
  const [all, each] = [LIMITS.usfmBytes, LIMITS.usfmFileBytes].map((bytes) => bytes / 1024 / 1024);
  const message = `Its USFM is past a deck's limits of ${LIMITS.usfmFiles} files, ${each} MB each and ${all} MB in all.`;
  throw refusal({ code: 'too-large', message, hint: 'Import only the books that the deck quotes.' }, startOf(path));
}

function bookTwice(file: string, name: string, parts: readonly Part[]): Error {
  const other = parts.find(({ texts }) => texts.has(name))?.file;
  const message = `${name.replace(/^\d+-|\.usfm$/g, '')} is also in ${other}, with other words.`;
  return refusal({ code: 'duplicate-book', message, hint: 'Name the file or the folder of one Bible.' }, startOf(file));
}

function noBible(path: string, format: BibleFormat | undefined): Error {
  const problem = format
    ? { message: `This is ${format}, but has no verse of the 66 books.`, hint: 'Name a file that has Scripture.' }
    : {
        message: 'This is not a Bible in OSIS, USX, USFX, Zefania or USFM.',
        hint: 'Download it in one of those. To import a list of references, leave out --bible.',
      };
  return refusal({ code: 'not-a-bible', ...problem }, startOf(path));
}
