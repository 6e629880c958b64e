import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parse, stringify } from 'yaml';
import { readFull } from '../../src/deck/yaml/full.js';
import { parseYaml } from '../../src/deck/yaml/parse.js';
import { readPlain } from '../../src/deck/yaml/plain.js';
import type { Spot } from '../../src/deck/yaml/tree.js';

const runs = Number(process.env.FUZZ_RUNS ?? 2000);
const options = { seed: 66, numRuns: runs };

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

/** Where the keys and the values stand. An empty value has no place of its own. */
function places(value: any, spot: Spot): unknown {
  const children = [...(spot.children?.entries() ?? [])].map(([key, child]) => places(value[key], child));
  return [value === null ? 0 : spot.offset, spot.keyOffset, children];
}

describe.each(Object.entries(texts))('on %s', (_, arbitrary) => {
  it('the fast reader agrees with the yaml package on values and places, or gives up', () => {
    let accepted = 0;
    const agrees = (text: string) => {
      const fast = readPlain({ text, offset: 0 }, 1000)?.tree;
      if (!fast) return;
      accepted++;
      expect(fast.value).toEqual(parse(text, { stringKeys: true }));
      const full = readFull({ text, offset: 0 }).tree!;
      expect(places(fast.value, fast.spot)).toEqual(places(full.value, full.spot));
    };
    fc.assert(fc.property(arbitrary, agrees), options);
    expect(accepted).toBeGreaterThan(runs / 20);
  });

  it('reading entry by entry gives what reading the whole does, and a refusal has a reason', () => {
    const agrees = (text: string) => {
      const { tree, flaws } = parseYaml(text);
      const whole = readFull({ text, offset: 0 });
      const isRefused = flaws.some(({ severity }) => severity !== 'warning');
      if (flaws.some(({ code }) => code === 'unquoted-colour')) return;
      expect(isRefused).toBe(whole.flaws.length > 0);
      if (!isRefused) expect(tree?.value).toEqual(whole.tree?.value);
    };
    fc.assert(fc.property(arbitrary, agrees), options);
  });
});
