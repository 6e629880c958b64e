import { wrongCall } from '../../core/error.js';
import { userPath } from '../../core/paths.js';
import type { ForceOptions } from '../../core/writes/batch.js';
import { CUTTER_BLEED, type Cutter, type MarkCount } from '../../print/cutters/machines.js';
import { HOME_BLEED, type PaperId } from '../../print/paper.js';
import type { Stock } from '../../print/stock/sheet.js';
import { TARGETS, type Target } from '../../print/vendors.js';
import type { DeckOptions } from '../load.js';
import {
  DEFAULT_OUT,
  MAX_COPIES,
  PAPER_IDS,
  PARTS,
  type Part,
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
import { idleOptions, offeredAnswers, partsOf, REPRINT_OPTIONS } from './parts.js';
import { checkImageUrl, type Shop, shopOf } from './shop-options.js';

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
  /** Its advice is for someone who has the studio's controls, and no command line. */
  readonly isForStudio?: boolean;
  readonly warnings: readonly string[];
}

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

function bleedOf({ bleed, cutter }: BuildOptions, stock: Stock | undefined): number {
  if (stock) return Math.max(0, stock.bleed);
  if (bleed) return HOME_BLEED;
  return cutter ? CUTTER_BLEED[cutter] : 0;
}
