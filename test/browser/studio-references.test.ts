import { expect, test } from 'vitest';
import { deckWith, PLAIN } from '../editing/decks.js';
import { readDeckFile } from '../studio/client.js';
import { axeViolations } from './chromium.js';
import { button, field, openStudio, openVerses, press, told } from './studio-page.js';

test('a chapter, and part of separate verses, are found, picked and added', async () => {
  const { page, folder } = await openVerses(['John 3:16']);
  const pickHit = async (typed: string, reference: string) => {
    await page.getByLabel('Words, or a reference').fill(typed);
    await page.locator('[aria-busy=false] .hit').getByText(reference, { exact: true }).click();
  };
  await press(page, 'a');
  await pickHit('ps 117', 'Psalm 117');
  await button(page, 'Add the card').click();
  await told(page, 'Saved: Add Psalm 117');

  await pickHit('mt 5:3a,9', 'Matthew 5:3a, 9');
  const first = page.getByRole('listbox', { name: 'part 1 of 2' });
  await first.getByRole('option', { name: 'Blessed' }).click();
  await first.getByRole('option', { name: 'spirit' }).click();
  await page.getByRole('img', { name: 'Front of the card as it will be' }).waitFor();
  expect(await axeViolations(page)).toEqual([]);
  await button(page, 'Add the card').click();
  await told(page, 'Saved: Add Matthew 5:3a, 9');
  expect(readDeckFile(folder, 'cards.yaml').slice(1)).toEqual([
    { ref: 'Psalm 117' },
    { ref: 'Matthew 5:3a, 9', text: expect.stringMatching(/^Blessed are the poor in spirit … Blessed are the peace/) },
  ]);
});

test('of two cards of one verse, the one that is open is changed and removed', async () => {
  const folder = deckWith('- ref: John 3:16\n- ref: John 3:16\n  text: his only begotten Son\n', PLAIN);
  const { page } = await openStudio(folder);
  const [whole, part] = readDeckFile(folder, 'cards.yaml');
  const cards = page.locator('.caption b');
  await cards.nth(1).click();
  await field(page, 'Printed as').fill('The Gift');
  await cards.nth(0).click();
  await expect.poll(() => field(page, 'Printed as').inputValue()).toBe('');
  await cards.nth(1).click();
  await button(page, 'Save').click();
  await told(page, 'Saved: Change John 3:16');
  expect(readDeckFile(folder, 'cards.yaml')).toEqual([whole, { ...part, label: 'The Gift' }]);
  expect(await field(page, 'Reference').inputValue()).toBe('John 3:16');

  await cards.nth(0).click();
  await button(page, 'Remove').click();
  await told(page, 'Saved: Remove John 3:16');
  expect(readDeckFile(folder, 'cards.yaml')).toEqual([{ ...part, label: 'The Gift', variant: 2 }]);
});
