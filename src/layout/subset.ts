// What a document needs of a font in order to carry some of its glyphs.
import { deflateSync } from 'node:zlib';
import type { Font as Face } from 'fontkit';

/** Lengths are in the font's own units. */
export interface FontFacts {
  readonly family: string;
  readonly postscriptName: string;
  /** Whether its outlines are PostScript's and not TrueType's. */
  readonly isCff: boolean;
  readonly unitsPerEm: number;
  readonly ascent: number;
  readonly descent: number;
  readonly capHeight: number;
  readonly italicAngle: number;
  readonly bounds: readonly number[];
}

export function factsOf(face: Face): FontFacts {
  const { unitsPerEm, ascent, descent, italicAngle, bbox } = face;
  return {
    family: face.getName('preferredFamily', 'en') ?? face.familyName ?? 'unnamed',
    postscriptName: face.postscriptName ?? 'Unnamed',
    isCff: 'cff' in face.createSubset(),
    unitsPerEm,
    ascent,
    descent,
    capHeight: face.capHeight || 0.7 * unitsPerEm,
    italicAngle,
    bounds: [bbox.minX, bbox.minY, bbox.maxX, bbox.maxY],
  };
}

/** A deflated font file in which these glyphs, all different and none 0, are numbered from 1. */
export function subsetOf(face: Face, ids: readonly number[]): Buffer {
  const subset = face.createSubset();
  for (const id of ids) subset.includeGlyph(id);
  return deflateSync(subset.encode());
}
