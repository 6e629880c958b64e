import { expect, test } from 'vitest';
import { readDeckFile, retype } from '../studio/client.js';
import { snapshot } from '../support/scratch.js';
import { axeViolations } from './chromium.js';
import { button, cardOf, field, openShipped, openVerses, press, tabTo, told } from './studio-page.js';

const HOPE = "categories:\n  - { id: hope, name: Hope, colour: '#1d4f91' }\n";

test('by keyboard alone: search, pick an excerpt, add, remove, undo and redo', async () => {
  const { page, folder } = await openVerses(['John 3:16']);
  const cards = () => readDeckFile(folder, 'cards.yaml');
  await press(page, 'a');
  await page.keyboard.type('"still waters"');
  await page.locator('[aria-busy=false] .hit').getByText('Psalm 23:2').waitFor();
  expect(await axeViolations(page)).toEqual([]);
  await press(page, 'ArrowDown', 'Enter', 'Tab', 'Tab', 'End', 'Enter', ...Array(6).fill('ArrowLeft'), 'Enter');
  await page.getByRole('img', { name: 'Front of the card as it will be' }).waitFor();
  expect(await axeViolations(page)).toEqual([]);
  await tabTo(button(page, 'Add the card'));
  await press(page, 'Enter');
  await told(page, 'Saved: Add Psalm 23:2');
  const added = [{ ref: 'John 3:16' }, { ref: 'Psalm 23:2', text: 'he leadeth me beside the still waters' }];
  expect(cards()).toEqual(added);
  await page.locator('.hit').getByText('In the deck').waitFor();

  await press(page, 'Escape', 'Home', 'Delete');
  await told(page, 'Saved: Remove John 3:16');
  expect(cards()).toEqual(added.slice(1));
  await press(page, 'Control+z');
  await told(page, 'Undone: Remove John 3:16');
  expect(cards()).toEqual(added);
  await press(page, 'Control+Shift+z');
  await told(page, 'Redone: Remove John 3:16');
  expect(cards()).toEqual(added.slice(1));
  await press(page, '?');
  expect(await axeViolations(page)).toEqual([]);
});

test('by mouse: a card’s words, category and number are changed, and it is removed', async () => {
  const { page, folder } = await openShipped('verse-cards');
  const first = () => readDeckFile(folder, 'cards.yaml')[0];
  await cardOf(page, 'Isaiah 40:31').click();
  await page.getByRole('option', { name: 'mount' }).click();
  await page.getByRole('option', { name: 'eagles' }).click();
  await page.getByRole('radio', { name: 'Trust' }).check();
  await field(page, 'Number').fill('7');
  await button(page, 'Save').click();
  await told(page, 'Saved: Change Isaiah 40:31');
  expect(first()).toEqual({ ref: 'Isaiah 40:31', category: 'trust', number: 7, text: 'mount up with wings as eagles' });
  await button(page, 'Use them all').click();
  await field(page, 'Number').fill('');
  await button(page, 'Save').click();
  await button(page, 'Discard').waitFor({ state: 'hidden' });
  expect(first()).toEqual({ ref: 'Isaiah 40:31', category: 'trust' });
  await button(page, 'Remove').click();
  await told(page, 'Saved: Remove Isaiah 40:31');
  expect(first().ref).toBe('Lamentations 3:22-23');
  await button(page, 'Undo: Remove Isaiah 40:31').click();
  await told(page, 'Undone: Remove Isaiah 40:31');
  expect(first().ref).toBe('Isaiah 40:31');
});

test('a passage that does not fit is refused with the reason, until fewer words are picked', async () => {
  const { page, folder } = await openVerses([], 'back: plain\n');
  await page.getByText('cards.yaml is empty.').waitFor();
  retype(folder, 'cards.yaml', /^/, '[]\n');
  await page.getByText('No cards yet').waitFor();
  await page.getByText('No problems').waitFor();
  const start = snapshot(folder);
  await button(page, 'Add a verse').click();
  await page.keyboard.type('gen 1:1-9:29');
  await page.getByText('Needs an excerpt').click();
  await button(page, 'Add the card').click();
  await page.getByText('Pick fewer words').waitFor();
  expect(snapshot(folder)).toEqual(start);
  for (const index of [0, 3]) await page.locator('.words span').nth(index).click();
  await button(page, 'Add the card').click();
  await told(page, 'Saved: Add Genesis 1:1–9:29');
  expect(readDeckFile(folder, 'cards.yaml')[0].text).toBe('In the beginning God');
});

test('a misquotation is mended with one button', async () => {
  const { page, folder } = await openVerses(['Psalm 23:1\n  text: The LORD is my sheep']);
  await cardOf(page, 'Psalm 23:1').click();
  await page.getByRole('listbox', { name: 'Words on the card' }).waitFor();
  await button(page, 'Save these words').click();
  await page.getByText('Ready to print').waitFor();
  expect(readDeckFile(folder, 'cards.yaml')).toEqual([{ ref: 'Psalm 23:1' }]);
});

