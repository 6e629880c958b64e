import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { exportDecks } from '../../src/index.js';
import { frozen } from '../content/decks.js';

/** A line for each entry of a list and each other value, so that a difference names the card and the field. */
function outline(value: any, path: string): string[] {
  if (Array.isArray(value) && typeof value[0] === 'object') {
    return value.map((entry, index) => `${path}[${index}] ${JSON.stringify(entry, shortSpans)}`);
  }
  if (Array.isArray(value) || typeof value !== 'object') return [`${path} ${JSON.stringify(value)}`];
  return Object.entries(value).flatMap(([key, child]) => outline(child, `${path}.${key}`));
}

/** Spans repeat the text, so each is given as its length and its marks. */
function shortSpans(this: any, key: string, value: any) {
  if (key !== 'spans') return value;
  expect(value.map(({ text }) => text).join('')).toBe(this.text);
  return value.map(({ text, red, supplied, ...others }) => {
    expect([typeof red, typeof supplied, others]).toEqual(['boolean', 'boolean', {}]);
    return `${text.length}${red ? ' red' : ''}${supplied ? ' supplied' : ''}`;
  });
}

it('exports the decks in format 1 as the first release did, key for key', async () => {
  const { text } = await exportDecks(frozen(''), { format: 'json' });
  const decks = JSON.parse(text!);
  const released = readFileSync(new URL('fixtures/format-1.txt', import.meta.url), 'utf8');
  const lines = Object.keys(decks).flatMap((id) => outline(decks[id], id));
  // The one key that was added: a deck that is not in English carries its book names, for Spoken Word.
  expect(lines.filter((line) => !line.startsWith('typed-text.bookNames.'))).toEqual(released.trimEnd().split(/\r?\n/));
  expect(decks['typed-text'].bookNames).toBeDefined();
  expect(text).toBe(`${JSON.stringify(decks, null, 2)}\n`);
});
