// Cards that share a verse: their ids, and which of them a name means.
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { stringify } from 'yaml';
import { fileNameOf } from '../../src/core/paths.js';
import { loadDeck } from '../../src/deck/load.js';
import { deckCsv } from '../../src/export/csv.js';
import { addCard, build, editDeck, importCards, removeCard, search, swapCards } from '../../src/index.js';
import { readPdf, textIn } from '../support/pdf.js';
import { scratch } from '../support/scratch.js';
import { runs } from '../support/sweeps.js';
import { codesOf, dataOf, deckWith, PLAIN, shipped } from './decks.js';

const [LOVED, GAVE, LIFE] = [
  'For God so loved the world',
  'that he gave his only begotten Son',
  'but have everlasting life.',
];
const WHOLE = { ref: 'John 3:16' };
const part = (text: string, ref = 'John 3:16') => ({ ref, text });
const deckOf = (...cards: object[]) => deckWith(stringify(cards), PLAIN);
const cardsOf = (folder: string) => (loadDeck(folder).loaded!.deck as any).cards;
const idsOf = (folder: string) => cardsOf(folder).map(({ id }) => id);
const importInto = (folder: string, csv: string) => importCards(folder, join(scratch({ 'list.csv': csv }), 'list.csv'));

it('gives each an id of its own', () => {
  const folder = deckOf(part(LOVED), WHOLE, part(GAVE, 'John 3:16b'), { ref: 'John 3:16-17' }, part(LIFE));
  expect(loadDeck(folder).diagnostics).toEqual([]);
  expect(idsOf(folder)).toEqual(['John.3.16', 'John.3.16_2', 'John.3.16b', 'John.3.16-John.3.17', 'John.3.16_3']);
});

it.each([
  [WHOLE, { ref: 'Jn 3.16' }],
  [{ ref: 'Psalm 117' }, { ref: 'Psalm 117:1-2', label: 'Praise' }],
  [part(LOVED), part('for god so loved the world', 'John 3:16a')],
])('refuses the very same card twice', (...cards) => {
  expect(codesOf(loadDeck(deckOf(...cards)))).toEqual(['error duplicate-verse']);
});

it('does not take a misquoted card for a second whole one', () => {
  expect(codesOf(loadDeck(deckOf(WHOLE, part('For God so liked the world'))))).toEqual(['error misquotation']);
});

it('leaves a game its rule, but for the verses in a gap', async () => {
  const folder = shipped('cut-your-heart');
  const add = (ref: string) => addCard(folder, ref, { answers: [{ heart: 'pride', reason: 'It does.' }] });
  expect((await add('Obadiah 1, 5')).ok).toBe(true);
  expect((await add('Obadiah 2')).ok).toBe(true);
  expect(codesOf(await add('Obadiah 5-6'))).toEqual(['error duplicate-verse']);
});

it('keeps every id through any edits', async () => {
  const texts = [LOVED, GAVE, LIFE, 'whosoever believeth in him', 'should not perish'];
  const step = fc.tuple(fc.constantFrom('add', 'add', 'remove', 'swap'), fc.nat(9), fc.nat(9));
  const property = fc.asyncProperty(fc.array(step, { minLength: 4, maxLength: 6 }), async (steps) => {
    const folder = deckOf(part(LOVED), part(GAVE), part(LIFE));
    for (const [what, a, b] of steps) {
      const before = cardsOf(folder);
      const [first, second] = [a, b].map((index) => before[index % before.length]?.id);
      if (what === 'add') await editDeck(folder, { type: 'add-card', ...part(texts[a % 5]!), at: b % 3 });
      else if (first) await (what === 'swap' ? swapCards(folder, first, second) : removeCard(folder, first));
      const after = new Map(cardsOf(folder).map(({ id, text }) => [id, text]));
      for (const { id, text } of before)
        expect(after.get(id)).toBe(what === 'remove' && id === first ? undefined : text);
    }
  });
  await fc.assert(property, { seed: 316, numRuns: runs(10) });
});

