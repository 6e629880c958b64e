import { describe, expect, it } from 'vitest';
import { compileMessages } from '../../scripts/compile-messages.js';
import { argumentsOf, bundledLanguages, bundledMessages, Message, sayFrom } from '../../src/core/messages.js';
import { rulesLanguageOf } from '../../src/core/rules-language.js';
import { KINDS } from '../../src/kinds/index.js';
import { speakerOf } from '../../src/rules/language.js';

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
