// The booklets that shops stitch, and which of them suits a deck. docs/printing-shops.md has the sources.
import { type CardSize, inchesOf, readCardSize } from '../../core/card-size.js';
import { wrongCall } from '../../core/error.js';
import { INCH } from '../../layout/sizes.js';
import { type Target, VENDORS } from '../vendors.js';

export interface BookletProduct {
  /** The shop's own. Absent where its booklets are not known, and the size is only a choice. */
  readonly name?: string;
  readonly size: CardSize;
}

/** The smallest first. */
const BOOKLETS: Readonly<Partial<Record<Target, readonly BookletProduct[]>>> = {
  gamecrafter: [
    { name: 'Small Booklet', size: 'poker' },
    { name: 'Tarot Booklet', size: 'tarot' },
    { name: 'Medium Booklet', size: 'large' },
    { name: 'Large Booklet', size: '5x8in' },
  ],
};

/** The Game Crafter's two templates, with their safe margins at the sides. No other shop's are known. */
export const THICKNESSES: readonly { readonly mostPages: number; readonly safeSide: number }[] = [
  { mostPages: 20, safeSide: INCH / 8 },
  { mostPages: 40, safeSide: (3 * INCH) / 8 },
];
/** So many pages are no thicker than a card: The Game Crafter packs a page at 0.076 mm, and a card at 0.33 mm. */
export const PAGES_TO_A_CARD = 4;

const SMALLEST_PAGE = '2.25x2.5in';
const ROOMY_PAGE = '5x8in';

export function fitsWithin(inner: CardSize, outer: CardSize): boolean {
  const [[width, height], [outerWidth, outerHeight]] = [inchesOf(inner), inchesOf(outer)];
  return width <= outerWidth && height <= outerHeight;
}

/** To be tried in turn: the largest that goes in the box with the cards, and then the one that is easiest to read. */
export function bookletsFor(target: Target, cardSize: CardSize): BookletProduct[] {
  const pages: CardSize[] = fitsWithin(SMALLEST_PAGE, cardSize) ? [cardSize, ROOMY_PAGE] : [ROOMY_PAGE];
  const products = BOOKLETS[target] ?? pages.map((size) => ({ size }));
  const inBox = products.findLast(({ size }) => fitsWithin(size, cardSize));
  return products.filter((product) => product === inBox || product === products.at(-1));
}

/** The booklet that `--booklet-size` asks for. It takes no name, since a large booklet is not a large card's size. */
export function readBookletSize(target: Target, typed: string): BookletProduct {
  const products = BOOKLETS[target];
  const size = /\d/.test(typed) ? readCardSize(typed) : undefined;
  if (typeof size === 'string' && fitsWithin(SMALLEST_PAGE, size)) {
    const product = products ? products.find((each) => each.size === size) : { size };
    if (product) return product;
  }
  const known = products?.map((each) => `${inchesOf(each.size).join('x')}in`).join(', ');
  const hint = known
    ? `The sizes known for ${VENDORS[target].name} are: ${known}.`
    : `Give a page's width and height, as in 3.5x5in or 105x148mm: from ${SMALLEST_PAGE} up to 300 mm a side.`;
  throw wrongCall(`--booklet-size cannot be "${typed}".`, hint);
}
