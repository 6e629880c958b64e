import { readFile } from 'node:fs/promises';
import { deflateSync } from 'node:zlib';
import { toCmyk } from '../inks.js';
import { openPicture } from '../pictures.js';
import { addObject, type Dictionary, type Kit, type Reference } from './kit.js';

/** Fills in the image object that a page has already named. */
export type EmbedPicture = (kit: Kit, file: string, image: Reference) => Promise<void>;

export const embedRgbPicture: EmbedPicture = async (kit, file, image) => {
  const picture = await openPicture(file);
  const { format, channels, orientation = 1, hasProfile, hasAlpha, autoOrient } = await picture.metadata();
  const size: Dictionary = { Width: autoOrient.width, Height: autoOrient.height, BitsPerComponent: 8 };
  Object.assign(image.data, size, { ColorSpace: 'DeviceRGB' });
  if (format === 'jpeg') {
    const plain = channels === 3 && orientation === 1 && !hasProfile;
    image.data.Filter = 'DCTDecode';
    const encoded = picture.toColourspace('srgb').jpeg({ quality: 95, chromaSubsampling: '4:4:4' });
    image.end(await (plain ? readFile(file) : encoded.toBuffer()));
    return;
  }
  if (hasAlpha) {
    const alpha = await picture.clone().toColourspace('srgb').extractChannel('alpha').raw().toBuffer();
    const mask = { Type: 'XObject', Subtype: 'Image', ...size, ColorSpace: 'DeviceGray', Filter: 'FlateDecode' };
    image.data.SMask = addObject(kit, mask, deflateSync(alpha));
  }
  image.end(deflateSync(await picture.toColourspace('srgb').removeAlpha().raw().toBuffer()));
};

/** PDF/X-1a has no transparency, so a pixel is either printed or masked out: whichever it is nearer to. */
export function embedCmykPicture(inkLimit: number): EmbedPicture {
  return async (kit, file, image) => {
    const picture = await openPicture(file);
    const { hasAlpha, autoOrient } = await picture.metadata();
    const { width, height } = autoOrient;
    if (hasAlpha) {
      const alpha = await picture.clone().toColourspace('srgb').extractChannel('alpha').raw().toBuffer();
      const mask = { Type: 'XObject', Subtype: 'Image', Width: width, Height: height, ImageMask: true };
      image.data.Mask = addObject(kit, { ...mask, Filter: 'FlateDecode' }, deflateSync(stencil(alpha, width, height)));
    }
    const rgb = await picture.toColourspace('srgb').removeAlpha().raw().toBuffer();
    Object.assign(image.data, { Width: width, Height: height, BitsPerComponent: 8, ColorSpace: 'DeviceCMYK' });
    image.end(deflateSync(await toCmyk(rgb, width, height, inkLimit)));
  };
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
