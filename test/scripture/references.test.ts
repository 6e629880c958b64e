import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BOOK_IDS, bookName, ENGLISH } from '../../src/rules/books.js';
import { formatReference, parseBook, parseReference, toOsis } from '../../src/rules/references.js';
import { lookUp } from '../../src/scripture/look-up.js';
import { SPANISH } from '../../src/scripture/spanish.js';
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
    'Matt.5.48-Matt.6.1': 'Matthew 5:48-6:1|Mt 5.48–6.1|Matt 5:48 - Matthew 6:1',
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
  }),
)('%j is %s', (typed, osis) => expect(verse(kjv, typed).osis).toBe(osis));

test.each(
  rows({
    'no-such-verse': 'John 3:37|John 3:35-37|Jude 26',
    'no-such-chapter': 'Psalm 151:1|Romans 17:1|Obadiah 2:1|Rev 22:21-23:1',
    'unknown-book': 'Hezekiah 1:1|4 John 1:1|3 Peter 1:1|Mathew 5:3|J 1:1|Juan 3:16|Tobit 1:1',
    'ambiguous-book': 'Jo 3:16|Ph 1:6|Jud 1:3|Ez 1:1|Ti 1:1|Corinthians 13:4|Peter 5:7|1. John 3:16|2) John 1:1',
    'bad-reference': `|John|3:16|John 3|Psalm 23|John 3-4|John 3,16|Jude chapter 1|Genesis 1:0|John 3:17-16|Ps 119:105-6
      Matthew 6:1-5:48|John 3:16, 18|John 3:16; 4:1|John 3:16a|John 3:16ff|John 3:16-|John 3:16:00|John 21:25-Acts 1:1`,
    'translation-mismatch': 'John 3:16 NIV|John 3:16 (WEB)',
  }),
)('%j is refused as %s', (typed, code) => expect(refusal(kjv, typed).code).toBe(code));

test.each([
  ['Phillipians 4:13', 'Did you mean Philippians?'],
  ['Corinthians 13:4', 'Did you mean 1 Corinthians or 2 Corinthians?'],
  ['John 3:37', 'ends at verse 36'],
  ['Romans 17:1', 'last chapter of Romans is 16'],
  ['John 3-16', 'John 3:16'],
  ['Santiago 1:5', 'Did you mean James 1:5?'],
])('the hint for %j has %j', (typed, hint) => expect(refusal(kjv, typed).hint).toContain(hint));

test('a message is a sentence', () => expect(refusal(kjv, 'jn 3:99').message).toBe('There is no John 3:99.'));

test('a reference is printed in full, and a range has all its words', () => {
  const printed = ['ps 119.1', 'jude 24-25', 'mt 5:48-6:1'].map((typed) => verse(kjv, typed).reference);
  expect(printed).toEqual(['Psalm 119:1', 'Jude 1:24–25', 'Matthew 5:48–6:1']);
  expect(verse(kjv, 'Mt 5:48-6:1').text).toBe(`${verse(kjv, 'Mt 5:48').text} ${verse(kjv, 'Mt 6:1').text}`);
});

describe('in Spanish', () => {
  test.each(
    rows({
      'Juan 3:16':
        'Juan 3:16|S. Juan 3:16|San Juan 3.16|Jn 3,16|John 3:16|Juan capítulo 3 versículo 16|Juan 3:16 RV1909',
      'Juan 3:16–18': 'Jn 3,16-18|Juan 3:16 al 18|Juan 3:16 a 18',
      '1 Pedro 5:7': '1 P 5:7|1ª de Pedro 5:7|1.ª Pedro 5:7|1ra. de Pedro 5:7|Primera de Pedro 5:7|I Pedro 5:7',
      'Éxodo 20:3': 'Éxodo 20:3|exodo 20:3|E\u0301x 20:3',
      'Salmo 23:1': 'Salmos 23:1|Sal 23:1',
      'Santiago 1:5': 'Stg 1:5|Jas 1:5',
      'Judas 1:24–25': 'Judas 24,25|Jud 24 y 25',
    }),
  )('%j is %s', (typed, reference) => expect(verse(rv1909, typed).reference).toBe(reference));

  test.each(['Es 1:1', 'Corintios 13:4', 'Juan 3,16.18', 'Salmos 23, 24', 'Juan 3:16 RVR1960'])(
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
  const settings = { seed: 66, numRuns: Number(process.env.FUZZ_RUNS ?? 1500) };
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
      if (tag) return;
      read++;
      const digits = typed.normalize('NFKD').replace(/[\p{M}\p{Cf}]/gu, '');
      const numbers = (text) => new Set([1, ...text.match(/\d+/g).map(Number)]);
      expect(numbers(toOsis(passage))).toEqual(numbers(digits));
    });
    fc.assert(property, settings);
    expect(read).toBeGreaterThan(20);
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
