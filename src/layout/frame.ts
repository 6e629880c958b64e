// A frame is finished work: plain data in points from its top left corner. Exporters only translate it.

export interface Colour {
  /** Each 0 to 255. */
  readonly rgb: readonly [number, number, number];
  /** Inks for a press, each 0 to 100. */
  readonly cmyk?: readonly [number, number, number, number];
}

export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export type Point = readonly [x: number, y: number];

/** `[a, b, c, d, e, f]`, as in PDF and SVG. */
export type Matrix = readonly [number, number, number, number, number, number];

export type PathSegment =
  | readonly ['M', number, number]
  | readonly ['L', number, number]
  | readonly ['C', number, number, number, number, number, number]
  | readonly ['Z'];
export type Path = readonly PathSegment[];

export interface Stroke {
  readonly colour: Colour;
  readonly width: number;
  readonly cap?: 'butt' | 'round' | 'square';
  readonly join?: 'miter' | 'round' | 'bevel';
  readonly dash?: readonly number[];
  /** How far into `dash` the line starts. */
  readonly dashOffset?: number;
  /** A corner whose point would be longer than so many widths is bevelled. `USUAL_MITRE_LIMIT` by default. */
  readonly mitreLimit?: number;
}

export interface Shape {
  readonly kind: 'shape';
  readonly path: Path;
  readonly fill?: Colour;
  readonly evenOdd?: boolean;
  readonly stroke?: Stroke;
}

/** A file that a frame draws from. `hash` stands for its bytes, so that a look does not depend on where it lies. */
export interface Resource {
  readonly file: string;
  readonly hash: string;
}

export interface Glyph {
  readonly id: number;
  /** The characters that it stands for, so that a PDF can be searched. */
  readonly text: string;
  /** How far the pen moves after it, kerning included, in thousandths of the size. */
  readonly advance: number;
  /** How far it is drawn right of and above the pen, in thousandths of the size. For accents. */
  readonly offset?: readonly [number, number];
  /** It makes one letter or syllable with the glyph on its left. */
  readonly sharesLetter?: true;
}

/** Shaped text on one baseline, whose left end is at `x`, `y`. */
export interface GlyphRun {
  readonly kind: 'text';
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly font: Resource;
  readonly size: number;
  /** Extra space after each glyph, in points. */
  readonly tracking: number;
  readonly fill: Colour;
  /** In the order of reading. */
  readonly text: string;
  /** From left to right. */
  readonly glyphs: readonly Glyph[];
  readonly isRightToLeft?: true;
  /** Capitals that are scaled down, and read as the larger type that they stand in. */
  readonly isSmallCapitals?: true;
  /** For a PDF to state, where it is not the document's. */
  readonly language?: string;
}

export interface Group {
  readonly kind: 'group';
  readonly transform?: Matrix;
  /** In the coordinates of the items, so it is transformed with them. */
  readonly clip?: Path;
  /** The rule that says what is inside `clip`. */
  readonly evenOdd?: boolean;
  readonly items: readonly FrameItem[];
  /** What it shows, for a reader who cannot see it. */
  readonly description?: string;
  /** Other faces have this very group, which has no transform or clip. An exporter may store it once. */
  readonly shared?: true;
}

/** Art that an exporter stores once and draws many times. Equal keys mean equal art. */
export interface ArtSymbol {
  readonly key: string;
  /** Nothing outside is drawn. */
  readonly bounds: Rect;
  readonly items: readonly FrameItem[];
}

export interface SymbolUse {
  readonly kind: 'symbol';
  readonly symbol: ArtSymbol;
  readonly transform: Matrix;
}

export interface PictureSource extends Resource {
  /** Art that is not flat, in its colours. It is rendered at the size at which it is drawn, and `file` is not read. */
  readonly svg?: string;
}

/** A PNG, JPEG or WebP, or art that is not flat, stretched to `box`. */
export interface Picture {
  readonly kind: 'picture';
  readonly box: Rect;
  readonly image: PictureSource;
  /** The part of `box` that a clip leaves, if that is not all. No more of the picture goes into a file. */
  readonly shown?: Rect;
}

export type FrameItem = Shape | GlyphRun | Group | SymbolUse | Picture;

export type Side = 'front' | 'back';

export interface Frame {
  /** The trimmed size. */
  readonly width: number;
  readonly height: number;
  /** How far the items reach past the trim on every side. */
  readonly bleed?: number;
  readonly items: readonly FrameItem[];
}
