// Looks at a logo's pixels, to learn where it ends and which colours meet the ground.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename } from 'node:path';
import { refusal } from '../core/error.js';
import { Recent } from '../core/recent.js';
import type { ArtSymbol, Colour, Rect } from '../layout/frame.js';
import { colourDistance, type LogoSurvey } from '../layout/logo.js';
import { type Bitmap, DECODING, damage, orientationOf, sizeOf } from '../layout/picture.js';
import { fitInto } from '../layout/shapes.js';
import type { Size } from '../layout/sizes.js';
import { stretchedSvg } from '../print/render-svg.js';
import { toSvg } from '../print/svg.js';

const LONGER_SIDE = 720;
/** Alpha up to `clear` passes for none, and from `solid` for full. */
const ALPHA = { clear: 6, solid: 250 } as const;
/** How far in RGB a flat ground may stray, as it does in a JPEG. */
const FLAT = 20;
const MOST_SAMPLES = 2000;

const DECODE = `const { decoding, size, degrees, mirrored } = JSON.parse(process.argv[2]);
require('node:stream/consumers').buffer(process.stdin)
  .then((file) => require(process.argv[1])(file, decoding).rotate(degrees).flop(mirrored)
    .resize({ ...size, fit: 'fill' }).toColourspace('srgb').ensureAlpha().raw().toBuffer())
  .then((pixels) => process.stdout.write(pixels))`;

const surveys = new Recent<LogoSurvey>(8);

/** Refuses a picture that is damaged or blank. */
export function surveyLogo(picture: Bitmap | ArtSymbol, file: string): LogoSurvey {
  return surveys.get('image' in picture ? picture.image.hash : picture.key, () => {
    const survey = surveyOf(rasterOf(picture, basename(file)));
    if (survey) return survey;
    const hint = 'Open it to see that it shows your logo, and save it again.';
    throw refusal({ code: 'bad-picture', message: `${basename(file)} is blank.`, hint });
  });
}

class Raster {
  constructor(
    /** RGBA. */
    private readonly data: Buffer,
    readonly size: Size,
  ) {}

  /** All round it is clear. */
  alpha(x: number, y: number): number {
    const { width, height } = this.size;
    return x < 0 || y < 0 || x >= width || y >= height ? 0 : this.data.readUInt8(4 * (y * width + x) + 3);
  }

  colour(x: number, y: number): Colour {
    const at = 4 * (y * this.size.width + x);
    return { rgb: [this.data.readUInt8(at), this.data.readUInt8(at + 1), this.data.readUInt8(at + 2)] };
  }

  each(visit: (x: number, y: number) => void): void {
    for (let y = 0; y < this.size.height; y++) for (let x = 0; x < this.size.width; x++) visit(x, y);
  }

  /** Of the pixels that pass a test, and one more on each side, in shares of the whole. */
  boundsOf(test: (x: number, y: number) => boolean): Rect | undefined {
    const { width, height } = this.size;
    let [left, top, right, bottom] = [width, height, 0, 0];
    this.each((x, y) => {
      if (!test(x, y)) return;
      [left, top] = [Math.min(left, Math.max(0, x - 1)), Math.min(top, Math.max(0, y - 1))];
      [right, bottom] = [Math.max(right, Math.min(width, x + 2)), Math.max(bottom, Math.min(height, y + 2))];
    });
    if (right === 0) return undefined;
    return { x: left / width, y: top / height, width: (right - left) / width, height: (bottom - top) / height };
  }
}

/** sharp must be awaited and layout cannot wait, so it runs in a process of its own. */
function rasterOf(picture: Bitmap | ArtSymbol, name: string): Raster {
  const own = sizeOf(picture);
  const scale = Math.min('image' in picture ? 1 : Infinity, LONGER_SIDE / Math.max(own.width, own.height));
  const size = { width: Math.ceil(own.width * scale - 0.001), height: Math.ceil(own.height * scale - 0.001) };
  const input = 'image' in picture ? readFileSync(picture.image.file) : Buffer.from(svgOf(picture, size));
  const settings = JSON.stringify({ decoding: { ...DECODING, unlimited: true }, size, ...orientationOf(input) });
  const library = createRequire(import.meta.url).resolve('sharp');
  const args = ['--input-type=commonjs', '--eval', DECODE, library, settings];
  try {
    return new Raster(execFileSync(process.execPath, args, { input, maxBuffer: 2 ** 23, stdio: 'pipe' }), size);
  } catch {
    throw refusal(damage(name));
  }
}

function svgOf(symbol: ArtSymbol, pixels: Size): string {
  const [first] = symbol.items;
  if (first?.kind === 'picture' && first.image.svg) return stretchedSvg(first.image.svg, pixels);
  const { width, height } = symbol.bounds;
  const scale = pixels.width / width;
  const box = { x: 0, y: 0, width: pixels.width, height: height * scale };
  return toSvg({ ...box, items: [{ kind: 'symbol', symbol, transform: fitInto(symbol.bounds, box) }] }, { pixels });
}

function surveyOf(raster: Raster): LogoSurvey | undefined {
  const { width, height } = raster.size;
  const border: Colour[] = [];
  let [densest, isOpaque] = [0, true];
  raster.each((x, y) => {
    densest = Math.max(densest, raster.alpha(x, y));
    // A drawing's ground seldom covers the whole of its outermost pixels.
    const depth = Math.min(x, y, width - 1 - x, height - 1 - y);
    if (depth > 0 && raster.alpha(x, y) < ALPHA.solid) isOpaque = false;
    if (depth === 1) border.push(raster.colour(x, y));
  });
  return isOpaque && border.length > 0 ? surveyOpaque(raster, border) : surveyCutOut(raster, densest);
}

function surveyOpaque(raster: Raster, border: readonly Colour[]): LogoSurvey {
  const whole = { ink: { x: 0, y: 0, width: 1, height: 1 }, rim: [] };
  const lightness = ({ rgb }: Colour): number => rgb[0] + rgb[1] + rgb[2];
  const backdrop = border.toSorted((a, b) => lightness(a) - lightness(b))[border.length >> 1] as Colour;
  const differs = (colour: Colour): boolean => colourDistance(colour, backdrop) > FLAT;
  // A logo that was cropped close touches its edges here and there.
  if (border.filter(differs).length > border.length / 3) return whole;
  const ink = raster.boundsOf((x, y) => raster.alpha(x, y) >= ALPHA.solid && differs(raster.colour(x, y)));
  return ink ? { ink, rim: [], backdrop } : whole;
}

function surveyCutOut(raster: Raster, densest: number): LogoSurvey | undefined {
  const ink = raster.boundsOf((x, y) => raster.alpha(x, y) > ALPHA.clear);
  // A shadow or a glow is fainter than this, and is no part of the rim.
  const isInk = (x: number, y: number): boolean => raster.alpha(x, y) >= 0.6 * densest;
  const rim: Colour[] = [];
  raster.each((x, y) => {
    if (isInk(x, y) && !(isInk(x - 1, y) && isInk(x + 1, y) && isInk(x, y - 1) && isInk(x, y + 1)))
      rim.push(raster.colour(x, y));
  });
  const step = Math.ceil(rim.length / MOST_SAMPLES);
  return ink && { ink, rim: rim.filter((_, index) => index % step === 0) };
}
