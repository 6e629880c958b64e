import type { Rect } from '../layout/frame.js';
import { MM } from '../layout/sizes.js';
import { short } from './numbers.js';
import type { Paper } from './paper.js';
import type { SheetPlan } from './sheets.js';

export interface CutOutline {
  /** `full` serves every full sheet. `last` is there only when the last sheet is part-filled. */
  readonly name: 'full' | 'last';
  readonly svg: string;
}

const CORNER_RADIUS_MM = 3;

/** The outlines of the fronts for a cutting machine, on a page of the paper's size, in millimetres. */
export function cutOutlines({ imposition, cardCount }: SheetPlan, paper: Paper): CutOutline[] {
  const fronts = imposition.slots.map(({ front }) => front);
  const left = cardCount % fronts.length;
  const outlines: CutOutline[] = [];
  if (cardCount >= fronts.length) outlines.push({ name: 'full', svg: outline(fronts, paper) });
  if (left > 0) outlines.push({ name: 'last', svg: outline(fronts.slice(0, left), paper) });
  return outlines;
}

function outline(cards: readonly Rect[], paper: Paper): string {
  const mm = (points: number): number => short(points / MM);
  const [width, height] = [mm(paper.width), mm(paper.height)];
  const rectangles = cards.map((card) => {
    const box = `x="${mm(card.x)}" y="${mm(card.y)}" width="${mm(card.width)}" height="${mm(card.height)}"`;
    return `  <rect ${box} rx="${CORNER_RADIUS_MM}" fill="none" stroke="#ff0000" stroke-width="0.1"/>`;
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}mm" height="${height}mm" viewBox="0 0 ${width} ${height}">`,
    ...rectangles,
    '</svg>\n',
  ].join('\n');
}
