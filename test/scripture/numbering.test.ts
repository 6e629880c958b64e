import { describe, expect, test } from 'vitest';
import { BOOK_IDS } from '../../src/rules/books.js';
import { parseReference } from '../../src/rules/references.js';
import { readAs } from '../../src/scripture/numbering/reading.js';
import { verseAt } from '../../src/scripture/passages.js';
import { translationFromUsfm } from '../../src/scripture/usfm/index.js';
import { wordsOf } from '../../src/scripture/words.js';
import { sweep } from '../support/sweeps.js';
import { kjv, rv1909, web } from './helpers.js';

/** The reference that is printed, with a star if its verses hold more than was meant; or the error. */
function printed(numbering, translation, reference) {
  const found = readAs(numbering, translation, parseReference(reference).value);
  return found.ok ? found.value.whole.reference + (found.value.meant ? '' : '*') : found.message;
}

describe('the bundled translations', () => {
  test.each([
    [kjv, rv1909],
    [rv1909, kjv],
    [kjv, web],
    [web, kjv],
  ])('read verse by verse in the numbers of $name, another gives each of its words once', (numbering, translation) => {
    const keysOf = (texts: string[]) => texts.flatMap((text) => wordsOf(text).map(({ key }) => key));
    const books = sweep(BOOK_IDS, ['Jonah', 'Rom', '2Cor'] as const);
    for (const book of books.filter((id) => [numbering, translation].some((each) => each.links(id).length > 0))) {
      const read = numbering.verses(book).map((place) => readAs(numbering, translation, verseAt(book, place)));
      const words = keysOf(read.map((each) => (each.ok ? each.value.meant.text : '')));
      const leftOut = numbering === web ? ['Luke 17:36', 'Acts 8:37', 'Acts 15:34', 'Acts 24:7'] : [];
      const all = translation.verses(book).filter((each) => !leftOut.includes(`${book} ${each.chapter}:${each.verse}`));
      const expected = keysOf(all.map(({ text }) => text));
      // These two books have verses in another order.
      const inOrder = (list: string[]) => (['Matt', 'Rom'].includes(book) ? list.toSorted() : list).join(' ');
      expect(inOrder(words) === inOrder(expected), book).toBe(true);
    }
  });

  test.each(
    [
      [kjv, rv1909, 'Jonah 1:17', 'Jonás 2:1'],
      [kjv, rv1909, 'Jonah 1:16-2:1', 'Jonás 1:16–2:2'],
      [kjv, rv1909, 'Jonah 2:9-10', 'Jonás 2:10'],
      [kjv, rv1909, 'Job 40:4', 'Job 39:30'],
      [kjv, rv1909, '2 Cor 13:14', '2 Corintios 13:13'],
      [kjv, web, 'Matt 23:13', 'Matthew 23:14'],
      [kjv, web, 'Matt 23:13-14', 'Matthew 23:13–14'],
      [kjv, web, 'Rom 16:25-27', 'Romans 14:24–26'],
      [kjv, web, 'Acts 8:36-38', 'Acts 8:36–38'],
      [kjv, web, 'Acts 8:36-37', expect.stringContaining('leaves out')],
      [kjv, web, 'Matt 23:12-13', expect.stringContaining('side by side')],
      [kjv, web, 'Rom 16:24-25', expect.stringContaining('side by side')],
      [web, kjv, 'Rom 14:23-24', expect.stringContaining('side by side')],
      [web, kjv, 'Rom 14:24-15:1', expect.stringContaining('side by side')],
      [kjv, web, 'Rom 14:23-15:1', expect.stringContaining('side by side')],
      [kjv, web, 'Rom 14:24', expect.stringContaining('which has no Romans 14:24')],
      [kjv, rv1909, 'Psalm 23', 'Salmo 23'],
      [kjv, rv1909, 'Jonah 1', 'Jonás 1:1–2:1'],
      [kjv, rv1909, 'Jonah 2', 'Jonás 2:2–10'],
      [kjv, rv1909, 'Jonah 1-2', 'Jonás 1–2'],
      [kjv, rv1909, '2 Cor 13', '2 Corintios 13'],
      [kjv, rv1909, 'Jonah 1:15, 17', 'Jonás 1:15; 2:1'],
      [kjv, rv1909, 'Jonah 2:1, 9', 'Jonás 2:2, 10'],
      [kjv, web, 'Acts 8', 'Acts 8'],
      [kjv, web, 'Rom 14', 'Romans 14:1–23'],
      [kjv, web, 'Rom 16', expect.stringContaining('side by side')],
      [kjv, web, 'Rom 16:1, 25', expect.stringContaining('side by side')],
      [kjv, web, 'Acts 8:35, 37', expect.stringContaining('leaves out')],
      [web, web, 'Rom 16', 'Romans 16'],
      [rv1909, web, 'Jonah 2:1', 'Jonah 1:17'],
      [rv1909, web, '1 Kings 22:44', '1 Kings 22:43*'],
    ].map(([from, to, reference, expected]) => [reference, from.id, to.id, from, to, expected]),
  )('%s of %s, in %s', (reference, _from, _to, from, to, expected) =>
    expect(printed(from, to, reference)).toEqual(expected),
  );
});

/** A Bible with the KJV's chapters, but for those given. A book that begins with `only` has no others. */
function bible(books: Record<string, Record<number, number> & { only?: boolean }>) {
  const IDS = {
    PSA: 'Ps',
    JOL: 'Joel',
    JON: 'Jonah',
    EXO: 'Exod',
    '2CO': '2Cor',
    MRK: 'Mark',
    MAL: 'Mal',
    DEU: 'Deut',
  };
  const files = Object.entries(books).map(([code, { only, ...changed }]) => {
    const usual = only ? [] : kjv.verses(IDS[code]).map(({ chapter, verse }) => [chapter, verse]);
    const chapters = Object.entries({ ...Object.fromEntries(usual), ...changed }).filter(([, last]) => last > 0);
    const verses = (last) => Array.from({ length: last }, (_, index) => `\\v ${index + 1} Word.`).join('\n');
    return { file: code, text: `\\id ${code}\n${chapters.map(([n, last]) => `\\c ${n}\n${verses(last)}`).join('\n')}` };
  });
  return translationFromUsfm(files, { id: 'Mine' }).translation;
}

