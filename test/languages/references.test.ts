import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { References } from '../../src/deck/edit/references.js';
import { findCitations, referenceOf } from '../../src/deck/import/lines/citations.js';
import { loadDeck } from '../../src/deck/load.js';
import { addCard, check, editDeck, exportDecks, importCards, search, site } from '../../src/index.js';
import { spokenWord } from '../../src/rules/index.js';
import { bookNamesIn } from '../../src/scripture/book-names.js';
import { find } from '../../src/studio/deck/scripture.js';
import { copyDeck, scratch, writeFiles } from '../support/scratch.js';

/** Every verse that is asked for is there, and reads "Wort". */
function usfmOf(code, chapters) {
  const verses = Array.from({ length: 30 }, (_, index) => `\\v ${index + 1} Wort.\n`).join('');
  return `\\id ${code}\n${Array.from({ length: chapters }, (_, index) => `\\c ${index + 1}\n\\p\n${verses}`).join('')}`;
}

function deckIn(language, cards = '[]\n', settings = 'usfm: bible\nnumbering: own\n') {
  const folder = join(scratch(), 'deck');
  const books = Object.entries({ GEN: 2, JON: 4, JHN: 4, ROM: 8, '1JN': 4, JUD: 1 });
  writeFiles(folder, {
    'deck.yaml': `kind: verse-cards\ntitle: Verse\ntranslation: Eigene\nnotice: Frei.\nlanguage: ${language}\n${settings}`,
    'cards.yaml': cards,
    ...Object.fromEntries(books.map(([code, chapters]) => [`bible/${code}.usfm`, usfmOf(code, chapters)])),
  });
  return folder;
}

const typed = (...refs) => refs.map((ref) => `- ref: ${ref}\n  text: Wort.\n`).join('');
const printedIn = (folder) => loadDeck(folder).loaded.deck.cards.map(({ reference }) => reference);
const errorsIn = ({ diagnostics }) => diagnostics.filter(({ severity }) => severity === 'error');

test("typed text is printed under the language's reference, unless it has a label", () => {
  const folder = deckIn(
    'de',
    `${typed('John 3:16', '1. Mose 1,1')}- { ref: Röm 8, text: Wort., label: Rom VIII }\n`,
    '',
  );
  expect(printedIn(folder)).toEqual(['Johannes 3,16', '1. Mose 1,1', 'Rom VIII']);
});

test('a reference that was pasted with the words is taken off them', () => {
  const texts = [
    'Wort des Herrn. (Johannes 3,16)',
    'Wort des Herrn. – 1. Joh. 4,8',
    'Röm 8,1.3\\nWort des Herrn. … Amen.',
  ];
  const cards = ['Joh 3,16', '1Joh 4,8', 'Röm 8,1.3'].map((ref, at) => `- ref: ${ref}\n  text: "${texts[at]}"\n`);
  const { deck } = loadDeck(deckIn('de', cards.join(''), '')).loaded;
  expect(deck.cards.map(({ text }) => text)).toEqual(['Wort des Herrn.', 'Wort des Herrn.', 'Wort des Herrn. … Amen.']);
});

test("an abbreviation of two books is not settled by the numbering's language", () => {
  const result = loadDeck(deckIn('pt', '- ref: Jn 2:1\n', 'usfm: bible\nnumbering: kjv\n'));
  expect(errorsIn(result)).toMatchObject([{ code: 'ambiguous-book', hint: 'Did you mean Jonas or João?' }]);
});

test('an English deck says which setting brings a French name, in its files and in a list', async () => {
  const folder = deckIn('en', '- ref: Jean 3:16\n');
  expect(errorsIn(loadDeck(folder))[0].hint).toContain('set `language: fr`');
  const list = join(scratch({ 'list.txt': 'Jean 3:16\n' }), 'list.txt');
  expect(errorsIn(await importCards(deckIn('en'), list))[0].hint).toContain('set `language: fr`');
});

test('add, search and the studio take the names', async () => {
  const folder = deckIn('de');
  expect((await addCard(folder, '1. Joh 4,7.9')).card.reference).toBe('1. Johannes 4,7.9');
  expect(readFileSync(join(folder, 'cards.yaml'), 'utf8')).toContain('1 John 4:7, 9');
  expect(search('Wort', { dir: folder, book: 'Römer', limit: 1 }).hits[0].reference).toBe('Römer 1,1');
  const { hits } = find(loadDeck(folder).loaded, new URLSearchParams({ q: 'Röm 8,28' }));
  expect(hits.map(({ osis }) => osis)).toEqual(['Rom.8.28']);
});

test('a change of language keeps each verse', async () => {
  const folder = deckIn('pt', typed('Jn 2,1', 'João 3:16', 'Rom 8:28'), '');
  expect((await editDeck(folder, [{ type: 'change-deck', language: 'fr' }])).ok).toBe(true);
  expect(printedIn(folder)).toEqual(['Jonas 2.1', 'Jean 3.16', 'Romains 8.28']);
  expect(readFileSync(join(folder, 'cards.yaml'), 'utf8')).toContain('Rom 8:28');
});

