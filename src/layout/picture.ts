// A camera stores its pixels as the sensor lay, and notes in EXIF how to turn them. Layout cannot wait for sharp to
// read that note, and the exporters must turn the pixels as layout turned their size, so both take it from here.
import { createRequire } from 'node:module';
import { basename } from 'node:path';
import { refusal } from '../core/error.js';
import { fingerprint } from '../core/files.js';
import type { Problem } from '../core/problem.js';
import type { ArtSymbol, Picture, Rect, Resource, SymbolUse } from './frame.js';
import { fitInto } from './shapes.js';
import type { Size } from './sizes.js';

// Few decks have a picture, so its readers are loaded with the first.
const require = createRequire(import.meta.url);

/** What makes stored pixels upright: first mirror them left to right, then turn them clockwise. */
interface Orientation {
  readonly mirrored: boolean;
  readonly degrees: 0 | 90 | 180 | 270;
}

/** A phone's 200-megapixel photograph passes. */
const MAX_PICTURE_PIXELS = 200_000_000;

/** For sharp. Some phones write JPEGs that a decoder warns of, and reads whole all the same. */
export const DECODING = { limitInputPixels: MAX_PICTURE_PIXELS, failOn: 'error' } as const;

const UPRIGHT: Orientation = { mirrored: false, degrees: 0 };
const BY_EXIF_VALUE: Readonly<Record<number, Orientation>> = {
  2: { mirrored: true, degrees: 0 },
  3: { mirrored: false, degrees: 180 },
  4: { mirrored: true, degrees: 180 },
  5: { mirrored: true, degrees: 270 },
  6: { mirrored: false, degrees: 90 },
  7: { mirrored: true, degrees: 90 },
  8: { mirrored: false, degrees: 270 },
};
const BITMAP = /^(?:\x89PNG|\xff\xd8\xff|RIFF.{4}WEBP)/s;
const FORMATS = 'an SVG, PNG, JPEG or WebP';
const SAVE_AGAIN = `Open it, and save or export it as ${FORMATS}. A new name alone does not change it.`;
/** Known by how their files start, since a name may be wrong. */
const OTHER_FORMATS: readonly (readonly [start: RegExp, format: string, hint?: string])[] = [
  [/^.{4}ftyp.*avi[fs]/s, 'an AVIF picture'],
  [
    /^.{4}ftyp(?:hei[cmsx]|hev[cmsx]|m[is]f1)/s,
    'a HEIC photograph',
    'Convert it to JPEG, since a new name alone does not change it. On a Mac, open it in Preview and choose File > ' +
      'Export. On Windows, open it in Photos and choose Save as. On Linux, use heif-convert.',
  ],
  [/^GIF8/, 'a GIF picture'],
  [/^(?:II\*|MM.\*)/s, "a TIFF picture or a camera's raw file"],
  [/^BM/, 'a BMP picture'],
  [/^8BPS/, 'a Photoshop file'],
  [/^(?:%PDF|%!PS|\xc5\xd0\xd3\xc6)/, 'a PDF, EPS or Illustrator file'],
  [/<svg|<\?xml/, 'a drawing under another name', 'If it is an SVG file, end its name in .svg.'],
];

export function isJpeg(bytes: Buffer): boolean {
  return bytes[0] === 0xff;
}

/** Damaged EXIF turns nothing, as in a picture viewer. */
export function orientationOf(bytes: Buffer): Orientation {
  const { load }: typeof import('exifreader') = require('exifreader');
  try {
    const { exif } = load(bytes, { expanded: true, includeTags: { exif: ['Orientation'] } });
    return BY_EXIF_VALUE[Number(exif?.Orientation?.value)] ?? UPRIGHT;
  } catch {
    return UPRIGHT;
  }
}

/** The size that stored pixels have once they are upright. */
export function uprightSize({ width, height }: Size, bytes: Buffer): Size {
  return orientationOf(bytes).degrees % 180 === 0 ? { width, height } : { width: height, height: width };
}

/** A PNG, JPEG or WebP file, with its upright size in pixels. */
export interface Bitmap extends Size {
  readonly image: Resource;
}

/** Whether the bytes are a PNG, a JPEG or a WebP, whatever their file is called. */
export function isBitmap(bytes: Buffer): boolean {
  return BITMAP.test(startOf(bytes));
}

function startOf(bytes: Buffer): string {
  return bytes.toString('latin1', 0, 32);
}

/** Refuses what is not a PNG, a JPEG or a WebP. */
export function loadPicture(file: string, bytes: Buffer): Bitmap {
  const name = basename(file);
  if (!isBitmap(bytes)) {
    const [, format, hint = SAVE_AGAIN] = OTHER_FORMATS.find(([start]) => start.test(startOf(bytes))) ?? [];
    const message = format ? `${name} is ${format}, which is not read.` : `${name} is not ${FORMATS} picture.`;
    throw refusal({ code: 'bad-picture', message, hint });
  }
  const { width, height } = uprightSize(storedSize(name, bytes), bytes);
  if (width * height > MAX_PICTURE_PIXELS) {
    const message = `${name} has ${width} × ${height} pixels, and the limit is ${MAX_PICTURE_PIXELS / 1e6} million.`;
    throw refusal({ code: 'picture-too-large', message, hint: 'Shrink it: 2,000 pixels a side cover any card.' });
  }
  return { width, height, image: { file, hash: fingerprint(bytes) } };
}

function storedSize(name: string, bytes: Buffer): Size {
  const { imageSize }: typeof import('image-size') = require('image-size');
  try {
    const stored = imageSize(bytes);
    if (!(stored.width > 0 && stored.height > 0)) throw new TypeError('no pixels');
    return stored;
  } catch {
    throw refusal(damage(name));
  }
}

export function damage(file: string): Problem {
  return {
    code: 'bad-picture',
    message: `${basename(file)} is damaged.`,
    hint: 'Copy it here again, or save it anew.',
  };
}

/** Its own size: in pixels, or in a drawing's units. */
export function sizeOf(picture: Bitmap | ArtSymbol): Size {
  return 'image' in picture ? picture : picture.bounds;
}

/** The whole of a picture in `box`, which has its shape. The caller clips it to `seen`. */
export function placePicture(picture: Bitmap | ArtSymbol, box: Rect, seen: Rect = box): Picture | SymbolUse {
  if (!('image' in picture)) return { kind: 'symbol', symbol: picture, transform: fitInto(picture.bounds, box) };
  const across = wholePixels(seen.x - box.x, seen.width, box.width, picture.width);
  const down = wholePixels(seen.y - box.y, seen.height, box.height, picture.height);
  const shown = { x: box.x + across.start, y: box.y + down.start, width: across.length, height: down.length };
  return { kind: 'picture', box, image: picture.image, ...(!(across.isAll && down.isAll) && { shown }) };
}

/** A stretch of a side that has `count` pixels, widened to the edges of the pixels that it touches. */
function wholePixels(
  start: number,
  length: number,
  side: number,
  count: number,
): { start: number; length: number; isAll: boolean } {
  const pixel = side / count;
  const first = Math.max(0, Math.floor(start / pixel + 1e-6));
  const end = Math.min(count, Math.ceil((start + length) / pixel - 1e-6));
  return { start: first * pixel, length: (end - first) * pixel, isAll: end - first === count };
}
