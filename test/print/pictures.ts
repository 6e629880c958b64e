import { join } from 'node:path';
import sharp from 'sharp';
import type { FrameItem, Rect } from '../../src/layout/frame.js';
import { scratch } from '../support/scratch.js';

/** A picture of one colour, such as `#ff000080`, drawn in `box`. A name that ends in .jpg makes a JPEG. */
export async function picture(name: string, pixels: number, background: string, box: Rect) {
  const file = join(scratch(), name);
  const channels = background.length > 7 ? 4 : 3;
  await sharp({ create: { width: pixels, height: pixels, channels, background } }).toFile(file);
  return { kind: 'picture', box, image: { file, hash: file } } satisfies FrameItem;
}

export async function pixelsOf(png: Buffer | string) {
  const { data, info } = await sharp(png).raw().toBuffer({ resolveWithObject: true });
  const at = (x: number, y: number) => {
    const start = (Math.floor(y) * info.width + Math.floor(x)) * info.channels;
    return [...data.subarray(start, start + info.channels)];
  };
  return { ...info, data, at };
}
