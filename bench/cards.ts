// Times whole processes: a build of a `verse-cards` deck beside Typst on the same job, then `check`.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bundledPath } from '../src/core/paths.js';
import { writeJob } from './cards/jobs.js';

type Command = readonly [program: string, ...args: string[]];

const BIN = bundledPath(JSON.parse(readFileSync(bundledPath('package.json'), 'utf8')).bin.versedeck);
const BUILD = [BIN, 'build', 'deck', '--out', 'out', '--only', 'cards', '--paper', 'letter'];
/** `ratio` and `mebibytes` are the most that is allowed. The whole Bible has no target, and shows how the cost grows. */
const JOBS = [
  { cards: 66, runs: 11, ratio: 10, mebibytes: 160 },
  { cards: 300, runs: 11, ratio: 5, mebibytes: 180 },
  { cards: 3000, runs: 11, ratio: 1.2, mebibytes: 260 },
  { cards: 31102, runs: 3 },
];
const CHECK_SECONDS = 2;
const folder = mkdtempSync(join(tmpdir(), 'versedeck-bench-'));

function run([program, ...args]: Command): { seconds: number; stdout: string } {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(program, args, { cwd: folder, encoding: 'utf8' });
  if (status !== 0) throw new Error(`${args.join(' ')} failed:\n${stderr}`);
  return { seconds: (performance.now() - start) / 1000, stdout };
}

/** The median of each. They take turns, so that a busy moment slows all alike. */
function time(commands: readonly Command[], runs: number): number[] {
  const rounds = Array.from({ length: runs + 1 }, () => commands.map((command) => run(command).seconds)).slice(1);
  return commands.map((_, index) => rounds.map((round) => round[index] ?? 0).sort((a, b) => a - b)[runs >> 1] ?? 0);
}

function peakMebibytes(): number {
  const probe = join(folder, 'peak.cjs');
  writeFileSync(probe, "process.on('exit', () => console.log(process.resourceUsage().maxRSS));");
  const { stdout } = run([process.execPath, '--require', probe, ...BUILD]);
  return Number(stdout.trim().split('\n').at(-1)) / 1024;
}

function judged(value: number, limit: number | undefined, unit: string, digits: number = 2): string {
  const figure = value.toFixed(digits) + unit;
  if (limit === undefined) return figure;
  if (value > limit) process.exitCode = 1;
  return `${figure} (${value > limit ? 'MISSED' : 'at most'} ${limit})`;
}

const typst = spawnSync('typst', ['--version'], { encoding: 'utf8' }).stdout?.trim();
console.log(typst ? `Beside ${typst}.` : 'Typst is not on the PATH, so the comparison is skipped.');
try {
  const rows: Record<string, Record<string, string>> = {};
  for (const { cards, runs, ratio, mebibytes } of JOBS) {
    writeJob(folder, cards);
    const baseline: Command[] = typst && ratio ? [['typst', 'compile', 'deck.typ']] : [];
    const [ours = 0, theirs] = time([[process.execPath, ...BUILD], ...baseline], runs);
    rows[`${cards} cards`] = {
      versedeck: `${ours.toFixed(2)} s`,
      ...(theirs && { Typst: `${theirs.toFixed(2)} s`, ratio: judged(ours / theirs, ratio, '×') }),
      'peak memory': judged(peakMebibytes(), mebibytes, ' MiB', 0),
    };
  }
  console.table(rows);
  const [check = 0] = time([[process.execPath, BIN, 'check']], 11);
  console.log(`check on the bundled decks: ${judged(check, CHECK_SECONDS, ' s')}`);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
