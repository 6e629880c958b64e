import { expect, test } from 'vitest';
import { SWORDS } from '../../src/kinds/cut-your-heart/fields.js';
import { OBJECTIVE } from '../../src/kinds/logos-66/fields.js';
import { merge } from '../../src/studio/merge.js';

const asRecord = (fields: any) => ({ type: 'record', label: '', about: '', fields }) as const;
/** `pride:a fear:b` is two answers with their reasons. */
const sword = (typed: string) => ({
  answers: (typed.match(/\S+/g) ?? []).map((each) => ({ heart: each.split(':')[0], reason: each.split(':')[1] })),
});
const swords = (was: string, mine: string, theirs: string, settle?: () => 'mine' | 'theirs') =>
  merge({ was: sword(was), mine: sword(mine), theirs: sword(theirs) }, { field: asRecord(SWORDS.fields), settle });

test.each([
  ['a reason reworded and an answer added', 'a:1 b:2', 'a:9 b:2', 'a:1 b:2 c:3', 'a:9 b:2 c:3'],
  ['neighbours reworded', 'a:1 b:2', 'a:9 b:2', 'a:1 b:8', 'a:9 b:8'],
  ['one reworded and one taken away', 'a:1 b:2', 'a:1 b:9', 'b:2', 'b:9'],
  ['each adds one', 'a:1', 'a:1 b:2', 'a:1 c:3', 'a:1 c:3 b:2'],
  ['both add the same', 'a:1', 'a:9 b:2', 'a:1 b:2', 'a:9 b:2'],
  ['each takes one away', 'a:1 b:2 c:3', 'b:2 c:3', 'a:1 b:2', 'b:2'],
  ['they reorder', 'a:1 b:2', 'a:9 b:2', 'b:2 a:1', 'b:2 a:9'],
  ['I reorder', 'a:1 b:2', 'b:2 a:1', 'a:9 b:2', 'b:2 a:9'],
  ['another heart and another reason', 'a:1 b:2', 'c:1 b:2', 'a:9 b:2', 'c:9 b:2'],
])('%s: both changes stay', (_, was, mine, theirs, both) => {
  expect(swords(was, mine, theirs)).toEqual({ value: sword(both), was: sword(theirs), clashes: [] });
});

test.each([
  ['both reword one', 'a:1 b:2', 'a:8 b:7', 'a:9 b:2 c:3', 'a:8 b:7 c:3', 'a:9 b:7 c:3'],
  ['I reword what they take away', 'a:1 b:2', 'a:8 b:7', 'b:2 c:3', 'a:8 b:7 c:3', 'b:7 c:3'],
  ['I take away what they reword', 'a:1 b:2', 'b:7', 'a:9 b:2', 'b:7', 'a:9 b:7'],
  ['both add one heart', 'a:1', 'a:7 b:8', 'a:1 b:9', 'a:7 b:8', 'a:7 b:9'],
])('%s: one clash, whose answer settles nothing else', (_, was, mine, theirs, ifMine, ifTheirs) => {
  const open = swords(was, mine, theirs);
  expect(open.clashes).toHaveLength(1);
  expect(swords(was, mine, theirs, () => 'mine').value).toEqual(sword(ifMine));
  expect(swords(was, mine, theirs, () => 'theirs').value).toEqual(sword(ifTheirs));
  // A form goes on from what was merged, at each keystroke.
  const again = merge({ was: open.was, mine: open.value, theirs: sword(theirs) }, { field: asRecord(SWORDS.fields) });
  expect([again.value, again.clashes.length]).toEqual([open.value, 1]);
});

test('entries without a name are told apart by their places', () => {
  const needs = (...sizes: number[]) => ({ needs: sizes.map((size) => ({ kind: 'set', size })) });
  const field = asRecord(OBJECTIVE);
  const merged = merge({ was: needs(2, 3), mine: needs(2, 4, 1), theirs: needs(5, 3) }, { field });
  expect([merged.value, merged.clashes]).toEqual([needs(5, 4, 1), []]);
  const books = merge({ was: ['Matt', 'Mark'], mine: ['Matt', 'Luke'], theirs: ['Matt', 'Mark', 'John'] });
  expect(books.value).toEqual(['Matt', 'John', 'Luke']);
});

test('words are never put under a reference that they were not picked for', () => {
  const was = { ref: 'John 3:16', text: 'For God so loved', number: 1 };
  const merged = merge({
    was,
    mine: { ...was, text: 'God so loved' },
    theirs: { ...was, ref: 'John 3:17', number: 2 },
  });
  expect(merged.value).toEqual({ ref: 'John 3:16', text: 'God so loved', number: 2 });
  expect(merged.clashes).toMatchObject([{ mine: { text: 'God so loved' }, theirs: { ref: 'John 3:17' } }]);
});
