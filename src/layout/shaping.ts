// Text to glyphs: by fontkit, or, for the common letters of a bundled font, from what fontkit said before.
import type { Font as Face } from 'fontkit';
import type { Glyph } from './frame.js';
import type { FontFacts } from './subset.js';

export interface ShapedText {
  readonly glyphs: readonly Glyph[];
  /** In ems. */
  readonly width: number;
  /** Whether the font lacks a glyph for some of it. */
  readonly incomplete: boolean;
}

/** Made by `scripts/make-letter-tables.ts`. Lengths are in the font's own units. */
export interface LetterTable {
  /** The hash of the font that it holds for. */
  readonly font: string;
  readonly facts: FontFacts;
  /** Single characters, then ligatures from the shortest. */
  readonly letters: readonly (readonly [text: string, id: number, advance: number])[];
  /** By the places of two letters in `letters`. Null where the font does more to the pair than kern it. */
  readonly kerning: readonly (readonly (number | null)[])[];
  /** What `subsetOf` makes of the letters, in base 64. */
  readonly subset: string;
}

/** Undefined for a word that only fontkit can shape. */
export type QuickShaper = (word: string, ligatures: boolean) => ShapedText | undefined;

// In thousandths of the size. Some fonts' own is so narrow that `1 John` reads as one word.
const NARROWEST_SPACE = 230;

export function thousandths(units: number, unitsPerEm: number): number {
  return Math.round((units * 10_000) / unitsPerEm) / 10;
}

function glyphOf(id: number, text: string, advance: number): Glyph {
  return { id, text, advance: text === ' ' ? Math.max(advance, NARROWEST_SPACE) : advance };
}

function shaped(glyphs: readonly Glyph[]): ShapedText {
  let width = 0;
  let incomplete = false;
  for (const glyph of glyphs) {
    width += glyph.advance;
    incomplete ||= glyph.id === 0;
  }
  return { glyphs, width: width / 1000, incomplete };
}

/** A font may join letters and part them again, which leaves them all with the first glyph. Each gets its own back. */
function textsOf(glyphs: readonly { readonly codePoints: readonly number[] }[]): string[] {
  const letters = glyphs.map(({ codePoints }) => [...codePoints]);
  for (const [index, own] of letters.entries()) {
    if (letters[index + 1]?.length === 0) letters[index + 1]?.push(...own.splice(1));
  }
  return letters.map((codePoints) => String.fromCodePoint(...codePoints));
}

export function shapeWithFontkit(face: Face, word: string, ligatures: boolean): ShapedText {
  const run = face.layout(word, ligatures ? undefined : { liga: false, clig: false });
  const scaled = (units: number = 0): number => thousandths(units, face.unitsPerEm);
  const texts = textsOf(run.glyphs);
  return shaped(
    run.glyphs.map(({ id }, index): Glyph => {
      const { xAdvance, xOffset, yOffset } = run.positions[index] ?? {};
      const glyph = glyphOf(id, texts[index] ?? '', scaled(xAdvance));
      return xOffset || yOffset ? { ...glyph, offset: [scaled(xOffset), scaled(yOffset)] } : glyph;
    }),
  );
}

/** Some fifty times faster than fontkit, which would otherwise be a third of a build. */
export function quickShaper({ facts: { unitsPerEm }, letters, kerning }: LetterTable): QuickShaper {
  const places = new Map(letters.map(([text], place) => [text, place]));
  const ligaturesFrom = new Map<string, string[]>();
  for (const [text] of letters.filter(([each]) => each.length > 1)) {
    ligaturesFrom.set(text.charAt(0), [text, ...(ligaturesFrom.get(text.charAt(0)) ?? [])]);
  }
  // One glyph for each letter before each other, shared by every word that has the pair.
  const glyphs = new Map<number, Glyph>();

  function placeAt(word: string, at: number, ligatures: boolean): number | undefined {
    const first = word.charAt(at);
    const ligature = ligatures ? ligaturesFrom.get(first)?.find((text) => word.startsWith(text, at)) : undefined;
    return places.get(ligature ?? first);
  }

  return (word, ligatures) => {
    const result: Glyph[] = [];
    let place = placeAt(word, 0, ligatures);
    for (let at = 0; at < word.length; ) {
      const letter = letters[place ?? -1];
      if (place === undefined || !letter) return undefined;
      at += letter[0].length;
      const next = placeAt(word, at, ligatures);
      const kern = next === undefined ? 0 : kerning[place]?.[next];
      if (kern == null) return undefined;
      const key = kern * letters.length + place;
      const glyph = glyphs.get(key) ?? glyphOf(letter[1], letter[0], thousandths(letter[2] + kern, unitsPerEm));
      glyphs.set(key, glyph);
      result.push(glyph);
      place = next;
    }
    return shaped(result);
  };
}
