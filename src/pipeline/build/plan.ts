import { wrongCall } from '../../core/error.js';
import { userPath } from '../../core/paths.js';
import type { ForceOptions } from '../../core/writes/batch.js';
import type { BoxSize } from '../../print/box/net.js';
import { CUTTER_BLEED, type Cutter, type MarkCount } from '../../print/cutters/machines.js';
import { HOME_BLEED, type PaperId } from '../../print/paper.js';
import { type BookletProduct, readBookletSize } from '../../print/shop/booklets.js';
import { readBoxSize } from '../../print/shop/box-size.js';
import type { Stock } from '../../print/stock/sheet.js';
import { TARGETS, type Target, VENDORS } from '../../print/vendors.js';
import type { DeckOptions } from '../load.js';
import {
  DEFAULT_OUT,
  flagOf,
  givenOf,
  MAX_COPIES,
  PAPER_IDS,
  PARTS,
  type Part,
  PRINTER_OPTIONS,
  type ProgressOptions,
  refuseGiven,
  requireChoice,
  requireInRange,
  type StyleOptions,
  styleOf,
  valuesOf,
} from '../options.js';
import { answersOf, answersThatApply, checkAnswers, idleAnswers, type Printer, type SavedPrinter } from '../printer.js';
import { type ChosenCard, parseChosen } from './chosen.js';
import { checkCutter, layoutAsked } from './cutter-options.js';

export interface BuildOptions extends DeckOptions, StyleOptions, Printer, ForceOptions, ProgressOptions {
  /** `dist/print` by default. */
  readonly out?: string;
  /** Both by default. */
  readonly paper?: PaperId;
  /** Pre-cut sheets, by a name from `stocks()` or the path of a YAML file. It sets the size and the paper. */
  readonly stock?: string;
  /** How many cells of the stock's first sheet stay empty. */
  readonly skip?: number;
  /** By default, all but the outlines. */
  readonly only?: Part | readonly Part[];
  /** Adds cut outlines for a cutting machine. */
  readonly outlines?: boolean;
  /** Makes the sheets and cut files that this machine can register. */
  readonly cutter?: Cutter;
  /** For `silhouette`: how many registration marks. 3 by default. */
  readonly marks?: MarkCount;
  /** Sets the cards apart, with their art running past the cut. */
  readonly bleed?: boolean;
  /** Only these cards, each by id, label or Bible reference. `Matt=1` also says how many. */
  readonly cards?: readonly string[];
  /** How many whole sets are printed, one after another. */
  readonly copies?: number;
  /** Of one card, in millimetres, for the box. */
  readonly thickness?: number;
  /** The output folder of an earlier build, to make a reprint of what has changed since. */
  readonly since?: string;
  /** As `since`, from each deck's `printed.json`. */
  readonly sincePrinted?: boolean;
  /** Makes a print shop's or a virtual table's files, in place of those for home. */
  readonly for?: Target;
  /** Of the pages of a shop's booklet, such as `3.5x5in`. By default, the largest that goes in the box. */
  readonly bookletSize?: string;
  /** Of a shop's box, from its template: width, height and depth, such as `66x91x19mm`. */
  readonly boxSize?: string;
  /** For a shop that takes a press PDF: the ICC profile that separates its colours, and is embedded. */
  readonly profile?: string;
  /** For `tts`: the web address of the folder that the pictures will be put in. By default, they are local files. */
  readonly imageUrl?: string;
  /** Saved answers. They yield to the other options, and are passed over where they do not apply. */
  readonly printer?: SavedPrinter;
}

/** What a call asks for, checked. A style that is not asked is settled for each deck, as a reprint's must be. */
export interface BuildPlan extends StyleOptions, ForceOptions, ProgressOptions {
  /** An absolute path. */
  readonly out: string;
  readonly papers: readonly PaperId[];
  readonly stock?: Stock;
  readonly skip?: number;
  readonly parts: ReadonlySet<Part>;
  readonly sets: number;
  /** Of the sheets, in points. */
  readonly bleed: number;
  readonly cutter?: Cutter;
  readonly marks?: MarkCount;
  readonly thickness?: number;
  /** In place of the whole deck. */
  readonly chosen?: readonly ChosenCard[];
  /** For a reprint: an earlier build's absolute path, or else the decks' own records. */
  readonly since?: { readonly folder?: string };
  /** In place of the files for home. */
  readonly shop?: Shop;
  readonly printer: Printer;
  /** The saved answers that went into `printer`. */
  readonly saved: Printer;
  /** The files are only to be counted and looked at, so those made of pixels are left empty. */
  readonly isPreview?: boolean;
  readonly warnings: readonly string[];
}

export interface Shop {
  readonly target: Target;
  /** The one that was asked for. */
  readonly booklet?: BookletProduct;
  /** It was asked for by name, so an order without one will not do. */
  readonly needsBooklet: boolean;
  readonly box?: BoxSize;
  /** An absolute path. */
  readonly profile?: string;
  readonly imageUrl?: string;
}

