import { type CardSize, type CardSizeName, inchesOf, SIZE_NAMES } from '../core/card-size.js';

/** Points in an inch and in a millimetre. Every length in a frame is in points. */
export const INCH: number = 72;
export const MM: number = INCH / 25.4;

export interface Size {
  readonly width: number;
  readonly height: number;
}

export function measuresOf(size: CardSize): Size {
  const [width, height] = inchesOf(size);
  return { width: width * INCH, height: height * INCH };
}

export const CARD_SIZES: Readonly<Record<CardSizeName, Size>> = Object.fromEntries(
  SIZE_NAMES.map((name) => [name, measuresOf(name)]),
) as Record<CardSizeName, Size>;

/** The limit of legibility, in points. */
export const SMALLEST_TYPE = 6;

export type CardShape = 'upright' | 'square' | 'wide';

/** A card is square until one side is this many times the other. */
const LEAST_OBLONG = 1.2;

export function shapeOf({ width, height }: Size): CardShape {
  if (width >= LEAST_OBLONG * height) return 'wide';
  return height >= LEAST_OBLONG * width ? 'upright' : 'square';
}

/** Tarot is tall, and bridge is not. */
export function isTall({ width, height }: Size): boolean {
  return height >= 1.6 * width;
}
