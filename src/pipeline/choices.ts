// The values that options take. The command line reads this for its help, so it loads next to nothing.
import type { InkStyle } from '../layout/faces.js';
import type { CardSizeName } from '../layout/sizes.js';
import type { Flip, Layout } from '../print/imposition.js';
import type { PaperId } from '../print/paper.js';
import type { BackOrder } from '../print/sheets.js';

export { TARGETS, type Target } from '../print/vendors.js';

/** Lists a union's members, and fails to compile when one is left out. */
function every<Member extends string>(members: Record<Member, 0>): readonly Member[] {
  return Object.keys(members) as Member[];
}

export const PAPER_IDS: readonly PaperId[] = every<PaperId>({ letter: 0, a4: 0 });
export const LAYOUTS: readonly Layout[] = every<Layout>({ duplex: 0, manual: 0, fronts: 0, fold: 0 });
export const FLIPS: readonly Flip[] = every<Flip>({ long: 0, short: 0 });
export const BACK_ORDERS: readonly BackOrder[] = every<BackOrder>({ same: 0, reversed: 0 });
export const SIZES: readonly CardSizeName[] = every<CardSizeName>({ poker: 0, bridge: 0, large: 0 });
export const INKS: readonly InkStyle[] = every<InkStyle>({ full: 0, saving: 0 });

export const PARTS = ['cards', 'reference', 'rulebook', 'booklet', 'box', 'outlines'] as const;
export type Part = (typeof PARTS)[number];

export const EXPORT_FORMATS = ['package', 'json', 'csv', 'svg', 'png'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export const DEFAULT_OUT = 'dist/print';
export const MAX_COPIES = 1000;
/** The most cards that one deck's files may hold, counting every copy. */
export const MAX_PRINTED_CARDS = 50_000;
