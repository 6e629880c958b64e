import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { zipSync } from 'fflate';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { loadDeck } from '../../src/deck/load.js';
import { filesIn, scratch, snapshot, verseDeck, writeFiles } from '../support/scratch.js';
import { follow, readDeckFile, serve } from './client.js';
import { chapelFont, png, svg, zefania } from './dropped.js';

async function open(deck = 'memory') {
  const root = scratch({ ...verseDeck(['John 11:35'], deck), 'beside/private.txt': 'mine' });
  const folder = join(root, deck);
  const { url } = await serve(folder);
  const page = await follow(url, 'memory');
  const drop = async (what: string, name: string, bytes: Uint8Array): Promise<any> => {
    const request = { method: 'POST', headers: { 'Content-Type': 'application/octet-stream' }, body: bytes as never };
    return (await fetch(`${url}decks/memory/new-${what}?${new URLSearchParams({ name })}`, request)).json();
  };
  const undo = () => page.post('undo', { step: page.view.undo.at(-1)?.id });
  return { root, folder, url, page, drop, undo };
}

describe('a dropped file', () => {
  test('lands among the deck’s pictures under a plain name, whatever it was called', async () => {
    const { root, drop } = await open();
    const names = {
      'St Mark’s logo (1).PNG': 'St-Mark-s-logo-1.png',
      'Ce\u0301sar.png': 'César.png',
      'really a png.jpg': 'really-a-png.png',
      'deck.yaml': 'deck.png',
      '../../beside/up.png': 'up.png',
      'C:\\Users\\me\\win.png': 'win.png',
      'CON.png': 'CON-file.png',
      '.hidden.png': 'hidden.png',
      '..': 'file.png',
      [`${'聖'.repeat(300)}.png`]: `${'聖'.repeat(50)}.png`,
    };
    const bytes = await png();
    for (const [name, stored] of Object.entries(names)) {
      expect((await drop('picture', name, bytes)).value).toBe(`pictures/${stored}`);
    }
    const pictures = Object.values(names).map((name) => `memory/pictures/${name}`);
    expect(filesIn(root)).toEqual(['beside/private.txt', 'memory/cards.yaml', 'memory/deck.yaml', ...pictures].sort());
  });

  test('replaces no other, even one that differs in capitals or comes at once, and is not copied twice', async () => {
    const { folder, drop } = await open();
    const [red, green, blue] = await Promise.all([png('red'), png('green'), png('blue')]);
    writeFiles(folder, { 'pictures/Logo.png': red });
    const both = await Promise.all([drop('picture', 'logo.png', green), drop('picture', 'logo.png', blue)]);
    expect(both.map(({ value }) => readFileSync(join(folder, value)))).toEqual([green, blue]);
    expect((await drop('picture', 'logo.png', red)).value).toBe('pictures/Logo.png');
    expect(readdirSync(join(folder, 'pictures')).sort()).toEqual(['Logo.png', 'logo-2.png', 'logo-3.png']);
    expect(readFileSync(join(folder, 'pictures/Logo.png'))).toEqual(red);
  });

  test('is never written or read through a link', async () => {
    const { root, folder, page, drop } = await open();
    symlinkSync(join(root, 'beside'), join(folder, 'fonts'));
    symlinkSync(join(root, 'beside'), join(folder, 'bible'));
    mkdirSync(join(folder, 'pictures'));
    symlinkSync(join(root, 'beside/new.png'), join(folder, 'pictures/logo.png'));
    expect((await drop('font', 'a.ttf', chapelFont())).problems).toMatchObject([{ code: 'not-a-folder' }]);
    expect((await drop('picture', 'logo.png', await png())).value).toBe('pictures/logo-2.png');
    const { ticket, bible } = await drop('bible', 'b.xml', zefania());
    await page.post('use-bible', { ticket, ...bible });
    expect([readDeckFile(folder, 'deck.yaml').usfm, filesIn(join(root, 'beside'))]).toEqual([
      'bible-2',
      ['private.txt'],
    ]);

    writeFiles(root, { 'beside/new.png': await png() });
    for (const path of ['pictures/logo.png', '../beside/new.png', join(root, 'beside/new.png')]) {
      expect((await page.get(`thumbnail?${new URLSearchParams({ path })}`)).status).toBe(404);
    }
    const thumbnail = await (await page.get('thumbnail?path=pictures/logo-2.png')).arrayBuffer();
    expect((await sharp(thumbnail).metadata()).width).toBeLessThan(400);
  });

  test('has a thumbnail in its own colours', async () => {
    const { page, drop } = await open();
    const { value } = await drop('picture', 'logo.svg', svg('<rect width="10" height="10" fill="#b3372b"/>'));
    const thumbnail = sharp(await (await page.get(`thumbnail?path=${value}`)).arrayBuffer());
    expect([...(await thumbnail.resize(1, 1).removeAlpha().raw().toBuffer())]).toEqual([0xb3, 0x37, 0x2b]);
  });

  test.each([
    ['decks/memory/new-picture', 100],
    ['decks/memory/new-font', 128],
    ['decks/memory/new-bible', 200],
    ['shelf/file', 10],
  ])('that is over the limit of %s is refused before it is sent', async (route, megabytes) => {
    const { root, url } = await open();
    const before = snapshot(root);
    const headers = { 'Content-Type': 'application/octet-stream', 'Content-Length': megabytes * 2 ** 20 + 1 };
    const sending = request(url + route, { method: 'POST', headers });
    sending.flushHeaders();
    const [response] = await once(sending, 'response');
    const { problems } = (await json(response)) as any;
    sending.destroy();
    expect([response.statusCode, problems[0].message]).toEqual([413, expect.stringContaining(`${megabytes} MB`)]);
    expect(snapshot(root)).toEqual(before);
  });

  test('that is refused leaves nothing behind', async () => {
    const { root, folder, drop } = await open();
    const before = snapshot(root);
    const noise = { type: 'gaussian', mean: 128, sigma: 30 } as const;
    const photo = await sharp({ create: { width: 300, height: 300, channels: 3, background: 'red', noise } })
      .png()
      .toBuffer();
    const font = chapelFont();
    const refused = [
      ['picture', 'a.jpg', Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic'), /a\.jpg is a HEIC photograph/],
      ['picture', 'a.png', photo.subarray(0, photo.length / 2), /a\.png is damaged/],
      ['picture', 'a.png', Buffer.alloc(0), /not an SVG, PNG, JPEG or WebP/],
      ['picture', 'a.svg', svg('<image href="beside.png" width="5" height="5"/>'), /beside\.png|outside|link/],
      ['font', 'a.ttf', font.subarray(0, 2000), /a\.ttf is not a font/],
      ['font', 'a.ttf', chapelFont(2), /forbids embedding/],
      ['font', 'a.zip', zipSync({ 'good.ttf': font, 'bad.ttf': photo }), /bad\.ttf is not a font/],
      ['font', 'a.zip', zipSync({ 'OFL.txt': photo }), /has no font/],
      ['font', 'a.zip', Buffer.from('PK and no more'), /damaged/],
      ['bible', 'list.txt', Buffer.from('John 3:16'), /not a Bible/],
    ] as const;
    for (const [what, name, bytes, message] of refused) {
      const { ok, problems } = await drop(what, name, bytes);
      expect([ok, problems[0].message]).toEqual([false, expect.stringMatching(message)]);
      expect(problems[0].hint).not.toMatch(/--|deck\.yaml/);
    }
    expect([snapshot(root), readdirSync(folder).sort()]).toEqual([before, ['cards.yaml', 'deck.yaml']]);
  });

  test('is refused by a deck in an installed package', async () => {
    const { root, drop } = await open('node_modules/memory');
    const before = snapshot(root);
    for (const what of ['picture', 'font', 'bible']) {
      expect((await drop(what, 'a.png', await png())).problems).toMatchObject([{ code: 'forbidden' }]);
    }
    expect(snapshot(root)).toEqual(before);
  });
});

test('of a .zip of fonts only the fonts are taken, and none by its path', async () => {
  const { root, page, drop } = await open();
  const font = chapelFont();
  const zip = zipSync({ '../../static/Chapel.ttf': font, '__MACOSX/._Chapel.ttf': svg(), 'deck.yaml': svg() });
  expect((await drop('font', 'Chapel.zip', zip)).value).toBe('Chapel');
  expect(filesIn(root).filter((name) => !/yaml|private/.test(name))).toEqual(['memory/fonts/Chapel.ttf']);
  expect(await page.json('fonts')).toMatchObject({ own: ['Chapel'], bundled: expect.arrayContaining(['EB Garamond']) });
});

test('a Bible is written only once it is used, and Undo finds the words of the one before', async () => {
  const { root, folder, page, drop, undo } = await open();
  const words = () => (loadDeck(folder).loaded!.deck as any).cards[0].text;
  const use = async (bytes: Buffer, changes = {}) => {
    const before = snapshot(root);
    const { ticket, bible } = await drop('bible', 'b.xml', bytes);
    expect(snapshot(root)).toEqual(before);
    return page.post('use-bible', { ticket, ...bible, ...changes });
  };
  expect((await use(zefania(), { translation: 'KJV' })).problems).toMatchObject([{ code: 'unnamed-translation' }]);
  expect((await use(zefania(), { ticket: 'another' })).problems).toMatchObject([{ code: 'bible-gone' }]);
  await use(zefania());
  await use(zefania('Er weinte.'));
  expect(words()).toBe('Er weinte.');
  await undo();
  expect(words()).toBe('Jesus weinte.');
  await undo();
  expect(words()).toBe('Jesus wept.');
  await use(zefania());
  expect(readdirSync(folder).filter((name) => name.startsWith('bible'))).toEqual(['bible', 'bible-2']);
});