test('in a translation that is not bundled, the words are typed', async () => {
  const { page, folder } = await openVerses(['John 11:35\n  text: Our own words.'], 'translation: Ours\n');
  await button(page, 'Add a verse').click();
  await field(page, 'Reference').fill('John 1:1');
  await field(page, 'Words on the card').fill('Our first words.');
  await press(page, 'Enter');
  await told(page, 'Saved: Add John 1:1');
  expect(readDeckFile(folder, 'cards.yaml')[1]).toEqual({ ref: 'John 1:1', text: 'Our first words.' });
});

test('a change of translation keeps each verse, and names the card whose words must be picked again', async () => {
  const kjv = 'Happy shall he be, that taketh';
  const { page, folder } = await openVerses(['Matthew 23:13', `Psalm 137:9\n  text: ${kjv}`]);
  await page.getByRole('link', { name: 'Settings' }).click();
  await field(page, 'Translation').selectOption('web');
  await button(page, 'Save').dblclick();
  await told(page, 'Saved: Change the settings');
  await page.getByRole('heading', { name: 'Psalm 137:9' }).waitFor();

  await page.getByRole('link', { name: 'Cards' }).click();
  await cardOf(page, 'Matthew 23:14').waitFor();
  await cardOf(page, 'Psalm 137:9').click();
  for (const word of ['Happy', 'takes']) await page.getByRole('option', { name: word }).click();
  await button(page, 'Save these words').click();
  await told(page, 'Saved: Change Psalm 137:9');
  expect(readDeckFile(folder, 'cards.yaml')[1].text).toEqual({ kjv, web: 'Happy shall he be, who takes' });
});

test('what is changed on disk under an open form is kept, or replaced only on request', async () => {
  const { page, folder } = await openVerses(['John 3:16'], 'subtitle: One\n');
  await page.getByRole('link', { name: 'Settings' }).click();
  await field(page, 'Title').fill('Mine');
  retype(folder, 'deck.yaml', 'Memory Verses\nsubtitle: One', 'Theirs\nsubtitle: Two');
  await page.getByText('was changed elsewhere').waitFor();
  await press(page, 'Enter');
  expect(await axeViolations(page)).toEqual([]);
  expect(readDeckFile(folder, 'deck.yaml').title).toBe('Theirs');
  await button(page, 'Keep mine').click();
  await field(page, 'Translation').selectOption('web');
  await page.getByLabel('The reference').check();
  await button(page, 'Save').click();
  await told(page, 'Saved: Change the settings');
  expect(readDeckFile(folder, 'deck.yaml')).toMatchObject({
    title: 'Mine',
    subtitle: 'Two',
    translation: 'web',
    back: 'reference',
  });
});

test('categories are added, recoloured and removed', async () => {
  const { page, folder } = await openVerses(['John 3:16\n  category: hope'], HOPE);
  const categories = () => readDeckFile(folder, 'deck.yaml').categories;
  await page.getByRole('link', { name: 'Categories' }).click();
  await button(page, 'Add a category').click();
  await page.keyboard.type('New life');
  await field(page, 'Plum').check();
  await field(page, 'leaf').check();
  await button(page, 'Add the category').click();
  await told(page, 'Saved: Add New life');
  expect(categories()[1]).toEqual({ id: 'new-life', name: 'New life', colour: '#9c2963', symbol: 'leaf' });
  await button(page, /^Hope/).click();
  await field(page, 'Colour code').fill('#123456');
  expect(await axeViolations(page)).toEqual([]);
  await press(page, 'Enter');
  await told(page, 'Saved: Change Hope');
  expect(categories()[0]).toEqual({ id: 'hope', name: 'Hope', colour: '#123456' });
  await button(page, 'Remove').click();
  await told(page, 'Saved: Remove Hope');
  expect([categories().length, readDeckFile(folder, 'cards.yaml')[0].category]).toEqual([1, 'new-life']);
});

test('Bible Cards: a verse takes its book’s card, and two cards change places', async () => {
  const { page, folder } = await openShipped('bible-cards');
  const cardFrom = (book: string) => readDeckFile(folder, 'cards.yaml').find(({ ref }: any) => ref.startsWith(book));
  await button(page, 'Add a verse').click();
  await page.keyboard.type('amos 5:24');
  await page.locator('.hit').getByText('Amos 5:24').click();
  await button(page, 'Replace the verse').click();
  await told(page, 'Saved: Put Amos 5:24 on Promise 15');
  await cardOf(page, 'Promise 15').click();
  await field(page, 'Number').fill('1');
  await page.getByText('the two will change places').waitFor();
  await button(page, 'Save').click();
  await told(page, 'Saved: Change Amos 5:24');
  expect([cardFrom('Amos'), cardFrom('Malachi').number]).toEqual([
    { ref: 'Amos 5:24', category: 'promise', number: 1 },
    15,
  ]);
  await page.getByRole('heading', { name: 'Promise 1' }).waitFor();
});