describe('a name', () => {
  it('that fits two cards is refused, with their ids', async () => {
    const folder = deckOf(WHOLE, part(LOVED), { ref: 'John 11:35' });
    const results = [
      await removeCard(folder, 'John 3:16'),
      await swapCards(folder, 'John 3:16', 'John 11:35'),
      await addCard(folder, 'John 3:16', { replace: true, number: 1 }),
    ];
    for (const { diagnostics } of results) {
      expect(diagnostics).toMatchObject([
        { code: 'ambiguous-card', hint: expect.stringContaining(`John.3.16_2  "${LOVED}"`) },
      ]);
    }
  });

  it.each([
    ['John 3:16', 0],
    ['jn 3:16a', 1],
    ['John.3.16b', 2],
    ['the gift', 2],
    ['Ps 117', 3],
    ['Ps.119.9,Ps.119.11', 4],
  ])('%j removes its own card', async (name, index) => {
    const cards = [
      WHOLE,
      part(LOVED, 'John 3:16a'),
      { ...part(GAVE, 'John 3:16b'), label: 'The Gift' },
      { ref: 'Psalm 117' },
      { ref: 'Ps 119:9, 11' },
    ];
    const folder = deckOf(...cards);
    await removeCard(folder, name);
    expect(dataOf(folder)).toEqual(cards.toSpliced(index, 1));
  });

  it('with another letter means no card', async () => {
    expect(codesOf(await removeCard(deckOf(WHOLE, part(LOVED, 'John 3:16a')), 'John 3:16b'))).toEqual([
      'error unknown-card',
    ]);
  });

  it('removes the later of the very same card twice', async () => {
    const folder = deckOf({ ...WHOLE, number: 1 }, { ...WHOLE, number: 2 });
    await removeCard(folder, 'John 3:16');
    expect(dataOf(folder)).toEqual([{ ...WHOLE, number: 1 }]);
  });
});

describe('add', () => {
  it('adds other words of a verse, and tells of that card', async () => {
    const folder = deckOf(WHOLE);
    expect((await addCard(folder, 'jn 3:16', { text: GAVE })).card).toMatchObject({ id: 'John.3.16_2', text: GAVE });
    expect(codesOf(await addCard(folder, 'jn 3:16', { text: GAVE }))).toEqual(['error duplicate-verse']);
    expect(dataOf(folder)).toEqual([WHOLE, part(GAVE)]);
  });

  it('replaces by id, by words or by letter', async () => {
    const folder = deckOf(WHOLE, part(GAVE), part(LOVED, 'John 3:16a'));
    expect((await addCard(folder, 'John.3.16_2', { replace: true, text: LIFE })).card?.text).toBe(LIFE);
    await addCard(folder, 'John 3:16', { replace: true, text: LIFE, label: 'Life' });
    await addCard(folder, 'John 3:16a', { replace: true, number: 3 });
    expect(dataOf(folder)).toEqual([
      WHOLE,
      { ...part(LIFE), label: 'Life' },
      { ...part(LOVED, 'John 3:16a'), number: 3 },
    ]);
  });

  it('changes how a reference is printed, and keeps the words', async () => {
    const folder = deckOf(part(LOVED), { ref: 'Psalm 117:1-2' });
    for (const ref of ['John 3:16a', 'Ps 117']) await addCard(folder, ref, { replace: true });
    expect(dataOf(folder)).toEqual([part(LOVED, 'John 3:16a'), { ref: 'Psalm 117' }]);
    await addCard(folder, 'John 3:16', { replace: true, whole: true });
    expect(dataOf(folder)[0]).toEqual(WHOLE);
  });
});

