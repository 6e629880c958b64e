import type { Card } from '../layout/faces.js';
import { toPngs } from './png.js';
import { type TableOptions, tableFiles } from './table.js';
import { type Target, VENDOR_DPI, VENDORS } from './vendors.js';

export interface VendorFile {
  /** Relative, with forward slashes. */
  readonly path: string;
  readonly data: Buffer | string;
  /** For progress: how many files the job has in all. */
  readonly total: number;
}

/** The files for a target that takes pictures. The cards must have been laid out in its `vendorFormat`. */
export function vendorFiles(target: Target, cards: readonly Card[], options: TableOptions): AsyncIterable<VendorFile> {
  const { output, bleed } = VENDORS[target];
  return output === 'table' ? tableFiles(cards, options) : faceFiles(cards, bleed);
}

async function* faceFiles(cards: readonly Card[], bleed: number): AsyncGenerator<VendorFile> {
  const fronts = cards.map((card, index) => ({ card, path: numbered('fronts', index, cards.length, card.id) }));
  const backs = [...new Map(cards.map((card) => [card.backId, card])).values()].map((card, index, all) => ({
    card,
    path: numbered('backs', index, all.length, card.backId),
  }));
  const total = fronts.length + backs.length + 1;
  for (const [side, faces] of [
    ['front', fronts],
    ['back', backs],
  ] as const) {
    for await (const { item, png } of toPngs(faces, ({ card }) => card[side], { dpi: VENDOR_DPI, bleed })) {
      yield { path: item.path, data: png, total };
    }
  }
  // Every field is a safe name or a number, so none needs quoting.
  const backPaths = new Map(backs.map(({ card, path }) => [card.backId, path]));
  const rows = fronts.map(({ card, path }) => `${path},${backPaths.get(card.backId)},${card.copies}\r\n`);
  yield { path: 'cards.csv', data: `front,back,copies\r\n${rows.join('')}`, total };
}

/** The number keeps deck order and makes the name unique, whatever the id loses in becoming safe. */
function numbered(folder: string, index: number, count: number, id: string): string {
  const number = `${index + 1}`.padStart(Math.max(3, `${count}`.length), '0');
  const words =
    id
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .match(/[a-z0-9]+/gi) ?? [];
  return `${folder}/${[number, ...words].join('-').slice(0, 80)}.png`;
}
