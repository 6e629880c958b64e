// Two tabs, a text editor and a hurried hand: nothing that was typed or saved is lost.
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { readDeckFile, retype } from '../studio/client.js';
import { axeViolations } from './chromium.js';
import { button, cardOf, field, openShipped, openVerses, press, told } from './studio-page.js';

const SHEPHERD = 'Psalm 23:1\n  text: I shall not want';

async function secondTab(page: Page) {
  const other = await page.context().newPage();
  await other.goto(page.url());
  return other;
}

async function save(page: Page, label: string) {
  await button(page, 'Save').click();
  await told(page, `Saved: ${label}`);
}

test('a sword’s answers are merged, and a true clash shows both values', async () => {
  const { page, folder } = await openShipped('cut-your-heart');
  const swords = () => readDeckFile(folder, 'swords.yaml');
  const [{ answers }] = swords();
  const other = await secondTab(page);
  for (const tab of [page, other]) {
    await field(tab, 'Show').selectOption('Swords');
    await tab.locator('.card').first().click();
  }
  const reference = await page.locator('#panel-title').textContent();
  await field(page, 'Reason').first().fill('Mine.');
  await button(other, 'Answer a heart').click();
  await field(other, 'Reason').last().fill('Added.');
  await save(other, `Change ${reference}`);
  await field(page, 'Reason').nth(answers.length).waitFor();
  expect(await button(page, 'Keep mine').count()).toBe(0);

  await field(other, 'Reason').first().fill('Theirs.');
  await button(other, 'Save').click();
  const clash = page.getByRole('group', { name: /Hearts › .+ › Reason was changed elsewhere/ });
  expect(await clash.innerText()).toMatch(/Mine\.[\s\S]+Theirs\./);
  expect(await axeViolations(page)).toEqual([]);
  await button(page, 'Keep mine').click();
  await save(page, `Change ${reference}`);
  const reasons = ['Mine.', ...answers.slice(1).map(({ reason }: any) => reason), 'Added.'];
  expect(swords()[0].answers.map(({ reason }: any) => reason)).toEqual(reasons);
});

test('the removal of a sword or a heart says what goes with it, and asks again if that changes', async () => {
  const { page, folder } = await openShipped('cut-your-heart');
  const swords = () => readDeckFile(folder, 'swords.yaml');
  const start = swords();
  const [{ answers }] = start;
  await field(page, 'Show').selectOption('Swords');
  await page.locator('.card').first().click();
  await button(page, 'Remove').dblclick();
  const dialog = page.getByRole('dialog');
  await dialog.getByText(answers[0].reason).waitFor();
  retype(folder, 'swords.yaml', answers[0].reason, 'Reworded.');
  await expect.poll(() => field(page, 'Reason').first().inputValue()).toBe('Reworded.');
  await button(page, 'Yes, remove').click();
  await dialog.getByText('Reworded.').waitFor();
  await button(page, 'Keep it').click();
  await field(page, 'Show').selectOption('Hearts');
  await page.locator('.card').first().click();
  await button(page, 'Remove').click();
  const [heart] = readDeckFile(folder, 'hearts.yaml');
  const answering = start.filter((sword: any) => sword.answers.some((answer: any) => answer.heart === heart.id));
  await dialog.getByText(`${answering.length} answers to ${heart.name}`).waitFor();
  await dialog
    .getByText(/Counsel Guide/)
    .first()
    .waitFor();
  expect([swords().length, await axeViolations(page)]).toEqual([start.length, []]);
  await button(page, 'Yes, remove').dblclick();
  await page.locator('.toast b').getByText(`Saved: Remove ${heart.name}`).waitFor();
  expect(readDeckFile(folder, 'hearts.yaml')[0]).not.toEqual(heart);
});

test('to take the file’s title leaves the subtitle that was typed, which outlasts a reload', async () => {
  const { page, folder } = await openVerses(['John 3:16']);
  await page.getByRole('link', { name: 'Settings' }).click();
  await field(page, 'Title').fill('Mine');
  await field(page, 'Subtitle').fill('For Sundays');
  retype(folder, 'deck.yaml', 'Memory Verses', 'Theirs');
  await button(page, 'Use the file’s').click();
  page.on('dialog', (dialog) => dialog.accept());
  await page.reload();
  await save(page, 'Change the settings');
  expect(readDeckFile(folder, 'deck.yaml')).toMatchObject({ title: 'Theirs', subtitle: 'For Sundays' });
});

test('Undo takes back this tab’s own save, and one that is refused leaves the others', async () => {
  const { page, folder } = await openVerses(['John 3:16', 'John 1:1']);
  const numbers = () => readDeckFile(folder, 'cards.yaml').map(({ number }: any) => number);
  const renumber = async (tab: Page, reference: string, number: number) => {
    await cardOf(tab, reference).click();
    await field(tab, 'Number').fill(String(number));
    await save(tab, `Change ${reference}`);
  };
  const other = await secondTab(page);
  await renumber(page, 'John 3:16', 1);
  // A message stays for as long as it is pointed at.
  await page.locator('.toast').hover();
  await renumber(other, 'John 1:1', 2);
  await page.locator('.toast').getByRole('button', { name: 'Undo' }).dblclick();
  await told(page, 'Undone: Change John 3:16');
  expect(numbers()).toEqual([undefined, 2]);

  await renumber(page, 'John 3:16', 3);
  retype(folder, 'cards.yaml', 'number: 3', 'number: 4');
  await button(page, 'Undo: Change John 3:16').click();
  await told(page, 'Not undone: Change John 3:16');
  await button(page, 'Undo: Change John 1:1').click();
  await told(page, 'Undone: Change John 1:1');
  expect(numbers()).toEqual([4, undefined]);
});

