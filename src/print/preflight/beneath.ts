// What lies at a point of a face, under its text.
import { mix, WHITE } from '../../layout/colour.js';
import type { Colour, FrameItem, GlyphRun, Matrix, Picture, Point, Shape } from '../../layout/frame.js';
import { IDENTITY, type Leaf, multiply } from '../../layout/shapes.js';
import { fillCovers, isInRect, strokeCovers } from './outline.js';

/** Pictures reduced to squares of RGBA pixels, by their hashes. */
export type Thumbnails = Map<string, Buffer>;

export const THUMBNAIL_SIDE = 48;
/** A thinner line is a texture, not a ground. In the units of its own art. */
const THINNEST_GROUND = 2;

/**
 * Visits each run with the matrix that takes it to the face, and the face as it is before the run is drawn. A face's
 * symbols are art, which has no text. `within` makes a face of the first items of a group.
 */
export function eachRun(
  items: readonly FrameItem[],
  visit: (run: GlyphRun, toFace: Matrix, beneath: readonly FrameItem[]) => void,
  toFace: Matrix = IDENTITY,
  within: (first: FrameItem[]) => FrameItem[] = (first) => first,
): void {
  items.forEach((item, index) => {
    if (item.kind === 'text') visit(item, toFace, within(items.slice(0, index)));
    if (item.kind !== 'group') return;
    const matrix = item.transform ? multiply(toFace, item.transform) : toFace;
    eachRun(item.items, visit, matrix, (first) => within([...items.slice(0, index), { ...item, items: first }]));
  });
}

/** Looks down from the top until something `stops` it, which is asked with the point in its own coordinates. */
function lookDown(items: readonly FrameItem[], point: Point, stops: (leaf: Leaf, point: Point) => boolean): boolean {
  const isStopped = (item: FrameItem): boolean => {
    if (item.kind !== 'group' && item.kind !== 'symbol') return stops(item, point);
    const inner = item.transform ? untransform(item.transform, point) : point;
    if (item.kind === 'group')
      return (!item.clip || fillCovers(item.clip, inner)) && lookDown(item.items, inner, stops);
    return isInRect(item.symbol.bounds, inner) && lookDown(item.symbol.items, inner, stops);
  };
  return items.findLastIndex(isStopped) >= 0;
}

function untransform([a, b, c, d, e, f]: Matrix, [x, y]: Point): Point {
  const determinant = a * d - b * c;
  return [(d * (x - e) - c * (y - f)) / determinant, (a * (y - f) - b * (x - e)) / determinant];
}

/** Such as a shadow or a large letter, which `colourAt` looks through. */
export function isOnText(items: readonly FrameItem[], point: Point): boolean {
  return lookDown(items, point, (leaf, at) => {
    return leaf.kind === 'text' && isInRect({ ...leaf, y: leaf.y - leaf.size, height: leaf.size }, at);
  });
}

type Coat = readonly [colour: Colour, opacity: number];

export function colourAt(items: readonly FrameItem[], point: Point, thumbnails: Thumbnails): Colour {
  const coats: Coat[] = [];
  lookDown(items, point, (leaf, at) => {
    if (leaf.kind === 'text') return false;
    const coat = leaf.kind === 'shape' ? coatOfShape(leaf, at) : coatOfPicture(leaf, at, thumbnails);
    if (coat) coats.push(coat);
    return coat?.[1] === 1;
  });
  return coats.reduceRight((ground, [colour, opacity]) => (opacity < 1 ? mix(ground, colour, opacity) : colour), WHITE);
}

function coatOfShape({ path, fill, stroke, evenOdd }: Shape, point: Point): Coat | undefined {
  if (stroke && stroke.width >= THINNEST_GROUND && strokeCovers(path, point, stroke.width)) return [stroke.colour, 1];
  return fill && fillCovers(path, point, evenOdd) ? [fill, 1] : undefined;
}

function coatOfPicture({ box, image }: Picture, [x, y]: Point, thumbnails: Thumbnails): Coat | undefined {
  const thumbnail = thumbnails.get(image.hash);
  const [across, down] = [(x - box.x) / box.width, (y - box.y) / box.height];
  if (!thumbnail || !(across >= 0 && across < 1 && down >= 0 && down < 1)) return undefined;
  const at = 4 * (Math.floor(down * THUMBNAIL_SIDE) * THUMBNAIL_SIDE + Math.floor(across * THUMBNAIL_SIDE));
  const [red = 0, green = 0, blue = 0, alpha = 0] = thumbnail.subarray(at, at + 4);
  return [{ rgb: [red, green, blue] }, alpha / 255];
}
