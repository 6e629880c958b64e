import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { schemaOf } from '../../src/deck/json-schemas.js';
import { writtenSchema } from '../../src/deck/schema/violations.js';
import { readYaml } from '../../src/deck/yaml/read.js';
import { rewriteYaml } from '../../src/deck/yaml/rewrite.js';
import { runs } from '../support/sweeps.js';
import { folderWith, frozen, load, loadCards, PLAIN, SORTED } from './decks.js';

// biome-ignore format: a table
const CARD_SLIPS = [
  ['', '1:1 empty-file', 'is empty'],
  ['- ref: John 3:16\n\ttext: God', '2:1 tab-indent', 'spaces'],
  ['-\tref: John 3:16', '1:2 tab-indent', 'spaces'],
  ['- ref: John 3:16\n  ref: John 3:17', '2:3 duplicate-key', '`ref` is given twice'],
  ['- ref: John 3: 16', '1:14 needs-quotes', 'Take out the space'],
  ['- John 3: 16', '1:9 needs-quotes', 'Take out the space'],
  ['- ref:John 3:16', '1:3 yaml-syntax', 'space is missing'],
  ['- ref：John 3:16', '1:3 yaml-syntax', 'full-width colon'],
  ['-ref: John 3:16', '1:1 yaml-syntax', 'hyphen and a space'],
  ['– ref: John 3:16', '1:1 yaml-syntax', 'hyphen and a space'],
  ['John 3:16\nJohn 3:17', '1:1 wrong-type', 'hyphen and a space'],
  ['cards:\n  - John 3:16', '1:1 wrong-type', 'Delete the line `cards:`'],
  ['- ref: John 3:16\n\u00a0\u00a0text: God', '2:1 odd-space', 'looks like a space'],
  ['- ref: John 3:16\n   text: God', '2:4 yaml-syntax', 'line up'],
  ['- ref: John 3:16\n text: God', '2:2 yaml-syntax', 'line up'],
  ['- ref: John 3:16\n  text God', '2:3 yaml-syntax', 'colon missing'],
  ['- ref: Ps 23:2\n  text: pastures: he', '2:17 needs-quotes', 'colon in the middle'],
  ['- ref: Ps 23:2\n  text: “pastures: he”', '2:9 curly-quotes', 'straight quotes'],
  ['- ref: "John 3:16', '1:8 needs-quotes', 'never closed'],
  ['- { ref: John 3:16,17 }', '1:20 needs-quotes', 'comma ends the text'],
  ['- { ref: John 3:16', '1:3 yaml-syntax', 'bracket is never closed'],
  ['- ref: 3.16', '1:8 needs-quotes', 'the number 3.16'],
  ['- ref: !!binary x', '1:17 needs-quotes', 'tag'],
  ['- John 3:16\n---\n- John 3:17', '2:1 several-documents', 'Delete that line'],
  ['- John 3:16\n=======\n- John 3:17', '2:1 yaml-syntax', 'conflict'],
  ['- verse: John 3:16', '1:3 unknown-key', 'Did you mean `ref`?'],
  ['- ref: John 3:16\n  redLetter: no', '2:14 wrong-type', 'true or false'],
  ['- ref: John 3:16\n  number: "3"', '2:11 wrong-type', 'Take away the quotes'],
] as const;

