import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { build } from '../../src/index.js';
import { CLI, environment } from '../support/cli.js';
import { filesIn, psalm119, readJson, scratch, snapshot, verseDeck, writeFiles } from '../support/scratch.js';
import { sweep } from '../support/sweeps.js';

const start = (cwd, call) => spawn(process.execPath, [...CLI, ...call.split(' ')], { cwd, env: environment(cwd) });

/** A finished build whose deck has since been edited. */
async function edited() {
  const home = scratch(verseDeck(psalm119(2)));
  const out = join(home, 'dist', 'print');
  const rebuild = () => build(join(home, 'content'), { out, only: 'cards', paper: 'a4' });
  await rebuild();
  writeFiles(home, verseDeck(psalm119(40)));
  return { home, out, rebuild, before: snapshot(join(out, 'memory')) };
}

/** Stops a long build once it has begun to write. */
async function interrupt(home, out, signal) {
  const child = start(home, 'build --only cards --copies 1000');
  const closed = once(child, 'close');
  const isWriting = () => filesIn(out).some((name) => name.startsWith('.versedeck-'));
  while (child.exitCode === null && !isWriting()) await setTimeout(5);
  child.kill(signal);
  expect(await closed).toEqual([null, signal]);
}

describe.skipIf(process.platform === 'win32')('a build that is cut short', () => {
  it('by Ctrl-C leaves the old files, and nothing else', async () => {
    const { home, out, before } = await edited();
    await interrupt(home, out, 'SIGINT');
    expect(snapshot(join(out, 'memory'))).toEqual(before);
    expect(readdirSync(out)).toEqual(['memory']);
  });

  it('by a kill leaves the old files, and the next build clears away its drafts', async () => {
    const { home, out, before, rebuild } = await edited();
    await interrupt(home, out, 'SIGKILL');
    expect(snapshot(join(out, 'memory'))).toEqual(before);
    await rebuild();
    expect(readdirSync(out)).toEqual(['memory']);
  });

  it('by a disk that takes no more leaves the old files, and says so plainly', async () => {
    const { home, out, before } = await edited();
    const call = ['-c', 'ulimit -f 16 && exec "$@"', 'sh', process.execPath, ...CLI, 'build'];
    const env = environment(home, { TSX_DISABLE_CACHE: '1' });
    const { status, stderr } = spawnSync('sh', call, { cwd: home, env, encoding: 'utf8' });
    expect(stderr).toMatch(/^error: Cannot write to .+\n {2}hint: .+\n$/m);
    expect(status).toBe(1);
    expect(snapshot(join(out, 'memory'))).toEqual(before);
    expect(readdirSync(out)).toEqual(['memory']);
  });
});

describe.skipIf(process.platform !== 'linux')('a result that cannot be written in full', () => {
  const home = scratch(verseDeck(psalm119(40)));
  const shell = (script, call) => {
    const env = environment(home, { TSX_DISABLE_CACHE: '1' });
    const words = ['-c', script, 'sh', process.execPath, ...CLI, ...call.split(' ')];
    return spawnSync('sh', words, { cwd: home, env, encoding: 'utf8' });
  };
  const failure = { status: 1, stderr: expect.stringMatching(/^error: .+ in full: .+\n {2}hint: .+\n$/m) };

  const long = [
    'export --format json',
    'export --format csv',
    'verse Ps 119:1-40',
    'search love --json',
    'build --help',
  ];
  it.each(sweep(long, ['verse Ps 119:1-40']))('fails "%s" when the disk takes only its beginning', (call) =>
    expect(shell('ulimit -f 1 && exec "$@" > result', call)).toMatchObject(failure),
  );

  it.each(sweep(['export --format json', 'check --json', '--version', 'calibrate --paper a4'], ['--version']))(
    'fails "%s" when the disk takes none of it',
    (call) => expect(shell('exec "$@" > /dev/full', call)).toMatchObject(failure),
  );

  it('is whole in a file that has room', () => {
    expect(shell('exec "$@" > result', 'export --format json').status).toBe(0);
    expect(readJson(home, 'result').memory.cards).toHaveLength(40);
  });
});

describe('a closed pipe', () => {
  it('on stdout is no failure', async () => {
    const child = start(scratch(verseDeck(psalm119(176))), 'export --format json');
    child.stdout.destroy();
    const [said, [status]] = await Promise.all([child.stderr.toArray(), once(child, 'close')]);
    expect({ status, said }).toEqual({ status: 0, said: [] });
  });

  it('on both streams neither stops a build nor hides an error', async () => {
    const home = scratch({ ...verseDeck(psalm119(1)), ...verseDeck(['John 3:99'], 'bad') });
    const statusOf = async (call) => {
      const child = start(home, call);
      for (const stream of [child.stdout, child.stderr]) stream.destroy();
      return (await once(child, 'close'))[0];
    };
    expect(await statusOf('build --only cards --paper a4 --thickness 1')).toBe(0);
    expect(filesIn(join(home, 'dist'))).toContain('print/memory/cards-a4.pdf');
    expect(await statusOf('check bad')).toBe(1);
  });
});
