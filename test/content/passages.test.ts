// Chapters, separate verses, parts of a verse and labels, on cards.
import { describe, expect, it } from 'vitest';
import { stringify } from 'yaml';
import { loadDeck } from '../../src/deck/load.js';
import { answerChecker } from '../../src/rules/answers.js';
import { deckWith, PLAIN } from '../editing/decks.js';

const TYPED = `${PLAIN}translation: NIV\nnotice: Used by permission.\n`;
const SPANISH = `${PLAIN}translation: rv1909\nnumbering: kjv\n`;

function read(cards: object[], deck = PLAIN) {
  const { loaded, diagnostics } = loadDeck(deckWith(stringify(cards), deck));
  return {
    cards: (loaded!.deck as any).cards,
    codes: diagnostics.flatMap(({ code }) => (['unverified-text', 'untranslated'].includes(code) ? [] : code)),
    diagnostics,
  };
}

describe('an excerpt of separate verses', () => {
  const ACROSS = 'according to thy word. … Thy word have I hid';
  it.each([
    ['according to thy word. Thy word have I hid', ACROSS, { start: true, end: true }],
    ['according to thy word... Thy word have I hid', ACROSS, { start: true, end: true }],
    [
      'cleanse his way . . . that I might not sin against thee',
      'cleanse his way? … that I might not sin against thee.',
      { start: true, end: false },
    ],
  ])('%j', (typed, text, cut) => {
    const { cards, codes } = read([{ ref: 'Ps 119:9, 11', text: typed }]);
    expect([codes, cards[0]]).toMatchObject([
      [],
      { text, cut, reference: 'Psalm 119:9, 11', osis: 'Ps.119.9,Ps.119.11' },
    ]);
  });

  it.each([
    'cleanse his way Thy word have I hid',
    'cleanse ... by taking heed ... Thy word',
    'thy word ... With my whole heart',
  ])('%j is no quotation', (text) => expect(read([{ ref: 'Ps 119:9, 11', text }]).codes).toEqual(['misquotation']));

  it.each(['according to thy word', 'Thy word have I hid'])('%j leaves out a part that the reference names', (text) =>
    expect(read([{ ref: 'Ps 119:9, 11', text }]).codes).toEqual(['wrong-part']),
  );
});

describe('part of a verse', () => {
  it.each([
    ['John 3:16a', 'For God so loved the world', 'John 3:16a', 'John.3.16'],
    ['John 3:16a', 'God so loved the world', 'John 3:16a', 'John.3.16'],
    ['Matt 4:4a', 'Man shall not live by bread alone', 'Matthew 4:4a', 'Matt.4.4'],
    ['John 3:16b', 'that he gave his only begotten Son', 'John 3:16b', 'John.3.16'],
    ['John 3:16c-17a', 'but have everlasting life. For God sent not his Son', 'John 3:16c–17a', 'John.3.16-John.3.17'],
    [
      'Matt 5:3a, 9',
      'Blessed are the poor in spirit ... Blessed are the peacemakers',
      'Matthew 5:3a, 9',
      'Matt.5.3,Matt.5.9',
    ],
    [
      'Matt 5:3a, 4',
      'Blessed are the poor in spirit ... Blessed are they that mourn',
      'Matthew 5:3a, 4',
      'Matt.5.3-Matt.5.4',
    ],
  ])('%s is printed with its letter', (ref, text, reference, osis) => {
    const { cards, codes } = read([{ ref, text }]);
    expect([codes, cards[0]]).toMatchObject([
      [],
      { reference, osis, text: expect.stringContaining(text.replace('...', '…')) },
    ]);
  });

  it.each([
    ['John 3:16a', 'that he gave his only begotten Son', 'is not the beginning of verse 16'],
    ['John 3:16a', 'but have everlasting life', 'runs to the end of verse 16'],
    ['John 11:35a', 'Jesus wept', 'runs to the end of verse 35'],
    ['John 3:16b', 'For God so loved the world', 'begins where verse 16 does'],
    ['John 3:16b-17a', 'but have everlasting life', 'leaves out a whole verse'],
    ['Matt 5:3a, 9', 'Blessed are the peacemakers', 'leaves out a whole verse'],
    ['Matt 5:3a, 9', 'the kingdom of heaven. Blessed are the peacemakers', 'runs to the end of verse 3'],
  ])('%s is not %j', (ref, text, cause) => {
    expect(read([{ ref, text }]).diagnostics).toMatchObject([
      { code: 'wrong-part', field: 'text', message: expect.stringContaining(cause) },
    ]);
  });

  it('without words offers clauses, each of which is a quotation', () => {
    const [{ code, hint }] = read([{ ref: 'John 3:16b' }]).diagnostics as any;
    const clauses = hint
      .split('\n')
      .slice(1)
      .map((line) => line.trim());
    expect([code, clauses.length]).toEqual(['missing-part', 4]);
    expect(read(clauses.map((text) => ({ ref: 'John 3:16', text }))).codes).toEqual([]);
  });

  it('keeps its letter in another numbering, unless the verse is divided otherwise there', () => {
    const { cards, codes } = read(
      [
        { ref: 'Jonah 1:17a', text: 'Mas Jehová había prevenido un gran pez' },
        { ref: 'Jonah 2:10a', text: 'Y mandó Jehová al pez' },
      ],
      SPANISH,
    );
    expect([codes, cards.map(({ reference }) => reference)]).toEqual([[], ['Jonás 2:1a', 'Jonás 2:10']]);
  });
});

