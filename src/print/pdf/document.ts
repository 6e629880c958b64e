import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { Frame } from '../../layout/frame.js';
import type { EmbedPicture } from './images.js';
import type { Kit } from './kit.js';
import { pageAdder } from './page.js';
import { Painter, type Separate } from './painter.js';

/** A real date would make the bytes of two builds differ. */
export const FIXED_DATE: Date = new Date(Date.UTC(2000, 0, 1));

/** How one kind of PDF differs from another once its catalogue is set up. */
export interface Flavour {
  readonly embedPicture: EmbedPicture;
  readonly separate?: Separate;
  readonly onPage?: (done: number) => void;
}

/** So many pages go to the sink in one write. */
const PAGES_A_WRITE = 8;

/** Ends the sink. Pages are taken only as fast as it accepts their bytes. */
export async function streamPages(kit: Kit, pages: Iterable<Frame>, sink: Writable, flavour: Flavour): Promise<void> {
  await pipeline(chunks(kit, pages, flavour), sink);
}

async function* chunks(kit: Kit, pages: Iterable<Frame>, flavour: Flavour): AsyncGenerator<Buffer> {
  const painter = new Painter(kit, flavour.separate);
  const addPage = pageAdder(kit, painter);
  const tree = kit._root.data.Pages;

  for (const frame of pages) {
    tree.data.Count = tree.data.Kids.push(addPage(frame));
    for (const { file, reference } of painter.pendingPictures.splice(0)) {
      await flavour.embedPicture(kit, file, reference);
    }
    flavour.onPage?.(tree.data.Count);
    if (tree.data.Count % PAGES_A_WRITE === 0) yield* written(kit);
  }
  if (tree.data.Count === 0) throw new Error('A PDF needs at least one page.');
  painter.end();
  kit.end();
  yield* written(kit);
}

function* written(kit: Kit): Generator<Buffer> {
  for (let chunk = kit.read(); chunk !== null; chunk = kit.read()) yield chunk;
}
