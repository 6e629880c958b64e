import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseXml } from '@rgrove/parse-xml';
import { expect, it } from 'vitest';
import { fileNameOf } from '../../src/core/paths.js';
import { exportDecks } from '../../src/index.js';
import { filesIn, psalm119, readJson, scratch, verseDeck, writeFiles } from '../support/scratch.js';

function project() {
  const home = scratch(verseDeck(psalm119(2)));
  const run = (options) => exportDecks(join(home, 'content'), { out: join(home, 'out'), ...options });
  return { home, run, folder: join(home, 'out', 'memory') };
}

it('names each front by its card, at the trim size, and pairs it with a back', async () => {
  const { run, folder } = project();
  await run({ format: 'png' });
  await run({ format: 'svg' });
  const fronts = ['Ps.119.1.png', 'Ps.119.1.svg', 'Ps.119.2.png', 'Ps.119.2.svg'];
  expect(filesIn(join(folder, 'fronts'))).toEqual(fronts);
  const facesIn = (list) => readJson(folder, list).flatMap(({ front, back }) => [front, back]);
  expect(facesIn('cards-png.json')).toHaveLength(4);
  for (const name of facesIn('cards-png.json')) {
    const png = readFileSync(join(folder, name));
    expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([750, 1050]);
  }
  for (const name of facesIn('cards-svg.json')) {
    expect(parseXml(readFileSync(join(folder, name), 'utf8')).root!.attributes.viewBox).toBe('0 0 180 252');
  }
});

it("removes the face of a card that has gone, and never a user's picture", async () => {
  const { home, run, folder } = project();
  await run({ format: 'svg' });
  writeFiles(home, { ...verseDeck(psalm119(1)), 'out/memory/fronts/joker.svg': 'mine', 'keep.svg': 'mine' });
  const { files } = readJson(folder, '.versedeck-files.json');
  writeFiles(folder, { '.versedeck-files.json': JSON.stringify({ files: [...files, 'fronts/../../../keep.svg'] }) });
  await run({ format: 'svg' });
  expect(filesIn(join(folder, 'fronts'))).toEqual(['Ps.119.1.svg', 'joker.svg']);
  expect(filesIn(home)).toContain('keep.svg');
});

it('makes a safe and different file name of every id', () => {
  const names = ['../up', '..', 'a/b', 'a\\b', 'a:b', 'a~3a~b', 'nul', 'CON.1', '.hidden'].map(fileNameOf);
  expect(names.filter((name) => /[/\\:]|^\.|^(nul|con)\b/i.test(name))).toEqual([]);
  expect(new Set(names).size).toBe(names.length);
});

it('writes JSON to a file when one is named', async () => {
  const { home, run } = project();
  const { text } = await run({ format: 'json', out: undefined });
  await run({ format: 'json', out: join(home, 'data', 'decks.json') });
  expect(readFileSync(join(home, 'data', 'decks.json'), 'utf8')).toBe(text);
  await expect(run({ format: 'json', out: home })).rejects.toThrow(/it is not a file/);
});
