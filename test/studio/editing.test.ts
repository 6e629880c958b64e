import { join } from 'node:path';
import { expect, test } from 'vitest';
import { psalm119, scratch, snapshot, verseDeck } from '../support/scratch.js';
import { follow, readDeckFile, retype, serve } from './client.js';

const ADD = { type: 'add-card', ref: 'jn 11:35' };

async function open(options = {}, deckLines = '', references = ['John 3:16', 'Psalm 23:1']) {
  const folder = join(scratch(verseDeck(references, 'my deck é', deckLines)), 'my deck é');
  const refs = () => readDeckFile(folder, 'cards.yaml').map(({ ref }: any) => ref);
  return { folder, refs, page: await follow((await serve(folder, options)).url, 'my deck é') };
}

test('edits are undone and redone in order, to the byte', async () => {
  const { folder, refs, page } = await open();
  const start = snapshot(folder);
  await page.edit(ADD);
  await page.edit({ type: 'remove-card', card: 'John.3.16' });
  expect(refs()).toEqual(['Psalm 23:1', 'John 11:35']);
  for (const _ of [1, 2, 3]) await page.post('undo');
  expect([snapshot(folder), page.view.undo, page.view.redo.length]).toEqual([start, [], 2]);
  await page.post('redo');
  expect(refs()).toEqual(['John 3:16', 'Psalm 23:1', 'John 11:35']);
  await page.edit({ type: 'change-deck', title: 'Other' });
  expect(page.view.redo).toEqual([]);
});

test('neither an edit nor an undo writes over what has changed on disk', async () => {
  const { folder, refs, page } = await open();
  await page.edit(ADD);
  const { version } = page.view;
  retype(folder, 'cards.yaml', 'Psalm 23:1', 'Psalm 23:2');
  const reply = await page.edit({ type: 'remove-card', card: 'John 3:16' }, version);
  expect(reply).toMatchObject({ ok: false, problems: [{ code: 'changed-on-disk' }] });
  await page.post('undo');
  expect((await page.post('edit', { edits: [ADD], label: '' })).problems[0].message).toBe(
    'The request has no version.',
  );
  expect(refs()).toEqual(['John 3:16', 'Psalm 23:2']);
  expect(page.view.cards[1]?.label).toBe('Psalm 23:2');
});

test('a preview draws just what a save would, and writes nothing', async () => {
  const { folder, page } = await open();
  const start = snapshot(folder);
  const edit = { type: 'change-card', card: 'Psalm 23:1', text: 'I shall not want' };
  const { book } = await page.post('preview', { edits: [edit], card: '' });
  const refused = await page.post('preview', { edits: [{ ...edit, text: 'I shall want' }], card: '' });
  expect(refused).toMatchObject({ ok: false, problems: [{ code: 'misquotation' }] });
  expect(snapshot(folder)).toEqual(start);
  await page.edit(edit);
  expect((await page.face(1, 'front')).key).toBe(book.faces.front);
});

test('the search takes words or a reference, in the translation of the deck', async () => {
  const { page } = await open({}, 'translation: rv1909\n');
  expect((await page.json('search?q=juan+11:35')).hits).toMatchObject([{ reference: 'Juan 11:35', fits: true }]);
  expect((await page.json('search?q=%22buen+pastor%22&in=John')).hits.map(({ osis }: any) => osis).sort()).toEqual([
    'John.10.11',
    'John.10.14',
  ]);
  expect((await page.json('search?q=%22buen+pastor%22&in=old')).total).toBe(0);
  expect((await page.json('search?q=Juan+99:1')).ok).toBe(false);
});

test("a verse is added as the page shows it, in the translation's own numbers", async () => {
  const { refs, page } = await open({}, 'translation: web\nnumbering: kjv\n');
  await page.edit({ type: 'add-card', ref: 'Matthew 23:14' });
  expect([refs().at(-1), page.view.cards.at(-1).reference]).toEqual(['Matthew 23:13', 'Matthew 23:14']);
});

test('a preview draws its card before a long check ends, and neither it nor a save misses the last card', async () => {
  const { folder, page } = await open({}, '', [...psalm119(70), 'Psalm 119:71-176']);
  const edit = { type: 'change-deck', size: 'mini' };
  const preview = () => page.post('preview', { edits: [edit], card: 'Psalm 119:1' });
  const first = await preview();
  expect([first.checking, Object.keys(first.book.faces)]).toEqual([true, ['front', 'back']]);
  const start = snapshot(folder);
  const refusal = { ok: false, problems: [{ code: 'text-too-long' }] };
  expect(await page.edit(edit)).toMatchObject(refusal);
  expect(snapshot(folder)).toEqual(start);
  let reply = await preview();
  while (reply.checking) reply = await preview();
  expect(reply).toMatchObject(refusal);
});

test('a save does not rest on a preview from before the files changed', async () => {
  const { folder, refs, page } = await open();
  expect(await page.post('preview', { edits: [ADD], card: '' })).toMatchObject({ ok: true });
  await page.after(() => retype(folder, 'cards.yaml', 'Psalm 23:1', 'Psalm 23:2'));
  await page.edit(ADD);
  expect(refs()).toEqual(['John 3:16', 'Psalm 23:2', 'John 11:35']);
});
