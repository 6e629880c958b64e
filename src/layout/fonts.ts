import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { create, type Font as Face } from 'fontkit';
import { refusal, VersedeckError } from '../core/error.js';
import { fingerprint } from '../core/files.js';
import { LIMITS } from '../core/limits.js';
import { memoize } from '../core/memoize.js';
import { bundledPath } from '../core/paths.js';
import type { Problem } from '../core/problem.js';
import { Recent } from '../core/recent.js';
import {
  type FaceChoice,
  facesIn,
  inOneColour,
  nearestWeight,
  plainFont,
  REGULAR_WEIGHT,
  tableNames,
} from './font-files.js';
import type { Glyph, Resource } from './frame.js';
import { type PlacedGlyph, type Shaper, type Shaping, shaperFor, shapingOf, staticGlyphs } from './harfbuzz.js';

export interface ShapedText {
  /** From left to right. */
  readonly glyphs: readonly Glyph[];
  /** In ems. */
  readonly width: number;
}

/** What is matched when one font stands in for another. */
export interface FontStyle {
  /** 400 is regular, and 700 bold. */
  readonly weight: number;
  readonly isItalic: boolean;
  readonly isSans: boolean;
  readonly isUsualWidth: boolean;
}

type InkBounds = Readonly<Record<'minX' | 'minY' | 'maxX' | 'maxY', number>>;

const PLAINLY = shapingOf({ language: 'en', ligatures: true });

/** The code of the error, which an output that holds only pixels may pass over. */
export const EMBEDDING_FORBIDDEN = 'font-not-embeddable';

const KEYBOARD_LETTERS = /^[ -~]*$/;

// Some fonts' own is so narrow that `1 John` reads as one word.
const NARROWEST_SPACE = 230;

interface Subset {
  readonly isCff: boolean;
  readonly data: Uint8Array;
}

/**
 * A TrueType or OpenType font: HarfBuzz shapes it, and fontkit reads its names and outlines, and subsets it.
 * A glyph's lengths are in thousandths of the size, with y upwards.
 */
export class Font {
  readonly family: string;
  readonly postscriptName: string;
  readonly style: FontStyle;
  /** The weight that a variable font is set at. Undefined if its outlines serve as they are. */
  readonly variedWeight: number | undefined;
  /** In ems. */
  readonly capHeight: number;
  /** What stops a PDF or a web page from carrying a subset of the outlines. It goes on from "The font …". */
  readonly embeddingBan: string | undefined;
  /** What a PDF says of the font as a whole. `bounds` is left, bottom, right and top. */
  readonly metrics: { ascent: number; descent: number; italicAngle: number; bounds: number[] };
  private readonly face: Face;
  private readonly unitsPerEm: number;
  private readonly shaper: Shaper;
  /** The files for each paper carry the same glyphs. */
  private readonly subsets = new Recent<Subset>(16);
  private readonly shaped = memoize((shaping: Shaping) =>
    memoize((word: string) => this.shapeBetween(word, shaping, '', '')),
  );

  constructor(
    readonly resource: Resource,
    /** Plain TrueType or OpenType, which the resource's file may not be. */
    readonly bytes: Buffer,
    weight: number,
  ) {
    const face = facesIn(inOneColour(bytes))[0] as Face;
    this.variedWeight = variedWeightOf(bytes, weight);
    this.face = this.variedWeight === undefined ? face : face.getVariation({ wght: this.variedWeight });
    const { unitsPerEm, capHeight, ascent, descent, italicAngle, bbox } = this.face;
    this.unitsPerEm = unitsPerEm;
    const family = face.getName('preferredFamily', 'en') ?? face.familyName ?? 'unnamed';
    // A variable font is named for its first weight.
    this.family = this.variedWeight === undefined ? family : family.replace(/ (?:Thin|ExtraLight|Light)$/, '');
    this.postscriptName = this.variedWeight
      ? `${this.family}-${this.variedWeight}`
      : (face.postscriptName ?? 'Unnamed');
    this.style = { ...styleOfFace(face), weight: nearestWeight(face, weight) };
    this.capHeight = (capHeight || 0.7 * unitsPerEm) / unitsPerEm;
    this.embeddingBan = embeddingBanOf(this.face);
    const bounds = [bbox.minX, bbox.minY, bbox.maxX, bbox.maxY].map((units) => this.thousandths(units));
    this.metrics = { ascent: this.thousandths(ascent), descent: this.thousandths(descent), italicAngle, bounds };
    this.shaper = shaperFor(bytes, this.variedWeight);
  }

