// The files that a build makes of one deck. They are only described here, so that they can go to a folder or to a page.
import { join } from 'node:path';
import type { Writable } from 'node:stream';
import { pathToFileURL } from 'node:url';
import { wrongCall } from '../../core/error.js';
import { languageOfSections } from '../../core/messages.js';
import type { Card } from '../../layout/faces.js';
import type { Frame } from '../../layout/frame.js';
import { type Direction, directionOf } from '../../layout/writing.js';
import { cutOutlines } from '../../print/guides.js';
import { type Flip, imposeBooklet } from '../../print/imposition.js';
import { PAPERS, type PaperId } from '../../print/paper.js';
import { planSheets, type SheetPlan } from '../../print/sheets.js';
import { type Target, VENDORS, type Vendor } from '../../print/vendors.js';
import { withCommas } from '../../rules/wording.js';
import { boxDesignOf } from '../check.js';
import { countCopies, wholeSet } from '../lay-out.js';
import { MAX_PRINTED_CARDS, type Part } from '../options.js';
import type { Shop } from './plan.js';
import type { BookPages, PreparedDeck } from './prepare.js';
import { cardsOf, type Reprint } from './reprint.js';

export interface BuiltFile {
  /** From the deck's output folder, with `/` between its parts. */
  readonly name: string;
  readonly kind: Part | 'chosen' | 'reprint' | Target;
  readonly paper?: PaperId;
  /** How many sheets of paper it takes. */
  readonly sheets?: number;
  /** How many cards it holds, counting every copy. */
  readonly cards?: number;
}

export interface FileToWrite {
  readonly file: BuiltFile;
  /** A function writes it to a sink, and ends that. */
  readonly content: string | Uint8Array | ((sink: Writable) => Promise<void>);
  /** Sentences for the person who prints. */
  readonly warnings?: readonly string[];
}

type SheetPart = 'cards' | 'chosen' | 'reprint' | 'reference';

/** `wanted` is one set of what is to be printed: the whole deck, or the chosen cards. */
export async function* filesOf(
  deck: PreparedDeck,
  wanted: readonly Card[] = deck.printed.cards,
  reprints: ReadonlyMap<PaperId, Reprint> = new Map(),
): AsyncIterable<FileToWrite> {
  const { shop, papers, parts, chosen } = deck.plan;
  const cards = chosen ? wanted : wholeSet(deck.printed);
  if (shop) return yield* shopFiles(deck, shop, cards);
  for (const paper of papers) {
    const reprint = reprints.get(paper);
    if (parts.has('cards')) yield* sheetFiles(deck, paper, chosen ? 'chosen' : 'cards', cards);
    if (reprint) yield* sheetFiles(deck, paper, 'reprint', cardsOf(reprint, deck.printed));
    if (parts.has('reference')) yield* sheetFiles(deck, paper, 'reference', deck.printed.references);
    if (parts.has('outlines')) yield* outlineFiles(deck, paper, cards);
    for (const book of deck.books) if (book.paper === paper) yield bookFile(deck, book);
    if (parts.has('box')) yield* boxFile(deck, paper);
  }
}

function sheetsOf(
  { loaded, plan, printed }: PreparedDeck,
  paper: PaperId,
  part: SheetPart,
  cards: readonly Card[],
): SheetPlan {
  const title = loaded.say('files.margin', { title: loaded.deck.title, part });
  const sets = inSets(cards, plan.sets);
  const margin = { title, say: loaded.say, writing: printed.look?.writing };
  return planSheets(sets, { ...plan.printer, ...margin, paper: PAPERS[paper], bleed: plan.bleed });
}

function sheetFiles(deck: PreparedDeck, paper: PaperId, kind: SheetPart, cards: readonly Card[]): FileToWrite[] {
  if (cards.length === 0) return [];
  const { files, warnings, sheetCount, cardCount } = sheetsOf(deck, paper, kind, cards);
  const language = kind === 'reference' ? languageOf(deck, 'cards') : undefined;
  return files.map(({ part: side, pageCount, duplex, pages }) => {
    const name = `${kind}-${paper}${side === 'cards' ? '' : `-${side}`}.pdf`;
    const title = deck.loaded.say('files.sheets', { title: deck.loaded.deck.title, part: kind, side });
    const file = { name, kind, paper, sheets: sheetCount, cards: cardCount };
    return { ...pdf(deck, file, { title, language, pageCount, duplex, pages: pages() }), warnings };
  });
}

