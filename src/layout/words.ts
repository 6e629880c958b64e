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
const PLAIN_TOKEN = / |[^ ]+/g;
const IS_SPACE = /^[^\S\u00a0\u202f]/;
// In ems. A name such as Beth-lehem stays whole; only a longer compound may break at a hyphen.
const LONG_COMPOUND = 5;

function pieceOf(span: Span, text: string): Piece {
  const { font, scale = 1, tracking = 0 } = span;
  const shaped = font.shape(text, tracking === 0);
  return { span, text, shaped, width: (shaped.width + tracking * shaped.glyphs.length) * scale };
}

/** Shapes text and cuts it where lines may break. The result serves for every size. */
export function toWords(spans: readonly Span[]): Word[] {
  const words: Word[] = [];
  let open: Word | undefined;
  let space: Piece | undefined;
  let startsLine = false;
  for (const span of spans) {
    const ownSpace = pieceOf(span, ' ');
    const isPlain = !UNUSUAL.test(span.text);
    for (const token of span.text.match(isPlain ? PLAIN_TOKEN : TOKEN) ?? []) {
      if (token === ' ' || (!isPlain && IS_SPACE.test(token))) {
        open = undefined;
        space = ownSpace;
        startsLine ||= token === '\n';
        continue;
      }
      const piece = pieceOf(span, isPlain ? token : token.replace(/[\u00a0\u202f]/g, ' '));
      if (open) open.pieces.push(piece);
      else {
        open = { pieces: [piece], width: 0, space, gap: space?.width ?? 0, startsLine, incomplete: false };
        words.push(open);
        space = undefined;
        startsLine = false;
      }
      open.width += piece.width;
      open.incomplete ||= piece.shaped.incomplete;
      if (isPlain) continue;
      if (token.endsWith('—') || (open.width > LONG_COMPOUND && /\p{L}[/-]$/u.test(token))) open = undefined;
    }
  }
  return words;
}
