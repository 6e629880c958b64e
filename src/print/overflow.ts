import type { ArtSymbol } from '../layout/frame.js';
import { rememberedWeakly } from '../layout/remembered.js';
import { inset, transformPoint, walk } from '../layout/shapes.js';

/** How far a stroke may reach from its path, in widths: half the mitre limit. */
const REACH = { miter: 2, round: 0.5, bevel: 0.5 } as const;

/** False only when a symbol surely lies within its bounds, and so needs no clip. Clips are slow to rasterise. */
export const mayOverflow: (symbol: ArtSymbol) => boolean = rememberedWeakly((symbol) => {
  let may = false;
  walk(symbol.items, (leaf, matrix) => {
    may ||= leaf.kind !== 'shape';
    if (may || leaf.kind !== 'shape') return;
    const { stroke } = leaf;
    const reach = stroke ? stroke.width * (stroke.cap === 'square' ? 2 : REACH[stroke.join ?? 'miter']) : 0;
    const stretch = Math.max(Math.hypot(matrix[0], matrix[2]), Math.hypot(matrix[1], matrix[3]));
    const room = inset(symbol.bounds, reach * stretch);
    // A curve stays among its control points.
    for (const [, ...numbers] of leaf.path) {
      for (let at = 0; at < numbers.length; at += 2) {
        const [x, y] = transformPoint(matrix, numbers[at] as number, numbers[at + 1] as number);
        may ||= x < room.x || y < room.y || x > room.x + room.width || y > room.y + room.height;
      }
    }
  });
  return may;
});
