import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { whyImpossible } from '../../src/rules/logos-66/check.js';
import { runs } from '../support/sweeps.js';
import { logosDeck as deck, expectRefusal } from './decks.js';
import { cards, game as rules } from './logos-table.js';

const run = (size) => ({ kind: 'run', size }) as const;
const set = (size) => ({ kind: 'set', size }) as const;
const group = (size, of?) => ({ kind: 'group', size, of }) as const;
const chapters = (size, min?, max?) => ({ kind: 'chapters', size, min, max }) as const;

/** Whether real books could be completed to the need with Wild Cards, written straight from the rulings. */
function couldBe(need, chosen) {
  const books = chosen.map((id) => deck.books.find((book) => book.id === id)!);
  const places = books.map((book) => deck.books.indexOf(book));
  const inRange = (book) => book.chapters >= (need.min ?? 1) && book.chapters <= (need.max ?? 99);
  const named = deck.groups.find(({ id }) => id === need.of);
  if (need.kind === 'set') return new Set(chosen).size <= 1;
  if (need.kind === 'run')
    return new Set(chosen).size === chosen.length && Math.max(...places) - Math.min(...places) < need.size;
  if (need.kind === 'chapters') return books.every(inRange);
  if (named) return chosen.every((id) => named.books.includes(id));
  return books.every((book) => book.category === (need.of ?? books[0]!.category));
}

/** Tries every card in every combination, and in none. */
function mostBooksPlaced(needs, books, placed = needs.map(() => [])) {
  if (books.length === 0) return 0;
  const [book, ...rest] = books;
  let most = mostBooksPlaced(needs, rest, placed);
  needs.forEach((need, index) => {
    const more = [...placed[index], book];
    if (more.length > need.size || !couldBe(need, more)) return;
    most = Math.max(most, 1 + mostBooksPlaced(needs, rest, placed.with(index, more)));
  });
  return most;
}

