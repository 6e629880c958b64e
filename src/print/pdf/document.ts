import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { deflateSync } from 'node:zlib';
import type { Frame } from '../../layout/frame.js';
import { short } from '../numbers.js';
import type { EmbedPicture } from './images.js';
import { addObject, type Dictionary, type Kit } from './kit.js';
import { Painter, type Resources, type Separate } from './painter.js';

/** A real date would make the bytes of two builds differ. */
export const FIXED_DATE: Date = new Date(Date.UTC(2000, 0, 1));

/** How one kind of PDF differs from another once its catalogue is set up. */
export interface Flavour {
  readonly embedPicture: EmbedPicture;
  readonly separate?: Separate;
  readonly onPage?: (done: number) => void;
}

/** Twice as fast as the default, for a file a tenth larger. */
const QUICK_DEFLATE = { level: 1, memLevel: 6, windowBits: 14 };
/** In bytes. A page of shared backs is shorter. */
const WORTH_DEFLATING = 1024;
/** So many pages go to the sink in one write. */
const PAGES_A_WRITE = 8;

/** Ends the sink. Pages are taken only as fast as it accepts their bytes. */
export async function streamPages(kit: Kit, pages: Iterable<Frame>, sink: Writable, flavour: Flavour): Promise<void> {
  await pipeline(chunks(kit, pages, flavour), sink);
}

async function* chunks(kit: Kit, pages: Iterable<Frame>, flavour: Flavour): AsyncGenerator<Buffer> {
  const painter = new Painter(kit, flavour.separate);
  const tree = kit._root.data.Pages;

  for (const frame of pages) {
    const bleed = frame.bleed ?? 0;
    const resources: Resources = { Font: {}, XObject: {} };
    const fromTopLeft = `1 0 0 -1 ${short(bleed)} ${short(frame.height + bleed)} cm\n`;
    const operators = Buffer.from(fromTopLeft + painter.paint(frame.items, resources), 'latin1');
    const contents =
      operators.length < WORTH_DEFLATING
        ? addObject(kit, {}, operators)
        : addObject(kit, { Filter: 'FlateDecode' }, deflateSync(operators, QUICK_DEFLATE));
    const page = { Type: 'Page', ...boxes(frame), Resources: resources, Parent: tree, Contents: contents };
    tree.data.Count = tree.data.Kids.push(addObject(kit, page));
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

function boxes({ width, height, bleed = 0 }: Frame): Dictionary {
  const media = [0, 0, width + 2 * bleed, height + 2 * bleed];
  if (bleed === 0) return { MediaBox: media };
  return { MediaBox: media, BleedBox: media, TrimBox: [bleed, bleed, width + bleed, height + bleed] };
}
