import type { Font } from './fonts.js';
import type { Colour } from './frame.js';
import type { ShapedText } from './shaping.js';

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

export interface Piece {
  readonly span: Span;
  readonly text: string;
  readonly shaped: ShapedText;
  /** In ems of the paragraph's size, as are the widths of a word. */
  readonly width: number;
}

/** What stands between two places where a line may break. */
export interface Word {
  readonly pieces: Piece[];
  width: number;
  /** The space before it. None after a hyphen or a dash. */
  readonly space: Piece | undefined;
  /** The width of that space. */
  readonly gap: number;
  readonly startsLine: boolean;
  incomplete: boolean;
}

const TOKEN = /\n|[^\S\n\u00a0\u202f]+|(?:[^\s—/-]|[\u00a0\u202f])*[—/-]+[^\s\p{L}\p{N}]*|(?:\S|[\u00a0\u202f])+/gu;
/** Most text has none of these, and is cut at its spaces several times as fast. */
const UNUSUAL = /[^\S ]|[—/-]/;
const IS_SPACE = /^[^\S\u00a0\u202f]/;
// In ems. A name such as Beth-lehem stays whole; only a longer compound may break at a hyphen.
const LONG_COMPOUND = 5;

function pieceOf(span: Span, text: string): Piece {
  const { font, scale = 1, tracking = 0 } = span;
  const shaped = font.shape(text, tracking === 0);
  return { span, text, shaped, width: (shaped.width + tracking * shaped.glyphs.length) * scale };
}

/** Gathers pieces into words. */
class WordList {
  readonly words: Word[] = [];
  private open: Word | undefined;
  private space: Piece | undefined;
  private startsLine = false;

  addSpace(space: Piece, startsLine: boolean): void {
    this.open = undefined;
    this.space = space;
    this.startsLine ||= startsLine;
  }

  /** Joins the open word, or starts one. */
  add(piece: Piece): Word {
    const { open, space, startsLine } = this;
    const { width, shaped } = piece;
    if (open) {
      open.pieces.push(piece);
      open.width += width;
      open.incomplete ||= shaped.incomplete;
      return open;
    }
    const word = { pieces: [piece], width, space, gap: space?.width ?? 0, startsLine, incomplete: shaped.incomplete };
    this.words.push(word);
    this.open = word;
    this.space = undefined;
    this.startsLine = false;
    return word;
  }

  allowBreak(): void {
    this.open = undefined;
  }
}

function addPlain(list: WordList, span: Span, space: Piece): void {
  const tokens = span.text.split(' ');
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index] as string;
    if (index > 0) list.addSpace(space, false);
    if (token !== '') list.add(pieceOf(span, token));
  }
}

function addUnusual(list: WordList, span: Span, space: Piece): void {
  for (const token of span.text.match(TOKEN) ?? []) {
    if (IS_SPACE.test(token)) list.addSpace(space, token === '\n');
    else {
      const { width } = list.add(pieceOf(span, token.replace(/[\u00a0\u202f]/g, ' ')));
      if (token.endsWith('—') || (width > LONG_COMPOUND && /\p{L}[/-]$/u.test(token))) list.allowBreak();
    }
  }
}

/** Shapes text and cuts it where lines may break. The result serves for every size. */
export function toWords(spans: readonly Span[]): Word[] {
  const list = new WordList();
  for (const span of spans) (UNUSUAL.test(span.text) ? addUnusual : addPlain)(list, span, pieceOf(span, ' '));
  return list.words;
}
