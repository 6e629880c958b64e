// The files of an order from a print shop, or for a virtual table.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Card } from '../../layout/faces.js';
import type { Frame } from '../../layout/frame.js';
import { copiesOf, inBatchesOf } from '../../print/batches.js';
import { toPngs } from '../../print/png.js';
import { turnedCards } from '../../print/turned.js';
import { vendorFiles } from '../../print/vendor-files.js';
import { productOf, type Target, VENDOR_DPI, VENDORS, type Vendor } from '../../print/vendors.js';
import { countCopies } from '../lay-out.js';
import type { BuiltFile, FileToWrite } from './files.js';
import type { ShopBooklet } from './order.js';
import type { Shop } from './plan.js';
import type { PreparedDeck } from './prepare.js';
import { inSets, languageOf, ORDER_SHEET, progressOf, shopFolder } from './shared.js';

type NamedFrames = readonly (readonly [name: string, frame: Frame])[];

/** `wanted` is one set of the deck or of the chosen cards, with its notice. */
export async function* shopFiles(deck: PreparedDeck, shop: Shop, wanted: readonly Card[]): AsyncIterable<FileToWrite> {
  const { plan, printed, style, order } = deck;
  const { target } = shop;
  const parts = (['cards', 'booklet', 'box'] as const).filter((part) => plan.parts.has(part));
  if (wanted.length === 0 || parts.length === 0) return;
  const product = productOf(target, style.size);
  const upright = plan.chosen ? wanted : [...wanted, ...printed.references];
  const set = product.isTurned ? turnedCards(upright) : upright;
  const cards = parts.includes('cards') ? inSets(set, plan.sets) : [];
  const orderSize = orderSizeOf(countCopies(cards), countCopies(set), product.maxCards);

  if (cards.length > 0) yield* cardFiles(deck, shop, cards, orderSize);
  if (order?.booklet && parts.includes('booklet')) yield* bookletFiles(deck, target, order.booklet);
  if (order?.boxes) yield* boxFiles(deck, target, order.boxes.panels, order.boxes.wholes);
  if (VENDORS[target].output === 'table') return;

  const { orderSheet } = await import('./order-sheet.js');
  const orders = orderSize ? inBatchesOf(orderSize, copiesOf(cards)).map(({ length }) => length) : undefined;
  const takes = `${VENDORS[target].name} takes ${product.maxCards} cards an order in the ${style.size} size`;
  const warnings = [
    ...(orders ? [`${takes}, so these need several: see order-*.csv.`] : []),
    ...(order?.bookletNote ? [order.bookletNote] : []),
    ...(order?.boxes?.template && plan.thickness ? [IDLE_THICKNESS] : []),
  ];
  yield {
    file: fileOf(deck, target, `${ORDER_SHEET}.txt`),
    content: orderSheet(deck, target, { set, orders }),
    warnings,
  };
}

const IDLE_THICKNESS = "--thickness has no effect, since the shop's boxes are made for its own cards.";

/** When the shop cannot take all at once, a set is split between orders only if it must be. */
function orderSizeOf(total: number, setSize: number, limit: number = total): number | undefined {
  return total > limit ? limit - (setSize > limit ? 0 : limit % setSize) : undefined;
}

function fileOf(deck: PreparedDeck, target: Target, path: string): BuiltFile {
  return { name: `${shopFolder(deck, target)}/${path}`, kind: target };
}

async function* cardFiles(
  deck: PreparedDeck,
  { target, imageUrl }: Shop,
  cards: readonly Card[],
  orderSize: number | undefined,
): AsyncIterable<FileToWrite> {
  const { loaded, plan, printed } = deck;
  const { id, title } = loaded.deck;
  const count = countCopies(cards);
  if (VENDORS[target].output === 'pdf') {
    const { pressFaces } = await import('../../print/press.js');
    const file = { ...fileOf(deck, target, 'cards.pdf'), cards: count };
    return yield pressFile(deck, target, file, pressFaces(cards), { title, language: loaded.language });
  }
  const folder = shopFolder(deck, target);
  // Tabletop Simulator finds no picture by a relative path.
  const home = imageUrl ?? pathToFileURL(join(plan.out, id, folder)).href;
  const addressOf = (path: string): string => `${home.replace(/\/$/, '')}/${path}`;
  // Cards with one kind of back start in one pile, and the quick-reference cards in another.
  const piles = new Map([
    ...printed.references.map(({ id }) => [id, 'quick reference'] as const),
    ...printed.cards.map((card) => [card.id, card.printed.back] as const),
  ]);
  const pileOf = (card: Card): string => piles.get(card.id) ?? '';
  let done = 0;
  for await (const { path, data, total } of vendorFiles(target, cards, { title, addressOf, pileOf, orderSize })) {
    const listsAll = path === 'cards.csv' || path === 'deck.json';
    yield { file: { ...fileOf(deck, target, path), ...(listsAll && { cards: count }) }, content: data };
    progressOf(deck, folder, total)(++done);
  }
}

async function* bookletFiles(deck: PreparedDeck, target: Target, booklet: ShopBooklet): AsyncIterable<FileToWrite> {
  const { pages, language } = booklet;
  const { bleed, output } = VENDORS[target];
  if (output === 'pdf') {
    const title = deck.loaded.speechIn(language).say('files.books.booklet', { title: deck.loaded.deck.title });
    return yield pressFile(deck, target, fileOf(deck, target, 'booklet/pages.pdf'), pages, { title, language });
  }
  const named = pages.map((page, index) => [`page-${`${index + 1}`.padStart(2, '0')}`, page] as const);
  yield* pictures(deck, target, 'booklet', named, bleed);
}

async function* boxFiles(
  deck: PreparedDeck,
  target: Target,
  panels: NamedFrames,
  wholes: NamedFrames,
): AsyncIterable<FileToWrite> {
  const { bleed, output } = VENDORS[target];
  if (output === 'pdf') {
    const about = {
      title: deck.loaded.say('files.box', { title: deck.loaded.deck.title }),
      language: languageOf(deck, 'box'),
    };
    return yield* panels.map(([name, panel]) =>
      pressFile(deck, target, fileOf(deck, target, `box/${name}.pdf`), [panel], about),
    );
  }
  yield* pictures(deck, target, 'box', wholes, 0);
  yield* pictures(deck, target, 'box', panels, bleed);
}

async function* pictures(
  deck: PreparedDeck,
  target: Target,
  folder: string,
  frames: NamedFrames,
  bleed: number,
): AsyncIterable<FileToWrite> {
  const progress = progressOf(deck, `${target}/${folder}`, frames.length);
  let done = 0;
  for await (const [name, content] of toPngs(frames, { dpi: VENDOR_DPI, bleed })) {
    yield { file: fileOf(deck, target, `${folder}/${name}.png`), content };
    progress(++done);
  }
}

function pressFile(
  deck: PreparedDeck,
  target: Target,
  file: BuiltFile,
  faces: readonly Frame[],
  about: { readonly title: string; readonly language: string },
): FileToWrite {
  const vendor: Vendor = VENDORS[target];
  const options = { ...about, vendor, onPage: progressOf(deck, file.name, faces.length) };
  return { file, content: async (sink) => (await import('../../print/press.js')).writePressPdf(faces, sink, options) };
}
