import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { editDeck } from '../../src/pipeline/editing/edit.js';
import { readDeckFile, retype } from '../studio/client.js';
import { copyDeck, scratch } from '../support/scratch.js';

const deckOf = (deck: string, cards: string) =>
  join(scratch({ 'deck/deck.yaml': deck, 'deck/cards.yaml': cards }), 'deck');
const verses = (cards: string, more = '') => deckOf(`kind: verse-cards\ntitle: Mine\n${more}`, cards);
const textOf = (folder: string, name: string) => readFileSync(join(folder, name), 'utf8');
const codesOf = async (folder: string, edits: any) => {
  const { ok, diagnostics } = await editDeck(folder, edits);
  return [ok, ...diagnostics.map(({ code }) => code)];
};

describe('a move', () => {
  test('takes an objective to another round of its own group', async () => {
    const folder = copyDeck('logos-66', scratch());
    const { A, B } = readDeckFile(folder, 'objectives.yaml');
    const move = (before: string) => codesOf(folder, { type: 'move-objectives', objectives: ['A3'], before });
    expect(await move('B1')).toEqual([false, 'different-cards']);
    expect(await move('A1')).toEqual([true]);
    expect(readDeckFile(folder, 'objectives.yaml')).toEqual({ A: [A[2], A[0], A[1], A[3], A[4]], B });
  });

  test('takes cards to another place with their comments', async () => {
    const folder = verses('- John 3:16 # Ann\n- Psalm 23:1\n- Ruth 1:16\n- John 11:35 # Ben\n');
    await editDeck(folder, { type: 'move-cards', cards: ['John 11:35', 'John 3:16'], before: 'Ruth 1:16' });
    expect(textOf(folder, 'cards.yaml')).toBe('- Psalm 23:1\n- John 11:35 # Ben\n- John 3:16 # Ann\n- Ruth 1:16\n');
    await editDeck(folder, { type: 'move-cards', cards: ['Psalm 23:1'] });
    expect(readDeckFile(folder, 'cards.yaml').at(-1)).toBe('Psalm 23:1');
  });

  test.each([
    ['that rise through the deck stay with the places', 'a1 a2 b5 b9', 'b1 a2 a5 b9'],
    ['that rise through a category stay with its places', 'a1 a2 b1 b2', 'b1 a1 a2 b2'],
    ['that are in no order stay with the cards', 'a7 a2 b9 b3', 'b3 a7 a2 b9'],
  ])('leaves numbers %s', async (_, before, after) => {
    const cards = before
      .split(' ')
      .map(([id, n], at) => `- { ref: John 1:${at + 1}, category: ${id}, number: ${n} }\n`);
    const categories = "categories: [{ id: a, name: A, colour: '#1d4f91' }, { id: b, name: B, colour: '#b5294e' }]\n";
    const folder = verses(cards.join(''), categories);
    await editDeck(folder, { type: 'move-cards', cards: ['John 1:4'], before: 'John 1:1' });
    const moved = readDeckFile(folder, 'cards.yaml');
    expect(moved.map(({ ref }) => ref.at(-1)).join('')).toBe('4123');
    expect(moved.map(({ category, number }) => category + number).join(' ')).toBe(after);
  });

  test('keeps the ids of cards that share a name or a verse', async () => {
    const own = deckOf(
      'kind: custom\ntitle: T\nfields: { name: text, n: number }\n',
      '- { name: Ox, n: 1 }\n- { name: Ox, n: 2 }\n',
    );
    const { deck }: any = await editDeck(own, { type: 'move-cards', cards: ['ox'] });
    expect(deck.cards.map(({ id, n }) => [id, n])).toEqual([
      ['ox-2', 2],
      ['ox', 1],
    ]);
    const shared = verses('- John 3:16\n- { ref: John 3:16, text: For God so loved the world }\n');
    const result: any = await editDeck(shared, { type: 'move-cards', cards: ['John.3.16'] });
    expect(result.deck.cards.map(({ id }) => id)).toEqual(['John.3.16_2', 'John.3.16']);
  });

  test('stays within a category of Bible Cards, and within its own list', async () => {
    const bible = copyDeck('bible-cards', scratch());
    expect(await codesOf(bible, { type: 'move-cards', cards: ['Love 3'], before: 'Faith 2' })).toEqual([
      false,
      'other-category',
    ]);
    const [first, second] = readDeckFile(bible, 'cards.yaml');
    expect(await codesOf(bible, { type: 'move-cards', cards: ['Promise 2'], before: 'Promise 1' })).toEqual([
      true,
      'renumbered',
    ]);
    expect(readDeckFile(bible, 'cards.yaml').slice(0, 2)).toEqual([
      { ...second, number: 1 },
      { ...first, number: 2 },
    ]);
    const heart = copyDeck('cut-your-heart', scratch());
    const gold = readDeckFile(heart, 'gold.yaml')[0].ref;
    expect(await codesOf(heart, { type: 'move-cards', cards: ['Exodus 20:3'], before: gold })).toEqual([
      false,
      'different-cards',
    ]);
    await editDeck(heart, { type: 'move-hearts', hearts: ['envy'], before: 'pride' });
    expect(readDeckFile(heart, 'hearts.yaml')[0].id).toBe('envy');
  });
});

