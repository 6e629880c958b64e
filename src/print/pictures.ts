import { readFile } from 'node:fs/promises';
import type { JpegOptions, Sharp } from 'sharp';
import { memoizeWeakly } from '../core/memoize.js';
import { Recent } from '../core/recent.js';
import type { Frame, FrameItem, Resource } from '../layout/frame.js';
import { isJpeg, orientationOf } from '../layout/picture.js';
import { walk } from '../layout/shapes.js';
import type { Size } from '../layout/sizes.js';

/** The most pixels that one picture may have: a 48-megapixel photograph passes. */
export const MAX_PICTURE_PIXELS = 50_000_000;

/** sharp takes longer to load than a small deck takes to build, so it waits until something needs pixels. */
export async function loadSharp(): Promise<typeof import('sharp').default> {
  return (await import('sharp')).default;
}

/** A picture as a person sees it: upright and in sRGB. Nothing that sharp makes of it has the file's metadata. */
export async function openPicture(bytes: Buffer): Promise<Sharp> {
  const sharp = await loadSharp();
  const { mirrored, degrees } = orientationOf(bytes);
  return sharp(bytes, { limitInputPixels: MAX_PICTURE_PIXELS }).rotate(degrees).flop(mirrored).toColourspace('srgb');
}

/** Finer than a camera's own, so that the second encoding does not show. */
const FINE_JPEG: JpegOptions = { quality: 95, chromaSubsampling: '4:4:4' };

interface PictureFile {
  readonly type: 'image/png' | 'image/jpeg';
  readonly data: Buffer;
}

/** A PNG or JPEG file made anew from its pixels alone, since a photograph's own bytes say where and when it was taken. */
export async function barePicture(bytes: Buffer): Promise<PictureFile> {
  const picture = await openPicture(bytes);
  return isJpeg(bytes)
    ? { type: 'image/jpeg', data: await picture.jpeg(FINE_JPEG).toBuffer() }
    : { type: 'image/png', data: await picture.png({ adaptiveFiltering: true }).toBuffer() };
}

/** A picture, and the largest size in points at which a frame draws it. */
export interface PictureUse extends Size {
  readonly image: Resource;
}

const sharedHoldsPicture = memoizeWeakly(holdsPicture);

export function picturesIn(frame: Frame): PictureUse[] {
  if (!holdsPicture(frame.items)) return [];
  const uses = new Map<string, PictureUse>();
  walk(frame.items, (leaf, [a, b, c, d]) => {
    if (leaf.kind !== 'picture') return;
    const known = uses.get(leaf.image.hash);
    const width = Math.max(leaf.box.width * Math.hypot(a, b), known?.width ?? 0);
    const height = Math.max(leaf.box.height * Math.hypot(c, d), known?.height ?? 0);
    uses.set(leaf.image.hash, { image: leaf.image, width, height });
  });
  return [...uses.values()];
}

/** Most decks have no picture, and this finds that out without going through their art for every card. */
function holdsPicture(items: readonly FrameItem[]): boolean {
  return items.some((item) => {
    if (item.kind === 'group') return (item.shared ? sharedHoldsPicture : holdsPicture)(item.items);
    return item.kind === 'symbol' ? sharedHoldsPicture(item.symbol.items) : item.kind === 'picture';
  });
}

/** So many are kept: enough for the pictures that cards share, without holding one for every card. */
const ADDRESSES_KEPT = 32;

/** The `data:` addresses of a job's pictures, so that each is made once. */
export class PictureAddresses {
  private readonly recent = new Recent<Promise<string>>(ADDRESSES_KEPT);

  /** With all its pixels. */
  whole(image: Resource): Promise<string> {
    return this.address(image.hash, async () => barePicture(await readFile(image.file)));
  }

  /** With no more pixels than cover a square of `side`: a renderer would decode a whole photograph for every card. */
  reduced(image: Resource, side: number): Promise<string> {
    return this.address(`${image.hash} ${side}`, async () => {
      const picture = await openPicture(await readFile(image.file));
      picture.resize(side, side, { fit: 'outside', withoutEnlargement: true });
      return { type: 'image/png', data: await picture.png({ compressionLevel: 1 }).toBuffer() };
    });
  }

  private address(key: string, make: () => Promise<PictureFile>): Promise<string> {
    return this.recent.get(key, () =>
      make().then(({ type, data }) => `data:${type};base64,${data.toString('base64')}`),
    );
  }
}
