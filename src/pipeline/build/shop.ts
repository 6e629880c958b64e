// The files of an order from a print shop, or for a virtual table.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Card } from '../../layout/faces.js';
import type { Frame } from '../../layout/frame.js';
import { copiesOf, inBatchesOf } from '../../print/batches.js';
import { toPngs } from '../../print/png.js';
import type { ShopBoxes } from '../../print/shop/boxes.js';
import { withSidesApart } from '../../print/sides-apart.js';
import { turnedCards } from '../../print/turned.js';
import { vendorFiles } from '../../print/vendor-files.js';
import { productOf, type Target, VENDOR_DPI, VENDORS } from '../../print/vendors.js';
import { countCopies } from '../lay-out.js';
import type { BuiltFile, FileToWrite } from './files.js';
import type { ShopBooklet } from './order.js';
import type { PreparedDeck } from './prepare.js';
import type { PressFiles } from './press.js';
import { inSets, languageOf, ORDER_SHEET, progressOf, shopFolder, undrawn } from './shared.js';
import type { Shop } from './shop-options.js';

type NamedFrames = readonly (readonly [name: string, frame: Frame])[];

interface Ordered {
  readonly cards: readonly Card[];
  /** How many cards go in each order, if they need several. */
  readonly orderSize: number | undefined;
  readonly booklet: ShopBooklet | undefined;
  readonly boxes: ShopBoxes | undefined;
}

/** `wanted` is one set of the deck or of the chosen cards, with its notice. */
export async function* shopFiles(deck: PreparedDeck, shop: Shop, wanted: readonly Card[]): AsyncIterable<FileToWrite> {
  const { plan, printed, style, order } = deck;
  const { target } = shop;
  const parts = (['cards', 'booklet', 'box'] as const).filter((part) => plan.parts.has(part));
  if (wanted.length === 0 || parts.length === 0) return;
  const product = productOf(target, style.size);
  const all = plan.chosen ? wanted : [...wanted, ...printed.references];
  // A virtual table shows everyone the back of a card in a hand.
  const upright = VENDORS[target].output === 'table' ? withSidesApart(all) : all;
  const set = product.isTurned ? turnedCards(upright) : upright;
  const cards = parts.includes('cards') ? inSets(set, plan.sets) : [];
  const orderSize = orderSizeOf(countCopies(cards), countCopies(set), product.maxCards);
  const booklet = parts.includes('booklet') ? order?.booklet : undefined;
  const ordered = { cards, orderSize, booklet, boxes: order?.boxes };

  const isPdf = VENDORS[target].output === 'pdf';
  const press = isPdf ? await (await import('./press.js')).PressFiles.open(deck, shop) : undefined;
  yield* press ? pressFiles(deck, target, ordered, press) : pictureFiles(deck, shop, ordered);
  if (VENDORS[target].output === 'table') return;

  const { orderSheet } = await import('./order-sheet.js');
  const orders = orderSize ? inBatchesOf(orderSize, copiesOf(cards)).map(({ length }) => length) : undefined;
  const takes = `${VENDORS[target].name} takes ${product.maxCards} cards an order in the ${style.size} size`;
  const colours = await press?.doubt();
  const warnings = [
    ...(orders ? [`${takes}, so these need several: see order-*.csv.`] : []),
    ...(order?.bookletNote ? [order.bookletNote] : []),
    ...(order?.boxes?.template && plan.thickness ? [IDLE_THICKNESS] : []),
    ...(colours ? [colours.warning] : []),
  ];
  yield {
    file: fileOf(deck, target, `${ORDER_SHEET}.txt`),
    content: orderSheet(deck, target, { set, orders }),
    warnings,
    optionsHint: colours?.optionsHint,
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

async function* pressFiles(
  deck: PreparedDeck,
  target: Target,
  { cards, booklet, boxes }: Ordered,
  press: PressFiles,
): AsyncIterable<FileToWrite> {
  const { loaded } = deck;
  const { title } = loaded.deck;
  if (cards.length > 0) {
    const { pressFaces } = await import('../../print/press.js');
    const file = { ...fileOf(deck, target, 'cards.pdf'), cards: countCopies(cards) };
    yield press.add(file, pressFaces(cards), { title, language: loaded.language });
  }
  if (booklet) {
    const { pages, language } = booklet;
    const about = { title: loaded.speechIn(language).say('files.books.booklet', { title }), language };
    yield shown(press.add(fileOf(deck, target, 'booklet/pages.pdf'), pages, about), pages);
  }
  for (const [name, panel] of boxes?.panels ?? []) {
    const about = { title: loaded.say('files.box', { title }), language: languageOf(deck, 'box') };
    yield shown(press.add(fileOf(deck, target, `box/${name}.pdf`), [panel], about), [panel]);
  }
}

/** A preview has the cards from the proof, so only the other parts need it. */
function shown(file: FileToWrite, frames: readonly Frame[]): FileToWrite {
  return { ...file, pages: { count: frames.length, frames } };
}

async function* pictureFiles(deck: PreparedDeck, shop: Shop, ordered: Ordered): AsyncIterable<FileToWrite> {
  const { cards, orderSize, booklet, boxes } = ordered;
  const { target } = shop;
  const { bleed } = VENDORS[target];
  if (cards.length > 0) yield* cardFiles(deck, shop, cards, orderSize);
  if (booklet) {
    const named = booklet.pages.map((page, index) => [`page-${`${index + 1}`.padStart(2, '0')}`, page] as const);
    yield* pictures(deck, target, 'booklet', named, bleed);
  }
  if (boxes) {
    yield* pictures(deck, target, 'box', boxes.wholes, 0);
    yield* pictures(deck, target, 'box', boxes.panels, bleed);
  }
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
  if (plan.isPreview) return yield { file: { ...fileOf(deck, target, 'cards.csv'), cards: count }, content: '' };
  const folder = shopFolder(deck, target);
  // Tabletop Simulator finds no picture by a relative path.
  const home = imageUrl ?? pathToFileURL(join(plan.out, id, folder)).href;
  const addressOf = (path: string): string => `${home.replace(/\/$/, '')}/${path}`;
  // Cards with one kind of back start in one pile, and the quick-reference cards in another.
  const piles = new Map([
    ...printed.references.map(({ id }) => [id, 'quick reference'] as const),
    ...printed.cards.map((card) => [card.id, card.printed.cover ?? card.printed.back] as const),
  ]);
  const pileOf = (card: Card): string => piles.get(card.id) ?? '';
  let done = 0;
  for await (const { path, data, total } of vendorFiles(target, cards, { title, addressOf, pileOf, orderSize })) {
    const listsAll = path === 'cards.csv' || path === 'deck.json';
    yield { file: { ...fileOf(deck, target, path), ...(listsAll && { cards: count }) }, content: data };
    progressOf(deck, folder, total)(++done);
  }
}

async function* pictures(
  deck: PreparedDeck,
  target: Target,
  folder: string,
  frames: NamedFrames,
  bleed: number,
): AsyncIterable<FileToWrite> {
  const fileFor = (name: string): BuiltFile => fileOf(deck, target, `${folder}/${name}.png`);
  if (deck.plan.isPreview) return yield* frames.map(([name, frame]) => undrawn(fileFor(name), frame));
  const progress = progressOf(deck, `${target}/${folder}`, frames.length);
  let done = 0;
  for await (const [name, content] of toPngs(frames, { dpi: VENDOR_DPI, bleed })) {
    yield { file: fileFor(name), content };
    progress(++done);
  }
}
