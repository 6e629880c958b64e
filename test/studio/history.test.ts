import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch, verseDeck } from '../support/scratch.js';
import { follow, readDeckFile, retype, serve } from './client.js';

async function open(references = ['John 3:16', 'Psalm 23:1']) {
  const folder = join(scratch(verseDeck(references, 'memory')), 'memory');
  const cards = () => readFileSync(join(folder, 'cards.yaml'), 'utf8');
  return { folder, cards, page: await follow((await serve(folder)).url, 'memory') };
}

test('one save is taken back and made again, and later changes to its file stay with their comments', async () => {
  const { folder, cards, page } = await open(['John 3:16 # first', 'Psalm 23:1']);
  const { step } = await page.edit({ type: 'change-card', card: 'John 3:16', number: 7 });
  await page.edit({ type: 'add-card', ref: 'John 11:35' });
  await page.edit({ type: 'change-card', card: 'John 3:16', label: 'Love' });
  retype(folder, 'cards.yaml', 'Psalm 23:1', 'Psalm 23:2 # by hand');
  expect((await page.post('undo', { step })).ok).toBe(true);
  expect(cards()).toBe('- ref: John 3:16 # first\n  label: Love\n- ref: Psalm 23:2 # by hand\n- ref: John 11:35\n');
  expect((await page.post('undo', { step })).problems).toMatchObject([{ code: 'no-such-step' }]);
  await page.post('redo');
  expect(readDeckFile(folder, 'cards.yaml')[0]).toEqual({ ref: 'John 3:16', number: 7, label: 'Love' });
});

test('a removed card comes back to its place among cards that have changed', async () => {
  const { folder, page } = await open(['John 3:16', 'Psalm 23:1', 'John 1:1']);
  const { step } = await page.edit({ type: 'remove-card', card: 'Psalm 23:1' });
  await page.edit({ type: 'add-card', ref: 'John 11:35', at: 0 });
  await page.post('undo', { step });
  const references = readDeckFile(folder, 'cards.yaml').map(({ ref }: any) => ref);
  expect(references).toEqual(['John 11:35', 'John 3:16', 'Psalm 23:1', 'John 1:1']);
});

test('a save that a later one rests on stays, until that one is taken back', async () => {
  const { folder, page } = await open();
  const { step } = await page.edit({ type: 'add-category', name: 'Joy' });
  await page.edit({ type: 'add-card', ref: 'John 1:1', category: 'joy' });
  expect((await page.post('undo', { step })).problems).toMatchObject([{ code: 'needed-since' }]);
  await page.post('undo');
  expect((await page.post('undo', { step })).ok).toBe(true);
  expect(readDeckFile(folder, 'cards.yaml')).toEqual([{ ref: 'John 3:16' }, { ref: 'Psalm 23:1' }]);
});

test('a file that cannot be read for a moment costs no step', async () => {
  const { folder, cards, page } = await open();
  const start = cards();
  await page.edit({ type: 'add-card', ref: 'John 11:35' });
  retype(folder, 'cards.yaml', /^/, '"');
  expect((await page.post('undo')).ok).toBe(false);
  retype(folder, 'cards.yaml', '"', '');
  await page.post('undo');
  expect(cards()).toBe(start);
});

test('the mending of an error can be undone, and a save that changes nothing is no step', async () => {
  const { cards, page } = await open(['John 3:99']);
  await page.edit({ type: 'change-card', card: page.view.cards[0]?.entry?.handle, ref: 'John 3:16' });
  expect((await page.edit({ type: 'change-card', card: 'John 3:16', ref: 'John 3:16 ' })).step).toBeUndefined();
  await page.post('undo');
  expect(cards()).toBe('- ref: John 3:99\n');
});
