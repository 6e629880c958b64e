import { expect, it } from 'vitest';
import { Message, sayFrom } from '../../src/core/messages.js';
import { withIsolates } from '../../src/site/isolation.js';

const english = new Message('{count, plural, one {# card} other {# cards}} left.', 'en');
const hebrew = new Message('{count} קלפים.', 'he');
const wordless = new Message('{count}/12', 'en');

function said(language: string, ...list: Message[]) {
  const messages = new Map(list.map((message, index) => [`site.${index}`, message]));
  const say = sayFrom(() => withIsolates(messages, language));
  return [...messages.keys()].map((key) => say(key, { count: 3 }));
}

it('keeps an English message in its order on a Hebrew page', () => {
  const expected = ['3 קלפים.', '3 קלפים.', '\u20663 cards left.\u2069', '3/12'];
  expect(said('he', hebrew, hebrew, english, wordless)).toEqual(expected);
});

it('keeps a Hebrew message in its order on a page that is still English', () => {
  expect(said('he', hebrew, english, english)).toEqual(['\u20673 קלפים.\u2069', '3 cards left.', '3 cards left.']);
});
