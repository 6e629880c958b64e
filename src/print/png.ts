import { availableParallelism } from 'node:os';
import type { Sharp } from 'sharp';
import { WHITE } from '../layout/colour.js';
import type { Frame } from '../layout/frame.js';
import { inset, rectPath } from '../layout/shapes.js';
import { INCH, type Size } from '../layout/sizes.js';
import { loadSharp, PictureAddresses, picturesIn } from './pictures.js';
import { toSvg } from './svg.js';

interface PngOptions {
  /** 300 by default. */
  readonly dpi?: number;
  /** How much of the frame's bleed to show, in points. None by default. */
  readonly bleed?: number;
  /** An exact size, in place of the one that `dpi` gives. */
  readonly pixels?: Size;
  /** Leaves clear whatever the frame does not draw on. */
  readonly isClear?: boolean;
}

const DEFAULT_DPI = 300;
/** A quarter quicker than the usual 6, for files a tenth larger. */
const COMPRESSION = 2;

/** An RGB picture on white that states its resolution. */
export async function toPng(
  frame: Frame,
  options: PngOptions = {},
  prepared: PictureAddresses = new PictureAddresses(),
): Promise<Buffer> {
  const picture = (await raster(frame, options, prepared)).withDensity(options.dpi ?? DEFAULT_DPI);
  return picture.png({ compressionLevel: COMPRESSION }).toBuffer();
}

/** Frames in the cells of a grid, in reading order, as one picture. They are drawn singly, which is quicker. */
export async function toPngGrid(frames: readonly Frame[], grid: Size, cell: Size): Promise<Buffer> {
  const sharp = await loadSharp();
  const [width, height] = [grid.width * cell.width, grid.height * cell.height];
  const sheet = Buffer.alloc(width * height * 3, 255);
  const prepared = new PictureAddresses();
  const draw = async (frame: Frame): Promise<Buffer> =>
    (await raster(frame, { pixels: cell }, prepared)).raw().toBuffer();
  let slot = 0;
  for await (const pixels of inParallel(frames, draw)) {
    const corner = Math.floor(slot / grid.width) * cell.height * width + (slot % grid.width) * cell.width;
    for (let row = 0; row < cell.height; row++) {
      pixels.copy(sheet, 3 * (corner + row * width), 3 * row * cell.width, 3 * (row + 1) * cell.width);
    }
    slot++;
  }
  return sharp(sheet, { raw: { width, height, channels: 3 } })
    .png()
    .toBuffer();
}

/** Renders on every core, and yields in order. */
export function toPngs(
  frames: Iterable<readonly [name: string, frame: Frame]>,
  options: PngOptions,
): AsyncGenerator<[name: string, png: Buffer]> {
  const prepared = new PictureAddresses();
  return inParallel(frames, async ([name, frame]) => [name, await toPng(frame, options, prepared)]);
}

async function* inParallel<Item, Result>(
  items: Iterable<Item>,
  work: (item: Item) => Promise<Result>,
): AsyncGenerator<Result> {
  const running: Promise<Result>[] = [];
  for (const item of items) {
    const job = work(item);
    // A failure is thrown when its turn comes. Until then it must not count as unhandled.
    job.catch(() => undefined);
    running.push(job);
    if (running.length > availableParallelism()) yield* running.splice(0, 1);
  }
  yield* running;
}

async function raster(frame: Frame, options: PngOptions, prepared: PictureAddresses): Promise<Sharp> {
  const { dpi = DEFAULT_DPI, bleed = 0 } = options;
  if (bleed > (frame.bleed ?? 0)) throw new RangeError('The frame has less bleed than was asked for.');
  const sharp = await loadSharp();
  const pixelsOf = (length: number): number => Math.round(((length + 2 * bleed) * dpi) / INCH);
  const pixels = options.pixels ?? { width: pixelsOf(frame.width), height: pixelsOf(frame.height) };
  const addresses = new Map<string, string>();
  const density = Math.round((INCH * pixels.width) / (frame.width + 2 * bleed));
  for (const use of picturesIn(frame)) addresses.set(use.key, await prepared.rendered(use, density));
  // Drawing the paper is quicker than flattening onto it.
  const paper = rectPath(inset({ x: 0, y: 0, width: frame.width, height: frame.height }, -bleed - INCH));
  const onPaper: Frame = { ...frame, items: [{ kind: 'shape', path: paper, fill: WHITE }, ...frame.items] };
  const svg = Buffer.from(
    toSvg(options.isClear ? frame : onPaper, { bleed, pixels, pictures: addresses, idPrefix: 'v', label: '' }),
  );
  const picture = sharp(svg, { unlimited: true });
  return options.isClear ? picture : picture.removeAlpha();
}