const category = (colour: string) => `${PLAIN}categories:\n  - { id: a, name: A, ${colour} }`;
// biome-ignore format: a table
const DECK_SLIPS = [
  [category('colour: #1d4f91'), '4:31 unquoted-colour', "'#1d4f91'"],
  [`${PLAIN}categories:\n  - id: a\n    name: A\n    colour: #1d4f91`, '6:13 unquoted-colour', "'#1d4f91'"],
  [category('colour: ‘#1d4f91’'), '4:31 curly-quotes', 'straight quotes'],
  [category('colour: 123456'), '4:31 bad-value', 'Write # and six'],
  [category("color: '#123'"), '4:23 unknown-key', 'Did you mean `colour`?'],
  ['kind: verse cards\ntitle: A', '1:7 bad-value', 'Did you mean `verse-cards`?'],
  ['kind: verse-cards', '1:1 missing-key', 'no `title`'],
  ['kind: verse-cards\ntitle: 2024', '2:8 needs-quotes', "'2024'"],
  ['kind: verse-cards\ntitle: #1 Verses', '2:8 needs-quotes', 'comment'],
  ['kind: verse-cards\ntitle: We are #blessed', '2:15 text-after-hash', 'leaves the rest'],
  ['kind: verse-cards\ntitle: Week #1', '2:13 text-after-hash', 'Put the whole text in quotes'],
  ['kind: verse-cards\ntitle: Week # 1', '2:13 text-after-hash', 'Put the whole text in quotes'],
  ['kind: verse-cards\ntitle: Week # 1 of 4', '2:13 text-after-hash', 'Put the whole text in quotes'],
  ['kind: verse-cards\n"title":\n  Week  #12 of 30', '3:9 text-after-hash', 'in quotes'],
  ['kind: verse-cards\ntitle: #1\n  Verses', '2:8 text-after-hash', 'in quotes'],
  [`${PLAIN}blurb: Verses for\n  week #1`, '4:8 text-after-hash', 'in quotes'],
  [`${PLAIN}blurb: Verses for week\n  #1 of term`, '4:3 text-after-hash', 'in quotes'],
  [`${PLAIN}blurb: ${'word '.repeat(50)}#1`, '3:258 text-after-hash', 'in quotes'],
  [`${PLAIN}categories:\n  - id: a\n    name: Set #2\n    colour: '#123'`, '5:15 text-after-hash', 'in quotes'],
  ['kind: verse-cards\ntitle: &more verses', '2:8 needs-quotes', 'begins with &'],
  ['kind: verse-cards\ntitle: "Old\\New"', '2:12 needs-quotes', 'single quotes'],
  ['kind: verse-cards\ntitle: Mine\u00a0# for now', '2:12 odd-space', 'would be printed'],
  [`${PLAIN}  subtitle:Autumn`, '3:3 yaml-syntax', 'more of the text above'],
  [`${PLAIN}blurb: >\n  Our verses.\n  back: reference`, '5:3 yaml-syntax', 'more of the text above'],
  [`${PLAIN}inks:\n  '#123': [9, 9, 0, 0]\n  #456: [9, 0, 0, 0]`, '5:3 unquoted-colour', "'#456'"],
  ['kind: verse-cards\ntitle: “Mine”', '2:8 warning curly-quotes', 'will be printed'],
  [`${PLAIN}cards: []`, '3:1 unknown-key', 'cards.yaml'],
  [`${PLAIN}groups: []`, '3:1 unknown-key', 'no meaning with this `kind`'],
  [`${PLAIN}back: category`, '3:7 no-categories', 'has none'],
] as const;

describe('a slip gets one message, at its place', () => {
  it.each(CARD_SLIPS)('in cards.yaml: %j', (cards, place, words) => {
    const { found, said } = loadCards(cards);
    expect(found).toEqual([`cards.yaml:${place}`]);
    expect(said).toContain(words);
  });

  it.each(DECK_SLIPS)('in deck.yaml: %j', (deck, place, words) => {
    const { found, said } = loadCards('[]', deck);
    expect(found).toEqual([`deck.yaml:${place}`]);
    expect(said).toContain(words);
  });
});

// biome-ignore format: a table
it.each([
  ['cards', '- John 3:16\n- ref: Ps 23:2\n  text: pastures: he\n- John 3:17', 1, 'text'],
  ['cards', '- John 3:16\n- John 3:17\n- ref: "Ps 23:2\n- John 3:18', 2, 'ref'],
  ['cards', '- John 3:16\n- { ref: Ps 23:2\n- John 3:18', 1, undefined],
  ['cards', '- John 3:16\n-\tref: Ps 23:2', 1, 'ref'],
  ['cards', '- John 3:16\n- ref: Ps 23:2\n  ref: Ps 23:3', 1, 'ref'],
  ['cards', '- John 3:16\n- ref: Ps 23:2\n  text: He #maketh', 1, 'text'],
  ['cards', '- John 3:16\n- ref: *psalm', 1, 'ref'],
  ['categories', `${SORTED}  - { id: a, name: A, colour: #123 }`, 2, 'colour'],
  ['categories', `${SORTED}  - id: a\n    name: A: B`, 2, 'name'],
])('a slip of syntax in the %s knows its entry and field: %j', (list, text, index, field) => {
  const { diagnostics } = list === 'cards' ? loadCards(text) : loadCards('[]', text);
  expect(diagnostics.map((each) => [each.entry, each.field])).toEqual([[{ list, index }, field]]);
});

