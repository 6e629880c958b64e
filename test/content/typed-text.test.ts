import { describe, expect, it } from 'vitest';
import { curlQuotes } from '../../src/core/quotes.js';
import { loadCards, PLAIN } from './decks.js';

const TYPED = `${PLAIN}translation: NIV\nnotice: A sample.\n`;
function card(ref: string, text: string, deck = TYPED) {
  const loaded = loadCards(`- ref: ${ref}\n  text: ${JSON.stringify(text)}\n`, deck);
  return { ...loaded, verse: loaded.deck.cards[0], own: loaded.found.filter((each) => each.startsWith('cards')) };
}
const marked = ({ text, marks = [] }: any, kind: string) =>
  marks.filter((mark) => mark.kind === kind).map(({ at, indent }) => `${indent ?? ''}${text.slice(at, at + 6)}`);

const FIRST = 'Trust in the LORD with all thine heart; and lean not unto thine own understanding.';
const SECOND = 'In all thy ways acknowledge him, and he shall direct thy paths.';
const withNote = (mark: string) => FIRST.replace('heart;', `heart;${mark}`);

describe.each([
  ['typed text', TYPED],
  ['a bundled translation', PLAIN],
])('text pasted into a deck of %s', (_, deck) => {
  it.each([
    ['numbers and a footnote', `5 ${withNote('[a]')} 6 ${SECOND}`],
    ['no first number', `${FIRST} 6 ${SECOND}`],
    ['numbers against the words', `5${FIRST}6${SECOND}`],
    ['no-break spaces and cross-references', `5\u00a0${withNote('(A)')}\n6\u00a0${SECOND}(B)`],
    ['numbers in brackets', `[5] ${withNote('[1]')} [6] ${SECOND} (@)`],
    ['raised numbers', `⁵ ${FIRST} ⁶${SECOND}`],
    ['Arabic digits', `٥ ${FIRST} ٦${SECOND}`],
    ['chapter and verse', `3:5 ${FIRST}\n3:6 ${SECOND}`],
    [
      'a heading and notes',
      `Proverbs 3:5-6\n@\nGuidance\n5 ${FIRST}\n6 ${SECOND}[b]\nRead full chapter\nFootnotes\nProverbs 3:6 Or so`,
    ],
    ['a credit and an address', `${FIRST} ${SECOND}\nProverbs 3:5‭-‬6 @\nhttps://bible.example/PRO.3.5`],
    ['a credit before a dash', `Proverbs 3:5-6 @ - ${FIRST} ${SECOND}`],
    ['a credit in brackets', `[Pro 3:5-6 @] 5 ${FIRST} 6 ${SECOND}`],
    ['quotation marks and a credit', `“${FIRST} ${SECOND}”\nProverbs 3:5-6 @`],
    ["the chapter's heading", `Proverbs 3\n5 ${FIRST} 6 ${SECOND}`],
    ["the publisher's notice", `5 ${FIRST} 6 ${SECOND}\n\n@\nHoly Bible ©2001 by a publisher.\nUsed by permission.`],
    ['notes between spaces, and crosses', `${withNote(' [c]')} ${SECOND}+`],
    ['a credit after a dash', `${FIRST} ${SECOND} — Prov. 3:5–6 (@)`],
  ])('is cleaned of %s, and the change is shown', (_, pasted) => {
    const { verse, own, said } = card('Proverbs 3:5-6', pasted.replace('@', deck === PLAIN ? 'KJV' : 'NIV'), deck);
    expect(verse.text).toBe(`${FIRST} ${SECOND}`);
    expect(own).toEqual(['cards.yaml:2:9 warning pasted-text']);
    expect(said).toContain(`It reads: "${FIRST} ${SECOND}"`);
  });

  it.each([
    ['the numbers of other verses', `6 ${FIRST} 7 ${SECOND}`],
    ['one verse too many', `5 ${FIRST} 6 ${SECOND} 7 Be not wise in thine own eyes.`],
    ['another reference', `${FIRST} ${SECOND} (Proverbs 4:5-6)`],
    ['a heading between the verses', `5 ${FIRST}\nThe Straight Path\n6 ${SECOND}`],
    ['a bare footnote letter', `5 ${withNote('a')} 6 ${SECOND}`],
    ["a footnote's bare number", `5 ${withNote('9')} 6 ${SECOND}`],
    ["a cross-reference's bare letter", `5 ${FIRST} 6 h${SECOND}`],
    ['a number that may be a word', 'Trust in the LORD with 6 thine heart'],
  ])('is refused with %s', (_, pasted) => {
    expect(card('Proverbs 3:5-6', pasted, deck).own).toEqual([
      expect.stringMatching(/^cards.yaml:2:9 (pasted-text|misquotation)/),
    ]);
  });
});

