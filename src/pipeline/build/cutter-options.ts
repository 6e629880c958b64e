// The options of a cutting machine, and how they bear on the others.
import { wrongCall } from '../../core/error.js';
import { CUTTERS, MARK_COUNTS } from '../../print/cutters/machines.js';
import type { Layout } from '../../print/imposition.js';
import { refuseGiven, requireChoice, valuesOf } from '../options.js';
import type { BuildOptions } from './plan.js';

export function checkCutter(options: BuildOptions): void {
  const { cutter, marks, layout, only } = options;
  requireChoice('cutter', cutter, CUTTERS);
  if (marks !== undefined) {
    if (cutter !== 'silhouette') {
      throw wrongCall('--marks needs --cutter silhouette.', 'Only its sheets are printed with registration marks.');
    }
    if (!MARK_COUNTS.includes(marks))
      throw wrongCall(`--marks cannot be ${marks}.`, 'Give 3, or 4 for a Cameo 5 Alpha.');
  }
  if (!cutter) return;
  const flag = `--cutter ${cutter}`;
  const ownFiles = 'A cutter has cut files of its own.';
  refuseGiven(options, ['for'], flag, 'A shop cuts its own cards.');
  refuseGiven(options, ['outlines'], flag, ownFiles);
  if (valuesOf(only)?.includes('outlines')) {
    throw wrongCall(`--only outlines does not go with ${flag}.`, `${ownFiles} They come with --only cards.`);
  }
  if (layout === 'fold') {
    throw wrongCall(
      `--layout fold does not go with ${flag}.`,
      'A folded sheet has lost its marks. Choose another layout.',
    );
  }
  if (cutter === 'cricut' && layout === 'duplex') {
    const hint = 'Design Space prints the fronts, so each sheet goes through twice. Leave --layout out.';
    throw wrongCall(`--layout duplex does not go with ${flag}.`, hint);
  }
}

/** The layout that is asked for, or else the one that a cutter or a stock needs in place of the saved or usual one. */
export function layoutAsked({ cutter, stock, layout, printer }: BuildOptions): Layout | undefined {
  if (layout || !(cutter || stock) || printer?.layout === 'fronts') return layout;
  if (cutter === 'cricut') return 'manual';
  return printer?.layout === 'fold' ? 'duplex' : undefined;
}