it.each(['', '# Later\n'])('an empty file that is no list is not told to be []: %j', (text) => {
  for (const schema of [schemaOf('deck'), writtenSchema('messages'), writtenSchema('card-template')]) {
    const { diagnostics } = readYaml('file.yaml', schema, '/', text);
    expect(diagnostics).toMatchObject([{ code: 'empty-file', hint: 'Was it saved? Fill it in.' }]);
  }
  expect(loadCards('').diagnostics[0]?.hint).toContain('[]');
});

it('an alias, or a mapping that is merged, reaches across an entry that is broken', () => {
  const cards = '- &first { ref: John 3:16, category: hope }\n- ref: "\n- { <<: *first, ref: John 3:17 }';
  const { found, deck } = loadCards(cards, SORTED);
  expect(found).toEqual(['cards.yaml:2:8 needs-quotes']);
  expect(deck.cards).toMatchObject([{ id: 'John.3.16' }, { id: 'John.3.17', category: 'hope' }]);
});

describe('a comment or a sign that is meant is no slip', () => {
  it.each([
    ['title: Week 1 # change each term', 'Week 1'],
    ['title: Week 1 # 2', 'Week 1'],
    ['title: Autumn # 2026 edition', 'Autumn'],
    ['title: Week 1     #change each term', 'Week 1'],
    ['title: Week 1\n#title: Week 2', 'Week 1'],
    ['title: Week 1\n  # was: Week #0', 'Week 1'],
    ['title: Week 1\nback: reference #flash', 'Week 1'],
    ["title: 'Week #1' #2 is next", 'Week #1'],
    ['title: >-\n  Week #1', 'Week #1'],
    ['title: Week#1 & more', 'Week#1 & more'],
    ['title: &name Week 1\nsubtitle: *name', 'Week 1'],
    ['title: >-\n  Without\n  number: and more', 'Without number: and more'],
  ])('%j', (lines, title) => {
    const { found, deck } = loadCards('[]', `kind: verse-cards\n${lines}\n`);
    expect([found, deck.title]).toEqual([[], title]);
  });
});

it.each([
  ['a template', 'faces:\n  front:\n    - text: Card #{number}\n      size: 9pt\n', 'card-template'],
  ['a run of a template', 'faces:\n  front:\n    - text:\n        - text: Card #1\n      size: 9pt\n', 'card-template'],
  ['an excerpt', '- ref: John 3:16\n  text: For God #so loved\n', 'cards'],
  ['a reason', '- ref: John 3:16\n  answers:\n    - heart: fear\n      reason: Love is #1.\n', 'swords'],
])('a # cannot cut short %s', (_, text, schema) => {
  const { diagnostics } = readYaml(
    'file.yaml',
    schema === 'card-template' ? writtenSchema(schema) : schemaOf(schema),
    '/',
    text,
  );
  expect(diagnostics).toMatchObject([{ severity: 'error', code: 'text-after-hash' }]);
});

it('a title that an edit writes is read back as it was given', () => {
  const signs = [
    '#',
    ' #',
    '&',
    '*',
    '!',
    ': ',
    '- ',
    "'",
    '"',
    '\\',
    '[',
    '{',
    ',',
    '|',
    '>',
    '%',
    '@',
    '1',
    'null',
    'N',
  ];
  const titles = fc.array(fc.constantFrom(...signs, 'Week '), { minLength: 1, maxLength: 4 });
  const models = fc.constantFrom('Mine', "'Mine'", '"Mine"', 'Mine # a comment', '>-\n  Mine');
  const readsBack = (parts: string[], model: string) => {
    const title = parts.join('').trim();
    const before = `kind: verse-cards\ntitle: ${model}\n`;
    const after = rewriteYaml(before, parse(before), { kind: 'verse-cards', title });
    expect([parse(after).title, readYaml('deck.yaml', {}, '/', after).diagnostics]).toEqual([title, []]);
  };
  fc.assert(fc.property(titles, models, readsBack), { seed: 66, numRuns: runs(1000) });
});

it('reports problems of syntax, schema and Scripture in one run, in order, with their lines', () => {
  const cards = [
    '- ref: John 3:16\n\tcategory: hope',
    '- ref: John 3:99\n  category: fiath',
    '- ref: Rom 5:8\n  category: hope\n  number: many',
    '- ref: Romans 5:8\n  category: hope',
  ];
  const { found, diagnostics, loaded } = loadCards(cards.join('\n'), SORTED.replace("'#1d4f91'", '#1d4f91'));
  expect(found).toEqual([
    'deck.yaml:4:37 unquoted-colour',
    'cards.yaml:2:1 tab-indent',
    'cards.yaml:3:8 no-such-verse',
    'cards.yaml:4:13 unknown-category',
    'cards.yaml:7:11 wrong-type',
    'cards.yaml:8:8 duplicate-verse',
  ]);
  expect(diagnostics[3]).toMatchObject({ source: '  category: fiath', hint: 'Did you mean `faith`?' });
  expect(loaded?.sound).toBe(false);
  expect(loaded?.locate(['cards', 0, 'text'])).toMatchObject({ line: 5, column: 8 });
});

