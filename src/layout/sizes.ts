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
