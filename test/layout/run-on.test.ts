import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { verse } from '../../src/index.js';
import { divide } from '../../src/layout/divide.js';
import { copyDeck, scratch, verseDeck, writeFiles } from '../support/scratch.js';
import { layOut, lettersOf, runsOf, squeeze } from './support.js';

const deckOf = (references, deckLines = '', template = undefined, format = {}) => {
  const own = template && { 'deck/templates/cards.yaml': template };
  return layOut(join(scratch({ ...verseDeck(references, 'deck', deckLines), ...own }), 'deck'), format);
};
/** The verse is black or red, and the rest of a bundled front is not. */
const verseRuns = ({ front }) => runsOf(front).filter(({ fill }) => fill.rgb[1] < 30);
const sizesOf = (cards) => [
  ...new Set(cards.flatMap(verseRuns).flatMap((run) => (run.isSmallCapitals ? [] : run.size))),
];
const textsOf = (frame) => runsOf(frame).map(({ text }) => text);

describe('a long passage', () => {
  it.each([
    ['1 Corinthians 13:1-13', 9],
    ['Romans 8:1-39', 9],
    ['Psalm 119:1-176', 6],
    ['Matthew 5:1-7:29', 6],
  ])('%s runs on whole, evenly, in one size, broken at verses', (reference, least) => {
    const { cards, diagnostics, deck } = deckOf([reference]);
    expect([diagnostics, deck.cards.length]).toEqual([[], 1]);
    const parts = cards.map((card) => lettersOf(verseRuns(card)));
    const { text, marks } = deck.cards[0];
    expect(parts.join('')).toBe(squeeze(verse(reference).text));
    const verseEnds = marks.flatMap(({ kind, at }) => (kind === 'verse' ? squeeze(text.slice(0, at)) : []));
    for (let count = 1; count < parts.length; count++) expect(verseEnds).toContain(parts.slice(0, count).join(''));
    const lengths = parts.map(({ length }) => length);
    expect(Math.min(...lengths)).toBeGreaterThan(0.55 * Math.max(...lengths));
    const [size, ...others] = sizesOf(cards);
    expect([others, size >= least, size >= 9 || cards.length === 12]).toEqual([[], true, true]);
    for (const [at, { front }] of cards.entries()) expect(textsOf(front)).toContain(`${at + 1} of ${cards.length}`);
  });

  it('is refused past twelve cards, at its line', () => {
    const [problem, ...others] = deckOf(['John 3:16', 'Genesis 1:1-9:29']).diagnostics;
    expect([problem, others]).toMatchObject([{ code: 'text-too-long', line: 2 }, []]);
    expect(problem.message).toContain('Genesis 1:1–9:29 does not fit on 12 cards');
  });

  it('is not a single verse, however long', () => {
    const { cards } = deckOf(['Esther 8:9']);
    expect([cards.length, sizesOf(cards)[0] < 9]).toEqual([1, true]);
  });

  it('says its part on both sides of a flash card, and its reference only on the back', () => {
    const { cards } = deckOf(['Isaiah 53:1-5'], 'back: reference\n');
    expect(cards.map(({ back }) => textsOf(back).at(-1))).toEqual(['Isaiah 53:1–5', 'Isaiah 53:1–5']);
    cards.forEach(({ front, back }, index) => {
      for (const side of [front, back]) expect(textsOf(side)).toContain(`${index + 1} of 2`);
      expect(textsOf(front).join()).not.toMatch(/Isaiah|53/);
    });
    expect(new Set(cards.map(({ backId }) => backId)).size).toBe(2);
  });

  it('breaks at sentences when it is typed without verses, and has an ellipsis only where it is cut', () => {
    const typed = `Psalm 119:1-20\n  text: ${'Teach me thy way, and I will keep it. '.repeat(30)}`;
    const { cards } = deckOf([typed], 'translation: Sample\n');
    expect(cards.length).toBeGreaterThan(1);
    for (const card of cards) expect(lettersOf(verseRuns(card))).toMatch(/^Teach.*it\.$/);
    const excerpt = JSON.stringify(verse('Romans 8:1-9').text.slice(9, -8));
    const parts = deckOf([`Romans 8:1-9\n  text: ${excerpt}`]).cards.map((card) => lettersOf(verseRuns(card)));
    expect([parts.length > 1, parts.join('')]).toEqual([true, expect.stringMatching(/^…[^…]+…$/)]);
  });

  it.each([
    ['en', true],
    ['he', false],
  ])('has its part where a line of %s ends', (language, isLeftToRight) => {
    const typed = `Psalm 119:1-20\n  text: ${'Teach me thy way, and I will keep it. '.repeat(30)}`;
    const { cards } = deckOf([typed], `translation: A Sample\nlanguage: ${language}\n`);
    const part = runsOf(cards[0].front).find(({ text }) => text.startsWith('1 of'));
    expect(isLeftToRight ? part.x + part.width : part.x).toBeCloseTo(isLeftToRight ? 160 : 20);
  });

  it('stays on one card in a game, or is refused', () => {
    const folder = copyDeck('cut-your-heart', scratch());
    writeFiles(folder, { 'gold.yaml': '- ref: Esther 8:7-11\n' });
    const { cards, diagnostics } = layOut(folder);
    expect([cards.some(({ partOf }) => partOf), diagnostics]).toMatchObject([false, [{ code: 'text-too-long' }]]);
  });
});