describe('findLaydown and nearestLaydown', () => {
  test('agree with brute force on any needs and hands', () => {
    const size = fc.integer({ min: 1, max: 4 });
    const need = fc.oneof(
      size.map(run),
      size.map(set),
      fc
        .tuple(size, fc.constantFrom(undefined, ...[...deck.categories, ...deck.groups].map(({ id }) => id)))
        .map(([n, of]) => group(n, of)),
      fc
        .tuple(size, fc.constantFrom(undefined, 1, 4, 5), fc.constantFrom(undefined, 5, 13))
        .map(([n, min, max]) => chapters(n, min, max)),
    );
    // Books from one stretch of the order, so that needs compete for them.
    const books = fc
      .nat(60)
      .chain((from) => fc.shuffledSubarray(deck.cards.slice(from, from + 21), { minLength: 4, maxLength: 9 }));
    let found = 0;
    const check = (needs, held, wilds, wildsAllowed) => {
      const hand = [...held, 'persecution', ...new Array(wilds).fill('wild')];
      const gaps = needs.reduce((total, { size }) => total + size, 0) - mostBooksPlaced(needs, held);
      const missing = Math.max(0, gaps - (wildsAllowed ? wilds : 0));
      expect(rules.nearestLaydown({ needs }, hand, { wildsAllowed })!.missing).toBe(missing);
      const laydown = rules.findLaydown({ needs }, hand, { wildsAllowed });
      expect(laydown !== null).toBe(missing === 0);
      if (!laydown) return;
      found++;
      expect(rules.checkLaydown({ needs }, laydown, { wildsAllowed })).toEqual({ ok: true });
      expect(laydown.flat().filter((card) => typeof card !== 'string')).toHaveLength(gaps);
      laydown.forEach((combination, index) => {
        expect(combination).toHaveLength(needs[index].size);
        expect(
          couldBe(
            needs[index],
            combination.map((card: any) => card.wild ?? card),
          ),
        ).toBe(true);
      });
      for (const book of laydown.flat().filter((card) => typeof card === 'string')) {
        expect(laydown.flat().filter((card) => card === book).length).toBeLessThanOrEqual(
          held.filter((card) => card === book).length,
        );
      }
    };
    const needs = fc.array(need, { minLength: 1, maxLength: 4 });
    const numRuns = runs(1200);
    fc.assert(fc.property(needs, books, fc.nat(5), fc.boolean(), check), { seed: 3, numRuns });
    expect(found).toBeGreaterThan(numRuns / 4);
    expect(found).toBeLessThan((3 * numRuns) / 4);
  });

  test('a card goes where only it will do, not to the first need that takes it', () => {
    const needs = [group(2, 'pauline'), group(2, 'prison')];
    expect(rules.findLaydown({ needs }, cards('Eph Phil Titus 2Tim'))).toEqual([
      cards('2Tim Titus'),
      cards('Eph Phil'),
    ]);
  });

  test('a hand may be the whole deck', () => {
    expect(rules.findLaydown({ needs: [run(27), run(27), run(27), set(5)] }, deck.cards)?.flat()).toHaveLength(86);
    expect(rules.findLaydown({ needs: [set(6), set(6)] }, deck.cards)).toBeNull();
    expect(rules.findLaydown({ needs: [run(1e9)] }, deck.cards)).toBeNull();
  });

  test('what is missing is named, beside the partial combinations', () => {
    expect(rules.nearestLaydown({ needs: [run(3), group(2, 'pastorals')] }, cards('Matt Luke Titus Rev'))).toEqual({
      missing: 2,
      combinations: [
        { cards: ['Matt', 'Luke'], wanted: [['Mark']] },
        { cards: ['Titus'], wanted: [['1Tim', '2Tim', 'Titus']] },
      ],
    });
    expect(rules.nearestLaydown({ needs: [run(28)] }, [])).toBeNull();
  });

  test('unknown cards, a fourth copy and malformed needs are refused by name', () => {
    const needs = [run(3)];
    expectRefusal(() => rules.findLaydown({ needs }, cards('Gen')), 'unknown-card', 'Gen');
    expectRefusal(() => rules.findLaydown({ needs }, cards('Rom Rom Rom Rom')), 'too-many-copies', 'Rom');
    expectRefusal(() => rules.checkLaydown({ needs }, [cards('Matt *Mal Mark')]), 'unknown-card', 'Mal');
    expectRefusal(
      () => rules.canExtend(set(2), cards('*Rom *Rom *Rom *Rom *Rom'), { wild: 'Rom' }),
      'too-many-copies',
      'wild',
    );
    expectRefusal(() => rules.findLaydown({ needs: [group(3, 'law')] }, []), 'need', 'law');
    expectRefusal(() => rules.findLaydown({ needs: [run(0)] }, []), 'need');
    expectRefusal(() => rules.findLaydown(null as any, []), 'not-a-list');
  });
});

