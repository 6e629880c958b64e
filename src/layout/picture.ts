// A camera stores its pixels as the sensor lay, and notes in EXIF how to turn them. Layout cannot wait for sharp to
// read that note, and the exporters must turn the pixels as layout turned their size, so both take it from here.
import { createRequire } from 'node:module';
import { basename } from 'node:path';
import { refusal } from '../core/error.js';
import { fingerprint } from '../core/files.js';
import type { Resource } from './frame.js';
import type { Size } from './sizes.js';

// Few decks have a picture, so its readers are loaded with the first.
const require = createRequire(import.meta.url);

/** What makes stored pixels upright: first mirror them left to right, then turn them clockwise. */
interface Orientation {
  readonly mirrored: boolean;
  readonly degrees: 0 | 90 | 180 | 270;
}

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
const SIGNATURES = /^(?:89504e47|ffd8ff)/;

export function isJpeg(bytes: Buffer): boolean {
  return bytes[0] === 0xff;
}

/** Of a PNG or JPEG file. Damaged EXIF turns nothing, as in a picture viewer. */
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

/** Its upright size, in pixels. Refuses what is not a PNG or a JPEG. */
export function loadPicture(file: string, bytes: Buffer): Size & { readonly image: Resource } {
  const { imageSize }: typeof import('image-size') = require('image-size');
  try {
    if (!SIGNATURES.test(bytes.toString('hex', 0, 4))) throw new TypeError('neither PNG nor JPEG');
    const stored = imageSize(bytes);
    if (!(stored.width > 0 && stored.height > 0)) throw new TypeError('no pixels');
    return { ...uprightSize(stored, bytes), image: { file, hash: fingerprint(bytes) } };
  } catch {
    const message = `${basename(file)} is not a PNG or JPEG picture.`;
    throw refusal({ code: 'bad-picture', message, hint: 'Save it again as one.' });
  }
}
