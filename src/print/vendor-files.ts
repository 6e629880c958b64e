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

interface VendorOptions extends TableOptions {
  /** Also shares the cards among orders of this many, each with its list. */
  readonly orderSize?: number;
}

/**
 * The files for a target that takes pictures. The cards must have been laid out in its `vendorFormat`. One that comes
 * again, in a later set, is drawn once.
 */
export function vendorFiles(target: Target, cards: readonly Card[], options: VendorOptions): AsyncIterable<VendorFile> {
  const { output, bleed } = VENDORS[target];
  return output === 'table' ? tableFiles(cards, options) : faceFiles(cards, bleed, options);
}

async function* faceFiles(
  cards: readonly Card[],
  bleed: number,
  { orderSize }: VendorOptions,
): AsyncGenerator<VendorFile> {
  const fronts = [...new Set(cards)].map((card, index, all) => ({
    card,
    path: numbered('fronts', index, all.length, card.id),
  }));
  const backs = [...new Map(cards.map((card) => [card.backId, card])).values()].map((card, index, all) => ({
    card,
    path: numbered('backs', index, all.length, card.backId),
  }));
  const copies = cards.flatMap((card): Card[] => new Array(card.copies).fill(card));
  const orders = orderSize ? inBatchesOf(orderSize, copies) : [];
  const total = fronts.length + backs.length + 1 + orders.length;
  for (const [side, faces] of [
    ['front', fronts],
    ['back', backs],
  ] as const) {
    for await (const { item, png } of toPngs(faces, ({ card }) => card[side], { dpi: VENDOR_DPI, bleed })) {
      yield { path: item.path, data: png, total };
    }
  }
  const frontPaths = new Map(fronts.map(({ card, path }) => [card, path]));
  const backPaths = new Map(backs.map(({ card, path }) => [card.backId, path]));
  // Every field is a safe name or a number, so none needs quoting.
  const rowOf = ({ card, count }: Run): string => `${frontPaths.get(card)},${backPaths.get(card.backId)},${count}\r\n`;
  const listOf = (some: readonly Card[]): string => `front,back,copies\r\n${runsOf(some).map(rowOf).join('')}`;
  yield { path: 'cards.csv', data: listOf(copies), total };
  for (const [index, order] of orders.entries()) yield { path: `order-${index + 1}.csv`, data: listOf(order), total };
}

/** Copies of one card that lie together. */
interface Run {
  readonly card: Card;
  count: number;
}

function runsOf(copies: readonly Card[]): Run[] {
  const runs: Run[] = [];
  for (const card of copies) {
    const last = runs.at(-1);
    if (last?.card === card) last.count++;
    else runs.push({ card, count: 1 });
  }
  return runs;
}

function inBatchesOf(size: number, copies: readonly Card[]): Card[][] {
  const length = Math.ceil(copies.length / size);
  return Array.from({ length }, (_, index) => copies.slice(index * size, (index + 1) * size));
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
