import type { Font } from './fonts.js';
import type { Colour, Glyph } from './frame.js';
import type { GlyphList } from './shaping.js';

export interface TextStyle {
  readonly font: Font;
  readonly fill: Colour;
  /** Times the paragraph's size. */
  readonly scale?: number;
  /** Letter spacing, in ems. */
  readonly tracking?: number;
}

/** Text in one style. A line feed in it starts a new line; a no-break space keeps words together. */
export interface Span extends TextStyle {
  readonly text: string;
}

/** A space, or as much of a word as is shaped at once. It points into its span's text and its paragraph's glyphs. */
export interface Piece {
  readonly span: Span;
  /** All of the span's text, with its spaces made plain and single. */
  readonly source: string;
  readonly start: number;
  readonly end: number;
  readonly firstGlyph: number;
  readonly endGlyph: number;
  /** In ems of the paragraph's size, as are the widths of a word. */
  readonly width: number;
}

/** What stands between two places where a line may break. */
export interface Word {
  /** Where its pieces lie among the paragraph's. */
  readonly start: number;
  end: number;
  width: number;
  /** Whether the piece before it is a space. Not so after a hyphen or a dash. */
  readonly spaced: boolean;
  /** The width of that space. */
  readonly gap: number;
  readonly startsLine: boolean;
}

/** Text that is shaped, and cut where lines may break. It serves for every size. */
export interface Paragraph {
  readonly glyphs: readonly Glyph[];
  readonly pieces: readonly Piece[];
  readonly words: readonly Word[];
  /** Whether a font lacks a glyph for some of it. */
  readonly incomplete: boolean;
}

/** Most text has none of these, and is cut at its spaces several times as fast. */
const UNUSUAL = /[^\S ]|[—/-]| {2}/;
const BREAKING_SPACES = /[^\S\u00a0\u202f]+/g;
const TOKEN = /[ \n]|[^ \n—/-]*[—/-]+[^\s\p{L}\p{N}]*|[^ \n]+/gu;
// In ems. A name such as Beth-lehem stays whole; only a longer compound may break at a hyphen.
const LONG_COMPOUND = 5;

class ParagraphBuilder implements Paragraph, GlyphList {
  readonly glyphs: Glyph[] = [];
  readonly pieces: Piece[] = [];
  readonly words: Word[] = [];
  incomplete = false;
  private open: Word | undefined;
  // Of several spaces only the last is set, and only if a word follows.
  private spaceSpan: Span | undefined;
  private spaceSource = '';
  private spaceAt = 0;
  private startsLine = false;

  addPlain(span: Span): void {
    const { text } = span;
    for (let start = 0; start < text.length; ) {
      const space = text.indexOf(' ', start);
      const end = space < 0 ? text.length : space;
      if (end > start) this.addLetters(span, text, start, end);
      if (space >= 0) this.addSpace(span, text, space);
      start = end + 1;
    }
  }

  addUnusual(span: Span): void {
    const tidy = span.text.replace(BREAKING_SPACES, (spaces) => (spaces.includes('\n') ? '\n' : ' '));
    const source = tidy.replace(/[\n\u00a0\u202f]/g, ' ');
    let start = 0;
    for (const token of tidy.match(TOKEN) ?? []) {
      if (token === ' ' || token === '\n') {
        this.addSpace(span, source, start);
        this.startsLine ||= token === '\n';
      } else {
        const { width } = this.addLetters(span, source, start, start + token.length);
        if (token.endsWith('—') || (width > LONG_COMPOUND && /\p{L}[/-]$/u.test(token))) this.open = undefined;
      }
      start += token.length;
    }
  }

  private addSpace(span: Span, source: string, at: number): void {
    this.open = undefined;
    this.spaceSpan = span;
    this.spaceSource = source;
    this.spaceAt = at;
  }

  /** Joins the open word, or starts one. */
  private addLetters(span: Span, source: string, start: number, end: number): Word {
    const { open, spaceSpan, spaceAt, startsLine, pieces } = this;
    const gap = spaceSpan ? this.addPiece(spaceSpan, this.spaceSource, spaceAt, spaceAt + 1) : 0;
    const width = this.addPiece(span, source, start, end);
    if (open) {
      open.end++;
      open.width += width;
      return open;
    }
    const word = { start: pieces.length - 1, end: pieces.length, width, spaced: !!spaceSpan, gap, startsLine };
    this.words.push(word);
    this.open = word;
    this.spaceSpan = undefined;
    this.startsLine = false;
    return word;
  }

  private addPiece(span: Span, source: string, start: number, end: number): number {
    const { font, scale = 1, tracking = 0 } = span;
    const firstGlyph = this.glyphs.length;
    const natural = font.shapeInto(this, source, start, end, tracking === 0);
    const endGlyph = this.glyphs.length;
    const marks = tracking === 0 ? 0 : keepMarksInPlace(this.glyphs, firstGlyph, tracking);
    const width = (natural + tracking * (endGlyph - firstGlyph - marks)) * scale;
    this.pieces.push({ span, source, start, end, firstGlyph, endGlyph, width });
    return width;
  }
}

/** Letter spacing follows every glyph, and would push an accent off its letter. Gives the number of accents. */
function keepMarksInPlace(glyphs: Glyph[], first: number, tracking: number): number {
  const space = 1000 * tracking;
  let marks = 0;
  for (let at = first + 1; at < glyphs.length; at++) {
    const glyph = glyphs[at] as Glyph;
    if (glyph.advance !== 0) continue;
    const [right, up] = glyph.offset ?? [0, 0];
    glyphs[at] = { ...glyph, advance: -space, offset: [right - space, up] };
    marks++;
  }
  return marks;
}

export function toParagraph(spans: readonly Span[]): Paragraph {
  const paragraph = new ParagraphBuilder();
  for (const span of spans) {
    if (UNUSUAL.test(span.text)) paragraph.addUnusual(span);
    else paragraph.addPlain(span);
  }
  return paragraph;
}
