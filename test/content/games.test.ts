import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { frozen, load, loadEdited } from './decks.js';

type Case = readonly [what: string, file: string, from: string | RegExp, to: string, codes: string[], words: string];

/** Cut Your Heart with only the first entries of one list. */
function shortened(file: string, count: number) {
  const folder = frozen('cut-your-heart');
  const entries = readFileSync(join(folder, file), 'utf8').split(/^(?=- )/m);
  return load(folder, { [file]: entries.slice(0, count).join('') });
}

// biome-ignore format: a table
const CASES: Record<string, Case[]> = {
  'bible-cards': [
    ['a book twice', 'cards', 'Obadiah 1:21', 'Ruth 1:1', ['missing-book', 'duplicate-book'], 'a verse from Obadiah'],
    ['a lost card', 'cards', /- ref: Obad.*?: 1\n/s, '', ['missing-book', 'numbering-gap'], 'there is no 1'],
    ['a number twice', 'cards', 'number: 1\n', 'number: 2\n', ['duplicate-number'], 'Promise has no 1'],
    ['a number too high', 'cards', 'number: 1\n', 'number: 19\n', ['bad-number'], '1 to 18'],
    ['no number', 'cards', '  number: 1\n', '', ['missing-key'], '`number`'],
    ['a slip in a reference, and no more', 'cards', 'Obadiah', 'Obadaih', ['unknown-book'], 'Obadiah'],
    ['a verse that names its book', 'cards', 'Obadiah 1:21', 'Obadiah 1:1', ['names-own-book'], 'Spoken Word'],
    ['a broken red run', 'cards', 'number: 18', 'number: 18\n  redLetter: false',
      ['undealable-hand', 'red-letter-override'], 'High Holy Hand'],
    ['a fifth category', 'deck', /$/, "  - { id: joy, name: Joy, colour: '#123' }", ['category-count'], 'has 5'],
    ['a symbol twice', 'deck', 'symbol: drop', 'symbol: star', ['duplicate-symbol'], 'only colour'],
    ['an id twice', 'deck', 'id: mercy', 'id: love', ['duplicate-id'], 'already used on line'],
  ],
  'logos-66': [
    ['eleven cards', 'objectives', /needs: .*/, 'needs: [{ kind: run, size: 9 }, { kind: set, size: 2 }]',
      ['impossible-objective'], '11 cards'],
    ['more of a book than the deck has', 'objectives', /needs: .*/, 'needs: [{ kind: set, size: 9 }]',
      ['impossible-objective'], 'too few'],
    ['a range with no book', 'objectives', 'max: 6', 'min: 29', ['impossible-objective'], 'No book'],
    ['an unknown group', 'objectives', 'of: pauline', 'of: paulin', ['unknown-group'], '`pauline`?'],
    ['a key of another need', 'objectives', 'kind: set,', 'kind: set, min: 2,', ['unknown-key'], '`min`'],
    ['four objectives', 'objectives', / {2}- title.*\n.*\n.*\n/, '', ['bad-value'], 'at least 5'],
    ['a book twice', 'books', 'book: Mark', 'book: Matthew', ['missing-book', 'duplicate-book'], 'no entry for Mark'],
    ['an Old Testament book', 'books', 'book: Mark', 'book: Ruth', ['unknown-book'], 'New Testament'],
    ['wrong chapters', 'books', 'chapters: 28', 'chapters: 27', ['wrong-chapters'], 'Write 28'],
    ['an abbreviation twice', 'books', 'abbreviation: Mark', 'abbreviation: Matt', ['duplicate-abbreviation'], 'Matthew'],
    ['a book twice in a group', 'deck', 'Mark, Luke]', 'Mark, Mk]', ['duplicate-book'], 'Synoptics'],
    ['a lost special card', 'deck', / {2}- id: wild\n.*\n.*\n.*\n/, '', ['missing-special'], '`wild`'],
    ['an unknown translation', 'deck', 'format: 1', 'translation: NIV', ['unknown-translation'], '`rv1909`'],
  ],
  'cut-your-heart': [
    ['an unknown heart', 'swords', 'heart: idolatry', 'heart: idolatory', ['unknown-heart'], '`idolatry`?'],
    ['no reason', 'swords', / +reason: .*\n/, '', ['missing-key'], '`reason`'],
    ['a heart answered twice', 'swords', / +- heart: .*\n.*\n/, '$&$&', ['duplicate-answer'], 'twice'],
    ['a sword for no heart', 'swords', /$/, '- { ref: Gen 1:1, answers: [] }', ['sword-without-heart'], 'no heart'],
    ['a heart without swords', 'hearts', /$/, '- { id: new, name: New, description: New }',
      ['heart-short-of-swords'], 'at least 8'],
    ['a sword among the gold', 'gold', 'Psalm 51:10', 'Exodus 20:3', ['duplicate-verse'], 'of swords.yaml'],
    ['five Gold Cards', 'gold', '- ref: Psalm 51:10', '', ['gold-count'], 'Add 1 more'],
    ['a misquoted motto', 'deck', 'quick', 'swift', ['misquotation'], 'quick'],
  ],
};

describe.each(Object.entries(CASES))('%s', (id, cases) => {
  it.each(cases)('reports %s', (_, file, from, to, expected, words) => {
    const { codes, said } = loadEdited(frozen(id), { [`${file}.yaml`]: [[from, to]] });
    // The frozen B5 takes ten cards, which is tested below.
    expect(codes.filter((code) => code !== 'ten-card-last-objective')).toEqual(expected);
    expect(said).toContain(words);
  });
});

it('warns of ten cards in an Objective 5, and in no other', () => {
  const { found, deck } = load(frozen('logos-66'));
  expect(found).toEqual([expect.stringMatching(/^objectives.yaml:3[34]:\d+ warning ten-card-last-objective$/)]);
  expect(deck.objectives.B).toHaveLength(5);
  const edited = (...edits) => loadEdited(frozen('logos-66'), { 'objectives.yaml': edits }).said;
  const nineInB5 = ['size: 3, max: 6', 'size: 2, max: 6'];
  expect(edited(nineInB5, [/needs: .*/, 'needs: [{ kind: run, size: 10 }]'])).toBe('');
  expect(edited(nineInB5, [/(Three Journeys.*?size: )3/s, '$14'])).toMatch(
    /^Objective A5 takes all ten.*nine at most.*$/,
  );
});

it.each([
  [83, ['error too-few-swords']],
  [84, ['warning few-swords']],
  [107, ['warning few-swords']],
  [108, []],
])('judges a deck of %i swords', (count, expected) => {
  const { diagnostics } = shortened('swords.yaml', count);
  const own = diagnostics.filter(({ file }) => file.endsWith('swords.yaml'));
  expect(own.map(({ severity, code }) => `${severity} ${code}`)).toEqual(expected);
});

it('warns of fewer than 24 hearts', () => {
  expect(shortened('hearts.yaml', 23).codes).toContain('few-hearts');
});