describe('import', () => {
  const rows = (...texts: string[]) => `Reference,Text\n${texts.map((text) => `John 3:16,"${text}"\n`).join('')}`;

  it('changes the one card of a verse, unless another row has that card', async () => {
    const [changed, kept] = [deckOf(part(LOVED)), deckOf(part(LOVED))];
    await importInto(changed, rows(GAVE));
    await importInto(kept, rows(GAVE, LOVED, ''));
    expect([dataOf(changed), dataOf(kept)]).toEqual([[part(GAVE)], [part(LOVED), part(GAVE), WHOLE]]);
  });

  it('asks where a row may be either of two cards', async () => {
    const { diagnostics } = await importInto(deckOf(part(LOVED), part(GAVE)), rows(LIFE));
    expect(diagnostics).toMatchObject([{ code: 'ambiguous-card', line: 2 }]);
  });

  it.each(['kjv', 'web', 'rv1909'])('reads back what was exported in %s', async (translation) => {
    const settings = `${PLAIN}translation: ${translation}\nnumbering: kjv\n`;
    const refs = ['Psalm 117', 'Ps 117:1', 'John 1:1, 14; 3:16', 'Jonah 1:15, 17', 'Matt 23:13, 24'];
    const parts = [
      part(LOVED, 'John 3:16a'),
      WHOLE,
      part(LIFE),
      part(`${LOVED} ... For God sent not`, 'John 3:16a, 17a'),
    ];
    const cards = [
      ...refs.map((ref) => ({ ref })),
      { ref: 'Matt 6:9-10', label: 'Prayer' },
      ...(translation === 'kjv' ? parts : []),
    ];
    const [folder, empty] = [deckWith(stringify(cards), settings), deckWith('[]\n', settings)];
    const csv = deckCsv(loadDeck(folder).loaded!)!;
    expect(await importInto(folder, csv)).toMatchObject({ ok: true, changes: [] });
    expect((await importInto(empty, csv)).ok).toBe(true);
    expect(cardsOf(empty)).toEqual(cardsOf(folder));
  });
});

it('a change of translation keeps chapters, gaps and letters', async () => {
  const folder = deckWith(
    '- Salmo 117\n- Jonás 2:1, 3\n- { ref: Juan 3:16a, text: Porque de tal manera }\n',
    `${PLAIN}translation: rv1909\nnumbering: own\n`,
  );
  await editDeck(folder, { type: 'change-deck', translation: 'kjv' });
  expect((await addCard(folder, 'John 3:16a', { replace: true, text: LOVED })).ok).toBe(true);
  expect(cardsOf(folder).map(({ reference }) => reference)).toEqual(['Psalm 117', 'Jonah 1:17; 2:2', 'John 3:16a']);
});

it('search finds a verse on a card of separate verses, but not one in its gap', () => {
  const dir = deckOf({ ref: 'Ps 119:9, 11' });
  const holders = ['"hid in mine heart"', '"wander from thy commandments"'].map(
    (words) => search(words, { dir }).hits[0]?.inDecks.length,
  );
  expect(holders).toEqual([1, 0]);
});

it.each([
  ['Ps 119:9, 11,jn 3:16a', ['Psalm 119:9, 11', 'John 3:16a']],
  ['Ps.119.9,Ps.119.11', ['Psalm 119:9, 11']],
  ['Ps 119:9,Ps 119:11', ['Psalm 119:9', 'Psalm 119:11']],
  ['Ps 117,John 3:16', ['Psalm 117', 'John 3:16']],
])('--cards %j', async (names, references) => {
  const refs = ['Ps 119:9, 11', 'Ps 119:9', 'Ps 119:11', 'Ps 117', 'John 3:16'];
  const folder = deckOf(...refs.map((ref) => ({ ref })), part(LOVED, 'John 3:16a'));
  const { decks } = await build(folder, { out: scratch(), paper: 'a4', cards: [names] });
  const [file] = decks[0]!.files.filter(({ name }: any) => name.endsWith('.pdf')) as any;
  const [fronts] = await readPdf(join(decks[0]!.folder, file.name));
  expect(textIn(fronts!).match(/(?:Psalm|John) \d+(?::\d+a?(?:, 11)?)?/g)).toEqual(references);
});

it('the longest ids make file names that a disk allows, and that differ', () => {
  const [a, b] = [1, 2].map((last) => fileNameOf(`${'Ps.119.100,'.repeat(30)}Ps.120.${last}`));
  expect([a!.length < 240, a === b]).toEqual([true, false]);
});
