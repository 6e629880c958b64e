import fs, { renameSync, rmSync, writeFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import type { DeckView } from '../../src/studio/protocol.js';
import { copyDeck, psalm119, scratch, verseDeck, writeFiles } from '../support/scratch.js';
import { follow, retype, serve } from './client.js';

const VERSES = ['John 3:16', 'Psalm 23:1', 'Romans 15:13'];

async function open(references = VERSES, files: Record<string, string> = {}) {
  const folder = join(scratch({ ...verseDeck(references, 'memory'), ...files }), 'memory');
  return { folder, page: await follow((await serve(folder)).url, 'memory') };
}

async function openShipped(id: string) {
  const folder = copyDeck(id, scratch());
  return { folder, page: await follow((await serve(folder)).url, id) };
}

const labels = ({ cards }: DeckView) => cards.map(({ label }) => label);
const hashes = ({ cards }: DeckView) => cards.map(({ hash }) => hash);
const blamed = ({ cards, problems }: DeckView) =>
  problems.map(({ card, code }) => [cards.find(({ id }) => id === card)?.label, code]);

describe('a saved file', () => {
  test('is followed when it is written in place, and when a new file takes its place', async () => {
    const { folder, page } = await open();
    expect(labels(page.view)).toEqual(VERSES);
    for (const reference of ['John 11:35', 'John 1:1']) {
      const view = await page.after(() => {
        writeFileSync(join(folder, '.new'), `- ref: ${reference}\n`);
        renameSync(join(folder, '.new'), join(folder, 'cards.yaml'));
      });
      expect(labels(view)).toEqual([reference]);
    }
    expect(labels(await page.after(() => retype(folder, 'cards.yaml', '1:1', '1:2')))).toEqual(['John 1:2']);
  });

  test('costs one card, however many there are', async () => {
    const { folder, page } = await open(psalm119(170));
    const before = hashes(page.view);
    page.sizes.length = 0;
    const view = await page.after(() => retype(folder, 'cards.yaml', '- ref: Psalm 119:9\n', '- ref: John 11:35\n$&'));
    expect(view.cards[8]).toMatchObject({ label: 'John 11:35', entry: { values: { text: 'Jesus wept.' } } });
    expect(hashes(view).toSpliced(8, 1)).toEqual(before);
    expect(page.sizes.reduce((sum, size) => sum + size)).toBeLessThan(500);
  });

  test('may be a template or its art, in a folder that was not there before', async () => {
    const { folder, page } = await open();
    const drawing = async () => JSON.stringify(await page.face(0, 'front'));
    expect(await drawing()).not.toContain('#123456');
    await page.after(() => writeFiles(folder, { 'templates/cards.yaml': "colours:\n  red: '#123456'\n" }));
    expect(await drawing()).toContain('#123456');
    await page.after(() => retype(folder, 'templates/cards.yaml', '56', '57'));
    expect(await drawing()).toContain('#123457');
    const art = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H9V9Z" fill="#654321"/></svg>';
    await page.after(() => writeFiles(folder, { 'templates/art/rule.svg': art }));
    expect(await drawing()).toContain('#654321');
  });

  test('is followed after its whole folder has been replaced', async () => {
    const { folder, page } = await open();
    rmSync(folder, { recursive: true });
    await page.until(({ held }) => held);
    writeFiles(folder, verseDeck(['John 11:35'], '.'));
    await page.until((view) => labels(view).join() === 'John 11:35');
    retype(folder, 'cards.yaml', '11:35', '1:1');
    expect((await page.until((view) => labels(view).join() === 'John 1:1')).held).toBe(false);
  });

  test('that the system will not watch brings a warning, and the deck can still be changed', async () => {
    const watch = vi.spyOn(fs, 'watch').mockImplementation(() => {
      throw Object.assign(new Error('ENOSPC: no watches are left'), { code: 'ENOSPC' });
    });
    syncBuiltinESMExports();
    onTestFinished(() => {
      watch.mockRestore();
      syncBuiltinESMExports();
    });
    const { page } = await open();
    expect(page.view).toMatchObject({ held: false, problems: [{ severity: 'warning', code: 'unwatched' }] });
    await page.edit({ type: 'remove-card', card: 'John 3:16' });
    expect(labels(page.view)).toEqual(VERSES.slice(1));
  });
});

test('a passage that runs on is one card, with a drawing of each part', async () => {
  const { folder, page } = await open(['Isaiah 53:1-5', 'John 11:35']);
  const view = await page.after(() => retype(folder, 'cards.yaml', '11:35', '11:36'));
  expect(view.cards.map(({ parts }) => parts)).toEqual([2, undefined]);
  const [first, second, third] = await Promise.all(['front', 'front2', 'front3'].map((side) => page.face(0, side)));
  expect([first.key, second.key, third.key]).toEqual([expect.any(String), expect.any(String), undefined]);
  expect(first.key).not.toBe(second.key);
  expect((await page.json('search?q=1+cor+13:1-13')).hits).toMatchObject([{ fits: false, parts: 3 }]);
});

describe('a problem of one card', () => {
  test.each([
    ['a verse that does not exist', 'Psalm 23:99', 'Psalm 23:99', 'no-such-verse'],
    ['a misquotation', 'Psalm 23:1\n  text: The LORD is my sheep', 'Psalm 23:1', 'misquotation'],
    ['too many words', 'Genesis 1:1-9:29', 'Genesis 1:1–9:29', 'text-too-long'],
  ])('%s is on that card, which keeps its last good drawing', async (_, typed, label, code) => {
    const { folder, page } = await open();
    const before = hashes(page.view);
    const drawing = await page.face(1, 'front');
    const view = await page.after(() => retype(folder, 'cards.yaml', 'Psalm 23:1', typed));
    expect(blamed(view)).toEqual([[label, code]]);
    expect(hashes(view)).toEqual(before);
    expect(view.cards.map(({ staleDeckHash }) => !!staleDeckHash)).toEqual([false, true, false]);
    await page.after(() => retype(folder, 'deck.yaml', 'Memory', 'Other'));
    expect(await page.face(1, 'front')).toEqual(drawing);

    const later = await page.after(() => retype(folder, 'cards.yaml', 'John 3:16', 'John 3:17'));
    expect(labels(later)).toEqual(['John 3:17', label, 'Romans 15:13']);
    expect([later.held, later.cards[1]?.hash, blamed(later)]).toEqual([false, before[1], [[label, code]]]);
  });

  test('an entry that was never good has a blank card in its place, which can be mended', async () => {
    const { page } = await open(['Jhon 99', 'Psalm 23:1', 'Psalm 23:1']);
    expect(page.view.cards.map(({ label, hash }) => [label, !!hash])).toEqual([
      ['Jhon 99', false],
      ['Psalm 23:1', true],
      ['Psalm 23:1', false],
    ]);
    expect(page.view.problems.map(({ card }) => card)).toEqual([page.view.cards[0]?.id, page.view.cards[2]?.id]);
    await page.edit({ type: 'change-card', card: page.view.cards[0]?.entry?.handle, ref: 'John 9:9' });
    await page.edit({ type: 'remove-card', card: page.view.cards[2]?.entry?.handle });
    expect([labels(page.view), page.view.problems]).toEqual([['John 9:9', 'Psalm 23:1'], []]);
  });

  test('is found far down a deck, and follows its line', async () => {
    const { folder, page } = await open([...psalm119(100), 'Genesis 1:1-9:29']);
    expect(page.view.problems).toMatchObject([{ place: 'cards.yaml, line 101', card: 'Gen.1.1-Gen.9.29' }]);
    const view = await page.after(() => retype(folder, 'cards.yaml', /^/, '# A comment\n'));
    expect(view.problems).toMatchObject([{ place: 'cards.yaml, line 102' }]);
  });

  test.each([
    ['bible-cards', 'cards.yaml', 'Amos 5:14', 'Amos 5:94', 'Amos 5:94'],
    ['cut-your-heart', 'swords.yaml', 'heart: idolatry', 'heart: idle', 'Exodus 20:3'],
    ['cut-your-heart', 'gold.yaml', 'John 8:36', 'John 8:96', 'John 8:96'],
    ['logos-66', 'books.yaml', 'category: history', 'category: story', 'Acts'],
  ])('in %s, %s', async (id, file, old, typed, label) => {
    const { folder, page } = await openShipped(id);
    const before = page.view.cards.find((card) =>
      [card.reference, card.label].some((name) => name === old || name === label),
    );
    const view = await page.after(() => retype(folder, file, old, typed));
    const card = view.cards.find(({ id }) => id === view.problems.find((each) => each.card)?.card);
    expect(card).toMatchObject({ label, hash: before?.hash, staleDeckHash: view.deckHash });
    expect(view.held).toBe(false);
  });
});

describe('an error that is no one card’s', () => {
  test.each<[string, (folder: string) => void, RegExp]>([
    ['an emptied list', (folder) => writeFiles(folder, { 'cards.yaml': '' }), /^cards\.yaml/],
    ['a lost deck.yaml', (folder) => rmSync(join(folder, 'deck.yaml')), /^deck\.yaml/],
    [
      'a broken template',
      (folder) => writeFiles(folder, { 'templates/cards.yaml': 'colours: [' }),
      /^templates\/cards/,
    ],
    [
      'an unknown colour',
      (folder) => writeFiles(folder, { 'templates/cards.yaml': 'colours:\n  red: rde\n' }),
      /cards/,
    ],
  ])('%s leaves the last good deck in view until it is mended', async (_, spoil, place) => {
    const { folder, page } = await open();
    const before = page.view;
    const view = await page.after(() => spoil(folder));
    expect([view.held, view.cards]).toEqual([true, before.cards]);
    expect(view.problems[0]?.place).toMatch(place);
    rmSync(join(folder, 'templates'), { recursive: true, force: true });
    writeFiles(folder, verseDeck(['John 11:35'], '.'));
    expect((await page.until(({ held }) => !held)).problems).toEqual([]);
    await page.until((mended) => labels(mended).join() === 'John 11:35');
  });

  test('in a deck that has never been good, is all that there is to show', async () => {
    const { page } = await open(VERSES, { 'memory/deck.yaml': 'title: [' });
    expect(page.view).toMatchObject({ cards: [], held: false, problems: [{ severity: 'error' }] });
    expect((await page.json('search?q=love')).problems[0].message).toBe('The deck cannot be read.');
  });

  test('a deck that is only unfinished is shown as it is', async () => {
    const { page } = await openShipped('cut-your-heart');
    await page.edit({ type: 'add-heart', name: 'Apathy', description: 'I no longer care.' });
    await page.edit({ type: 'remove-card', card: 'John 8:36' });
    expect(page.view.held).toBe(false);
    expect(blamed(page.view)).toEqual([
      ['Apathy', 'heart-short-of-swords'],
      [undefined, 'gold-count'],
    ]);
  });
});
