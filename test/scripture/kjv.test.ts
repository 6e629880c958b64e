import { describe, expect, test } from 'vitest';
import { NEW_TESTAMENT } from '../../src/rules/books.js';
import { everyVerse, ids, kjv, verse, withRed } from './helpers.js';

const all = everyVerse(kjv);
const red = all.filter(({ spans }) => spans.some((span) => span.red));
const isNew = ({ book }) => NEW_TESTAMENT.includes(book);
const longest = (verses, count) =>
  verses
    .toSorted((a, b) => b.text.length - a.text.length)
    .slice(0, count)
    .map(({ osis, text }) => `${osis} ${text.length}`)
    .join(', ');

describe('counts', () => {
  test('books, chapters and verses', () => {
    expect(new Set(all.map(({ book }) => book)).size).toBe(66);
    expect(new Set(all.map(({ book, chapter }) => `${book}.${chapter}`)).size).toBe(1189);
    expect(new Set(all.map(({ osis }) => osis)).size).toBe(31102);
    expect(all.filter(isNew).length).toBe(7957);
    expect(all.filter((each) => !isNew(each)).length).toBe(23145);
  });

  test('red letters', () => {
    const byBook = {};
    for (const { book } of red) byBook[book] = (byBook[book] ?? 0) + 1;
    expect(byBook).toEqual({ Matt: 644, Mark: 286, Luke: 587, John: 419, Acts: 27, '1Cor': 2, '2Cor': 1, Rev: 62 });
    expect(red.filter(({ book }) => book.endsWith('Cor')).map(({ osis }) => osis)).toEqual(
      ids('1Cor.11.24 1Cor.11.25 2Cor.12.9'),
    );
    expect(red.filter(({ spans }) => spans.every((span) => span.red)).length).toBe(1401);
    expect(red.filter((each) => />.+</.test(withRed(each))).length).toBe(11);
  });

  test('lengths', () => {
    expect(longest(all, 6)).toBe(
      'Esth.8.9 528, 2Kgs.16.15 443, Jer.21.7 441, Ezek.48.21 430, Esth.3.12 429, Josh.8.33 426',
    );
    expect(longest(all.filter(isNew), 1)).toBe('Rev.20.4 361');
    expect(longest(red, 1)).toBe('Luke.6.42 309');
    const lengths = all.map(({ text }) => text.length).sort((a, b) => a - b);
    expect([0, 0.5, 0.95, 0.99].map((at) => lengths[Math.floor(at * lengths.length)])).toEqual([11, 123, 240, 295]);
    expect(verse(kjv, 'John 11:35').text).toHaveLength(11);
    expect(new Set(all.flatMap(({ text }) => text.match(/[\p{L}-]{21,}/gu) ?? []))).toEqual(
      new Set(['Maher-shalal-hash-baz']),
    );
  });

  test('the only unusual characters are those of the text', () => {
    const unusual = new Set(all.flatMap(({ text }) => text.match(/[^A-Za-z ,.;:?!()-]/g) ?? []));
    expect(unusual).toEqual(new Set('’æÆ—[]'));
    expect(all.filter(({ text }) => /[—[]/.test(text)).map(({ osis }) => osis)).toEqual(['Exod.32.32', '1John.2.23']);
  });
});

describe('repairs', () => {
  test.each([
    ['can not', 'Matt.26.53 Mark.2.19 Mark.7.18 Luke.11.7 John.3.3 John.3.5 John.10.35 Acts.4.16 Acts.4.20'],
    ['can not', 'Acts.5.39 1Tim.5.25 2Tim.2.13 Heb.4.15 Heb.9.5'],
    ['where in', 'Matt.11.20 Phil.4.10 Col.2.12 2Tim.2.9 Heb.6.17 Heb.9.2 Heb.9.4'],
    ['there in', 'Mark.10.15 Phil.1.18 Col.2.7 Heb.4.6'],
    ['there by', 'Heb.12.11 Heb.12.15 Heb.13.2'],
    ['where unto', '1Tim.2.7 1Tim.6.12 2Tim.1.11'],
    ['who soever', 'Matt.11.6 Matt.12.32 Matt.12.50'],
    ['what soever', 'Col.3.17 Col.3.23'],
    ['where of', '1Tim.6.4 Heb.13.10'],
    ['whom soever', 'Matt.11.27'],
    ['shew bread', 'Matt.12.4'],
    ['mid night', 'Matt.25.6'],
    ['foot stool', 'Acts.7.49'],
    ['like minded', 'Phil.2.2'],
    ['where to', 'Phil.3.16'],
    ['burden some', '1Thess.2.6'],
    ['no thing', '1Tim.6.7'],
    ['bold ly', 'Heb.4.16'],
    ['here of', 'Heb.5.3'],
    ['where with', 'Heb.10.29'],
    ['goat skins', 'Heb.11.37'],
  ])('"%s" is one word in %s', (split, references) => {
    for (const osis of ids(references)) {
      const text = verse(kjv, osis).text.toLowerCase();
      expect(text).toContain(split.replace(' ', ''));
      expect(text).not.toMatch(new RegExp(`\\b${split}\\b`));
    }
  });

  test.each([
    ['1Tim.2.7', 'Whereunto'],
    ['Isa.38.18', 'can not'],
    ['Exod.15.27', 'there by'],
    ['Matt.8.20', 'where to'],
    ['Ps.68.4', 'JAH'],
    ['Exod.6.3', 'my name JEHOVAH'],
  ])('%s has "%s"', (osis, words) => expect(verse(kjv, osis).text).toContain(words));

  test('the divine name is in capitals where its marker leaked, or it was in mixed case', () => {
    const mended = `Exod.17.16 Exod.32.14 Lev.19.25 Lev.24.13 Deut.29.23 Deut.32.30 Josh.23.10 1Sam.3.8 2Sam.6.5
      2Sam.21.7 1Kgs.13.9 2Chr.29.16 2Chr.29.27 Isa.7.11 Isa.45.25 Isa.62.8 Jer.23.7 Jer.26.20 Jer.27.4 Jer.33.4
      Ezek.35.11 Joel.3.14 Amos.3.7 Jonah.1.10 Nah.1.3 Zeph.1.6
      Num.23.15 Deut.16.10 Deut.33.12 1Sam.3.17 1Sam.16.7 1Kgs.13.22 2Kgs.23.19 2Chr.3.1 2Chr.17.4 2Chr.18.21`;
    for (const osis of ids(mended)) {
      const { text } = verse(kjv, osis);
      expect(text, osis).toMatch(/LORD|Lord GOD/);
      expect(text, osis).not.toMatch(/\bnd\b|Lord(?! GOD)/);
    }
  });

  test.each([
    ['Matt.8.13', /^[^<]+<Go thy way[^>]+be it done unto thee\.> And his servant[^<]+$/],
    ['Mark.12.37', /^<David therefore[^>]+then his son\?> And the common people[^<]+$/],
    ['Luke.9.56', /^<For the Son of man[^>]+to save them\.> And they went to another village\.$/],
    ['Luke.11.2', /^[^<]+<When ye pray, say, [^>]+so in earth\.>$/],
    ['Rev.1.8', /^<I am Alpha[^>]+the ending,> saith the Lord, <which is, and[^>]+the Almighty\.>$/],
    ['Mark.5.41', /<Talitha cumi;>[^<]+$/],
  ])('the red of %s is the words of Christ', (osis, shape) => expect(withRed(verse(kjv, osis))).toMatch(shape));

  test("the edition's choices of red stand", () => {
    const chosen = ids('Matt.26.75 Luke.8.45 Acts.10.13 Rev.16.15 Rev.21.5-Rev.21.8');
    expect(chosen.filter((osis) => verse(kjv, osis).redLetter)).toEqual(['Luke.8.45']);
  });

  test('titles, Hebrew letters and subscriptions are not verse text', () => {
    expect(verse(kjv, 'Ps 23:1').text).toBe('The LORD is my shepherd; I shall not want.');
    expect(verse(kjv, 'Ps 119:9').text).toMatch(/^Wherewithal/);
    expect(verse(kjv, 'Heb 13:25').text).toBe('Grace be with you all. Amen.');
  });

  test('supplied words are marked', () => {
    expect(verse(kjv, 'Ps 23:1').spans.filter(({ supplied }) => supplied)).toEqual([
      { text: 'is', red: false, supplied: true },
    ]);
  });
});