describe("a deck's own template", () => {
  const template = (verseKeys = '', backKeys = 'inset: 6mm, minSize: 7pt') => `faces:
  front:
    - { verse: verse, inset: 8mm, size: 16pt, minSize: 7pt, red: red${verseKeys} }
  reference-back:
    - { text: '{reference}', size: 12pt, ${backKeys} }
`;

  it('that knows nothing of parts has them marked under its verse and after its reference', () => {
    const { cards, diagnostics } = deckOf(['Isaiah 53:1-7'], 'back: reference\n', template());
    expect(diagnostics).toEqual([]);
    expect(cards.map(({ front }) => textsOf(front).at(-1))).toEqual(['1 of 2', '2 of 2']);
    expect(cards.map(({ back }) => textsOf(back).join(' '))).toEqual(cards.map(({ label }) => label));
    const [last, mark] = runsOf(cards[0].front).slice(-2);
    expect(mark.y - last.y).toBeGreaterThan(mark.size);
  });

  it.each([
    ['asks for it', template(', comfortableSize: 7pt')],
    ['has no room for the part', template('', 'width: 28mm, maxLines: 1')],
  ])('keeps a passage on one card if it %s', (_, own) => {
    const { cards, diagnostics } = deckOf(['Isaiah 53:1-6'], 'back: reference\n', own);
    expect([cards.length, diagnostics]).toEqual([1, []]);
    expect(deckOf(['Isaiah 53:1-6'], 'back: reference\n', template()).cards).toHaveLength(2);
  });
});

describe('dividing', () => {
  const partsOf = (verses: string[], most: number) => {
    const starts = verses.map((_, index) => verses.slice(0, index).join('').length);
    const text = verses.join('');
    const found = divide({ text, verses: starts, lines: [] }, (start, end) => end - start <= most);
    return found?.map((start, index) => text.slice(start, found[index + 1]));
  };

  it('leaves no tiny last card', () => {
    expect(partsOf(['Aa. ', 'Bb. ', 'Cc. ', 'Dd. ', 'Ee. ', 'Ff.'], 20)).toEqual(['Aa. Bb. Cc. ', 'Dd. Ee. Ff.']);
  });

  it('gives up some evenness to end with a sentence', () => {
    expect(partsOf(['Aa, ', 'bb. ', 'Cc, ', 'dd, ', 'ee, ', 'ff.'], 20)).toEqual(['Aa, bb. ', 'Cc, dd, ee, ff.']);
  });

  it('breaks a verse that no card holds, in a script without spaces too', () => {
    expect(partsOf(['一二三。」四五六。'], 6)).toEqual(['一二三。」', '四五六。']);
  });

  it('reads no further than twelve cards reach', () => {
    let furthest = 0;
    const verses = Array.from({ length: 10_000 }, (_, index) => 4 * index);
    const holds = (start, end) => {
      furthest = Math.max(furthest, end);
      return end - start <= 8;
    };
    expect([divide({ text: 'Aa. '.repeat(10_000), verses, lines: [] }, holds), furthest]).toEqual([undefined, 100]);
  });
});
