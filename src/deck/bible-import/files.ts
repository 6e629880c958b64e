// The texts in the file, the folder or the .zip that a Bible came as.
import { isUtf8 } from 'node:buffer';
import fs from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import iconv from 'iconv-lite';
import { refusal, VersedeckError } from '../../core/error.js';
import { startOf } from '../../core/files.js';
import { LIMITS } from '../../core/limits.js';
import { decodeText, otherEncoding, tidyText } from '../../core/text.js';
import { withCommas } from '../../rules/wording.js';

export interface BibleFile {
  /** Its path. That of a file in a .zip runs on through the .zip's. */
  readonly file: string;
  readonly bytes: Buffer;
}

/** Books, and what describes them. A name that begins with a dot is an operating system's own note. */
const WANTED = /(?:^|[\\/])(?:[^.\\/][^\\/]*\.(?:xml|osis|usx|usfx|usfm|sfm|ptx)|copr\.htm)$/i;
const DECLARATION = /(?:^<\?xml[^>]*encoding=["']|\\ide +)([\w-]+)/;
/** The Digital Bible Library keeps its books in `release/USX_1`. */
const MOST_LEVELS = 4;

/** Throws a `refusal` past the limits, before anything is read or unpacked. */
export function bibleFilesAt(path: string): BibleFile[] {
  try {
    const isFolder = fs.statSync(path).isDirectory();
    const paths = isFolder ? pathsIn(path, MOST_LEVELS, tally(path)).filter((each) => WANTED.test(each)) : [path];
    const count = tally(path);
    for (const each of paths) count(sizeOf(each));
    const files = paths.map((file) => ({ file, bytes: fs.readFileSync(file) }));
    return isFolder ? files : files.flatMap(bibleFilesIn);
  } catch (cause) {
    if (!(cause instanceof Error && 'syscall' in cause && 'code' in cause)) throw cause;
    const hint = 'Check that you may read it, and that no other program has locked it.';
    throw refusal({ code: 'unreadable-file', message: `This cannot be read (${cause.code}).`, hint }, startOf(path));
  }
}

/** The file itself, or what it holds if it is a .zip. */
export function bibleFilesIn(source: BibleFile): BibleFile[] {
  return source.bytes.toString('latin1', 0, 2) === 'PK' ? unpack(source) : [source];
}

function sizeOf(file: string): number {
  const stats = fs.statSync(file);
  if (stats.isFile()) return stats.size;
  throw refusal({ code: 'unreadable-file', message: 'This is not a file.', hint: 'Name the Bible.' }, startOf(file));
}

function pathsIn(folder: string, levels: number, count: (bytes: number) => void): string[] {
  const entries = fs.readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !name.startsWith('.'));
  return entries
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      count(0);
      if (!entry.isDirectory()) return [path];
      return levels > 1 ? pathsIn(path, levels - 1, count) : [];
    })
    .sort();
}

function tally(path: string): (bytes: number) => void {
  let [files, size] = [0, 0];
  return (bytes) => {
    files++;
    size += bytes;
    if (files <= LIMITS.bibleFiles && size <= LIMITS.bibleBytes) return;
    const limit =
      size > LIMITS.bibleBytes ? `${LIMITS.bibleBytes / 1024 / 1024} MB` : `${withCommas(LIMITS.bibleFiles)} files`;
    const message = `This holds more than ${limit}, which is the limit for a Bible.`;
    throw refusal({ code: 'too-large', message, hint: 'Name the files of one Bible, and no others.' }, startOf(path));
  };
}

/** fflate unpacks no more of a file than the size that the .zip states. */
function unpack({ file, bytes }: BibleFile): BibleFile[] {
  const count = tally(file);
  try {
    const parts = unzipSync(bytes, {
      filter: ({ name, size, originalSize }) => {
        count(WANTED.test(name) ? Math.max(size, originalSize) : 0);
        return WANTED.test(name);
      },
    });
    return Object.entries(parts)
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([name, part]) => ({
        file: `${file}/${name}`,
        bytes: Buffer.from(part.buffer, part.byteOffset, part.length),
      }));
  } catch (cause) {
    if (cause instanceof VersedeckError) throw cause;
    const hint = 'Download it again, or unpack it and name the folder.';
    throw refusal({ code: 'bad-zip', message: 'This .zip is damaged, or has a password.', hint }, startOf(file));
  }
}

/** In the encoding that it declares, unless it has been saved in UTF-8 or UTF-16 since. */
export function decodeBible({ file, bytes }: BibleFile): string {
  if (isUtf8(bytes) || bytes.subarray(0, 4).includes(0)) return decodeText(bytes);
  const declared = DECLARATION.exec(bytes.toString('latin1', 0, 2000))?.[1] ?? 'utf';
  // Files that say ISO-8859-1 have the quotation marks of Windows-1252.
  if (!/^(?:utf|iso-8859-1$)/i.test(declared) && iconv.encodingExists(declared)) {
    return tidyText(iconv.decode(bytes, declared));
  }
  // A few bad bytes in UTF-8 spoil only their own verses.
  const lenient = bytes.toString();
  const countOf = (pattern: RegExp): number => lenient.length - lenient.replace(pattern, '').length;
  if (countOf(/\ufffd/g) * 10 < countOf(/[\u0080-\uffff]/g)) return tidyText(lenient);
  const misread = otherEncoding(bytes);
  if (misread) throw refusal(misread, { ...startOf(file), line: misread.line });
  return decodeText(bytes);
}
