// The tuck boxes whose templates are known. docs/printing-shops.md has the sources.
import type { CardSize } from '../../core/card-size.js';
import type { Target } from '../vendors.js';

/**
 * In pixels at the shops' resolution. From left to right lie a side, the back, a side, the front with its notch, and
 * the seam. The lid is above the back and the base below it.
 */
export interface BoxTemplate {
  readonly name: string;
  /** In cards. */
  readonly holds: number;
  readonly picture: readonly [width: number, height: number];
  /** The top left corner of the back. */
  readonly corner: readonly [x: number, y: number];
  /** From fold to fold. */
  readonly box: readonly [width: number, height: number, depth: number];
}

/** For each size of card, the smallest first. */
export const BOX_TEMPLATES: Readonly<Partial<Record<Target, Partial<Record<CardSize, readonly BoxTemplate[]>>>>> = {
  gamecrafter: {
    poker: [
      { name: 'Poker Tuck Box', holds: 36, picture: [2100, 1800], corner: [202, 351], box: [759, 1058, 165] },
      { name: 'Poker Tuck Box', holds: 54, picture: [2325, 1950], corner: [279, 429], box: [759, 1058, 243] },
      { name: 'Poker Tuck Box', holds: 72, picture: [2550, 1950], corner: [361, 512], box: [759, 1058, 324] },
      { name: 'Poker Tuck Box', holds: 90, picture: [2775, 2100], corner: [442, 596], box: [758, 1058, 405] },
      { name: 'Poker Tuck Box', holds: 108, picture: [3075, 2250], corner: [555, 672], box: [758, 1058, 480] },
    ],
    bridge: [
      { name: 'Bridge Tuck Box', holds: 54, picture: [2175, 1800], corner: [298, 448], box: [683, 1058, 243] },
      { name: 'Bridge Tuck Box', holds: 108, picture: [2925, 2250], corner: [551, 673], box: [684, 1058, 486] },
    ],
    tarot: [
      { name: 'Tarot Tuck Box', holds: 40, picture: [2325, 2025], corner: [254, 373], box: [834, 1433, 180] },
      { name: 'Tarot Tuck Box', holds: 90, picture: [3000, 2475], corner: [479, 596], box: [834, 1433, 405] },
    ],
    '3.5x5.5in': [
      { name: 'Jumbo Tuck Box', holds: 90, picture: [3450, 2700], corner: [479, 598], box: [1058, 1659, 405] },
    ],
  },
};
