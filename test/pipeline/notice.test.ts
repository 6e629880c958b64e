import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { addCard, build, check, exportDecks, initDeck } from '../../src/index.js';
import { readPdf, squeezed, textIn } from '../support/pdf.js';
import { readJson, scratch } from '../support/scratch.js';

const NOTICE = 'Quoted from the Sample Version®. Copyright © 2011 by Sample Press. Used by permission.';

async function typedDeck(notice = NOTICE) {
  const folder = join(scratch(), 'mine');
  expect(await initDeck(folder, { translation: 'New International Version', notice })).toMatchObject({
    ok: true,
    isTyped: true,
  });
  await addCard(folder, 'John 11:35', { text: 'Jesus wept.' });
  return folder;
}
async function printed(folder: string, options: object, file: string) {
  const { decks } = await build(folder, { out: scratch(), ...options });
  return squeezed((await readPdf(join(decks[0].folder, file))).map((page) => textIn(page)).join(' '));
}

it('puts the initials on the cards, and the notice on a card of each set', async () => {
  const text = await printed(await typedDeck(), { only: 'cards', paper: 'a4', copies: 2 }, 'cards-a4.pdf');
  expect(text).toContain(squeezed('John 11:35 (NIV)'));
  expect(text.split(squeezed(NOTICE))).toHaveLength(3);
});

it('keeps the notice with chosen and reprinted cards, and reprints nothing for its sake', async () => {
  const folder = await typedDeck();
  const chosen = await printed(folder, { cards: ['John 11:35'], paper: 'a4' }, 'chosen-a4.pdf');
  expect(chosen).toContain(squeezed(NOTICE));

  const [since, options] = [scratch(), { only: 'cards', paper: 'a4' } as const];
  await build(folder, { ...options, out: since });
  const { decks } = await build(folder, { ...options, since, out: scratch() });
  expect(decks[0].files.map(({ kind }) => kind)).not.toContain('reprint');
  await addCard(folder, '1 Thessalonians 5:16', { text: 'Rejoice evermore.' });
  const reprint = await printed(folder, { ...options, since }, 'reprint-a4.pdf');
  expect(reprint).toContain(squeezed(NOTICE));
  expect(reprint).not.toContain(squeezed('Jesus wept.'));
});

it('puts the notice on the box and in the files for shops and apps', async () => {
  const folder = await typedDeck();
  expect(await printed(folder, { only: 'box', paper: 'a4' }, 'box-a4.pdf')).toContain(squeezed(NOTICE));
  expect(await printed(folder, { for: 'drivethru', only: 'cards' }, 'drivethru/cards.pdf')).toContain(squeezed(NOTICE));
  expect(await printed(folder, { only: 'proof' }, 'proof.pdf')).toContain(squeezed(NOTICE));
  const { decks } = await build(folder, { out: scratch(), for: 'mpc', only: 'cards' });
  expect(readdirSync(join(decks[0].folder, 'mpc'), { recursive: true }).join()).toContain('notice');
  const out = scratch();
  await exportDecks(folder, { format: 'svg', out });
  expect(readJson(out, 'mine', 'cards-svg.json').map(({ id }) => id)).toEqual(['John.11.35', 'notice']);
});

it('prints the longest notice whole on its card, and the box points to it', async () => {
  const notice = `${NOTICE} `.repeat(22).trim();
  const folder = await typedDeck(notice);
  expect(await printed(folder, { only: 'cards', paper: 'a4', size: 'bridge' }, 'cards-a4.pdf')).toContain(
    squeezed(notice),
  );
  expect(await printed(folder, { only: 'box', paper: 'a4' }, 'box-a4.pdf')).toContain(squeezed('is on a card inside'));
});

it("takes a known translation's language, and refuses a slip or a copy that would have no words", async () => {
  const folder = join(scratch(), 'mine');
  await expect(initDeck(folder, { translation: 'kvj' })).rejects.toThrow('kvj');
  await expect(initDeck(folder, { translation: 'ESV', from: 'bible-cards' })).rejects.toThrow('would have no words');
  await initDeck(folder, { translation: 'nvi' });
  expect(readFileSync(join(folder, 'deck.yaml'), 'utf8')).toContain('translation: NVI');
  expect((await check(folder)).decks[0]).toMatchObject({ language: 'es' });
});
