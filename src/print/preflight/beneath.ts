// What lies at a point of a face, under its text.
import { mix, WHITE } from '../../layout/colour.js';
import type { Colour, FrameItem, GlyphRun, Group, Matrix, Picture, Shape, SymbolUse } from '../../layout/frame.js';
import { IDENTITY, type Leaf, multiply } from '../../layout/shapes.js';
import { keyOfPicture } from '../pictures.js';
import { fillCovers, isInRect, strokeCovers } from './outline.js';

/** Pictures reduced to squares of RGBA pixels, by their keys. */
export type Thumbnails = Map<string, Buffer>;

export const THUMBNAIL_SIDE = 48;
/** A thinner line is a texture, not a ground. In the units of its own art. */
const THINNEST_GROUND = 2;

/** A face as it is before a run is drawn. */
export interface Beneath {
  /** Without the paragraph's earlier runs, which have no bearing on the colour. */
  readonly ground: readonly FrameItem[];
  whole(): readonly FrameItem[];
}

/**
 * Visits each run with the matrix that takes it to the face, and what lies beneath it. A face's symbols are art, which
 * has no text. `within` makes a face of the first items of a group.
 */
export function eachRun(
  items: readonly FrameItem[],
  visit: (run: GlyphRun, toFace: Matrix, beneath: Beneath) => void,
  toFace: Matrix = IDENTITY,
  within: (first: FrameItem[]) => FrameItem[] = (first) => first,
): void {
  let ground: FrameItem[] = [];
  items.forEach((item, index) => {
    if (item.kind === 'text') {
      const whole = (): FrameItem[] => within(items.slice(0, index));
      if (items[index - 1]?.kind !== 'text') ground = whole();
      visit(item, toFace, { ground, whole });
    }
    if (item.kind !== 'group') return;
    const { transform, clip } = item;
    const matrix = transform ? multiply(toFace, transform) : toFace;
    eachRun(item.items, visit, matrix, (first) =>
      within([...items.slice(0, index), { kind: 'group', transform, clip, items: first }]),
    );
  });
}

/** Asked with the point in the item's own coordinates. */
type Stops = (leaf: Leaf, x: number, y: number) => boolean;

/** Looks down from the top, and says whether something stopped it. */
function lookDown(items: readonly FrameItem[], x: number, y: number, stops: Stops): boolean {
  for (let index = items.length - 1; index >= 0; index--) {
    const item = items[index] as FrameItem;
    if (item.kind === 'group' || item.kind === 'symbol' ? lookInto(item, x, y, stops) : stops(item, x, y)) return true;
  }
  return false;
}

function lookInto(item: Group | SymbolUse, outerX: number, outerY: number, stops: Stops): boolean {
  const m = item.transform ?? IDENTITY;
  const determinant = m[0] * m[3] - m[1] * m[2];
  const x = (m[3] * (outerX - m[4]) - m[2] * (outerY - m[5])) / determinant;
  const y = (m[0] * (outerY - m[5]) - m[1] * (outerX - m[4])) / determinant;
  if (item.kind === 'group')
    return (!item.clip || fillCovers(item.clip, x, y, item.evenOdd)) && lookDown(item.items, x, y, stops);
  return isInRect(item.symbol.bounds, x, y) && lookDown(item.symbol.items, x, y, stops);
}

/** Such as a shadow or a large letter, which `colourAt` looks through. */
export function isOnText(items: readonly FrameItem[], x: number, y: number): boolean {
  return lookDown(items, x, y, (leaf, x, y) => {
    return leaf.kind === 'text' && isInRect({ ...leaf, y: leaf.y - leaf.size, height: leaf.size }, x, y);
  });
}

interface Coat {
  readonly colour: Colour;
  readonly opacity: number;
}

export function colourAt(items: readonly FrameItem[], x: number, y: number, thumbnails: Thumbnails): Colour {
  const coats: Coat[] = [];
  lookDown(items, x, y, (leaf, x, y) => {
    if (leaf.kind === 'text') return false;
    const coat = leaf.kind === 'shape' ? coatOfShape(leaf, x, y) : coatOfPicture(leaf, x, y, thumbnails);
    if (coat) coats.push(coat);
    return coat?.opacity === 1;
  });
  return coats.reduceRight(
    (ground, { colour, opacity }) => (opacity < 1 ? mix(ground, colour, opacity) : colour),
    WHITE,
  );
}

function coatOfShape({ path, fill, stroke, evenOdd }: Shape, x: number, y: number): Coat | undefined {
  if (stroke && stroke.width >= THINNEST_GROUND && strokeCovers(path, x, y, stroke.width))
    return { colour: stroke.colour, opacity: 1 };
  return fill && fillCovers(path, x, y, evenOdd) ? { colour: fill, opacity: 1 } : undefined;
}

function coatOfPicture(picture: Picture, x: number, y: number, thumbnails: Thumbnails): Coat | undefined {
  const [thumbnail, box] = [thumbnails.get(keyOfPicture(picture)), picture.shown ?? picture.box];
  const [across, down] = [(x - box.x) / box.width, (y - box.y) / box.height];
  if (!thumbnail || !(across >= 0 && across < 1 && down >= 0 && down < 1)) return undefined;
  const at = 4 * (Math.floor(down * THUMBNAIL_SIDE) * THUMBNAIL_SIDE + Math.floor(across * THUMBNAIL_SIDE));
  const [red = 0, green = 0, blue = 0, alpha = 0] = thumbnail.subarray(at, at + 4);
  return { colour: { rgb: [red, green, blue] }, opacity: alpha / 255 };
}
