// What colour lies at a point of a face, under its text.

import { memoizeWeakly } from '../../core/memoize.js';
import { mix, WHITE } from '../../layout/colour.js';
import type { Colour, FrameItem, GlyphRun, Matrix, Path, Picture, Shape } from '../../layout/frame.js';
import { IDENTITY, multiply, transformPoint, walk } from '../../layout/shapes.js';
import { boxOf, fillCovers, isInBox, strokeCovers, transformBox } from './outline.js';

/** Pictures reduced to squares of RGBA pixels, by their hashes. */
export type Thumbnails = Map<string, Buffer>;

export const THUMBNAIL_SIDE = 48;

/** The items of one list that are drawn before some text, and those before that list in turn. */
export interface Beneath {
  readonly items: readonly FrameItem[];
  readonly count: number;
  readonly transform?: Matrix;
  readonly clip?: Path;
  readonly outer?: Beneath;
}

/** A thinner line is a texture, not a ground. In the units of its own art. */
const THINNEST_GROUND = 2;

const holdsText: (items: readonly FrameItem[]) => boolean = memoizeWeakly((items) =>
  items.some((item) => {
    if (item.kind === 'symbol') return holdsText(item.symbol.items);
    return item.kind === 'group' ? holdsText(item.items) : item.kind === 'text';
  }),
);

/** Visits each run with the matrix that takes it to the face, and all that is drawn before it. */
export function eachRun(
  items: readonly FrameItem[],
  visit: (run: GlyphRun, toFace: Matrix, beneath: Beneath) => void,
  toFace: Matrix = IDENTITY,
  { transform, clip, outer }: Omit<Beneath, 'items' | 'count'> = {},
): void {
  items.forEach((item, count) => {
    const here = { items, count, transform, clip, outer };
    if (item.kind === 'text') visit(item, toFace, here);
    else if (item.kind === 'group' || (item.kind === 'symbol' && holdsText(item.symbol.items))) {
      const [inner, clip] = item.kind === 'group' ? [item.items, item.clip] : [item.symbol.items];
      const matrix = item.transform ? multiply(toFace, item.transform) : toFace;
      eachRun(inner, visit, matrix, { transform: item.transform, clip, outer: here });
    }
  });
}

/** Whether a point lies on earlier text, such as a shadow or a large letter, which a `Probe` looks through. */
export function isOnText({ items, count, transform, outer }: Beneath, x: number, y: number): boolean {
  let found = false;
  walk(items.slice(0, count), (leaf, matrix) => {
    if (leaf.kind !== 'text') return;
    const box = transformBox(
      { left: leaf.x, top: leaf.y - leaf.size, right: leaf.x + leaf.width, bottom: leaf.y },
      matrix,
    );
    found ||= isInBox(box, x, y);
  });
  return found || (!!outer && isOnText(outer, ...transformPoint(transform ?? IDENTITY, x, y)));
}

/** Looks down through a face from a point in a run's own coordinates. */
export class Probe {
  /** The see-through pixels passed on the way down, top first. */
  private readonly veils: { colour: Colour; opacity: number }[] = [];

  constructor(private readonly thumbnails: Thumbnails) {}

  colourAt(beneath: Beneath, x: number, y: number): Colour {
    let ground = this.ground(beneath, x, y);
    for (let veil = this.veils.pop(); veil; veil = this.veils.pop()) ground = mix(ground, veil.colour, veil.opacity);
    return ground;
  }

  private ground({ items, count, transform, clip, outer }: Beneath, x: number, y: number): Colour {
    const found = clip && !fillCovers(clip, x, y) ? undefined : this.topmost(items, count, x, y);
    if (found || !outer) return found ?? WHITE;
    return this.ground(outer, ...transformPoint(transform ?? IDENTITY, x, y));
  }

  private topmost(items: readonly FrameItem[], count: number, x: number, y: number): Colour | undefined {
    for (let index = count - 1; index >= 0; index--) {
      const item = items[index] as FrameItem;
      if (item.kind === 'text') continue;
      const found = this.hit(item, x, y);
      if (found) return found;
    }
    return undefined;
  }

  private hit(item: Exclude<FrameItem, GlyphRun>, outerX: number, outerY: number): Colour | undefined {
    if (item.kind === 'shape') return shapeColour(item, outerX, outerY);
    if (item.kind === 'picture') return this.pictureColour(item, outerX, outerY);
    const m = item.transform ?? IDENTITY;
    const determinant = m[0] * m[3] - m[1] * m[2];
    const x = (m[3] * (outerX - m[4]) - m[2] * (outerY - m[5])) / determinant;
    const y = (m[0] * (outerY - m[5]) - m[1] * (outerX - m[4])) / determinant;
    if (item.kind === 'group') {
      return item.clip && !fillCovers(item.clip, x, y) ? undefined : this.topmost(item.items, item.items.length, x, y);
    }
    const { bounds, items } = item.symbol;
    return isInBox(boxOf(bounds), x, y) ? this.topmost(items, items.length, x, y) : undefined;
  }

  private pictureColour({ box, image }: Picture, x: number, y: number): Colour | undefined {
    const thumbnail = this.thumbnails.get(image.hash);
    const [across, down] = [(x - box.x) / box.width, (y - box.y) / box.height];
    if (!thumbnail || !(across >= 0 && across < 1 && down >= 0 && down < 1)) return undefined;
    const at = 4 * (Math.floor(down * THUMBNAIL_SIDE) * THUMBNAIL_SIDE + Math.floor(across * THUMBNAIL_SIDE));
    const [red = 0, green = 0, blue = 0, alpha = 0] = thumbnail.subarray(at, at + 4);
    const colour: Colour = { rgb: [red, green, blue] };
    if (alpha === 255) return colour;
    this.veils.push({ colour, opacity: alpha / 255 });
    return undefined;
  }
}

function shapeColour({ path, fill, stroke, evenOdd }: Shape, x: number, y: number): Colour | undefined {
  if (stroke && stroke.width >= THINNEST_GROUND && strokeCovers(path, x, y, stroke.width)) return stroke.colour;
  return fill && fillCovers(path, x, y, evenOdd) ? fill : undefined;
}
