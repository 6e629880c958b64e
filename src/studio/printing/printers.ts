// The printers that the page can choose from, and the saving of what a calibration sheet showed.
import { VersedeckError } from '../../core/error.js';
import { answersOf, type Printer, type SavedPrinter } from '../../pipeline/printer.js';
import {
  printerName,
  savedPrinter,
  savedPrinters,
  savePrinter,
  setDefaultPrinter,
} from '../../pipeline/saved-printers.js';
import { stocks } from '../../pipeline/stocks.js';
import { type Equipment, GIVEN_PRINTER } from './protocol.js';

/** What the studio was started with: a saved printer's name, or answers. */
export type GivenPrinter = Printer | string | undefined;

/** Damaged settings are reported, and do not stand in the way of printing without them. */
export function equipmentOf(given: GivenPrinter): Equipment {
  const own = typeof given === 'object' ? [{ name: GIVEN_PRINTER, answers: given }] : [];
  const known = { ok: true, problems: [], stocks: stocks(), printers: own, usualPrinter: own[0]?.name };
  try {
    const usualPrinter = typeof given === 'object' ? GIVEN_PRINTER : printerName(given);
    return { ...known, printers: [...own, ...savedPrinters()], usualPrinter };
  } catch (cause) {
    if (!(cause instanceof VersedeckError)) throw cause;
    return { ...known, problems: [{ severity: 'warning', code: 'printer', message: cause.message, hint: cause.hint }] };
  }
}

/** They are read each time, since a command or another studio may have saved new ones. */
export function answersFor(name: string | undefined, given: GivenPrinter): SavedPrinter | undefined {
  if (name === undefined) return undefined;
  return name === GIVEN_PRINTER && typeof given === 'object' ? given : savedPrinter(name);
}

interface Calibrated {
  readonly name: string;
  readonly answers: Printer;
  readonly isUsual: boolean;
}

/** The printer that was saved is then the `usualPrinter` of the reply. */
export async function calibrated({ name, answers, isUsual }: Calibrated, given: GivenPrinter): Promise<Equipment> {
  await savePrinter(answersOf(answers), name);
  if (isUsual) await setDefaultPrinter(name);
  return { ...equipmentOf(given), usualPrinter: printerName(name) };
}