function* outlineFiles(deck: PreparedDeck, paper: PaperId, cards: readonly Card[]): Iterable<FileToWrite> {
  if (cards.length === 0) return;
  const stem = deck.plan.chosen ? `chosen-${paper}-outlines` : `outlines-${paper}`;
  for (const { name, svg } of cutOutlines(sheetsOf(deck, paper, 'cards', cards), PAPERS[paper])) {
    yield { file: { name: `${stem}-${name}.svg`, kind: 'outlines', paper }, content: svg };
  }
}

function bookFile(deck: PreparedDeck, { part, paper, language, pages: bookPages }: BookPages): FileToWrite {
  const direction = directionOf(language);
  const pages = part === 'booklet' ? imposeBooklet(bookPages, PAPERS[paper], direction) : bookPages;
  const title = deck.loaded.speechIn(language).say(`files.books.${part}`, { title: deck.loaded.deck.title });
  const file = { name: `${part}-${paper}.pdf`, kind: part, paper, sheets: Math.ceil(pages.length / 2) };
  return pdf(deck, file, {
    title,
    language,
    direction,
    pageCount: pages.length,
    duplex: part === 'booklet' ? 'short' : undefined,
    pages,
  });
}

async function* boxFile(deck: PreparedDeck, paper: PaperId): AsyncIterable<FileToWrite> {
  const { loaded, trimmed, plan, style } = deck;
  const design = boxDesignOf(loaded, trimmed);
  if (!design) return;
  const { planBoxes } = await import('../../print/box.js');
  const { pages } = planBoxes({ ...design, ink: style.ink }, PAPERS[paper], plan.thickness);
  const title = loaded.say('files.box', { title: loaded.deck.title });
  const file = { name: `box-${paper}.pdf`, kind: 'box', paper, sheets: pages.length } as const;
  yield pdf(deck, file, { title, language: languageOf(deck, 'box'), pageCount: pages.length, pages });
}

/** For a file that is worded by this section of the messages, which the deck may not have translated. */
function languageOf({ loaded }: PreparedDeck, section: string): string {
  return languageOfSections(loaded.messages(), [section], loaded.language);
}

async function* shopFiles(
  deck: PreparedDeck,
  { target, imageUrl }: Shop,
  set: readonly Card[],
): AsyncIterable<FileToWrite> {
  const { loaded, plan, printed, style } = deck;
  const { id, title } = loaded.deck;
  const vendor: Vendor = VENDORS[target];
  const folder = shopFolder(deck, target);
  const cards = inSets(set, plan.sets);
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
  const [limit = Number.POSITIVE_INFINITY, setSize] = [vendor.maxCards?.[style.size], countCopies(set)];
  const orderSize = countCopies(cards) > limit ? limit - (setSize > limit ? 0 : limit % setSize) : undefined;
  const takes = `${vendor.name} takes ${limit} cards an order in the ${style.size} size`;
  const warnings = orderSize ? [`${takes}, so these need several: see order-*.csv.`] : [];
  let done = 0;
  for await (const { path, data, total } of vendorFiles(target, cards, { title, addressOf, pileOf, orderSize })) {
    yield { file: { name: `${folder}/${path}`, kind: target }, content: data, warnings };
    progressOf(deck, folder, total)(++done);
  }
}

/** Chosen cards have a folder of their own, so that they leave the whole deck's order alone. */
export function shopFolder({ plan }: PreparedDeck, target: Target): string {
  return plan.chosen ? `${target}-chosen` : target;
}

interface PdfContent {
  readonly title: string;
  /** By default, the deck's. */
  readonly language?: string;
  readonly direction?: Direction;
  readonly pages: Iterable<Frame>;
  readonly pageCount: number;
  readonly duplex?: Flip;
}

function pdf(deck: PreparedDeck, file: BuiltFile, content: PdfContent): FileToWrite {
  const { title, language = deck.loaded.language, direction, pages, pageCount, duplex } = content;
  const onPage = progressOf(deck, file.name, pageCount);
  const options = { title, language, direction, duplex, onPage };
  return { file, content: async (sink) => (await import('../../print/pdf.js')).writePdf(pages, sink, options) };
}

function progressOf({ loaded, plan }: PreparedDeck, name: string, total: number): (done: number) => void {
  return (done) => plan.onProgress?.({ task: `Writing ${loaded.deck.id}/${name}`, done, total });
}

/** Whole sets, one after another, so that they need no sorting once they are cut. */
function inSets(cards: readonly Card[], sets: number): readonly Card[] {
  const total = countCopies(cards) * sets;
  if (total > MAX_PRINTED_CARDS) {
    throw wrongCall(
      `That would be ${withCommas(total)} cards from one deck, and the limit is ${withCommas(MAX_PRINTED_CARDS)}.`,
      'Ask for fewer copies, and print the file more than once.',
    );
  }
  return new Array<readonly Card[]>(sets).fill(cards).flat();
}
