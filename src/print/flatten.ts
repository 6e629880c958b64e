// PDF/X-1a has no transparency: a pixel is printed or masked out. So a picture that lets something show through is
// given what lies beneath it, to be mixed with. All else on the face stays as it is.
import { fingerprint } from '../core/files.js';
import { memoizeWeakly } from '../core/memoize.js';
import { WHITE } from '../layout/colour.js';
import type { Colour, Frame, FrameItem, Group, Matrix, Picture, Rect, SymbolUse } from '../layout/frame.js';
import { IDENTITY, inverse, multiply, rectPath, translation, walk } from '../layout/shapes.js';
import { INCH } from '../layout/sizes.js';
import { PictureAddresses, picturesIn } from './pictures.js';
import { loadSharp, type PictureUse, printedPixels } from './pixels.js';
import { toSvg } from './svg.js';
import type { FlatColour, Veil } from './veil.js';

/** Makes a face of the first items of a group. */
type Beneath = (first: FrameItem[]) => FrameItem[];

/** The same faces, with a `Veil` for each picture that has half-transparent pixels. */
export async function flattened(faces: readonly Frame[]): Promise<Frame[]> {
  const flatten = flattener();
  const flat: Frame[] = [];
  // One at a time, for the sake of memory.
  for (const face of faces) flat.push(await flatten(face));
  return flat;
}

function flattener(): (face: Frame) => Promise<Frame> {
  const addresses = new PictureAddresses();
  const densities = new Map<string, number>();
  const veils = new Map<string, Veil>();

  /** The resolution at which the half-transparent pictures among `uses` print, or 0 if there are none. */
  async function veiledDpi(uses: readonly PictureUse[]): Promise<number> {
    let most = 0;
    for (const use of uses) {
      const key = `${use.key} ${use.width}`;
      if (!densities.has(key)) {
        const { data, channels, width } = await printedPixels(use);
        const isVeiled = channels === 4 && data.some((value, at) => at % 4 === 3 && value > 0 && value < 255);
        densities.set(key, isVeiled ? Math.max(300, Math.round((INCH * width) / use.width)) : 0);
      }
      most = Math.max(most, densities.get(key) ?? 0);
    }
    return most;
  }

  async function flatten(items: readonly FrameItem[], toFace: Matrix, beneath: Beneath): Promise<FrameItem[]> {
    const flat: FrameItem[] = [];
    for (const [index, item] of items.entries()) {
      const dpi = await veiledDpi(picturesIn({ items: [{ kind: 'group', transform: toFace, items: [item] }] }));
      const before = items.slice(0, index);
      if (dpi === 0 || item.kind === 'shape' || item.kind === 'text') flat.push(item);
      else if (item.kind === 'picture' || (item.kind === 'symbol' && isAllPictures(item)))
        flat.push(await veiled(item, toFace, beneath(before), dpi));
      else {
        const group = item.kind === 'group' ? item : asGroup(item);
        const holding = (items: FrameItem[]): FrameItem => ({ ...group, shared: undefined, items });
        const inner = multiply(toFace, group.transform ?? IDENTITY);
        flat.push(holding(await flatten(group.items, inner, (first) => beneath([...before, holding(first)]))));
      }
    }
    return flat;
  }

  async function veiled(
    item: Picture | SymbolUse,
    toFace: Matrix,
    beneath: FrameItem[],
    dpi: number,
  ): Promise<FrameItem> {
    const [box, transform, items] =
      item.kind === 'picture'
        ? [item.shown ?? item.box, IDENTITY, [item]]
        : [item.symbol.bounds, item.transform, item.symbol.items];
    const placed = multiply(toFace, transform);
    const scale = (Math.hypot(placed[0], placed[1]) * dpi) / INCH;
    const paper: FrameItem = { kind: 'shape', path: rectPath(box), fill: WHITE };
    const ground = await render([paper, { kind: 'group', transform: inverse(placed), items: beneath }], box, scale);
    const picture = await render(items, box, scale);
    const colours = flatColoursOf(beneath);
    // Faces with the same ground share one picture.
    const inks = colours.filter(([{ cmyk }]) => cmyk);
    const hash = fingerprint(fingerprint(picture) + fingerprint(ground) + JSON.stringify(inks));
    const file = picturesIn({ items })[0]?.image.file ?? '';
    const image = veils.get(hash) ?? { file, hash, picture, ground, colours };
    veils.set(hash, image);
    return { kind: 'group', transform, items: [{ kind: 'picture', box, image }] };
  }

  /** As a PNG, with `scale` pixels to each unit of `box`. */
  async function render(items: readonly FrameItem[], box: Rect, scale: number): Promise<Buffer> {
    const [width, height] = [box.width * scale, box.height * scale];
    const transform = multiply([scale, 0, 0, scale, 0, 0], translation(-box.x, -box.y));
    const frame: Frame = { width, height, items: [{ kind: 'group', transform, items }] };
    const pictures = new Map<string, string>();
    for (const use of picturesIn(frame)) pictures.set(use.key, await addresses.rendered(use, INCH));
    const pixels = { width: Math.max(1, Math.round(width)), height: Math.max(1, Math.round(height)) };
    const svg = Buffer.from(toSvg(frame, { pixels, pictures, idPrefix: 'v', label: '' }));
    return (await loadSharp())(svg, { unlimited: true }).png().toBuffer();
  }

  return memoizeWeakly(async (face: Frame) =>
    picturesIn(face).length === 0 ? face : { ...face, items: await flatten(face.items, IDENTITY, (first) => first) },
  );
}

function flatColoursOf(items: readonly FrameItem[]): FlatColour[] {
  const colours = new Map<Colour, number | undefined>();
  walk(items, (leaf) => {
    if (leaf.kind === 'text') colours.set(leaf.fill, leaf.size);
    if (leaf.kind !== 'shape') return;
    for (const colour of [leaf.fill, leaf.stroke?.colour]) if (colour) colours.set(colour, undefined);
  });
  return [...colours];
}

function asGroup({ symbol, transform }: SymbolUse): Group {
  return { kind: 'group', transform, clip: rectPath(symbol.bounds), items: symbol.items };
}

/** Art that is not flat, or a pattern of it. */
function isAllPictures({ symbol }: SymbolUse): boolean {
  let isAll = true;
  walk(symbol.items, ({ kind }) => {
    isAll &&= kind === 'picture';
  });
  return isAll;
}
