import { PassThrough, type Writable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { bundledLanguages, sayBundled } from '../core/messages.js';
import { userPath } from '../core/paths.js';
import type { ForceOptions } from '../core/writes/batch.js';
import type { Frame } from '../layout/frame.js';
import { calibrationSheet } from '../print/calibration.js';
import { PAPERS, type PaperId } from '../print/paper.js';
import { writePdf } from '../print/pdf.js';
import { DEFAULT_OUT, PAPER_IDS, requireChoice, valuesOf } from './options.js';
import { writeListed } from './output.js';

export interface CalibrateOptions extends ForceOptions {
  /** `dist/print` by default. */
  readonly out?: string;
  /** Both by default. */
  readonly paper?: PaperId;
  /** `en` by default, or `es`. */
  readonly language?: string;
}

/** The digests of the sheets that format 1 made, and kept no list of. */
const UNLISTED: Readonly<Record<PaperId, string>> = { letter: '67c96bef8ee48a05e294', a4: '158dd0f5f4cb36267903' };

/** Writes the two-sided sheet from which a printer's offset is read. */
export async function calibrate(options: CalibrateOptions = {}): Promise<{ readonly files: readonly string[] }> {
  requireChoice('paper', options.paper, PAPER_IDS);
  requireChoice('language', options.language, bundledLanguages());
  const out = userPath(options.out ?? DEFAULT_OUT);
  const nameOf = (paper: PaperId): string => `calibration-${paper}.pdf`;
  const papers = valuesOf(options.paper) ?? PAPER_IDS;
  const sheets = await Promise.all(
    papers.map(async (paper) => [nameOf(paper), await sheetOn(paper, options.language)] as const),
  );
  const unlisted = new Map(papers.map((paper) => [nameOf(paper), UNLISTED[paper]]));
  const { files } = await writeListed(out, [{ files: sheets, unlisted }], options);
  return { files };
}

async function sheetOn(paper: PaperId, language: string = 'en'): Promise<Buffer> {
  const sink = new PassThrough();
  return (await Promise.all([buffer(sink), calibrationPdf(paper, language).write(sink)]))[0];
}

interface CalibrationPdf {
  readonly pages: readonly Frame[];
  write(sink: Writable): Promise<void>;
}

export function calibrationPdf(paper: PaperId, language: string, isForStudio?: boolean): CalibrationPdf {
  const say = sayBundled(language);
  const pages = calibrationSheet(PAPERS[paper], say, isForStudio);
  return { pages, write: (sink) => writePdf(pages, sink, { title: say('calibration.title'), language }) };
}
