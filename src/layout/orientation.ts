// A camera stores its pixels as the sensor lay, and notes in EXIF how to turn them. sharp reads that note only
// asynchronously and image-size only from some JPEGs, so layout and the exporters both take it from here.
import type { Size } from './sizes.js';

/** What makes stored pixels upright: first mirror them left to right, then turn them clockwise. */
export interface Orientation {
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
const EXIF_HEADER = 'Exif\0\0';
const ORIENTATION_TAG = 0x0112;
const JPEG = { marker: 0xff, exif: 0xe1, scan: 0xda } as const;

export function isJpeg(bytes: Buffer): boolean {
  return bytes[0] === JPEG.marker;
}

/** Of a PNG or JPEG file. Damaged EXIF turns nothing, as in a picture viewer. */
export function orientationOf(bytes: Buffer): Orientation {
  try {
    const exif = isJpeg(bytes) ? exifOfJpeg(bytes) : exifOfPng(bytes);
    return (exif && BY_EXIF_VALUE[orientationTag(exif)]) ?? UPRIGHT;
  } catch (cause) {
    if (cause instanceof RangeError) return UPRIGHT;
    throw cause;
  }
}

/** The size that stored pixels have once they are upright. */
export function uprightSize({ width, height }: Size, bytes: Buffer): Size {
  return orientationOf(bytes).degrees % 180 === 0 ? { width, height } : { width: height, height: width };
}

function hasHeader(block: Buffer): boolean {
  return block.toString('latin1', 0, EXIF_HEADER.length) === EXIF_HEADER;
}

function exifOfJpeg(bytes: Buffer): Buffer | undefined {
  for (let at = 2; bytes[at] === JPEG.marker && bytes[at + 1] !== JPEG.scan; ) {
    const isPadding = bytes[at + 1] === JPEG.marker;
    const end = isPadding ? at + 1 : at + 2 + bytes.readUInt16BE(at + 2);
    const segment = bytes.subarray(at + 4, end);
    if (bytes[at + 1] === JPEG.exif && hasHeader(segment)) return segment;
    at = end;
  }
  return undefined;
}

function exifOfPng(bytes: Buffer): Buffer | undefined {
  for (let at = 8; at < bytes.length; at += 12 + bytes.readUInt32BE(at)) {
    if (bytes.toString('latin1', at + 4, at + 8) === 'eXIf') return bytes.subarray(at + 8);
  }
  return undefined;
}

function orientationTag(exif: Buffer): number {
  const tiff = hasHeader(exif) ? exif.subarray(EXIF_HEADER.length) : exif;
  const isLittleEndian = tiff.toString('latin1', 0, 2) === 'II';
  const read = (at: number, size: number): number =>
    isLittleEndian ? tiff.readUIntLE(at, size) : tiff.readUIntBE(at, size);
  const directory = read(4, 4);
  for (let index = 0; index < read(directory, 2); index++) {
    const entry = directory + 2 + 12 * index;
    if (read(entry, 2) === ORIENTATION_TAG) return read(entry + 8, 2);
  }
  return 1;
}
