// The files that a build makes of one deck. They are only described here, so that they can go to a folder or to a page.

import type { Writable } from 'node:stream';
import type { Card } from '../../layout/faces.js';
import type { Frame } from '../../layout/frame.js';
import { measuresOf } from '../../layout/sizes.js';
import { directionOf } from '../../layout/writing.js';
import { cutSheets, outlineSvg } from '../../print/cutters/outlines.js';
import { imposeBooklet } from '../../print/imposition.js';
import { PAPERS, type PaperId, unfitting } from '../../print/paper.js';
import { planSheets, type SheetOptions, type SheetPlan } from '../../print/sheets.js';
import { withSidesApart } from '../../print/sides-apart.js';
import type { Target } from '../../print/vendors.js';
import { boxDesignOf } from '../check.js';
import { countCopies, wholeSet } from '../lay-out.js';
import type { Part } from '../options.js';
import type { BookPages, PreparedDeck } from './prepare.js';
import { cardsOf, type Reprint } from './reprint.js';
import { inSets, languageOf, pdf } from './shared.js';

export interface BuiltFile {
  /** From the deck's output folder, with `/` between its parts. */
  readonly name: string;
  readonly kind: Part | 'chosen' | 'reprint' | 'test' | Target;
  readonly paper?: PaperId;
  /** How many sheets of paper it takes, with any other files that hold the rest of its cards' faces. */
  readonly sheets?: number;
  /** Whether its first sheet is the one that `skip` leaves cells of. */
  readonly isPartUsed?: boolean;
  /** How many cards it holds, counting every copy. */
  readonly cards?: number;
}

export interface FileToWrite {
  readonly file: BuiltFile;
  /** A function writes it to a sink, and ends that. */
  readonly content: string | Uint8Array | ((sink: Writable) => Promise<void>);
  /** Sentences for the person who prints. */
  readonly warnings?: readonly string[];
  /** Follows the last of them, for someone who types options. */
  readonly optionsHint?: string;
  /** What it shows, for a preview in place of `content`. */
  readonly pages?: FilePages;
}

export interface FilePages {
  readonly count: number;
  /** Whether each two are the sides of one sheet. */
  readonly isDuplex?: boolean;
  /** They can be gone through only once. */
  readonly frames: Iterable<Frame>;
}

export type SheetPart = 'cards' | 'chosen' | 'reprint' | 'reference';

type SheetMaker = (...args: Parameters<typeof plainSheetFiles>) => Iterable<FileToWrite> | AsyncIterable<FileToWrite>;

/** `wanted` is one set of what is to be printed: the whole deck, or the chosen cards. */
export async function* filesOf(
  deck: PreparedDeck,
  wanted: readonly Card[] = deck.printed.cards,
  reprints: ReadonlyMap<PaperId, Reprint> = new Map(),
): AsyncIterable<FileToWrite> {
  const { shop, stock, papers, parts, chosen } = deck.plan;
  const cards = wholeSet(deck.printed, wanted);
  if (parts.has('proof')) yield* (await import('./proof.js')).proofFile(deck, cards);
  if (shop) return yield* (await import('./shop.js')).shopFiles(deck, shop, cards);
  const sheetFiles = await sheetMakerFor(deck);
  if (stock && (parts.has('cards') || parts.has('reference')))
    yield* (await import('./stock.js')).testPage(deck, stock);
  for (const paper of papers) {
    const reprint = reprints.get(paper);
    if (parts.has('cards')) yield* sheetFiles(deck, paper, chosen ? 'chosen' : 'cards', onPaper(deck, cards));
    if (reprint)
      yield* sheetFiles(deck, paper, 'reprint', onPaper(deck, wholeSet(deck.printed, cardsOf(reprint, deck.printed))));
    if (parts.has('reference')) yield* sheetFiles(deck, paper, 'reference', onPaper(deck, deck.printed.references));
    if (parts.has('outlines')) yield* outlineFiles(deck, paper, onPaper(deck, cards));
    for (const book of deck.books) if (book.paper === paper) yield bookFile(deck, book);
    if (parts.has('box')) yield* boxFile(deck, paper);
  }
}

function onPaper({ plan, printed }: PreparedDeck, cards: readonly Card[]): readonly Card[] {
  return plan.printer.layout === 'fronts' ? withSidesApart(cards, printed.references) : cards;
}

