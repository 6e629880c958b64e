// Design Space places a picture itself, so backs can meet its fronts only if it has no choice of place. Every picture is
// therefore the largest rectangle that Print Then Cut takes, with an anchor in each corner so that none is cropped.
import { WHITE } from '../../layout/colour.js';
import type { Card } from '../../layout/faces.js';
import type { Colour, Frame, FrameItem, Rect } from '../../layout/frame.js';
import { multiply, rectPath, translation } from '../../layout/shapes.js';
import { INCH, type Size } from '../../layout/sizes.js';
import { stroked } from '../drawing.js';
import { type Placement, placementMatrix } from '../imposition.js';
import { PAPERS, type PaperId } from '../paper.js';
import type { SheetGrid } from '../sheets.js';
import { cellsClearOfCorners } from './cells.js';
import { CORNER_RADIUS, CRICUT_PICTURE } from './machines.js';

export const CRICUT_DPI = 300;
/** A whole number of pixels. */
const ANCHOR = 0.12 * INCH;
/** Dark enough to see against the light, and too pale to be read as a mark. */
const ANCHOR_GREY: Colour = { rgb: [200, 200, 200] };

/** Where the picture lies on the paper. */
export function pictureOn(paper: PaperId): Rect {
  const [{ width, height }, page] = [CRICUT_PICTURE[paper], PAPERS[paper]];
  return { x: (page.width - width) / 2, y: (page.height - height) / 2, width, height };
}

export function anchorsIn({ x, y, width, height }: Rect): Rect[] {
  const lefts = [x, x + width - ANCHOR];
  return [y, y + height - ANCHOR].flatMap((y) => lefts.map((x) => ({ x, y, width: ANCHOR, height: ANCHOR })));
}

/** The backs have a box behind each anchor, which shows against the light how well the sides meet. */
export function cricutGrid(paper: PaperId, card: Size, bleed: number): SheetGrid & { cells: Placement[] } {
  const picture = pictureOn(paper);
  return {
    cells: cellsClearOfCorners(PAPERS[paper], picture, ANCHOR + bleed, card, 2 * bleed),
    marks: () => anchorsIn(picture).map((box) => stroked(rectPath(box), 0.5)),
  };
}

/** One sheet's fronts. Design Space cuts round whatever is not clear, so each card is solid and has no bleed. */
export function cricutPicture(cards: readonly Card[], fronts: readonly Placement[], picture: Rect): Frame {
  const { width, height } = picture;
  const faces = fronts.flatMap((at, slot): FrameItem[] => {
    const face = cards[slot]?.front;
    if (!face) return [];
    const trim = { x: 0, y: 0, width: face.width, height: face.height };
    const transform = multiply(translation(-picture.x, -picture.y), placementMatrix(at));
    const ground: FrameItem = { kind: 'shape', path: rectPath(trim), fill: WHITE };
    return [{ kind: 'group', transform, clip: rectPath(trim, CORNER_RADIUS), items: [ground, ...face.items] }];
  });
  const anchors = anchorsIn({ x: 0, y: 0, width, height }).map(
    (box): FrameItem => ({ kind: 'shape', path: rectPath(box), fill: ANCHOR_GREY }),
  );
  return { width, height, items: [...faces, ...anchors] };
}