const SHEET_PARTS: readonly Part[] = ['cards', 'reference', 'outlines'];
const SHEET_OPTIONS = [...PRINTER_OPTIONS, 'bleed', 'cutter', 'skip'] as const;
const SHOP_PARTS: readonly Part[] = ['cards', 'booklet', 'box', 'proof'];
const REPRINT_OPTIONS = ['since', 'sincePrinted'] as const;

/** Throws at an option that is wrong, or that contradicts another. `stock` is what `stockFor` made of them. */
export function planBuild(options: BuildOptions, stock?: Stock): BuildPlan {
  styleOf(options);
  requireChoice('paper', options.paper, PAPER_IDS);
  requireChoice('for', options.for, TARGETS);
  for (const part of valuesOf(options.only) ?? []) requireChoice('only', part, PARTS);
  requireInRange('copies', options.copies, { min: 1, max: MAX_COPIES, whole: true });
  requireInRange('thickness', options.thickness, { min: 0.1, max: 1.5 });
  if (options.since !== undefined) {
    refuseGiven(options, ['sincePrinted'], '--since', 'A reprint has one starting point.');
  }
  if (options.cards?.flatMap(parseChosen).length === 0)
    throw wrongCall('--cards names no card.', 'Name some, or leave it out for all.');
  if (options.cards) refuseGiven(options, REPRINT_OPTIONS, '--cards', 'A reprint chooses its own cards.');
  checkImageUrl(options);
  checkCutter(options);
  if (options.skip !== undefined && options.stock === undefined) {
    throw wrongCall('--skip needs --stock.', 'Only a sheet of pre-cut stock can be part-used.');
  }

  const parts = partsOf(options);
  const given = answersOf({ ...options, layout: layoutAsked(options) });
  const { saved, warnings } = answersThatApply(offeredAnswers(options, parts), given);
  const asked = { ...saved, ...given };
  checkAnswers(asked);
  const { since, sincePrinted } = options;
  return {
    ...options,
    warnings: [...idleOptions(options, parts, asked), ...warnings],
    out: userPath(options.out ?? DEFAULT_OUT),
    papers: stock ? [stock.paper] : (valuesOf(options.paper) ?? PAPER_IDS),
    stock,
    parts,
    sets: options.copies ?? 1,
    bleed: bleedOf(options, stock),
    chosen: options.cards?.flatMap(parseChosen),
    since: since !== undefined ? { folder: userPath(since) } : sincePrinted ? {} : undefined,
    shop: shopOf(options),
    printer: answersOf(asked, stock ? idleAnswers(asked) : [...idleAnswers(asked), 'shift']),
    saved,
  };
}

function shopOf({ for: target, imageUrl, bookletSize, boxSize, only, profile }: BuildOptions): Shop | undefined {
  if (profile !== undefined && (!target || VENDORS[target].output !== 'pdf')) {
    throw wrongCall('--profile needs --for drivethru.', 'Every other file is in RGB, which the printer separates.');
  }
  if (bookletSize !== undefined && (!target || target === 'tts')) {
    throw wrongCall('--booklet-size needs --for with a print shop.', 'At home, a booklet is half of the paper.');
  }
  if (boxSize !== undefined && (!target || target === 'tts')) {
    throw wrongCall('--box-size needs --for with a print shop.', 'At home, --thickness sizes the box.');
  }
  if (!target) return undefined;
  const box = boxSize === undefined ? undefined : readBoxSize(boxSize);
  const booklet = bookletSize === undefined ? undefined : readBookletSize(target, bookletSize);
  const needsBooklet = Boolean(booklet ?? valuesOf(only)?.includes('booklet'));
  return { target, imageUrl, booklet, box, needsBooklet, profile: profile && userPath(profile) };
}

function bleedOf({ bleed, cutter }: BuildOptions, stock: Stock | undefined): number {
  if (stock) return Math.max(0, stock.bleed);
  if (bleed) return HOME_BLEED;
  return cutter ? CUTTER_BLEED[cutter] : 0;
}

function checkImageUrl({ imageUrl, for: target }: BuildOptions): void {
  if (imageUrl === undefined) return;
  if (target !== 'tts') throw wrongCall('--image-url needs --for tts.', 'Only Tabletop Simulator loads pictures.');
  if (!/^https?:\/\/[^?#\s]+$/.test(imageUrl)) {
    throw wrongCall(`--image-url cannot be "${imageUrl}".`, 'Give the address of a folder, starting with https://.');
  }
}

function partsOf(options: BuildOptions): Set<Part> {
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
function idleOptions(options: BuildOptions, parts: ReadonlySet<Part>, printer: Printer): string[] {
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
function offeredAnswers(options: BuildOptions, parts: ReadonlySet<Part>): SavedPrinter {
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