test('Cut Your Heart: a heart and a sword are added, and the grid gives and takes answers', async () => {
  const { page, folder } = await openShipped('cut-your-heart');
  const answersOf = (ref: string) =>
    readDeckFile(folder, 'swords.yaml').find((sword: any) => sword.ref === ref).answers;
  await button(page, 'Add a heart').click();
  await field(page, 'Name').fill('Apathy');
  await field(page, 'Description').fill('I no longer care.');
  await press(page, 'Enter');
  await told(page, 'Saved: Add Apathy');
  expect(readDeckFile(folder, 'hearts.yaml').at(-1)).toEqual({
    id: 'apathy',
    name: 'Apathy',
    description: 'I no longer care.',
  });
  await button(page, 'Add a verse').click();
  await page.keyboard.type('John 11:35');
  await page.locator('.hit').getByText('John 11:35').click();
  await button(page, 'Answer a heart').click();
  await field(page, 'Heart').selectOption('apathy');
  await field(page, 'Reason').fill('He cared: he wept.');
  expect(await axeViolations(page)).toEqual([]);
  await button(page, 'Add the card').click();
  await told(page, 'Saved: Add John 11:35');
  expect(answersOf('John 11:35')).toEqual([{ heart: 'apathy', reason: 'He cared: he wept.' }]);

  await field(page, 'Words, or a reference').fill('John 1:1');
  await page.locator('.hit').getByText('John 1:1', { exact: true }).click();
  await field(page, 'Gold Card').check();
  await button(page, 'Add the card').click();
  await told(page, 'Saved: Add John 1:1');
  expect(readDeckFile(folder, 'gold.yaml')).toContainEqual({ ref: 'John 1:1' });

  await page.getByRole('link', { name: 'Hearts and swords' }).click();
  await field(page, 'Find a sword').fill('John 11:35');
  await press(page, 'Tab', 'ArrowRight', 'Enter');
  await page.keyboard.type('He hid no tears.');
  await press(page, 'Enter');
  await told(page, 'Saved: Answer Vanity with John 11:35');
  await press(page, 'End', 'Delete');
  await told(page, 'Saved: Take Apathy from John 11:35');
  expect(answersOf('John 11:35')).toEqual([{ heart: 'vanity', reason: 'He hid no tears.' }]);
  await page.getByRole('gridcell', { name: 'He hid no tears.' }).click();
  expect(await field(page, 'Reason').inputValue()).toBe('He hid no tears.');
  expect(await axeViolations(page)).toEqual([]);
});

test('Logos 66: an objective is changed in its form, an impossible one refused, and colours set', async () => {
  const { page, folder } = await openShipped('logos-66', 'objectives');
  await button(page, /First Steps/).click();
  await field(page, 'Cards').first().fill('9');
  await page.locator('footer .problems .error').waitFor();
  await field(page, 'Cards').first().fill('2');
  await field(page, 'Family').selectOption('pauline');
  await button(page, 'Add a combination').click();
  await field(page, 'Kind').last().selectOption('chapters');
  await field(page, 'Fewest chapters').fill('13');
  await page.getByRole('radio', { name: 'Hard' }).check();
  expect(await button(page, 'Move First Steps later').isDisabled()).toBe(true);
  expect(await axeViolations(page)).toEqual([]);
  await button(page, 'Save').click();
  await told(page, 'Saved: Change objective A1');
  expect(readDeckFile(folder, 'objectives.yaml').A[0]).toEqual({
    title: 'First Steps',
    difficulty: 'hard',
    needs: [
      { kind: 'run', size: 2 },
      { kind: 'group', size: 4, of: 'pauline' },
      { kind: 'chapters', size: 2, min: 13 },
    ],
  });
  await button(page, 'Move First Steps later').click();
  await told(page, 'Saved: Move First Steps to place 2');
  await press(page, 'Enter');
  await told(page, 'Saved: Move First Steps to place 3');
  expect(readDeckFile(folder, 'objectives.yaml').A[2].title).toBe('First Steps');
  await button(page, 'Colours').click();
  await field(page, 'Teal').first().check();
  await button(page, 'Save').click();
  await told(page, 'Saved: Change the colours of the difficulties');
  await page.getByRole('link', { name: 'Cards', exact: true }).click();
  await field(page, 'Show').selectOption('Special cards');
  await cardOf(page, 'Wild Card').click();
  await field(page, 'What it does').fill('Stands for any book.');
  await press(page, 'Enter');
  await told(page, 'Saved: Change Wild Card');
  const { difficulties, specials } = readDeckFile(folder, 'deck.yaml');
  expect([difficulties.easy, specials[0].text]).toEqual(['#0f6b78', 'Stands for any book.']);
});