describe('typed text', () => {
  it.each([`5 ${FIRST}`, `6 ${SECOND}`])('is refused when its numbers show that a verse is missing: %s', (text) => {
    expect(card('Proverbs 3:5-6', text).said).toMatch(/numbers its verses, but has no verse [56]/);
  });

  it.each([
    ['Proverbs 3:5-6', '5-6 Trust him. Know him.'],
    ['Matthew 17:20-22', '20 Trust him. 22 Know him.'],
    ['Proverbs 3:5-6', 'New International Version (NIV)\n5 Trust him. 6 Know him.'],
    ['Proverbs 3:5-6', 'Trust him. Know him (Proverbs 3:5-6).'],
  ])('has all of %s in %j', (ref, text) => expect(card(ref, text).verse.text).toBe('Trust him. Know him.'));

  it('keeps the quotation marks of two speeches', () => {
    const words = '“Come,” he said, “and see.”';
    expect(card('John 1:39', `${words} (John 1:39)`).verse.text).toBe(words);
  });

  it('is refused when it says that it is from another translation', () => {
    expect(card('Proverbs 3:5', `${FIRST} (ESV)`).said).toContain('The text says that it is from ESV.');
  });

  it.each([
    ['Revelation 7:4-5', 'I heard their number: 144,000 in all. 12,000 were of Judah.'],
    ['Genesis 7:12', 'It rained 40 days and 40 nights.'],
    ['Revelation 13:18', 'Count the number of the beast. His number is 666.'],
    ['2 Chronicles 2:17', 'He counted them. They were found to be 153,600.'],
    ['John 4:24', 'God is [a] spirit, and [it] is so (I say).'],
    ['John 3:16', 'The word[s] of life.'],
    ['John 1:2', '<script>alert(1)</script>'],
  ])('keeps the numbers and brackets that are words of %s', (ref, text) => {
    expect(card(ref, text)).toMatchObject({ verse: { text }, own: [] });
  });

  it('keeps a number like the verse’s own when the verses are numbered in brackets', () => {
    expect(card('Genesis 7:1-2', '[1] Come in. [2] Take 2 of each.').verse.text).toBe('Come in. Take 2 of each.');
  });

  it("takes a chapter's number for its first verse's, and knows where each verse begins", () => {
    const { verse } = card(
      'Psalm 23:1-2',
      'A Psalm of David.\n23 The LORD is my shepherd.\n2 He maketh me to lie down.',
    );
    expect([verse.text, marked(verse, 'verse')]).toEqual([
      'The LORD is my shepherd. He maketh me to lie down.',
      ['He mak'],
    ]);
  });

  it('keeps the lines of a poem, with their indents', () => {
    const { verse } = card(
      'Psalm 23:1-2',
      '1 The LORD is my shepherd;\r\n    I shall not want.\r\n2 He maketh me to lie down.\r\n',
    );
    expect(marked(verse, 'line')).toEqual(['1The LO', '2I shal', '1He mak']);
  });

  it.each([
    ['a verse on each line', `5 ${FIRST}\n6 ${SECOND}`],
    ['wrapped prose', 'Trust in the LORD with all thine heart; and lean not unto thine own\nunderstanding.'],
  ])('takes %s for no poem', (_, text) => expect(marked(card('Proverbs 3:5-6', text).verse, 'line')).toEqual([]));

  it('has its quotes curled', () => {
    const { verse } = card('John 14:6', `He said, "I'm the way."`);
    expect([verse.text, verse.spans[0].text]).toEqual(['He said, “I’m the way.”', 'He said, “I’m the way.”']);
  });
});

it.each([
  ['en', `"'Go,' he said, 'to Jesus' house.'"`, '“‘Go,’ he said, ‘to Jesus’ house.’”'],
  ['en', `'Tis "done—" and 'so.'`, '’Tis “done—” and ‘so.’'],
  ['en', `"He said, 'Come.' "`, '“He said, ‘Come.’ ”'],
  ['de', `Er sprach: "Gibt's 'Brot'?"`, 'Er sprach: „Gibt’s ‚Brot‘?“'],
  ['fr-CA', `"L'Éternel"`, '«L’Éternel»'],
  ['he', `תנ"ך ה'`, `תנ"ך ה'`],
])('curls quotes as %s does: %s', (language, typed, curled) => expect(curlQuotes(typed, language)).toBe(curled));
