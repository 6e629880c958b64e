import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, test } from 'vitest';
import { bundledPath } from '../../src/core/paths.js';
import { site } from '../../src/pipeline/site.js';
import { filesIn, scratch, verseDeck, writeFiles } from '../support/scratch.js';
import { axeViolations, openPage, PHONE } from './chromium.js';
import { host } from './site-host.js';
import { button, faults, openOnline, publish, unhurried, waitUntilSaved } from './site-phone.js';

// On a busy machine the network can fall idle before the first layout has asked for a font.
const FONTS_LOADED = 'document.body.offsetHeight && document.fonts.ready.then(() => true)';

let out: string;
let pages: string[];
let server: Awaited<ReturnType<typeof host>>;

beforeAll(async () => {
  ({ out, server } = await publish(bundledPath('content')));
  pages = filesIn(out).filter((name) => name.endsWith('.html'));
  expect(pages.length).toBeGreaterThan(20);
});

describe.each(['.', 'bible-cards', 'cut-your-heart', 'logos-66', 'verse-cards'])('the pages in %s', (folder) => {
  const own = () => pages.filter((name) => join(name, '..') === folder);

  test('fit a phone and pass axe-core, in light and dark', { timeout: 400_000 }, async () => {
    const page = await openOnline();
    for (const name of own()) {
      await page.goto(server.url + name);
      expect(await faults(page), name).toEqual([]);
    }
  });

  test('each cost under 150 kB at first view, fonts included', async () => {
    // Play has a budget and a test of its own.
    for (const name of own().filter((each) => !each.endsWith('play.html'))) {
      const page = await openOnline();
      server.sent.length = 0;
      await page.goto(server.url + name, { waitUntil: 'networkidle' });
      await page.evaluate(FONTS_LOADED);
      const bytes = server.sent.reduce((sum, each) => sum + each.bytes, 0);
      expect(server.sent.filter(({ status }) => status !== 200)).toEqual([]);
      expect(server.sent.some(({ path }) => path.endsWith('.woff2'))).toBe(true);
      expect(bytes, name).toBeLessThan(150_000);
      await page.context().close();
    }
  });
});

test.each(['bible-cards', 'cut-your-heart', 'logos-66'])('all the rules of %s cost under 150 kB', async (id) => {
  const page = await openOnline();
  // A screen as tall as the page, so that nothing can wait to be scrolled to.
  await page.setViewportSize({ width: 360, height: 30_000 });
  server.sent.length = 0;
  await page.goto(`${server.url}${id}/rules.html`, { waitUntil: 'networkidle' });
  await page.evaluate(FONTS_LOADED);
  expect(server.sent.reduce((sum, each) => sum + each.bytes, 0)).toBeLessThan(150_000);
  const drawn = await page.evaluate<boolean[]>(
    `[...document.querySelectorAll('.card use')].map((use) => use.getBBox().width > 0)`,
  );
  expect(new Set(drawn)).toEqual(new Set([true]));
  await page.context().close();
});

test('the colours follow the phone’s scheme', async () => {
  const page = await openOnline();
  await page.goto(server.url);
  const green = async (colorScheme: 'light' | 'dark') => {
    await page.emulateMedia({ colorScheme });
    return Number(
      (await page.evaluate<string>('getComputedStyle(document.documentElement).backgroundColor')).split(',')[1],
    );
  };
  expect(await green('light')).toBeGreaterThan(220);
  expect(await green('dark')).toBeLessThan(40);
});

test('the reference pages read without JavaScript', async () => {
  const page = await openPage({ ...PHONE, javaScriptEnabled: false });
  const follow = (name: string) => page.getByRole('navigation', { name: 'Pages' }).getByText(name).click();
  await page.goto(server.url);
  await page.getByRole('link', { name: /Logos 66/ }).click();
  await follow('Objectives');
  expect(await page.locator('.objective .spine').allInnerTexts()).toEqual('A1 A2 A3 A4 A5 B1 B2 B3 B4 B5'.split(' '));
  expect((await page.locator('.difficulty').allInnerTexts()).join(' ')).toMatch(/^((Easy|Medium|Hard) ?){10}$/);
  await follow('Home');
  await page.getByRole('link', { name: /The 27 Books/ }).click();
  await page.waitForURL(/books\.html$/);
  expect(await page.locator('tbody tr').count()).toBe(27);
  expect(await page.getByRole('row', { name: /Ephesians/ }).innerText()).toMatch(/10\s+Ephesians.*Prison\s+6/s);
  await follow('Rules');
  expect(await page.getByRole('article').innerText()).toContain('Sola Scriptura');
  await follow('Tracker');
  expect(await page.getByRole('main').innerText()).toContain('needs JavaScript');
  await page.goto(`${server.url}cut-your-heart/guide.html`);
  await page.locator('summary', { hasText: 'Pride' }).click();
  expect(await page.getByRole('main').innerText()).toContain('Proverbs 16:18');
});

