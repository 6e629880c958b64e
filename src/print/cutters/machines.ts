// What each cutting machine asks of a sheet, in points. docs/printing-cutters.md gives the sources.
import { INCH, MM, type Size } from '../../layout/sizes.js';
import type { PaperId } from '../paper.js';

export const CUTTERS = ['silhouette', 'cricut'] as const;
export type Cutter = (typeof CUTTERS)[number];

export const MARK_COUNTS = [3, 4] as const;
export type MarkCount = (typeof MARK_COUNTS)[number];

export const CORNER_RADIUS: number = 3 * MM;

/** Half of the gap between cards, unless a full bleed is asked for. */
export const CUTTER_BLEED: Readonly<Record<Cutter, number>> = { silhouette: 0.625 * MM, cricut: INCH / 16 };

interface SilhouetteFigures {
  /** From the paper's edge to the middle of a mark's line. The machine cuts nothing further out. */
  readonly inset: number;
  readonly thickness: number;
  /** The side of the square, which is stroked as well as filled. */
  readonly square: number;
  readonly longestArm: number;
  /** Blank paper round a mark. */
  readonly clearance: number;
}

export const SILHOUETTE: SilhouetteFigures = {
  inset: 10 * MM,
  thickness: 1 * MM,
  square: 5 * MM,
  longestArm: 20 * MM,
  clearance: 1.5 * MM,
};

/**
 * The largest rectangle of Print Then Cut, in the middle of the paper. Cricut's own, larger figures are those of an area
 * whose corners are lost to the marks, and Design Space measures a picture by its whole rectangle.
 */
export const CRICUT_PICTURE: Readonly<Record<PaperId, Size>> = {
  letter: { width: 6.75 * INCH, height: 9.25 * INCH },
  a4: { width: 6.5 * INCH, height: 9.92 * INCH },
};
