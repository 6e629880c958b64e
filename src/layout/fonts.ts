import { readFileSync } from 'node:fs';
import { create, type Font as Face } from 'fontkit';
import { bundledPath } from '../paths.js';
import type { Glyph, Resource } from './frame.js';
import { fingerprint } from './resource.js';

export interface ShapedText {
  readonly glyphs: readonly Glyph[];
  /** In ems. */
  readonly width: number;
}

export interface Font {
  readonly resource: Resource;
  readonly face: Face;
  /** In ems. */
  readonly capHeight: number;
  /** Shapes a word, once. Letter-spaced text asks for no ligatures. */
  shape(word: string, ligatures?: boolean): ShapedText;
}

// In thousandths of the size. Some fonts' own is so narrow that `1 John` reads as one word.
const NARROWEST_SPACE = 230;
const NO_LIGATURES = { liga: false, clig: false };
const fontsByHash = new Map<string, Font>();
const bundledFonts = new Map<string, Font>();

/** Opens a TrueType or OpenType font. Throws when the bytes are neither. */
export function loadFont(file: string, bytes: Uint8Array = readFileSync(file)): Font {
  const hash = fingerprint(bytes);
  const font = fontsByHash.get(hash) ?? openFont({ file, hash }, bytes);
  fontsByHash.set(hash, font);
  return font;
}

/** A font of `templates/fonts`, by its file name less `.ttf`. */
export function bundledFont(name: string): Font {
  const font = bundledFonts.get(name) ?? loadFont(bundledPath('templates', 'fonts', `${name}.ttf`));
  bundledFonts.set(name, font);
  return font;
}

/** The font that a frame's text was shaped with, already parsed. */
export function fontOf(resource: Resource): Font {
  return fontsByHash.get(resource.hash) ?? loadFont(resource.file);
}

/** The characters of `text` that `font` cannot draw. They would print as empty boxes. */
export function missingCharacters(font: Font, text: string): string[] {
  const words = text.split(/\s+/).filter((word) => font.shape(word).glyphs.some(({ id }) => id === 0));
  return [...new Set(words.join(''))].filter((letter) => !font.face.hasGlyphForCodePoint(letter.codePointAt(0) ?? 0));
}

function openFont(resource: Resource, bytes: Uint8Array): Font {
  const face = create(bytes);
  // pdfkit embeds a WOFF without complaint, and the page comes out blank.
  if (face.type !== 'TTF') throw new TypeError(`it is a ${face.type} file`);
  const [ligated, plain] = [new Map<string, ShapedText>(), new Map<string, ShapedText>()];
  return {
    resource,
    face,
    capHeight: (face.capHeight || 0.7 * face.unitsPerEm) / face.unitsPerEm,
    shape(word: string, ligatures: boolean = true): ShapedText {
      const cache = ligatures ? ligated : plain;
      let shaped = cache.get(word);
      if (!shaped) {
        shaped = shapeWord(face, word, ligatures);
        cache.set(word, shaped);
      }
      return shaped;
    },
  };
}

function shapeWord(face: Face, word: string, ligatures: boolean): ShapedText {
  const run = face.layout(word, ligatures ? undefined : { ...NO_LIGATURES });
  const thousandths = (units: number = 0): number => Math.round((units * 10_000) / face.unitsPerEm) / 10;
  const glyphs = run.glyphs.map(({ id, codePoints }, index): Glyph => {
    const { xAdvance, xOffset, yOffset } = run.positions[index] ?? {};
    const text = String.fromCodePoint(...codePoints);
    const glyph = { id, text, advance: Math.max(thousandths(xAdvance), text === ' ' ? NARROWEST_SPACE : 0) };
    return xOffset || yOffset ? { ...glyph, offset: [thousandths(xOffset), thousandths(yOffset)] } : glyph;
  });
  return { glyphs, width: glyphs.reduce((sum, { advance }) => sum + advance, 0) / 1000 };
}
