// The printers whose answers are kept in the user's settings, since a printer belongs to a person and not to a deck.
// The one called `main` has printer.json to itself. The others, and the choice of a default, are in printers.json.

import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { badInput, explainWriteError, wrongCall } from '../core/error.js';
import { fileTypeAt, realPath } from '../core/paths.js';
import { isObject, jsonText, readJson, refuseLaterFormat } from '../core/records.js';
import { type Batch, replaceFiles } from '../core/writes/batch.js';
import { MAIN_PRINTER, refuseGiven, suggestion } from './options.js';
import {
  answersOf,
  checkAnswers,
  faultOf,
  idleAnswers,
  type Printer,
  type SavedPrinter,
  soundAnswersIn,
  withAnswers,
} from './printer.js';

export interface NamedPrinter {
  readonly name: string;
  /** Whether it is the one that is used when none is named. */
  readonly isDefault: boolean;
  readonly answers: SavedPrinter;
}

type Answers = Record<string, unknown>;

/** What printers.json holds. */
interface Register {
  readonly default?: string;
  readonly printers: readonly (Answers & { readonly name: string })[];
}

const FORMAT = 1;
const LONGEST_NAME = 60;

function settingsFile(name: string): string {
  const { XDG_CONFIG_HOME, APPDATA } = process.env;
  return join(XDG_CONFIG_HOME || APPDATA || join(homedir(), '.config'), 'versedeck', name);
}

const registerFile = (): string => settingsFile('printers.json');

/** Where the answers of a printer are kept. */
export function printerFile(name: string = MAIN_PRINTER): string {
  return name === MAIN_PRINTER ? settingsFile('printer.json') : registerFile();
}

function readRegister(): Register {
  const file = registerFile();
  if (!fileTypeAt(file)) return { printers: [] };
  const value = readJson(realPath(file));
  refuseLaterFormat(file, value, FORMAT);
  const { format, printers, default: chosen } = isObject(value) ? value : ({} as Answers);
  const areNamed = Array.isArray(printers) && printers.every((each) => typeof each?.name === 'string');
  if (format !== FORMAT || !areNamed) {
    throw badInput(`${file} is not a list of printers.`, 'Mend it, or delete it and save their answers again.');
  }
  return { default: printers.find(({ name }) => name === chosen)?.name, printers };
}

function namesIn({ printers }: Register): string[] {
  return [...(fileTypeAt(printerFile()) ? [MAIN_PRINTER] : []), ...printers.map(({ name }) => name)];
}

/** The name as it was first saved, whatever its letter case and spaces. Without one, the default's. */
export function printerName(typed?: string, register: Register = readRegister()): string {
  if (typed === undefined) return register.default ?? MAIN_PRINTER;
  const name = String(typed).normalize().replace(/\s+/g, ' ').trim();
  if (!name || name.length > LONGEST_NAME || /\p{Cc}/u.test(name)) {
    throw wrongCall(`A printer's name must have from 1 to ${LONGEST_NAME} letters.`, 'Choose one such as "office".');
  }
  return [MAIN_PRINTER, ...namesIn(register)].find((each) => each.toLowerCase() === name.toLowerCase()) ?? name;
}

/** As `printerName`, but a name that is typed must have been saved. */
function knownName(typed: string | undefined, register: Register): string {
  const [name, known] = [printerName(typed, register), namesIn(register)];
  if (typed === undefined || known.includes(name)) return name;
  const hint = known.length > 0 ? suggestion(name, known) : 'Save its answers with `versedeck calibrate --save`.';
  throw wrongCall(`No printer is saved as "${name}".`, hint);
}

/** The answers of the printer that is named, or else of the default one, if there is one. */
export function savedPrinter(name?: string): SavedPrinter | undefined {
  const register = readRegister();
  const found = knownName(name, register);
  const file = printerFile(found);
  if (!fileTypeAt(file)) return undefined;
  const record = recordOf(found, register);
  const call = `versedeck calibrate${register.printers.length > 0 ? ` --printer "${found}"` : ''}`;
  const hint = `Save your answers again with \`${call} --save\`, or drop them with \`--forget\`.`;
  if (!record || (found === MAIN_PRINTER && record.format !== FORMAT)) {
    throw badInput(`${file} is not a record of a printer.`, hint);
  }
  const fault = faultOf(answersOf(record));
  if (fault) throw badInput(`In ${file}, ${fault}`, hint);
  return soundAnswersIn(record);
}

function recordOf(name: string, register: Register): Answers | undefined {
  if (name !== MAIN_PRINTER) return register.printers.find((each) => each.name === name);
  const value = readJson(realPath(printerFile()));
  refuseLaterFormat(printerFile(), value, FORMAT);
  return isObject(value) ? value : undefined;
}

export function savedPrinters(): NamedPrinter[] {
  const register = readRegister();
  const usual = printerName(undefined, register);
  return namesIn(register).map((name) => ({ name, isDefault: name === usual, answers: savedPrinter(name) ?? {} }));
}

/** Changes the answers that are given, and keeps the others. Gives all that is then saved for that printer. */
export async function savePrinter(given: Printer, name?: string): Promise<SavedPrinter> {
  checkAnswers(given);
  const isMain = printerName(name) === MAIN_PRINTER;
  let saved: SavedPrinter = {};
  await rewrite(isMain ? printerFile() : registerFile(), (register) => {
    const found = isMain ? MAIN_PRINTER : printerName(name, register);
    const earlier = recordOf(found, register);
    saved = withAnswers(soundAnswersIn(earlier ?? {}), given);
    refuseGiven(given, idleAnswers(saved), `--layout ${saved.layout ?? 'duplex'}`, 'That layout has no use for it.');
    if (isMain) return saved;
    const printers = [...register.printers.filter((each) => each !== earlier), { name: found, ...saved }];
    return { default: namesIn(register).length === 0 ? found : register.default, printers };
  });
  return saved;
}

/** Makes a saved printer the one that is used when none is named. */
export async function setDefaultPrinter(name: string): Promise<void> {
  await rewrite(registerFile(), (register) => ({ default: knownName(name, register), printers: register.printers }));
}

/** Drops the answers of the printer that is named, or else of the default one. `main` is then the default. */
export function forgetPrinter(name?: string): void {
  const register = readRegister();
  const found = knownName(name, register);
  const file = printerFile(found);
  try {
    if (found === MAIN_PRINTER) rmSync(file, { force: true });
    else dropFrom(register, found);
  } catch (cause) {
    throw explainWriteError(cause, file);
  }
}

/** `forgetPrinter` answers at once, so it cannot wait for a batch. A rename still leaves the other printers whole. */
function dropFrom(register: Register, name: string): void {
  const printers = register.printers.filter((each) => each.name !== name);
  const kept = register.default === name ? undefined : register.default;
  const file = realPath(registerFile());
  writeFileSync(`${file}.new`, jsonText({ format: FORMAT, default: kept, printers }));
  renameSync(`${file}.new`, file);
}

/** Reads and writes with the folder locked, so that two saves at once lose nothing. */
async function rewrite(path: string, change: (register: Register) => object): Promise<void> {
  const file = realPath(path);
  const write = (batch: Batch): void => {
    const text = jsonText({ format: FORMAT, ...change(readRegister()) });
    batch.own(basename(file));
    batch.write(basename(file), text);
  };
  await replaceFiles(dirname(file), (batch) => batch.atCommit(() => write(batch)));
}
