import { expect, test } from 'vitest';
import { customDeck, SOWER, SQUARE_SVG } from '../kinds/custom-support.js';
import { readDeckFile } from '../studio/client.js';
import { axeViolations } from './chromium.js';
import { button, cardOf, field, openStudio, told } from './studio-page.js';

test('a card of a custom deck is changed through the fields that it declares', async () => {
  const { page, folder } = await openStudio(customDeck([SOWER], { files: { 'a.svg': SQUARE_SVG } }));
  await cardOf(page, 'The Sower').click();
  await field(page, 'Cost').fill('1.5');
  await field(page, 'Effect').fill('Gain one.\nRest.');
  await field(page, 'Soil').selectOption('Rock');
  expect(await axeViolations(page)).toEqual([]);
  await button(page, 'Save').click();
  await told(page, 'Saved: Change The Sower');
  expect(readDeckFile(folder, 'cards.yaml')).toEqual([
    { ...SOWER, cost: 1.5, effect: 'Gain one.\nRest.', soil: 'rock' },
  ]);
});

test('the first card of a custom deck is added with its verse', async () => {
  const { page, folder } = await openStudio(customDeck([], { files: { 'cards.yaml': '[]\n' } }));
  await button(page, 'Add a card').first().click();
  await field(page, 'Name').fill('Tears');
  await field(page, 'Passage').fill('John 11:35');
  await page.locator('main form button[type=submit]').click();
  await cardOf(page, 'Tears').waitFor();
  expect(readDeckFile(folder, 'cards.yaml')).toEqual([{ id: 'tears', name: 'Tears', passage: 'John 11:35' }]);
});
