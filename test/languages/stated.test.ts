// The language that a deck is taken to be in, and that its files state.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { build, check } from '../../src/index.js';
import { getDocument } from '../support/pdfjs.js';
import { scratch, writeFiles } from '../support/scratch.js';
import { deckIn, SAMPLES } from '../support/scripts.js';
import { copyOf } from './support.js';

it.each([
  ['cyrillic', 'en', 'ru'],
  ['arabic', 'en-GB', 'ar'],
  ['hebrew', 'ru', 'he'],
  ['japanese', 'en', 'ja'],
  ['cyrillic', 'uk', undefined],
  ['vietnamese', 'sr', undefined],
  ['hebrew', 'hbo', undefined],
  ['greek', 'grc', undefined],
])('for verses in %s and `language: %s`, check suggests %s', async (name, language, likely) => {
  const { diagnostics } = await check(deckIn({ ...SAMPLES[name], language }));
  expect(diagnostics.filter(({ code }) => code === 'language-mismatch')).toMatchObject(
    likely ? [{ severity: 'warning', line: 4, hint: expect.stringContaining(`\`language: ${likely}\``) }] : [],
  );
});

async function languagesOf(folder: string) {
  const out = scratch();
  await build(folder, { out, paper: 'a4', only: ['cards', 'reference', 'box'] });
  const stated = ['cards', 'reference', 'box'].map(async (part) => {
    const data = new Uint8Array(readFileSync(join(out, 'logos-66', `${part}-a4.pdf`)));
    const pdf = await getDocument({ data, verbosity: 0 }).promise;
    const { info }: any = await pdf.getMetadata();
    await pdf.destroy();
    return info.Language;
  });
  return Promise.all(stated);
}

it('a reference card and a box are said to be English until their messages are translated', async () => {
  const folder = await copyOf('logos-66');
  const settings = readFileSync(join(folder, 'deck.yaml'), 'utf8');
  writeFiles(folder, { 'deck.yaml': settings.replace(/^translation:.*\n/m, '').concat('language: fr\n') });
  expect(await languagesOf(folder)).toEqual(['fr', 'en', 'en']);
  const french = 'cards: { anyBook: Tout livre, books: Les livres, chaptersHeading: Chapitres, chaptersShort: chap. }';
  writeFiles(folder, { 'templates/locales/fr.yaml': french });
  expect(await languagesOf(folder)).toEqual(['fr', 'fr', 'en']);
}, 60_000);
