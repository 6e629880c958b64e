import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { studio } from '../../src/studio/index.js';
import { CLI, environment } from '../support/cli.js';
import { scratch, verseDeck } from '../support/scratch.js';
import { serve } from './client.js';

async function start(files: Record<string, string>, ...args: string[]) {
  const cwd = scratch(files);
  const env = environment(cwd, { BROWSER: join(import.meta.dirname, 'browser.sh') });
  const child = spawn(process.execPath, [...CLI, 'studio', '--port', '0', ...args], { cwd, env });
  onTestFinished(() => void child.kill());
  const stderr = child.stderr.toArray();
  const [url = ''] = /http:\S+/.exec(String(await once(child.stdout, 'data'))) ?? [];
  const shelf: any = await (await fetch(`${url}decks`)).json();
  const stop = async () => {
    child.kill('SIGINT');
    const [status] = await once(child, 'exit');
    return { status, stderr: (await stderr).join('') };
  };
  return { opened: join(cwd, 'opened'), url, shelf, stop };
}

test.skipIf(process.platform === 'win32')('it serves ./content, opens the browser, and stops at Ctrl-C', async () => {
  const { opened, url, shelf, stop } = await start(verseDeck(['John 3:16']));
  expect(shelf).toMatchObject({ readOnly: false, decks: [{ id: 'memory', title: 'Memory Verses' }] });
  await vi.waitUntil(() => existsSync(opened), 30_000);
  expect(readFileSync(opened, 'utf8')).toBe(url);
  expect(await stop()).toEqual({ status: 0, stderr: 'Changes are saved in content. Press Ctrl-C to stop.\n' });
});

test('in any folder it lists the decks there, beside the shipped ones; --no-open opens nothing', async () => {
  const files = { ...verseDeck(['John 3:16']), ...verseDeck(['John 1:1'], 'camp'), 'notes/books.txt': 'Ruth' };
  const { opened, shelf, stop } = await start(files, '--no-open');
  expect(shelf.decks.map(({ id }: any) => id)).toEqual(['memory', 'camp']);
  expect(shelf.shipped.map(({ readOnly }: any) => readOnly)).toEqual(Array(5).fill(true));
  expect((await stop()).status).toBe(0);
  expect(existsSync(opened)).toBe(false);
});

test('a folder that is not there, and a port that cannot be had, are refused in a sentence', async () => {
  const folder = join(scratch(verseDeck(['John 3:16'])), 'content');
  const port = Number(new URL((await serve(folder)).url).port);
  await expect(studio(join(folder, 'slip'), { port: 0 })).rejects.toThrow('There is no folder');
  await expect(studio(folder, { port })).rejects.toThrow(`cannot use port ${port}: another program is using it`);
  await expect(studio(folder, { port: 70_000 })).rejects.toMatchObject({ fault: 'call' });
});
