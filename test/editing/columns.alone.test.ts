// A field that a kind declares has a column, with no other change.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { field } from '../../src/deck/fields.js';
import { exportDecks, importCards } from '../../src/index.js';
import { VERSE_CARDS } from '../../src/kinds/verse-cards/fields.js';
import { load } from '../content/decks.js';
import { scratch } from '../support/scratch.js';
import { codesOf, dataOf, deckWith, PLAIN } from './decks.js';

Object.assign(VERSE_CARDS.fields, {
  week: field('number', 'Week', 'When it is learnt.'),
  isSung: field('flag', 'Set to music', 'Whether there is a song.'),
  level: field('choice', 'Level', 'How hard it is.', { choices: ['easy', 'hard'] }),
  prompt: field('text', 'Question', 'To ask the class.', { headings: ['Ask'] }),
});
const CARD = { ref: 'John 11:35', week: 3, isSung: false, level: 'easy', prompt: 'Who wept, and why?' };

async function imported(list: string, folder = deckWith('[]\n', PLAIN)) {
  const file = join(scratch(), 'list.csv');
  writeFileSync(file, list);
  return { result: await importCards(folder, file), cards: dataOf(folder) };
}

it('is exported under its label, and comes back', async () => {
  const folder = deckWith(JSON.stringify([CARD]), PLAIN);
  const { text = '' } = await exportDecks(folder, { format: 'csv' });
  expect(text).toBe(
    'Reference,Text,Week,Set to music,Level,Question\r\nJohn 11:35,Jesus wept.,3,no,easy,"Who wept, and why?"\r\n',
  );
  expect((await imported(text)).cards).toEqual([CARD]);
  expect((await imported(text, folder)).result).toMatchObject({ changes: [], unchanged: 1 });
});

it('is changed by a row, under any of its headings and in the ways that its type is written', async () => {
  const folder = deckWith(JSON.stringify([CARD]), PLAIN);
  const { cards } = await imported('Ref;WEEK;isSung;Level;Ask\nJohn 11:35;4,0;Yes;Hard;Who?', folder);
  expect(cards).toEqual([{ ref: 'John 11:35', week: 4, isSung: true, level: 'hard', prompt: 'Who?' }]);
});

it.each([
  ['Ref,Week\nJohn 11:35,soon', 'bad-number'],
  ['Ref,Level\nJohn 11:35,middling', 'bad-value'],
  ['Ref,Qestion\nJohn 11:35,Who?', 'ambiguous-list'],
  ['Ref,Week\nJohn 11:35,1\nJohn 11:35,2', 'duplicate-verse'],
])('is checked at its row: %j', async (list, code) => {
  const { result } = await imported(list);
  expect([codesOf(result), result.diagnostics[0]?.message]).toEqual([[`error ${code}`], expect.stringMatching(/^Row/)]);
});

it('is guarded against a # that would cut it short', () => {
  expect(load(deckWith('- ref: John 11:35\n  prompt: Who is #1?\n', PLAIN)).codes).toEqual(['text-after-hash']);
});
