import { readFile } from 'node:fs/promises';
import type { Sharp } from 'sharp';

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
