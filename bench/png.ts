// How fast cards become print shops' PNGs: a whole process, from YAML to files.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { bundledPath } from '../src/core/paths.js';

const RUNS = 3;
const verses = (chapter: string, count: number): string[] =>
  Array.from({ length: count }, (_, index) => `${chapter}:${index + 1}`);
const REFERENCES = [...verses('Psalm 119', 176), ...verses('Luke 1', 80), ...verses('John 6', 44)];

function secondsToBuild(deck: string, out: string): number {
  const start = performance.now();
  const args = [bundledPath('dist', 'lib', 'cli', 'launch.cjs'), 'build', deck, '--for', 'mpc', '--out', out];
  const { status, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0) throw new Error(stderr);
  const written = readdirSync(join(out, 'deck', 'mpc', 'fronts')).length;
  if (written !== REFERENCES.length) throw new Error(`Only ${written} fronts were written.`);
  return seconds;
}

const folder = mkdtempSync(join(tmpdir(), 'versedeck-bench-'));
try {
  const deck = join(folder, 'deck');
  mkdirSync(deck);
  writeFileSync(join(deck, 'deck.yaml'), 'kind: verse-cards\ntitle: Benchmark\n');
  writeFileSync(join(deck, 'cards.yaml'), REFERENCES.map((reference) => `- ref: ${reference}\n`).join(''));
  const times = Array.from({ length: RUNS }, (_, run) => secondsToBuild(deck, join(folder, `out-${run}`)));
  const median = times.sort((a, b) => a - b)[(RUNS - 1) / 2] ?? Number.NaN;
  const rate = REFERENCES.length / median;
  console.log(
    `${REFERENCES.length} cards at 822 × 1122 pixels, on ${availableParallelism()} cores, median of ${RUNS} runs:`,
  );
  console.log(`${median.toFixed(2)} s, ${rate.toFixed(0)} cards a second`);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
