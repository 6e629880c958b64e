import { fingerprint } from '../../core/files.js';
import { memoizeWeakly } from '../../core/memoize.js';
import { toHex } from '../../layout/colour.js';
import type { Card } from '../../layout/faces.js';
import { fontOf } from '../../layout/fonts.js';
import type { Frame, FrameItem, GlyphRun, Path } from '../../layout/frame.js';
import { placeGlyphs, rectPath } from '../../layout/shapes.js';
import { addUse, keyOfPicture, picturesIn } from '../../print/pictures.js';
import type { PictureUse } from '../../print/pixels.js';
import { pathData } from '../../print/svg.js';
import { type Mark, type Sketchbook, sideName } from '../protocol.js';

/** Cards share their paths, and so do the proofs of a deck whose art has not changed. */
const outlineOf = memoizeWeakly((path: Path) => {
  const data = pathData(path);
  return { data, key: fingerprint(data) };
});

export function sidesOf(parts: readonly Card[]): [name: string, Frame][] {
  const sides = ['front', 'back'] as const;
  return parts.flatMap((card, index) => sides.map((side): [string, Frame] => [sideName(side, index + 1), card[side]]));
}

/** Each picture that it meets is noted in `pictureUses`, by the name that the page asks for it by. */
export function sketch(
  frames: Iterable<readonly [name: string, Frame]>,
  pictureUses: Map<string, PictureUse>,
): Sketchbook {
  const drawings: Record<string, Mark[]> = {};
  const outlines: Record<string, string> = {};
  const all = [...frames];
  const uses = new Map<string, PictureUse>();
  for (const use of all.flatMap(([, frame]) => picturesIn(frame))) addUse(uses, use);
  for (const use of uses.values()) pictureUses.set(nameOf(use), use);
  const drawn = new Map<readonly FrameItem[], string>();

  function drawing(items: readonly FrameItem[]): string {
    let key = drawn.get(items);
    if (key === undefined) {
      // Whether items are shared depends on the other cards, and must not change this one's key.
      const marks = items.flatMap((item) => (item.kind === 'group' && item.shared ? item.items : item)).map(mark);
      key = fingerprint(JSON.stringify(marks));
      drawings[key] = marks;
      drawn.set(items, key);
    }
    return key;
  }

  function outline(path: Path): string {
    const { key, data } = outlineOf(path);
    outlines[key] = data;
    return key;
  }

  function text(run: GlyphRun): Mark {
    const glyphs = placeGlyphs(run).map(({ id, x, y }) => {
      const key = `${run.font.hash.slice(0, 8)} ${id}`;
      outlines[key] ??= fontOf(run.font).outline(id);
      return [key, Math.round(x), Math.round(y)] as const;
    });
    const scale = run.size / 1000;
    return { glyphs, fill: toHex(run.fill), transform: [scale, 0, 0, -scale, run.x, run.y] };
  }

  function mark(item: FrameItem): Mark {
    switch (item.kind) {
      case 'shape': {
        const { fill, evenOdd, stroke } = item;
        const line = stroke && { ...stroke, colour: toHex(stroke.colour) };
        return { outline: outline(item.path), fill: fill && toHex(fill), evenOdd, stroke: line };
      }
      case 'text':
        return text(item);
      case 'group':
        return {
          drawing: drawing(item.items),
          transform: item.transform,
          clip: item.clip && outline(item.clip),
          evenOdd: item.evenOdd,
        };
      case 'symbol': {
        const { items, bounds } = item.symbol;
        return { drawing: drawing(items), transform: item.transform, clip: outline(rectPath(bounds)) };
      }
      case 'picture':
        return { picture: nameOf(uses.get(keyOfPicture(item)) as PictureUse), box: item.shown ?? item.box };
    }
  }

  const faces = Object.fromEntries(all.map(([name, { items }]) => [name, drawing(items)]));
  return { faces, drawings, outlines, pictures: [...uses.values()].map(nameOf) };
}

function nameOf({ key, width }: PictureUse): string {
  return fingerprint(`${key} ${Math.round(width)}`);
}
