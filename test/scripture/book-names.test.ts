import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BOOK_IDS, bookName, ENGLISH } from '../../src/rules/books.js';
import {
  formatReference,
  ONE_CHAPTER,
  parseBook,
  parseReference,
  passageFrom,
  toOsis,
  wholeChapters,
} from '../../src/rules/references.js';
import { bookNamesIn, cornersIn, languagesWithFiles, parseTyped } from '../../src/scripture/book-names.js';
import { openTranslation } from '../../src/scripture/bundled.js';
import { lookUp } from '../../src/scripture/look-up.js';
import { translationFromUsfm } from '../../src/scripture/usfm/index.js';
import { runs } from '../support/sweeps.js';

const LANGUAGES = ['es', ...languagesWithFiles()];

function read(language, typed, names = bookNamesIn(language)) {
  const parsed = parseTyped(typed, names);
  return parsed.ok ? toOsis(parsed.value) + (parsed.value.tag ?? '') : parsed.code;
}

const rows = (table) =>
  table
    .trim()
    .split(/\n\s*/)
    .map((row) => row.split(' | '));

test.each(
  rows(`
  ru | Иоанна 3:16 | John.3.16
  ru | Ин. 3:16 | John.3.16
  ru | От Иоанна 3 глава 16 стих | John.3.16
  ru | 1-е Иоанна 4:8 | 1John.4.8
  ru | 1 Царств 16:7 | 1Sam.16.7
  ru | 3 Цар 3:9 | 1Kgs.3.9
  ru | 1 Царей 3:9 | 1Kgs.3.9
  uk | 1 Царів 3:9 | 1Kgs.3.9
  uk | Обʼявлення 3:20 | Rev.3.20
  de | Joh 3,16 | John.3.16
  de | Joh. 3, 16 | John.3.16
  de | Joh 3:16 | John.3.16
  de | Joh 3,16+18 | John.3.16,John.3.18
  de | Johannes Kapitel 3 Vers 16 bis 18 | John.3.16-John.3.18
  de | 1. Mose 1,1 | Gen.1.1
  de | Fünftes Buch Mose 6,4 | Deut.6.4
  de | 1. Johannes 4,8 | 1John.4.8
  de | Ps 119,9.11 | Ps.119.9,Ps.119.11
  de | Ps 23; 119,9 | Ps.23,Ps.119.9
  de | Mt 5,48-6,1 | Matt.5.48-Matt.6.1
  de | Judas 1,24 | Jude.1.24
  de | Jud 24 | Jude.1.24
  de | Ez 36,26 | Ezek.36.26
  de | Hb 11,1 | Heb.11.1
  de | John 3:16, 18 | John.3.16,John.3.18
  de | John 3,16 | John.3.16
  de | John 3.16 | John.3.16
  de | Joh 3 16,17 | John.3.16-John.3.17
  de | Jude 1,2 | Jude.1.1-Jude.1.2
  de | Jude 1, 5 | Jude.1.1,Jude.1.5
  de | He 11:1 | Heb.11.1
  de | Judas 1,2 | bad-reference
  de | Joh 3,16f | bad-reference
  de | Mose 1,1 | ambiguous-book
  de | 1. John 3:16 | ambiguous-book
  es | Judas 1,24 | Jude.1.24
  es | Judas 1,2 | Jude.1.1-Jude.1.2
  fr | Jean 3.16 | John.3.16
  fr | Jean 3.16, 18 | John.3.16,John.3.18
  fr | Jn 3,16.18 | John.3.16,John.3.18
  fr | Première épître de Jean 4.7 à 8 | 1John.4.7-1John.4.8
  fr | És 9.5 | Isa.9.5
  fr | Es 53.5 | Isa.53.5
  fr | Es 4.14 | Esth.4.14
  fr | Es 9.5 | ambiguous-book
  it | Es 3,14 | Exod.3.14
  it | Gn 50:20 | Gen.50.20
  it | Gn 1,1 | ambiguous-book
  pt | Jo 1:21 | John.1.21
  pt | Jó 1:21 | Job.1.21
  pt | JÓ 1:21; Jó 2:1 | Job.1.21,Job.2.1
  pt | Jo 1:21; Jó 2:1 | bad-reference
  pt | Os 6:6 | Hos.6.6
  pt | Jn 3:16 | John.3.16
  pt | Jn 2:1 | ambiguous-book
  pt | Jn 2,1 | Jonah.2.1
  pt | Jon 2:1 | Jonah.2.1
  ro | Jud 6:12 | Judg.6.12
  ro | 1 Regi 3:9 | ambiguous-book
  ro | 3 Regi 3:9 | 1Kgs.3.9
  cs | Jan 3:16 a 18 | John.3.16,John.3.18
  pl | J 3,16 | John.3.16
  el | Κατά Ιωάννην 3:16 | John.3.16
  el | Α' ΙΩΑΝΝΟΥ 4:8 | 1John.4.8
  el | Α΄ Βασιλειών 3:9 | 1Sam.3.9
  el | Α΄ Βασιλέων 3:9 | 1Kgs.3.9
  tr | MISIR'DAN ÇIKIŞ 3:14a | Exod.3.14a
  vi | Giang 3:16 | John.3.16
  he | יוֹחָנָן 3:16 | John.3.16
  he | שמואל ב' 7:12 | 2Sam.7.12
  he | יוחנן א 1 | bad-reference
  ar | يوحنا ٣:‏١٦، ١٨ | John.3.16,John.3.18
  ar | ١ يوحنا ٤:٨ | 1John.4.8
  hi | यूहन्ना ३:१६ | John.3.16
  hi | यूहन्ना अध्याय 3 पद 16 | John.3.16
  th | ยอห์น ๓:๑๖ | John.3.16
  zh | 约翰福音3:16 | John.3.16
  zh | 约３：１６，１８ | John.3.16,John.3.18
  zh | 诗篇第23篇 | Ps.23
  zh | 约一 1:9 | 1John.1.9
  zh | 约三5 | bad-reference
  zh | 约翰福音3章16节、5章 | bad-reference
  zh-TW | 約翰福音 3章16節 | John.3.16
  zh-TW | 約翰福音第3章第16至18節 | John.3.16-John.3.18
  ja | ヨハネ3章16節～18節 | John.3.16-John.3.18
  ja | Ⅰヨハネ 4:8 | 1John.4.8
  ko | 요한복음 3장 16절 | John.3.16
  ko | 요 3장 16절, 18절 | John.3.16,John.3.18
  ko | 요한1서 1:9 | 1John.1.9
  ko | 시편 23편 | Ps.23
  ko | 유다서 1장 | Jude.1
  ko | 유다서 3절 | Jude.1.3
  ko | 요한복음 3절 | bad-reference
  fil | Mga Taga-Roma 8:28 | Rom.8.28
  sw | Yohana 3:16 | John.3.16
  id | Kisah Para Rasul 1:8 | Acts.1.8
`),
)('in %s, "%s" is %s', (language, typed, expected) => expect(read(language, typed)).toBe(expected));

