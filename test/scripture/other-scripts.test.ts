// Searching and quoting a Bible whose words have points, or no spaces between them.
import { expect, test } from 'vitest';
import { excerpt } from '../../src/scripture/excerpt.js';
import { searchVerses } from '../../src/scripture/search.js';
import { translationFromUsfm } from '../../src/scripture/usfm/index.js';
import { verse } from './helpers.js';

const VERSES = {
  zh: '耶稣说：「我就是道路、真理、生命。」',
  ja: 'はじめに神は天と地とを創造された。',
  th: 'พระเจ้าทรงรักโลก จนได้ประทานพระบุตร',
  ar: 'ٱلرَّبُّ رَاعِيَّ، فَلَا يُعْوِزُنِي شَيْءٌ.',
  he: 'בְּרֵאשִׁ֖ית בָּרָ֣א אֱלֹהִ֑ים אֵ֥ת הַשָּׁמַ֖יִם׃',
};

function bibleIn(language: string) {
  const text = `\\id GEN\n\\c 1\n\\p\n\\v 1 ${VERSES[language]}\n`.normalize();
  return translationFromUsfm([{ file: 'GEN.usfm', text }], { id: 'Own', language }).translation;
}

test.each([
  ['zh', '就是道路', '就是道路'],
  ['zh', '我就是道路', '「我就是道路'],
  ['ja', '天と地', '天と地'],
  ['th', 'รักโลก', 'รักโลก'],
  ['ar', 'الرب راعي', 'ٱلرَّبُّ رَاعِيَّ'],
  ['he', 'ברא אלהים', 'בָּרָ֣א אֱלֹהִ֑ים'],
])('in %s, %s is found, and is quoted as %s', (language, typed, printed) => {
  const bible = bibleIn(language);
  const [hit] = searchVerses(bible, typed).hits;
  const marked = hit!.verse.text.slice(hit!.matches[0]!.start, hit!.matches.at(-1)!.end);
  expect(marked).toBe(printed.replace('「', '').normalize());
  expect(excerpt(verse(bible, 'Gen 1:1'), typed)).toMatchObject({ value: { text: printed.normalize() } });
});

test.each([
  ['zh', '道理'],
  ['ja', 'はしめ'],
  ['th', 'รกโลก'],
])('in %s, %s is neither', (language, typed) => {
  const bible = bibleIn(language);
  expect(searchVerses(bible, typed).total).toBe(0);
  expect(excerpt(verse(bible, 'Gen 1:1'), typed)).toMatchObject({ code: 'misquotation' });
});
