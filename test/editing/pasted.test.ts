import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { addCard, check, exportDecks, importCards } from '../../src/index.js';
import { scratch } from '../support/scratch.js';
import { codesOf, dataOf, deckWith, PLAIN } from './decks.js';
import { imported } from './imported.js';

const TYPED = `${PLAIN}translation: NIV\nnotice: A sample.\n`;
const pastedNotes = (result) => codesOf(result).filter((code) => code.includes('pasted'));

it.each([
  [TYPED, '16 Rejoice evermore.[a]\n17 Pray without ceasing.', 'Rejoice evermore. Pray without ceasing.'],
  [TYPED, '16 Rejoice\n    evermore.\n17 Pray without ceasing.', 'Rejoice\n  evermore.\nPray without ceasing.'],
  [PLAIN, '16 Rejoice evermore.[a] 17 Pray', 'Rejoice evermore. Pray'],
])('saves a pasted text clean, and shows the change once', async (deck, text, saved) => {
  const folder = deckWith('[]\n', deck);
  expect(pastedNotes(await addCard(folder, '1 Thess 5:16-17', { text }))).toEqual(['warning pasted-text']);
  expect(dataOf(folder)[0].text).toBe(saved);
  expect(pastedNotes(await check(folder))).toEqual([]);
});

it.each([TYPED, PLAIN])('keeps the gap that only the numbers showed', async (deck) => {
  const folder = deckWith('[]\n', deck);
  const { card } = await addCard(folder, '1 Thess 5:17, 19', {
    text: '17 Pray without ceasing. 19 Quench not the Spirit.',
  });
  expect(card?.text).toBe('Pray without ceasing. … Quench not the Spirit.');
});

it("finds nothing to change when a pasted list, or the deck's own, is imported again", async () => {
  const [folder, file] = [deckWith('[]\n', TYPED), join(scratch(), 'list.csv')];
  writeFileSync(
    file,
    'Reference,Text\nPsalm 23:1,"1 The LORD is my shepherd;\n    I shall not want."\nJohn 14:6,"I\'m the way.[b]"\n',
  );
  expect((await importCards(folder, file)).added).toHaveLength(2);
  expect(await importCards(folder, file)).toMatchObject({ ok: true, added: [], changed: [], unchanged: 2 });
  writeFileSync(file, (await exportDecks(folder, { format: 'csv' })).text!);
  expect(await importCards(folder, file)).toMatchObject({ ok: true, changed: [], unchanged: 2 });
});

it('prints a column headed Label only if it holds references', async () => {
  expect((await imported('Reference,Label\nJohn 3:16,Week 1\n')).cards()).toEqual([{ ref: 'John 3:16' }]);
  expect((await imported('Reference,Label\nJohn 3:16,Jn 3.16\n')).cards()[0].label).toBe('Jn 3.16');
  expect((await imported('Reference,Printed as\nJohn 3:16,The Gift\n')).cards()[0].label).toBe('The Gift');
});
