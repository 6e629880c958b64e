// Text to glyphs: by fontkit, or, for the common letters of a bundled font, from what fontkit said before.
import type { Font as Face } from 'fontkit';
import type { Glyph } from './frame.js';
import type { FontFacts } from './subset.js';

/** What shaping adds to. */
export interface GlyphList {
  readonly glyphs: Glyph[];
  /** Whether the font lacks a glyph for some of it. */
  incomplete: boolean;
}

export interface ShapedText extends Readonly<GlyphList> {
  /** In ems. */
  readonly width: number;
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

// In thousandths of the size. Some fonts' own is so narrow that `1 John` reads as one word.
const NARROWEST_SPACE = 230;

export function thousandths(units: number, unitsPerEm: number): number {
  return Math.round((units * 10_000) / unitsPerEm) / 10;
}

function glyphOf(id: number, text: string, advance: number): Glyph {
  return { id, text, advance: text === ' ' ? Math.max(advance, NARROWEST_SPACE) : advance };
}

function shaped(glyphs: Glyph[]): ShapedText {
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

/** Letters are known by their place in the table, counting from 1. */
const NO_LETTER = 0;

/** Shapes from a letter table: quicker even than looking a word up among those already shaped. */
export class QuickShaper {
  private readonly texts: string[];
  private readonly count: number;
  /** The letter for each single character, by its code. */
  private readonly places = new Uint16Array(0x10000);
  /** The ligatures that begin with each letter, the longest first, and 1 for a letter that has any. */
  private readonly ligatures: number[][];
  private readonly joins: Uint8Array;
  /** One glyph for each letter before each other letter, or before none. */
  private readonly pairs: (Glyph | undefined)[];

  constructor(private readonly table: LetterTable) {
    this.texts = ['', ...table.letters.map((letter) => letter[0])];
    this.count = this.texts.length;
    this.ligatures = this.texts.map(() => []);
    this.joins = new Uint8Array(this.count);
    this.pairs = new Array(this.count * this.count);
    this.texts.forEach((text, place) => {
      if (text.length === 1) this.places[text.charCodeAt(0)] = place;
      if (text.length < 2) return;
      const first = this.places[text.charCodeAt(0)] as number;
      this.ligatures[first]?.unshift(place);
      this.joins[first] = 1;
    });
  }

  /** Adds the glyphs of a stretch of text, and gives its width in ems. If only fontkit can shape it, it adds none. */
  shapeInto(glyphs: Glyph[], text: string, start: number, end: number, ligatures: boolean): number | undefined {
    const { places, pairs, joins, count } = this;
    const before = glyphs.length;
    let width = 0;
    let place = NO_LETTER;
    // A letter is added when the next is known, since that settles its advance.
    for (let at = start; at <= end; at++) {
      let next = at < end ? (places[text.charCodeAt(at)] as number) : NO_LETTER;
      if (next === NO_LETTER && at < end) return giveUp(glyphs, before);
      if (ligatures && joins[next] === 1) {
        next = this.ligatureAt(text, at, end, next);
        at += (this.texts[next] as string).length - 1;
      }
      if (place !== NO_LETTER) {
        const glyph = pairs[place * count + next] ?? this.addPair(place, next);
        if (glyph === undefined) return giveUp(glyphs, before);
        glyphs.push(glyph);
        width += glyph.advance;
      }
      place = next;
    }
    return width / 1000;
  }

  private ligatureAt(text: string, at: number, end: number, single: number): number {
    for (const place of this.ligatures[single] as number[]) {
      const letters = this.texts[place] as string;
      if (at + letters.length <= end && text.startsWith(letters, at)) return place;
    }
    return single;
  }

  private addPair(place: number, next: number): Glyph | undefined {
    const { letters, kerning, facts } = this.table;
    const letter = letters[place - 1];
    const kern = next === NO_LETTER ? 0 : kerning[place - 1]?.[next - 1];
    if (!letter || kern == null) return undefined;
    const glyph = glyphOf(letter[1], letter[0], thousandths(letter[2] + kern, facts.unitsPerEm));
    this.pairs[place * this.count + next] = glyph;
    return glyph;
  }
}

function giveUp(glyphs: Glyph[], length: number): undefined {
  glyphs.length = length;
  return undefined;
}
