import type { ArtSymbol, Stroke } from '../layout/frame.js';
import { rememberedWeakly } from '../layout/remembered.js';
import { inset, transformPoint, USUAL_MITRE_LIMIT, walk } from '../layout/shapes.js';

/** How far a stroke may reach from its path. */
function reachOf({ width, cap, join = 'miter', mitreLimit = USUAL_MITRE_LIMIT }: Stroke): number {
  return width * Math.max(cap === 'square' ? 2 : 0.5, join === 'miter' ? mitreLimit / 2 : 0);
}

/** False only when a symbol surely lies within its bounds, and so needs no clip. Clips are slow to rasterise. */
export const mayOverflow: (symbol: ArtSymbol) => boolean = rememberedWeakly((symbol) => {
  let may = false;
  walk(symbol.items, (leaf, matrix) => {
    may ||= leaf.kind !== 'shape';
    if (may || leaf.kind !== 'shape') return;
    const reach = leaf.stroke ? reachOf(leaf.stroke) : 0;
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
