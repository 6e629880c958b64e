import { existsSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { create, type Font as Face } from 'fontkit';
import { bundledPath } from '../paths.js';
import type { Resource } from './frame.js';
import { remembered } from './remembered.js';
import { fingerprint } from './resource.js';
import { type LetterTable, quickShaper, type ShapedText, shapeWithFontkit } from './shaping.js';

export interface Font {
  readonly resource: Resource;
  readonly face: Face;
  /** In ems. */
  readonly capHeight: number;
  /** Shapes a word, once. Letter-spaced text asks for no ligatures. */
  shape(word: string, ligatures?: boolean): ShapedText;
}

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
  const words = text.split(/\s+/).filter((word) => font.shape(word).incomplete);
  return [...new Set(words.join(''))].filter((letter) => !font.face.hasGlyphForCodePoint(letter.codePointAt(0) ?? 0));
}

export function letterTablePath(fontFile: string): string {
  return bundledPath('templates', 'fonts', 'letters', `${basename(fontFile, '.ttf')}.json`);
}

function letterTableOf({ file, hash }: Resource): LetterTable | undefined {
  const path = letterTablePath(file);
  const table: LetterTable | undefined = existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined;
  return table?.font === hash ? table : undefined;
}

function openFont(resource: Resource, bytes: Uint8Array): Font {
  const face = create(bytes);
  // pdfkit embeds a WOFF without complaint, and the page comes out blank.
  if (face.type !== 'TTF') throw new TypeError(`it is a ${face.type} file`);
  const table = letterTableOf(resource);
  const quick = table && quickShaper(table);
  const { capHeight, unitsPerEm } = table ?? face;
  const shaper = (ligatures: boolean): ((word: string) => ShapedText) =>
    remembered((word) => quick?.(word, ligatures) ?? shapeWithFontkit(face, word, ligatures));
  const [ligated, plain] = [shaper(true), shaper(false)];
  return {
    resource,
    face,
    capHeight: capHeight ? capHeight / unitsPerEm : 0.7,
    shape: (word: string, ligatures: boolean = true): ShapedText => (ligatures ? ligated(word) : plain(word)),
  };
}
