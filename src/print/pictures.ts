import { readFile } from 'node:fs/promises';
import type { Sharp } from 'sharp';
import type { Frame, FrameItem, Resource } from '../layout/frame.js';
import { rememberedWeakly } from '../layout/remembered.js';
import { walk } from '../layout/shapes.js';
import type { Size } from '../layout/sizes.js';

/** The most pixels that one picture may have: a 48-megapixel photograph passes. */
export const MAX_PICTURE_PIXELS = 50_000_000;

/** sharp takes longer to load than a small deck takes to build, so it waits until something needs pixels. */
export async function loadSharp(): Promise<typeof import('sharp').default> {
  return (await import('sharp')).default;
}

/** A picture as a person sees it: turned the way its camera noted. */
export async function openPicture(file: string): Promise<Sharp> {
  const sharp = await loadSharp();
  // From its bytes, because sharp caches a file by its name and would miss an edit.
  return sharp(await readFile(file), { autoOrient: true, limitInputPixels: MAX_PICTURE_PIXELS });
}

/** A picture, and the largest size in points at which a frame draws it. */
export interface PictureUse extends Size {
  readonly image: Resource;
}

const sharedHoldsPicture = rememberedWeakly(holdsPicture);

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
