import { calibrationSheet } from '../print/calibration.js';
import { PAPERS, type PaperId } from '../print/paper.js';
import { writePdf } from '../print/pdf.js';
import { DEFAULT_OUT, PAPER_IDS, requireChoice, valuesOf } from './options.js';
import type { Batch, ForceOptions } from './output/batch.js';
import { ListedFolder } from './output/listed-folder.js';
import { replaceFiles } from './output.js';
import { userPath } from './places.js';

export interface CalibrateOptions extends ForceOptions {
  /** `dist/print` by default. */
  readonly out?: string;
  /** Both by default. */
  readonly paper?: PaperId;
}

/** The digests of the sheets that format 1 made, and kept no list of. */
const UNLISTED: Readonly<Record<PaperId, string>> = { letter: '67c96bef8ee48a05e294', a4: '158dd0f5f4cb36267903' };

/** Writes the two-sided sheet from which a printer's offset is read. */
export async function calibrate(options: CalibrateOptions = {}): Promise<{ readonly files: readonly string[] }> {
  requireChoice('paper', options.paper, PAPER_IDS);
  const out = userPath(options.out ?? DEFAULT_OUT);
  const files: string[] = [];
  const fill = async (batch: Batch): Promise<void> => {
    const folder = new ListedFolder(batch);
    for (const paper of valuesOf(options.paper) ?? PAPER_IDS) {
      const name = `calibration-${paper}.pdf`;
      const pages = calibrationSheet(PAPERS[paper]);
      await folder.stream(name, (sink) => writePdf(pages, sink, { title: 'Printer calibration', language: 'en' }));
      batch.atCommit(() => {
        if (batch.found(name) === UNLISTED[paper]) batch.own(name);
      });
    }
    files.push(...folder.finish());
  };
  await replaceFiles(out, fill, options);
  return { files };
}
