// Times whole processes: a build of a `verse-cards` deck beside Typst on the same job, then `check`.
import { spawnSync } from 'node:child_process';
import { writeJob } from './cards/jobs.js';
import { BIN, type Command, folder, judged, peakMebibytes, time } from './shared/processes.js';

const BUILD = [BIN, 'build', 'deck', '--out', 'out', '--only', 'cards', '--paper', 'letter'];
/** `ratio` and `mebibytes` are the most that is allowed. The whole Bible has no target, and shows how the cost grows. */
const JOBS = [
  { cards: 66, runs: 11, ratio: 10, mebibytes: 160 },
  { cards: 300, runs: 11, ratio: 5, mebibytes: 180 },
  { cards: 3000, runs: 11, ratio: 1.2, mebibytes: 260 },
  { cards: 31102, runs: 3 },
];
const CHECK_SECONDS = 2;

const typst = spawnSync('typst', ['--version'], { encoding: 'utf8' }).stdout?.trim();
console.log(typst ? `Beside ${typst}.` : 'Typst is not on the PATH, so the comparison is skipped.');
const rows: Record<string, Record<string, string>> = {};
for (const { cards, runs, ratio, mebibytes } of JOBS) {
  writeJob(folder, cards);
  const baseline: Command[] = typst && ratio ? [['typst', 'compile', 'deck.typ']] : [];
  const [ours = 0, theirs] = time([[process.execPath, ...BUILD], ...baseline], runs);
  rows[`${cards} cards`] = {
    versedeck: `${ours.toFixed(2)} s`,
    ...(theirs && { Typst: `${theirs.toFixed(2)} s`, ratio: judged(ours / theirs, ratio, '×') }),
    'peak memory': judged(peakMebibytes(BUILD), mebibytes, ' MiB', 0),
  };
}
console.table(rows);
const [check = 0] = time([[process.execPath, BIN, 'check']], 11);
console.log(`check on the bundled decks: ${judged(check, CHECK_SECONDS, ' s')}`);
