import { describe, expect, it } from 'vitest';
import { addCard, check, exportDecks, removeCard } from '../../src/index.js';
import { codesOf, dataOf, deckWith, PLAIN, textOf } from '../editing/decks.js';
import { imported } from '../editing/imported.js';
import { writeFiles } from '../support/scratch.js';
import { customDeck, FIELDS, SOWER, SQUARE_SVG } from './custom-support.js';

const ALL = { ...FIELDS, edge: 'colour', mark: 'symbol', rare: 'flag', type: ['+1', '-1', 3] };
const deckOf = (cards: object[]) =>
  customDeck([], { fields: ALL, files: { 'cards.yaml': JSON.stringify(cards), 'a.svg': SQUARE_SVG } });
const csvOf = async (folder: string) => (await exportDecks(folder, { format: 'csv' })).text as string;
const cardsOf = async (folder: string) => ((await check(folder)).decks[0] as { cards: unknown }).cards;

describe('add', () => {
  it('takes a name or a verse, and reads each field by its type', async () => {
    const folder = deckOf([]);
    await addCard(folder, 'The Birds', { fields: { cost: '2', Soil: 'Path', rare: 'yes', type: '-1', copies: '3' } });
    await addCard(folder, 'jn 11:35');
    expect(dataOf(folder)).toMatchObject([
      { name: 'The Birds', cost: 2, soil: 'path', rare: true, type: '-1', copies: 3 },
      { passage: 'John 11:35' },
    ]);
  });

  it('changes and removes a card by its name, and keeps its id when the name changes', async () => {
    const folder = deckOf([SOWER, { name: 'Sun' }]);
    await addCard(folder, 'the sower', { replace: true, fields: { name: 'A Sower', cost: '' } });
    await removeCard(folder, 'Sun');
    const { cost, ...rest } = SOWER;
    expect(dataOf(folder)).toEqual([{ ...rest, id: 'the-sower', name: 'A Sower' }]);
  });

  it.each([{ cots: '1' }, { cost: 'many' }, { soil: 'rok' }, { passage: 'Matt 13:99' }, { photo: 'lost.png' }])(
    'saves nothing for %j',
    async (fields) => {
      const folder = deckOf([]);
      expect((await addCard(folder, 'Sun', { fields })).ok).toBe(false);
      expect(textOf(folder)).toBe('[]');
    },
  );
});

describe('a spreadsheet', () => {
  const CARDS = [
    { ...SOWER, copies: 4, photo: 'a.svg', edge: '#1d4f91', mark: 'leaf', rare: false, type: 3 },
    { name: '1984', cost: -0.125, effect: '+1 card, "or two";\n\n*then* rest', rare: true, type: '-1' },
    { name: 'Pearl', cost: 1.125, passage: { ref: 'Matt 13:46', text: 'one pearl of great price', label: 'A pearl' } },
    { name: 'Pearl', cost: 1200, effect: '=1+1', front: 'back', type: '+1' },
    { id: '007' },
  ];

  it('carries every value to an empty deck, and changes nothing in its own', async () => {
    const [folder, empty] = [deckOf(CARDS), deckOf([])];
    const [csv, before] = [await csvOf(folder), textOf(folder)];
    expect(csv).toMatch(/^Id,Name,Cost,Effect,Passage,.*,Type,Copies,Front\r\n/);
    expect(csv).not.toMatch(/,"?[=+]/);
    expect((await imported(csv, {}, folder)).said).toEqual([]);
    expect(textOf(folder)).toBe(before);
    expect((await imported(csv, {}, empty)).said).toEqual([]);
    expect(await cardsOf(empty)).toEqual(await cardsOf(folder));
  });

  it('is read with semicolons, a title and decimal commas', async () => {
    const { cards, codes } = await imported('My game;;\nNAME;Cost;Qty\nSun;0,5;2\n', {}, deckOf([]));
    expect(cards()).toMatchObject([{ name: 'Sun', cost: 0.5, copies: 2 }]);
    expect(codes).toEqual(['warning title-row']);
  });

  it.each([
    ['Name,Qty\nSun,2\nMoon,3\nTotal,5\n', 2],
    ['Name,Qty\nSun,2\nMoon,3\n,5\n', 2],
    ['Id,Name,Qty\n,Sun,2\n,Moon,3\ntotal,Total,5\n', 3],
    ['Cost\n1\n2\n3\n', 3],
  ])('makes no card of its totals: %j', async (csv, count) => {
    const { cards, codes } = await imported(csv, {}, deckOf([]));
    expect(cards()).toHaveLength(count);
    expect(codes).toEqual(count < 3 ? ['warning total-row'] : []);
  });

  it('takes a field away for an empty cell only when told to', async () => {
    const folder = deckOf([{ name: 'Sun', cost: 4, soil: 'rock' }]);
    const csv = 'Name,Cost,Soil\nSun,,good\n';
    expect((await imported(csv, {}, folder)).codes).toEqual(['warning empty-cell']);
    expect(dataOf(folder)).toEqual([{ name: 'Sun', cost: 4, soil: 'good' }]);
    await imported(csv, { replace: true }, folder);
    expect(dataOf(folder)).toEqual([{ name: 'Sun', soil: 'good' }]);
  });

  it.each([
    ['Name,Cost\nMoon,"1,200"\n', 'bad-number'],
    ['Name,Soil\nMoon,rok\n', 'bad-value'],
    ['Name,Efect\nMoon,Shine.\n', 'ambiguous-list'],
    ['Name,Cost\nSun,3\n', 'ambiguous-card'],
    ['Id,Name\nmoon,Moon\nmoon,Luna\n', 'duplicate-id'],
    ['Moon,3\n', 'no-headings'],
  ])('refuses %j', async (csv, code) => {
    const folder = deckOf([1, 2].map((cost) => ({ name: 'Sun', cost })));
    expect((await imported(csv, {}, folder)).codes).toEqual([`error ${code}`]);
  });
});

it('gives verse cards their declared fields, picture and copies, by add and through a spreadsheet', async () => {
  const [folder, empty] = [1, 2].map(() => deckWith('[]\n', `${PLAIN}fields: { week: number, question: text }\n`));
  for (const each of [folder, empty]) writeFiles(each, { 'a.svg': SQUARE_SVG });
  const fields = { week: '2', question: 'Who wept?', picture: 'a.svg', copies: '12' };
  expect(codesOf(await addCard(folder, 'John 11:35', { fields }))).toEqual([]);
  const { cards } = await imported(await csvOf(folder), {}, empty);
  expect(cards()).toEqual([{ ref: 'John 11:35', ...fields, week: 2, copies: 12 }]);
});
