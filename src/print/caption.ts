// The line along one edge of a sheet that names it and proves its scale.
import type { Say } from '../core/messages.js';
import type { Problem } from '../core/problem.js';
import { directionOfText, isolatedIn } from '../layout/bidi.js';
import { BLACK } from '../layout/colour.js';
import { toGraphemes } from '../layout/fallback.js';
import { bundledFont } from '../layout/fonts.js';
import type { FrameItem, GlyphRun, Group, Matrix, PathSegment, Rect, SymbolUse } from '../layout/frame.js';
import { isSimple, missingLetter } from '../layout/scripts.js';
import { linePath, translation } from '../layout/shapes.js';
import { missingCharacters } from '../layout/words.js';
import type { Writing } from '../layout/writing.js';
import { note, PLAIN_FONT, stroked, widthOf } from './drawing.js';
import { CAPTION_DEPTH } from './imposition.js';
import { type Paper, PRINTER_MARGIN } from './paper.js';

export type Edge = 'left' | 'right' | 'top' | 'bottom';
type Captioner = (...message: Parameters<Say>) => Group;

const BASELINE = 6.25;
const GAP = 6;
/** Between a deck's title and what of it the sheets hold. */
const SEPARATOR = ' · ';
/** In letters. More never fit. */
const LONGEST_TITLE = 200;

/** How much printable paper lies between each edge and the nearest of the boxes. */
export function roomAround(paper: Paper, boxes: readonly Rect[]): Record<Edge, number> {
  const least = (distance: (box: Rect) => number): number => Math.min(...boxes.map(distance)) - PRINTER_MARGIN;
  return {
    left: least((box) => box.x),
    right: least((box) => paper.width - box.x - box.width),
    bottom: least((box) => paper.height - box.y - box.height),
    top: least((box) => box.y),
  };
}

export function roomiestEdge(room: Record<Edge, number>): Edge {
  const edges = ['left', 'right', 'bottom', 'top'] as const;
  return edges.reduce((best, edge) => (room[edge] > room[best] + 0.01 ? edge : best));
}

/**
 * Makes the captions of a job: a page's words about the `title`, and the ruler. They only tell sheets apart, so the
 * title may lose its end.
 */
export function captioner(
  paper: Paper,
  edge: Edge,
  say: Say,
  title: string = '',
  writing?: Writing,
  inset: number = 0,
): Captioner {
  const { transform, length } = strip(paper, edge, PRINTER_MARGIN + inset);
  const scale = ruler(paper, length, say, writing);
  const letters = isSimple(title) ? Array.from(title) : toGraphemes(title);
  let kept = Math.min(letters.length, LONGEST_TITLE);
  return (key, values) => {
    // The message may still be English in a Hebrew deck.
    const direction = directionOfText(say(key, { ...values, title: '' }), writing?.direction ?? 'ltr');
    for (; ; kept--) {
      const name = kept < letters.length ? `${letters.slice(0, kept).join('').trimEnd()}…` : title;
      const parts = name.split(SEPARATOR).map((part) => isolatedIn(direction, part));
      const words = lettering(say(key, { ...values, title: parts.join(SEPARATOR) }), writing);
      const fits = widthOf(words) <= scale.transform[4] - GAP;
      if (fits || kept === 0) return { kind: 'group', transform, items: [...words, scale] };
    }
  };
}

function lettering(text: string, writing: Writing | undefined): GlyphRun[] {
  return note(text, 0, BASELINE, { writing });
}

/** The letters that no font has, by the field of deck.yaml or the key of the message. */
export function marginProblems(title: string, say: Say, writing: Writing): Map<string, Problem> {
  // Numbers may be written in a language's own digits.
  const values = { title: '', sheet: 1234567890, sheets: 1, count: 1234567890, unit: 'mm' };
  const said = (key: string, part: string = ''): [string, string] => [key, say(key, { ...values, part })];
  const texts: [field: string, text: string][] = [
    ['title', title],
    said('sheets.ruler'),
    ...['front', 'back', 'fold', 'box'].map((sheet) => said(`sheets.margin.${sheet}`)),
    ...['cards', 'chosen', 'reprint', 'reference'].map((part) => said('files.margin', part)),
  ];
  const problems = new Map<string, Problem>();
  for (const [field, text] of texts) {
    const [letter] = missingCharacters([{ text, font: bundledFont(PLAIN_FONT), fill: BLACK, writing }]);
    if (letter) problems.set(field, missingLetter(letter, writing.language, ', which is in the margin of the sheets'));
  }
  return problems;
}

function strip({ width, height }: Paper, edge: Edge, start: number): { transform: Matrix; length: number } {
  const [near, far] = [PRINTER_MARGIN, PRINTER_MARGIN + CAPTION_DEPTH];
  if (edge === 'top' || edge === 'bottom') {
    return { transform: translation(start, edge === 'top' ? near : height - far), length: width - 2 * start };
  }
  return { transform: [0, -1, 1, 0, edge === 'left' ? near : width - far, height - start], length: height - 2 * start };
}

/** The ruler and its legend, ending at `end`. */
function ruler(paper: Paper, end: number, say: Say, writing: Writing | undefined): SymbolUse {
  const { unit, length, count, parts } = paper.ruler;
  const legend = lettering(say('sheets.ruler', { count, unit }), writing);
  const start = widthOf(legend) + GAP;
  const path: PathSegment[] = [...linePath(start, BASELINE, start + length * count, BASELINE)];
  for (let tick = 0; tick <= count * parts; tick++) {
    const x = start + (tick * length) / parts;
    path.push(...linePath(x, BASELINE, x, BASELINE - (tick % parts === 0 ? 5 : 2.5)));
  }
  const items: FrameItem[] = [...legend, stroked(path, 0.4, { cap: 'square' })];
  const bounds = { x: 0, y: 0, width: start + length * count + 1, height: CAPTION_DEPTH };
  const symbol = { key: `ruler ${unit} ${length}`, bounds, items };
  return { kind: 'symbol', symbol, transform: translation(end - bounds.width, 0) };
}
