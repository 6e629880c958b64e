// Every field of every kind has a form, and a deck's own fields are declared in one.
import { expect, test } from 'vitest';
import { customDeck } from '../kinds/custom-support.js';
import { readDeckFile } from '../studio/client.js';
import { axeViolations } from './chromium.js';
import { button, cardOf, field, openShipped, openStudio, openVerses, press, told } from './studio-page.js';

const word = (page, text: string) => page.getByRole('option', { name: text }).first();

test('the Sun, a Gold Card, a heart’s picture and the motto are changed', async () => {
  const { page, folder } = await openShipped('cut-your-heart');
  const before = readDeckFile(folder, 'deck.yaml');
  await cardOf(page, 'Pride').click();
  await field(page, 'None: a heart among thorns').check();
  await button(page, 'Save').click();
  await told(page, 'Saved: Change Pride');
  expect(readDeckFile(folder, 'hearts.yaml')[0]).not.toHaveProperty('symbol');

  await field(page, 'Show').selectOption('Sun and Moon');
  await cardOf(page, 'Sun').click();
  await field(page, 'Name').fill('Dawn');
  await press(page, 'Enter');
  await cardOf(page, 'Dawn').waitFor();
  const { sun, moon } = before.tieBreakers;
  expect(readDeckFile(folder, 'deck.yaml').tieBreakers).toEqual({ sun: { ...sun, name: 'Dawn' }, moon });

  await field(page, 'Show').selectOption('Gold Cards');
  await page.locator('.card').first().click();
  await field(page, 'Reference').fill('Jer 24:7');
  await press(page, 'Enter');
  await expect.poll(() => readDeckFile(folder, 'gold.yaml')[0]).toEqual({ ref: 'Jeremiah 24:7' });

  await page.getByRole('link', { name: 'Settings' }).click();
  await word(page, 'For').click();
  await word(page, 'quick,').click();
  await button(page, 'Save').click();
  await told(page, 'Saved: Change the settings');
  const text = 'For the word of God is quick';
  expect(readDeckFile(folder, 'deck.yaml').motto).toEqual({ ref: 'Hebrews 4:12', text });
});

test('a book, a special card and the books of a named group are changed', async () => {
  const { page, folder } = await openShipped('logos-66');
  await cardOf(page, 'Mark').click();
  await field(page, 'Description').fill('The shortest Gospel.');
  await field(page, 'crown').check();
  expect(await axeViolations(page)).toEqual([]);
  await button(page, 'Save').click();
  await told(page, 'Saved: Change Mark');
  expect(readDeckFile(folder, 'books.yaml')[1]).toMatchObject({ emblem: 'crown', description: 'The shortest Gospel.' });

  const { name, text } = readDeckFile(folder, 'deck.yaml').specials.find((each) => each.text.includes('{wild}'));
  await field(page, 'Find a card').fill(name);
  await cardOf(page, name).click();
  expect(await field(page, 'What it does').inputValue()).toBe(text);

  await page.getByRole('link', { name: 'Categories' }).click();
  await button(page, /^Synoptics/).click();
  await page.getByRole('checkbox', { name: 'Acts' }).check();
  await button(page, 'Save').click();
  await told(page, 'Saved: Change Synoptics');
  expect(readDeckFile(folder, 'deck.yaml').groups[0].books).toEqual(['Matt', 'Mark', 'Luke', 'Acts']);
});

test('the red-letter mark is set, and handed back to the translation', async () => {
  const { page, folder } = await openVerses(['John 3:16']);
  await cardOf(page, 'John 3:16').click();
  expect(await field(page, 'Red letter').inputValue()).toBe('');
  for (const [answer, more] of [
    ['No', { redLetter: false }],
    ['As the translation has it', {}],
  ] as const) {
    await field(page, 'Red letter').selectOption(answer);
    await button(page, 'Save').click();
    await button(page, 'Discard').waitFor({ state: 'detached' });
    expect(readDeckFile(folder, 'cards.yaml')).toEqual([{ ref: 'John 3:16', ...more }]);
  }
});

