import { readFile } from 'node:fs/promises';
import { deflateSync } from 'node:zlib';
import type { Sharp } from 'sharp';
import { isJpeg, uprightSize } from '../../layout/orientation.js';
import type { Size } from '../../layout/sizes.js';
import { toCmyk } from '../inks.js';
import { FINE_JPEG, openPicture } from '../pictures.js';
import { addObject, type Dictionary, type Kit, type Reference } from './kit.js';

/** Fills in the image object that a page has already named. */
export type EmbedPicture = (kit: Kit, file: string, image: Reference) => Promise<void>;

export const embedRgbPicture: EmbedPicture = async (kit, file, image) => {
  const bytes = await readFile(file);
  const picture = await openPicture(bytes);
  const { size, alpha } = await surveyOf(picture, bytes);
  const entries: Dictionary = { Width: size.width, Height: size.height, BitsPerComponent: 8 };
  Object.assign(image.data, entries, { ColorSpace: 'DeviceRGB' });
  if (isJpeg(bytes)) {
    image.data.Filter = 'DCTDecode';
    image.end(await picture.jpeg(FINE_JPEG).toBuffer());
    return;
  }
  if (alpha) {
    const mask = { Type: 'XObject', Subtype: 'Image', ...entries, ColorSpace: 'DeviceGray', Filter: 'FlateDecode' };
    image.data.SMask = addObject(kit, mask, deflateSync(alpha));
  }
  image.end(deflateSync(await picture.removeAlpha().raw().toBuffer()));
};

/** PDF/X-1a has no transparency, so a pixel is either printed or masked out: whichever it is nearer to. */
export function embedCmykPicture(inkLimit: number): EmbedPicture {
  return async (kit, file, image) => {
    const bytes = await readFile(file);
    const picture = await openPicture(bytes);
    const { size, alpha } = await surveyOf(picture, bytes);
    const { width, height } = size;
    if (alpha) {
      const mask = { Type: 'XObject', Subtype: 'Image', Width: width, Height: height, ImageMask: true };
      image.data.Mask = addObject(kit, { ...mask, Filter: 'FlateDecode' }, deflateSync(stencil(alpha, width, height)));
    }
    const rgb = await picture.removeAlpha().raw().toBuffer();
    Object.assign(image.data, { Width: width, Height: height, BitsPerComponent: 8, ColorSpace: 'DeviceCMYK' });
    image.end(deflateSync(await toCmyk(rgb, width, height, inkLimit)));
  };
}

async function surveyOf(picture: Sharp, bytes: Buffer): Promise<{ size: Size; alpha: Buffer | undefined }> {
  const stored = await picture.metadata();
  const alpha = stored.hasAlpha ? await picture.clone().extractChannel('alpha').raw().toBuffer() : undefined;
  return { size: uprightSize(stored, bytes), alpha };
}

/** One bit a pixel, set where nothing is printed. */
function stencil(alpha: Buffer, width: number, height: number): Buffer {
  const rowBytes = Math.ceil(width / 8);
  const bits = Buffer.alloc(rowBytes * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const at = y * rowBytes + (x >> 3);
      if ((alpha[y * width + x] ?? 0) < 128) bits[at] = (bits[at] ?? 0) | (0x80 >> (x & 7));
    }
  }
  return bits;
}