test('after one visit to any page, every page and picture is there offline', async () => {
  const own = await host(out);
  const page = await openPage(PHONE);
  await unhurried(page);
  await page.goto(`${own.url}logos-66/objectives.html`);
  await waitUntilSaved(page);
  own.reachable = false;
  await page.context().setOffline(true);
  const failed: string[] = [];
  page.on(
    'requestfailed',
    (request) => request.failure()?.errorText !== 'net::ERR_ABORTED' && failed.push(request.url()),
  );
  for (const name of [...pages, '', 'logos-66', 'logos-66/?from=box#top']) {
    await page.goto(own.url + name);
    await page.getByRole('heading', { level: 1 }).waitFor();
  }
  await page.getByText('Saved on this device').waitFor();
  await page.getByRole('navigation').getByText('Lay down').click();
  await button(page, /Romans/).tap();
  await page.getByText('cards short').waitFor();
  await page.goto(`${own.url}bible-cards/rules.html`);
  await page.evaluate(
    `Promise.all([...document.images].map((image) => Object.assign(image, { loading: 'eager' }).decode()))`,
  );
  expect(failed).toEqual([]);
});

test('the tools work from a folder on disk', async () => {
  const page = await openPage(PHONE);
  await unhurried(page);
  await page.goto(pathToFileURL(join(out, 'index.html')).href);
  await page.getByRole('link', { name: /Memory Verses/ }).click();
  await page.getByRole('navigation').getByText('Practice').click();
  await page.getByText('0 of 12 verses started').waitFor();
  expect(await axeViolations(page)).toEqual([]);
});

describe('a site that is published again', () => {
  async function visited(options = {}) {
    const dir = scratch(verseDeck(['John 3:16', 'Psalm 23:1', 'Romans 8:28']));
    const { out, server } = await publish(join(dir, 'content'), options);
    const page = await openPage(PHONE);
    await unhurried(page);
    await page.goto(`${server.url}memory/practice.html`);
    await waitUntilSaved(page);
    const rebuild = async () => {
      writeFiles(dir, { 'content/memory/deck.yaml': 'kind: verse-cards\ntitle: Second Edition\n' });
      await site(join(dir, 'content'), { out });
    };
    return { out, server, page, rebuild };
  }

  test('replaces the cached one, keeps the game, and fetches only what changed', async () => {
    const { out, server, page, rebuild } = await visited();
    await button(page, 'Start').tap();
    await page.locator('.choices button').first().tap();
    await button(page, 'Next').tap();
    await rebuild();
    server.sent.length = 0;
    await page.reload();
    await page.getByText('Second Edition').waitFor();
    await page.getByText('2 of 3').waitFor();
    expect(server.sent.filter(({ path }) => path.endsWith('.woff2'))).toEqual([]);
    const cached =
      'caches.keys().then(([name]) => caches.open(name)).then((cache) => cache.keys()).then((keys) => keys.length)';
    expect(await page.evaluate(cached)).toBe(filesIn(out).filter((name) => !/^(\.|sw\.js)/.test(name)).length);
    server.reachable = false;
    await page.goto(server.url);
    expect(await page.title()).toBe('Second Edition');
  });

  test.each(['missing', 'old'])('keeps the last whole site while a page is still %s on the host', async (fault) => {
    const { out, page, rebuild } = await visited();
    const file = join(out, 'memory', 'verses.html');
    const old = readFileSync(file);
    await rebuild();
    const fresh = readFileSync(file);
    if (fault === 'old') writeFileSync(file, old);
    else rmSync(file);
    const outcome = await page.evaluate(`navigator.serviceWorker.ready.then((registration) => new Promise((done) => {
      registration.onupdatefound = () => {
        registration.installing.onstatechange = ({ target }) => done(target.state);
      };
      registration.update();
    }))`);
    expect(outcome).toBe('redundant');
    writeFileSync(file, fresh);
    expect(await page.title()).toContain('Memory Verses');
    await page.reload();
    await page.getByText('Second Edition').waitFor();
  });

  test('works offline from a host that takes the ending off addresses', async () => {
    const { server, page } = await visited({ cleanAddresses: true });
    expect(page.url()).toBe(`${server.url}memory/practice`);
    server.reachable = false;
    await page.reload();
    await page.getByRole('navigation').getByText('Verses').click();
    await page.getByText('For God so loved the world').waitFor();
  });
});