test('an excerpt stays through any spelling of its reference, and goes only with another passage', async () => {
  const { page, folder } = await openVerses([SHEPHERD]);
  const card = () => readDeckFile(folder, 'cards.yaml')[0];
  await cardOf(page, 'Psalm 23:1').click();
  await field(page, 'Number').fill('1');
  await field(page, 'Reference').fill('Psalm 23:1 ');
  await save(page, 'Change Psalm 23:1');
  expect(card()).toEqual({ ref: 'Psalm 23:1', number: 1, text: 'I shall not want' });

  for (const word of ['The', 'shepherd']) await page.locator('.words').getByText(word).first().click();
  await field(page, 'Reference').fill('Psalm 23:2');
  await page.getByRole('option', { name: 'pastures' }).waitFor();
  await field(page, 'Reference').fill('ps 23.1');
  await press(page, 'Enter');
  await expect.poll(card).toMatchObject({ ref: 'Psalm 23:1', text: 'The LORD is my shepherd' });
  await button(page, 'Discard').waitFor({ state: 'hidden' });
  await field(page, 'Reference').fill('Psalm 23:2');
  await press(page, 'Enter');
  await expect.poll(card).toEqual({ ref: 'Psalm 23:2', number: 1 });
});

test('typing follows its card to another reference, and puts back a card that has gone', async () => {
  const { page, folder } = await openVerses(['John 3:16', SHEPHERD, 'John 1:1']);
  const cards = () => readDeckFile(folder, 'cards.yaml');
  await cardOf(page, 'John 3:16').click();
  await field(page, 'Printed as').fill('God’s ');
  retype(folder, 'cards.yaml', 'John 3:16', 'John 3:17');
  await page.getByText('This was John 3:16 when you began').waitFor();
  await page.keyboard.type('love');
  await save(page, 'Change John 3:17');
  expect(cards()[0]).toEqual({ ref: 'John 3:17', label: 'God’s love' });

  await cardOf(page, 'Psalm 23:1').click();
  await field(page, 'Number').fill('23');
  retype(folder, 'cards.yaml', `- ref: ${SHEPHERD}\n`, '');
  await page.locator('.toast').getByText('No longer in the deck: Psalm 23:1').waitFor();
  await button(page, 'Unsaved').click();
  expect(await page.getByRole('dialog').locator('dl').innerText()).toBe('Number\n23');
  expect(await axeViolations(page)).toEqual([]);
  await button(page, 'Put it back with this').click();
  await told(page, 'Saved: Put back Psalm 23:1');
  expect(cards().at(-1)).toEqual({ ref: 'Psalm 23:1', number: 23, text: 'I shall not want.' });
  await button(page, 'Unsaved').waitFor({ state: 'hidden' });
});

test('Remove asks about typing, which Undo brings back, and printing tells of it', async () => {
  const { page } = await openVerses(['John 3:16', 'John 1:1']);
  await cardOf(page, 'John 3:16').click();
  await field(page, 'Number').fill('7');
  await button(page, 'Remove').click();
  await page.getByText('What you typed and have not saved').waitFor();
  await button(page, 'Yes, remove').click();
  await told(page, 'Saved: Remove John 3:16');
  expect(await button(page, 'Unsaved').count()).toBe(0);
  await button(page, 'Undo: Remove John 3:16').click();
  await cardOf(page, 'John 1:1').click();
  await page.locator('.grid').press('Control+p');
  await page.getByText('What you typed for John 3:16 is not saved').waitFor();
  await button(page, 'Look at it').click();
  await button(page, 'Go there').click();
  await page.getByRole('heading', { name: 'John 3:16' }).waitFor();
  expect(await field(page, 'Number').inputValue()).toBe('7');
});

test('a double click on Remove removes one card, and reports no failure', async () => {
  const { page, folder } = await openVerses(['John 3:16', 'John 1:1']);
  const saves: string[] = [];
  page.on('request', (request) => request.url().includes('/edit') && saves.push(request.url()));
  await cardOf(page, 'John 3:16').click();
  await button(page, 'Remove').dblclick();
  await told(page, 'Saved: Remove John 3:16');
  await button(page, 'Undo: Remove John 3:16').click();
  await told(page, 'Undone: Remove John 3:16');
  expect([saves.length, readDeckFile(folder, 'cards.yaml').length]).toEqual([1, 2]);
});

test('a form’s objection speaks of the card and the field', async () => {
  const { page } = await openVerses(['John 3:16', 'John 1:1']);
  await cardOf(page, 'John 3:16').click();
  await field(page, 'Number').fill('100000');
  await page.locator('footer').getByText('John 3:16: Number can be at most 99,999.').waitFor();
  await field(page, 'Number').fill('');
  await field(page, 'Reference').fill('John 1:1');
  await page.locator('footer').getByText('John 1:1 has a card already.').waitFor();
});
