import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BOOK_IDS, bookName, ENGLISH } from '../../src/rules/books.js';
import {
  formatReference,
  fromOsis,
  parseBook,
  parseReference,
  toOsis,
  wholeChapters,
} from '../../src/rules/references.js';
import { lookUp } from '../../src/scripture/look-up.js';
import { SPANISH } from '../../src/scripture/spanish.js';
import { runs } from '../support/sweeps.js';
import { everyVerse, kjv, refusal, rv1909, verse } from './helpers.js';

const rows = (table: Record<string, string>) =>
  Object.entries(table).flatMap(([result, forms]) => forms.split(/\||\n\s*/).map((typed) => [typed, result]));

test.each(
  rows({
    'John.3.16': `John 3:16|JOHN 3:16|jn3:16|Jn. 3.16|John.3.16|John 3 16|John 3 v 16|Jn3v16|John ch. 3, v. 16
      John chapter 3 verse 16|John 3 : 16|John 03:16|(John 3:16)|“John 3:16”|— John 3:16.|John\u00a03:16
      John ３：１６
      \ufeffJohn\t3:\u200b16 |The Gospel according to St. John 3:16|John 3:16 (KJV)|John 3:16KJV|John 3:16, King James`,
    'John.3.16-John.3.17': `John 3:16-17|John 3:16–17|John 3:16 — 17|John 3:16,17|John 3:16 and 17|John 3:16&17
      John 3:16 to 17|John 3:16 thru 17|John 3 vv. 16-17|John 3:16-3:17|John.3.16-John.3.17`,
    'Matt.5.48-Matt.6.1': 'Matthew 5:48-6:1|Mt 5.48–6.1|Matt 5:48 - Matthew 6:1|Matt 5:48; 6:1',
    '1John.1.9': '1 John 1:9|1John1:9|I John 1:9|IJohn 1:9|1st Jn 1:9|First John 1:9|1 Jo 1:9',
    '2Cor.5.17': 'II Cor 5:17|ii cor 5:17|2nd Corinthians 5:17|2. Corinthians 5:17|2Co 5:17',
    '1Chr.16.11': '1 Ch 16:11|I Ch. 16:11|1 Chron 16:11|1 Chronicles ch 16 v 11',
    'Isa.53.5': 'Is 53:5|Isa. 53:5|isaiah 53:5',
    'Phil.4.13': 'Phil 4:13|Php 4:13|Philip 4:13',
    'Ps.23.1': 'Psalm 23:1|Psalms 23:1|Ps 23:1|PSA 23:1',
    'Song.2.1': 'Song of Songs 2:1|Song of Solomon 2:1|Canticles 2:1|SNG 2:1',
    'Rev.3.20': 'Revelations 3:20|Apocalypse 3:20',
    'Jude.1.24': 'Jude 24|Jude 1:24|Jude v. 24',
    'Jude.1.24-Jude.1.25': 'Jude 24-25|Jude 24, 25',
    '3John.1.4': '3 John 4|III John 1:4',
    'Jude.1.1': 'Jude 1',
    'Phlm.1.1-Phlm.1.25': 'Philemon|philemon (KJV)|Philemon ch. 1|Phlm chapter 1',
    'Ps.23.1-Ps.23.6': 'Psalm 23|Ps. 23.|Ps23|Ps.23|Psalm 23 KJV|Psalm 23 (KJV)|The 23rd Psalm',
    'Ps.23.1-Ps.24.10': 'Ps 23-24|Psalms 23 and 24|Ps 23; 24|Psalms 23 to 24|Ps.23-Ps.24|Psalms chapters 23, 24',
    'Rom.8.1-Rom.8.39': 'Romans 8|Romans ch. 8|Romans, chapter 8',
    'Gen.1.1-Gen.2.3': 'Genesis 1-2:3|Gen 1; 2:1-3',
    'Ps.1.1-Ps.1.6,Ps.23.1-Ps.23.6': 'Ps 1; 23|Psalm 1 & 23|Psalm 1; Psalm 23',
    'Ps.119.9,Ps.119.11': `Ps 119:9, 11|Ps 119:9,11|Ps 119:9 and 11|Ps 119:9 & 11|Ps 119:9; 119:11|Ps.119.9,Ps.119.11
      Psalm 119 verses 9 and 11|Ps 119:9, 11 (KJV)|Ps 119:9, Psalm 119:11`,
    'Matt.5.3-Matt.5.4,Matt.5.9': 'Matt 5:3-4, 9|Matt 5:3, 4, and 9|Matt 5:3 to 4 and 9',
    'John.1.1,John.1.14,John.3.16': 'John 1:1, 14; 3:16|John 1:1,14,3:16|Jn 1.1, 14; 3.16',
    'Jude.1.3,Jude.1.24': 'Jude 3, 24|Jude 3; 24',
  }),
)('%j is %s', (typed, osis) => expect(verse(kjv, typed).osis).toBe(osis));

