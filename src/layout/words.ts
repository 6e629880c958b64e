// Text as shaped words, and where its lines break. Widths are in ems of the paragraph's size, so they serve for any.
import { levelsOf, withoutIsolates } from './bidi.js';
import { type Breaks, breaksOf } from './breaks.js';
import type { Font } from './fonts.js';
import { lacksGlyph, type Piece, type Span, simplePiece, toPieces } from './pieces.js';
import { ENGLISH } from './writing.js';

/** What stands between two places where a line may break. */
export interface ShapedWord {
  /** In the order of reading. */
  readonly pieces: Piece[];
  width: number;
  /** The space before it. There is none after a hyphen or a dash, or in a script without spaces. */
  readonly space: Piece | undefined;
  /** The width of that space. */
  readonly gap: number;
  readonly startsLine: boolean;
  /** Of a break before it, where the Unicode rules allow one. */
  readonly cost: number | undefined;
}

// The wide space of Chinese is no mere gap: its Bibles set one before the name of God.
const BREAKING_SPACES = /[^\S\u00a0\u202f\u3000]{2,}|[^\S \u00a0\u202f\u3000]/g;
const FIXED_SPACES = /[\u00a0\u202f]/g;
const TOKEN = /[ \n]|[^ \n—/-]*[—/-]+[^\s\p{L}\p{N}]*|[^ \n]+/gu;
/** The same, for the many texts that have no dash or slash. */
const PLAIN_TOKEN = /[ \n]|[^ \n]+/g;
// A name such as Beth-lehem stays whole; only a longer compound may break at a hyphen.
const LONG_COMPOUND = 5;

/** Enough to reach past a letter's vowel marks. */
const JOINING_REACH = 5;

/** The text of some spans together, with what is known of it as a whole. */
class Paragraph {
  readonly text: string;
  readonly breaks: Breaks | undefined;
  private readonly levels: Uint8Array | undefined;
  /** Whether its spaces and dashes say where it breaks, and it needs no ordering. */
  readonly isSimple: boolean;

  constructor(marked: string, { writing = ENGLISH }: Span) {
    const text = withoutIsolates(marked);
    this.text = text;
    this.breaks = breaksOf(text, writing.language);
    this.levels = levelsOf(marked, writing.direction);
    this.isSimple = !this.levels && !this.breaks;
  }

  /** Parts a token wherever a line may break in it, or its direction changes. */
  cut(token: string, start: number): string[] {
    const { breaks, levels } = this;
    const cuts = [0];
    for (let at = 1; at < token.length; at++) {
      if (breaks?.has(start + at) || levels?.[start + at] !== levels?.[start + at - 1]) cuts.push(at);
    }
    return cuts.map((cut, index) => token.slice(cut, cuts[index + 1]));
  }

  shape(part: string, start: number, span: Span, font: Font): Piece[] {
    const word = part.replace(FIXED_SPACES, ' ');
    const end = start + part.length;
    const before = this.breaks?.has(start) ? '' : this.text.slice(Math.max(0, start - JOINING_REACH), start);
    const after = this.breaks?.has(end) ? '' : this.text.slice(end, end + JOINING_REACH);
    const level = this.levels?.[start] ?? 0;
    return toPieces(word, span, font, {
      level,
      before: before.replace(/^.*\s/s, ''),
      after: after.replace(/\s.*/s, ''),
    });
  }

  /** It is in the font of the word before it, so that a line of one font is one run. */
  space(at: number, span: Span, usual: Piece, last: Piece | undefined): Piece {
    const level = this.levels?.[at] ?? 0;
    if (
      last?.span !== span ||
      (last.font === usual.font && last.tracking === usual.tracking) ||
      !last.font.draws(' ')
    ) {
      return level === 0 ? usual : { ...usual, level };
    }
    return { ...simplePiece(' ', { ...span, tracking: last.tracking }, last.font), span, level };
  }

  /** Whether the space before this offset must not end a line, as that before a French question mark. */
  isBound(at: number): boolean {
    return this.breaks?.has(at) === false && /\S/.test(this.text.charAt(at));
  }
}

function tidied({ text }: Span): string {
  return text.replace(BREAKING_SPACES, (spaces) => (spaces.includes('\n') ? '\n' : ' '));
}

function mayBreakAfter(token: string, word: ShapedWord): boolean {
  const end = token[token.length - 1];
  if (end !== '-' && end !== '/') return end === '—';
  return word.width > LONG_COMPOUND && /\p{L}.$/u.test(token);
}

