import type { Card } from '../layout/faces.js';
import { unique } from '../rules/lists.js';
import { copiesOf, inBatchesOf } from './batches.js';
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
 * The files for a target that takes pictures. The cards must have been laid out with its bleed. One that comes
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
  const { fronts: frontPaths, backs: backPaths } = facePaths(cards);
  const backs = new Map(cards.map(({ backId, back }) => [backId, back]));
  const faces = [
    ...Array.from(frontPaths, ([{ front }, path]) => [path, front] as const),
    ...Array.from(backs, ([id, back]) => [backPaths.get(id) as string, back] as const),
  ];
  const copies = copiesOf(cards);
  const orders = orderSize ? inBatchesOf(orderSize, copies) : [];
  const total = faces.length + 1 + orders.length;
  for await (const [path, data] of toPngs(faces, { dpi: VENDOR_DPI, bleed })) yield { path, data, total };

  /** A row for the copies of one card that lie together. Every field is a safe name or a number, so none is quoted. */
  function listOf(some: readonly Card[]): string {
    let [list, count] = ['front,back,copies\r\n', 0];
    for (const [index, card] of some.entries()) {
      count++;
      if (some[index + 1] === card) continue;
      list += `${frontPaths.get(card)},${backPaths.get(card.backId)},${count}\r\n`;
      count = 0;
    }
    return list;
  }
  yield { path: 'cards.csv', data: listOf(copies), total };
  for (const [index, order] of orders.entries()) yield { path: `order-${index + 1}.csv`, data: listOf(order), total };
}

/** The file of each card's front, and of each back by its id. */
export function facePaths(cards: readonly Card[]): { fronts: Map<Card, string>; backs: Map<string, string> } {
  const [fronts, backs] = [unique(cards), unique(cards.map(({ backId }) => backId))];
  return {
    fronts: new Map(fronts.map((card, index) => [card, numbered('fronts', index, fronts.length, card.id)])),
    backs: new Map(backs.map((id, index) => [id, numbered('backs', index, backs.length, id)])),
  };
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
