import type { Size } from '../../layout/sizes.js';
import type { Placement } from '../imposition.js';

const TOLERANCE = 0.01;

/**
 * The most cards that lie `gap` apart in the middle of the paper, inside `area` and outside a square of `corner` at each
 * of its corners. All lie the same way, so that a printer or machine that is short along one axis leaves them equal.
 */
export function cellsClearOfCorners(paper: Size, area: Size, corner: number, card: Size, gap: number): Placement[] {
  const rooms = [
    { width: area.width - 2 * corner, height: area.height },
    { width: area.width, height: area.height - 2 * corner },
  ];
  const grids = (['up', 'right'] as const).flatMap((heading) => {
    const [width, height] = heading === 'up' ? [card.width, card.height] : [card.height, card.width];
    return rooms.map((room) => {
      const columns = starts(paper.width, room.width, width, gap);
      const rows = starts(paper.height, room.height, height, gap);
      return rows.flatMap((y) => columns.map((x) => ({ x, y, width, height, heading })));
    });
  });
  return grids.reduce((best, grid) => (grid.length > best.length ? grid : best));
}

function starts(page: number, room: number, card: number, gap: number): number[] {
  const count = Math.floor((room + gap + TOLERANCE) / (card + gap));
  const first = (page - count * (card + gap) + gap) / 2;
  return Array.from({ length: count }, (_, index) => first + index * (card + gap));
}
