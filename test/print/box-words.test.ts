import { join } from 'node:path';
import { expect, it } from 'vitest';
import { build } from '../../src/pipeline/build.js';
import { check } from '../../src/pipeline/check.js';
import { scratch, verseDeck } from '../support/scratch.js';

it('makes no box that lacks its blurb, but still prints the cards', async () => {
  const deck = join(scratch(verseDeck(['John 11:35'], 'deck', 'blurb: Learn them 🙏\n')), 'deck');
  const refused = { ok: false, diagnostics: [{ code: 'missing-glyph', file: join(deck, 'deck.yaml'), line: 3 }] };
  expect(await check(deck)).toMatchObject(refused);
  expect(await build(deck, { out: scratch(), only: 'box' })).toMatchObject(refused);
  expect(await build(deck, { out: scratch(), only: 'cards' })).toMatchObject({ ok: true });
});
