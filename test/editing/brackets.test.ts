import fc from 'fast-check';
import { expect, it } from 'vitest';
import { workingCopy } from '../../src/deck/yaml/working-copy.js';
import { runs } from '../support/sweeps.js';

function edited(text: string, change: (value: any) => unknown): string {
  const copy = workingCopy('file.yaml', text);
  change(copy.value);
  return copy.write() ?? text;
}

const CARDS =
  '[\n  # Gospels\n  John 3:16,\n  John 1:1,\n  # Psalms\n  Psalm 23:1,\n  Psalm 1:1,\n  # Gen 1:1, later\n]\n';

// biome-ignore format: a table
it.each<[string, string, (value: any) => unknown, string]>([
  ['a heading, when its entry goes', CARDS, (cards) => cards.splice(2, 1), CARDS.replace('  Psalm 23:1,\n', '')],
  ['headings, when all go', CARDS, (cards) => cards.splice(0), '[\n  # Gospels\n  # Psalms\n  # Gen 1:1, later\n]\n'],
  ['a heading, when the first comes', '[\n  # Mine\n]\n', (cards) => cards.push({ ref: 'a' }), '[\n  # Mine\n  a\n]\n'],
  ['headings, on a swap', '[\n  # One\n  a, # Ann\n\n  # Two\n  b\n]\n', (cards) => cards.reverse(),
    '[\n  # One\n  b,\n\n  # Two\n  a # Ann\n]\n'],
  ['a first line under a key', 'list: [\n  # ask Ann\n  { id: a },\n  { id: b }\n] # end\n', ({ list }) => list.shift(),
    'list: [\n  # ask Ann\n  { id: b }\n] # end\n'],
  ['a comment beside the bracket', '- answers: [ # why\n    a,\n    b\n  ]\n', ([{ answers }]) => answers.shift(),
    '- answers: [ # why\n    b\n  ]\n'],
  ['a comment on a shared line', '[\n  a, b, # both\n  c\n]\n', (cards) => cards.splice(1, 1), '[\n  a,\n  # both\n  c\n]\n'],
  ['a comment above a key that goes', '{\n  # Ann\n  a: 1,\n  b: 2\n}\n', (deck) => delete deck.a, '{\n  # Ann\n  b: 2\n}\n'],
  ['a heading under an anchor', 'list: &all\n  - a\n  # Two\n  - b\n  - c\n', ({ list }) => list.splice(1, 1),
    'list: &all\n  - a\n  # Two\n  - c\n'],
  ['tight lists beside padded braces', "- { id: a, books: [Eph, '[ x ]'], needs: [{ size: 3 }] }\n",
    ([entry]) => Object.assign(entry, { id: 'b' }), "- { id: b, books: [Eph, '[ x ]'], needs: [{ size: 3 }] }\n"],
  ['JSON over many lines', '{\n  "list": [\n    {"id": "first-of-two"},\n    {"id": "second-of-two"}\n  ]\n}\n',
    (deck) => Object.assign(deck, { back: 'plain' }),
    '{\n  "list": [\n    {"id": "first-of-two"},\n    {"id": "second-of-two"}\n  ],\n  "back": "plain"\n}\n'],
  ['padded lists', 'books: [ Eph ]\n', ({ books }) => books.push('Phil'), 'books: [ Eph, Phil ]\n'],
  ['JSON', '{"title": "A"}\n', (deck) => Object.assign(deck, { back: 'plain', year: '2026', list: [{ id: 'a' }] }),
    '{"title": "A", "back": "plain", "year": "2026", "list": [{"id": "a"}]}\n'],
])('an edit keeps %s', (_, before, change, after) => {
  expect(edited(before, change)).toBe(after);
});

it('brackets keep each comment once, but for those beside an entry that goes', () => {
  const entry = fc.record({
    form: fc.constantFrom('ID', '{ id: ID }', '[ID]', 'id: ID', '{ # in-ID\n    id: ID\n    # under-ID\n  }'),
    isHeaded: fc.boolean(),
    isNoted: fc.boolean(),
    stays: fc.boolean(),
  });
  const ends = fc.subarray([' # open', ',', '  # close\n', ' # after', '# below\n', 'list: ']);
  const comments = (text: string) => (text.match(/# \S+/g) ?? []).sort();
  const property = fc.property(fc.array(entry, { maxLength: 4 }), ends, fc.boolean(), (entries, chosen, isAdded) => {
    const part = (text: string) => (chosen.includes(text) ? text : '');
    const lines = entries.map(({ form, isHeaded, isNoted, stays }, index) => {
      const own = `${form}${index < entries.length - 1 ? ',' : part(',')}${isNoted ? ' # by-ID' : ''}`;
      return `${isHeaded ? `  # above-${index}\n` : ''}  ${own.replaceAll('ID', (stays ? 'stays' : 'goes') + index)}\n`;
    });
    const inside = `${part(' # open')}\n${lines.join('')}${part('  # close\n')}`;
    const text = `${part('list: ')}[${inside}]${part(' # after')}\n${part('# below\n')}`;
    const after = edited(text, (value) => {
      const list = value.list ?? value;
      for (const [index, { stays }] of [...entries.entries()].reverse()) if (!stays) list.splice(index, 1);
      if (isAdded) list.push({ id: 'new' });
    });
    expect(comments(after)).toEqual(comments(text).filter((comment) => !comment.includes('goes')));
  });
  fc.assert(property, { seed: 1, numRuns: runs(300) });
});
