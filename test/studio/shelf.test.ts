import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { check } from '../../src/index.js';
import { date, workbook } from '../editing/workbooks.js';
import { copyDeck, psalm119, scratch, snapshot, verseDeck } from '../support/scratch.js';
import { follow, readDeckFile, retype, serve } from './client.js';

async function open(folder: string) {
  const { url } = await serve(folder);
  const send = async (route: string, type: string, body: string | Buffer): Promise<any> =>
    (await fetch(url + route, { method: 'POST', headers: { 'Content-Type': type }, body })).json();
  const post = (route: string, body: object) => send(route, 'application/json', JSON.stringify(body));
  const hold = (content: string | Buffer) => send('shelf/file', 'application/octet-stream', content);
  const ids = async () => ((await (await fetch(`${url}decks`)).json()) as any).decks.map(({ id }: any) => id);
  /** In the deck of this id, or else in a new one. */
  const tryList = async (content: string | Buffer, id?: string, more: object = {}) => {
    const question = { list: (await hold(content)).list, mends: {}, choices: {}, deck: {}, ...more };
    return { question, ...(await post(id ? `decks/${id}/list` : 'shelf/list', question)) };
  };
  return { url, send, post, hold, ids, tryList };
}

const states = ({ found }: any) => found.rows.map(({ state }: any) => state);

test('a new deck gets a folder of its own, named after its title and never outside the one that was opened', async () => {
  const root = scratch({ 'here/Camp/letter.txt': 'mine' });
  const { post, ids } = await open(join(root, 'here'));
  const titles = ['Camp', 'Camp', '../../Up', 'Content', 'Bible Cards', '???'];
  const made = await Promise.all(titles.map((title) => post('shelf/new', { deck: { title } })));
  const expected = ['bible-cards-2', 'camp-2', 'camp-3', 'content-2', 'my-deck', 'up'];
  expect([made.map(({ id }) => id).sort(), await ids()]).toEqual([expected, expected]);
  expect([readdirSync(root), readdirSync(join(root, 'here/Camp'))]).toEqual([['here'], ['letter.txt']]);
  expect(readDeckFile(join(root, 'here/up'), 'deck.yaml').title).toBe('../../Up');
});

test('opened on one deck, it puts a new one beside it, and shows no other neighbour', async () => {
  const root = scratch({ ...verseDeck(['John 3:16'], 'memory'), ...verseDeck(['John 1:1'], 'beside') });
  const { post, ids } = await open(join(root, 'memory'));
  await post('shelf/new', { deck: { title: 'Camp' } });
  expect([await ids(), readdirSync(root)]).toEqual([
    ['memory', 'camp'],
    ['beside', 'camp', 'memory'],
  ]);
});

test('a deck that is refused leaves nothing behind', async () => {
  const root = scratch();
  const { post, tryList } = await open(root);
  const { question } = await tryList('John 3:16\nJohn 33:16');
  const requests = [
    question,
    { deck: { title: 'A long title '.repeat(20) } },
    { deck: { from: '../verse-cards' } },
    {},
  ];
  for (const request of requests) expect((await post('shelf/new', request)).ok).toBe(false);
  expect(readdirSync(root)).toEqual([]);
});

test('a shipped deck is seen but never changed, and the example is copied whole into Spanish', async () => {
  const root = scratch();
  const { url, post } = await open(root);
  const shipped = await follow(url, 'apostles');
  expect(await shipped.edit({ type: 'change-deck', title: 'Mine' })).toMatchObject({
    problems: [{ code: 'forbidden' }],
  });
  const { id } = await post('shelf/new', { deck: { from: 'apostles', translation: 'rv1909' } });
  const cards = readDeckFile(join(root, id), 'cards.yaml');
  expect(cards[0].name).toBe('Pedro');
  for (const [index, { entry }] of shipped.view.cards.entries()) {
    for (const field of ['name', 'known_as', 'story']) expect(cards[index][field]).not.toBe(entry?.values[field]);
  }
  expect(readFileSync(join(root, id, 'templates/rulebook.md'), 'utf8')).toContain('## Tres juegos');
  expect((await check(join(root, id))).diagnostics).toEqual([]);
});

