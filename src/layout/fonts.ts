import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { create, type Font as Face } from 'fontkit';
import { refusal } from '../core/error.js';
import { fingerprint } from '../core/files.js';
import { memoize } from '../core/memoize.js';
import { bundledPath } from '../core/paths.js';
import type { Glyph, Resource } from './frame.js';
import { type PlacedGlyph, type Shaper, shaperFor } from './harfbuzz.js';

interface ShapedText {
  readonly glyphs: readonly Glyph[];
  /** In ems. */
  readonly width: number;
}

/** The code of the error, which an output that holds only pixels may pass over. */
export const EMBEDDING_FORBIDDEN = 'font-not-embeddable';

// Some fonts' own is so narrow that `1 John` reads as one word.
const NARROWEST_SPACE = 230;

/**
 * A TrueType or OpenType font: HarfBuzz shapes it, and fontkit reads its names and outlines, and subsets it.
 * A glyph's lengths are in thousandths of the size, with y upwards.
 */
export class Font {
  readonly family: string;
  readonly postscriptName: string;
  /** In ems. */
  readonly capHeight: number;
  /** What stops a PDF or a web page from carrying a subset of the outlines. It goes on from "The font …". */
  readonly embeddingBan: string | undefined;
  /** What a PDF says of the font as a whole. `bounds` is left, bottom, right and top. */
  readonly metrics: { ascent: number; descent: number; italicAngle: number; bounds: number[] };
  private readonly face: Face;
  private readonly unitsPerEm: number;
  private readonly shaper: Shaper;
  private readonly ligated = memoize((word: string) => this.shapeAnew(word, true));
  private readonly unligated = memoize((word: string) => this.shapeAnew(word, false));

  constructor(
    readonly resource: Resource,
    private readonly bytes: Buffer,
  ) {
    this.face = create(bytes) as Face;
    const { unitsPerEm, capHeight, ascent, descent, italicAngle, bbox } = this.face;
    this.unitsPerEm = unitsPerEm;
    this.family = this.face.getName('preferredFamily', 'en') ?? this.face.familyName ?? 'unnamed';
    this.postscriptName = this.face.postscriptName ?? 'Unnamed';
    this.capHeight = (capHeight || 0.7 * unitsPerEm) / unitsPerEm;
    this.embeddingBan = embeddingBanOf(this.face);
    const bounds = [bbox.minX, bbox.minY, bbox.maxX, bbox.maxY].map((units) => this.thousandths(units));
    this.metrics = { ascent: this.thousandths(ascent), descent: this.thousandths(descent), italicAngle, bounds };
    this.shaper = shaperFor(bytes);
  }

