import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { findDeckFolders, loadDecks } from '../../src/deck/load.js';
import { writtenSchema } from '../../src/deck/schema/violations.js';
import { parseYaml } from '../../src/deck/yaml/parse.js';
import { readYaml } from '../../src/deck/yaml/read.js';
import { BOOK_IDS } from '../../src/rules/books.js';
import { openTranslation } from '../../src/scripture/bundled.js';
import { IN_FULL, sweep } from '../support/sweeps.js';
import { folderWith, frozen, load, loadCards, loadEdited, PLAIN, SORTED } from './decks.js';

const times = (count: number, part: (index: number) => string) =>
  Array.from({ length: count }, (_, i) => part(i)).join('');

describe('a file past a limit gets one short message', () => {
  const laughs = `- &a0 [x, x]\n${times(25, (i) => `- &a${i + 1} [*a${i}, *a${i}]\n`)}`;
  const slowToCount = [
    ['50,001 cards under a key', () => `a: &a\n${'  - b: c\n    d:\n    - e\n'.repeat(50_001)}`, '50,000 entries'],
    ['many shorter lists', () => `- [${'a,'.repeat(40_000)}]\n`.repeat(13), '500,000 values'],
  ];
  it.each([
    ['50,001 cards', () => '- ref: John 3:16\n'.repeat(50_001), '50,000 entries'],
    ...sweep(slowToCount, []),
    ['over 10 MB', () => '#'.repeat(10 * 1024 * 1024 + 1), '10 MB'],
    ['a 2 MB flow list', () => `[${'a,'.repeat(1e6)}]`, '50,000 entries'],
    ['a 2 MB flow list with an anchor', () => `[&a ${'a,'.repeat(1e6)}]`, '50,000 entries'],
    ['nested brackets', () => '['.repeat(1e5), '32 levels'],
    ['nested indents', () => times(40, (i) => `${' '.repeat(i)}a:\n`), '32 levels'],
    ['aliases of aliases', () => laughs, 'aliases'],
    ['a million lines', () => '#\n'.repeat(1_000_001), '1,000,000 lines'],
  ])('%s', (_, make, words) => {
    const { codes, said } = loadCards(make());
    expect(codes).toEqual(['too-large']);
    expect(said).toContain(words);
    expect(said.length).toBeLessThan(200);
  });

  it('and one at the limit is read', () => {
    expect(parseYaml('cards.yaml', '- a\n'.repeat(50_000)).value).toHaveLength(50_000);
  });

  it('too many USFM files', () => {
    const files = Object.fromEntries(Array.from({ length: 200 }, (_, i) => [`bible/${i}.usfm`, '']));
    expect(load(folderWith(files, frozen('own-translation'))).codes).toEqual(['too-large']);
  });
});

it.each(['- John 3:99\n', '- ref: a: b\n', '- ref: []\n'])(
  'stops after a thousand errors like %j, and says so',
  (line) => {
    const { codes } = loadCards(line.repeat(1500));
    expect([codes.length, codes.at(-1)]).toEqual([1001, 'too-many-problems']);
  },
);

it('stops after a thousand errors of several sorts together', () => {
  const { codes } = loadCards('- John 3:16\n'.repeat(1500), SORTED);
  expect(new Set(codes)).toEqual(new Set(['missing-key', 'duplicate-verse', 'too-many-problems']));
  expect(codes).toHaveLength(1001);
});

it.runIf(IN_FULL)('loads a card for every verse', () => {
  const kjv = openTranslation('kjv');
  const lines = BOOK_IDS.flatMap((book) => kjv.verses(book).map((at) => `- ref: ${book} ${at.chapter}:${at.verse}\n`));
  const { deck, found } = loadCards(lines.join(''));
  expect([found, deck.cards.length, deck.cards.at(-1).id]).toEqual([[], 31_102, 'Rev.22.21']);
});

