// The lines that a machine cuts, as SVG in millimetres.
import type { Rect } from '../../layout/frame.js';
import { MM, type Size } from '../../layout/sizes.js';
import { short } from '../numbers.js';
import type { SheetPlan } from '../sheets.js';
import { CORNER_RADIUS } from './machines.js';

export interface CutSheet {
  /** `full` serves every full sheet, and `last` a part-filled last one. */
  readonly name: 'full' | 'last';
  /** The trim of its fronts, on the paper. */
  readonly cuts: readonly Rect[];
}

export function cutSheets({ imposition, cardCount }: SheetPlan): CutSheet[] {
  const fronts = imposition.slots.map(({ front }) => front);
  const sheets = [
    { name: 'full', cuts: cardCount >= fronts.length ? fronts : [] },
    { name: 'last', cuts: fronts.slice(0, cardCount % fronts.length) },
  ] as const;
  return sheets.filter(({ cuts }) => cuts.length > 0);
}

export function inMillimetres(points: number): number {
  return short(points / MM);
}

/** Cards have round corners, and `scraps` square ones. */
export function outlineSvg(cards: readonly Rect[], page: Size, scraps: readonly Rect[] = []): string {
  const mm = inMillimetres;
  const rectangle = ({ x, y, width, height }: Rect, radius: number): string => {
    const box = `x="${mm(x)}" y="${mm(y)}" width="${mm(width)}" height="${mm(height)}"`;
    return `  <rect ${box} rx="${mm(radius)}" fill="none" stroke="#ff0000" stroke-width="0.1"/>`;
  };
  const [width, height] = [mm(page.width), mm(page.height)];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}mm" height="${height}mm" viewBox="0 0 ${width} ${height}">`,
    ...cards.map((card) => rectangle(card, CORNER_RADIUS)),
    ...scraps.map((scrap) => rectangle(scrap, 0)),
    '</svg>\n',
  ].join('\n');
}
