// Knows a Bible that was named where something else is wanted, so that its user can be told the right command.
import fs from 'node:fs';
import { join, relative } from 'node:path';
import { listFolder } from '../../core/files.js';
import { type BibleFormat, bibleFormatOf, OPENING_LENGTH } from '../../scripture/xml/format.js';

/** A Bible's folder shows itself within this many files. */
const MOST_TRIED = 20;

/** Of a file, or of the files in a folder. A .zip is known by the names in its table of contents, at its end. */
export function bibleFormatAt(path: string): BibleFormat | undefined {
  const inner = listFolder(path).map((name) => join(path, name));
  return [path, ...inner.slice(0, MOST_TRIED)].map(formatOfFile).find(Boolean);
}

/** What a file or folder is, such as `OSIS`, if it is a Bible that a deck cannot read as it is. */
export function unimportedFormat(path: string): string | undefined {
  if (/\.zip$/i.test(path)) return 'a .zip';
  const format = bibleFormatAt(path);
  return format === 'USFM' ? undefined : format;
}

export function importBibleHint(deck: string, path: string): string {
  const [dir, file] = [deck, path].map((each) => {
    const near = relative('.', each) || '.';
    const typed = near.startsWith('..') ? each : near;
    return /^[\w./\\:-]+$/.test(typed) ? typed : `"${typed}"`;
  });
  return `To make it the deck's translation, run \`versedeck import ${dir} ${file} --bible\`.`;
}

const ZIPPED: readonly (readonly [BibleFormat, RegExp])[] = [
  ['USFM', /\.(?:usfm|sfm)/i],
  ['USX', /\.usx/i],
  ['USFX', /usfx\.xml/i],
  ['OSIS', /osis\.xml/i],
];

function formatOfFile(path: string): BibleFormat | undefined {
  const isZip = /\.zip$/i.test(path);
  const bytes = Buffer.alloc(OPENING_LENGTH);
  try {
    const stats = fs.statSync(path);
    if (!stats.isFile()) return undefined;
    const file = fs.openSync(path, 'r');
    fs.readSync(file, bytes, { position: isZip ? Math.max(0, stats.size - bytes.length) : 0 });
    fs.closeSync(file);
  } catch {
    // Whoever reads it next says why it cannot be read.
    return undefined;
  }
  return isZip ? ZIPPED.find(([, name]) => name.test(bytes.toString('latin1')))?.[0] : bibleFormatOf(bytes);
}
