import { readFile } from 'node:fs/promises';
import { deflateSync } from 'node:zlib';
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
