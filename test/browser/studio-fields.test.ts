// Fields are declared here as a kind would declare them, and the studio is told nothing.
import { expect, test } from 'vitest';
import { field as declare } from '../../src/deck/fields.js';
import { HEARTS } from '../../src/kinds/cut-your-heart/fields.js';
import { KINDS } from '../../src/kinds/index.js';
import { VERSE_CARDS } from '../../src/kinds/verse-cards/fields.js';
import { readDeckFile } from '../studio/client.js';
import { axeViolations } from './chromium.js';
import { button, cardOf, field, openShipped, openVerses, press, told } from './studio-page.js';

Object.assign(VERSE_CARDS.fields, {
  prompt: declare('text', 'Prompt', 'A question.'),
  cost: declare('number', 'Cost', 'To play it.', { min: 0, max: 9 }),
  rare: declare('flag', 'Rare', 'Whether it is.'),
  soil: declare('choice', 'Soil', 'Where it falls.', { choices: ['path', 'rock'] }),
  edge: declare('colour', 'Edge', 'Its border.'),
  tags: declare('list', 'Tags', 'To sort by.', { of: declare('text', 'Tag', 'One word.') }),
  artist: declare('record', 'Artist', 'Who drew it.', { fields: { town: declare('text', 'Town', 'Where.') } }),
});
Object.assign(HEARTS.fields, { prayer: declare('text', 'Prayer', 'A line to pray.') });
for (const { settings } of KINDS)
  Object.assign(settings, { edition: declare('number', 'Edition', 'Which one this is.') });

test('a field of any type is in its card’s form, and is saved, shown again and taken away', async () => {
  const { page, folder } = await openVerses(['John 3:16']);
  await cardOf(page, 'John 3:16').click();
  await field(page, 'Prompt').fill('Who is loved?');
  await field(page, 'Cost').fill('0');
  await field(page, 'Rare').check();
  await field(page, 'Soil').selectOption('Rock');
  await field(page, 'Plum').check();
  await button(page, 'Add another').click();
  await page.keyboard.type('love');
  await field(page, 'Town').fill('Cana');
  expect(await axeViolations(page)).toEqual([]);
  await button(page, 'Save').click();
  await told(page, 'Saved: Change John 3:16');
  const kept = { ref: 'John 3:16', cost: 0, rare: true, edge: '#9c2963', tags: ['love'] };
  const cleared = { prompt: 'Who is loved?', soil: 'rock', artist: { town: 'Cana' } };
  expect(readDeckFile(folder, 'cards.yaml')).toEqual([{ ...kept, ...cleared }]);

  await page.reload();
  await cardOf(page, 'John 3:16').click();
  expect(await field(page, 'Tag').inputValue()).toBe('love');
  for (const name of ['Prompt', 'Town']) await field(page, name).clear();
  await field(page, 'Soil').selectOption('None');
  await button(page, 'Save').click();
  await told(page, 'Saved: Change John 3:16');
  expect(readDeckFile(folder, 'cards.yaml')).toEqual([kept]);

  await page.getByRole('link', { name: 'Settings' }).click();
  await field(page, 'Edition').fill('2');
  await press(page, 'Enter');
  await told(page, 'Saved: Change the settings');
  expect(readDeckFile(folder, 'deck.yaml').edition).toBe(2);
});

test('so is a field of a list without verses', async () => {
  const { page, folder } = await openShipped('cut-your-heart');
  await cardOf(page, 'Vanity').click();
  await field(page, 'Prayer').fill('Turn my eyes away.');
  await press(page, 'Enter');
  await told(page, 'Saved: Change Vanity');
  expect(readDeckFile(folder, 'hearts.yaml')[1]).toMatchObject({ id: 'vanity', prayer: 'Turn my eyes away.' });
});

test('a book and a named group of Logos 66 are changed in the forms that their fields give', async () => {
  const { page, folder } = await openShipped('logos-66');
  await cardOf(page, 'Mark').click();
  await field(page, 'Abbreviation').fill('Mrk');
  expect(await button(page, 'Remove').count()).toBe(0);
  await press(page, 'Enter');
  await told(page, 'Saved: Change Mark');
  expect(readDeckFile(folder, 'books.yaml')[1]).toMatchObject({ abbreviation: 'Mrk' });
  await page.getByRole('link', { name: 'Categories' }).click();
  const [{ name }] = readDeckFile(folder, 'deck.yaml').groups;
  await button(page, new RegExp(`^${name}`)).click();
  await field(page, 'Plum').check();
  await button(page, 'Save').click();
  await told(page, `Saved: Change ${name}`);
  expect(readDeckFile(folder, 'deck.yaml').groups[0].colour).toBe('#9c2963');
});