test.each(
  rows({
    'no-such-verse': 'John 3:37|John 3:35-37|Jude 26|John 3:16, 37',
    'no-such-chapter': 'Psalm 151:1|Romans 17:1|Obadiah 2:1|Rev 22:21-23:1|Psalm 151|Romans 8-28|Jude ch. 2',
    'unknown-book': 'Hezekiah 1:1|4 John 1:1|3 Peter 1:1|Mathew 5:3|J 1:1|Juan 3:16|Tobit 1:1',
    'ambiguous-book': 'Jo 3:16|Ph 1:6|Jud 1:3|Ez 1:1|Ti 1:1|Corinthians 13:4|Peter 5:7|1. John 3:16|2) John 1:1',
    'bad-reference': `|John|3:16|Psalm 23, 24|John 3-3|John v. 3|John 3,16|John 3a|Psalm 24-23|Genesis 1:0|John 3:17-16|Ps 119:105-6
      Matthew 6:1-5:48|John 3:18, 16|John 3:16-18, 17|John 3:16, 16|John 3:16; 4|John 3:16ff|John 3:16-|John 3:16:00
      John 21:25-Acts 1:1|John 3:16; Rom 5:8|John 3:16, 1 John 4:9|John 3:16b-a|John 3:16-16a|John 3:16z|John 3:16f
      John 3:16 (still learning)|John 3:16 a good one|John 3; 3:16|Ps 119:9, Ps 11|John 3:1-John 4`,
    'missing-part': 'John 3:16a|John 3:16 b|John 3:16B (KJV)|John 3:16b-17a|Matt 5:3a, 9|John 3:16ab',
    'translation-mismatch': 'John 3:16 NIV|John 3:16 (WEB)',
  }),
)('%j is refused as %s', (typed, code) => expect(refusal(kjv, typed).code).toBe(code));

test.each([
  ['Phillipians 4:13', 'Did you mean Philippians?'],
  ['Corinthians 13:4', 'Did you mean 1 Corinthians or 2 Corinthians?'],
  ['John 3:37', 'ends at verse 36'],
  ['Romans 17:1', 'last chapter of Romans is 16'],
  ['Romans 8-28', 'Romans 8:28'],
  ['Psalm 23, 24', 'Psalm 23:24 for a verse, or Psalm 23; 24'],
  ['John 3:16a', '\n  For God so loved the world\n  that he gave his only begotten Son\n'],
  ['Santiago 1:5', 'Did you mean James 1:5?'],
])('the hint for %j has %j', (typed, hint) => expect(refusal(kjv, typed).hint).toContain(hint));

test('a message is a sentence', () => expect(refusal(kjv, 'jn 3:99').message).toBe('There is no John 3:99.'));

test('a reference is printed in full, and a range has all its words', () => {
  const printed = ['ps 119.1', 'jude 24-25', 'mt 5:48-6:1'].map((typed) => verse(kjv, typed).reference);
  expect(printed).toEqual(['Psalm 119:1', 'Jude 1:24–25', 'Matthew 5:48–6:1']);
  expect(verse(kjv, 'Mt 5:48-6:1').text).toBe(`${verse(kjv, 'Mt 5:48').text} ${verse(kjv, 'Mt 6:1').text}`);
});

test.each([
  ['ps 23', 'Psalm 23'],
  ['ps 23:1-6', 'Psalm 23:1–6'],
  ['ps 23-24', 'Psalms 23–24'],
  ['1 cor 13', '1 Corinthians 13'],
  ['jude ch 1', 'Jude'],
  ['mt 5:3,4,9', 'Matthew 5:3–4, 9'],
  ['mt 5:48; 6:1', 'Matthew 5:48–6:1'],
  ['jn 1:1,14,3:16', 'John 1:1, 14; 3:16'],
])('%j is printed as %s', (typed, reference) => expect(verse(kjv, typed).reference).toBe(reference));

