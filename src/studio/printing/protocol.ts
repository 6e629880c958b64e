// What the Print section and the server say to each other.
import type { Changes } from '../../pipeline/build/reprint.js';
import type { SavedPrinter } from '../../pipeline/printer.js';
import type { ListedStock } from '../../pipeline/stocks.js';
import type { MarkCount } from '../../print/cutters/machines.js';
import type { Layout } from '../../print/imposition.js';
import type { PaperId } from '../../print/paper.js';
import type { Target } from '../../print/vendors.js';
import type { Reply, Sketchbook } from '../protocol.js';

/** What can be previewed and downloaded. An `order` is all that a shop makes, and a `test` is a stock's test page. */
export const ITEMS = [
  'cards',
  'order',
  'test',
  'reference',
  'proof',
  'box',
  'rulebook',
  'booklet',
  'site',
  'calibration',
] as const;
export type Item = (typeof ITEMS)[number];

/** `outlines` is for a machine that reads no marks. */
export const CUTTINGS = ['hand', 'stock', 'silhouette', 'cricut', 'outlines', 'shop'] as const;
export type Cutting = (typeof CUTTINGS)[number];

export type Shop = Exclude<Target, 'tts'>;

/** The page sends every choice, and the server takes those that bear on the item. */
export interface PrintJob {
  readonly item: Item;
  readonly cutting?: Cutting;
  readonly paper?: PaperId;
  /** By default, the printer's own. */
  readonly layout?: Layout;
  /** One of `Equipment.printers`. Without one, nothing is corrected. */
  readonly printer?: string;
  readonly stock?: string;
  /** The used cells of a stock's first sheet. */
  readonly skip?: number;
  readonly marks?: MarkCount;
  readonly shop?: Shop;
  /** Of a shop's box, in millimetres: width, height and depth. */
  readonly boxSize?: readonly number[];
  readonly which?: 'all' | 'chosen' | 'changed';
  /** How many of each, by id. */
  readonly chosen?: Readonly<Record<string, number>>;
  readonly sets?: number;
  readonly savesInk?: boolean;
  readonly bleeds?: boolean;
  /** Of one card, in millimetres. */
  readonly thickness?: number;
}

/** The name of answers that were given to `studio()`. No saved name begins with a space. */
export const GIVEN_PRINTER = ' The one that the studio was started with';

export interface Equipment extends Reply {
  readonly printers?: readonly { readonly name: string; readonly answers: SavedPrinter }[];
  /** The one to start with. */
  readonly usualPrinter?: string;
  readonly stocks?: readonly ListedStock[];
}

/** Its problems are every warning, or else the errors that leave nothing to print. */
export interface JobReply extends Reply {
  /** Stands for the job, the printer's answers and the deck. A download is refused unless they are still the same. */
  readonly key?: string;
  readonly cards?: number;
  readonly sheets?: number;
  /** The name of each page that can be shown. */
  readonly pages?: readonly string[];
  readonly downloads?: readonly Download[];
  /** The text of a cutter's steps, or of an order sheet. */
  readonly steps?: string;
  /** For changed cards, if the deck has been marked as printed. */
  readonly changes?: Changes;
  /** The edge that a two-sided sheet turns on. */
  readonly flip?: SavedPrinter['flip'];
}

export interface Download {
  readonly name: string;
  /** Only where there are two, to be printed one after the other. */
  readonly side?: 'fronts' | 'backs';
}

export const PAGES_AT_ONCE = 6;

export interface PagesReply extends Reply {
  readonly key?: string;
  /** Its faces go by their `index`. */
  readonly book?: Sketchbook;
  /** Measured in points. */
  readonly pages?: readonly { readonly index: number; readonly width: number; readonly height: number }[];
}

/** The items that the choice of cards, the number of sets, and the printer bear on. */
export const TAKES_CARDS: readonly Item[] = ['cards', 'order', 'proof'];
export const TAKES_SETS: readonly Item[] = ['cards', 'order', 'reference'];
export const ON_SHEETS: readonly Item[] = ['cards', 'test', 'reference'];

/** The first is the usual one. */
export function layoutsFor(cutting: Cutting): readonly [Layout, ...Layout[]] {
  if (cutting === 'cricut') return ['manual', 'fronts'];
  return cutting === 'hand' ? ['duplex', 'manual', 'fold', 'fronts'] : ['duplex', 'manual', 'fronts'];
}
