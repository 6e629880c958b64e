import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseAllDocuments, stringify } from 'yaml';
import { parseYaml } from '../../src/deck/yaml/parse.js';
import { runs } from '../support/sweeps.js';

const options = { seed: 66, numRuns: runs(2000) };

// biome-ignore format: a table
const FRAGMENTS = [
  '- ', '- ', '-', 'ref: ', 'a: ', 'b:', "'k': ", '"j":', 'John 3:16', 'x', 'y z', '3.10', '-1', '007', '1e3', '0x1f',
  '.5', '1_0', '1.', 'true', 'Null', '~', 'no', "'", "''", '"', "'q'", '"q"', '\\', '[', ']', '{', '}', ',', ', ', ':',
  ': ', ' #', '#', ' ', '  ', '\n', '\n', '\n  ', '\n  ', '\n    ', '\n- ', '\n  - ', '\t', '\u00a0', 'é', '“', '😀',
  '&n ', '*n', '!', '|', '>-', '? ', '%', '@', '---', '...', '__proto__: ', '\u2028',
];
const soup = fc.array(fc.constantFrom(...FRAGMENTS), { maxLength: 12 }).map((parts) => parts.join(''));

const scalar = fc.oneof(
  fc.constantFrom('John 3:16', 'a b', 'it’s', "it's", 'x: y', '#fff', '12', 'a, b', '', true, null, 3.5, -2),
  fc.nat(),
);
const { data } = fc.letrec((tie) => ({
  data: fc.oneof(
    { maxDepth: 3 },
    scalar,
    fc.array(tie('data'), { maxLength: 3, minLength: 1 }),
    fc.dictionary(fc.constantFrom('ref', 'a', 'redLetter', 'true'), tie('data'), { noNullPrototype: true }),
  ),
}));
const written = fc
  .tuple(data, fc.constantFrom('any', 'any', 'flow', 'json'), fc.boolean(), fc.integer({ min: 2, max: 4 }))
  .map(([value, style, flag, indent]) =>
    style === 'json'
      ? JSON.stringify(value, null, flag ? indent : 0)
      : stringify(value, { collectionStyle: style as 'any', indentSeq: flag, singleQuote: flag, indent }),
  );
const damaged = fc
  .tuple(written, fc.nat(), fc.nat(2), fc.constantFrom('', ...FRAGMENTS))
  .map(
    ([text, at, cut, part]) =>
      text.slice(0, at % (text.length + 1)) + part + text.slice((at % (text.length + 1)) + cut),
  );
const continued = fc
  .tuple(
    fc.constantFrom('', '- ', 'a: ', 'a:\n  - ', '- a: ', 'a:\n  b: '),
    data,
    fc.nat(8),
    fc.constantFrom('', '\n', '\nc: 1'),
  )
  .map(([before, value, indent, after]) => {
    const brackets = stringify([value, value], { collectionStyle: 'flow', lineWidth: 0 }).replace(/\s+/g, ' ').trim();
    return before + brackets.replaceAll(', ', `,\n${' '.repeat(indent)}`) + after;
  });
const texts = {
  'well-formed documents': written,
  'damaged documents': damaged,
  'random fragments': soup,
  'brackets over several lines': continued,
};

it.each(Object.entries(texts))('on %s, reading entry by entry gives what the library does whole', (_, arbitrary) => {
  let accepted = 0;
  const agrees = (text: string) => {
    const { value, diagnostics } = parseYaml('cards.yaml', text);
    const documents = parseAllDocuments(text, { stringKeys: true });
    const errors = documents.flatMap((each) => each.errors);
    if (documents.length === 0 || value === null) return;
    // A key that is a list or has a tag is left for the schema to refuse.
    if (errors.some(({ code }) => code === 'NON_STRING_KEY')) return;
    if (diagnostics.some(({ code }) => code === 'unquoted-colour')) return;
    if (errors.length > 0) expect(diagnostics).not.toEqual([]);
    else expect(diagnostics.filter(({ code }) => code === 'yaml-syntax')).toEqual([]);
    if (diagnostics.length > 0 || documents.length !== 1) return;
    accepted++;
    expect(value).toEqual(documents[0]!.toJS());
  };
  fc.assert(fc.property(arbitrary, agrees), options);
  expect(accepted).toBeGreaterThan(options.numRuns / 20);
});

it.each([0, 99, 100, 249])('a quote left open in entry %i of a long list hides no other entry', (broken) => {
  const entries = Array.from({ length: 250 }, (_, index) => ({ ref: index }));
  const lines = entries.map(({ ref }) => (ref === broken ? "- ref: 'open\n" : `- ref: ${ref}\n`));
  const { value, diagnostics } = parseYaml('cards.yaml', lines.join(''));
  expect(value).toEqual(entries.map((entry) => (entry.ref === broken ? undefined : entry)));
  expect(diagnostics).toMatchObject([{ line: broken + 1, entry: { index: broken } }]);
});
