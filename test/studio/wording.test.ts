import { expect, test } from 'vitest';
import { copyDeck, scratch } from '../support/scratch.js';
import { follow, readDeckFile, serve } from './client.js';

/** What is said of each edit: the first problem's message, and then its hint. */
async function objections(id: string, editsOf: (folder: string) => object[]) {
  const folder = copyDeck(id, scratch());
  const page = await follow((await serve(folder)).url, id);
  const said: string[] = [];
  for (const edit of editsOf(folder)) {
    const { problems } = await page.post('preview', { edits: [edit], card: '' });
    for (const { message, hint } of problems) expect(message + hint).not.toMatch(/yaml|line \d|\bedit\b|`|--/);
    said.push(problems[0]?.message);
  }
  return said;
}

test('a verse card’s problems name the card and the field', async () => {
  const change = (fields: object) => ({ type: 'change-card', card: 'Isaiah 40:31', ...fields });
  expect(
    await objections('verse-cards', () => [
      change({ number: 0 }),
      change({ number: 1.5 }),
      change({ ref: null }),
      change({ label: 'x'.repeat(101) }),
      change({ category: 'gone' }),
      change({ card: 'John 11:35', number: 1 }),
      { type: 'add-card', ref: 'Isaiah 40:31', category: 'trust', label: ' ' },
      { type: 'change-category', category: 'trust', colour: '#12' },
      { type: 'change-deck', title: ' ' },
    ]),
  ).toEqual([
    'Isaiah 40:31: Number must be at least 1.',
    'Number must be a whole number.',
    'Reference cannot be left empty.',
    'Isaiah 40:31: Printed as can have at most 100 characters.',
    'That category is no longer in the deck.',
    'That card is no longer in the deck.',
    expect.stringMatching(/Isaiah 40:31/),
    'Trust: Colour is not written as it should be.',
    'Title is empty.',
  ]);
});

test('a field inside a list goes by its own label', async () => {
  const needs = (need: object) => ({ type: 'change-objective', objective: 'A1', needs: [need] });
  const said = await objections('logos-66', () => [
    needs({ kind: 'chapters', size: 2, min: 151 }),
    needs({ kind: 'set', size: -1 }),
    needs({ kind: 'set' }),
  ]);
  expect(said.map((message) => message.replace(/^.+: /, ''))).toEqual([
    'Fewest chapters can be at most 150.',
    'Cards must be a whole number.',
    'Cards is empty.',
  ]);
});

test('a kind words its own problems', async () => {
  const said = await objections('bible-cards', (folder) => {
    const [first, second] = readDeckFile(folder, 'cards.yaml');
    const change = (fields: object) => ({ type: 'change-card', card: first.ref, ...fields });
    return [
      change({ ref: 'Jude 1:1' }),
      change({ category: second.category, number: second.number }),
      { type: 'remove-card', card: first.ref },
    ];
  });
  expect(said.join('\n')).toMatch(/Jude has a card already\.\n.+: Another card is \w+ \d+ already\.\n/);
});
