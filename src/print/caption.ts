// The line along one edge of a sheet that names it and proves its scale.
import { bundledFont, missingCharacters } from '../layout/fonts.js';
import type { FrameItem, Group, Matrix, PathSegment, Rect, SymbolUse } from '../layout/frame.js';
import { linePath, translation } from '../layout/shapes.js';
import { note, PLAIN_FONT, stroked, widthOf } from './drawing.js';
import { CAPTION_DEPTH } from './imposition.js';
import { type Paper, PRINTER_MARGIN } from './paper.js';

export type Edge = 'left' | 'right' | 'top' | 'bottom';

const BASELINE = 6.25;
const GAP = 6;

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

/** Makes the captions of a job: its title, then what each page adds, and the ruler. */
export function captioner(paper: Paper, edge: Edge, title: string): (detail: string) => Group {
  const { transform, length } = strip(paper, edge);
  const scale = ruler(paper, length);
  const name = shortened(title, scale.transform[4] - 130);
  return (detail) => ({ kind: 'group', transform, items: [...note(`${name} · ${detail}`, 0, BASELINE), scale] });
}

function strip({ width, height }: Paper, edge: Edge): { transform: Matrix; length: number } {
  const [near, far] = [PRINTER_MARGIN, PRINTER_MARGIN + CAPTION_DEPTH];
  if (edge === 'top' || edge === 'bottom') {
    return { transform: translation(near, edge === 'top' ? near : height - far), length: width - 2 * near };
  }
  return { transform: [0, -1, 1, 0, edge === 'left' ? near : width - far, height - near], length: height - 2 * near };
}

/** The ruler and its legend, ending at `end`. */
function ruler(paper: Paper, end: number): SymbolUse {
  const { unit, count, parts, name } = paper.ruler;
  const legend = note(`${name} at 100%`, 0, BASELINE);
  const start = widthOf(legend) + GAP;
  const path: PathSegment[] = [...linePath(start, BASELINE, start + unit * count, BASELINE)];
  for (let tick = 0; tick <= count * parts; tick++) {
    const x = start + (tick * unit) / parts;
    path.push(...linePath(x, BASELINE, x, BASELINE - (tick % parts === 0 ? 5 : 2.5)));
  }
  const items: FrameItem[] = [...legend, stroked(path, 0.4, { cap: 'square' })];
  const bounds = { x: 0, y: 0, width: start + unit * count + 1, height: CAPTION_DEPTH };
  const symbol = { key: `ruler ${name}`, bounds, items };
  return { kind: 'symbol', symbol, transform: translation(end - bounds.width, 0) };
}

/** The caption only tells sheets apart, so a title may lose its end, or a letter that the plain font lacks. */
function shortened(title: string, width: number): string {
  const missing = new Set(missingCharacters(bundledFont(PLAIN_FONT), title));
  const letters = Array.from(title, (letter) => (missing.has(letter) ? '?' : letter));
  let name = letters.join('');
  for (let kept = Math.min(letters.length, 200); kept > 0 && widthOf(note(name, 0, 0)) > width; kept--) {
    name = `${letters.slice(0, kept).join('').trimEnd()}…`;
  }
  return name;
}
