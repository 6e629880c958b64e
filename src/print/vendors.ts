// What each print shop asks for. Shops change their figures, so they are data. docs/printing-shops.md has sources.
import { type CardSize, turnedSize } from '../core/card-size.js';
import { wrongCall } from '../core/error.js';
import { INCH } from '../layout/sizes.js';

export const TARGETS = ['mpc', 'gamecrafter', 'drivethru', 'tts'] as const;
export type Target = (typeof TARGETS)[number];

export interface Vendor {
  readonly name: string;
  /** A PNG for each face, one PDF/X-1a file, or sheets for a virtual table. */
  readonly output: 'png' | 'pdf' | 'table';
  /** The sizes for which its figures are known, each the way up that it takes them. Left out, any size will do. */
  readonly sizes?: readonly CardSize[];
  /** What it calls a deck of each size. */
  readonly deckNames?: Readonly<Partial<Record<CardSize, string>>>;
  /** In points, outside the trim. */
  readonly bleed: number;
  /** In points, inside the trim. Text stays out of it. */
  readonly safeMargin: number;
  /** The most that the four inks may add up to, in per cent. */
  readonly inkLimit?: number;
  /** The most cards in one order, by their size. */
  readonly maxCards?: Readonly<Partial<Record<CardSize, number>>>;
}

export const VENDOR_DPI = 300;
export const VENDOR_PIXEL: number = INCH / VENDOR_DPI;

export const VENDORS = {
  mpc: {
    name: 'MakePlayingCards',
    output: 'png',
    sizes: ['poker', 'bridge', 'large', 'tarot', 'square', 'mini', 'business'],
    bleed: 36 * VENDOR_PIXEL,
    safeMargin: 36 * VENDOR_PIXEL,
    maxCards: { poker: 612, bridge: 612, large: 105, tarot: 160, square: 240, mini: 252, business: 273 },
  },
  gamecrafter: {
    name: 'The Game Crafter',
    output: 'png',
    sizes: ['poker', 'bridge', 'tarot', 'square', 'mini', '2x3.5in', '3.5x5.5in'],
    deckNames: {
      poker: 'Poker Deck',
      bridge: 'Bridge Deck',
      tarot: 'Tarot Deck',
      square: 'Small Square Deck',
      mini: 'Mini Deck',
      '2x3.5in': 'Business Deck',
      '3.5x5.5in': 'Jumbo Deck',
    },
    bleed: INCH / 8,
    safeMargin: INCH / 8,
  },
  drivethru: {
    name: 'DriveThruCards',
    output: 'pdf',
    sizes: ['poker'],
    bleed: INCH / 8,
    safeMargin: INCH / 8,
    inkLimit: 240,
  },
  tts: {
    name: 'Tabletop Simulator',
    output: 'table',
    bleed: 0,
    safeMargin: 0,
  },
} as const satisfies Record<Target, Vendor>;

/** What a shop sells that cards of some size are printed on. */
export interface Product {
  /** As the shop has it. */
  readonly size: CardSize;
  /** Whether the cards take a quarter turn to lie on it. */
  readonly isTurned: boolean;
  readonly bleed: number;
  /** The most cards in one order. */
  readonly maxCards?: number;
}

/** Throws when the shop's figures for that size are not known. */
export function productOf(target: Target, cardSize: CardSize): Product {
  const { name, sizes = [cardSize], bleed, maxCards }: Vendor = VENDORS[target];
  const size = [cardSize, turnedSize(cardSize)].find((each) => sizes.includes(each));
  if (size) return { size, isTurned: size !== cardSize, bleed, maxCards: maxCards?.[size] };
  const known = sizes.map((each) => (turnedSize(each) === 'business' ? 'business' : each));
  const hint = `The sizes known for ${name} are: ${known.join(', ')}. Choose one with --size, or another shop.`;
  throw wrongCall(`${name} has no ${cardSize} cards.`, hint);
}
