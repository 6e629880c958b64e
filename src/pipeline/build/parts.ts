// Which parts a build makes, and which options and saved answers bear on those.
import { wrongCall } from '../../core/error.js';
import { flagOf, givenOf, PARTS, type Part, PRINTER_OPTIONS, refuseGiven, valuesOf } from '../options.js';
import { idleAnswers, type Printer, type SavedPrinter } from '../printer.js';
import type { BuildOptions } from './plan.js';

const SHEET_PARTS: readonly Part[] = ['cards', 'reference', 'outlines'];
const SHEET_OPTIONS = [...PRINTER_OPTIONS, 'bleed', 'cutter', 'skip'] as const;
const SHOP_PARTS: readonly Part[] = ['cards', 'booklet', 'box', 'proof'];
export const REPRINT_OPTIONS = ['since', 'sincePrinted'] as const;

export function partsOf(options: BuildOptions): Set<Part> {
  const only = valuesOf(options.only);
  if (options.for && options.for !== 'tts' && !options.cards) {
    const other = only?.find((part) => !SHOP_PARTS.includes(part));
    if (!other) return new Set(only ?? SHOP_PARTS);
    const hint = `Choose from ${SHOP_PARTS.join(', ')}. The quick-reference cards come with the others.`;
    throw wrongCall(`--only ${other} does not go with --for.`, hint);
  }
  const narrowing = options.cards ? '--cards' : options.for && `--for ${options.for}`;
  const other = narrowing && only?.find((part) => part !== 'cards' && part !== 'proof');
  if (other) {
    const hint = `${narrowing} makes nothing but cards, and their proof.`;
    throw wrongCall(`--only ${other} does not go with ${narrowing}.`, hint);
  }
  const parts = new Set<Part>(only ?? (narrowing ? ['cards'] : PARTS.filter((part) => part !== 'outlines')));
  if (!only && !narrowing) parts.add('proof');
  return options.outlines ? parts.add('outlines') : parts;
}

/** The options that the others leave without effect. One that asks for a file is refused; the rest are pointed out. */
export function idleOptions(options: BuildOptions, parts: ReadonlySet<Part>, printer: Printer): string[] {
  const idle = (names: readonly (keyof BuildOptions)[], beside: string): string[] =>
    givenOf(options, names).map((name) => `${flagOf(name)} has no effect with ${beside}.`);
  if (options.for) {
    refuseGiven(options, [...REPRINT_OPTIONS, 'outlines'], `--for ${options.for}`, 'It is for printing at home.');
    const beside = options.only ? `--only ${options.only}` : options.cards ? '--cards' : `--for ${options.for}`;
    return [
      ...idle([...SHEET_OPTIONS, 'paper'], `--for ${options.for}`),
      ...(parts.has('box') ? [] : idle(['thickness', 'boxSize'], beside)),
      ...(parts.has('box') || parts.has('booklet') ? [] : idle(['bookletSize'], beside)),
    ];
  }
  const narrowing = valuesOf(options.only) ? `--only ${valuesOf(options.only)}` : '--cards';
  if (!parts.has('cards')) refuseGiven(options, REPRINT_OPTIONS, narrowing, 'It is for the cards.');
  return [
    ...(parts.has('box') ? [] : idle(['thickness'], narrowing)),
    ...(options.shift && !options.stock && makesSheets(options, parts)
      ? ['--shift has no effect without --stock.']
      : []),
    ...(makesSheets(options, parts)
      ? idle(idleAnswers(printer), `--layout ${printer.layout ?? 'duplex'}`)
      : idle(
          [...SHEET_OPTIONS.filter((name) => !parts.has('box') || !(name in boxAnswers(printer))), 'copies'],
          narrowing,
        )),
  ];
}

/** Of the saved answers, only stock needs the shift. */
export function offeredAnswers(options: BuildOptions, parts: ReadonlySet<Part>): SavedPrinter {
  const { printer = {} } = options;
  if (makesSheets(options, parts)) return options.stock ? printer : { ...printer, shift: undefined };
  return parts.has('box') && !options.for ? boxAnswers(printer) : {};
}

/** A box needs only the scale, and to know if there are more cards for want of backs. */
function boxAnswers({ scale, layout }: Printer): Printer {
  return { scale, ...(layout === 'fronts' && { layout }) };
}

function makesSheets(options: BuildOptions, parts: ReadonlySet<Part>): boolean {
  return !options.for && SHEET_PARTS.some((part) => parts.has(part));
}
