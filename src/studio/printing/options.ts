// From the page's choices to the plan of a build.
import { type BuildOptions, type BuildPlan, planBuild } from '../../pipeline/build/plan.js';
import { stockFor } from '../../pipeline/build/stock.js';
import { MAX_COPIES, type Part, requireChoice, requireInRange } from '../../pipeline/options.js';
import type { SavedPrinter } from '../../pipeline/printer.js';
import { stocks } from '../../pipeline/stocks.js';
import { CUTTERS } from '../../print/cutters/machines.js';
import { TARGETS } from '../../print/vendors.js';
import { ON_SHEETS, type PrintJob, TAKES_CARDS, TAKES_SETS } from './protocol.js';

const SHOPS = TARGETS.filter((target) => target !== 'tts');

/** Throws at a choice that the page could not have offered. */
export function planOf(job: PrintJob, printer: SavedPrinter | undefined): BuildPlan {
  const options = optionsOf(job, printer);
  const stock = options.stock === undefined ? undefined : stockFor(options).stock;
  const plan = { ...planBuild(options, stock), isForStudio: true };
  if (whichOf(job) === 'chosen') {
    // Not by the `cards` option, whose commas and equals signs an id may have too.
    const chosen = Object.entries(job.chosen ?? {}).map(([name, copies]) => ({ name, copies }));
    for (const { copies } of chosen) requireInRange('copies', copies, { min: 1, max: MAX_COPIES, whole: true });
    return { ...plan, chosen };
  }
  if (whichOf(job) === 'all') return plan;
  // Only sheets come as a reprint. For the rest, the changed cards are chosen.
  const isReprint = job.item === 'cards' && job.cutting !== 'outlines';
  return { ...plan, since: {}, chosen: isReprint ? undefined : [] };
}

export function whichOf({ item, which = 'all' }: PrintJob): NonNullable<PrintJob['which']> {
  return TAKES_CARDS.includes(item) ? which : 'all';
}

function optionsOf(job: PrintJob, printer: SavedPrinter | undefined): BuildOptions {
  const { item, cutting } = job;
  const options: BuildOptions = {
    only: partsOf(job),
    // Changed cards take the ink of those that they join.
    ink: whichOf(job) === 'changed' ? undefined : job.savesInk && cutting !== 'shop' ? 'saving' : 'full',
    copies: TAKES_SETS.includes(item) ? job.sets : undefined,
  };
  if (cutting === 'shop' && (item === 'order' || item === 'proof')) {
    requireChoice('for', job.shop ?? '', SHOPS);
    const hasBox = item === 'order' && whichOf(job) === 'all';
    return { ...options, for: job.shop, boxSize: hasBox && job.boxSize ? `${job.boxSize.join('x')}mm` : undefined };
  }
  return {
    ...options,
    ...(cutting === 'stock' ? onStock(job) : { paper: job.paper ?? 'a4' }),
    ...(ON_SHEETS.includes(item) && onSheets(job)),
    thickness: item === 'box' ? job.thickness : undefined,
    printer,
  };
}

function partsOf(job: PrintJob): Part[] {
  const { item, cutting } = job;
  if (item === 'order') return whichOf(job) === 'all' ? ['cards', 'booklet', 'box', 'proof'] : ['cards', 'proof'];
  if (item === 'cards' && cutting === 'outlines') return ['cards', 'outlines'];
  return [item === 'test' ? 'cards' : (item as Part)];
}

function onStock({ item, stock = '', skip }: PrintJob): BuildOptions {
  // Any other name would be taken for the path of a file.
  requireChoice(
    'stock',
    stock,
    stocks().map(({ id }) => id),
  );
  return { stock, skip: (item === 'cards' && skip) || undefined };
}

function onSheets({ cutting = 'hand', layout, marks, bleeds }: PrintJob): BuildOptions {
  return {
    layout,
    cutter: CUTTERS.find((cutter) => cutter === cutting),
    marks: cutting === 'silhouette' ? marks : undefined,
    bleed: cutting === 'outlines' || (cutting === 'hand' && bleeds),
  };
}
