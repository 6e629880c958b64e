import { fingerprint } from '../../core/files.js';
import { memoizeWeakly } from '../../core/memoize.js';
import { toHex } from '../../layout/colour.js';
import { fontOf } from '../../layout/fonts.js';
import type { Frame, FrameItem, GlyphRun, Path } from '../../layout/frame.js';
import { pathData } from '../../print/svg.js';
import type { Mark, Sketchbook } from '../protocol.js';

/** Cards share their paths, and so do the proofs of a deck whose art has not changed. */
const pathText = memoizeWeakly(pathData);

/** The file of each picture that it meets is noted in `pictureFiles`, by its hash. */
export function sketch(
  frames: Iterable<readonly [name: string, Frame]>,
  pictureFiles: Map<string, string>,
): Sketchbook {
  const drawings: Record<string, Mark[]> = {};
  const outlines: Record<string, string> = {};
  const pictures = new Set<string>();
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

  function outline(data: string): string {
    const key = fingerprint(data);
    outlines[key] = data;
    return key;
  }

  function path(segments: Path): string {
    return outline(pathText(segments));
  }

  /** In thousandths of the size, with y upwards. */
  function text({ font, size, tracking, fill, x, y, ...run }: GlyphRun): Mark {
    let pen = 0;
    const glyphs = run.glyphs.map(({ id, advance, offset: [right, up] = [0, 0] }) => {
      const key = `${font.hash.slice(0, 8)} ${id}`;
      outlines[key] = fontOf(font).outline(id);
      const placed = [key, Math.round(pen + right), Math.round(up)] as const;
      pen += advance + (tracking * 1000) / size;
      return placed;
    });
    const scale = size / 1000;
    return { glyphs, fill: toHex(fill), transform: [scale, 0, 0, -scale, x, y] };
  }

  function mark(item: FrameItem): Mark {
    switch (item.kind) {
      case 'shape': {
        const { fill, evenOdd, stroke } = item;
        const line = stroke && { ...stroke, colour: toHex(stroke.colour) };
        return { outline: path(item.path), fill: fill && toHex(fill), evenOdd, stroke: line };
      }
      case 'text':
        return text(item);
      case 'group':
        return { drawing: drawing(item.items), transform: item.transform, clip: item.clip && path(item.clip) };
      case 'symbol': {
        const { x, y, width, height } = item.symbol.bounds;
        const clip = outline(`M${x} ${y}h${width}v${height}H${x}Z`);
        return { drawing: drawing(item.symbol.items), transform: item.transform, clip };
      }
      case 'picture':
        pictures.add(item.image.hash);
        pictureFiles.set(item.image.hash, item.image.file);
        return { picture: item.image.hash, box: item.box };
    }
  }

  const faces = Object.fromEntries(Array.from(frames, ([name, { items }]) => [name, drawing(items)]));
  return { faces, drawings, outlines, pictures: [...pictures] };
}
