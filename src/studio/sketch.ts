// Frames in the form that a canvas draws. A browser takes some 20 ms over one card as SVG, too long for a screenful.
import type { Matrix, Rect, Stroke } from '../layout/frame.js';

export type Line = Omit<Stroke, 'colour'> & { readonly colour: string };

/** Outlines and drawings are named by their keys in the sketchbook, and a picture by its hash. */
export type Mark =
  | { readonly outline: string; readonly fill?: string; readonly evenOdd?: boolean; readonly stroke?: Line }
  | {
      readonly glyphs: readonly (readonly [outline: string, x: number, y: number])[];
      readonly fill: string;
      readonly transform: Matrix;
    }
  | { readonly drawing: string; readonly transform?: Matrix; readonly clip?: string }
  | { readonly picture: string; readonly box: Rect };

/** Some faces, and once each, all that they are made of. Equal keys mean equal content, in any sketchbook. */
export interface Sketchbook {
  /** From the name that a face was asked for by, to its drawing. */
  readonly faces: Readonly<Record<string, string>>;
  readonly drawings: Readonly<Record<string, readonly Mark[]>>;
  /** As SVG path data. */
  readonly outlines: Readonly<Record<string, string>>;
  readonly pictures: readonly string[];
}
