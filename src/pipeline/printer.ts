// What a person learnt about their printer from the calibration sheet.

import { rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { jsonText } from '../export/json.js';
import type { Flip, Layout } from '../print/imposition.js';
import { type BackOrder, MAX_OFFSET } from '../print/sheets.js';
import { BACK_ORDERS, FLIPS, LAYOUTS } from './choices.js';
import { badInput, explainWriteError, VersedeckError } from './failure.js';
import { isObject, readJson } from './json.js';
import { givenOf, refuseGiven, requireChoice, requireInRange } from './options.js';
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

const ANSWERS = ['layout', 'flip', 'backOrder', 'offset'] as const;
type Answer = (typeof ANSWERS)[number];

export function checkAnswers({ layout, flip, backOrder, offset }: Printer): void {
  requireChoice('layout', layout, LAYOUTS);
  requireChoice('flip', flip, FLIPS);
  requireChoice('backOrder', backOrder, BACK_ORDERS);
  for (const distance of offset ? [offset.x, offset.y] : []) {
    requireInRange('offset', typeof distance === 'number' ? distance : Number.NaN, {
      min: -MAX_OFFSET,
      max: MAX_OFFSET,
    });
  }
}

/** The answers that mean nothing in a printer's layout. */
export function idleAnswers({ layout = 'duplex' }: Printer): Answer[] {
  if (layout === 'manual') return [];
  return layout === 'duplex' ? ['backOrder'] : ['flip', 'backOrder', 'offset'];
}

/** The answers that are given, and nothing else of the object. */
export function answersOf(printer: Printer, without: readonly Answer[] = []): Printer {
  const names = givenOf(printer, ANSWERS).filter((name) => !without.includes(name));
  return Object.fromEntries(names.map((name) => [name, printer[name]]));
}

/** Those of the saved answers that apply to a call and that it does not give itself. */
export function answersThatApply(saved: Printer, given: Printer): Printer {
  const without = [...givenOf(given, ANSWERS), ...idleAnswers({ layout: given.layout ?? saved.layout })];
  // An offset that was read with the sheet turned the other way would move the backs wrongly.
  const turnedOtherwise = given.flip && saved.flip && given.flip !== saved.flip;
  return answersOf(saved, turnedOtherwise ? [...without, 'offset'] : without);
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
    checkAnswers(printer);
  } catch (cause) {
    throw cause instanceof VersedeckError ? badInput(`In ${file}, ${cause.message}`, hint) : cause;
  }
  return printer;
}

/** Replaces whatever was saved. */
export async function savePrinter(printer: Printer): Promise<void> {
  checkAnswers(printer);
  const beside = `--layout ${printer.layout ?? 'duplex'}`;
  refuseGiven(printer, idleAnswers(printer), beside, 'That layout has no use for it.');
  await replaceFile(printerFile(), jsonText({ format: 1, ...answersOf(printer) }));
}

export function forgetPrinter(): void {
  try {
    rmSync(printerFile(), { force: true });
  } catch (cause) {
    throw explainWriteError(cause, printerFile());
  }
}