test('separate verses have an ellipsis at each gap, which is never red', () => {
  const { text, spans } = verse(kjv, 'Matt 5:3-4, 9');
  expect(text).toBe(`${verse(kjv, 'Matt 5:3-4').text} … ${verse(kjv, 'Matt 5:9').text}`);
  expect(spans.map((span) => span.text).join('')).toBe(text);
  expect(spans.filter(({ red }) => !red).map((span) => span.text)).toEqual([' … ']);
});

test('a translation without red letters asks the KJV about the verses alone, not those between', () => {
  expect(['John 3:2, 4', 'John 3:2, 5'].map((typed) => verse(rv1909, typed).redLetter)).toEqual([false, true]);
});

describe('in Spanish', () => {
  test.each(
    rows({
      'Juan 3:16':
        'Juan 3:16|S. Juan 3:16|San Juan 3.16|Jn 3,16|John 3:16|Juan capítulo 3 versículo 16|Juan 3:16 RV1909',
      'Juan 3:16–18': 'Jn 3,16-18|Juan 3:16 al 18|Juan 3:16 a 18',
      '1 Pedro 5:7': '1 P 5:7|1ª de Pedro 5:7|1.ª Pedro 5:7|1ra. de Pedro 5:7|Primera de Pedro 5:7|I Pedro 5:7',
      'Éxodo 20:3': 'Éxodo 20:3|exodo 20:3|E\u0301x 20:3',
      'Juan 3:16, 18': 'Juan 3,16.18|Juan 3:16 y 18|Jn 3,16, 18|Juan 3:16,18',
      'Juan 1:1, 14; 3:16': 'Jn 1,1.14; 3,16',
      'Mateo 5:48–6:1': 'Mt 5,48-6,1',
      'Salmos 23–24': 'Salmos 23 y 24|Sal 23 al 24',
      'Salmo 23:1': 'Salmos 23:1|Sal 23:1',
      'Santiago 1:5': 'Stg 1:5|Jas 1:5',
      'Judas 1:24–25': 'Judas 24,25|Jud 24 y 25',
    }),
  )('%j is %s', (typed, reference) => expect(verse(rv1909, typed).reference).toBe(reference));

  test.each(['Es 1:1', 'Corintios 13:4', 'Juan 3, 16', 'Salmos 23, 24', 'Juan 3:16 RVR1960'])(
    '%j is refused',
    (typed) => expect(lookUp(rv1909, typed).ok).toBe(false),
  );
});

test.each([ENGLISH, SPANISH])('every name of a book, and its id, means that book ($psalm)', (names) => {
  BOOK_IDS.forEach((id, index) => {
    for (const name of [id, bookName(id), ...names.books[index].split('|')]) {
      expect(parseBook(name, names), name).toEqual({ ok: true, value: id });
    }
  });
});

