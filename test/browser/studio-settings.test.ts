import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { check } from '../../src/index.js';
import { readDeckFile } from '../studio/client.js';
import { chapelFont, png, svg, zefania } from '../studio/dropped.js';
import { filesIn, scratch, verseDeck } from '../support/scratch.js';
import { axeViolations } from './chromium.js';
import { button, cardOf, field, openShipped, openStudio, press, told } from './studio-page.js';

/** Excerpts in the KJV's own words, which the BSB does not have. */
const EXCERPTS = {
  'Genesis 1:2': 'And the earth was without form',
  'Psalm 23:2': 'He maketh me to lie down',
  'Proverbs 3:5': 'with all thine heart',
  'Isaiah 40:31': 'they shall mount up with wings',
  'Matthew 5:14': 'Ye are the light of the world',
  'John 3:16': 'whosoever believeth in him',
  'Romans 6:23': 'through Jesus Christ our Lord',
  'Philippians 4:13': 'which strengtheneth me',
};

function openSettings(references: string[], deckLines = '', options = {}) {
  return openStudio(join(scratch(verseDeck(references, 'memory', deckLines)), 'memory'), '#memory/settings', options);
}

/** As from the desktop. Gives whether the page kept the browser from opening the files. */
function dropOn(page: Page, target: string, files: Record<string, Buffer>) {
  const carried = Object.entries(files).map(([name, bytes]) => [name, [...bytes]]);
  return page.getByText(target).evaluate((element: any, carried: any) => {
    const { DataTransfer, DragEvent } = globalThis as any;
    const dataTransfer = new DataTransfer();
    for (const [name, bytes] of carried) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    return !element.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, carried);
}

async function save(page: Page) {
  await button(page, 'Save').click();
  await told(page, 'Saved: Change the settings');
}

test('a logo, a colour, a font and a size are previewed, saved and undone as one', async () => {
  const { page, folder } = await openSettings(['John 11:35']);
  const back = page.locator('.stage canvas').last();
  await page.locator('.stage canvas[data-drawing]').last().waitFor();
  const plain = await back.getAttribute('data-drawing');
  expect(await dropOn(page, 'Box and site', { 'astray.png': await png() })).toBe(true);
  await dropOn(page, 'Drop a picture here', { 'IMG_1.jpg': Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic') });
  await page.getByText('IMG_1.jpg is a HEIC photograph').waitFor();
  expect(filesIn(folder)).toEqual(['cards.yaml', 'deck.yaml']);

  await dropOn(page, 'Drop a picture here', { 'Our church.svg': svg() });
  await page.getByText('This is Our-church.svg').waitFor();
  await expect.poll(() => back.getAttribute('data-drawing')).not.toBe(plain);
  await field(page, 'Colour code').fill('#7a1f5c');
  await field(page, 'Drop a font here, or choose one').setInputFiles({
    name: 'Chapel.ttf',
    mimeType: 'font/ttf',
    buffer: chapelFont(),
  });
  await page.locator('option:checked', { hasText: 'Chapel (your own)' }).waitFor({ state: 'attached' });
  await page.getByRole('radio', { name: 'Index' }).check();
  const shape = async () => {
    const { width, height } = (await back.boundingBox())!;
    return (width / height).toFixed(1);
  };
  await expect.poll(shape).toBe((5 / 3).toFixed(1));
  expect(await axeViolations(page)).toEqual([]);
  await page.getByRole('radio', { name: 'Another' }).check();
  await field(page, 'Width and height').fill('70 x 120');
  await page.getByText('has no unit').waitFor();
  await field(page, 'Width and height').fill('70 x 120 mm');
  await save(page);
  // The message stays for as long as it is pointed at, and a check can outlast it.
  await page.locator('.toast').hover();
  const chosen = { logo: 'pictures/Our-church.svg', colour: '#7a1f5c', font: 'Chapel', size: '70 x 120 mm' };
  expect(readDeckFile(folder, 'deck.yaml')).toMatchObject(chosen);
  expect(await check(folder)).toMatchObject({ ok: true, diagnostics: [] });

  await page.locator('.toast').getByRole('button', { name: 'Undo' }).click();
  await told(page, 'Undone: Change the settings');
  expect(readDeckFile(folder, 'deck.yaml')).toEqual({ kind: 'verse-cards', title: 'Memory Verses' });
  await button(page, 'The deck’s pictures (1)').click();
  await page.getByRole('radio', { name: 'Our-church.svg' }).check();
  await save(page);
  expect(readDeckFile(folder, 'deck.yaml').logo).toBe(chosen.logo);
});

test('of several pictures that are dropped on a card, the first is its own and the rest are at hand', async () => {
  const { page, folder } = await openSettings(['John 11:35']);
  await page.getByRole('link', { name: 'Cards' }).click();
  await cardOf(page, 'John 11:35').click();
  const lamb = await png('green');
  await dropOn(page, 'Drop a picture here', {
    'ewe.png': await png(),
    'notes.txt': Buffer.from('x'),
    'lamb.png': lamb,
  });
  await page.getByText('This is ewe.png').waitFor();
  await page.getByText('notes.txt is not an SVG').waitFor();
  await button(page, 'The deck’s pictures (2)').click();
  await page.getByRole('radio', { name: 'lamb.png' }).check();
  expect(await axeViolations(page)).toEqual([]);
  // A change of mind while the save is on its way is kept, though it only goes back to what the card had.
  await page.route(
    /\/edit\?/,
    (route) =>
      button(page, 'Use none')
        .click()
        .then(() => route.continue()),
    { times: 1 },
  );
  await button(page, 'Save').click();
  await told(page, 'Saved: Change John 11:35');
  expect(readFileSync(join(folder, readDeckFile(folder, 'cards.yaml')[0].picture))).toEqual(lamb);
  await button(page, 'Save').click();
  await expect.poll(() => readDeckFile(folder, 'cards.yaml')).toEqual([{ ref: 'John 11:35' }]);
});

test('a Bible is described before it is used, be it one file or a file for each book', async () => {
  const { page, folder } = await openSettings(['John 11:35']);
  await field(page, 'Subtitle').fill('Not saved yet');
  await dropOn(page, 'Drop a Bible here', { 'meine.xml': zefania() });
  await page.getByText('It has 1 verse, in 1 book.').waitFor();
  expect(await field(page, 'Copyright notice').inputValue()).toBe('Meine Bibel: Gemeinfrei');
  expect(await axeViolations(page)).toEqual([]);
  await button(page, 'Cancel').click();
  expect(filesIn(folder)).toEqual(['cards.yaml', 'deck.yaml']);

  await dropOn(page, 'Drop a Bible here', {
    'john.usfm': Buffer.from('\\id JHN\n\\c 11\n\\p\n\\v 35 Jesús lloró.\n'),
    'jude.usfm': Buffer.from('\\id JUD\n\\c 1\n\\p\n\\v 2 Misericordia y paz.\n'),
  });
  await page.getByText('It has 2 verses, in 2 books.').waitFor();
  await field(page, 'Short name').fill('VBL');
  await field(page, 'Language').selectOption({ label: 'Spanish' });
  await button(page, 'Use this Bible').dblclick();
  await told(page, 'Saved: Use the Bible VBL');
  expect(readDeckFile(folder, 'deck.yaml')).toMatchObject({ translation: 'VBL', language: 'es', usfm: 'bible' });
  expect(await field(page, 'Subtitle').inputValue()).toBe('Not saved yet');

  // The files must not go on giving their words under a typed translation's name.
  await field(page, 'Translation').selectOption({ label: 'Another, typed on each card…' });
  await field(page, 'Short name').fill('NVI');
  await field(page, 'Copyright notice').fill('Usada con permiso.');
  await save(page);
  await page.getByRole('heading', { name: 'Type the words' }).waitFor();
  expect(readDeckFile(folder, 'deck.yaml')).not.toHaveProperty('usfm');
});

test('a change of translation names every card that it leaves without words, and walks through them', async () => {
  const cards = Object.entries(EXCERPTS).map(([ref, text]) => `${ref}\n  text: ${text}`);
  const { page, folder } = await openSettings(['John 11:35', ...cards]);
  await field(page, 'Translation').selectOption('bsb');
  await page.getByText('8 verses will need words picked again.').waitFor();
  expect(await page.locator('footer .problems').innerText()).toContain(Object.keys(EXCERPTS).join('; '));
  await save(page);

  await page.getByText('8 verses to go').waitFor();
  await page.getByText('And the earth was without form', { exact: true }).waitFor();
  expect(await axeViolations(page)).toEqual([]);
  await press(page, 'Enter', ...Array(4).fill('ArrowRight'), 'Enter');
  await button(page, 'Save these words').click();
  await page.getByRole('heading', { name: 'Psalm 23:2' }).waitFor();
  await button(page, 'Skip').click();
  await page.getByRole('heading', { name: 'Proverbs 3:5' }).waitFor();
  await button(page, 'Use the whole verse').dblclick({ delay: 150 });
  await page.getByRole('heading', { name: 'Isaiah 40:31' }).waitFor();

  await page.getByRole('link', { name: /^Problems/ }).click();
  await page.getByText('6 verses need their words picked.').waitFor();
  const waiting = Object.keys(EXCERPTS).filter((ref) => !/^(Genesis|Proverbs)/.test(ref));
  expect(await page.locator('.of-card h3').allTextContents()).toEqual(waiting);
  expect(await axeViolations(page)).toEqual([]);
  await page.getByRole('link', { name: 'Go through them' }).click();
  await button(page, 'Use whole verses wherever they fit').click();
  await page.getByText('Every verse has its words').waitFor();

  const [, genesis, , proverbs] = readDeckFile(folder, 'cards.yaml');
  expect(genesis.text).toEqual({ kjv: EXCERPTS['Genesis 1:2'], bsb: 'Now the earth was formless' });
  expect(proverbs.text.bsb).toMatch(/^Trust in the LORD .* understanding;$/s);
  expect((await check(folder)).ok).toBe(true);
});

test('a typed translation is typed card by card, on a phone too, and a bundled one comes back whole', async () => {
  const viewport = { width: 360, height: 640 };
  const { page, folder } = await openSettings(['John 11:35', '1 Thessalonians 5:17'], '', { viewport });
  await field(page, 'Translation').selectOption({ label: 'Another, typed on each card…' });
  await field(page, 'Short name').fill('NIV');
  await field(page, 'Copyright notice').fill('Used by permission.');
  await page.getByText('2 verses will need words typed.').waitFor();
  expect(await page.evaluate('document.querySelector(".body").scrollWidth')).toBeLessThanOrEqual(360);
  await save(page);
  for (const [ref, words] of [
    ['John 11:35', '35 Jesus cried.[a]'],
    ['1 Thessalonians 5:17', 'pray continually,'],
  ] as const) {
    await page.getByRole('heading', { name: ref }).waitFor();
    await field(page, 'Words on the card').fill(words);
    await press(page, 'Control+Enter');
  }
  await page.getByText('Every verse has its words').waitFor();
  expect(readDeckFile(folder, 'cards.yaml').map(({ text }: any) => text)).toEqual([
    'Jesus cried.',
    'pray continually,',
  ]);
  expect(readDeckFile(folder, 'deck.yaml')).toMatchObject({ translation: 'NIV', notice: 'Used by permission.' });

  await page.evaluate('location.hash = "#memory/settings"');
  await field(page, 'Translation').selectOption('kjv');
  await save(page);
  await button(page, 'Use whole verses wherever they fit').click();
  await page.getByText('Every verse has its words').waitFor();
  expect(readDeckFile(folder, 'cards.yaml')[0].text).toEqual({ NIV: 'Jesus cried.', kjv: 'Jesus wept.' });
});

test('a game stays open to edits while its motto and all of its cards wait for their words', async () => {
  const { page, folder } = await openShipped('cut-your-heart', 'settings');
  await field(page, 'Translation').selectOption({ label: 'Another, typed on each card…' });
  await field(page, 'Short name').fill('NIV');
  await field(page, 'Copyright notice').fill('Used by permission.');
  await save(page);
  await field(page, 'Go to').selectOption({ label: 'Motto' });
  await page.getByRole('heading', { name: /^Motto/ }).waitFor();
  await field(page, 'Words on the card').fill('They were cut to the heart.');
  await button(page, 'Save these words').click();
  await told(page, 'Saved: Type the words of Motto');
  expect(readDeckFile(folder, 'deck.yaml').motto.text).toBe('They were cut to the heart.');
});

test('whole verses go into the fields of a deck’s own design, but not where they would not fit', async () => {
  const cards = [
    ['Wings', 'Matthew 5:14', EXCERPTS['Matthew 5:14']],
    ['Long', 'Esther 8:9-17', 'Then were the king’s scribes called'],
    ['Rest', 'Psalm 23:2', EXCERPTS['Psalm 23:2']],
  ];
  const root = scratch({
    'own/deck.yaml': 'kind: custom\ntitle: Own\nfields: { name: text, saying: verse }\n',
    'own/cards.yaml': JSON.stringify(cards.map(([name, ref, text]) => ({ name, saying: { ref, text } }))),
  });
  const { page, folder } = await openStudio(join(root, 'own'), '#own/settings');
  await field(page, 'Translation').selectOption('bsb');
  await save(page);
  await button(page, 'Use whole verses wherever they fit').click();
  await told(page, 'Saved: Use 2 whole verses');
  await page.getByRole('heading', { name: 'Long (Saying): Esther 8:9' }).waitFor();
  expect(await button(page, 'Use the whole verse').count()).toBe(0);
  const translations = readDeckFile(folder, 'cards.yaml').map(({ saying }: any) => Object.keys(saying.text));
  expect(translations).toEqual([['kjv', 'bsb'], ['kjv'], ['kjv', 'bsb']]);
});