describe('checkLaydown', () => {
  test.each([
    ['a run is consecutive books, in any order', [run(3)], 'Luke Matt Mark', true],
    ['a run has no gap', [run(3)], 'Matt Mark John', false],
    ['a run does not wrap from Revelation to Matthew', [run(3)], 'Jude Rev Matt', false],
    ['a Wild Card may not repeat a book of a run', [run(3)], 'Matt *Matt Luke', false],
    ['a Wild Card takes the place of its book in a run', [run(3)], 'Matt *Mark Luke', true],
    ['a group may repeat a book', [group(3, 'prison')], 'Eph Eph *Eph', true],
    ['a named group may cross categories', [group(3, 'johannine')], 'John 2John Rev', true],
    ['an open group is one of the five categories, not a named group', [group(3)], 'John 2John Rev', false],
    ['a set is copies of one book', [set(2)], '1Cor 2Cor', false],
    ['a Wild Card in a pair is the book of the pair', [set(2)], 'Rom *Gal', false],
    ['there is no limit on Wild Cards', [set(3)], '*Rom *Rom *Rom', true],
    ['chapter bounds are inclusive', [chapters(2, 13, 16)], 'Heb Mark', true],
    ['a book outside the chapter bounds fails', [chapters(2, 13, 16)], 'Heb John', false],
    ['a lay-down has no card to spare', [run(3)], 'Matt Mark Luke John', false],
    ['every need must be met', [run(3), set(2)], 'Matt Mark Luke', false],
    ['two combinations may use the same book', [run(2), set(2)], 'Matt Mark|Matt Matt', true],
    ['the combinations may come in any order', [group(2), set(2)], 'Rom Rom|Matt Mark', true],
    ['a Wild Card must be declared', [set(2)], 'Rom wild', false],
    ['an Interruption Card has no place in a combination', [set(2)], 'persecution persecution', false],
  ])('%s', (_, needs, laid, ok) => {
    const verdict = rules.checkLaydown({ needs }, laid.split('|').map(cards));
    expect(verdict).toEqual(ok ? { ok } : { ok, reason: expect.stringMatching(/\w.*\.$/) });
  });

  test('under Persecution a Wild Card is refused, with that reason', () => {
    const verdict = rules.checkLaydown({ needs: [set(2)] }, [cards('Rom *Rom')], { wildsAllowed: false });
    expect(verdict).toEqual({ ok: false, reason: expect.stringContaining('Persecution') });
  });
});

describe('canExtend', () => {
  test.each([
    ['a run takes the next book at either end', run(3), 'Mark Luke *John', 'Matt Acts'],
    ['a run stops at Revelation', run(2), 'Rev Jude', '3John'],
    ['a run that has grown goes on growing', run(2), 'Mark Luke John Acts', 'Matt Rom'],
    ['a named group takes any of its books', group(2, 'synoptics'), 'Matt Matt', 'Matt Mark Luke'],
    ['an open group takes its own category', group(2), '*Matt *Mark', 'Matt Mark Luke John'],
    ['a set takes only its book', set(2), 'Rom *Rom', 'Rom'],
    ['a chapter count takes any such book', chapters(2, undefined, 1), 'Jude Jude', 'Phlm 2John 3John Jude'],
  ])('%s', (_, need, combination, accepted) => {
    const books = deck.books.map(({ id }) => id);
    expect(books.filter((book) => rules.canExtend(need, cards(combination), book))).toEqual(cards(accepted));
    expect(books.filter((wild) => rules.canExtend(need, cards(combination), { wild }))).toEqual(cards(accepted));
  });

  test('Persecution stops a new Wild Card, but not a book beside an old one', () => {
    expect(rules.canExtend(run(2), cards('Matt *Mark'), { wild: 'Luke' }, { wildsAllowed: false })).toBe(false);
    expect(rules.canExtend(run(2), cards('Matt *Mark'), 'Luke', { wildsAllowed: false })).toBe(true);
  });
});

describe('needs in words', () => {
  test.each([
    [run(4), 'a run of 4'],
    [set(2), 'a pair'],
    [set(3), 'a set of 3'],
    [group(3), '3 books of any one category'],
    [group(4, 'pauline'), '4 books from Pauline Epistles'],
    [chapters(3, 13), '3 books of 13 chapters or more'],
    [chapters(3, undefined, 6), '3 books of 6 chapters or fewer'],
    [chapters(1, undefined, 1), '1 book of 1 chapter'],
    [chapters(2, 4, 6), '2 books of 4 to 6 chapters'],
  ])('%j is "%s"', (need, words) => expect(rules.describeNeed(need)).toBe(words));

  test.each([
    [[run(6), run(5)], '11 cards'],
    [[], 'no cards'],
    [[chapters(2, 29)], 'No book fits'],
    [[group(2, 'law')], '"law"'],
    [[set(9)], 'too few cards'],
    [[group(5, 'history'), group(4, 'history')], 'too few cards'],
  ])('%j is impossible', (needs, why) => expect(whyImpossible(deck, needs)).toContain(why));

  test('an objective that takes every Wild Card is still possible', () => {
    expect(whyImpossible(deck, [set(8), set(2)])).toBeUndefined();
  });
});
