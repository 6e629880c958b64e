import { expect, test } from 'vitest';
import { BOOK_IDS, spokenWord } from '../../src/rules/index.js';
import { es } from '../../src/rules/languages/es.js';
import { bookNamesIn } from '../../src/scripture/book-names.js';
import { bibleDeck } from './decks.js';

const game = spokenWord(bibleDeck);
const withCard = (card) => spokenWord({ ...bibleDeck, cards: [{ ...bibleDeck.cards[0]!, ...card }] });

test.each<[string, boolean, string, string[]]>([
  ['Mathew', false, 'book', ['Matthew']],
  ['Mathew 5:3', true, 'book', ['Matthew 5:3']],
  ['revelatoin 3,20', true, 'book', ['Revelation 3:20']],
  ['Corinthians 13:4', false, 'book', ['1 Corinthians 13:4', '2 Corinthians 13:4']],
  ['Hezekiah', false, 'book', []],
  ['', false, 'book', []],
  ['John '.repeat(10_000), false, 'book', []],
  ['Psalm 23, 1', true, 'numbers', ['Psalm 23:1']],
  ['John 3:0', true, 'numbers', []],
  ['John', true, 'incomplete', []],
  ['John 3', true, 'incomplete', []],
])('answer %# cannot be read', (answer, exact, fault, suggestions) => {
  expect(game.readAnswer(answer, { exact })).toMatchObject({ ok: false, fault, suggestions });
});

test.each<[string, boolean]>([
  ['Psalm 23, 1', false],
  ['ii cor', false],
  ['jn 3 16', true],
])('"%s" can be read, whether or not it is right', (answer, exact) => {
  expect(game.readAnswer(answer, { exact })).toEqual({ ok: true });
});

test('whatever is right for some card can be read', () => {
  const psalm = withCard({ book: 'Ps', osis: 'Ps.23.1-Ps.23.6', reference: 'Psalm 23' });
  const prayer = withCard({ book: 'Matt', osis: 'Matt.6.9-Matt.6.13', reference: "The Lord's Prayer" });
  expect(psalm.readAnswer('ps 23', { exact: true }).ok).toBe(true);
  expect(prayer.readAnswer("the lord's prayer", { exact: true }).ok).toBe(true);
  for (const book of BOOK_IDS) expect(game.readAnswer(game.bookName(book)).ok).toBe(true);
});

test('a book that the deck lacks is suggested by its full name, so that nothing is given away', () => {
  expect(withCard({}).readAnswer('Mathew')).toMatchObject({ suggestions: ['Matthew'] });
});

test('the reason is in the language of the game', () => {
  expect(game.readAnswer('Mathew')).toMatchObject({ reason: 'Did you mean Matthew?' });
  const spanish = spokenWord({ ...bibleDeck, bookNames: bookNamesIn('es') }, { language: es });
  expect(spanish.readAnswer('Apocalisis 3:20')).toMatchObject({ reason: '¿Quisiste decir Apocalipsis 3:20?' });
  expect(spanish.bookName('Jas')).toBe('Santiago');
});
