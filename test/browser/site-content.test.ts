import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import jsQR from 'jsqr';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { loadDeck } from '../../src/deck/load.js';
import { formatOf, layOutDeck } from '../../src/pipeline/lay-out.js';
import { styleOf } from '../../src/pipeline/options.js';
import { openRulebook } from '../../src/pipeline/rulebook.js';
import { site } from '../../src/pipeline/site.js';
import { PAPERS } from '../../src/print/paper.js';
import { toPng } from '../../src/print/png.js';
import { copyDeck, filesIn, psalm119, scratch, verseDeck, writeFiles } from '../support/scratch.js';
import { openPage, PHONE } from './chromium.js';
import { host } from './site-host.js';
import { button, choose, faults, openOnline, publish, tap, unhurried, waitUntilSaved } from './site-phone.js';

const LONG = { timeout: 400_000 };
const MARKUP = '</script></title><u>"&amp;{{x}}';
const VERSE = `<img src=x onerror=alert(1)> <!-- ${MARKUP}`;

test('markup in a title, a verse or any other text stays text', LONG, async () => {
  const dir = scratch({
    'content/a #b%/deck.yaml': JSON.stringify({
      kind: 'verse-cards',
      title: MARKUP,
      subtitle: MARKUP,
      translation: 'mine',
      notice: MARKUP,
      categories: [{ id: 'a', name: '"><u>', colour: '#ffff00' }],
    }),
    'content/a #b%/cards.yaml': JSON.stringify([{ ref: 'John 3:16', category: 'a', text: VERSE }]),
  });
  const change = (id: string, file: string, old: RegExp, text: string) => {
    const path = join(copyDeck(id, dir), file);
    writeFileSync(path, readFileSync(path, 'utf8').replace(old, text));
    writeFiles(dir, { [`content/${id}/templates/rulebook.md`]: '# {{title}}\n' });
  };
  change('logos-66', 'objectives.yaml', /title: .*/, `title: '"><u>'`);
  change('cut-your-heart', 'hearts.yaml', /name: Pride/, `name: '"><u>'`);
  const { out, server } = await publish(join(dir, 'content'));
  const page = await openOnline();
  for (const name of filesIn(out).filter((name) => name.endsWith('.html'))) {
    await page.goto(server.url + name);
    expect(await page.locator('u, img[onerror]').count(), name).toBe(0);
    if (/objectives|lay-down|guide/.test(name)) expect(await page.locator('main').textContent()).toContain('"><u>');
  }
  await page.goto(`${server.url}cut-your-heart/counsel.html`);
  await button(page, 'Start the game').tap();
  await button(page, '"><u>').tap();
  await page.getByRole('heading', { name: '"><u>' }).waitFor();

  await page.goto(server.url);
  await page.getByRole('link', { name: MARKUP }).tap();
  await page.getByRole('heading', { name: MARKUP }).waitFor();
  expect(await page.title()).toBe(MARKUP);
  for (const tab of ['Verses', 'Practice']) {
    await page.getByRole('navigation').getByText(tab).tap();
    if (tab === 'Practice') await button(page, 'Start').tap();
    await page.getByText(VERSE.replace('"', '”')).waitFor();
    expect(await faults(page)).toEqual([]);
  }
});

test('a Spanish deck takes Spanish answers, and two decks of a kind keep their own games', LONG, async () => {
  const dir = scratch({
    ...verseDeck(['Juan 3:16'], 'content/versículos', 'translation: rv1909\n'),
    ...verseDeck(['Psalm 23:1', 'Romans 8:28'], 'content/english'),
  });
  const { server } = await publish(join(dir, 'content'));
  const page = await openPage(PHONE);
  await unhurried(page);
  await page.goto(server.url);
  await waitUntilSaved(page);
  server.reachable = false;
  await page.goto(`${server.url}versículos/practice.html`);
  await choose(page, 'Libro');
  await button(page, 'Empezar').tap();
  expect(await page.locator('.verse[lang=es]').textContent()).toContain('amó Dios al mundo');
  await page.getByRole('textbox').fill('juan');
  await page.keyboard.press('Enter');
  await page.getByText('Correcto, es Juan 3:16.').waitFor();

  await page.goto(`${server.url}english/practice.html`);
  await page.getByText('0 of 2 verses started').waitFor();
  await choose(page, 'Recite');
  await tap(page, 'Start', 'Now try it');
  expect(await page.locator('.verse').count()).toBe(0);
  await tap(page, 'Show the verse', 'I knew it', 'Now try it', 'Show the verse', 'Not yet');
  await page.getByText('1 verse still to learn.').waitFor();
  expect(await faults(page)).toEqual([]);
  await button(page, 'Try the missed ones').tap();
  await page.getByText('1 of 1').waitFor();
});

test('a tool says the deck’s own messages, as text and with its language’s plurals', LONG, async () => {
  const dir = scratch({
    'memory/deck.yaml': 'kind: verse-cards\ntitle: Mine\ntranslation: XYZ\nnotice: Ours.\nlanguage: pl\n',
    'memory/cards.yaml': '- { ref: John 3:16, text: Some words }\n- { ref: John 1:1, text: Other words }\n',
    'memory/templates/locales/pl.yaml':
      "site: { practice: { started: '</script><u>{count, plural, few {# wersety} other {# wersetów}}' } }",
  });
  const { server } = await publish(join(dir, 'memory'));
  const page = await openOnline();
  await page.goto(`${server.url}memory/practice.html`);
  expect(await page.locator('.progress').textContent()).toBe('</script><u>2 wersety');
});

test('a large deck is read and practised a set at a time, offline too', LONG, async () => {
  const { server } = await publish(join(scratch(verseDeck(psalm119(176))), 'content'));
  const page = await openPage(PHONE);
  await unhurried(page);
  await page.goto(`${server.url}memory/verses.html`);
  await waitUntilSaved(page);
  server.reachable = false;
  expect(await page.locator('.passage').count()).toBe(100);
  await page.getByRole('link', { name: 'Next' }).tap();
  await page.getByRole('heading', { name: 'Psalm 119:176' }).waitFor();
  await page.getByRole('navigation').getByText('Practice').tap();
  await page.getByLabel('New verses from').selectOption('Psalm 119:101 to Psalm 119:176');
  await tap(page, 'Start');
  await page.reload();
  await button(page, /^Psalm 119:10[1-5]$/).waitFor();
  expect(await faults(page)).toEqual([]);
});

test.each(['', 'memory/', 'memory'])(
  'the rulebook’s QR code to the site’s "%s" lands on the deck’s home',
  async (path) => {
    const out = scratch();
    const { url } = await host(out);
    const dir = join(scratch(verseDeck(['John 3:16'], 'memory', `site: ${url}${path}\n`)), 'memory');
    await site(dir, { out });
    const loaded = loadDeck(dir).loaded!;
    const pages = (await openRulebook(loaded, layOutDeck(loaded, formatOf(styleOf({})))))!.layOut(PAPERS.a4);
    const picture = sharp(await toPng(pages.at(-1)!, { dpi: 120 }));
    const { data, info } = await picture.ensureAlpha().raw().toBuffer({ resolveWithObject: true });
    const page = await openOnline();
    await page.goto(jsQR(new Uint8ClampedArray(data), info.width, info.height)!.data);
    await page.getByRole('heading', { name: 'Memory Verses' }).waitFor();
    await page.getByRole('navigation').getByText('Practice').tap();
    await tap(page, 'Start');
    await page.getByText('For God so loved the world').waitFor();
  },
);
