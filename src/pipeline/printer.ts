// What a person learnt about their printer from the calibration sheet.
import { rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Flip, Layout } from '../print/imposition.js';
import { type BackOrder, MAX_OFFSET } from '../print/sheets.js';
import { BACK_ORDERS, FLIPS, LAYOUTS } from './choices.js';
import { badInput, explainWriteError, VersedeckError, wrongCall } from './failure.js';
import { isObject, readJson } from './manifest.js';
import { refuseGiven, requireChoice, requireInRange } from './options.js';
import { replaceFile } from './output.js';
import { kindAt, realPath } from './places.js';

export interface Printer {
  /** `duplex` by default. */
  readonly layout?: Layout;
  /** The edge that a sheet turns on. `long` by default. */
  readonly flip?: Flip;
  /** The order of the backs in the manual layout. `same` by default. */
  readonly backOrder?: BackOrder;
  /** Moves the backs right and down, in millimetres. */
  readonly offset?: { readonly x: number; readonly y: number };
}

export function checkPrinter(printer: Printer): void {
  const { layout = 'duplex', flip, backOrder, offset } = printer;
  requireChoice('layout', layout, LAYOUTS);
  requireChoice('flip', flip, FLIPS);
  requireChoice('backOrder', backOrder, BACK_ORDERS);
  for (const distance of offset ? [offset.x, offset.y] : []) {
    requireInRange('offset', typeof distance === 'number' ? distance : Number.NaN, {
      min: -MAX_OFFSET,
      max: MAX_OFFSET,
    });
  }
  if (!isTwoSided(layout)) {
    refuseGiven(printer, ['flip', 'offset'], `--layout ${layout}`, 'That layout prints one side of the paper.');
  }
  if (backOrder && layout !== 'manual') {
    throw wrongCall('--back-order needs --layout manual.', 'Only that layout puts the backs in a file of their own.');
  }
}

function isTwoSided(layout: Layout): boolean {
  return layout === 'duplex' || layout === 'manual';
}

/** Those of the saved answers that apply to a call and that it does not give itself. */
export function answersThatApply(saved: Printer, given: Printer): Printer {
  const layout = given.layout ?? saved.layout ?? 'duplex';
  // An offset that was read with the sheet turned the other way would move the backs wrongly.
  const sameTurn = !given.flip || !saved.flip || given.flip === saved.flip;
  const applies = { layout: true, flip: isTwoSided(layout), backOrder: layout === 'manual' };
  const all = { ...applies, offset: isTwoSided(layout) && sameTurn };
  const names = (Object.keys(all) as (keyof Printer)[]).filter((name) => all[name] && saved[name] && !given[name]);
  return Object.fromEntries(names.map((name) => [name, saved[name]]));
}

/** In the user's settings, since a printer belongs to a person and not to a deck. */
export function printerFile(): string {
  const { XDG_CONFIG_HOME, APPDATA } = process.env;
  return join(XDG_CONFIG_HOME || APPDATA || join(homedir(), '.config'), 'versedeck', 'printer.json');
}

export function savedPrinter(): Printer | undefined {
  const file = printerFile();
  if (!kindAt(file)) return undefined;
  const value = readJson(realPath(file));
  const hint = 'Save your answers again with `versedeck calibrate --save`, or drop them with `--forget`.';
  if (!isObject(value) || value.format !== 1) throw badInput(`${file} is not a record of a printer.`, hint);
  const printer = answersOf(value);
  try {
    checkPrinter(printer);
  } catch (cause) {
    throw cause instanceof VersedeckError ? badInput(`In ${file}, ${cause.message}`, hint) : cause;
  }
  return printer;
}

/** Replaces whatever was saved. */
export async function savePrinter(printer: Printer): Promise<void> {
  checkPrinter(printer);
  await replaceFile(printerFile(), `${JSON.stringify({ format: 1, ...answersOf(printer) }, null, 2)}\n`);
}

export function forgetPrinter(): void {
  try {
    rmSync(printerFile(), { force: true });
  } catch (cause) {
    throw explainWriteError(cause, printerFile());
  }
}

function answersOf({ layout, flip, backOrder, offset }: Printer): Printer {
  return Object.fromEntries(Object.entries({ layout, flip, backOrder, offset }).filter(([, answer]) => answer));
}