  /** Letter-spaced text asks for no ligatures. A character that the font lacks is the glyph 0. */
  shape(word: string, ligatures: boolean = true): ShapedText {
    return ligatures ? this.ligated(word) : this.unligated(word);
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
  bounds(id: number): Readonly<Record<'minX' | 'minY' | 'maxX' | 'maxY', number>> {
    return this.face.getGlyph(id).path.scale(1000 / this.unitsPerEm).bbox;
  }

  /** These glyphs alone, numbered in order from glyph 0: a TrueType file, or CFF data for PostScript outlines. */
  subset(ids: Iterable<number>): { readonly isCff: boolean; readonly data: Uint8Array } {
    try {
      const subset = this.face.createSubset();
      for (const id of ids) subset.includeGlyph(id);
      return { isCff: !tableNames(this.bytes).includes('glyf'), data: subset.encode() };
    } catch {
      throw unprintable(this.resource.file);
    }
  }

  private shapeAnew(word: string, ligatures: boolean): ShapedText {
    const placed = this.shaper(word, ligatures);
    const texts = textsOf(word, placed);
    const glyphs = placed.map(({ id, advance, right, up }, index): Glyph => {
      const text = texts[index] ?? '';
      const natural = this.thousandths(advance);
      const glyph = { id, text, advance: text === ' ' ? Math.max(natural, NARROWEST_SPACE) : natural };
      return right || up ? { ...glyph, offset: [this.thousandths(right), this.thousandths(up)] } : glyph;
    });
    return { glyphs, width: glyphs.reduce((sum, { advance }) => sum + advance, 0) / 1000 };
  }

  private thousandths(units: number): number {
    return Math.round((units * 10_000) / this.unitsPerEm) / 10;
  }
}

function embeddingBanOf(face: Face): string | undefined {
  const { noEmbedding, viewOnly, editable, bitmapOnly, noSubsetting } = face['OS/2']?.fsType ?? {};
  // Where an older font sets several levels, the freest holds.
  if (noEmbedding && !viewOnly && !editable) return 'forbids embedding';
  if (bitmapOnly) return 'forbids embedding its outlines';
  return noSubsetting ? 'forbids embedding only the letters that are used' : undefined;
}

/**
 * The characters that each glyph stands for. A cluster runs to the start of the next. Where it has several glyphs,
 * as when a font parts a letter from its accent, each takes one character and the last takes the rest.
 */
function textsOf(word: string, glyphs: readonly PlacedGlyph[]): string[] {
  const starts = new Set(glyphs.map(({ cluster }) => cluster));
  let unclaimed: string[] = [];
  return glyphs.map(({ cluster }, index) => {
    const isLast = glyphs[index + 1]?.cluster !== cluster;
    if (glyphs[index - 1]?.cluster !== cluster) {
      let end = cluster + 1;
      while (end < word.length && !starts.has(end)) end++;
      // A PDF states a glyph's text once for all its uses, so nothing invisible may cling to it.
      const text = word.slice(cluster, end).replace(/\p{Default_Ignorable_Code_Point}/gu, '');
      if (isLast) return text;
      unclaimed = [...text.normalize('NFD')];
    }
    return unclaimed.splice(0, isLast ? unclaimed.length : 1).join('');
  });
}

const fontsByHash = new Map<string, Font>();

/** Refuses what is not one whole TrueType or OpenType font. */
export function loadFont(file: string, bytes: Buffer = readFileSync(file)): Font {
  const hash = fingerprint(bytes);
  try {
    if (!tableNames(bytes).some((name) => /glyf|CFF/.test(name))) throw new TypeError('no outlines');
    const font = fontsByHash.get(hash) ?? new Font({ file, hash }, bytes);
    fontsByHash.set(hash, font);
    return font;
  } catch {
    // A damaged file causes all manner of errors, and none would help an editor.
    throw unprintable(file);
  }
}

/** Throws at a WOFF, a collection, or a file that is cut short, which HarfBuzz would take without a word. */
function tableNames(file: Buffer): string[] {
  if (!['\0\x01\0\0', 'true', 'OTTO'].includes(file.toString('latin1', 0, 4))) throw new TypeError('not OpenType');
  return Array.from({ length: file.readUInt16BE(4) }, (_, index) => {
    const entry = file.subarray(12 + 16 * index);
    const [start, length] = [entry.readUInt32BE(8), entry.readUInt32BE(12)];
    if (start + length > file.length) throw new RangeError('cut short');
    return entry.toString('latin1', 0, 4);
  });
}

function unprintable(file: string): Error {
  return refusal({
    code: 'bad-font',
    message: `${basename(file)} is not a font that can be printed.`,
    hint: 'Use a .ttf or .otf file of one style. WOFF files and font collections cannot be embedded.',
  });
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

/** The characters of `text` that `font` cannot draw. They would print as empty boxes. */
export function missingCharacters(font: Font, text: string): string[] {
  const isLacking = (part: string): boolean => font.shape(part).glyphs.some(({ id }) => id === 0);
  return [...new Set(text.split(/\s+/).filter(isLacking).join(''))].filter(isLacking);
}