it('separate verses that share a verse of the translation with others have only the words that were meant', () => {
  const apart = read([{ ref: 'Jonah 2:1' }, { ref: 'Jonah 2:9' }], SPANISH).cards.map(({ text }) => text);
  expect(read([{ ref: 'Jonah 2:1, 9' }], SPANISH).cards).toMatchObject([
    { reference: 'Jonás 2:2, 10', text: apart.join(' … ') },
  ]);
});

describe('in a deck of typed text', () => {
  it.each([
    ['Psalm 117', 'Praise him.', { osis: 'Ps.117.1-Ps.117.2', reference: 'Psalm 117' }],
    ['John 3:16b', 'that he gave', { osis: 'John.3.16', reference: 'John 3:16b' }],
    ['Ps 119:9, 11', 'By your word... I hid it.', { text: 'By your word … I hid it.' }],
    ['Ps 119:9, 11', 'By your word.... I hid it.', { text: 'By your word. … I hid it.' }],
    ['Ps 119:9, 11', '9 By your word. 11 I hid it.', { text: 'By your word. … I hid it.' }],
  ])('%s: %j', (ref, text, card) => {
    const { cards, codes } = read([{ ref, text }], TYPED);
    expect([codes.filter((code) => code !== 'pasted-text'), cards]).toMatchObject([[], [card]]);
  });

  it.each([
    ['Ps 119:9, 11', 'missing-ellipsis'],
    ['Psalm 151', 'no-such-chapter'],
    ['Psalm 23:1, 99', 'no-such-verse'],
  ])('%s is refused', (ref, code) => expect(read([{ ref, text: 'Some words.' }], TYPED).codes).toEqual([code]));
});

describe('a label', () => {
  const labelled = (label: string) => read([{ ref: 'Matt 6:9-13', label }]);
  it.each(["The Lord's Prayer", 'Mt 6:9-13', 'Matthew 6', 'Матфея 6,9–13', 'Prayer (Matt. 6:9–13)', 'Week 3'])(
    '%j is printed as the reference',
    (label) => {
      const { cards, codes } = labelled(label);
      expect([codes, cards]).toMatchObject([[], [{ reference: label, osis: 'Matt.6.9-Matt.6.13' }]]);
      expect(cards[0]).not.toHaveProperty('label');
    },
  );

  it.each([
    'Luke 6:9-13',
    'Matt 6:9',
    'Matthew 7',
    'Матфея 7,9–13',
    'Prayer (Luke 11:2-4)',
    'Prayer, from Luke 11',
    'Luke',
  ])('%j names other verses', (label) =>
    expect(labelled(label).diagnostics).toMatchObject([{ code: 'misleading-label', field: 'label' }]),
  );
});

it('Spoken Word takes any verses of a card for its exact reference, and none from its gaps', () => {
  const { cards } = read([
    { ref: 'Ps 119:9, 11' },
    { ref: 'Psalm 23' },
    { ref: 'John 3:16a', text: 'For God so loved the world' },
    { ref: 'Matt 6:9-13', label: 'Our Father' },
  ]);
  const isRight = answerChecker(cards);
  const exact = (index: number, answers: string) =>
    answers.split('|').filter((each) => isRight(cards[index], each, true));
  expect(exact(0, 'Ps 119:9, 11|Ps 119:11|Ps 119:10|Ps 119:9-11|Ps 119')).toEqual(['Ps 119:9, 11', 'Ps 119:11']);
  expect(exact(1, 'Ps 23|Psalm 23:4|Ps 23-24|Ps 22|Psalms')).toEqual(['Ps 23', 'Psalm 23:4']);
  expect(exact(2, 'John 3:16|Jn 3:16a|John 3')).toEqual(['John 3:16', 'Jn 3:16a']);
  expect(exact(3, 'our father|Matt 6:9|Matthew')).toEqual(['our father', 'Matt 6:9']);
  expect(['John', 'John 3', 'Jn 3:16b', 'Matt'].map((each) => isRight(cards[2], each, false))).toEqual([
    true,
    true,
    true,
    false,
  ]);
});
