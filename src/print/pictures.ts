// Which pictures a frame draws, and how large.
import { memoizeWeakly } from '../core/memoize.js';
import { Recent } from '../core/recent.js';
import type { Frame, FrameItem, Picture, Rect } from '../layout/frame.js';
import { walk } from '../layout/shapes.js';
import { barePicture, type PictureFile, type PictureUse, pixelsOf, sharpOf } from './pixels.js';

export { loadSharp } from './pixels.js';

const sharedHoldsPicture = memoizeWeakly(holdsPicture);

function cropOf({ box, shown = box }: Picture): Rect {
  // Rounded, so that one crop is known again wherever it stands.
  const share = (length: number, whole: number): number => Math.round((length / whole) * 1e6) / 1e6;
  const [x, y] = [share(shown.x - box.x, box.width), share(shown.y - box.y, box.height)];
  return { x, y, width: share(shown.width, box.width), height: share(shown.height, box.height) };
}

/** Names the part of a picture that shows. A writer stores that once, and stretches it to `shown`. */
export function keyOfPicture(picture: Picture): string {
  const { image, shown } = picture;
  return [image.hash, ...(shown ? Object.values(cropOf(picture)) : [])].join(' ');
}

/** Notes a use among others, at the larger of their sizes. */
export function addUse(uses: Map<string, PictureUse>, use: PictureUse): void {
  const { width = 0, height = 0 } = uses.get(use.key) ?? {};
  uses.set(use.key, { ...use, width: Math.max(width, use.width), height: Math.max(height, use.height) });
}

export function picturesIn({ items }: Pick<Frame, 'items'>): PictureUse[] {
  if (!holdsPicture(items)) return [];
  const uses = new Map<string, PictureUse>();
  walk(items, (leaf, [a, b, c, d]) => {
    if (leaf.kind !== 'picture') return;
    const { image, box, shown = box } = leaf;
    const [width, height] = [shown.width * Math.hypot(a, b), shown.height * Math.hypot(c, d)];
    addUse(uses, { key: keyOfPicture(leaf), image, crop: cropOf(leaf), width, height });
  });
  return [...uses.values()];
}

/** Most decks have no picture, and this finds that out without going through their art for every card. */
function holdsPicture(items: readonly FrameItem[]): boolean {
  return items.some((item) => {
    if (item.kind === 'group') return (item.shared ? sharedHoldsPicture : holdsPicture)(item.items);
    return item.kind === 'symbol' ? sharedHoldsPicture(item.symbol.items) : item.kind === 'picture';
  });
}

/** So many are kept: enough for the pictures that cards share, without holding one for every card. */
const ADDRESSES_KEPT = 8;

/** The `data:` addresses of a job's pictures, so that each is made once. */
export class PictureAddresses {
  private readonly recent = new Recent<Promise<string>>(ADDRESSES_KEPT);

  /** For a file that is kept. */
  printed(use: PictureUse): Promise<string> {
    return this.address(use, 'printed', () => barePicture(use));
  }

  /** For a drawing that is at once rendered at `dpi`. */
  rendered(use: PictureUse, dpi: number): Promise<string> {
    return this.address(use, dpi, async () => {
      const picture = await sharpOf(await pixelsOf(use, dpi));
      return { type: 'image/png', data: await picture.png({ compressionLevel: 1 }).toBuffer() };
    });
  }

  private address(use: PictureUse, purpose: string | number, make: () => Promise<PictureFile>): Promise<string> {
    return this.recent.get([use.key, use.width, use.height, purpose].join(), () =>
      make().then(({ type, data }) => `data:${type};base64,${data.toString('base64')}`),
    );
  }
}
