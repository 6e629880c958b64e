import { build } from 'esbuild';
import { describe, expect, it } from 'vitest';
import { compileMessages } from '../../scripts/compile-messages.js';
import { argumentsOf, bundledLanguages, bundledMessages, Message, sayFrom } from '../../src/core/messages.js';
import { bundledPath } from '../../src/core/paths.js';
import { rulesLanguageOf } from '../../src/core/rules-language.js';
import { loadDeck } from '../../src/deck/load.js';
import { KINDS } from '../../src/kinds/index.js';
import { cutYourHeart, logos66, promiseBooks, promiseHands, spokenWord } from '../../src/rules/index.js';
import { speakerOf } from '../../src/rules/language.js';
import { es } from '../../src/rules/languages/es.js';

const deck = { kind: 'verse-cards' } as never;

function expectAgreement(tag, messages, value) {
  const say = speakerOf(deck, JSON.parse(JSON.stringify(rulesLanguageOf(tag, messages))));
  for (const [key, message] of messages) {
    if (!key.startsWith('rules.')) continue;
    const values = Object.fromEntries(argumentsOf(message)!.map((name) => [name, value]));
    expect(say(key, values)).toBe(sayFrom(() => messages)(key, values));
  }
}

describe.each(bundledLanguages())('the rules in %s', (tag) => {
  it('have the words of the message files: `npm run messages` brings them up to date', async () => {
    await expect(compileMessages(tag)).toMatchFileSnapshot(`../../src/rules/languages/${tag}.ts`);
  });

  it.each([0, 1, 2, 12000])('say what intl-messageformat says, with %i for each value', (number) => {
    for (const { name } of KINDS) expectAgreement(tag, bundledMessages(name, tag), number);
  });
});

it.each(['ru', 'ar', 'cy', 'fr'])('follows the plural rules of %s as intl-messageformat does', (tag) => {
  const forms = 'zero {a#} one {b#} two {c#} few {d#} many {e#} =7 {f} other {g# {n, select, 100 {h} other {i}}}';
  const texts = [`{n, plural, ${forms}}`, `{n, selectordinal, ${forms}}`, "{n, number} '{'{n}"];
  const messages = new Map(texts.map((text, index) => [`rules.${index}`, new Message(text, tag)]));
  for (const number of [0, 1, 2, 3, 5, 7, 11, 21, 100, 1_000_000]) expectAgreement(tag, messages, number);
});

it('loads no language but English', async () => {
  const entryPoints = [bundledPath('src', 'rules', 'index.ts')];
  const { metafile } = await build({ entryPoints, bundle: true, write: false, metafile: true });
  expect(Object.keys(metafile.inputs).flatMap((file) => /languages\/(.*)/.exec(file)?.[1] ?? [])).toEqual(['en.ts']);
});

it.each([
  ['bible-cards', spokenWord],
  ['bible-cards', promiseBooks],
  ['bible-cards', promiseHands],
  ['logos-66', logos66],
  ['cut-your-heart', cutYourHeart],
])('game %# of %s refuses a move in the language that it is given, and refuses a bare tag', (id, factory) => {
  const { deck: shipped } = loadDeck(bundledPath('content', id)).loaded!;
  const game = factory(shipped, { language: es });
  const state = game.start({ players: factory === spokenWord ? 2 : 3, seed: 1 });
  const refusal = expect.objectContaining({ name: 'RulesError', rule: 'turn', message: 'No es tu turno.' });
  expect(() => game.play(state, game.legalMoves(state)[0], { player: 1 })).toThrow(refusal);
  expect(() => factory(shipped, { language: 'es' })).toThrow('versedeck/rules/es');
});
