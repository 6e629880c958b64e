import { join } from 'node:path';
import { Writing } from '../../src/layout/writing.js';
import { OwnFonts } from '../../src/pipeline/own-fonts.js';
import { scratch, writeFiles } from './scratch.js';
import { filesOf, type Sample } from './script-samples.js';

export { hebrewFont, partsOf, SAMPLES, type Sample } from './script-samples.js';

/** The folder of a sample's deck, with any further files. */
export function deckIn(sample: Sample, files: Record<string, string | Uint8Array> = {}) {
  const folder = join(scratch(), 'deck');
  writeFiles(folder, { ...filesOf(sample), ...files });
  return folder;
}

export function writingFor(sample: Sample) {
  return new Writing(sample.language, new OwnFonts(deckIn(sample)).all);
}
