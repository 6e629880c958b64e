import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadDeck } from '../../src/deck/load.js';
import { parseYaml } from '../../src/deck/yaml/parse.js';
import { findMisreadTexts } from '../../src/deck/yaml/texts.js';
import { range } from '../../src/rules/lists.js';
import { scratch, verseDeck } from '../support/scratch.js';
import { runs } from '../support/sweeps.js';

const ENTRIES = range(120).map(
  (n) =>
    [
      `- ref: Psalm 119:${n}\n  number: ${n}\n`,
      `- Psalm 119:${n} # a note\n\n# A heading\n`,
      `- { ref: 'Psalm 119:${n}', tags: [a, b], empty: }\n`,
      `- ref: Psalm 119:${n}\n  text: |+\n    Two\n    lines\n\n`,
      `- ref: Psalm 119:${n}\n  text: Week #${n}\n`,
    ][n % 5] as string,
);
const CHANGES = [
  '',
  '- John 3:16\n',
  '- ref: "John 3:16\n',
  '- ref: John 1:1\n  ref: John 1:2\n',
  '- colour: #fff\n',
  '- ref: *n3\n',
  '- ref: &n3 John 1:3\n',
  '  more: of the entry before\n',
  ...ENTRIES.slice(0, 5),
];

function readAfter(earlier: string, text: string) {
  // The last two texts are not parsed again.
  for (const other of ['a', 'b']) parseYaml('cards.yaml', other);
  const before = parseYaml('cards.yaml', earlier);
  const placesIn = ({ source }: typeof before) =>
    range(125).flatMap((index) =>
      [[], ['ref'], ['text'], ['tags', 1]].map((rest) => source.at(source.offsetOf([index, ...rest]))),
    );
  const placesBefore = placesIn(before);
  const after = parseYaml('cards.yaml', text);
  expect(placesIn(before)).toEqual(placesBefore);
  const diagnostics = [...after.diagnostics, ...findMisreadTexts(after, {})];
  return { value: after.value, diagnostics, places: placesIn(after) };
}

test('a long list reads the same, to its addresses, whichever list was read before it', () => {
  const unrelated = range(120).map((n) => `- ${n}\n`);
  const change = fc.tuple(fc.nat(119), fc.nat(2), fc.constantFrom(...CHANGES));
  const property = fc.property(fc.array(change, { minLength: 1, maxLength: 3 }), (changes) => {
    const text = changes.reduce((list, [at, gone, lines]) => list.toSpliced(at, gone, lines), ENTRIES).join('');
    expect(readAfter(ENTRIES.join(''), text)).toEqual(readAfter(unrelated.join(''), text));
  });
  fc.assert(property, { seed: 66, numRuns: runs(20) });
});

test('a deck that is loaded again has the words of its new translation and numbering', () => {
  const folder = join(scratch(verseDeck(['Jonah 2:1'], 'memory')), 'memory');
  let earlier = loadDeck(folder).loaded;
  const wordsWith = (lines: string) => {
    earlier = loadDeck(folder, { overrides: { 'deck.yaml': `kind: verse-cards\ntitle: A\n${lines}` }, earlier }).loaded;
    return earlier?.entries.cards?.[0]?.verse?.text;
  };
  expect(wordsWith('')).toMatch(/^Then Jonah prayed unto/);
  expect(wordsWith('translation: rv1909\nnumbering: kjv')).toMatch(/oró Jonás/i);
  expect(wordsWith('translation: rv1909\nnumbering: own')).toMatch(/gran pez/);
});
