import type { Frame } from '../layout/frame.js';
import { place, translation } from '../layout/shapes.js';
import type { Size } from '../layout/sizes.js';

/** Half of the paper, folded across its length. */
export function bookletPageSize(paper: Size): Size {
  return { width: paper.height / 2, height: paper.width };
}

/**
 * Sides of sheets in saddle-stitch order, outermost first, with blank pages at the end to make a multiple of four.
 * They lie on their sides, so a printer must turn them on the short edge.
 */
export function imposeBooklet(pages: readonly Frame[], paper: Size): Frame[] {
  const half = bookletPageSize(paper);
  const padded = Math.ceil(pages.length / 4) * 4;
  return Array.from({ length: padded / 2 }, (_, side) => {
    const partner = padded - 1 - side;
    const items = (side % 2 === 0 ? [partner, side] : [side, partner]).flatMap((index, column) => {
      const page = pages[index];
      return page ? [place(page, translation(column * half.width, 0))] : [];
    });
    return { width: paper.height, height: paper.width, items };
  });
}
