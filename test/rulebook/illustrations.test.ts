import { expect, test } from 'vitest';
import { picturesIn } from '../../src/print/pictures.js';
import { photograph } from '../print/photographs.js';
import { scratch, verseDeck, writeFiles } from '../support/scratch.js';
import { framesOf, openDeck, pdfOf, problemsOf, rulebookOf } from './support.js';

async function deckWith(rulebook: string) {
  const folder = scratch(verseDeck(['John 11:35'], '.'));
  const picture = await photograph('jpeg', 6);
  writeFiles(folder, {
    'templates/rulebook.md': `# Rules\n\n${rulebook}\n`,
    'photos/the table.jpg': picture,
    'hand.png': await photograph('png'),
    'cut.jpg': picture.subarray(0, picture.length / 2),
  });
  return openDeck(folder);
}

test('pictures stand side by side, upright and in shape, with their captions', async () => {
  const deck = await deckWith('![A table](<photos/the table.jpg> "Before") ![A hand](../hand.png "After")');
  const [first, second] = picturesIn((await framesOf(deck))[0]!);
  expect([first!.height / first!.width, second!.height / first!.height]).toEqual([
    expect.closeTo(2),
    expect.closeTo(1),
  ]);
  const { texts } = (await pdfOf(deck))[0]!;
  const [before, after] = ['Before', 'After'].map((caption) => texts.find(({ text }) => text === caption)!.from);
  expect(after![0]).toBeGreaterThan(before![0]);
  expect(after![1]).toBe(before![1]);
});

test('on the site, the words of a picture stay text', async () => {
  const book = await rulebookOf(await deckWith('![A "full" hand](hand.png "1 < 2")'));
  const { html } = book.html({ picture: () => ({ src: '' }), illustration: () => ({ src: 'a.webp' }) });
  expect(html).toMatch(/<img class="illustration" src="a.webp" alt="A “full” hand"[^>]*><figcaption>1 &(lt|#60); 2</);
});

test.each([
  ['![a](Hand.png)', 'unknown-picture', 'hand.png'],
  ['![a](cut.jpg)', 'bad-picture', 'Copy it here again'],
  ['![a](photos/the table.jpg)', 'rulebook-unsupported', '(<photos/the table.jpg>)'],
  ['![a](https://example.org/a.png)', 'outside-folder', 'Copy the file'],
  ['![a](../../hand.png)', 'outside-folder', 'Copy the file'],
  ['![a](hand.png) '.repeat(5), 'rulebook-unsupported', 'blank line'],
])('%s is refused at its line', async (rulebook, code, hint) => {
  expect(await problemsOf(await deckWith(rulebook))).toMatchObject([
    { severity: 'error', code, line: 3, hint: expect.stringContaining(hint) },
  ]);
});
