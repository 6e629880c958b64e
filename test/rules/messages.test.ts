import { expect, it } from 'vitest';
import { compileMessages } from '../../scripts/compile-messages.js';
import { bundledMessages, sayFor } from '../../src/core/messages.js';
import { KINDS } from '../../src/kinds/index.js';
import { english } from '../../src/rules/english.js';

it('has the English of the message files: `npm run messages` brings it up to date', async () => {
  await expect(compileMessages()).toMatchFileSnapshot('../../src/rules/english.ts');
});

it.each([0, 1, 2, 1200])('says what intl-messageformat says, with %i for each value', (number) => {
  for (const { name } of KINDS) {
    for (const [key, { text }] of bundledMessages(name)) {
      if (!key.startsWith('rules.')) continue;
      const values = Object.fromEntries([...text.matchAll(/\{(\w+)[,}]/g)].map(([, value]) => [value, number]));
      expect(english(key as never, values)).toBe(sayFor(name)(key, values));
    }
  }
});
