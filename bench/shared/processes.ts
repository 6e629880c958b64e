// Measures whole processes, run in a scratch folder.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bundledPath } from '../../src/core/paths.js';

export type Command = readonly [program: string, ...args: string[]];

export const BIN: string = bundledPath(JSON.parse(readFileSync(bundledPath('package.json'), 'utf8')).bin.versedeck);
export const folder: string = mkdtempSync(join(tmpdir(), 'versedeck-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));

function run([program, ...args]: Command): { seconds: number; stdout: string } {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(program, args, { cwd: folder, encoding: 'utf8' });
  if (status !== 0) throw new Error(`${args.join(' ')} failed:\n${stderr}`);
  return { seconds: (performance.now() - start) / 1000, stdout };
}

/** The median of each. They take turns, so that a busy moment slows all alike. */
export function time(commands: readonly Command[], runs: number): number[] {
  const rounds = Array.from({ length: runs + 1 }, () => commands.map((command) => run(command).seconds)).slice(1);
  return commands.map((_, index) => rounds.map((round) => round[index] ?? 0).sort((a, b) => a - b)[runs >> 1] ?? 0);
}

/** Of one run of Node. Processor time is that of all its threads, and holds good on a busy machine. */
export function usageOf(args: readonly string[]): { mebibytes: number; processorSeconds: number } {
  const probe = join(folder, 'usage.cjs');
  writeFileSync(probe, "process.on('exit', () => console.log(JSON.stringify(process.resourceUsage())));");
  const { stdout } = run([process.execPath, '--require', probe, ...args]);
  const usage: NodeJS.ResourceUsage = JSON.parse(stdout.trim().split('\n').at(-1) ?? '');
  return { mebibytes: usage.maxRSS / 1024, processorSeconds: (usage.userCPUTime + usage.systemCPUTime) / 1e6 };
}

export function peakMebibytes(args: readonly string[]): number {
  return usageOf(args).mebibytes;
}

export function judged(value: number, limit: number | undefined, unit: string, digits: number = 2): string {
  const figure = value.toFixed(digits) + unit;
  if (limit === undefined) return figure;
  if (value > limit) process.exitCode = 1;
  return `${figure} (${value > limit ? 'MISSED' : 'at most'} ${limit})`;
}
