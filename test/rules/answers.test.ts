import { describe, expect, test } from 'vitest';
import { cutYourHeart, promiseBooks, spokenWord } from '../../src/rules/index.js';
import { bibleDeck, expectRefusal, heartDeck, ids } from './decks.js';

describe('checkAnswer', () => {
  const card = (book, osis, reference) => ({ ...bibleDeck.cards[0]!, id: book, book, osis, reference });
  const english = spokenWord({
    ...bibleDeck,
    cards: [
      card('2Cor', '2Cor.5.17', '2 Corinthians 5:17'),
      card('Matt', 'Matt.5.47-Matt.6.1', 'Matthew 5:47–6:1'),
      card('Jude', 'Jude.1.24', 'Jude 1:24'),
      card('John', 'John.3.16', 'John 3:16'),
    ],
  });
  const spanish = spokenWord({
    ...bibleDeck,
    cards: [
      card('Jas', 'Jas.1.5', 'Santiago 1:5'),
      card('Exod', 'Exod.14.14', 'Éxodo 14:14'),
      card('Ps', 'Ps.23.1', 'Salmo 23:1'),
      card('John', 'John.3.16', 'Juan 3:16'),
      card('1John', '1John.4.8', '1 Juan 4:8'),
    ],
  });

  test.each([
    ['2Cor', 'ii cor', true, false],
    ['2Cor', ' Second Corinthians. ', true, false],
    ['2Cor', '2 Cor 5', true, false],
    ['2Cor', '2 Cor 5:18', true, false],
    ['2Cor', '2cor 5.17', true, true],
    ['2Cor', '2 Cor 5:1-21', true, false],
    ['2Cor', '1 Cor 5:17', false, false],
    ['2Cor', 'Corinthians', false, false],
    ['2Cor', '', false, false],
    ['John', '1 John', false, false],
    ['John', 'Jo', false, false],
    ['Jude', 'Jude 24', true, true],
    ['Matt', 'Mt 5:48', true, true],
    ['Matt', 'Mt 6:1', true, true],
    ['Matt', 'Matthew 5:47–6:1', true, true],
    ['Matt', 'Mt 6:2', true, false],
  ])('for %s, "%s" names the book: %s, and the verse: %s', (id, answer, book, exact) => {
    expect(english.checkAnswer(id, answer)).toBe(book);
    expect(english.checkAnswer(id, answer, { exact: true })).toBe(exact);
  });

  test('a book may be named as the card prints it, or in English', () => {
    for (const [id, answer] of [
      ['Jas', 'santiago'],
      ['Jas', 'James'],
      ['Exod', 'exodo'],
      ['Ps', 'Salmos'],
      ['John', 'Juan'],
      ['1John', '1 Juan'],
    ]) {
      expect(spanish.checkAnswer(id!, answer!), answer).toBe(true);
    }
    expect(spanish.checkAnswer('1John', 'Juan')).toBe(false);
    expect(spanish.checkAnswer('Jas', 'Santiago 1:5', { exact: true })).toBe(true);
  });

  test('an unknown card and an answer that is not text are refused', () => {
    expectRefusal(() => english.checkAnswer('Rom', 'Romans'), 'unknown-card', 'Rom');
    expectRefusal(() => english.checkAnswer('John', 3 as any), 'answer');
  });
});

describe('bookWinner', () => {
  const { bookWinner } = promiseBooks(bibleDeck);

  test.each([
    ['a lone Promise card wins, however low', 'F16 P1 L16', 1],
    ['of several Promise cards the highest wins', 'P3 F16 P17 P9', 2],
    ['without a Promise card the highest number wins', 'F8 L2 M9', 2],
    ['equal numbers go to the higher category', 'M8 L8 F8 F7', 2],
  ])('%s', (_, book, winner) => expect(bookWinner(ids(book))).toBe(winner));

  test('an empty book, an unknown card and a repeated one are refused', () => {
    expectRefusal(() => bookWinner([]), 'empty-book');
    expectRefusal(() => bookWinner(ids('F17')), 'unknown-card', 'faith-17');
    expectRefusal(() => bookWinner(ids('F1 L1 F1')), 'too-many-copies', 'faith-1');
  });
});

describe('applies', () => {
  const rules = cutYourHeart(heartDeck);

  test('a sword answers the hearts that the guide lists, each with its reason, and no others', () => {
    expect(heartDeck.hearts.map(({ id }) => id).filter((id) => rules.applies('Ps.119.3', id))).toEqual([
      'heart-2',
      'heart-3',
    ]);
    expect(rules.reason('Ps.119.3', 'heart-3')).toBe('Reason 2 for 3');
    expect(rules.reason('Ps.119.3', 'heart-4')).toBeNull();
  });

  test('an unknown sword or heart is refused by name', () => {
    expectRefusal(() => rules.applies('Ps.1.1', 'heart-1'), 'unknown-card', 'Ps.1.1');
    expectRefusal(() => rules.applies('Ps.119.1', 'gloom'), 'unknown-card', 'gloom');
  });
});
