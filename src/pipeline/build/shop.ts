// The files of an order from a print shop, or for a virtual table.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Card } from '../../layout/faces.js';
import { turnedCards } from '../../print/turned.js';
import { productOf, VENDORS, type Vendor } from '../../print/vendors.js';
import { countCopies } from '../lay-out.js';
import type { FileToWrite } from './files.js';
import type { Shop } from './plan.js';
import type { PreparedDeck } from './prepare.js';
import { inSets, progressOf, shopFolder } from './shared.js';

export async function* shopFiles(
  deck: PreparedDeck,
  { target, imageUrl }: Shop,
  set: readonly Card[],
): AsyncIterable<FileToWrite> {
  const { loaded, plan, printed, style } = deck;
  const { id, title } = loaded.deck;
  const vendor: Vendor = VENDORS[target];
  const folder = shopFolder(deck, target);
  const product = productOf(target, style.size);
  const cards = inSets(product.isTurned ? turnedCards(set) : set, plan.sets);
  if (cards.length === 0) return;
  if (vendor.output === 'pdf') {
    const { writePressPdf } = await import('../../print/press.js');
    const file = { name: `${folder}/cards.pdf`, kind: target, cards: countCopies(cards) };
    const onPage = progressOf(deck, file.name, 2 * file.cards);
    yield { file, content: (sink) => writePressPdf(cards, sink, { title, language: loaded.language, onPage, vendor }) };
    return;
  }
  const { vendorFiles } = await import('../../print/vendor-files.js');
  // Tabletop Simulator finds no picture by a relative path.
  const home = imageUrl ?? pathToFileURL(join(plan.out, id, folder)).href;
  const addressOf = (path: string): string => `${home.replace(/\/$/, '')}/${path}`;
  // Cards with one kind of back start in one pile.
  const backs = new Map(printed.cards.map((card) => [card.id, card.printed.back]));
  const pileOf = (card: Card): string => backs.get(card.id) ?? '';
  // When the shop cannot take all at once, a set is split between orders only if it must be.
  const [limit = Number.POSITIVE_INFINITY, setSize] = [product.maxCards, countCopies(set)];
  const orderSize = countCopies(cards) > limit ? limit - (setSize > limit ? 0 : limit % setSize) : undefined;
  const takes = `${vendor.name} takes ${limit} cards an order in the ${style.size} size`;
  const warnings = orderSize ? [`${takes}, so these need several: see order-*.csv.`] : [];
  let done = 0;
  for await (const { path, data, total } of vendorFiles(target, cards, { title, addressOf, pileOf, orderSize })) {
    yield { file: { name: `${folder}/${path}`, kind: target }, content: data, warnings };
    progressOf(deck, folder, total)(++done);
  }
}
