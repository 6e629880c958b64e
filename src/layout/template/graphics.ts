import { fingerprint } from '../../core/files.js';
import type { Location } from '../../core/problem.js';
import type { Art } from '../art.js';
import type { ArtSymbol, FrameItem, Path, Rect, SymbolUse } from '../frame.js';
import { type Bitmap, placePicture, sizeOf } from '../picture.js';
import { ellipsePath, fitInto, inset, movePoints, rectPath, translation } from '../shapes.js';
import { parsePath } from '../svg/geometry.js';
import { toPoints } from './boxes.js';
import { resolveArtColour, resolveColour } from './colours.js';
import { blaming, type Context, cannotDraw } from './context.js';
import { fieldsIn, fillIn, locateField } from './fields.js';
import type { ArtItem, ColourRule, Length, PatternItem, PictureItem, ShapeItem } from './types.js';

const MAX_TILES = 5000;

function rounded(box: Rect, radius: Length | undefined, context: Context): Path {
  return rectPath(box, toPoints(radius ?? 0, Math.min(box.width, box.height), context));
}

function outline({ shape, radius }: ShapeItem, box: Rect, context: Context): Path {
  if (shape === 'rect') return rounded(box, radius, context);
  if (shape === 'ellipse') return ellipsePath(box);
  const across = (x: number): number => (context.isMirrored ? 100 - x : x);
  try {
    return movePoints(parsePath(shape), (x, y) => [
      box.x + (across(x) * box.width) / 100,
      box.y + (y * box.height) / 100,
    ]);
  } catch (cause) {
    if (!(cause instanceof SyntaxError)) throw cause;
    throw cannotDraw('bad-shape', 'This is not a shape.', 'A shape is `rect`, `ellipse` or SVG path data.');
  }
}

export function drawShape(item: ShapeItem, box: Rect, context: Context): FrameItem[] {
  const width = toPoints(item.strokeWidth ?? '0.5pt', box.width, context);
  return [
    {
      kind: 'shape',
      path: outline(item, box, context),
      ...(item.fill && { fill: resolveColour(item.fill, context) }),
      ...(item.stroke && { stroke: { colour: resolveColour(item.stroke, context), width, join: 'round' } }),
    },
  ];
}

/** Opens a file whose name may come from the content, which is then to blame if there is none. */
function open<T>(name: string, context: Context, read: (name: string) => T): T {
  const filled = fillIn(name, context);
  const [from] = fieldsIn(name);
  if (from === undefined) return read(filled);
  const locate = (): Location => locateField(from, context);
  return blaming(locate, () => read(filled));
}

export function paintArt(name: string, colour: ColourRule | undefined, context: Context): ArtSymbol {
  return open(name, context, context.assets.art).paint((paint) => resolveArtColour(paint, colour ?? 'black', context));
}

export function drawArt({ art, colour }: ArtItem, box: Rect, context: Context): FrameItem[] {
  const symbol = paintArt(art, colour, context);
  return [{ kind: 'symbol', symbol, transform: fitInto(symbol.bounds, box) }];
}

/** Tiles spread from the centre of the box, so that a symmetrical tile gives a symmetrical back. */
export function drawPattern(item: PatternItem, box: Rect, context: Context): FrameItem[] {
  const art = paintArt(item.pattern, item.colour, context);
  const width = toPoints(item.tile, box.width, context);
  const height = (width * art.bounds.height) / art.bounds.width;
  const [across, down] = [Math.ceil(box.width / 2 / width), Math.ceil(box.height / 2 / height)];
  if (!(width > 0 && (2 * across + 1) * (2 * down + 1) <= MAX_TILES)) {
    throw cannotDraw('too-many-tiles', `This pattern has more than ${MAX_TILES} tiles.`, 'Make `tile` larger.');
  }
  // A tile may overlap its neighbours: clipped to its own square, it would show seams.
  const tile = { ...art, key: `${art.key}t`, bounds: inset(art.bounds, -art.bounds.width / 2) };
  const tiles: SymbolUse[] = [];
  for (let row = -down; row <= down; row++) {
    for (let column = -across; column <= across; column++) {
      const [x, y] = [box.width / 2 + (column - 0.5) * width, box.height / 2 + (row - 0.5) * height];
      tiles.push({ kind: 'symbol', symbol: tile, transform: fitInto(art.bounds, { x, y, width, height }) });
    }
  }
  const bounds = { ...box, x: 0, y: 0 };
  const clip = rounded(bounds, item.radius, context);
  const key = fingerprint(JSON.stringify([art.key, width, clip]));
  const symbol: ArtSymbol = { key, bounds, items: [{ kind: 'group', clip, items: tiles }] };
  return [{ kind: 'symbol', symbol, transform: translation(box.x, box.y) }];
}

/** A field that is empty draws nothing. */
export function drawPicture(item: PictureItem, box: Rect, context: Context): FrameItem[] {
  if (fillIn(item.picture, context) === '') return [];
  const { assets } = context;
  const found = open(item.picture, context, /^\{[^{}]+\}$/.test(item.picture) ? assets.pictureInDeck : assets.picture);
  const symbol = symbolOrBitmap(found, context);
  const own = sizeOf(symbol);
  const scale = (item.fit === 'cover' ? Math.max : Math.min)(box.width / own.width, box.height / own.height);
  const [width, height] = [own.width * scale, own.height * scale];
  const placed = { x: box.x + (box.width - width) / 2, y: box.y + (box.height - height) / 2, width, height };
  const seen = item.fit === 'cover' ? box : placed;
  return [{ kind: 'group', clip: rounded(seen, item.radius, context), items: [placePicture(symbol, placed, seen)] }];
}

/** A drawing that stands as a picture keeps its own colours. */
export function symbolOrBitmap(picture: Art | Bitmap, context: Context): ArtSymbol | Bitmap {
  return 'image' in picture ? picture : picture.paint((paint) => resolveArtColour(paint, 'black', context));
}
