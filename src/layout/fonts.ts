import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename } from 'node:path';
import type { Font as Face } from 'fontkit';
import { bundledPath } from '../core/paths.js';
import { embeddingBanOf } from './embedding.js';
import type { Resource } from './frame.js';
import { remembered } from './remembered.js';
import { fingerprint } from './resource.js';
import { type GlyphList, type LetterTable, QuickShaper, type ShapedText, shapeWithFontkit } from './shaping.js';
import { type FontFacts, factsOf, subsetOf } from './subset.js';

export interface Font {
  readonly resource: Resource;
  readonly face: Face;
  readonly facts: FontFacts;
  /** Those of its letter table, if it has one. */
  readonly letters: LetterTable['letters'];
  /** In ems. */
  readonly capHeight: number;
  /** As `embeddingBanOf`. */
  readonly embeddingBan: string | undefined;
  /** Letter-spaced text asks for no ligatures. */
  shape(word: string, ligatures?: boolean): ShapedText;
  /** Adds the glyphs of a word, which is a stretch of `text`, and gives its width in ems. */
  shapeInto(list: GlyphList, text: string, start: number, end: number, ligatures: boolean): number;
  /** As `subsetOf`. It costs nothing for the glyphs of `letters`, in their order. */
  subset(ids: readonly number[]): Buffer;
}

const fontsByHash = new Map<string, Font>();

/** Opens a TrueType or OpenType font. Throws when the bytes are neither. */
export function loadFont(file: string, bytes: Uint8Array = readFileSync(file)): Font {
  const hash = fingerprint(bytes);
  const font = fontsByHash.get(hash) ?? new OpenFont({ file, hash }, bytes);
  fontsByHash.set(hash, font);
  return font;
}

/** A font of `templates/fonts`, by its file name less `.ttf`. */
export const bundledFont: (name: string) => Font = remembered((name) =>
  loadFont(bundledPath('templates', 'fonts', `${name}.ttf`)),
);

/** A template may leave out `.ttf`. */
export function fontFileName(name: string): string {
  return /\.\w{3,5}$/.test(name) ? name : `${name}.ttf`;
}

/** The font that a frame's text was shaped with, already parsed. */
export function fontOf(resource: Resource): Font {
  return fontsByHash.get(resource.hash) ?? loadFont(resource.file);
}

/** The characters of `text` that `font` cannot draw. They would print as empty boxes. */
export function missingCharacters(font: Font, text: string): string[] {
  const words = text.split(/\s+/).filter((word) => font.shape(word).incomplete);
  return [...new Set(words.join(''))].filter((letter) => font.shape(letter).incomplete);
}

export function letterTablePath(fontFile: string): string {
  return bundledPath('templates', 'fonts', 'letters', `${basename(fontFile, '.ttf')}.json`);
}

function letterTableOf({ file, hash }: Resource): LetterTable | undefined {
  const path = letterTablePath(file);
  const table: LetterTable | undefined = existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined;
  return table?.font === hash ? table : undefined;
}

/** Throws when the bytes are not a font that a PDF can carry. */
function parse(bytes: Uint8Array): Face {
  const { create }: typeof import('fontkit') = createRequire(import.meta.url)('fontkit');
  const face = create(bytes);
  // Embedded, a WOFF gives a blank page.
  if (face.type !== 'TTF') throw new TypeError(`it is a ${face.type} file`);
  return face;
}

/** With a letter table, fontkit is not even loaded until something outside the table is asked for. */
class OpenFont implements Font {
  readonly facts: FontFacts;
  readonly letters: LetterTable['letters'];
  readonly capHeight: number;
  readonly embeddingBan: string | undefined;
  private readonly table: LetterTable | undefined;
  private readonly quick: QuickShaper | undefined;
  private readonly ligated = remembered((word: string) => shapeWithFontkit(this.face, word, true));
  private readonly plain = remembered((word: string) => shapeWithFontkit(this.face, word, false));
  private parsed: Face | undefined;

  constructor(
    readonly resource: Resource,
    private readonly bytes: Uint8Array,
  ) {
    this.table = letterTableOf(resource);
    this.quick = this.table && new QuickShaper(this.table);
    this.facts = this.table?.facts ?? factsOf(this.face);
    this.letters = this.table?.letters ?? [];
    this.capHeight = this.facts.capHeight / this.facts.unitsPerEm;
    // Only bundled fonts have a table, and all of those are free to embed.
    this.embeddingBan = this.table ? undefined : embeddingBanOf(this.face);
  }

  get face(): Face {
    this.parsed ??= parse(this.bytes);
    return this.parsed;
  }

  shape(word: string, ligatures: boolean = true): ShapedText {
    const list: GlyphList = { glyphs: [], incomplete: false };
    const width = this.shapeInto(list, word, 0, word.length, ligatures);
    return { glyphs: list.glyphs, incomplete: list.incomplete, width };
  }

  shapeInto(list: GlyphList, text: string, start: number, end: number, ligatures: boolean): number {
    const quickly = this.quick?.shapeInto(list.glyphs, text, start, end, ligatures);
    if (quickly !== undefined) return quickly;
    const { glyphs, width, incomplete } = (ligatures ? this.ligated : this.plain)(text.slice(start, end));
    for (const glyph of glyphs) list.glyphs.push(glyph);
    list.incomplete ||= incomplete;
    return width;
  }

  subset(ids: readonly number[]): Buffer {
    const { table } = this;
    const isReady = table && ids.join() === table.letters.map((letter) => letter[1]).join();
    return isReady ? Buffer.from(table.subset, 'base64') : subsetOf(this.face, ids);
  }
}
