import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { bundledMessages, Message, sayFrom } from '../../src/core/messages.js';
import { bundledPath } from '../../src/core/paths.js';
import { KINDS } from '../../src/kinds/index.js';
import { filesIn } from '../support/scratch.js';

describe('the bundled messages', () => {
  const all = KINDS.flatMap(({ name }) => [...bundledMessages(name)]);

  it('are all ICU messages', () => {
    for (const [key, message] of all) expect(() => message.icu, key).not.toThrow();
  });

  it('are all asked for, by their key or as a member of their section', () => {
    const code = ['src', 'templates']
      .flatMap((folder) => filesIn(bundledPath(folder)).map((name) => bundledPath(folder, name)))
      .filter((file) => /\.(tsx?|html|md)$|cards\.yaml$/.test(file))
      .map((file) => readFileSync(file, 'utf8'))
      .join('\n');
    const keys = new Set([...code.matchAll(/['"`{](\w+(?:\.[\w-]+)+)['"`}]/g)].map(([, key]) => key));
    const sections = [...code.matchAll(/`(\w+\.[\w.-]+\.)\$\{/g)].map(([, section]) => section);
    // A question is asked by the key of its parts' section.
    const isAsked = (key) => keys.has(key.replace(/\.(?:question|detail|action)$/, ''));
    const isUsed = (key) => keys.has(key) || isAsked(key) || sections.some((section) => key.startsWith(section));
    expect(all.map(([key]) => key).filter((key) => !isUsed(key))).toEqual([]);
  });
});

describe('say', () => {
  const say = (text, values, language = 'en') =>
    sayFrom(() => new Map([['key', new Message(text, language)]]))('key', values);

  it('keeps values and angle brackets as text', () => {
    expect(say('<b>{name}</b> {year}', { name: "{year} '#' <i>", year: 2026 })).toBe("<b>{year} '#' <i></b> 2026");
  });

  it('takes plurals from the language of the message', () => {
    const text = '{n, plural, one {# one} few {# few} other {# other}}';
    expect([say(text, { n: 3000 }), say(text, { n: 3 }, 'pl')]).toEqual(['3,000 other', '3 few']);
  });
});