describe('a declared field', () => {
  const DECK = 'kind: custom\ntitle: T\nfields:\n  name: text\n  cost: number # in shekels\n  soil: [path, rock]\n';
  const CARDS =
    '- name: Sower\n  cost: 2 # too low?\n  soil: rock\n- { name: Pearl, cost: 9, soil: path }\n- name: Net\n';

  test('is renamed in its place, on every card, and keeps its comments', async () => {
    const folder = deckOf(DECK, CARDS);
    expect(await codesOf(folder, { type: 'change-field', field: 'cost', name: 'price' })).toEqual([true]);
    expect(textOf(folder, 'deck.yaml')).toBe(DECK.replace('cost', 'price'));
    expect(textOf(folder, 'cards.yaml')).toBe(CARDS.replaceAll('cost', 'price'));
  });

  test('can be used by the edits that follow its own', async () => {
    const folder = verses('- John 3:16\n');
    const edits: any = [
      { type: 'add-field', name: 'week', holds: 'number' },
      { type: 'change-card', card: 'John 3:16', fields: { week: 4 } },
    ];
    expect(await codesOf(folder, edits)).toEqual([true]);
    expect(readDeckFile(folder, 'cards.yaml')).toEqual([{ ref: 'John 3:16', week: 4 }]);
    expect(await codesOf(folder, { type: 'remove-field', field: 'week' })).toEqual([true, 'field-emptied']);
    expect(readDeckFile(folder, 'deck.yaml')).toEqual({ kind: 'verse-cards', title: 'Mine' });
    expect(readDeckFile(folder, 'cards.yaml')).toEqual([{ ref: 'John 3:16' }]);
  });

  test('takes another type or other choices only if no card loses by it', async () => {
    const folder = deckOf(DECK, CARDS);
    const change = (field: string, more: object) => codesOf(folder, { type: 'change-field', field, ...more });
    expect(await change('name', { holds: 'number' })).toEqual([false, 'field-in-use']);
    expect(await change('soil', { choices: ['path'] })).toEqual([false, 'field-in-use']);
    expect(await change('soil', { name: 'copies' })).toEqual([false, 'reserved-field']);
    expect(await change('soil', { name: 'cost' })).toEqual([false, 'duplicate-field']);
    expect(textOf(folder, 'cards.yaml')).toBe(CARDS);
    expect(await change('soil', { choices: ['path', 'stone', 3], renamed: [{ from: 'rock', to: 'stone' }] })).toEqual([
      true,
    ]);
    expect(await change('cost', { holds: 'text' })).toEqual([true]);
    expect(readDeckFile(folder, 'cards.yaml')[0]).toEqual({ name: 'Sower', cost: '2', soil: 'stone' });
  });

  test('is moved or removed, and each card keeps the id that its name gave', async () => {
    const folder = deckOf(DECK.replace('cost: number', 'cost: text'), CARDS.replace(/cost: (\d)/g, 'cost: c$1'));
    const idsAfter = async (edit: any) => ((await editDeck(folder, edit)).deck as any).cards.map(({ id }) => id);
    expect(await idsAfter({ type: 'move-fields', fields: ['cost'], before: 'name' })).toEqual([
      'sower',
      'pearl',
      'net',
    ]);
    expect(textOf(folder, 'deck.yaml')).toContain('fields:\n  cost: text # in shekels\n  name: text\n');
    expect(await idsAfter({ type: 'remove-field', field: 'name' })).toEqual(['sower', 'pearl', 'net']);
  });

  test('stays while the deck’s own template prints it', async () => {
    const template =
      "faces:\n  front: [{ text: '{cost}', font: body, size: 9pt, colour: house, left: 20%, right: 20%, top: 20%, bottom: 20% }]\n";
    const folder = join(
      scratch({ 'deck/deck.yaml': DECK, 'deck/cards.yaml': CARDS, 'deck/templates/cards.yaml': template }),
      'deck',
    );
    expect(await codesOf(folder, { type: 'remove-field', field: 'cost' })).toEqual([false, 'field-in-template']);
  });

  test('may take the name of one that the same edits have renamed', async () => {
    const folder = deckOf(DECK, CARDS);
    const edits: any = [
      { type: 'change-field', field: 'cost', name: 'price' },
      { type: 'add-field', name: 'cost', holds: 'number' },
      { type: 'change-card', card: 'pearl', fields: { cost: 9 } },
    ];
    expect(await codesOf(folder, edits)).toEqual([true]);
    expect(readDeckFile(folder, 'cards.yaml')[1]).toEqual({ name: 'Pearl', price: 9, soil: 'path', cost: 9 });
  });
});

test('a motto keeps its excerpts for other translations, and a tie-breaker what was not given', async () => {
  const folder = copyDeck('cut-your-heart', scratch());
  retype(
    folder,
    'deck.yaml',
    /^motto:\n( .*\n)+/m,
    'motto: { ref: Hebrews 4:12, text: { kjv: quick, bsb: living } }\n',
  );
  const { motto, tieBreakers } = readDeckFile(folder, 'deck.yaml');
  const text = 'the word of God is quick';
  await editDeck(folder, {
    type: 'change-deck',
    motto: { ref: 'Heb 4:12', text },
    tieBreakers: { sun: { name: 'Day' } },
  });
  expect(readDeckFile(folder, 'deck.yaml')).toMatchObject({
    motto: { ref: 'Hebrews 4:12', text: { ...motto.text, kjv: text } },
    tieBreakers: { ...tieBreakers, sun: { ...tieBreakers.sun, name: 'Day' } },
  });
  await editDeck(folder, { type: 'change-deck', motto: { ref: 'eph 6:17' } });
  expect(readDeckFile(folder, 'deck.yaml').motto).toEqual({ ref: 'Ephesians 6:17' });
});

test('a book that has followed its deck into Spanish takes a new abbreviation, and keeps its Spanish name', async () => {
  const folder = copyDeck('logos-66', scratch());
  retype(folder, 'deck.yaml', /^title:/m, 'language: es\ntitle:');
  const { deck }: any = await editDeck(folder, { type: 'change-book', book: 'Mark', abbreviation: 'Mrc' });
  expect(deck.books[1]).toMatchObject({ name: 'Marcos', abbreviation: 'Mrc' });
});
