import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { vi } from 'vitest';
import { run } from '../../src/cli/program.js';
import { bundledPath } from '../../src/core/paths.js';

const modified = (file: string) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const compiled = bundledPath(JSON.parse(readFileSync(bundledPath('package.json'), 'utf8')).bin.versedeck);
const sources = readdirSync(bundledPath('src'), { recursive: true, encoding: 'utf8' });
const isFresh = sources.every((file) => modified(bundledPath('src', file)) <= modified(compiled));
const tsx = pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href;

/** Node's arguments for the command: the compiled one, or the source if that has been edited since. */
export const CLI = isFresh ? [compiled] : ['--import', tsx, bundledPath('src', 'cli', 'main.ts')];

/** Without the developer's own colours and saved printer. */
export function environment(cwd: string, extra: Record<string, string> = {}): NodeJS.ProcessEnv {
  const { FORCE_COLOR, NO_COLOR, NODE_EXTRA_CA_CERTS, ...inherited } = process.env;
  return { ...inherited, XDG_CONFIG_HOME: join(cwd, '.config'), ...extra };
}

const wordsOf = (args: string | string[]) => (typeof args === 'string' ? args.split(' ').filter(Boolean) : args);

/** Runs the command in `cwd`, in a process of its own. A string is split at its spaces. */
export function versedeck(cwd: string, args: string | string[], env: Record<string, string> = {}) {
  const options = { cwd, env: environment(cwd, env), encoding: 'utf8', maxBuffer: 1 << 28 } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, [...CLI, ...wordsOf(args)], options);
  return { status, stdout, stderr };
}

/** As `versedeck`, but in this process, which is several times quicker. Calls must not overlap. */
export async function command(cwd: string, args: string | string[], env: Record<string, string> = {}) {
  const said = { stdout: '', stderr: '' };
  const spies = (['stdout', 'stderr'] as const).map((stream) =>
    vi.spyOn(process[stream], 'write').mockImplementation((text) => {
      said[stream] += text;
      return true;
    }),
  );
  const before = { cwd: process.cwd(), env: process.env };
  process.env = environment(cwd, env);
  process.chdir(cwd);
  try {
    await run(wordsOf(args));
    return { status: process.exitCode ?? 0, ...said };
  } finally {
    process.exitCode = undefined;
    process.chdir(before.cwd);
    process.env = before.env;
    for (const spy of spies) spy.mockRestore();
  }
}
