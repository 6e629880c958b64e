import type { Art } from '../art.js';
import type { CardFormat } from '../faces.js';
import type { Font } from '../fonts.js';
import type { Colour, Resource } from '../frame.js';
import type { Size } from '../sizes.js';
import type { Scope } from './fields.js';
import type { LayoutProblem } from './problem.js';
import type { CardTemplate } from './types.js';

/** The files that a template names. Each method throws a `LayoutProblem` when its file cannot be used. */
export interface Assets {
  art(name: string): Art;
  font(name: string): Font;
  picture(name: string): PictureAsset;
}

/** The size is in pixels. */
export interface PictureAsset extends Size {
  readonly image: Resource;
}

/** Press inks by `#rrggbb`. */
export type Inks = Readonly<Record<string, NonNullable<Colour['cmyk']>>>;

export interface Design {
  readonly template: CardTemplate;
  readonly assets: Assets;
  readonly inks: Inks;
  readonly language: string;
}

/** All that drawing one item needs. */
export interface Context extends Design, CardFormat {
  /** Lengths are written for a poker card, and multiplied by this. */
  readonly scale: number;
  readonly scope: Scope;
  /** A field that is empty on this face, because it is the answer that the other side gives. */
  readonly hidden?: string;
  /** Shared by all the items of a face. */
  readonly budget: { items: number };
  report(problem: LayoutProblem): void;
}
