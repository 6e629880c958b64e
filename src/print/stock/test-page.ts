// Cards that show nothing but their own edges, to be printed on plain paper and held against a sheet of the stock.
import type { Say } from '../../core/messages.js';
import { parseColour } from '../../layout/colour.js';
import type { Card } from '../../layout/faces.js';
import type { Frame, Side } from '../../layout/frame.js';
import { inset, rectPath } from '../../layout/shapes.js';
import { MM, measuresOf } from '../../layout/sizes.js';
import { note, stroked } from '../drawing.js';
import type { StockSheet } from './sheet.js';

/** The dotted lines inside each edge, in millimetres, by which a shift is read. */
const STEPS = [1, 2];
const COLOURS = { front: parseColour('#000000'), back: parseColour('#a3320b') };

/** One for each cell, numbered in the order that `--skip` counts. */
export function testCards({ size, cells }: StockSheet, say: Say): Card[] {
  const { width, height } = measuresOf(size);
  const edge = { x: 0, y: 0, width, height };
  const face = (side: Side, number: number): Frame => {
    const colour = COLOURS[side];
    // The two sides' words are apart, so that both can be read against the light.
    const y = height * (side === 'front' ? 0.4 : 0.72);
    const style = { size: Math.min(16, width / 8), fill: colour, align: 'centre' } as const;
    const items = [
      stroked(rectPath(edge), 0.75, { colour }),
      ...STEPS.map((step) => stroked(rectPath(inset(edge, step * MM)), 0.4, { colour, dash: [1, 2] })),
      ...note(say('calibration.stock.cell', { side, number }), width / 2, y, style),
    ];
    return { width, height, items };
  };
  return cells.map((_, index) => {
    const id = `${index + 1}`;
    return { id, label: id, copies: 1, front: face('front', index + 1), back: face('back', index + 1), backId: id };
  });
}
