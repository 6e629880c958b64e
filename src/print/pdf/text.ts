// A run of glyphs as the operators of a text object, such that readers find its words (ISO 32000-1, 9.4 and 14.9.4).
import { memoizeWeakly } from '../../core/memoize.js';
import type { Glyph, GlyphRun } from '../../layout/frame.js';
import { short } from '../numbers.js';
import { hex, type PdfFont } from './font.js';

/** By id, each way in which a glyph has been shown. They are few: one for each kerning. */
const shownIn = memoizeWeakly((_: PdfFont): { glyph: Glyph; shown: string }[][] => []);

/** Writes the glyphs of one run. The font will carry them. */
export class PdfText {
  constructor(
    private readonly run: GlyphRun,
    private readonly font: PdfFont,
  ) {}

  operators(): string {
    const { glyphs, isRightToLeft } = this.run;
    if (isRightToLeft) return this.rightToLeft(lettersOf(glyphs));
    if (!glyphs.some(({ sharesLetter }) => sharesLetter)) return this.line(this.showAll(glyphs));
    const shown = lettersOf(glyphs).map((letter) =>
      letter.length > 1 ? this.composite(letter) : this.showAll(letter),
    );
    return this.line(shown.join(''));
  }

  /**
   * The places of a letter's glyphs would mislead a reader, so its text is stated for them all. It would seem to end where
   * its last glyph does, and to have a space after it, so marks that take no room are left out of the statement.
   */
  private composite(letter: readonly Glyph[]): string {
    const end = letter.findLastIndex(({ advance }) => advance > 0) + 1 || letter.length;
    const stated = (text: string, glyphs: readonly Glyph[]): string =>
      glyphs.length > 0 ? between(meaning(text)) + this.showAll(glyphs) + between('EMC') : '';
    return stated(textOf(letter), letter.slice(0, end)) + stated('', letter.slice(end));
  }

  /**
   * Readers take such text as it stands and turn it round, character by character, and a statement in the middle of a
   * line upsets that. So one glyph has all of a letter's text, backwards, and its marks are drawn apart, with none.
   */
  private rightToLeft(letters: readonly Glyph[][]): string {
    const stretches = [''];
    let [marks, pen, isAdrift, isWordStart] = ['', 0, false, true];
    for (const letter of letters) {
      const body = letter.reduce((widest, glyph) => (glyph.advance >= widest.advance ? glyph : widest));
      const text = [...textOf(letter.toReversed())].reverse().join('');
      // pdf.js ignores the place of a letter with a mark. After a gap, it would break at the next letter without one,
      // so the line is parted there, and its parts are written in the order of reading.
      const isMarked = /\p{Mn}/u.test(text);
      if (isAdrift && !isMarked && text !== ' ') stretches.push(moveLeft(-pen));
      isAdrift = text === ' ' ? isAdrift : isMarked && (isAdrift || isWordStart);
      isWordStart = text === ' ';
      for (const glyph of letter) {
        const step = glyph.advance + (1000 * this.run.tracking) / this.run.size;
        stretches[stretches.length - 1] += glyph === body ? this.show(glyph, text) : moveLeft(-step);
        marks += glyph === body ? moveLeft(-step) : this.show(glyph, '');
        pen += step;
      }
    }
    const bodies = stretches.reverse().map((stretch) => this.line(stretch));
    const apart = letters.length < this.run.glyphs.length ? `${meaning('')} ${this.line(marks)} EMC ` : '';
    return apart + bodies.join(' /Span BMC EMC ');
  }

  private line(codes: string): string {
    return `1 0 0 -1 ${short(this.run.x)} ${short(this.run.y)} Tm [(${codes})] TJ`;
  }

  private showAll(glyphs: readonly Glyph[]): string {
    const known = shownIn(this.font);
    let all = '';
    for (const glyph of glyphs) {
      const { id, text, advance, offset } = glyph;
      // An accent's rise depends on the size.
      if (offset) {
        all += this.show(glyph, text);
        continue;
      }
      known[id] ??= [];
      const ways = known[id];
      let way = ways.find(({ glyph: other }) => other.advance === advance && other.text === text);
      if (!way) {
        way = { glyph, shown: this.show(glyph, text) };
        ways.push(way);
      }
      all += way.shown;
    }
    return all;
  }

  /** A glyph's part of a string of codes, its kerning included. */
  private show({ id, advance, offset }: Glyph, text: string): string {
    const { literal, width } = this.font.carry(id, text);
    if (!offset) return literal + moveLeft(width - advance);
    // An accent is drawn away from the pen.
    const [right, up] = offset;
    const shown = moveLeft(-right) + literal + moveLeft(right + width - advance);
    return up ? between(`${short((up * this.run.size) / 1000)} Ts`) + shown + between('0 Ts') : shown;
  }
}

function lettersOf(glyphs: readonly Glyph[]): Glyph[][] {
  const letters: Glyph[][] = [];
  for (const glyph of glyphs) {
    if (glyph.sharesLetter) letters.at(-1)?.push(glyph);
    else letters.push([glyph]);
  }
  return letters;
}

function textOf(glyphs: readonly Glyph[]): string {
  return glyphs.map(({ text }) => text).join('');
}

/** Says what the glyphs up to the next `EMC` mean. */
function meaning(text: string): string {
  return `/Span <</ActualText <${text && `feff${hex(text)}`}> >> BDC`;
}

/** An operator in the middle of a string of codes. */
function between(operator: string): string {
  return `)] TJ ${operator} [(`;
}

/** Between two glyphs of a string. */
function moveLeft(thousandths: number): string {
  return thousandths === 0 ? '' : `)${short(thousandths)}(`;
}
