// Font files of any format, as the plain TrueType or OpenType that the rest of the program reads.
import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { create, type Font as Face } from 'fontkit';
import { LIMITS } from '../core/limits.js';
import { memoizeWeakly } from '../core/memoize.js';

export const FONT_FILE = /\.(?:[to]t[fc]|woff2?)$/i;
export const REGULAR_WEIGHT = 400;

/** One style of a font file. */
export interface FaceChoice {
  /** Its place in a collection. */
  readonly index: number;
  /** For a variable font. */
  readonly weight: number;
}

/** In bytes: the start of a file, and each entry in the directory of tables that follows it. */
const [HEADER, ENTRY] = [12, 16];

const signatureOf = (file: Buffer, at: number = 0): string => file.toString('latin1', at, at + 4);
const isWoff = (file: Buffer): boolean => /^wOF[F2]$/.test(signatureOf(file));

/** Their names and letters can be asked for without unpacking them. Throws at a file that is no font. */
export const facesIn: (file: Buffer) => Face[] = memoizeWeakly((file) => {
  const UNPACKED_SIZE = 16;
  if (isWoff(file) && file.readUInt32BE(UNPACKED_SIZE) > LIMITS.fontBytes) throw new RangeError('too large');
  const opened = create(file);
  return 'fonts' in opened ? opened.fonts : [opened];
});

/** The weight nearest to the one that is wanted, of those that the face has. */
export function nearestWeight(face: Face, wanted: number): number {
  const axis = face.variationAxes.wght;
  return axis ? Math.min(axis.max, Math.max(axis.min, wanted)) : (face['OS/2']?.usWeightClass ?? REGULAR_WEIGHT);
}

/** The file itself if it is plain already. Throws if it is damaged, or has no outlines. */
export function plainFont(packed: Buffer, index: number): Buffer {
  const file = isWoff(packed) ? unpacked(packed) : packed;
  const plain = signatureOf(file) === 'ttcf' ? takenOut(file, file.readUInt32BE(HEADER + 4 * index)) : file;
  if (!tableNames(plain).some((name) => /glyf|CFF/.test(name))) throw new TypeError('no outlines');
  return plain;
}

/**
 * fontkit finds no outline at all in a font that has some glyphs in colour, as OpenDyslexic has. Without that table's
 * name it reads the plain outlines.
 */
export function inOneColour(file: Buffer): Buffer {
  const index = tableNames(file).indexOf('COLR');
  if (index < 0) return file;
  const copy = Buffer.from(file);
  copy.write('COL_', HEADER + ENTRY * index, 'latin1');
  return copy;
}

export function tableNames(file: Buffer): string[] {
  return tablesAt(file, 0).map(({ name }) => name);
}

/** Throws at a file that is cut short, which HarfBuzz would take without a word. */
function tablesAt(file: Buffer, at: number): { name: string; data: Buffer }[] {
  if (!['\0\x01\0\0', 'true', 'OTTO'].includes(signatureOf(file, at))) throw new TypeError('not OpenType');
  return Array.from({ length: file.readUInt16BE(at + 4) }, (_, index) => {
    const entry = file.subarray(at + HEADER + ENTRY * index);
    const [start, length] = [entry.readUInt32BE(8), entry.readUInt32BE(12)];
    if (start + length > file.length) throw new RangeError('cut short');
    return { name: signatureOf(entry), data: file.subarray(start, start + length) };
  });
}

/** The font whose directory is at `at`, with its tables close behind it. The subsetter of web fonts takes no other. */
function takenOut(collection: Buffer, at: number): Buffer {
  const tables = tablesAt(collection, at);
  const directory = Buffer.from(collection.subarray(at, at + HEADER + ENTRY * tables.length));
  let end = directory.length;
  const parts = tables.flatMap(({ data }, index) => {
    const padding = Buffer.alloc(-data.length & 3);
    directory.writeUInt32BE(end, HEADER + ENTRY * index + 8);
    end += data.length + padding.length;
    return [data, padding];
  });
  if (end > LIMITS.fontBytes) throw new RangeError('too large');
  return Buffer.concat([directory, ...parts]);
}

const UNPACK = `require('node:stream/consumers').buffer(process.stdin)
  .then((woff) => require(process.argv[1]).convert(woff, 'sfnt'))
  .then((font) => process.stdout.write(font))`;

/** The library must be awaited and layout cannot wait, so it runs in a process of its own. */
const unpacked = memoizeWeakly((woff: Buffer): Buffer => {
  const library = createRequire(import.meta.url).resolve('fontverter');
  const options = { input: woff, maxBuffer: LIMITS.fontBytes, stdio: 'pipe' } as const;
  return execFileSync(process.execPath, ['--input-type=commonjs', '--eval', UNPACK, library], options);
});
