import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { bundledPath } from '../../src/core/paths.js';
import type { CardFormat } from '../../src/layout/faces.js';
import { layOutDeck } from '../../src/pipeline/lay-out.js';
import { load } from '../../src/pipeline/load.js';

/** Runs a tool and gives what it printed. A failure or a complaint throws. */
export function run(tool: string, ...args: string[]): string {
  const { status, stdout, stderr, error } = spawnSync(tool, args, { encoding: 'utf8', maxBuffer: 1 << 28 });
  if (error) throw new Error(`These tests need qpdf, ghostscript and poppler-utils: ${error.message}`);
  if (status !== 0 || stderr) throw new Error(`${tool} ${args.join(' ')} exited with ${status}:\n${stdout}${stderr}`);
  return stdout;
}

export function ghostscript(device: string, output: string, file: string, ...options: string[]): string {
  return run('gs', '-dPDFSTOPONWARNING', `-sDEVICE=${device}`, ...options, '-o', output, file);
}

/** Every page's pixels as Ghostscript separates them: four bytes each, for cyan, magenta, yellow and black. */
export function plates(file: string, dpi: number): Buffer {
  ghostscript('bitcmyk', `${file}.cmyk`, file, `-r${dpi}`, '-dGrayValues=256');
  return readFileSync(`${file}.cmyk`);
}

export function shippedDecks(format: CardFormat) {
  return load(bundledPath('content'), {}).decks.map((loaded) => ({
    id: loaded.deck.id,
    ...layOutDeck(loaded, format),
  }));
}
