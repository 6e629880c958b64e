import { type VersedeckError, wrongCall } from '../core/error.js';
import { INCH, MM, type Size } from '../layout/sizes.js';

export interface Paper extends Size {
  readonly name: string;
  /** The ruler that its users are likely to own: `count` of the `unit`, which is `length` points, each in `parts`. */
  readonly ruler: {
    readonly unit: 'in' | 'cm';
    readonly length: number;
    readonly count: number;
    readonly parts: number;
  };
}

export type PaperId = 'letter' | 'a4';

export const PAPERS: Readonly<Record<PaperId, Paper>> = {
  letter: { name: 'Letter', width: 612, height: 792, ruler: { unit: 'in', length: INCH, count: 4, parts: 4 } },
  a4: { name: 'A4', width: 595.28, height: 841.89, ruler: { unit: 'cm', length: 10 * MM, count: 10, parts: 2 } },
};

/** The edge that a home printer may leave blank. */
export const PRINTER_MARGIN: number = INCH / 4;

/** The bleed of home sheets, when they have one. */
export const HOME_BLEED: number = INCH / 8;

export function unfitting(message: string): VersedeckError {
  return wrongCall(message, 'Choose another --size, --layout or --paper.');
}
