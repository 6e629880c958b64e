import { join } from 'node:path';
import { expect, it } from 'vitest';
import { build } from '../../src/pipeline/build.js';
import { check } from '../../src/pipeline/check.js';
import { readPdf, textIn } from '../support/pdf.js';
import { scratch, verseDeck } from '../support/scratch.js';

it('makes no box that lacks its blurb, but still prints the cards', async () => {
  const deck = join(scratch(verseDeck(['John 11:35'], 'deck', 'blurb: Learn them 🙏\n')), 'deck');
  const refused = { ok: false, diagnostics: [{ code: 'missing-glyph', file: join(deck, 'deck.yaml'), line: 3 }] };
  expect(await check(deck)).toMatchObject(refused);
  expect(await build(deck, { out: scratch(), only: 'box' })).toMatchObject(refused);
  expect(await build(deck, { out: scratch(), only: 'cards' })).toMatchObject({ ok: true });
});

const worded = (messages: string) =>
  join(scratch({ ...verseDeck(['John 11:35'], 'deck'), 'deck/templates/locales/en.yaml': messages }), 'deck');

it("prints a deck's own words on the box and in the margins", async () => {
  const deck = worded(`sheets:
  margin: { front: 'Hoja {sheet} de {title}', box: Caja }
  ruler: '{count} {unit} al 100 %'
box: { cards: '{count, plural, one {una carta} other {# cartas}}', glue: pegar, instructions: Corta y dobla. }
`);
  const out = scratch();
  expect(await build(deck, { out, only: ['cards', 'box'], paper: 'a4' })).toMatchObject({ ok: true });
  const wordsOf = async (name: string) => textIn((await readPdf(join(out, 'deck', name)))[0]!);
  expect(await wordsOf('cards-a4.pdf')).toMatch(/Hoja 1 de .*10 cm al 100 %/);
  const box = await wordsOf('box-a4.pdf');
  for (const words of ['pegar', 'Corta y dobla.', 'Caja']) expect(box).toContain(words);
  expect(box.replaceAll(' ', '')).toContain('UNACARTA');
});

it.each([
  [`instructions: ${'Fold it well. '.repeat(90)}`, 'text-too-long', 'box.instructions'],
  ['glue: 糊', 'missing-glyph', 'box.glue'],
  [`numbered: ${'Box '.repeat(60)}`, 'text-too-long', 'box.numbered'],
])('refuses a message that the box cannot show: %#', async (line, code, key) => {
  const { diagnostics } = await check(worded(`box:\n  ${line}\n`));
  const at = { file: expect.stringMatching(/en\.yaml$/), line: 2 };
  expect(diagnostics).toMatchObject([{ ...at, severity: 'error', code, message: expect.stringContaining(key) }]);
});