async function sheetMakerFor({ plan: { cutter, stock } }: PreparedDeck): Promise<SheetMaker> {
  if (cutter) return (await import('./cutter.js')).cutterFiles;
  if (!stock) return plainSheetFiles;
  const { stockFiles } = await import('./stock.js');
  return (deck, _, kind, cards) => stockFiles(deck, stock, kind, cards);
}

export function sheetsOf(
  { loaded, plan, printed }: PreparedDeck,
  paper: PaperId,
  part: SheetPart,
  cards: readonly Card[],
  more: Partial<SheetOptions> = {},
): SheetPlan {
  const title = loaded.say('files.margin', { title: loaded.deck.title, part });
  const sets = inSets(cards, plan.sets);
  const margin = { title, say: loaded.say, writing: printed.look?.writing };
  return planSheets(sets, { ...plan.printer, ...margin, paper: PAPERS[paper], bleed: plan.bleed, ...more });
}

function plainSheetFiles(deck: PreparedDeck, paper: PaperId, kind: SheetPart, cards: readonly Card[]): FileToWrite[] {
  if (cards.length === 0) return [];
  const nameOf = (side: string): string => `${kind}-${paper}${side === 'cards' ? '' : `-${side}`}.pdf`;
  return sheetPdfs(deck, paper, kind, sheetsOf(deck, paper, kind, cards), nameOf);
}

export function sheetPdfs(
  deck: PreparedDeck,
  paper: PaperId,
  kind: SheetPart,
  { files, warnings, sheetCount, cardCount }: SheetPlan,
  nameOf: (side: string) => string,
): FileToWrite[] {
  const language = kind === 'reference' ? languageOf(deck, 'cards') : undefined;
  return files.map(({ part: side, pageCount, duplex, pages }) => {
    const title = deck.loaded.say('files.sheets', { title: deck.loaded.deck.title, part: kind, side });
    const file = { name: nameOf(side), kind, paper, sheets: sheetCount, cards: cardCount };
    return { ...pdf(deck, file, { title, language, pageCount, duplex, pages: pages() }), warnings };
  });
}

function* outlineFiles(deck: PreparedDeck, paper: PaperId, cards: readonly Card[]): Iterable<FileToWrite> {
  if (cards.length === 0) return;
  const stem = deck.plan.chosen ? `chosen-${paper}-outlines` : `outlines-${paper}`;
  for (const { name, cuts } of cutSheets(sheetsOf(deck, paper, 'cards', cards))) {
    yield { file: { name: `${stem}-${name}.svg`, kind: 'outlines', paper }, content: outlineSvg(cuts, PAPERS[paper]) };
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

export function proofLeftOut({ plan, printed }: PreparedDeck): string[] {
  if (!plan.parts.has('proof') || printed.isEmbeddable) return [];
  return ['It has no proof, since one of its fonts may not go in a PDF. Read over the pictures themselves.'];
}

/** A size that can have no box does not hold up the rest of a build. These sentences say what is left out. */
export async function boxesLeftOut({ plan, style }: PreparedDeck): Promise<string[]> {
  if (plan.shop || !plan.parts.has('box')) return [];
  const { whyNoBox } = await import('../../print/box.js');
  const obstacles = plan.papers.flatMap((paper) => whyNoBox(measuresOf(style.size), PAPERS[paper]) ?? []);
  return obstacles.map((obstacle) => `${obstacle} It is left out.`);
}

async function* boxFile(deck: PreparedDeck, paper: PaperId): AsyncIterable<FileToWrite> {
  const { loaded, trimmed, plan, style } = deck;
  const design = boxDesignOf(loaded, trimmed);
  if (!design) return;
  const { planBoxes, whyNoBox } = await import('../../print/box.js');
  const count = (cards: readonly Card[]): number => countCopies(onPaper(deck, cards));
  const filled = { ...design, cards: count(trimmed.cards), references: count(trimmed.references) };
  const sized = plan.stock ? (await import('./stock.js')).boxOnStock(filled, plan.stock) : filled;
  const obstacle = whyNoBox(sized.back, PAPERS[paper]);
  if (obstacle && plan.parts.size === 1) throw unfitting(obstacle);
  if (obstacle) return;
  const { pages } = planBoxes({ ...sized, ink: style.ink }, PAPERS[paper], plan.thickness, plan.printer.scale);
  const title = loaded.say('files.box', { title: loaded.deck.title });
  const file = { name: `box-${paper}.pdf`, kind: 'box', paper, sheets: pages.length } as const;
  yield pdf(deck, file, { title, language: languageOf(deck, 'box'), pageCount: pages.length, pages });
}
