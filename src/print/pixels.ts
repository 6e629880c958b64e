// A picture's pixels as they are printed: upright, in sRGB, cropped and scaled. None of its file's metadata is kept.
import { readFile } from 'node:fs/promises';
import type { JpegOptions, Sharp } from 'sharp';
import { Recent } from '../core/recent.js';
import type { PictureSource, Rect } from '../layout/frame.js';
import { DECODING, isJpeg, orientationOf, uprightSize } from '../layout/picture.js';
import { INCH, type Size } from '../layout/sizes.js';
import { renderSvg } from './render-svg.js';

/** The part of a picture that shows, and the largest size in points at which that is drawn. */
export interface PictureUse extends Size {
  /** Equal keys mean the same part of the same picture. */
  readonly key: string;
  readonly image: PictureSource;
  /** In shares of the whole. */
  readonly crop: Rect;
}

export interface Pixels extends Size {
  readonly data: Buffer;
  /** The fourth is there only if something shows through. */
  readonly channels: 3 | 4;
  /** How many pixels the file has for this part. */
  readonly available: Size;
  readonly isFromJpeg: boolean;
}

export interface PictureFile {
  readonly type: 'image/png' | 'image/jpeg';
  readonly data: Buffer;
}

/** A printer's screen shows no more of a photograph. The hard edges of lettering gain from twice as much. */
const DPI = { photograph: 300, lineArt: 600, proof: 150 } as const;
/** Flat colours pack into less than so many bytes a pixel, and a photograph never does. */
const LINE_ART_BYTES = 0.6;
const JPEG: JpegOptions = { quality: 90, chromaSubsampling: '4:4:4' };
/** So that preflight, the sheets and the box decode a photograph once between them. Each has 6 MB at most. */
const scaled = new Recent<Pixels>(32);
const MOST_PIXELS_KEPT = 1_500_000;

/** sharp takes longer to load than a small deck takes to build, so it waits until something needs pixels. */
export async function loadSharp(): Promise<typeof import('sharp').default> {
  return (await import('sharp')).default;
}

export async function sharpOf({ data, width, height, channels }: Pixels): Promise<Sharp> {
  return (await loadSharp())(data, { raw: { width, height, channels } });
}

/** At `dpi`, or with all that the file has if that is less. Rejects if the file is damaged. */
export async function pixelsOf(use: PictureUse, dpi: number = DPI.photograph): Promise<Pixels> {
  const count = (length: number): number => Math.max(1, Math.round((length * dpi) / INCH));
  const wanted = { width: count(use.width), height: count(use.height) };
  const key = `${use.key} ${wanted.width} ${wanted.height}`;
  const pixels = scaled.peek(key) ?? (await (use.image.svg ? render(use.image.svg, wanted) : decode(use, wanted)));
  return pixels.width * pixels.height > MOST_PIXELS_KEPT ? pixels : scaled.get(key, () => pixels);
}

/** Art is never cropped, and has as many pixels as are wanted. */
async function render(svg: string, size: Size): Promise<Pixels> {
  const sharp = await loadSharp();
  const rgba = await (await renderSvg(sharp, svg, size)).raw().toBuffer();
  const channels = showsThrough(rgba) ? 4 : 3;
  const data =
    channels === 4
      ? rgba
      : await sharp(rgba, { raw: { ...size, channels: 4 } })
          .removeAlpha()
          .raw()
          .toBuffer();
  return { ...size, channels, data, available: { width: Infinity, height: Infinity }, isFromJpeg: false };
}

function showsThrough(rgba: Buffer): boolean {
  return rgba.some((value, at) => at % 4 === 3 && value < 255);
}

