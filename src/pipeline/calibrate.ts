import { join } from 'node:path';
import { calibrationSheet } from '../print/calibration.js';
import { PAPERS, type PaperId } from '../print/paper.js';
import { writePdf } from '../print/pdf.js';
import { DEFAULT_OUT, PAPER_IDS } from './choices.js';
import { requireChoice, valuesOf } from './options.js';
import { replaceFiles } from './output.js';
import { userPath } from './places.js';

export interface CalibrateOptions {
  /** `dist/print` by default. */
  readonly out?: string;
  /** Both by default. */
  readonly paper?: PaperId;
}

/** Writes the two-sided sheet from which a printer's offset is read. */
export async function calibrate(options: CalibrateOptions = {}): Promise<{ readonly files: readonly string[] }> {
  requireChoice('paper', options.paper, PAPER_IDS);
  const out = userPath(options.out ?? DEFAULT_OUT);
  const files: string[] = [];
  await replaceFiles(out, async (batch) => {
    for (const paper of valuesOf(options.paper) ?? PAPER_IDS) {
      const name = `calibration-${paper}.pdf`;
      const pages = calibrationSheet(PAPERS[paper]);
      await batch.stream(name, (sink) => writePdf(pages, sink, { title: 'Printer calibration', language: 'en' }));
      files.push(join(out, name));
    }
  });
  return { files };
}