describe('lists', () => {
  test.each(['de', 'fr', 'el', 'vi', 'fi'])(
    'in %s, an exported spreadsheet imports as the same cards',
    async (language) => {
      const refs = ['Gen 1:1', 'John 3:16, 18', 'John 1:1; 2:3', '1 John 4', 'Jude 2', 'Jude 3, 5', 'Rom 7:30-8:1'];
      const from = deckIn(language, refs.map((ref) => `- ref: ${ref}\n`).join(''));
      const { text } = await exportDecks(from, { format: 'csv' });
      const to = deckIn(language);
      expect(errorsIn(await importCards(to, join(scratch({ 'cards.csv': text }), 'cards.csv')))).toEqual([]);
      expect(printedIn(to)).toHaveLength(refs.length);
      expect(printedIn(to)).toEqual(printedIn(from));
    },
  );

  test.each([
    ['de', 'Joh 3,16, Röm 8,28, 1. Joh 4,8', ['John 3:16', 'Romans 8:28', '1 John 4:8']],
    ['de', '1. Johannes 3,16\n2. Römer 8,28\n3. 1. Mose 1,1', ['John 3:16', 'Romans 8:28', 'Genesis 1:1']],
    [
      'de',
      '1. Johannes 3,16\nJoh 1,1.14\nLiebe: Römer 8 Vers 1 bis 3',
      ['1 John 3:16', 'John 1:1, 14', 'Romans 8:1-3'],
    ],
    ['de', 'Joh 3,16; 4', []],
    ['vi', 'Giô-na 2:1', ['Jonah 2:1']],
    ['ru', '1-е Иоанна 4:8\nИн. 3 глава 16 стих', ['1 John 4:8', 'John 3:16']],
    ['ru', 'Первое письмо Иоанна 1:9', []],
  ])('in %s, %j gives %j', async (language, list, expected) => {
    const result = await importCards(deckIn(language), join(scratch({ 'list.txt': list }), 'list.txt'));
    expect([result.added, result.ok]).toEqual([expected, expected.length > 0]);
  });

  test.each([
    ['ko', '사랑: 요한복음 3장 16절, 18절 하나님이', 'John.3.16,John.3.18'],
    ['ko', '요한1서 1:9~10', '1John.1.9-1John.1.10'],
    ['ko', '시편 23편', 'Ps.23.1-Ps.23.6'],
    ['zh', '约翰福音第3章第16节', 'John.3.16'],
    ['zh', '罗８：２８，３１ 我们晓得', 'Rom.8.28,Rom.8.31'],
    ['ja', 'Ⅰヨハネ4章7節から8節', '1John.4.7-1John.4.8'],
    ['ar', '١ يوحنا ٤:\u200f٨، ١٠', '1John.4.8,1John.4.10'],
    ['he', 'יוחנן א׳ 4:8', '1John.4.8'],
    ['hi', 'यूहन्ना अध्याय ३ पद १६', 'John.3.16'],
  ])('in %s, the whole reference is found in "%s"', (language, line, osis) => {
    const credit = { translation: 'own', language, notice: '' };
    const references = new References({ bible: { credit, bookNames: bookNamesIn(language) } });
    expect(findCitations(line, references).map((each) => references.osisOf(referenceOf(each)))).toEqual([osis]);
  });
});

test("Logos 66 takes the language's names and abbreviations", () => {
  const folder = copyDeck('logos-66', scratch());
  const settings = readFileSync(join(folder, 'deck.yaml'), 'utf8').replace(/^translation:.*/m, '');
  writeFiles(folder, { 'deck.yaml': `${settings}\nlanguage: ru\n` });
  const { books } = loadDeck(folder).loaded.deck;
  expect(books[3]).toMatchObject({ id: 'John', name: 'Иоанна', abbreviation: 'Ин' });
});

describe('Spoken Word', () => {
  async function gamesOf(folder) {
    const { decks } = await check(folder);
    const { text } = await exportDecks(folder, { format: 'json' });
    return [decks[0], JSON.parse(text).deck].map((deck) => spokenWord(deck));
  }

  test.each([
    ['es', '1 John 4:8', ['Primera de Juan', '1ª Jn 4,8'], ['Juan']],
    ['es', 'James 1:5', ['Stg', 'James'], ['Hch']],
    ['es', 'Acts 1:8', ['Hch', 'Hechos 1,8'], ['He']],
    ['de', 'Gen 1:1', ['1. Mose', 'erstes Buch Mose', '1Mo 1,1', 'Genesis'], ['Mose', '2. Mose']],
    ['pt', 'Jonah 2:1', ['Jn', 'Jn 2:1', 'Jonah'], ['Jo']],
    ['pt', 'John 2:1', ['Jo', 'Joao', 'John 2:1'], ['Jó', 'Jn']],
  ])('in %s, %s is %j and not %j', async (language, ref, right, wrong) => {
    for (const game of await gamesOf(deckIn(language, typed(ref), ''))) {
      const id = ref
        .replace(/^(\d) /, '$1')
        .replace('James', 'Jas')
        .replace(/[ :]/g, '.');
      for (const answer of right)
        expect(game.checkAnswer(id, answer, { exact: /\d$/.test(answer) }), answer).toBe(true);
      for (const answer of wrong) expect(game.checkAnswer(id, answer), answer).toBe(false);
    }
  });

  test("the site's practice page is given the names", async () => {
    const out = scratch();
    await site(deckIn('de', typed('John 3:16'), ''), { out });
    expect(readFileSync(join(out, 'deck', 'practice.html'), 'utf8')).toContain('Apostelgeschichte');
  });
});
