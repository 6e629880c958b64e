// The pre-cut stock that an option names, and the cards that go on it.
import type { CardSize } from '../core/card-size.js';
import { wrongCall } from '../core/error.js';
import { fileTypeAt, userPath } from '../core/paths.js';
import type { LoadedDeck } from '../deck/load.js';
import { measuresOf, type Size } from '../layout/sizes.js';
import type { PaperId } from '../print/paper.js';
import { findStock, STOCKS } from '../print/stock/presets.js';
import { designSizeLike, isSizeOf, type Stock } from '../print/stock/sheet.js';
import { openDesign } from './design.js';
import { type Style, type StyleOptions, styleOf } from './options.js';
import { type OpenedStock, readStockFile } from './stock-file.js';

export interface ListedStock {
  /** For the `stock` option. */
  readonly id: string;
  readonly name: string;
  readonly paper: PaperId;
  readonly size: CardSize;
  readonly cardsPerSheet: number;
  /** Whether art runs past the cards' edges. Otherwise it stops short of them. */
  readonly hasBleed: boolean;
}

/** The stocks that are known by name. */
export function stocks(): ListedStock[] {
  return STOCKS.map(listed);
}

export function listed({ id, name, paper, size, cells, bleed }: Stock): ListedStock {
  return { id, name, paper, size, cardsPerSheet: cells.length, hasBleed: bleed > 0 };
}

/** Throws at an unknown name, and at a `size` that is not the stock's. A file's faults are diagnostics. */
export function openStock(typed: string, options: StyleOptions): OpenedStock {
  const opened = presetOrFile(String(typed));
  const { stock } = opened;
  if (!stock || options.size === undefined || isSizeOf(stock, styleOf(options).size)) return opened;
  throw wrongCall(
    `--size ${options.size} does not go with ${stock.name}, whose cards are ${stock.size}.`,
    'Leave --size out, or choose a stock of that size.',
  );
}

function presetOrFile(typed: string): OpenedStock {
  const stock = findStock(typed);
  if (stock) return { stock, diagnostics: [] };
  const path = userPath(typed);
  if (typed && fileTypeAt(path)) return readStockFile(path);
  if (/\.ya?ml$/i.test(typed)) throw wrongCall(`There is no file ${path}.`, 'Give the path of your stock file.');
  // A number that is nearly the same is another sheet, so none is suggested.
  const numbers = STOCKS.map(({ name }) => name.replace('Avery ', '')).join(', ');
  throw wrongCall(
    `No stock is known as "${typed}".`,
    `Choose from Avery ${numbers}, or describe yours in a YAML file: see docs/printing-stock.md.`,
  );
}

/**
 * Cards are laid out afresh in the stock's size. They are upright or on their side as in the `usual` style, if an
 * option, a record or the deck has chosen its size, and otherwise as suits their design.
 */
export function styleOnStock(stock: Stock, usual: Style, options: StyleOptions, loaded: LoadedDeck): Style {
  const isChosen = options.size !== undefined || isSizeOf(stock, usual.size);
  const like = isChosen ? usual.size : (loaded.size ?? (hasWideDesign(loaded) ? stock.size : 'poker'));
  return { ...usual, size: designSizeLike(stock, like) };
}

/** Without one, an upright design is larger turned in a wide cell than standing in its middle. */
function hasWideDesign(loaded: LoadedDeck): boolean {
  const isWide = ({ width, height }: Size): boolean => width > height;
  return Object.values(openDesign(loaded).template?.writtenFor ?? {}).every((sizes) => {
    return sizes.map(measuresOf).some(isWide);
  });
}
