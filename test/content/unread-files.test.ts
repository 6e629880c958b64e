import { basename } from 'node:path';
import { describe, expect, it } from 'vitest';
import { loadDecks } from '../../src/deck/load.js';
import { scratch } from '../support/scratch.js';
import { folderWith, load, PLAIN } from './decks.js';

const DECK = { 'deck.yaml': PLAIN, 'cards.yaml': '- John 3:16\n' };
const beside = (file: string) => load(folderWith({ ...DECK, [file]: '- Romans 5:8\n' }));

describe("in a deck's folder", () => {
  it.each([
    ['cards.yml', 'misnamed-file', 'there is a cards.yaml too'],
    ['card.yaml', 'misnamed-file', 'there is a cards.yaml too'],
    ['cards.yaml.txt', 'misnamed-file', 'there is a cards.yaml too'],
    ['deck.yml', 'misnamed-file', 'there is a deck.yaml too'],
    ['swords.yaml', 'unread-file', 'made from deck.yaml and cards.yaml'],
    ['rulebook.md', 'unread-file', 'templates/rulebook.md'],
    ['template/cards.yaml', 'misnamed-file', 'Rename it to templates'],
    ['tempaltes/art/symbols/dove.svg', 'misnamed-file', 'Rename it to templates'],
  ])('%s is an error', (file, code, words) => {
    const { found, said, loaded } = beside(file);
    expect([found, loaded?.sound]).toEqual([[`${file.split('/')[0]}:1:1 ${code}`], false]);
    expect(said).toContain(words);
  });

  it.each(['cards (1).yaml', 'cards2.yaml', 'more-cards.yml', 'crads.yaml', 'template.yaml'])(
    '%s, which may be a spare copy, is named',
    (file) => expect(beside(file).found).toEqual([`${file}:1:1 warning unread-file`]),
  );

  it.each(['cards.txt', 'cards.csv', 'cards.yaml.bak', 'cards.yaml~', '._cards.yaml', 'rota.yaml', 'old/cards.yaml'])(
    "%s is the user's own affair",
    (file) => expect(beside(file).found).toEqual([]),
  );
});

describe('in a folder of decks', () => {
  function among(...files: string[]) {
    const loose = Object.fromEntries(files.map((file) => [file, PLAIN]));
    const { decks, diagnostics } = loadDecks(scratch({ 'a/deck.yaml': PLAIN, 'a/cards.yaml': '[]\n', ...loose }));
    return [decks.map(({ deck }) => deck.id), diagnostics.map(({ file, code }) => `${basename(file)} ${code}`)];
  }

  it.each(['deck.yml', 'cards.yaml'])('a loose %s is named, and hides no deck', (file) => {
    expect(among(file)).toEqual([['a'], [`${file} unread-file`]]);
  });

  it('a list of the decks is no deck', () => expect(among('decks.txt', 'decks.yaml')).toEqual([['a'], []]));

  it('a deck whose deck.yaml is misnamed is not passed over', () => {
    expect(among('b/deck.yml')).toEqual([['a'], ['deck.yml misnamed-file']]);
  });
});

it('a deck with a misnamed deck.yaml and a template is one deck', () => {
  const { diagnostics } = loadDecks(scratch({ 'deck.yml': PLAIN, 'cards.yaml': '[]', 'templates/cards.yaml': '{}' }));
  expect(diagnostics.map(({ code }) => code)).toEqual(['misnamed-file']);
});
