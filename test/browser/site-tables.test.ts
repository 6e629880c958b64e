import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { initDeck } from '../../src/index.js';
import { filesIn, scratch, verseDeck } from '../support/scratch.js';
import { faults, openOnline, publish } from './site-phone.js';

const WIDE = `# Wide

| Week | Passage | Leader | Room | Snack | What to bring |
| --- | --- | --- | --- | --- | --- |
| 1 | Thessalonians | Mahershalalhashbaz | Upstairs | | A pencil, and the cards that you learnt last week |

| Where | Address |
| --- | --- |
| Online | ${'long'.repeat(20)} |
`;
const content = scratch({ ...verseDeck(['John 11:35'], 'own'), 'own/templates/rulebook.md': WIDE });
for (const from of ['bible-cards', 'logos-66', 'cut-your-heart']) {
  for (const translation of ['kjv', 'rv1909']) await initDeck(join(content, from + translation), { from, translation });
}
const { out, server } = await publish(content);

/** Cells that are cut off or scrolled out of sight, and words that a narrow column has broken. */
const UNREADABLE = `[...document.querySelectorAll('tbody :is(td, th)')].flatMap((cell) => {
  const frame = cell.closest('table').parentElement.getBoundingClientRect();
  const texts = document.createTreeWalker(cell, NodeFilter.SHOW_TEXT);
  const [found, range] = [[], new Range()];
  while (texts.nextNode()) {
    for (const { 0: word, index } of texts.currentNode.data.matchAll(/[\\p{L}\\d]+/gu)) {
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + word.length);
      const { left, right } = range.getBoundingClientRect();
      if (left < frame.left || right > Math.min(frame.right, screen.width)) found.push('Hidden: ' + word);
      if (range.getClientRects().length > 1 && word.length < 30) found.push('Broken: ' + word);
    }
  }
  return found;
})`;

test('every table shows all its columns on a narrow phone, in each language', { timeout: 300_000 }, async () => {
  const paths = filesIn(out).filter(
    (name) => /\.html$/.test(name) && /<table/.test(readFileSync(join(out, name), 'utf8')),
  );
  expect(paths.length).toBeGreaterThanOrEqual(9);
  const page = await openOnline();
  const found = [];
  for (const path of paths) {
    await page.goto(server.url + path);
    await page.evaluate('document.fonts.ready');
    for (const width of [320, 360, 412]) {
      await page.setViewportSize({ width, height: 640 });
      found.push(...(await page.evaluate<string[]>(UNREADABLE)).map((fault) => `${path} ${width} ${fault}`));
    }
  }
  expect(found).toEqual([]);
});

test('a row that is shown as a block names its cells, and is a row again where there is room', async () => {
  const page = await openOnline();
  await page.goto(`${server.url}own/rules.html`);
  const labelOfLeader = () => page.evaluate(`getComputedStyle(document.querySelectorAll('td')[2], '::before').content`);
  expect(await labelOfLeader()).toContain('Leader');
  expect(await faults(page)).toEqual([]);

  await page.goto(`${server.url}bible-cardskjv/rules.html`);
  const chance = page.getByRole('columnheader', { name: 'Chance' });
  await page.setViewportSize({ width: 800, height: 640 });
  expect(await chance.evaluate((cell: any) => cell.closest('thead').offsetWidth)).toBeGreaterThan(500);
});