export function toWords(spans: readonly Span[]): ShapedWord[] {
  if (!spans[0]) return [];
  const texts = spans.map(tidied);
  const paragraph = new Paragraph(texts.join(''), spans[0]);
  const words: ShapedWord[] = [];
  let open: ShapedWord | undefined;
  // Of several spaces only the last is set, and only if a word follows.
  let space: Piece | undefined;
  let last: Piece | undefined;
  let startsLine = false;
  let at = 0;

  function add(piece: Piece, cost?: number): void {
    last = piece;
    if (open) {
      open.pieces.push(piece);
      open.width += piece.width;
      return;
    }
    open = { pieces: [piece], width: piece.width, space, gap: space?.width ?? 0, startsLine, cost };
    words.push(open);
    space = undefined;
    startsLine = false;
  }

  function addPart(part: string, span: Span, font: Font): void {
    const cost = paragraph.breaks?.get(at);
    if (cost !== undefined) open = undefined;
    for (const piece of paragraph.shape(part, at, span, font)) add(piece, cost);
    at += part.length;
  }

  spans.forEach((span, index) => {
    const fallback = (span.writing ?? ENGLISH).behind(span.font);
    const font = fallback.fontFor(span.text);
    const usualSpace = simplePiece(' ', span, fallback.find(' ', [font]) ?? font);
    const text = withoutIsolates(texts[index] ?? '');
    const hasFixedSpaces = text.search(FIXED_SPACES) >= 0;
    for (const token of text.match(/[—/-]/.test(text) ? TOKEN : PLAIN_TOKEN) ?? []) {
      if (token === ' ' || token === '\n') {
        const piece = paragraph.space(at++, span, usualSpace, last);
        if (open && token === ' ' && paragraph.isBound(at)) add(piece);
        else {
          open = undefined;
          space = piece;
        }
        startsLine ||= token === '\n';
        continue;
      }
      const simple =
        paragraph.isSimple && simplePiece(hasFixedSpaces ? token.replace(FIXED_SPACES, ' ') : token, span, font);
      if (simple && !lacksGlyph(simple)) {
        add(simple);
        at += token.length;
      } else for (const part of paragraph.cut(token, at)) addPart(part, span, font);
      if (open && mayBreakAfter(token, open)) open = undefined;
    }
  });
  return words;
}

/** The characters that no font has. They would print as empty boxes. */
export function missingCharacters(spans: readonly Span[]): string[] {
  const lacking = toWords(spans).flatMap(({ pieces }) => pieces.filter(lacksGlyph));
  return [...new Set(lacking.flatMap(({ font, text }) => [...text].filter((letter) => !font.draws(letter))))];
}

/** The index of each line's first word, for as few lines as can be. A word wider than the measure stands alone. */
export function fillLines(words: readonly ShapedWord[], measure: number): number[] {
  const starts: number[] = [];
  let used = 0;
  for (let index = 0; index < words.length; index++) {
    const word = words[index] as ShapedWord;
    used += word.gap + word.width;
    if (index > 0 && used <= measure && !word.startsLine) continue;
    starts.push(index);
    used = word.width;
  }
  return starts;
}

// Far above any sum of unevenness, so that no line is added for the sake of looks.
const COST_OF_A_LINE = 1e7;

/** As `fillLines`, but as even as can be, and ending where the sense pauses when that costs little. */
export function balanceLines(words: readonly ShapedWord[], measure: number): number[] {
  const filled = fillLines(words, measure);
  if (filled.length < 2) return filled;
  const ideal = words.reduce((total, word) => total + word.width + word.gap, 0) / filled.length;
  const breakAfter = new Float64Array(words.length);
  // For the words from each index on: the least cost, and where their second line then starts.
  const costs = new Float64Array(words.length + 1).fill(Number.POSITIVE_INFINITY, 0, -1);
  const nexts = new Int32Array(words.length).fill(words.length);
  for (let first = words.length - 1; first >= 0; first--) {
    breakAfter[first] = breakCost(words[first] as ShapedWord, words[first + 1]);
    let width = 0;
    for (let last = first; last < words.length; last++) {
      const word = words[last] as ShapedWord;
      width += (last > first ? word.gap : 0) + word.width;
      if (last > first && (width > measure || word.startsLine)) break;
      const cost =
        COST_OF_A_LINE + (width - ideal) * (width - ideal) + (breakAfter[last] ?? 0) + (costs[last + 1] ?? 0);
      if (cost >= (costs[first] as number)) continue;
      costs[first] = cost;
      nexts[first] = last + 1;
    }
  }
  const starts: number[] = [];
  for (let start = 0; start < words.length; start = nexts[start] as number) starts.push(start);
  return starts;
}

const ENDS_IN_A_PAUSE = /[.:;?!。！？；：।॥۔؟؛׃,，、،][’”)」』）]*$/;
const ENDS_IN_A_COMMA = /[,，、،][’”)」』）]*$/;

/** What it costs to end a line between two words, in squared ems of unevenness. */
function breakCost({ pieces }: ShapedWord, next: ShapedWord | undefined): number {
  if (!next) return 0;
  const { text } = pieces.at(-1) as Piece;
  if (!next.space && next.cost === undefined) return 40;
  if (ENDS_IN_A_PAUSE.test(text)) return ENDS_IN_A_COMMA.test(text) ? -2.5 : -5;
  if (!next.space) return next.cost ?? 0;
  return text.length <= 2 ? 1.5 : 0;
}
