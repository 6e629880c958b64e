/** Points in an inch and in a millimetre. Every length in a frame is in points. */
export const INCH: number = 72;
export const MM: number = INCH / 25.4;

export interface Size {
  readonly width: number;
  readonly height: number;
}

export const CARD_SIZES = {
  poker: { width: 2.5 * INCH, height: 3.5 * INCH },
  bridge: { width: 2.25 * INCH, height: 3.5 * INCH },
  large: { width: 3.5 * INCH, height: 5 * INCH },
} as const satisfies Record<string, Size>;

export type CardSizeName = keyof typeof CARD_SIZES;