  /** A character that the font lacks is the glyph 0. */
  shape(word: string, shaping: Shaping = PLAINLY): ShapedText {
    return this.shaped(shaping)(word);
  }

  /** Part of a word, whose letters may join those on either side. */
  shapeBetween(word: string, shaping: Shaping, before: string, after: string): ShapedText {
    const placed = this.shaper(word, shaping, before, after);
    const texts = shaping.isRightToLeft ? textsOf(word, placed.toReversed()).reverse() : textsOf(word, placed);
    const glyphs = placed.map(({ id, cluster, advance, right, up }, index): Glyph => {
      const text = texts[index] ?? '';
      const natural = this.thousandths(advance);
      const plain = { id, text, advance: text === ' ' ? Math.max(natural, NARROWEST_SPACE) : natural };
      const glyph: Glyph = right || up ? { ...plain, offset: [this.thousandths(right), this.thousandths(up)] } : plain;
      return index > 0 && placed[index - 1]?.cluster === cluster ? { ...glyph, sharesLetter: true } : glyph;
    });
    return { glyphs, width: glyphs.reduce((sum, { advance }) => sum + advance, 0) / 1000 };
  }

  draws(text: string): boolean {
    return !this.shape(text).glyphs.some(({ id }) => id === 0);
  }

  /** Without kerning. */
  advance(id: number): number {
    return this.thousandths(this.face.getGlyph(id).advanceWidth);
  }

  /** As SVG path data. */
  readonly outline: (id: number) => string = memoize((id) => {
    const scaled = this.face.getGlyph(id).path.scale(1000 / this.unitsPerEm);
    return scaled.toSVG().replace(/-?\d+\.\d+/g, (number) => `${Math.round(Number(number))}`);
  });

  /** Of the ink. Without any, `maxX` is not above `minX`. */
  readonly bounds: (id: number) => InkBounds = memoize(
    (id) => this.face.getGlyph(id).path.scale(1000 / this.unitsPerEm).bbox,
  );

  /** These glyphs alone, numbered in order from glyph 0: a TrueType file, or CFF data for PostScript outlines. */
  subset(ids: readonly number[]): Subset {
    return this.subsets.get(ids.join(), () => this.cutDownTo(ids));
  }

  private cutDownTo(ids: readonly number[]): Subset {
    try {
      const { bytes, variedWeight: weight } = this;
      const face = weight === undefined ? this.face : (create(staticGlyphs(bytes, weight, ids)) as Face);
      const subset = face.createSubset();
      for (const id of ids) subset.includeGlyph(id);
      return { isCff: !tableNames(this.bytes).includes('glyf'), data: subset.encode() };
    } catch {
      throw refusal(unprintable(this.resource.file));
    }
  }

  private thousandths(units: number): number {
    return Math.round((units * 10_000) / this.unitsPerEm) / 10;
  }
}

/** A PDF cannot carry variable PostScript outlines at any weight. */
function variedWeightOf(file: Buffer, wanted: number): number | undefined {
  const [face, tables] = [facesIn(file)[0] as Face, tableNames(file)];
  const weight = nearestWeight(face, wanted);
  return tables.includes('CFF2') || (face.variationAxes.wght?.default ?? weight) !== weight ? weight : undefined;
}

export function styleOfFace(face: Face): FontStyle {
  const { usWeightClass = REGULAR_WEIGHT, usWidthClass = 5, panose = [], fsSelection } = face['OS/2'] ?? {};
  // Many fonts leave their class unsaid.
  const isSans = (panose[1] ?? 0) >= 11 || /sans|barlow|gothic|grotes|kufi|hei\b/i.test(face.familyName ?? '');
  const isItalic = Boolean(fsSelection?.italic || face.italicAngle);
  return { weight: usWeightClass, isItalic, isSans, isUsualWidth: usWidthClass === 5 };
}