test.each(
  rows(`
  de | Gen 1:1 | 1. Mose 1,1
  de-CH | Ps 119:9, 11 | Psalm 119,9.11
  de | Matt 5:48-6:1 | Matthäus 5,48–6,1
  de | Jude 24-25 | Judas 24–25
  fr | John 3:16, 18 | Jean 3.16, 18
  fr | Ps 23-24 | Psaumes 23–24
  ru | 1 Sam 16:7 | 1 Царств 16:7
  pt-BR | Job 1:21 | Jó 1:21
  no | John 3:16 | Johannes 3,16
  zh | John 3:16 | 约翰福音 3:16
  zh-HK | John 3:16 | 約翰福音 3:16
  ko | 1 John 1:9 | 요한일서 1:9
  ar | John 1:1, 14; 3:16 | يوحنا 1:1، 14؛ 3:16
  ar-u-nu-arab | John 3:16 | يوحنا ٣:١٦
  hi-u-nu-deva | 1 John 4:8 | १ यूहन्ना ४:८
  hi-Latn | John 3:16 | John 3:16
  xh | John 3:16 | John 3:16
  de-a1 | John 3:16 | Johannes 3,16
`),
)('in %s, %s is printed "%s"', (language, typed, printed) => {
  expect(formatReference(parseReference(typed).value, bookNamesIn(language))).toBe(printed);
});

/** Every beginning of an English name that is read as one book, with the verse that it then gives. */
const ENGLISH_VERSES = [
  ...new Set(
    ENGLISH.books.flatMap((all) => all.split('|')).flatMap((name) => [...name].map((_, end) => name.slice(0, end + 1))),
  ),
]
  .map((name) => ({ name, english: read('en', `${name} 1:1`) }))
  .filter(({ english }) => english.includes('.'));