describe("nothing outside a deck's folder is read", () => {
  const outside = folderWith({ 'cards.yaml': '- private words' }, frozen('own-translation'));
  const linking = (name: string, target: string, files: Record<string, string>) => {
    const folder = folderWith(files);
    symlinkSync(target, join(folder, name));
    return load(folder);
  };
  const withUsfm = (path: string) => ({ 'deck.yaml': `${PLAIN}translation: Own\nusfm: ${path}`, 'cards.yaml': '[]' });

  it('by a link in place of a file', () => {
    const { codes, diagnostics } = linking('cards.yaml', join(outside, 'cards.yaml'), { 'deck.yaml': PLAIN });
    expect(codes).toEqual(['outside-folder']);
    expect(JSON.stringify(diagnostics)).not.toContain('private words');
  });

  it.each(['..', '../deck-two', '..\\other', join(outside, 'bible')])('by a path (%#)', (path) => {
    expect(load(folderWith(withUsfm(path))).found).toEqual(['deck.yaml:4:7 outside-folder']);
  });

  it('by a link to a folder, or among the USFM files', () => {
    expect(linking('bible', join(outside, 'bible'), withUsfm('bible')).codes).toEqual(['outside-folder']);
    expect(linking('a.usfm', join(outside, 'bible/JHN.usfm'), withUsfm('.')).codes).toEqual(['outside-folder']);
  });

  it('but a link that stays inside is followed', () => {
    const { deck } = linking('cards.yaml', 'list.txt', { 'deck.yaml': PLAIN, 'list.txt': '- John 3:16' });
    expect(deck.cards).toHaveLength(1);
  });
});

describe("the names of JavaScript's own properties", () => {
  it.each(['__proto__', 'constructor', 'toString'])('are unknown as the key or the category %s', (name) => {
    const { codes } = loadCards(`- ref: John 3:16\n  category: ${name}\n  ${name}: { polluted: true }`, SORTED);
    expect(codes).toEqual(['unknown-category', 'unknown-key']);
    expect({}).not.toHaveProperty('polluted');
  });

  it('may be ids like any other', () => {
    const { found, deck } = loadEdited(frozen('cut-your-heart'), {
      'hearts.yaml': [['id: pride', 'id: constructor']],
      'swords.yaml': [[/heart: pride/g, 'heart: constructor']],
    });
    expect([found, deck.hearts[0].id]).toEqual([[], 'constructor']);
  });
});

it('finds a deck, or the decks in a folder, and says when there is none', () => {
  const folder = folderWith({ 'b/deck.yaml': PLAIN, 'a/deck.yml': PLAIN, '.old/deck.yaml': PLAIN, 'notes/a.txt': '' });
  expect(findDeckFolders(folder)).toEqual([join(folder, 'a'), join(folder, 'b')]);
  expect(findDeckFolders(join(folder, 'b'))).toEqual([join(folder, 'b')]);
  expect(loadDecks(join(folder, 'notes')).diagnostics).toMatchObject([{ code: 'no-deck' }]);
});

it('names a slip in every entry, however many errors each sets off', () => {
  const { diagnostics } = parseYaml('cards.yaml', `- "${'\\q'.repeat(1000)}"\n`.repeat(200));
  expect(diagnostics).toHaveLength(200);
  expect(new Set(diagnostics.map(({ message }) => message))).toEqual(
    new Set(['A backslash has a meaning inside double quotes.']),
  );
});

it('says that a deck is a folder, to one who names its deck.yaml', () => {
  const { diagnostics } = loadDecks(join(folderWith({ 'deck.yaml': PLAIN }), 'deck.yaml'));
  expect(diagnostics).toMatchObject([{ code: 'no-deck', message: expect.stringContaining('This is a file') }]);
});

it('does not look into a part of a template that is past its limit', () => {
  const { diagnostics } = readYaml(
    'cards.yaml',
    writtenSchema('card-template'),
    '/',
    `faces:\n  a:\n${'  - 1\n'.repeat(2000)}`,
  );
  expect(diagnostics).toMatchObject([{ line: 2, message: expect.stringContaining('at most 200') }]);
});
