// Art that is not flat, as pixels. The SVG is normalised, so it names no font and no file.
import type { Sharp } from 'sharp';
import type { Size } from '../layout/sizes.js';

const MOST_SECONDS = 60;
/** On each side, as a share of the drawing. */
const MOST_MARGIN = 0.5;
const VIEW_BOX = /viewBox="([^"]*)"/;

/** Stretched to `size`. Rejects if a picture inside it is damaged, which the renderer would leave out. */
export async function renderSvg(sharp: typeof import('sharp').default, svg: string, size: Size): Promise<Sharp> {
  for (const [, base64 = ''] of svg.matchAll(/;base64,([^"]*)/g)) {
    await sharp(Buffer.from(base64, 'base64')).resize(1, 1).raw().toBuffer();
  }
  // The renderer blurs only what is on its page, so the page takes in all that a blur can spread from.
  const [x = 0, y = 0, width = 1, height = 1] = VIEW_BOX.exec(svg)?.[1]?.split(' ').map(Number) ?? [];
  const reach = reachOfFilters(svg);
  const left = Math.ceil(Math.min(reach / width, MOST_MARGIN) * size.width);
  const top = Math.ceil(Math.min(reach / height, MOST_MARGIN) * size.height);
  const [across, down] = [(left * width) / size.width, (top * height) / size.height];
  const page = svg.replace(VIEW_BOX, `viewBox="${x - across} ${y - down} ${width + 2 * across} ${height + 2 * down}"`);
  const pixels = { width: size.width + 2 * left, height: size.height + 2 * top };
  return sharp(Buffer.from(stretchedSvg(page, pixels)), { unlimited: true })
    .extract({ left, top, width: size.width, height: size.height })
    .timeout({ seconds: MOST_SECONDS });
}

/** How far a filter may carry a colour. A blur fades out within three deviations. */
function reachOfFilters(svg: string): number {
  let reach = 0;
  for (const [, name, lengths = ''] of svg.matchAll(/ (stdDeviation|d[xy])="([^"]*)"/g)) {
    const longest = Math.max(...lengths.split(' ').map((length) => Math.abs(Number(length))));
    reach = Math.max(reach, name === 'stdDeviation' ? 3 * longest : longest);
  }
  return reach;
}

export function stretchedSvg(svg: string, pixels: Size): string {
  const sized = `<svg preserveAspectRatio="none" width="${pixels.width}" height="${pixels.height}"`;
  return svg.replace(/^<svg [^>]*/, (root) => root.replace(/ (?:width|height)="[^"]*"/g, '').replace('<svg', sized));
}