export function embeddingBanOf(face: Face): string | undefined {
  const { noEmbedding, viewOnly, editable, bitmapOnly, noSubsetting } = face['OS/2']?.fsType ?? {};
  // Where an older font sets several levels, the freest holds.
  if (noEmbedding && !viewOnly && !editable) return 'forbids embedding';
  if (bitmapOnly) return 'forbids embedding its outlines';
  return noSubsetting ? 'forbids embedding only the letters that are used' : undefined;
}

/**
 * The characters that each glyph stands for, in the order of reading. A cluster runs to the start of the next. Where it
 * has several glyphs, as a letter with its accents has, each takes one character and the last takes the rest.
 */
function textsOf(word: string, glyphs: readonly PlacedGlyph[]): string[] {
  const isOneEach = glyphs.length === word.length && glyphs.every(({ cluster }, index) => cluster === index);
  if (isOneEach && KEYBOARD_LETTERS.test(word)) return word.split('');
  const starts = new Set(glyphs.map(({ cluster }) => cluster));
  let unclaimed: string[] = [];
  return glyphs.map(({ cluster }, index) => {
    const isLast = glyphs[index + 1]?.cluster !== cluster;
    if (glyphs[index - 1]?.cluster !== cluster) {
      let end = cluster + 1;
      while (end < word.length && !starts.has(end)) end++;
      // A PDF reader may drop a letter that something invisible clings to.
      const text = word.slice(cluster, end).replace(/\p{Default_Ignorable_Code_Point}/gu, '');
      if (isLast) return text;
      unclaimed = [...text];
    }
    return unclaimed.splice(0, isLast ? unclaimed.length : 1).join('');
  });
}

const fontsByHash = new Map<string, Font>();

/** Refuses what is not a whole font. By default it is a collection's first, at the regular weight if it is variable. */
export function loadFont(
  file: string,
  bytes: Buffer = readFileSync(file),
  choice: FaceChoice = { index: 0, weight: REGULAR_WEIGHT },
): Font {
  const fileHash = fingerprint(bytes);
  const choiceHash = fingerprint(`${fileHash} ${choice.index} ${choice.weight}`);
  const known = fontsByHash.get(choiceHash);
  if (known) return known;
  try {
    const plain = plainFont(bytes, choice.index);
    if (plain.length > LIMITS.faceBytes) throw refusal(tooLarge(file));
    const hash = plain === bytes && variedWeightOf(plain, choice.weight) === undefined ? fileHash : choiceHash;
    const font = fontsByHash.get(hash) ?? new Font({ file, hash }, plain, choice.weight);
    fontsByHash.set(hash, font).set(choiceHash, font);
    return font;
  } catch (cause) {
    throw refusal(faultOfFont(file, cause));
  }
}

/** A damaged file causes all manner of errors, and none would help an editor. */
export function faultOfFont(file: string, cause: unknown): Problem {
  return (cause instanceof VersedeckError && cause.refused?.problem) || unprintable(file);
}

function tooLarge(file: string): Problem {
  return {
    code: 'bad-font',
    message: `${basename(file)} holds a font of over ${LIMITS.faceBytes / 2 ** 20} MB, which is too large to print.`,
    hint: 'Use its version for one language or one weight.',
  };
}

function unprintable(file: string): Problem {
  return {
    code: 'bad-font',
    message: `${basename(file)} is not a font that can be printed.`,
    hint: 'It may be damaged: download it again, as a .ttf, .otf, .ttc, .woff or .woff2 file.',
  };
}

/** A font of `templates/fonts`, by its file name less `.ttf`. */
export const bundledFont: (name: string) => Font = memoize((name) =>
  loadFont(bundledPath('templates', 'fonts', `${name}.ttf`)),
);

/** A template may leave out `.ttf`. */
export function fontFileName(name: string): string {
  return /\.\w{3,5}$/.test(name) ? name : `${name}.ttf`;
}

/** The font that a frame's text was shaped with. */
export function fontOf(resource: Resource): Font {
  return fontsByHash.get(resource.hash) ?? loadFont(resource.file);
}
