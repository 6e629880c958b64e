// What each print shop asks for. Shops change their figures, so they are data. docs/printing-shops.md has sources.
import { CARD_SIZES, type CardSizeName, INCH, type Size } from '../layout/sizes.js';

export const TARGETS = ['mpc', 'gamecrafter', 'drivethru', 'tts'] as const;
export type Target = (typeof TARGETS)[number];

export interface Vendor {
  readonly name: string;
  /** A PNG for each face, one PDF/X-1a file, or sheets for a virtual table. */
  readonly output: 'png' | 'pdf' | 'table';
  /** The sizes for which its figures are known. */
  readonly sizes: readonly CardSizeName[];
  /** In points, outside the trim. */
  readonly bleed: number;
  /** In points, inside the trim. Text stays out of it. */
  readonly safeMargin: number;
  /** The most that the four inks may add up to, in per cent. */
  readonly inkLimit?: number;
  /** The most cards in one order, by their size. */
  readonly maxCards?: Readonly<Partial<Record<CardSizeName, number>>>;
}

export const VENDOR_DPI = 300;
const PIXEL = INCH / VENDOR_DPI;

export const VENDORS = {
  mpc: {
    name: 'MakePlayingCards',
    output: 'png',
    sizes: ['poker', 'bridge', 'large'],
    bleed: 36 * PIXEL,
    safeMargin: 36 * PIXEL,
    maxCards: { poker: 612, bridge: 612, large: 105 },
  },
  gamecrafter: {
    name: 'The Game Crafter',
    output: 'png',
    sizes: ['poker', 'bridge'],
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
    sizes: ['poker', 'bridge', 'large'],
    bleed: 0,
    safeMargin: 0,
  },
} as const satisfies Record<Target, Vendor>;

/** What to lay the cards out for. `undefined` when the shop's figures for that size are not known. */
export function vendorFormat(target: Target, size: CardSizeName): { size: Size; bleed: number } | undefined {
  const { sizes, bleed }: Vendor = VENDORS[target];
  return sizes.includes(size) ? { size: CARD_SIZES[size], bleed } : undefined;
}
