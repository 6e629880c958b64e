// Each fixture is the `printed.json` that the release e932894 wrote for a deck of test/content/format-1.
// People keep such files for years, so a fixture is never written again.
import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { bundledPath } from '../../src/core/paths.js';
import { build } from '../../src/index.js';
import { readJson, scratch } from '../support/scratch.js';

const FIXTURES = bundledPath('test', 'pins', 'fixtures');
const ENDING = '.printed.json';
const decks = readdirSync(FIXTURES).flatMap((name) => (name.endsWith(ENDING) ? [name.slice(0, -ENDING.length)] : []));

it.each(decks)('calls no card of %s changed since it was printed', async (id) => {
  const deck = join(scratch(), id);
  cpSync(bundledPath('test', 'content', 'format-1', id), deck, { recursive: true });
  cpSync(join(FIXTURES, id + ENDING), join(deck, 'printed.json'));
  const result = await build(deck, { out: scratch(), only: 'cards', paper: 'a4', sincePrinted: true });
  expect(result.decks[0].changes).toEqual({ added: [], changed: [], removed: [] });
  expect(readJson(result.decks[0].folder, 'manifest.json').cards).toMatchObject(readJson(deck, 'printed.json').cards);
});