describe('a file as people save it gives the same deck', () => {
  const deck = 'kind: verse-cards\ntitle: Niño’s\ntranslation: rv1909\n';
  const cards = '- ref: Génesis 1:1\n  number: 1\n- ref: Juan 3:16\n';
  const clean = loadCards(cards, deck).deck;
  const savers: Record<string, (text: string) => string | Buffer> = {
    'a BOM and CRLF': (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`,
    'CR alone': (text) => text.replaceAll('\n', '\r'),
    'UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
    'big-endian UTF-16 without a BOM': (text) => Buffer.from(text, 'utf16le').swap16(),
    'Windows-1252': (text) => Buffer.from(text.replace('’', '\x92'), 'latin1'),
    'decomposed accents': (text) => text.normalize('NFD'),
    'blanks at the ends of lines': (text) => text.replaceAll('\n', ' \t\n\n'),
    'document marks': (text) => `---\n${text}...\n`,
    'an indent throughout': (text) => text.replace(/^/gm, '  '),
    'comments without a space': (text) => text.replace('3:16', '3:16 #favourite'),
    'curly quotes round a reference': (text) => text.replace('Juan 3:16', '“Juan 3:16”'),
    'an anchor': (text) => text.replace('number: 1', 'number: &first 1'),
  };
  it.each(Object.entries(savers))('with %s', (_, save) => {
    const saved = loadCards(save(cards), save(deck));
    expect([saved.found, saved.deck]).toEqual([[], clean]);
    expect(saved.deck).toMatchObject({ title: 'Niño’s', cards: [{ id: 'Gen.1.1' }, { id: 'John.3.16' }] });
  });
});

it('names a file that is missing, misnamed or not text', () => {
  const codes = (files: Record<string, string>) => load(folderWith({ 'deck.yaml': PLAIN, ...files })).found;
  expect(codes({})).toEqual(['cards.yaml:1:1 missing-file']);
  expect(codes({ 'cards.yaml.txt': '[]' })).toEqual(['cards.yaml.txt:1:1 misnamed-file']);
  expect(codes({ 'cards.yaml': '{\\rtf1 - John 3:16}' })).toEqual(['cards.yaml:1:1 not-text']);
});

// biome-ignore format: a table
const DAMAGE = [
  '', ' ', '\n', '\t', '- ', ': ', '#', '"', '[', '}', ', ', '&a ', '*a', '? ', '|\n', 'null', '[]', '{}', '0', '__proto__',
];
it.each([
  ['verse-cards', 'deck.yaml'],
  ['verse-cards', 'cards.yaml'],
  ['bible-cards', 'cards.yaml'],
  ['logos-66', 'deck.yaml'],
  ['logos-66', 'books.yaml'],
  ['logos-66', 'objectives.yaml'],
  ['cut-your-heart', 'deck.yaml'],
  ['cut-your-heart', 'hearts.yaml'],
  ['cut-your-heart', 'swords.yaml'],
])('damage to %s/%s never throws, and every problem has a place and a hint', (id, file) => {
  const text = readFileSync(join(frozen(id), file), 'utf8');
  const starts = Array.from(text.matchAll(/(?<!\S)\S/g), ({ index }) => index);
  const survives = (at: number, cut: RegExp, damage: string) => {
    const damaged = text.slice(0, at) + text.slice(at).replace(cut, damage);
    const { diagnostics, loaded } = load(frozen(id), { [file]: damaged });
    for (const { line, column, message, hint } of diagnostics) {
      expect(Math.min(line, column, hint.length)).toBeGreaterThan(0);
      expect(message + hint).not.toMatch(/undefined|\[object/);
    }
    expect(loaded?.sound ?? false).toBe(diagnostics.every(({ severity }) => severity === 'warning'));
  };
  const cuts = fc.constantFrom(/^/, /^[^\s,]*/, /^.*/);
  const place = fc.constantFrom(...starts);
  fc.assert(fc.property(place, cuts, fc.constantFrom(...DAMAGE), survives), { seed: 66, numRuns: runs(20) });
});