test('a deck in an installed package is copied with its own files, into the folder that the studio runs in', async () => {
  const own = { 'node_modules/cards/templates/art/mark.svg': '<svg/>', 'node_modules/cards/package.json': '{}' };
  const root = scratch({ ...verseDeck(['John 3:16'], 'node_modules/cards'), ...own });
  const before = process.cwd();
  process.chdir(root);
  try {
    const { post, ids } = await open('node_modules/cards');
    expect([(await post('shelf/copy', { deck: 'cards' })).id, await ids()]).toEqual([
      'my-cards',
      ['cards', 'my-cards'],
    ]);
  } finally {
    process.chdir(before);
  }
  const { 'package.json': _, ...files } = snapshot(join(root, 'node_modules/cards'));
  expect(snapshot(join(root, 'my-cards'))).toEqual(files);
});

test('each row is its card or its problem, and a mend stays with its row when others are put above it', async () => {
  const root = scratch(verseDeck(['John 3:16', 'John 11:35'], 'memory'));
  const start = snapshot(root);
  const { tryList } = await open(root);
  const rows = 'John 3:16 For God so loved the world\nJohn 11:35\nJohn 33:1\nRomans 8:28; 12:2';
  const tried = await tryList(rows, 'memory');
  expect(states(tried)).toEqual(['changed', 'kept', 'wrong', 'new']);
  expect(tried.found.rows.map(({ cards }: any) => cards.length)).toEqual([1, 1, 0, 2]);
  expect(tried.found.rows[2].problems[0].message).toBe('There is no John 33:1.');

  const mends = { [tried.found.wrong[0]]: ['John 1:1'] };
  const mended = await tryList('Psalm 23:1\nJohn 33:1', 'memory', { mends });
  expect([mended.ok, mended.found.rows[1].cards[0].label]).toEqual([true, 'John 1:1']);
  expect(snapshot(root)).toEqual(start);
});

test('words that are passed over are quoted at their own row, and the hint that is given makes categories of them', async () => {
  const { tryList } = await open(scratch());
  const list = 'Isaiah 40:31 - Hope\nJohn 14:27 - Peace';
  const [, { problems }] = (await tryList(list)).found.rows;
  expect(problems).toMatchObject([
    { message: 'Passed over as a note: `Peace`.', hint: expect.stringContaining('Add new categories') },
  ]);
  expect((await tryList(list, undefined, { choices: { newCategories: true } })).found.declared).toEqual([
    'Hope',
    'Peace',
  ]);
});

test('a list is saved only into the deck that it was tried on', async () => {
  const root = scratch(verseDeck(['John 3:16'], 'memory'));
  const { post, tryList } = await open(root);
  const { question, found } = await tryList('John 1:1', 'memory');
  retype(join(root, 'memory'), 'cards.yaml', '3:16', '3:17');
  const start = snapshot(root);
  const reply = await post('decks/memory/import', { ...question, version: found.version, label: 'Add' });
  expect([reply.problems[0].code, snapshot(root)]).toEqual(['changed-on-disk', start]);
});

test('a cell that a spreadsheet made a date of can be typed again', async () => {
  const { tryList } = await open(scratch());
  const file = workbook({
    List: [
      ['Book', 'Chapter', 'Verse'],
      ['John', 3, date(45_000)],
      ['John', 1, 1],
    ],
  });
  const tried = await tryList(file);
  expect(states(tried)).toEqual(['headings', 'wrong', 'new']);
  const mended = await tryList(file, undefined, { mends: { [tried.found.wrong[0]]: ['John', '3', '16'] } });
  expect(mended.found.rows[1].cards[0].label).toBe('John 3:16');
});

test('a long list comes in pages, and its troubled rows can be had alone', async () => {
  const { tryList } = await open(scratch());
  const list = [...psalm119(30), 'Psalm 119:300'].join('\n');
  const numbers = async (more: object) =>
    (await tryList(list, undefined, more)).found.rows.map((row: any) => row.number);
  expect(await numbers({ page: 1 })).toEqual([25, 26, 27, 28, 29, 30, 31]);
  expect(await numbers({ page: 1, troubled: true })).toEqual([31]);
});

