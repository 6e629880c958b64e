// One verse's words as they are read: their spacing, their styles and their lines.
import { tidyText } from '../../core/text.js';
import { type Opening, type Wording, type WordingPiece, wordingOf } from '../marks.js';
import { isSpacedBreak, isSpacedWrap } from '../spacing.js';

/** Words in one style. Whether it is ever closed is not known until later. */
export interface Span {
  isClosed: boolean;
}

/** The spans that are open, by their markers. It is replaced, and never changed. */
export type OpenSpans = { readonly [marker: string]: Span | undefined };

interface Run {
  text: string;
  readonly spans: OpenSpans;
}

// Pilcrows, control characters, and the byte order marks of files that were joined end to end.
const UNPRINTABLE = /(?![\r\n])[¶\p{Cc}\u2028\u2029\ufeff]/gu;
const WRAP = /([\r\n][ \r\n]*)/;
/** How much of the words before a gap can bear on it. */
const MEMORY = 300;

export class VerseWords {
  private readonly pieces: (Run | Opening)[] = [];
  private before = '';
  /** The spaces and line ends since the last word. */
  private gap = '';
  private isBroken = false;
  private isTight = false;
  /** Where a title begins that is left out, unless more of the verse follows it. */
  private labelAt: number | undefined;

  constructor(private readonly language: string) {}

  get isEmpty(): boolean {
    return this.before === '';
  }

  /** `opening` is asked, if the text has words, for the line that they begin. */
  add(text: string, spans: OpenSpans, opening: () => Opening | undefined): void {
    for (const part of text.replace(UNPRINTABLE, (sign) => (sign === '\ufeff' ? '' : ' ')).split(WRAP)) {
      const start = part.search(/[^ \r\n]/);
      this.gap += start < 0 ? part : part.slice(0, start);
      if (start < 0) continue;
      let end = part.length;
      while (part[end - 1] === ' ') end--;
      this.write(part.slice(start, end), spans, opening());
      this.gap = part.slice(end);
    }
  }

  /** A paragraph, a line of poetry or a cell has ended. */
  breakOff(): void {
    this.isBroken = true;
  }

  /** A space before a note may be the note's own, and is then no space before a comma. */
  passNote(): void {
    if (this.gap) this.gap += '\n';
  }

  /** Aligned texts put the milestone that ends a phrase on a line of its own, with the punctuation after it. */
  endPhrase(): void {
    if (!WRAP.test(this.gap)) return;
    this.gap = '';
    this.isTight = true;
  }

  beginLabel(): void {
    this.labelAt ??= this.pieces.length;
  }

  keepLabel(): void {
    this.labelAt = undefined;
  }

  toWording(): Wording {
    const pieces = this.pieces.slice(0, this.labelAt).map((piece): WordingPiece => {
      if ('kind' in piece) return piece;
      const { wj, add, nd } = piece.spans;
      const isName = nd?.isClosed === true;
      // The divine name is in capitals, as in the KJV, wherever there are no small capitals.
      const text = tidyText(isName ? piece.text.toLocaleUpperCase(this.language) : piece.text);
      return { text, red: wj?.isClosed === true, supplied: add?.isClosed === true, isName };
    });
    return wordingOf(pieces);
  }

  private write(words: string, spans: OpenSpans, opening: Opening | undefined): void {
    const text = !this.isEmpty && this.isSpaceBefore(words) ? ` ${words}` : words;
    if (opening) this.pieces.push(opening);
    const last = this.pieces.length === this.labelAt ? undefined : this.pieces.at(-1);
    if (last && 'spans' in last && last.spans === spans) last.text += text;
    else this.pieces.push({ text, spans });
    this.before = (this.before + text).slice(-MEMORY);
    this.isBroken = false;
    this.isTight = false;
  }

  private isSpaceBefore(words: string): boolean {
    const { before, gap, language } = this;
    if (this.isBroken) return isSpacedBreak(before, words);
    const isWrapped = WRAP.test(gap) || (this.isTight && !gap && /^[\p{L}\d]/u.test(words));
    return isWrapped ? isSpacedWrap(before, gap, words, language) : gap !== '';
  }
}
