import { join } from 'node:path';
import { expect, it } from 'vitest';
import { build, verse } from '../../src/index.js';
import { scratch, verseDeck } from '../support/scratch.js';
import { run } from './tools.js';

async function textOf(reference: string, ...flags: string[]) {
  const deck = join(scratch(verseDeck([reference], 'deck')), 'deck');
  const [{ folder }] = (await build(deck, { out: scratch(), paper: 'a4', only: 'cards', layout: 'fronts' })).decks;
  return run('pdftotext', ...flags, join(folder, 'cards-a4.pdf'), '-').replace(/\s+/g, ' ');
}

it.each([[[]], [['-raw']], [['-layout']]])('reads small capitals as whole words, with the flags %j', async (flags) => {
  for (const reference of ['Isaiah 26:4', 'Psalm 24:1']) {
    expect(await textOf(reference, ...flags)).toContain(verse(reference).text);
  }
});

it('reads a passage back whole from its parts', async () => {
  const text = await textOf('1 Corinthians 13:1-13', '-raw');
  expect(text.match(/\d of 3/g)).toEqual(['1 of 3', '2 of 3', '3 of 3']);
  expect(text.replace(/1 Corinthians 13\S* \d of 3 /g, '')).toContain(verse('1 Corinthians 13:1-13').text);
});
