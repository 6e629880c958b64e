import { refusal } from '../../core/error.js';
import { filesUnder, PICTURE_FILE } from '../../deck/named-files.js';
import { DECODING, damage, isBitmap, isJpeg } from '../../layout/picture.js';
import type { Assets } from '../../layout/template/context.js';
import { assetsOf, readPicture } from '../../pipeline/assets.js';
import { barePicture, loadSharp } from '../../print/pixels.js';
import { symbolSvg } from '../../site/art.js';
import type { Proof } from '../deck/proof.js';
import { storeFiles } from './store.js';

/** In points, which come to 160 pixels. */
const THUMBNAIL = 38;

/** Gives its path in the deck's folder. One that could not be printed is refused before anything is written. */
export async function takePicture(deck: string, assets: Assets, name: string, bytes: Buffer): Promise<string> {
  readPicture(name, bytes, assets.ownFonts);
  if (isBitmap(bytes)) await requireWhole(name, bytes);
  const [path] = await storeFiles(deck, 'pictures', [{ name, extension: extensionOf(bytes), bytes }]);
  return path as string;
}

function extensionOf(bytes: Buffer): string {
  if (!isBitmap(bytes)) return '.svg';
  return isJpeg(bytes) ? '.jpg' : bytes.toString('latin1', 1, 4) === 'PNG' ? '.png' : '.webp';
}

/** A download that was cut short has a sound header. */
async function requireWhole(name: string, bytes: Buffer): Promise<void> {
  const sharp = await loadSharp();
  try {
    await sharp(bytes, DECODING).resize(8, 8, { fit: 'fill' }).raw().toBuffer();
  } catch {
    throw refusal(damage(name));
  }
}

/** Those that a field can name. A template's art is not among them. */
export function picturesIn(deck: string): string[] {
  return filesUnder(deck).filter((path) => PICTURE_FILE.test(path) && !/^templates\/|\.hei[cf]$/i.test(path));
}

/** Made anew from the picture, as for a card, so that the file itself is never sent. */
export async function thumbnailOf(
  { loaded, maker }: Proof,
  path: string,
): Promise<{ type: string; data: Buffer | string }> {
  // Not the design's own assets: since they were opened, the file may have become a link that leads elsewhere.
  const picture = maker.painter?.coloured(assetsOf(loaded).pictureInDeck(path));
  if (!picture) throw refusal(damage(path));
  if (!('image' in picture)) return { type: 'image/svg+xml', data: await symbolSvg(picture) };
  const { image, width, height } = picture;
  const scale = THUMBNAIL / Math.max(width, height);
  const crop = { x: 0, y: 0, width: 1, height: 1 };
  return barePicture({ key: image.hash, image, crop, width: width * scale, height: height * scale });
}
