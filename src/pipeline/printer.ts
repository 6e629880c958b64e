// What a person learnt about their printer from the calibration sheet.

import { rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { badInput, explainWriteError, VersedeckError } from '../core/error.js';
import { fileTypeAt, realPath } from '../core/paths.js';
import { isObject, jsonText, readJson, refuseLaterFormat } from '../core/records.js';
import { type Batch, replaceFiles } from '../core/writes/batch.js';
import type { Flip, Layout } from '../print/imposition.js';
import { type BackOrder, MAX_OFFSET } from '../print/sheets.js';
import {
  BACK_ORDERS,
  FLIPS,
  givenOf,
  LAYOUTS,
  PRINTER_OPTIONS,
  refuseGiven,
  requireChoice,
  requireInRange,
} from './options.js';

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

export interface SavedPrinter extends Printer {
  /** The edge that `offset` was read with, when another `flip` has been saved since. */
  readonly offsetFlip?: Flip;
}

const FORMAT = 1;
type PrinterOption = (typeof PRINTER_OPTIONS)[number];

export function checkAnswers({ layout, flip, backOrder, offset }: Printer): void {
  requireChoice('layout', layout, LAYOUTS);
  requireChoice('flip', flip, FLIPS);
  requireChoice('backOrder', backOrder, BACK_ORDERS);
  const range = { min: -MAX_OFFSET, max: MAX_OFFSET };
  for (const distance of offset ? [offset.x, offset.y] : []) {
    requireInRange('offset', typeof distance === 'number' ? distance : Number.NaN, range);
  }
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

/** In the user's settings, since a printer belongs to a person and not to a deck. */
export function printerFile(): string {
  const { XDG_CONFIG_HOME, APPDATA } = process.env;
  return join(XDG_CONFIG_HOME || APPDATA || join(homedir(), '.config'), 'versedeck', 'printer.json');
}

export function savedPrinter(): SavedPrinter | undefined {
  const file = printerFile();
  if (!fileTypeAt(file)) return undefined;
  const value = readJson(realPath(file));
  const hint = 'Save your answers again with `versedeck calibrate --save`, or drop them with `--forget`.';
  refuseLaterFormat(file, value, FORMAT);
  if (!isObject(value) || value.format !== FORMAT) throw badInput(`${file} is not a record of a printer.`, hint);
  const fault = faultOf(answersOf(value));
  if (fault) throw badInput(`In ${file}, ${fault}`, hint);
  return soundAnswersIn(value);
}

/** Changes the answers that are given, and keeps the others. Gives all that is then saved. */
export async function savePrinter(given: Printer): Promise<SavedPrinter> {
  checkAnswers(given);
  const file = realPath(printerFile());
  let saved: SavedPrinter = {};
  const save = (batch: Batch): void => {
    const value = readJson(file);
    refuseLaterFormat(file, value, FORMAT);
    saved = withAnswers(soundAnswersIn(isObject(value) ? value : {}), given);
    refuseGiven(given, idleAnswers(saved), `--layout ${saved.layout ?? 'duplex'}`, 'That layout has no use for it.');
    batch.own(basename(file));
    batch.write(basename(file), jsonText({ format: FORMAT, ...saved }));
  };
  await replaceFiles(dirname(file), (batch) => batch.atCommit(() => save(batch)));
  return saved;
}

function withAnswers(saved: SavedPrinter, given: Printer): SavedPrinter {
  const answers = answersOf({ ...saved, ...answersOf(given) });
  const offsetFlip = saved.offset && !given.offset ? (saved.offsetFlip ?? saved.flip) : undefined;
  return offsetFlip && offsetFlip !== answers.flip ? { ...answers, offsetFlip } : answers;
}

/** A slip in one answer does not cost the others. */
function soundAnswersIn(record: Record<string, unknown>): SavedPrinter {
  const slips = PRINTER_OPTIONS.filter((name) => faultOf({ [name]: record[name] }));
  const answers = answersOf(record, slips);
  const offsetFlip = FLIPS.find((flip) => flip === record.offsetFlip);
  return offsetFlip ? { ...answers, offsetFlip } : answers;
}

function faultOf(printer: Printer): string | undefined {
  try {
    checkAnswers(printer);
    return undefined;
  } catch (cause) {
    if (cause instanceof VersedeckError) return cause.message;
    throw cause;
  }
}

export function forgetPrinter(): void {
  try {
    rmSync(printerFile(), { force: true });
  } catch (cause) {
    throw explainWriteError(cause, printerFile());
  }
}