describe('fuzz', () => {
  const settings = { seed: 66, numRuns: runs(1500) };
  const all = everyVerse(kjv);

  test('a verse is found however its reference is spaced, cased and punctuated', () => {
    const space = fc.constantFrom('', ' ', '  ', '\u00a0', '\t');
    const colon = fc.constantFrom(':', '.', ' : ', ' v ', ', verse ');
    const language = fc.constantFrom(ENGLISH, SPANISH);
    const property = fc.property(fc.nat(all.length - 1), language, space, colon, fc.boolean(), (i, names, s, c, up) => {
      const { book, osis } = all[i];
      const typed = `${s}${bookName(book, names)}${s}${osis.split('.').slice(1).join(c)}${s}`;
      const parsed = parseReference(up ? typed.toUpperCase() : typed, names);
      expect(parsed.ok && toOsis(parsed.value)).toBe(osis);
    });
    fc.assert(property, settings);
  });

  test('a jumble is explained, or read with none of its numbers dropped or made up', () => {
    const piece = fc.oneof(
      fc.constantFrom(...':|:|.|,|;|-|–| | |v|a|(|)|&| to |John |KJV|\n'.split('|')),
      fc.nat(30).map(String),
      fc.nat(30).map(String),
      fc.string({ unit: 'binary', maxLength: 1 }),
    );
    const book = fc.constantFrom('John ', 'Jude ', 'Ps', 'Gen.', '');
    let read = 0;
    const property = fc.property(book, fc.array(piece, { maxLength: 7 }), fc.boolean(), (name, pieces, spanish) => {
      const names = spanish ? SPANISH : ENGLISH;
      const typed = name + pieces.join('');
      const parsed = parseReference(typed, names);
      if (!parsed.ok) return void expect(parsed.message && parsed.hint).toBeTruthy();
      const { tag, ...passage } = parsed.value;
      expect(parseReference(formatReference(passage, names), names)).toEqual({ ok: true, value: passage });
      if (tag || !/\d/.test(typed)) return;
      read++;
      const digits = typed.normalize('NFKD').replace(/[\p{M}\p{Cf}]/gu, '');
      const numbers = (text) => new Set([1, ...text.match(/\d+/g).map(Number)]);
      // Parts that touch are joined, and so lose the numbers between their ends.
      expect([...numbers(digits)]).toEqual(expect.arrayContaining([...numbers(toOsis(passage))]));
      if (!/[,;&]/.test(digits)) expect(numbers(toOsis(passage))).toEqual(numbers(digits));
    });
    fc.assert(property, settings);
    expect(read).toBeGreaterThan(settings.numRuns / 75);
  });

  test('a passage that is printed, or written as OSIS, is read back as it was', () => {
    const letter = fc.constantFrom(undefined, undefined, 'a', 'b', 'c');
    const step = fc.record({ chapters: fc.constantFrom(0, 0, 1, 3), verses: fc.integer({ min: 2, max: 9 }), letter });
    const steps = fc.array(fc.tuple(step, fc.option(step)), { maxLength: 4 });
    const language = fc.constantFrom(ENGLISH, SPANISH);
    const book = fc.constantFrom('Ps', '1Cor', 'Song', 'John');
    const property = fc.property(book, fc.nat(2), steps, language, (book, chapters, steps, names) => {
      const stretches = Array.from({ length: chapters }, (_, index) => wholeChapters(4 * index + 1, 5 * index + 1));
      let at = { chapter: 10, verse: 0 };
      const next = ({ chapters, verses, letter }) => {
        at = { chapter: at.chapter + chapters, verse: (chapters ? 0 : at.verse) + verses };
        return { ...at, ...(letter && { letter }) };
      };
      for (const [first, last] of steps) {
        const start = next(first);
        stretches.push({ start, end: last ? next(last) : start });
      }
      fc.pre(stretches.length > 0);
      const passage = { book, start: stretches[0].start, end: stretches.at(-1).end };
      const value = stretches.length > 1 ? { ...passage, stretches } : passage;
      expect(parseReference(formatReference(value, names), names)).toEqual({ ok: true, value });
      const osis = toOsis(value);
      if (osis.length <= 120) expect(toOsis(parseReference(osis, chapters ? ENGLISH : names).value)).toBe(osis);
      if (chapters === 0 && !/\d[a-c]/.test(osis)) expect(toOsis(fromOsis(osis))).toBe(osis);
    });
    fc.assert(property, settings);
  });

  test('a huge input is refused in a short message', () => {
    expect(refusal(kjv, `John ${'1 '.repeat(1e6)}`).message.length).toBeLessThan(200);
  });
});

test('a reference as printed is read as it would be with a space after it', () => {
  for (const name of [...BOOK_IDS.map((id) => bookName(id)), 'Psalm']) {
    for (const typed of [`${name} 1:2`, `${name} 150:999`])
      expect(parseReference(typed)).toEqual(parseReference(`${typed} `));
  }
});

test('a passage read alone has the verses that it has in its book', () => {
  const line = ({ chapter, verse, text }) => `${chapter}:${verse} ${text}`;
  for (const translation of [kjv, rv1909]) {
    for (const book of BOOK_IDS) {
      const all = translation.verses(book);
      const alone = all.flatMap((start) => translation.verses(book, { book, start, end: start }));
      const whole = translation.verses(book, { book, start: all[0]!, end: all.at(-1)! });
      for (const verses of [alone, whole]) expect(verses.map(line).join('\n')).toBe(all.map(line).join('\n'));
    }
  }
});
