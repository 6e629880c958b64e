import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyPatch, diff } from '../../src/studio/patch.js';

const sent = (value: unknown) => JSON.parse(JSON.stringify(value));
const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(null, 0, 1, 'a', true),
    fc.array(tie('json'), { maxLength: 4 }),
    fc.dictionary(
      fc.constantFrom('a', 'b', '0', 'constructor', '__proto__'),
      fc.option(tie('json'), { nil: undefined }),
    ),
  ),
}));

test('a patch that has been through JSON turns any value into any other', () => {
  const property = fc.property(json, json, (before, after) => {
    const patch = diff(before, after);
    expect(sent(patch ? applyPatch(sent(before), sent(patch)) : before)).toEqual(sent(after));
    expect(diff(after, sent(after))).toBeUndefined();
  });
  fc.assert(property, { seed: 66, numRuns: 1000 });
});

test('a patch holds only what changed, and leaves the rest the very same', () => {
  const cards = Array.from({ length: 1000 }, (_, id) => ({ id }));
  for (const after of [cards.toSpliced(500, 1), cards.toSpliced(500, 0, { id: -1 }), cards.with(500, { id: -1 })]) {
    const patch = diff({ cards }, sent({ cards: after }))!;
    expect(JSON.stringify(patch).length).toBeLessThan(100);
    expect((applyPatch({ cards }, patch) as any).cards.at(-1)).toBe(cards.at(-1));
  }
});

test('cards that change places are sent as their order, with what else has changed', () => {
  const cards = Array.from({ length: 100 }, (_, id) => ({ id, words: 'Jesus wept.' }));
  const after = [...cards.slice(1), { id: 0, words: 'Rejoice evermore.' }];
  const patch = diff(cards, sent(after))!;
  const patched = applyPatch(cards, sent(patch)) as unknown[];
  expect(JSON.stringify(patch)).not.toContain('wept');
  expect(patched).toEqual(after);
  expect(patched[0]).toBe(cards[1]);
});
