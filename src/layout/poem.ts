// Poetry in its lines, with any prose that stands among them.
import { sum } from '../rules/lists.js';
import { directionOfText } from './bidi.js';
import type { GlyphRun, Rect } from './frame.js';
import {
  drawLine,
  type FitOptions,
  type Line,
  roomFor,
  SHARE_BEFORE,
  type Span,
  sideOf,
  toLines,
} from './paragraph.js';
import { fillLines, toWords } from './words.js';

/** One line of poetry or, at indent 0, a paragraph of prose. */
export interface PoemLine {
  readonly spans: readonly Span[];
  readonly indent: number;
}

export interface SetPoem {
  readonly runs: GlyphRun[];
  /** 0 when no line of poetry turns over, 1 when each does once, and steeply more when they do so again. */
  readonly turned: number;
}

/** A line as it is printed. `indent` is from the side that text starts on. Lengths are in ems. */
interface Row {
  readonly line: Line;
  readonly indent: number;
  readonly spaceBefore: number;
}

// In ems.
const INDENT_STEP = 0.8;
const SPACE_AROUND_PROSE = 0.35;
const DEEPEST_LEVEL = 3;
/** A last word that is narrower than this takes another with it when it turns over. */
const SHORTEST_TURNOVER = 2.2;

/** A word of one letter, such as O or I, stays with the next. */
const AFTER_LONE_LETTER = /(?<=(?:^| )[OIAa]) /g;

/** Sets the lines at one size, as a block that is aligned as a whole. Undefined if they do not fit. */
export function setPoem(lines: readonly PoemLine[], box: Rect, options: FitOptions): SetPoem | undefined {
  const { size, maxLines = Infinity, align = 'centre', valign = 'middle' } = options;
  const indentOf = indents(lines);
  // Deeper than any line starts, so that a turnover is never taken for one.
  const hang = Math.max(...lines.map(({ indent }) => indentOf(indent))) + INDENT_STEP;
  const broken = lines.map(({ spans, indent }, index) => {
    const isBesideProse = index > 0 && (indent === 0 || lines[index - 1]?.indent === 0);
    const first = { indent: indentOf(indent), spaceBefore: isBesideProse ? SPACE_AROUND_PROSE : 0 };
    return rowsOf(spans, first, indent === 0 ? 0 : hang, size, box.width);
  });
  const rows = broken.flat();
  const spans = lines.flatMap((line) => line.spans);
  const { above, below, leading } = roomFor(spans, options.leading ?? 1.2);
  const height = (above + below - leading + sum(rows.map(({ spaceBefore }) => leading + spaceBefore))) * size;
  const width = Math.max(...rows.map(({ line, indent }) => indent * size + line.width));
  if (rows.length > maxLines || height > box.height || width > box.width) return undefined;

  const writing = spans[0]?.writing;
  const direction = directionOfText(spans.map(({ text }) => text).join(''), writing?.direction ?? 'ltr');
  const x = box.x + (box.width - width) * SHARE_BEFORE[sideOf(align, writing)];
  let y = box.y + (box.height - height) * SHARE_BEFORE[valign] + (above - leading) * size;
  const runs = rows.flatMap(({ line, indent, spaceBefore }) => {
    y += (leading + spaceBefore) * size;
    return direction === 'rtl'
      ? drawLine(line, x + width - indent * size, y, 'right')
      : drawLine(line, x + indent * size, y);
  });
  const poetry = broken.filter((_, index) => lines[index]?.indent !== 0);
  return { runs, turned: sum(poetry.map(({ length }) => (length - 1) ** 1.5)) / Math.max(1, poetry.length) };
}

/** The shallowest poetry starts at the edge, unless prose does. */
function indents(lines: readonly PoemLine[]): (level: number) => number {
  const shallowest = Math.min(...lines.map(({ indent }) => indent));
  return (level) => Math.min(level - shallowest, DEEPEST_LEVEL) * INDENT_STEP;
}

function rowsOf(spans: readonly Span[], first: Omit<Row, 'line'>, hang: number, size: number, width: number): Row[] {
  const words = toWords(spans.map((span) => ({ ...span, text: span.text.replace(AFTER_LONE_LETTER, '\u00a0') })));
  let [, turn = words.length] = fillLines(words, width / size - first.indent);
  const isRunt = turn === words.length - 1 && (words[turn]?.width ?? 0) < SHORTEST_TURNOVER;
  if (isRunt && turn > 2) turn--;
  const narrower = width - hang * size;
  const filled = [
    ...toLines(words.slice(0, turn), size, Infinity, false),
    ...toLines(words.slice(turn), size, narrower, false),
  ];
  // Poetry turns where its halves are even, or its sense pauses, unless that would take another row.
  const even = hang > 0 && filled.length > 1 ? toLines(words, size, narrower, true) : filled;
  return (even.length === filled.length ? even : filled).map((line, index) =>
    index === 0 ? { line, ...first } : { line, indent: hang, spaceBefore: 0 },
  );
}
