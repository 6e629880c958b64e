// A build on pre-cut stock: what cannot go with it, and its files.
import { wrongCall } from '../../core/error.js';
import type { Card } from '../../layout/faces.js';
import type { BoxDesign } from '../../print/box/design.js';
import { PAPERS } from '../../print/paper.js';
import { planSheets, type SheetGrid } from '../../print/sheets.js';
import { inCell, isSizeOf, type Stock } from '../../print/stock/sheet.js';
import { testCards } from '../../print/stock/test-page.js';
import { refuseGiven, requireInRange, valuesOf } from '../options.js';
import type { OpenedStock } from '../stock-file.js';
import { type ListedStock, listed, openStock } from '../stocks.js';
import { type FileToWrite, type SheetPart, sheetPdfs, sheetsOf } from './files.js';
import type { BuildOptions, BuildPlan } from './plan.js';
import type { PreparedDeck } from './prepare.js';
import { languageOf, pdf } from './shared.js';

interface StockOfBuild extends OpenedStock {
  readonly listed?: ListedStock;
  /** Sentences for the person who prints. */
  readonly warnings?: readonly string[];
}

/** Throws at an option that contradicts the stock. */
export function stockFor(options: BuildOptions): StockOfBuild {
  const why = 'Its cards are cut already.';
  refuseGiven(options, ['for'], '--stock', 'Stock is for printing at home.');
  refuseGiven(options, ['cutter', 'outlines'], '--stock', why);
  if (valuesOf(options.only)?.includes('outlines')) throw wrongCall('--only outlines does not go with --stock.', why);
  if (options.layout === 'fold') {
    throw wrongCall('--layout fold does not go with --stock.', 'Choose duplex, manual or fronts.');
  }
  const opened = openStock(String(options.stock), options);
  const { stock } = opened;
  if (!stock) return opened;
  if (valuesOf(options.paper)?.some((paper) => paper !== stock.paper)) {
    const message = `--paper ${options.paper} does not go with ${stock.name}, which is ${PAPERS[stock.paper].name}.`;
    throw wrongCall(message, 'Leave --paper out.');
  }
  if (options.bleed && stock.bleed < 0) {
    throw wrongCall(`${stock.name} has no room for --bleed.`, 'Leave it out, or choose avery-8373 or avery-c32015.');
  }
  requireInRange('skip', options.skip, { min: 0, max: stock.cells.length - 1, whole: true });
  const warnings = [
    !options.layout &&
      options.printer?.layout === 'fold' &&
      "Stock cannot be folded, so the printer's saved layout is not used.",
    !stock.isCentred &&
      `The cards of ${stock.name} are not centred. Put it in so that it comes out as the test page does.`,
  ];
  return { ...opened, listed: listed(stock), warnings: warnings.filter((warning) => warning !== false) };
}

function gridOf({ cells, size, designSize }: Stock): SheetGrid {
  // The blank round a smaller design is still card.
  return { cells, isBare: size !== designSize };
}

/** There is one part-used sheet, and it goes to the file that the call is chiefly for. */
function partThatSkips({ since, chosen, parts }: BuildPlan): SheetPart {
  if (since) return 'reprint';
  if (chosen) return 'chosen';
  return parts.has('cards') ? 'cards' : 'reference';
}

function fileName(kind: string, { id }: Stock): (side: string) => string {
  return (side) => `${kind}-${id}${side === 'cards' ? '' : `-${side}`}.pdf`;
}

export function stockFiles(deck: PreparedDeck, stock: Stock, kind: SheetPart, cards: readonly Card[]): FileToWrite[] {
  if (cards.length === 0) return [];
  const skip = kind === partThatSkips(deck.plan) ? deck.plan.skip : 0;
  const sheets = sheetsOf(deck, stock.paper, kind, cards, { grid: gridOf(stock), bleed: stock.bleed, skip });
  const warnings = [...sheets.warnings, ...sizeWarnings(deck, stock)];
  const files = sheetPdfs(deck, stock.paper, kind, { ...sheets, warnings }, fileName(kind, stock));
  return skip ? files.map((each) => ({ ...each, file: { ...each.file, isPartUsed: true } })) : files;
}

function sizeWarnings({ loaded, plan, style }: PreparedDeck, stock: Stock): string[] {
  if (!loaded.size || plan.size !== undefined || isSizeOf(stock, loaded.size)) return [];
  return [`Its size is ${loaded.size}, so its cards are laid out again as ${style.size} for ${stock.name}.`];
}

/** It is placed as the cards are, with the same answers about the printer, so it shows where they will land. */
export function testPage(deck: PreparedDeck, stock: Stock): FileToWrite[] {
  const { say } = deck.loaded;
  const title = say('calibration.stock.title', { stock: stock.name });
  const sheet = { title, say, writing: deck.printed.look?.writing, paper: PAPERS[stock.paper], grid: gridOf(stock) };
  const { files } = planSheets(testCards(stock, say), { ...deck.plan.printer, ...sheet });
  return files.map(({ part, pageCount, duplex, pages }) => {
    const file = { name: fileName('test', stock)(part), kind: 'test', paper: stock.paper, sheets: 1 } as const;
    return pdf(deck, file, { title, language: languageOf(deck, 'calibration'), pageCount, duplex, pages: pages() });
  });
}

/** The box holds the cards as they come off the sheet. */
export function boxOnStock(design: BoxDesign, stock: Stock): BoxDesign {
  return { ...design, back: inCell(design.back, stock), fronts: design.fronts?.map((front) => inCell(front, stock)) };
}
