// A trial lays out as few cards as it can, and must still find every problem that its edits bring.
import { expect, test } from 'vitest';
import { loadDeck } from '../../src/deck/load.js';
import { editDeck } from '../../src/pipeline/editing/edit.js';
import { retype } from '../studio/client.js';
import { writeFiles } from '../support/scratch.js';
import { codesOf, deckWith, SORTED, shipped } from './decks.js';

const retitle = (folder: string, title: string) => editDeck(folder, { type: 'change-deck', title });
const LONG = 'The verses of the autumn term';
const box = (text: string, more = '') =>
  `{ text: '${text}', ${more}width: 30pt, height: 12pt, font: body, size: 9pt, minSize: 8pt, colour: black }`;

test.each([
  ['on the back', `plain-back: [${box('{title}')}]`],
  ['of one category', `plain-back: [${box('{title}', "when: 'category = Born Again', ")}]`],
  ['of a numbered card', `front: [${box('{title}', 'when: number, ')}]`],
])('a title is refused if it does not fit where it stands %s', async (_, face) => {
  const cards = '- { ref: John 11:35, category: hope }\n- { ref: John 3:7, category: new-life, number: 2 }\n';
  const folder = deckWith(cards, SORTED);
  writeFiles(folder, { 'templates/cards.yaml': `faces:\n  ${face}\n` });
  expect(codesOf(await retitle(folder, 'Ours'))).toEqual([]);
  expect(codesOf(await retitle(folder, LONG))).toEqual(['error text-too-long']);
});

test('a card that lacks its excerpt is not given a whole passage that is too long for it', async () => {
  const folder = shipped('bible-cards');
  const excerpt = { ref: 'Esther 8:9-12', text: 'Then were the king’s scribes called' };
  await editDeck(folder, { type: 'change-card', card: 'Esther', ...excerpt });
  retype(
    folder,
    'cards.yaml',
    /text: (.*king’s scribes called.*)/,
    'text: { web: Then the king’s scribes were called }',
  );
  expect(codesOf(loadDeck(folder))).toEqual(['error missing-excerpt']);
  const result = await editDeck(folder, { type: 'change-card', card: 'Esther', text: null });
  expect(codesOf(result)).toEqual(['error text-too-long']);
});
