// Art that is not flat, as pixels. The SVG is normalised, so it names no font and no file.
import type { Sharp } from 'sharp';
import type { Size } from '../layout/sizes.js';

const MOST_SECONDS = 60;

/** Stretched to `size`. Rejects if a picture inside it is damaged, which the renderer would leave out. */
export async function renderSvg(sharp: typeof import('sharp').default, svg: string, size: Size): Promise<Sharp> {
  for (const [, base64 = ''] of svg.matchAll(/;base64,([^"]*)/g)) {
    await sharp(Buffer.from(base64, 'base64')).resize(1, 1).raw().toBuffer();
  }
  return sharp(Buffer.from(stretchedSvg(svg, size)), { unlimited: true }).timeout({ seconds: MOST_SECONDS });
}

export function stretchedSvg(svg: string, pixels: Size): string {
  const sized = `<svg preserveAspectRatio="none" width="${pixels.width}" height="${pixels.height}"`;
  return svg.replace(/^<svg [^>]*/, (root) => root.replace(/ (?:width|height)="[^"]*"/g, '').replace('<svg', sized));
}
