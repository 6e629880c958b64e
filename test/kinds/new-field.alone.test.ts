// Two fields are added to a kind by their declarations alone, and must then be everywhere.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { field } from '../../src/deck/fields.js';
import { VERSE_CARDS } from '../../src/kinds/verse-cards/fields.js';
import { codesOf, dataOf, deckWith, PLAIN } from '../editing/decks.js';
import { readPdf, textIn } from '../support/pdf.js';
import { readJson, scratch, writeFiles } from '../support/scratch.js';

Object.assign(VERSE_CARDS.fields, {
  prompt: field('text', 'Prompt', 'A question to talk over.', { max: 40 }),
  level: field('choice', 'Level', 'How hard it is to learn.', { choices: ['easy', 'hard'] }),
});
const { build, check, editDeck, exportDecks, importCards, initDeck } = await import('../../src/index.js');

const CARDS = '- ref: John 11:35\n  prompt: Why did he weep?\n  level: easy\n- Psalm 23:1\n';

it('is in the data', async () => {
  const { diagnostics, decks } = await check(deckWith(CARDS, PLAIN));
  expect(diagnostics).toEqual([]);
  expect(decks[0]).toMatchObject({ cards: [{ prompt: 'Why did he weep?', level: 'easy' }, { id: 'Ps.23.1' }] });
});

it('is checked, and its problem has an address', async () => {
  const { diagnostics } = await check(deckWith(`${CARDS}- ref: John 3:16\n  level: eazy\n`, PLAIN));
  expect(diagnostics).toMatchObject([
    { line: 6, entry: { list: 'cards', index: 2 }, field: 'level', hint: 'Did you mean `easy`?' },
  ]);
});

it('is in the schema that completes a new deck', async () => {
  const { folder } = await initDeck(join(scratch(), 'new'));
  const { properties } = readJson(folder, '.schemas', 'cards.schema.json').items;
  expect(properties.prompt).toMatchObject({ description: 'A question to talk over.', maxLength: 40 });
});

it('can be printed by a template', async () => {
  const folder = deckWith(CARDS, PLAIN);
  const front = [
    '{ verse: verse, inset: 20mm, size: 9pt, red: red }',
    "{ text: '{prompt}', left: 8mm, right: 8mm, top: 8mm, height: 6mm, size: 9pt }",
  ];
  writeFiles(folder, { 'templates/cards.yaml': `faces: { front: [${front}] }` });
  const { diagnostics, decks } = await build(folder, { out: scratch(), paper: 'a4', only: 'cards' });
  expect(diagnostics).toEqual([]);
  const [fronts] = await readPdf(join(decks[0]!.folder, 'cards-a4.pdf'));
  expect(textIn(fronts!)).toContain('Why did he weep?');
});

it('is set, judged and taken away by edits', async () => {
  const folder = deckWith(CARDS, PLAIN);
  const edit = (fields: object) => editDeck(folder, { type: 'change-card', card: 'John 11:35', ...fields });
  expect(codesOf(await edit({ prompt: 'Why? '.repeat(20) }))).toEqual(['error bad-value']);
  await edit({ prompt: null, level: 'hard' });
  await editDeck(folder, { type: 'add-card', ref: 'John 3:16', prompt: 'Who?' } as any);
  expect(dataOf(folder)).toEqual([
    { ref: 'John 11:35', level: 'hard' },
    'Psalm 23:1',
    { ref: 'John 3:16', prompt: 'Who?' },
  ]);
});

it('has a column in a spreadsheet, out and in', async () => {
  const { text = '' } = await exportDecks(deckWith(CARDS, PLAIN), { format: 'csv' });
  expect(text.split('\r\n')[0]!.split(',')).toEqual(expect.arrayContaining(['Prompt', 'Level']));
  const [empty, file] = [deckWith('[]\n', PLAIN), join(scratch(), 'list.csv')];
  writeFileSync(file, text);
  expect((await importCards(empty, file)).diagnostics).toEqual([]);
  expect(dataOf(empty)[0]).toEqual({ ref: 'John 11:35', prompt: 'Why did he weep?', level: 'easy' });
});
