import { join } from 'node:path';
import sharp from 'sharp';
import { memoize } from '../../src/core/memoize.js';
import { bundledPath } from '../../src/core/paths.js';
import { loadDeck } from '../../src/deck/load.js';
import { transformPoint, walk } from '../../src/layout/shapes.js';
import { CARD_SIZES } from '../../src/layout/sizes.js';
import { layOutDeck } from '../../src/pipeline/lay-out.js';
import { toPng } from '../../src/print/png.js';
import { scratch, verseDeck } from '../support/scratch.js';

export const SHIPPED = ['bible-cards', 'logos-66', 'cut-your-heart', 'verse-cards'];

export function layOut(folder, { size = 'poker', ink = 'full', bleed = 0 } = {}) {
  const { loaded, diagnostics } = loadDeck(folder);
  if (!loaded) throw new Error(diagnostics[0].message);
  return { deck: loaded.deck as any, ...layOutDeck(loaded, { size: CARD_SIZES[size], ink, bleed } as any) };
}

const shipped = memoize((key: string) => {
  const [id, format] = JSON.parse(key);
  return layOut(bundledPath('content', id), format);
});

/** The result is shared between tests, and must not be changed. */
export function layOutShipped(id, { size = 'poker', ink = 'full', bleed = 0 } = {}) {
  return shipped(JSON.stringify([id, { size, ink, bleed }]));
}

/** A deck of one verse, with these files in its `templates` folder. */
export function withTemplates(files: Record<string, string>, format = {}) {
  const own = Object.entries(files).map(([name, text]) => [`deck/templates/${name}`, text]);
  return layOut(join(scratch({ ...verseDeck(['John 11:35'], 'deck'), ...Object.fromEntries(own) }), 'deck'), format);
}

/** Each run of text, with the card's coordinates of both ends of its baseline. */
export function runsOf(frame) {
  const runs = [];
  walk(frame.items, (leaf, matrix) => {
    if (leaf.kind !== 'text') return;
    const ends = [transformPoint(matrix, leaf.x, leaf.y), transformPoint(matrix, leaf.x + leaf.width, leaf.y)];
    runs.push({ ...leaf, ends });
  });
  return runs;
}

export const squeeze = (text) => text.replace(/\s/g, '');
export const lettersOf = (runs) => squeeze(runs.map(({ text }) => text).join(''));

/** The frame at one pixel a point. */
export async function pixelsOf(frame, bleed = 0) {
  const png = await toPng(frame, { dpi: 72, bleed });
  const { data, info } = await sharp(png).removeAlpha().raw().toBuffer({ resolveWithObject: true });
  const at = (x, y) => {
    const first = (y * info.width + x) * 3;
    return [data[first], data[first + 1], data[first + 2]];
  };
  return { width: info.width, height: info.height, at };
}