describe.each(LANGUAGES)('%s', (language) => {
  const names = bookNamesIn(language);

  test('a name gives its book or is refused, and a full one is never refused', () => {
    const misread = BOOK_IDS.flatMap((id, index) => [
      ...names.books[index].split('|').filter((name) => (parseBook(name, names).value ?? id) !== id),
      ...[id, bookName(id), bookName(id, names)].filter((name) => parseBook(name, names).value !== id),
    ]);
    expect(misread).toEqual([]);
    expect(new Set(cornersIn(language)).size).toBe(27);
  });

  test('what is a verse in English is that verse, or is refused as an abbreviation of both languages', () => {
    const lost = ENGLISH_VERSES.filter(({ name, english }) => read(language, `${name} 1:1`) !== english).map(
      ({ name }) => name,
    );
    for (const name of lost) expect(read(language, `${name} 1:1`), name).toBe('ambiguous-book');
    // docs/languages.md lists these.
    const shared = {
      cs: '1 K,1K,2 K,2K,Jd',
      da: 'Es',
      fr: 'Es,Jd,So',
      hr: 'Jd',
      it: 'Es,Gn,So',
      nl: 'Pr,Re',
      pl: 'Jd,So',
      pt: 'Jd,Jn',
      vi: 'Ap,Ga',
    };
    if (language !== 'es') expect(lost.sort().join()).toBe(shared[language] ?? '');
  });

  test('a passage is read back as it was, printed in the language or in English', () => {
    const letter = fc.constantFrom(undefined, undefined, 'a', 'b');
    const step = fc.record({ chapters: fc.constantFrom(0, 0, 1), verses: fc.integer({ min: 1, max: 4 }), letter });
    const steps = fc.array(fc.tuple(step, fc.option(step)), { maxLength: 3 });
    const book = fc.oneof(fc.constantFrom(...BOOK_IDS), fc.constantFrom('Ps', ...ONE_CHAPTER));
    const property = fc.property(book, fc.nat(2), steps, (book, chapters, steps) => {
      const isShort = ONE_CHAPTER.includes(book);
      const count = isShort ? Number(steps.length === 0) : chapters;
      const stretches = Array.from({ length: count }, (_, index) => wholeChapters(4 * index + 1, 5 * index + 1));
      let at = { chapter: count > 0 ? 10 : 1, verse: 0 };
      const next = ({ chapters, verses, letter }) => {
        const moves = chapters && !isShort;
        at = moves ? { chapter: at.chapter + 1, verse: verses } : { ...at, verse: at.verse + verses };
        return { ...at, ...(letter && { letter }) };
      };
      for (const [first, last] of steps) {
        const start = next(first);
        stretches.push({ start, end: last ? next(last) : start });
      }
      fc.pre(stretches.length > 0);
      const passage = passageFrom(book, stretches);
      for (const printed of [formatReference(passage, names), formatReference(passage)]) {
        expect(parseTyped(printed, names), printed).toEqual({ ok: true, value: passage });
      }
    });
    fc.assert(property, { seed: 14, numRuns: runs(300) });
  });
});

test('a name of another language is refused, with the setting that brings it', () => {
  const hintFor = (typed) => lookUp(openTranslation('kjv'), typed).hint;
  expect(hintFor('Jean 3:16')).toMatch(/^Did you mean John 3:16\? For French names, set `language: fr` in deck.yaml/);
  expect(hintFor('Johannes 3,16')).toMatch(/set `language` \(.*\bde\b.*\bnl\b/);
  expect(hintFor('Jhon 3:16')).toBe('Did you mean John?');
});

describe("a Bible's own names", () => {
  const namesOf = (language, headers) => {
    const files = Object.entries(headers).map(([code, header]) => ({
      file: `${code}.usfm`,
      text: `\\id ${code}\n${header}\n\\c 1\n\\p\n\\v 1 Wort.\n`,
    }));
    return translationFromUsfm(files, { id: 'own', language }).translation.bookNames;
  };

  test("are printed with the language's punctuation, and the language's can still be typed", () => {
    const names = namesOf('de', {
      JOB: '\\toc2 Ijob',
      GEN: '\\h Genesis',
      JHN: '\\h John\n\\toc1 The Gospel of John, the Divine',
    });
    const printed = ['Hiob 1,1', '1. Mose 1,1', 'Joh 1,1', 'Röm 1,1'].map((typed) =>
      formatReference(parseTyped(typed, names).value, names),
    );
    expect(printed).toEqual(['Ijob 1,1', 'Genesis 1,1', 'Johannes 1,1', 'Römer 1,1']);
  });

  test("give way to the language's where they are titles that no card has room for", () => {
    const title = 'Der erste Brief des Apostels Paulus an die Korinther';
    const names = namesOf('de', { '1CO': `\\toc2 ${title}`, ROM: '\\toc2 Der Brief an die Römer' });
    const printed = [`${title} 13,4`, 'Röm 1,1'].map((typed) => formatReference(parseTyped(typed, names).value, names));
    expect(printed).toEqual(['1. Korinther 13,4', 'Römer 1,1']);
  });

  test("win over the language's, but a mere beginning of one does not", () => {
    expect(read('id', 'Yahya 3:16', namesOf('id', { JHN: '\\h Yahya', '1JN': '\\h 1 Yahya\n\\toc3 Yahya' }))).toBe(
      'John.3.16',
    );
    expect(read('ro', '1 Regi 3:9', namesOf('ro', { '1SA': '\\toc2 1 Regi' }))).toBe('1Sam.3.9');
    expect(read('ru', '1 Цар 3:9', namesOf('ru', { '1KI': '\\toc2 1 Царей\n\\toc3 1 Цар' }))).toBe('1Kgs.3.9');
    expect(read('ru', '1 Цар 3:9', namesOf('ru', { '1KI': '\\toc2 1 Царей' }))).toBe('ambiguous-book');
    expect(read('pt', 'Jo 3:16', namesOf('pt', { JOB: '\\h Jó', JHN: '\\h João' }))).toBe('ambiguous-book');
  });
});