async function decode({ image, crop }: PictureUse, wanted: Size): Promise<Pixels> {
  const sharp = await loadSharp();
  const bytes = await readFile(image.file);
  const { mirrored, degrees } = orientationOf(bytes);
  const source = sharp(bytes, DECODING);
  const whole = uprightSize(await source.metadata(), bytes);
  const width = Math.min(whole.width, Math.round(wanted.width / crop.width));
  const height = Math.min(whole.height, Math.round(wanted.height / crop.height));
  // Scaled as it is stored and uncropped, since only then can a JPEG be shrunk while it is read.
  const stored = degrees % 180 === 0 ? { width, height } : { width: height, height: width };
  const shrunk = source.resize({ ...stored, fit: 'fill', fastShrinkOnLoad: isJpeg(bytes) }).toColourspace('srgb');
  const { data, info } = await shrunk.raw().toBuffer({ resolveWithObject: true });

  const [left, right] = edgesOf(crop.x, crop.width, width);
  const [top, bottom] = edgesOf(crop.y, crop.height, height);
  const raw = (size: Size): { raw: Size & Pick<typeof info, 'channels'> } => ({
    raw: { width: size.width, height: size.height, channels: info.channels },
  });
  const isUpright = degrees === 0 && !mirrored;
  const upright = isUpright ? data : await sharp(data, raw(stored)).rotate(degrees).flop(mirrored).raw().toBuffer();
  const size = { width: right - left, height: bottom - top };
  const part = sharp(upright, raw({ width, height })).extract({ left, top, ...size });
  const channels = info.channels === 4 && showsThrough(data) ? 4 : 3;
  return {
    ...size,
    channels,
    data: await (channels === 3 ? part.removeAlpha() : part).raw().toBuffer(),
    available: { width: whole.width * crop.width, height: whole.height * crop.height },
    isFromJpeg: isJpeg(bytes),
  };
}

/** Where a stretch starts and ends among `count` pixels. It has one at least. */
function edgesOf(start: number, length: number, count: number): [number, number] {
  const first = Math.min(count - 1, Math.round(start * count));
  return [first, Math.max(first + 1, Math.min(count, Math.round((start + length) * count)))];
}

async function asPng(pixels: Pixels): Promise<Buffer> {
  return (await sharpOf(pixels)).png({ adaptiveFiltering: true }).toBuffer();
}

/** At the resolution that suits what it shows. */
export async function printedPixels(use: PictureUse): Promise<Pixels & { readonly isLineArt: boolean }> {
  const { svg } = use.image;
  if (svg && !svg.includes('<image')) return { ...(await pixelsOf(use, DPI.lineArt)), isLineArt: true };
  const pixels = await pixelsOf(use);
  const isLineArt = !pixels.isFromJpeg && (await asPng(pixels)).length < LINE_ART_BYTES * pixels.width * pixels.height;
  const hasMore = pixels.available.width > pixels.width + 1;
  return { ...(isLineArt && hasMore ? await pixelsOf(use, DPI.lineArt) : pixels), isLineArt };
}

/** A file made anew from the printed pixels, since a photograph's own bytes say where and when it was taken. */
export async function barePicture(use: PictureUse): Promise<PictureFile> {
  const pixels = await printedPixels(use);
  return pixels.isLineArt || pixels.channels === 4
    ? { type: 'image/png', data: await asPng(pixels) }
    : { type: 'image/jpeg', data: await (await sharpOf(pixels)).jpeg(JPEG).toBuffer() };
}

export async function isWhole(image: PictureSource): Promise<boolean> {
  const use = { key: image.hash, image, crop: { x: 0, y: 0, width: 1, height: 1 }, width: 9, height: 9 };
  return pixelsOf(use).then(Boolean, () => false);
}

/** For a proof that shows its cards at `scale`. It is made from the cards' own pixels, which need no second decoding. */
export async function proofPicture(use: PictureUse, scale: number): Promise<Buffer> {
  const pixels = await pixelsOf({ ...use, width: use.width / scale, height: use.height / scale });
  const width = Math.min(pixels.width, Math.ceil((use.width * DPI.proof) / INCH));
  const picture = (await sharpOf(pixels)).resize({ width });
  return (pixels.channels === 4 ? picture.png() : picture.jpeg()).toBuffer();
}
