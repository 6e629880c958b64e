import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { bundledPath } from '../../src/core/paths.js';
import { bundledFont } from '../../src/layout/fonts.js';
import { build } from '../../src/pipeline/build.js';
import { check } from '../../src/pipeline/check.js';
import { exportDecks } from '../../src/pipeline/export.js';
import { site } from '../../src/pipeline/site.js';
import { scratch, verseDeck, writeFiles } from '../support/scratch.js';

/** A deck set in a font with these bits in the fsType of its OS/2 table. */
function deckWithFont(fsType: number) {
  const font = readFileSync(bundledPath('templates', 'fonts', 'CrimsonPro-Regular.ttf'));
  font.writeUInt16BE(fsType, font.readUInt32BE(font.indexOf('OS/2') + 8) + 8);
  const folder = scratch(verseDeck(['John 11:35'], 'deck'));
  writeFiles(folder, {
    'deck/templates/cards.yaml': 'fonts:\n  body: Bought\n',
    'deck/templates/fonts/Bought.ttf': font,
  });
  return { deck: join(folder, 'deck'), out: join(folder, 'out') };
}

const REFUSED = {
  ok: false,
  diagnostics: [
    {
      code: 'font-not-embeddable',
      file: expect.stringMatching(/deck.templates.cards\.yaml$/),
      line: 2,
      message: expect.stringContaining('Bought.ttf'),
    },
  ],
};

it.each([
  ['restricted', 0x0002, REFUSED],
  ['not to be subset', 0x0108, REFUSED],
  ['for bitmaps only', 0x0204, REFUSED],
  ['for preview and print', 0x0004, { ok: true }],
  ['editable', 0x0008, { ok: true }],
  ['both restricted and editable', 0x000a, { ok: true }],
])('checks a font that is %s', async (_, fsType, outcome) => {
  expect(await check(deckWithFont(fsType).deck)).toMatchObject(outcome);
});

it('puts a restricted font into no PDF or site, but draws pictures with it', async () => {
  const { deck, out } = deckWithFont(0x0002);
  expect(await build(deck, { out })).toMatchObject(REFUSED);
  expect(await build(deck, { out, for: 'drivethru' })).toMatchObject(REFUSED);
  expect(await site(deck, { out })).toMatchObject(REFUSED);
  expect(await build(deck, { out, for: 'mpc' })).toMatchObject({
    ok: true,
    decks: [{ warnings: expect.arrayContaining([expect.stringContaining('no proof')]) }],
  });
  expect(readdirSync(out, { recursive: true }).join()).not.toContain('.pdf');
  expect(await exportDecks(deck, { out: join(out, 'png'), format: 'png' })).toMatchObject({ ok: true });
});

it.each([
  ['cut short', (font) => font.subarray(0, font.length - 100)],
  ['a WOFF', (font) => Buffer.concat([Buffer.from('wOFF'), font.subarray(4)])],
  ['empty', (font) => font.subarray(0, 0)],
])('refuses a font that is %s, at the line that names it', async (_, spoil) => {
  const { deck } = deckWithFont(0);
  const name = 'templates/fonts/Bought.ttf';
  writeFiles(deck, { [name]: spoil(readFileSync(join(deck, name))) });
  expect((await check(deck)).diagnostics).toMatchObject([{ code: 'bad-font', line: 2 }]);
});

it('bundles only fonts that may be embedded', () => {
  const names = readdirSync(bundledPath('templates', 'fonts')).flatMap((file) => /^.*(?=\.ttf$)/.exec(file) ?? []);
  expect(new Set(names.map((name) => bundledFont(name).embeddingBan))).toEqual(new Set([undefined]));
});