describe("a user's own Bible", () => {
  const UNKNOWN = expect.stringContaining('no published scheme');
  const synodal = { only: true, 9: 39, 12: 6, 22: 6, 50: 21, 62: 12, 90: 16, 91: 16, 118: 176, 132: 3, 133: 3, 147: 9 };

  test.each([
    ['English', { PSA: {} }, { 'Ps 23:1': 'Psalm 23:1', 'Ps 133:1': 'Psalm 133:1' }],
    [
      'Hebrew',
      { JOL: { 2: 27, 3: 5, 4: 21 }, MAL: { 3: 24, 4: 0 } },
      { 'Joel 2:28': 'Joel 3:1', 'Mal 4:2': 'Malachi 3:20' },
    ],
    ['Hebrew', { PSA: { only: true, 23: 6, 46: 12, 51: 21 } }, { 'Ps 51:10': 'Psalm 51:12', 'Ps 23:1': 'Psalm 23:1' }],
    ['Greek', { '2CO': { 13: 13 } }, { '2 Cor 13:14': '2 Corinthians 13:13', '2 Cor 13:12': '2 Corinthians 13:12*' }],
    ['Vulgate', { MRK: { 4: 40, 8: 39, 9: 49 } }, { 'Mark 9:23': 'Mark 9:22', 'Mark 9:1': 'Mark 8:39' }],
    [
      'Synodal',
      { PSA: synodal },
      {
        'Ps 10:1': 'Psalm 9:22',
        'Ps 23:1': 'Psalm 22:1',
        'Ps 51:10': 'Psalm 50:12',
        'Ps 63:1': 'Psalm 62:2',
        'Ps 91:1': 'Psalm 90:1',
        'Ps 119:105': 'Psalm 118:105',
        'Ps 133:1': 'Psalm 132:1',
        'Ps 134:1': 'Psalm 133:1',
        'Ps 147:12': 'Psalm 147:1',
        'Ps 13:5-6': 'Psalm 12:6',
        'Ps 23': 'Psalm 22',
        'Ps 51': 'Psalm 50',
        'Ps 10': 'Psalm 9:22–39',
        'Ps 51:1, 10': 'Psalm 50:3, 12',
        'Ps 13:5': 'Psalm 12:6*',
      },
    ],
    [
      'mixed',
      { EXO: { 7: 29, 8: 28 } },
      { 'Exod 8:1': 'Exodus 7:26', 'Exod 8:5': 'Exodus 8:1', 'Exod 22:1': 'Exodus 22:1' },
    ],
    ['its own', { JON: { 1: 16 } }, { 'Jonah 2:1': UNKNOWN, 'Jonah 1:1': 'Jonah 1:1', 'Jonah 3:1': 'Jonah 3:1' }],
    ['its own', { MRK: { 10: 51 } }, { 'Mark 10:45': UNKNOWN, 'Mark 11:24': UNKNOWN, 'Mark 12:30': 'Mark 12:30' }],
    ['a few verses', { PSA: { only: true, 23: 1, 91: 4 } }, { 'Ps 23:1': 'Psalm 23:1', 'Ps 91:4': 'Psalm 91:4' }],
  ])("is read at the KJV's words where its numbering is %s", (_, books, expected) => {
    const own = bible(books);
    const found = Object.keys(expected).map((reference) => [reference, printed(kjv, own, reference)]);
    expect(Object.fromEntries(found)).toEqual(expected);
  });

  test("is not trusted where shifted verses were squeezed into the KJV's count", () => {
    const psalm = (number: number) => {
      const texts = web.verses('Ps').flatMap(({ chapter, text }) => (chapter === number ? text : []));
      const verses = number === 23 ? texts : ['A title.', ...texts.slice(0, -2), texts.slice(-2).join(' ')];
      return `\\c ${number}\n${verses.map((text, index) => `\\v ${index + 1} ${text}\n`).join('')}`;
    };
    const text = `\\id PSA\n${[19, 22, 23, 46].map(psalm).join('')}`;
    const own = translationFromUsfm([{ file: 'a', text }], { id: 'Mine' }).translation;
    expect(['Ps 46:10', 'Ps 23:1'].map((each) => printed(kjv, own, each))).toEqual([UNKNOWN, 'Psalm 23:1']);
  });

  test('does not pass off the first verses of a chapter as the whole', () => {
    const own = bible({ PSA: { only: true, 23: 4, 117: 2 } });
    const found = [kjv, own].flatMap((numbering) => ['Ps 23', 'Ps 117'].map((each) => printed(numbering, own, each)));
    expect(found).toEqual([
      'Mine has no text at Psalm 23:5.',
      'Psalm 117',
      'Mine has no text at Psalm 23:5.',
      'Psalm 117',
    ]);
  });

  test('takes its red-letter flags from the same words of the KJV', () => {
    const own = bible({ MRK: { 4: 40, 8: 39, 9: 49 } });
    const isRed = (verse: number) => readAs(own, own, verseAt('Mark', { chapter: 9, verse })).value.whole.redLetter;
    // The Vulgate's 9:22 is "If thou canst believe", and its 9:23 the father's answer.
    expect([isRed(22), isRed(23)]).toEqual([true, false]);
  });
});
