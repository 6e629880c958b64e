import type { Frame } from '../layout/frame.js';
import { loadSharp } from './pictures.js';
import { toSvg } from './svg.js';

export interface PngOptions {
  /** 300 by default. */
  readonly dpi?: number;
  /** How much of the frame's bleed to show, in points. None by default. */
  readonly bleed?: number;
}

/** An RGB picture on white that states its resolution. */
export async function toPng(frame: Frame, { dpi = 300, bleed = 0 }: PngOptions = {}): Promise<Buffer> {
  const sharp = await loadSharp();
  const pixelsOf = (length: number): number => Math.round(((length + 2 * bleed) * dpi) / 72);
  const pixels = { width: pixelsOf(frame.width), height: pixelsOf(frame.height) };
  const svg = Buffer.from(toSvg(frame, { bleed, pixels, idPrefix: 'v', label: '' }));
  return sharp(svg, { unlimited: true }).flatten({ background: '#fff' }).withDensity(dpi).png().toBuffer();
}
