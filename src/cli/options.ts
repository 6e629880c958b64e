// Options and arguments that several commands share, and the readers of their values.
import { Command, InvalidArgumentError, Option } from 'commander';
import { SIZE_NAMES } from '../core/card-size.js';
import { BACK_ORDERS, FLIPS, INKS, LAYOUTS, PAPER_IDS } from '../pipeline/options.js';
import type { Printer } from '../pipeline/printer.js';
import type { ByAxis } from '../print/correction.js';
import { RULERS } from '../print/tolerances.js';

export const DEFAULT_DIR = '(default: the deck here, ./content, or the bundled decks)';

export function commandOnDecks(name: string): Command {
  return new Command(name).argument('[dir]', `a deck, or a folder of decks ${DEFAULT_DIR}`);
}

/** Made afresh for each command, since an option remembers its place in the help. */
export const OPTIONS = {
  deck: () => new Option('--deck <id>', 'only this deck; may be repeated').argParser(repeated),
  force: () => new Option('--force', 'write over files that versedeck did not make, or that you have changed'),
  dryRun: () => new Option('--dry-run', 'say what would happen, and save nothing'),
  size: () => new Option('--size <size>', `${SIZE_NAMES.join(', ')}, or as 70x120mm; the deck's own by default`),
  ink: () => choice('--ink <style>', 'full by default; saving leaves large areas white', INKS),
  paper: () => choice('--paper <paper>', 'both by default', PAPER_IDS),
  stock: () => new Option('--stock <stock>', 'pre-cut sheets: a number such as avery-5371, or a YAML file'),
  layout: () => choice('--layout <layout>', 'how backs meet fronts; duplex by default', LAYOUTS),
  flip: () => choice('--flip <edge>', 'the edge that a sheet turns on; long by default', FLIPS),
  backOrder: () => choice('--back-order <order>', 'of the backs in the manual layout; same by default', BACK_ORDERS),
  offset: () =>
    new Option('--offset <x,y>', 'move the backs right and down, in mm; negative for left and up').argParser(distances),
  scale: () =>
    new Option('--scale <x,y>', "the lengths of the calibration sheet's two rulers, in mm; or 100%,99.5%").argParser(
      scale,
    ),
  shift: () =>
    new Option('--shift <x,y>', 'move both sides right and down on pre-cut stock, in mm').argParser(distances),
  printer: () => new Option('--printer <name>', 'whose saved answers are meant, if you have several printers'),
} satisfies Record<string, () => Option>;

/** Takes its value in any letter case, since paper is called `A4`. */
export function choice(flags: string, description: string, choices: readonly string[]): Option {
  return new Option(flags, description).choices(choices).argParser((typed: string) => {
    if (choices.includes(typed.toLowerCase())) return typed.toLowerCase();
    throw new InvalidArgumentError(`Choose from ${choices.join(', ')}.`);
  });
}

export function repeated(typed: string, earlier: readonly string[] = []): string[] {
  return [...earlier, typed];
}

/** For an option that may be repeated, or given a list with commas. */
export function list(typed: string, earlier: readonly string[] = []): string[] {
  const items = typed.split(',').map((item) => item.trim());
  if (!items.some(Boolean)) throw new InvalidArgumentError('It is empty.');
  return [...earlier, ...items.filter(Boolean)];
}

export function number(typed: string): number {
  // The calibration sheet prints a true minus sign, which people copy.
  const plain = typed.trim().replace('−', '-');
  if (/^[+-]?(\d+\.?\d*|\.\d+)$/.test(plain)) return Number(plain);
  throw new InvalidArgumentError('It must be a number, with a point before any decimals.');
}

/** An unset shell variable must not come to mean the current folder. */
export function path(typed: string): string {
  if (typed === '') throw new InvalidArgumentError('It is empty.');
  return typed;
}

function distances(typed: string): ByAxis {
  const [x, y, ...more] = typed.split(',').map((part) => part.replace(/mm\s*$/i, ''));
  if (x !== undefined && y !== undefined && more.length === 0) return { x: number(x), y: number(y) };
  throw new InvalidArgumentError('Give two numbers of millimetres, such as 1.5,-0.5.');
}

/** Two measured lengths, or two percentages, to percentages. A unit after the second serves for both. */
function scale(typed: string): ByAxis {
  const [, x, unitOfX, y, unit = 'mm'] = /^(.+?)(%|mm|cm|in)? *,(.+?)(%|mm|cm|in)? *$/.exec(typed.toLowerCase()) ?? [];
  if (x === undefined || y === undefined || y.includes(',')) {
    throw new InvalidArgumentError('Give two lengths in millimetres, such as 150,198.5.');
  }
  const percent = (value: string, itsUnit: string, ruler: number): number => {
    const millimetres = { mm: 1, cm: 10, in: 25.4 }[itsUnit] ?? ruler / 100;
    return Number(((100 * number(value) * millimetres) / ruler).toFixed(2));
  };
  return { x: percent(x, unitOfX ?? unit, RULERS.x), y: percent(y, unit, RULERS.y) };
}

/** A printer's answers as they would be typed. */
export function printerFlags({ layout, flip, backOrder, offset, scale, shift }: Printer): string {
  const flags = [
    layout && `--layout ${layout}`,
    flip && `--flip ${flip}`,
    backOrder && `--back-order ${backOrder}`,
    offset && `--offset ${offset.x},${offset.y}`,
    scale && `--scale ${scale.x}%,${scale.y}%`,
    shift && `--shift ${shift.x},${shift.y}`,
  ];
  return flags.filter(Boolean).join(' ');
}
