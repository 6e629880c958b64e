import { rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { Server } from 'node:net';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test, vi } from 'vitest';
import { scratch, snapshot, verseDeck, writeFiles } from '../support/scratch.js';
import { follow, serve } from './client.js';

const JSON_TYPE = { 'content-type': 'application/json' };

/** Sent to the test's own server just as it is given, which `fetch` would not do. */
function ask(url: string, path: string, headers: Record<string, string> = {}, body?: string) {
  return new Promise<{ status?: number; text: string }>((resolve, reject) => {
    const sent = request(url, { path, headers, method: body === undefined ? 'GET' : 'POST' }, async (response) => {
      resolve({ status: response.statusCode, text: Buffer.concat(await response.toArray()).toString() });
    });
    sent.on('error', reject).end(body);
  });
}

async function open(deck = 'memory') {
  const root = scratch({
    ...verseDeck(['John 3:16'], deck),
    ...verseDeck(['John 1:1'], 'beside'),
    'private.txt': 'mine',
  });
  const { url, readOnly } = await serve(join(root, deck));
  const page = await follow(url, 'memory');
  const edit = JSON.stringify({
    edits: [{ type: 'add-card', ref: 'John 11:35' }],
    version: page.view.version,
    label: '',
  });
  return { root, folder: join(root, deck), url, readOnly, page, edit };
}

test('it listens on the loopback address alone', async () => {
  const listen = vi.spyOn(Server.prototype, 'listen');
  await open();
  expect(listen.mock.contexts.map((server: any) => server.address().address)).toEqual(['127.0.0.1']);
  listen.mockRestore();
});

test('other hosts and origins are refused, to read and to write', async () => {
  const { root, url, edit } = await open();
  const { port, host } = new URL(url);
  const start = snapshot(root);
  const strangers: Record<string, string>[] = [
    { host: `other.test:${port}` },
    { host: `127.0.0.1.other.test:${port}` },
    { host: '127.0.0.1' },
    { origin: 'http://other.test' },
    { origin: 'http://127.0.0.1:1' },
    { origin: 'null' },
    { 'sec-fetch-site': 'cross-site' },
    { 'sec-fetch-site': 'same-site' },
  ];
  for (const headers of strangers) {
    for (const path of ['/', '/decks', '/decks/memory/equipment'])
      expect((await ask(url, path, headers)).status).toBe(403);
    expect((await ask(url, '/decks/memory/edit', { ...JSON_TYPE, ...headers }, edit)).status).toBe(403);
  }
  expect((await ask(url, '/decks/memory/edit', { 'content-type': 'text/plain' }, edit)).status).toBe(415);
  expect(snapshot(root)).toEqual(start);

  expect((await ask(url, '/', { host: `localhost:${port}` })).status).toBe(200);
  expect((await ask(url, '/', { 'sec-fetch-site': 'cross-site', 'sec-fetch-dest': 'document' })).status).toBe(200);
  await ask(url, '/decks/memory/edit', { ...JSON_TYPE, origin: `http://${host}` }, edit);
  expect(snapshot(root)).not.toEqual(start);
});

test('the page may run only its own script, and may not be framed', async () => {
  const { url, page } = await open();
  const policy = (await fetch(url)).headers.get('content-security-policy');
  for (const rule of ["default-src 'none'", "script-src 'self';", "frame-ancestors 'none'"])
    expect(policy).toContain(rule);
  expect((await page.get('symbol?name=star')).headers.get('content-security-policy')).toBe(
    "default-src 'none'; img-src data:; sandbox",
  );
});

test('a request that is too large or ill-formed is refused in a sentence', async () => {
  const { root, url, page } = await open();
  const start = snapshot(root);
  const post = (body: string, headers = {}) => ask(url, '/decks/memory/edit', { ...JSON_TYPE, ...headers }, body);
  const large = ' '.repeat(256 * 1024 + 1);
  expect(await post('', { 'content-length': '99999999' })).toMatchObject({
    status: 413,
    text: expect.stringContaining('256 kB'),
  });
  expect((await post(large, { 'transfer-encoding': 'chunked' })).status).toBe(413);
  for (const body of ['', '{', 'null', '[]', '{"edits":{}}', JSON.stringify({ edits: Array(101).fill({}) })]) {
    expect((await post(body)).status).toBe(400);
  }
  expect(await page.edit({ type: 'add-card', ref: 3, file: '../x' })).toMatchObject({
    problems: [{ code: 'bad-edit' }],
  });
  expect(snapshot(root)).toEqual(start);
});

test('no address leads to another file or folder', async () => {
  const { url } = await open();
  const paths = [
    '/../private.txt',
    '/..%2Fprivate.txt',
    '/package.json',
    '/%',
    '/decks/beside/events',
    '/decks/..%2Fbeside/equipment',
    '/decks/memory/cards.yaml',
    '/decks/memory/symbol?name=../../../private',
    '/decks/memory/picture?hash=../private.txt',
  ];
  for (const path of paths) expect([path, (await ask(url, path)).status]).toEqual([path, 404]);
});

test('no link in the deck leads out of it, even one made after a card was drawn', async () => {
  const { root, folder, page } = await open();
  const picture = join(folder, 'templates/pictures/a.png');
  const png = await sharp({ create: { width: 800, height: 1100, channels: 3, background: 'teal' } })
    .withMetadata({ orientation: 6 })
    .png()
    .toBuffer();
  writeFiles(folder, { 'templates/pictures/a.png': '', 'templates/art/symbols/.keep': '' });
  writeFileSync(picture, png);
  symlinkSync(join(root, 'private.txt'), join(folder, 'templates/art/symbols/own.svg'));
  writeFiles(folder, { 'templates/cards.yaml': 'faces:\n  plain-back:\n    - { picture: a.png }\n' });
  await page.until(({ symbols, checking }) => symbols.includes('own') && !checking);
  const [hash] = (await page.face(0, 'back')).book.pictures;
  const sent = await sharp(await (await page.get(`picture?hash=${hash}`)).arrayBuffer()).metadata();
  expect([sent.width, sent.height, sent.exif]).toEqual([1100, 800, undefined]);
  expect((await page.get('symbol?name=own')).status).toBe(404);

  rmSync(picture);
  symlinkSync(join(root, 'private.txt'), picture);
  expect((await page.get(`picture?hash=${hash}`)).status).toBe(404);

  rmSync(join(folder, 'cards.yaml'));
  symlinkSync(join(root, 'beside/cards.yaml'), join(folder, 'cards.yaml'));
  const start = snapshot(root);
  await page.until(({ problems }) => problems.some(({ place }) => place.startsWith('cards.yaml')));
  expect((await page.edit({ type: 'add-card', ref: 'John 11:35' })).ok).toBe(false);
  expect([JSON.stringify(page.view).includes('John 1:1'), snapshot(root)]).toEqual([false, start]);
});

test('a deck in an installed package can be seen and printed, but not changed', async () => {
  const { root, url, readOnly, page, edit } = await open('node_modules/cards/memory');
  const start = snapshot(root);
  const { sheets } = await page.post('job', { job: { item: 'cards' } });
  expect([readOnly, sheets, (await page.json('search?q=wept')).ok]).toEqual([true, 1, true]);
  for (const route of ['edit', 'undo', 'printed']) {
    const refusal = await ask(url, `/decks/memory/${route}`, JSON_TYPE, edit);
    expect(refusal).toMatchObject({ status: 403, text: expect.stringContaining('Make my own copy') });
  }
  expect(snapshot(root)).toEqual(start);
});
