import type { Colour, FrameItem, Rect, Shape } from '../../layout/frame.js';
import { linePath, rectPath, translation } from '../../layout/shapes.js';

/** What it costs to start a page at a slice. A page left a fifth empty within a section costs about 35. */
export const BREAK = {
  beforeSection: -25,
  beforeSubheading: 0,
  betweenBlocks: 5,
  betweenItems: 15,
  inParagraph: 45,
  beforeBox: 55,
  inLongBlock: 60,
  nearEndOfSection: 150,
  afterLeadIn: 240,
  inBox: 280,
  never: 10_000,
} as const;

/** What lies behind the slices of one box. It is drawn once on each page that they reach. */
export interface Backdrop {
  /** How far it reaches above the first slice and below the last. */
  readonly padding: number;
  draw(top: number, height: number): FrameItem[];
}

/** A strip of a page that is never split: a line of text, a row of a table or of cards. */
export interface Slice {
  /** Across the page, but down from the slice's own top. */
  items: readonly FrameItem[];
  height: number;
  /** That of a line of text, from its top. A tall script's is lower than its neighbours'. */
  baseline?: number;
  /** The space above it, unless it starts a page. */
  gap: number;
  breakCost: number;
  /** Of the innermost block that it is part of. */
  line?: number;
  backdrop?: Backdrop;
  /** Drawn above it when it starts a page: its table's header. */
  header?: Slice;
  /** The section that it opens, for the footer. */
  section?: string;
  startsPage?: boolean;
  /** What cannot be drawn until the page of each section is known. */
  deferred?: (pages: readonly number[]) => FrameItem[];
}

export function sliceOf(items: readonly FrameItem[], height: number, breakCost: number = 0): Slice {
  return { items, height, gap: 0, breakCost };
}

export function fromLine(line: number, slices: Slice[]): Slice[] {
  for (const slice of slices) slice.line ??= line;
  return slices;
}

export function lowered(items: readonly FrameItem[], by: number): FrameItem {
  return { kind: 'group', transform: translation(0, by), items };
}

export function heightOf(slices: readonly Slice[]): number {
  return slices.reduce((sum, { gap, height }, index) => sum + height + (index > 0 ? gap : 0), 0);
}

/** Slices set one under another from `top`, for what must stay in one piece. */
export function stacked(slices: readonly Slice[], top: number = 0): FrameItem[] {
  let y = top;
  return slices.map(({ items, gap, height }, index) => {
    y += (index > 0 ? gap : 0) + height;
    return lowered(items, y - height);
  });
}

/** How far some lines must be lowered to start on the baseline of others beside them. */
export function dropTo([other]: readonly Slice[], [own]: readonly Slice[]): number {
  return own?.baseline === undefined ? 0 : (other?.baseline ?? own.baseline) - own.baseline;
}

/** Sets the space above a block, and the cost of starting a page with it. */
export function withGapAbove(slices: Slice[], gap: number, breakCost: number): Slice[] {
  if (slices[0]) Object.assign(slices[0], { gap, breakCost });
  return slices;
}

export function rule(x: number, y: number, width: number, colour: Colour, weight: number = 0.5): Shape {
  return { kind: 'shape', path: linePath(x, y, x + width, y), stroke: { colour, width: weight } };
}

export function filled(box: Rect, fill: Colour, radius: number = 0): Shape {
  return { kind: 'shape', path: rectPath(box, radius), fill };
}

export function diamond(x: number, y: number, radius: number, fill: Colour): Shape {
  const path = [['M', x - radius, y], ['L', x, y - radius], ['L', x + radius, y], ['L', x, y + radius], ['Z']] as const;
  return { kind: 'shape', path, fill };
}
