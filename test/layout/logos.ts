// A cross on a hill, saved in the ways that a church's logo comes.
import sharp from 'sharp';

interface Logo {
  ink: string;
  hill?: string;
  /** Clear if it is left out. */
  ground?: string;
  crosses?: number;
}

/** Each cross takes 100 by 120 units, and the empty margin is 60 at the left and the top and 240 at the right. */
export function logoSvg({ ink, hill = ink, ground, crosses = 1 }: Logo) {
  const width = 100 * crosses + 300;
  const marks = Array.from({ length: crosses }, (_, index) => {
    const cross = `<path d="M40 0h20v28h28v20H60v46H40V48H12V28h28z" fill="${ink}"/>`;
    const arch = `<path d="M0 110q50-22 100 0v10q-50-22-100 0z" fill="${hill}"/>`;
    return `<g transform="translate(${60 + 100 * index} 60)">${cross}${arch}</g>`;
  });
  const backdrop = ground ? `<rect width="${width}" height="240" fill="${ground}"/>` : '';
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} 240">${backdrop}${marks.join('')}</svg>`;
}

export function logoFile(name: string, logo: Logo): Promise<Buffer> {
  const svg = Buffer.from(logoSvg(logo));
  const format = name.split('.').at(-1) as 'svg' | 'png' | 'jpg' | 'webp';
  return format === 'svg'
    ? Promise.resolve(svg)
    : sharp(svg, { density: 72 * 5 })
        .toFormat(format)
        .toBuffer();
}