test('a verse field’s words are picked, outlast a slip in its reference, and go with its passage', async () => {
  const { page, folder } = await openStudio(customDeck([{ name: 'Love', passage: 'John 3:16' }]));
  const save = async () => {
    await button(page, 'Save').click();
    await button(page, 'Discard').waitFor({ state: 'detached' });
    return readDeckFile(folder, 'cards.yaml')[0].passage;
  };
  await cardOf(page, 'Love').click();
  await word(page, 'For').click();
  await word(page, 'world,').click();
  await field(page, 'Passage').fill('John 3:1');
  await word(page, 'Nicodemus').waitFor();
  await field(page, 'Passage').fill('Jn 3:16 ');
  await page.getByRole('option', { name: 'whosoever', selected: false }).waitFor();
  expect(await save()).toEqual({ ref: 'John 3:16', text: 'For God so loved the world' });
  await field(page, 'Passage').fill('John 11:35');
  await word(page, 'wept').waitFor();
  expect(await save()).toBe('John 11:35');
});

test('a card is given another of its template’s faces', async () => {
  const files = { 'templates/cards.yaml': 'faces:\n  gilded: [{ shape: rect, fill: sand }]\n' };
  const { page, folder } = await openStudio(customDeck([{ name: 'Pearl' }], { files }));
  await cardOf(page, 'Pearl').click();
  await field(page, 'Back').selectOption('gilded');
  await button(page, 'Save').click();
  await told(page, 'Saved: Change Pearl');
  expect(readDeckFile(folder, 'cards.yaml')).toEqual([{ name: 'Pearl', back: 'gilded' }]);
});

test('fields are added, renamed, made a list, moved and removed, and the cards follow', async () => {
  const cards = [
    { name: 'Sower', soil: 'good' },
    { name: 'Birds', soil: 'path' },
  ];
  const { page, folder } = await openStudio(
    customDeck(cards, { fields: { name: 'text', soil: 'text' } }),
    '#deck/fields',
  );
  const declared = () => Object.entries(readDeckFile(folder, 'deck.yaml').fields);
  await button(page, 'Add a field').click();
  await field(page, 'Name').fill('Copies');
  await page.locator('form .problems').waitFor();
  await field(page, 'Name').fill('Mana cost');
  await field(page, 'It holds').selectOption('A number');
  await button(page, 'Add the field').click();
  await told(page, 'Saved: Add the field Mana cost');

  await button(page, /^Soil/).click();
  await field(page, 'It holds').selectOption('A verse');
  await page.locator('form .problems').waitFor();
  await field(page, 'It holds').selectOption('One of a list');
  await field(page, 'Choice').last().fill('wayside');
  await field(page, 'Name').fill('Ground');
  expect(await axeViolations(page)).toEqual([]);
  await button(page, 'Save').click();
  await told(page, 'Saved: Change the field Soil');
  expect(readDeckFile(folder, 'cards.yaml')).toEqual([
    { name: 'Sower', ground: 'good' },
    { name: 'Birds', ground: 'wayside' },
  ]);

  await button(page, 'Move Ground later').focus();
  await press(page, 'Enter');
  await told(page, 'Saved: Move Ground to place 3');
  expect(declared()).toEqual([
    ['name', 'text'],
    ['mana_cost', 'number'],
    ['ground', ['good', 'wayside']],
  ]);
  await expect.poll(() => page.locator(':focus').textContent()).toBe('Move Ground later');

  await button(page, 'Remove').click();
  await page.getByRole('dialog').getByText('Ground is taken off 2 cards.').waitFor();
  await button(page, 'Yes, remove').click();
  await told(page, 'Saved: Remove the field Ground');
  expect(readDeckFile(folder, 'cards.yaml')).toEqual([{ name: 'Sower' }, { name: 'Birds' }]);
  await page.getByRole('link', { name: 'Cards' }).click();
  await cardOf(page, 'Sower').click();
  await field(page, 'Mana cost').waitFor();
});
