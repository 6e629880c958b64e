// What each item is called, what it comes to, and how to print it.
import { VENDORS } from '../../../print/vendors.js';
import { counted } from '../../../rules/wording.js';
import type { Item, JobReply, PrintJob } from '../../printing/protocol.js';

export const PAPER_NAMES = { a4: 'A4', letter: 'US Letter' } as const;

export const ITEM_NAMES: Readonly<Record<Item, string>> = {
  cards: 'Cards',
  order: 'Order',
  test: 'Test page',
  reference: 'Quick reference',
  proof: 'Proof',
  box: 'Box',
  rulebook: 'Rulebook',
  booklet: 'Booklet',
  site: 'Site',
  calibration: 'Calibration sheet',
};

export function nounOf(item: Item): string {
  return item === 'reference' ? 'quick-reference cards' : ITEM_NAMES[item].toLowerCase();
}

export function extentOf({ item, paper = 'a4', shop = 'mpc' }: PrintJob, reply: JobReply): string {
  const { cards, sheets = 0, pages = [] } = reply;
  const onPaper = `${counted(sheets, 'sheet')} of ${PAPER_NAMES[paper]}`;
  if (item === 'site') return 'The rules and the cards, for phones';
  if (item === 'order') return `${counted(cards ?? 0, 'card')} from ${VENDORS[shop].name}`;
  if (item === 'proof') return `${counted(cards ?? 0, 'card')} on ${counted(pages.length, 'page')}`;
  if (item === 'rulebook') return `${counted(pages.length, 'page')} of ${PAPER_NAMES[paper]}`;
  return cards ? `${counted(cards, 'card')} on ${onPaper}` : onPaper;
}

const ACTUAL_SIZE = 'Print at 100% (“Actual size”), never “Fit to page”.';

export function adviceOf(job: PrintJob, { flip = 'long' }: JobReply): string {
  const sides = {
    duplex: `Print two-sided, flipped on the ${flip} edge.`,
    manual: `Print the fronts, turn the stack over on its ${flip} edge, and print the backs on it.`,
    fronts: 'Print on one side.',
    fold: 'Print on one side, fold on the dashes, glue, and then cut.',
  }[job.layout ?? 'duplex'];
  const isCutByMachine = job.cutting === 'silhouette' || job.cutting === 'cricut';
  const sheets = isCutByMachine
    ? 'Unpack the download, and follow the steps. Try one sheet of plain paper first.'
    : `${ACTUAL_SIZE} ${sides} ${job.cutting === 'stock' ? 'Try the test page first.' : 'Try one sheet first.'}`;
  return {
    cards: sheets,
    reference: sheets,
    test:
      `${ACTUAL_SIZE} Use plain paper, and hold it against a sheet of the stock to a lamp. ` +
      'If the solid lines miss the perforations, move the cards under Calibrate.',
    order:
      'That counts any quick-reference and notice cards. ' +
      'Unpack the download, follow the steps, and look at the shop’s own preview before you pay.',
    proof: 'Each different card once, its front beside its back. Read it over before you use cardstock or pay a shop.',
    box: `${ACTUAL_SIZE} Use one side of cardstock. Cut the solid lines and fold the dashed. A box holds one set.`,
    rulebook: 'Print it on ordinary paper, on one side or both.',
    booklet: 'Print two-sided, flipped on the short edge. Fold the stack in half, and staple the fold.',
    site: 'Unpack the download, and put all of its files in a folder of your web site.',
    calibration: `${ACTUAL_SIZE} Use the card and the tray that you will use for the deck.`,
  }[job.item];
}
