// What a person learnt about their printer from the calibration sheet.

import { VersedeckError, wrongCall } from '../core/error.js';
import type { ByAxis, Correction } from '../print/correction.js';
import type { Flip, Layout } from '../print/imposition.js';
import type { BackOrder } from '../print/sheets.js';
import { MAX_OFFSET, RULERS, SCALES } from '../print/tolerances.js';
import { BACK_ORDERS, FLIPS, givenOf, LAYOUTS, PRINTER_OPTIONS, requireChoice, requireInRange } from './options.js';

export interface Printer extends Correction {
  /** `duplex` by default. */
  readonly layout?: Layout;
  /** The edge that a sheet turns on. `long` by default. */
  readonly flip?: Flip;
  /** The order of the backs in the manual layout. `same` by default. */
  readonly backOrder?: BackOrder;
}

export interface SavedPrinter extends Printer {
  /** The edge that `offset` was read with, when another `flip` has been saved since. */
  readonly offsetFlip?: Flip;
}

type PrinterOption = (typeof PRINTER_OPTIONS)[number];

export function checkAnswers({ layout, flip, backOrder, offset, scale, shift }: Printer): void {
  requireChoice('layout', layout, LAYOUTS);
  requireChoice('flip', flip, FLIPS);
  requireChoice('backOrder', backOrder, BACK_ORDERS);
  const range = { min: -MAX_OFFSET, max: MAX_OFFSET };
  for (const distance of numbersOf(offset)) requireInRange('offset', distance, range);
  for (const distance of numbersOf(shift)) requireInRange('shift', distance, range);
  const wrong = numbersOf(scale).find((share) => !(share >= SCALES.min && share <= SCALES.max));
  if (wrong === undefined) return;
  throw wrongCall(
    `--scale cannot be ${wrong}%: it may be from ${SCALES.min}% to ${SCALES.max}%.`,
    `Ruler X should be near ${RULERS.x} mm, and Y near ${RULERS.y} mm. If not, print again without "Fit to page".`,
  );
}

function numbersOf(pair: ByAxis | undefined): number[] {
  return (pair ? [pair.x, pair.y] : []).map((value) => (typeof value === 'number' ? value : Number.NaN));
}

/** The answers that mean nothing in a printer's layout. */
export function idleAnswers({ layout = 'duplex' }: Printer): PrinterOption[] {
  if (layout === 'manual') return [];
  return layout === 'duplex' ? ['backOrder'] : ['flip', 'backOrder', 'offset'];
}

/** The answers that are given, and nothing else of the object. */
export function answersOf(printer: Printer, without: readonly PrinterOption[] = []): Printer {
  const names = givenOf(printer, PRINTER_OPTIONS).filter((name) => !without.includes(name));
  return Object.fromEntries(names.map((name) => [name, printer[name]]));
}

/** Those of the saved answers that apply to a call and that it does not give itself. */
export function answersThatApply(offered: SavedPrinter, given: Printer): { saved: Printer; warnings: string[] } {
  const { flip = offered.flip, layout = offered.layout } = given;
  const saved = answersOf(offered, [...givenOf(given, PRINTER_OPTIONS), ...idleAnswers({ layout })]);
  const { offsetFlip = offered.flip } = offered;
  if (!saved.offset || !offsetFlip || offsetFlip === flip) return { saved, warnings: [] };
  // Read with the sheet turned the other way, it would move the backs wrongly.
  const warning = `The saved offset was read with --flip ${offsetFlip}, so it is not used with --flip ${flip}.`;
  return { saved: answersOf(saved, ['offset']), warnings: [warning] };
}

/** Changes the answers that are given, and keeps the others. */
export function withAnswers(saved: SavedPrinter, given: Printer): SavedPrinter {
  const answers = answersOf({ ...saved, ...answersOf(given) });
  const offsetFlip = saved.offset && !given.offset ? (saved.offsetFlip ?? saved.flip) : undefined;
  return offsetFlip && offsetFlip !== answers.flip ? { ...answers, offsetFlip } : answers;
}

/** A slip in one answer does not cost the others. */
export function soundAnswersIn(record: Record<string, unknown>): SavedPrinter {
  const slips = PRINTER_OPTIONS.filter((name) => faultOf({ [name]: record[name] }));
  const answers = answersOf(record, slips);
  const offsetFlip = FLIPS.find((flip) => flip === record.offsetFlip);
  return offsetFlip ? { ...answers, offsetFlip } : answers;
}

export function faultOf(printer: Printer): string | undefined {
  try {
    checkAnswers(printer);
    return undefined;
  } catch (cause) {
    if (cause instanceof VersedeckError) return cause.message;
    throw cause;
  }
}
