import { expect, test } from 'vitest';
import { customDeck, SOWER, SQUARE_SVG } from '../kinds/custom-support.js';
import { faults, openOnline, publish } from './site-phone.js';

test.each(['poker', 'index'])('a gallery of %s cards fits a phone and passes axe-core', async (size) => {
  const cards = [
    { ...SOWER, copies: 2, photo: 'a.svg' },
    { name: 'Mahershalalhashbaz', effect: '*Haste* :flame:' },
  ];
  const { server } = await publish(customDeck(cards, { settings: `size: ${size}\n`, files: { 'a.svg': SQUARE_SVG } }));
  const page = await openOnline();
  await page.goto(`${server.url}deck/cards.html`);
  for (const summary of await page.locator('summary').all()) await summary.click();
  expect(await faults(page)).toEqual([]);
  const { width, height } = await page.getByRole('img', { name: 'The front of The Sower' }).boundingBox();
  expect(width / height).toBeCloseTo(size === 'poker' ? 2.5 / 3.5 : 5 / 3, 1);
  expect(width).toBeGreaterThan(150);
  await page.goto(`${server.url}deck/rules.html`);
  expect(await faults(page)).toEqual([]);
});