test('lists go into the games and into a deck of your own design, with hints that name no option or file', async () => {
  const root = scratch();
  for (const id of ['bible-cards', 'cut-your-heart', 'logos-66']) copyDeck(id, root);
  const { tryList } = await open(join(root, 'content'));
  const taken = await tryList('John 1:1', 'bible-cards');
  expect(states(taken)).toEqual(['wrong']);
  expect(states(await tryList('John 1:1', 'bible-cards', { choices: { replace: true } }))).toEqual(['changed']);
  const sword = await tryList('Reference,Heart,Reason\nObadiah 1:3,Pride,Pride deceives.', 'cut-your-heart');
  expect(sword.found.rows[1].cards).toHaveLength(1);
  const none = await tryList('John 1:1', 'logos-66');
  expect(none).toMatchObject({ ok: false, problems: [{ code: 'wrong-kind' }] });
  const own = await tryList('Name,Passage,#\nSower,Matthew 13:3,2\nSeed,Matthew 99:1,1', undefined, {
    deck: { kind: 'custom' },
  });
  expect(states(own)).toEqual(['headings', 'new', 'wrong']);
  const typed = await tryList('John 3:16', undefined, { deck: { translation: 'NIV' } });
  const other = await tryList('Reference (NIV),Text\nJohn 3:16,For God');
  const problems = [taken, none, own, typed, other].flatMap(({ problems, found }) => [
    ...problems,
    ...(found?.rows.flatMap((row: any) => row.problems) ?? []),
  ]);
  expect(problems.length).toBeGreaterThan(5);
  for (const { message, hint } of problems) expect(`${message} ${hint}`).not.toMatch(/--\w|\.yaml|\bline \d|docs\//);
});

test('a file that is no list is refused in a sentence, and so is one past the limit or sent by a form', async () => {
  const { hold, send, post } = await open(scratch());
  const said = async (reply: Promise<any>) => Object.values((await reply).problems[0]).join(' ');
  expect(await said(hold('%PDF-1.7'))).toMatch(/This is a PDF.* paste that here/);
  expect(await said(hold('\\id JHN\n\\c 1\n\\v 1 In'))).toContain('This is a Bible');
  expect(await said(hold(Buffer.alloc(10 * 1024 * 1024 + 1)))).toContain('at most 10 MB');
  expect(await said(send('shelf/file', 'text/plain', 'John 3:16'))).toContain('not a file');
  expect(await said(post('shelf/list', { deck: {}, list: 'gone', mends: {}, choices: {} }))).toContain('again');
  expect(await said(post('shelf/list', { deck: {}, list: '', mends: { a: [1] }, choices: {} }))).toContain(
    'bad-request',
  );
});

test.each([
  [
    'Name,Mana cost,HP,Rare?,Tint,Key verse,Key verse text,Code,Copies,Back\nSower,1,2.5,yes,#aa0000,Matt 13:3,a sower,007,2,',
    { name: 'text', mana_cost: 'number', HP: 'number', rare: 'flag', tint: 'colour', key_verse: 'verse', code: 'text' },
    { name: 'Sower', mana_cost: 1, HP: 2.5, rare: true, code: '007', copies: 2 },
  ],
  [
    'Our quiz\nFront\tBack\t1st clue\nWho built the ark?\tNoah\tRain',
    { card_front: 'text', card_back: 'text', card_1st_clue: 'text' },
    { card_front: 'Who built the ark?', card_back: 'Noah', card_1st_clue: 'Rain' },
  ],
  [
    'Nombre;Descripción\nRut;Fiel, y valiente',
    { nombre: 'text', descripción: 'text' },
    { descripción: 'Fiel, y valiente' },
  ],
])('a new deck of one’s own design takes its fields from the headings of %j', async (list, fields, card) => {
  const root = scratch();
  const { post, tryList } = await open(root);
  const { question } = await tryList(list, undefined, { deck: { kind: 'custom', title: 'Mine' } });
  expect(readdirSync(root)).toEqual([]);
  expect(await post('shelf/new', question)).toMatchObject({ id: 'mine' });
  expect(Object.entries(readDeckFile(join(root, 'mine'), 'deck.yaml').fields)).toEqual(Object.entries(fields));
  expect(readDeckFile(join(root, 'mine'), 'cards.yaml')).toMatchObject([card]);
});

test('a list without headings declares nothing, and a mistyped verse is a problem of its row', async () => {
  const { tryList } = await open(scratch());
  const deck = { kind: 'custom' };
  const bare = await tryList('Ruth,Ruth 1:16\nNoah,Gen 6:9', undefined, { deck });
  expect(bare.found.rows[0].problems).toMatchObject([{ code: 'no-headings' }]);
  const slip = await tryList('Who,Where\nRuth,Ruth 1:16\nNoah,Gne 6:9', undefined, { deck });
  expect(states(slip)).toEqual(['headings', 'new', 'wrong']);
});
