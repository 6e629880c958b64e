import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import { deflate } from 'node:zlib';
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

const compress = promisify(deflate);
/** Pages are compressed on other threads while the next are painted. This many may be on their way. */
const PAGES_IN_FLIGHT = 4;

/** Ends the sink. Pages are taken only as fast as it accepts their bytes. */
export async function streamPages(kit: Kit, pages: Iterable<Frame>, sink: Writable, flavour: Flavour): Promise<void> {
  await pipeline(chunks(kit, pages, flavour), sink);
}

async function* chunks(kit: Kit, pages: Iterable<Frame>, flavour: Flavour): AsyncGenerator<Buffer> {
  const painter = new Painter(kit, flavour.separate);
  const tree = kit._root.data.Pages;
  const inFlight: { page: Dictionary; stream: Promise<Buffer> }[] = [];

  async function* land(keep: number): AsyncGenerator<Buffer> {
    for (const { page, stream } of inFlight.splice(0, Math.max(0, inFlight.length - keep))) {
      const contents = addObject(kit, { Filter: 'FlateDecode' }, await stream);
      tree.data.Count = tree.data.Kids.push(addObject(kit, { ...page, Parent: tree, Contents: contents }));
      flavour.onPage?.(tree.data.Count);
      yield* written(kit);
    }
  }

  for (const frame of pages) {
    const bleed = frame.bleed ?? 0;
    const resources: Resources = { Font: {}, XObject: {} };
    const fromTopLeft = `1 0 0 -1 ${short(bleed)} ${short(frame.height + bleed)} cm\n`;
    const operators = Buffer.from(fromTopLeft + painter.paint(frame.items, resources), 'latin1');
    inFlight.push({ page: { Type: 'Page', ...boxes(frame), Resources: resources }, stream: compress(operators) });
    for (const { file, reference } of painter.pendingPictures.splice(0)) {
      await flavour.embedPicture(kit, file, reference);
    }
    yield* land(PAGES_IN_FLIGHT);
  }
  yield* land(0);
  if (tree.data.Count === 0) throw new Error('A PDF needs at least one page.');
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
