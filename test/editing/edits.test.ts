import {
  appendFileSync,
  chmodSync,
  lstatSync,
  renameSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { deckVersion, editDeck, undoChanges } from '../../src/pipeline/editing/edit.js';
import { filesIn, scratch, snapshot } from '../support/scratch.js';
import { codesOf, dataOf, deckWith, diffOf, PLAIN, shipped, textOf } from './decks.js';

const ONE = '- ref: John 3:16\n  category: hope\n';
const add = (ref: string, more = {}) => ({ type: 'add-card', ref, category: 'hope', ...more }) as const;

describe('an edit that is wrong in itself', () => {
  it.each<[any, string]>([
    [add('John 3:99'), 'no-such-verse'],
    [add('Jhon 3:17'), 'unknown-book'],
    [add('John 3:17a'), 'missing-part'],
    [add('John 3:16', { at: 0 }), 'duplicate-verse'],
    [add('John 3:17 NIV'), 'translation-mismatch'],
    [add('Genesis 1:1-9:29'), 'text-too-long'],
    [add('John 11:35', { text: 'Jesus slept' }), 'misquotation'],
    [add('John 11:35', { category: 'hpe' }), 'unknown-category'],
    [add('John 11:35', { category: undefined }), 'missing-key'],
    [add('John 11:35', { number: '3' }), 'bad-edit'],
    [{ type: 'constructor' }, 'bad-edit'],
    [null, 'bad-edit'],
    [{ type: 'remove-card', card: 'John 3:17' }, 'unknown-card'],
    [{ type: 'remove-category', category: 'hope' }, 'category-in-use'],
    [{ type: 'add-category', name: 'HOPE' }, 'duplicate-id'],
    [{ type: 'add-heart', name: 'Fear', description: 'I fear.' }, 'wrong-kind'],
    [{ type: 'change-deck', translation: 'kvj' }, 'unknown-translation'],
  ])('%j is refused as %s, with the good edit before it', async (edit, code) => {
    const folder = deckWith(ONE);
    const before = snapshot(folder);
    const result = await editDeck(folder, [add('Psalm 23:1'), edit]);
    expect(codesOf(result)).toEqual([`error ${code}`]);
    expect(result).toMatchObject({ ok: false, changes: [] });
    expect(snapshot(folder)).toEqual(before);
  });

  it('is known by its index', async () => {
    const result = await editDeck(deckWith(ONE), [add('Ps 23:1'), add('Gen 1:1-9:29'), add('Ps 23:2'), add('Ps 23:9')]);
    expect(result.diagnostics.map(({ edit }) => edit).sort()).toEqual([1, 3]);
  });
});

describe('a deck that has errors already', () => {
  const faulty = `- ref: Jhon 3:16\n  category: hope\n- ref: Genesis 1:1-9:29\n  category: hope\n${ONE}${ONE}`;

  it('takes a good edit without a word about them, but not the same mistake again', async () => {
    const folder = deckWith(faulty);
    expect(await editDeck(folder, add('Psalm 23:1', { at: 0 }))).toMatchObject({ ok: true, diagnostics: [] });
    expect(await editDeck(folder, { type: 'change-deck', title: 'New' })).toMatchObject({ ok: true, diagnostics: [] });
    expect((await editDeck(folder, add('Jhon 3:16'))).ok).toBe(false);
  });

  it('lets the wrong card be mended or removed', async () => {
    const folder = deckWith(faulty);
    await editDeck(folder, { type: 'change-card', card: 'Jhon 3:16', ref: 'John 3:17' });
    await editDeck(folder, { type: 'remove-card', card: 'John 3:16' });
    expect(dataOf(folder).map(({ ref }: any) => ref)).toEqual(['John 3:17', 'Genesis 1:1-9:29', 'John 3:16']);
  });

  it('takes a mending that brings another error to light', async () => {
    const folder = deckWith('- ref: John 11:35\n  text: Jesus slept\n', `${PLAIN}translation: 7\n`);
    expect(codesOf(await editDeck(folder, { type: 'change-deck', translation: 'kjv' }))).toEqual([
      'warning misquotation',
    ]);
  });
});

describe('saving', () => {
  it('is refused once the files have changed, and so is undoing', async () => {
    const folder = deckWith(ONE);
    const first = await editDeck(folder, add('Psalm 23:1'), { version: deckVersion(folder) });
    expect(first).toMatchObject({ ok: true, version: deckVersion(folder) });
    appendFileSync(join(folder, 'cards.yaml'), '# Mine\n');
    const before = snapshot(folder);
    const stale = await editDeck(folder, add('Psalm 23:2'), { version: first.version });
    expect([stale, await undoChanges(folder, first.changes)].flatMap(codesOf)).toEqual(
      Array(2).fill('error changed-on-disk'),
    );
    expect(snapshot(folder)).toEqual(before);
  });

  it('can be tried, undone and redone', async () => {
    const folder = deckWith(ONE);
    const edit = { type: 'change-category', category: 'Hope', id: 'trust' } as const;
    const before = snapshot(folder);
    const tried = await editDeck(folder, edit, { dryRun: true });
    expect(snapshot(folder)).toEqual(before);
    const { changes } = await editDeck(folder, edit);
    const after = snapshot(folder);
    expect(changes).toEqual(tried.changes);
    expect(dataOf(folder)[0].category).toBe('trust');
    const undone = await undoChanges(folder, changes);
    expect(snapshot(folder)).toEqual(before);
    await undoChanges(folder, undone.changes);
    expect(snapshot(folder)).toEqual(after);
  });

  it('loses none of several edits made at once, and outlives a lock left by a kill', async () => {
    const folder = deckWith();
    writeFileSync(join(folder, '.versedeck-lock'), '');
    utimesSync(join(folder, '.versedeck-lock'), 1, 1);
    await Promise.all([1, 2, 3, 4].map((verse) => editDeck(folder, add(`Psalm 23:${verse}`))));
    expect(dataOf(folder)).toHaveLength(4);
    expect(filesIn(folder)).toEqual(['cards.yaml', 'deck.yaml']);
  });

  it.skipIf(process.platform === 'win32')('respects permissions and links', async () => {
    const folder = deckWith(ONE);
    const [file, real] = [join(folder, 'cards.yaml'), join(folder, 'real.yaml')];
    renameSync(file, real);
    symlinkSync(real, file);
    chmodSync(real, 0o600);
    await editDeck(folder, add('Psalm 23:1'));
    expect([lstatSync(file).isSymbolicLink(), statSync(real).mode & 0o777, dataOf(folder).length]).toEqual([
      true,
      0o600,
      2,
    ]);
    chmodSync(real, 0o400);
    await expect(editDeck(folder, add('Psalm 23:2'))).rejects.toThrow('read-only');

    const outside = scratch({ 'other.yaml': ONE });
    symlinkSync(join(outside, 'other.yaml'), real.replace('real', 'link'));
    renameSync(real.replace('real', 'link'), file);
    expect((await editDeck(folder, add('Psalm 23:2'))).ok).toBe(false);
    expect(textOf(outside, 'other.yaml')).toBe(ONE);
  });
});

describe('categories', () => {
  it('come and go, and their cards follow', async () => {
    const folder = deckWith('- John 3:16\n', PLAIN);
    expect(codesOf(await editDeck(folder, { type: 'add-category', name: 'God’s Love' }))).toEqual([
      'warning first-category',
    ]);
    expect(dataOf(folder)).toEqual([{ ref: 'John 3:16', category: 'gods-love' }]);
    await editDeck(folder, { type: 'add-category', name: 'Oración' });
    expect(new Set(dataOf(folder, 'deck.yaml').categories.map(({ colour }: any) => colour)).size).toBe(2);
    await editDeck(folder, { type: 'remove-category', category: 'gods-love', moveTo: 'Oración' });
    expect(dataOf(folder)[0].category).toBe('oracion');
    await editDeck(folder, { type: 'remove-category', category: 'oracion' });
    expect([textOf(folder, 'deck.yaml'), dataOf(folder)]).toEqual([PLAIN, [{ ref: 'John 3:16' }]]);
  });
});

describe('Bible Cards', () => {
  it("replaces a book's verse, without the old excerpt", async () => {
    const folder = shipped('bible-cards');
    await editDeck(folder, { type: 'replace-verse', ref: 'Deut 33:27', text: 'The eternal God' });
    const old = dataOf(folder).find(({ ref }: any) => ref.startsWith('Deut'));
    await editDeck(folder, { type: 'replace-verse', ref: 'Deut 31:8' });
    expect(dataOf(folder)).toContainEqual({ ref: 'Deuteronomy 31:8', category: old.category, number: old.number });
    expect(codesOf(await editDeck(folder, add('Deut 31:6', { category: 'love' })))).toEqual(['error duplicate-book']);
  });

  it('swaps two places, and keeps the file in order', async () => {
    const folder = shipped('bible-cards');
    const before = dataOf(folder);
    await editDeck(folder, { type: 'swap-cards', card: 'Promise 1', with: 'faith-1' });
    const after = dataOf(folder);
    expect([after[0].ref, after[18].ref]).toEqual([before[18].ref, before[0].ref]);
    expect(after.map(({ category, number }: any) => category + number)).toEqual(
      before.map(({ category, number }: any) => category + number),
    );
  });

  it('warns of the gap that a removal leaves, and fills it again', async () => {
    const folder = shipped('bible-cards');
    const [text, { ref }] = [textOf(folder), dataOf(folder)[2]];
    const removed = await editDeck(folder, { type: 'remove-card', card: ref.replace(/ \d+:.*/, '') });
    expect(codesOf(removed).sort()).toEqual(['warning missing-book', 'warning numbering-gap']);
    await editDeck(folder, add(ref, { category: 'promise' }));
    expect(textOf(folder)).toBe(text);
  });
});

describe('Cut Your Heart', () => {
  it('saves a heart without swords with a warning, and takes its answers away with it', async () => {
    const folder = shipped('cut-your-heart');
    const before = snapshot(folder);
    const added = await editDeck(folder, { type: 'add-heart', name: 'Home Sickness', description: 'I miss home.' });
    expect(codesOf(added)).toEqual(['warning heart-short-of-swords']);
    const answer = { type: 'set-answer', sword: 'Ex 20:3', heart: 'Home Sickness', reason: 'First: God.' } as const;
    expect(diffOf((await editDeck(folder, answer)).changes[0]!)).toEqual({
      removed: [],
      added: ['    - heart: home-sickness', "      reason: 'First: God.'"],
    });
    await editDeck(folder, { type: 'change-heart', heart: 'home-sickness', id: 'longing' });
    expect(dataOf(folder, 'swords.yaml')[0].answers.at(-1).heart).toBe('longing');
    await editDeck(folder, { type: 'remove-heart', heart: 'longing' });
    expect(snapshot(folder)).toEqual(before);
  });

  it('puts a sword in Bible order, and lets its answers come and go', async () => {
    const folder = shipped('cut-your-heart');
    const [sword, heart] = ['Genesis 4:7', 'anger'];
    expect(codesOf(await editDeck(folder, { type: 'add-card', ref: sword }))).toEqual(['warning sword-without-heart']);
    await editDeck(folder, { type: 'set-answer', sword, heart, reason: 'Rule it.' });
    expect(textOf(folder, 'swords.yaml')).toContain(
      '\n\n- ref: Genesis 4:7\n  answers:\n    - heart: anger\n      reason: Rule it.\n\n- ref: Exodus',
    );
    const tooLong = await editDeck(folder, { type: 'set-answer', sword, heart, reason: 'Ruleoverit'.repeat(30) });
    expect(codesOf(tooLong)).toEqual(['error text-too-long']);
    await editDeck(folder, { type: 'remove-answer', sword, heart });
    expect(dataOf(folder, 'swords.yaml')[0]).toEqual({ ref: sword, answers: [] });
  });
});

describe('Logos 66', () => {
  it('changes an objective on its own line, unless it becomes impossible', async () => {
    const folder = shipped('logos-66');
    const change = (needs: any) => editDeck(folder, { type: 'change-objective', objective: 'b2', needs });
    const { changes } = await change([{ kind: 'run', size: 3 }]);
    expect(diffOf(changes[0]!).added).toEqual(['    needs: [{ kind: run, size: 3 }]']);
    expect((await change(Array(3).fill({ kind: 'group', size: 5, of: 'history' }))).ok).toBe(false);
  });

  it('carries a new id to the books and objectives, and changes colours', async () => {
    const folder = shipped('logos-66');
    const result = await editDeck(folder, [
      { type: 'change-category', category: 'pauline', id: 'paul' },
      { type: 'change-special', special: 'wild', name: 'Joker' },
      { type: 'change-difficulty', difficulty: 'easy', colour: '#206030' },
    ]);
    expect(codesOf(result)).toEqual([]);
    expect(textOf(folder, 'books.yaml') + textOf(folder, 'objectives.yaml')).not.toContain('pauline');
    expect(dataOf(folder, 'deck.yaml')).toMatchObject({
      difficulties: { easy: '#206030' },
      specials: [{ name: 'Joker' }, {}, {}],
    });
  });
});

describe('an old fault is known by its entry, wherever that moves', () => {
  const faulty = '- ref: Jhon 3:16\n  category: hope\n- ref: John 1:1\n  category: hope\n  number: 0\n';

  it('so another field of the entry can change', async () => {
    const edits = [add('Psalm 23:1', { at: 0 }), { type: 'change-card', card: 'Jhon 3:16', number: 4 } as const];
    expect(await editDeck(deckWith(faulty), edits)).toMatchObject({ ok: true, diagnostics: [] });
  });

  it.each([
    [{ card: 'Jhon 3:16', ref: 'Jhon 3:17' }, 'unknown-book', 'ref'],
    [{ card: 'John 1:1', number: 100_000 }, 'bad-value', 'number'],
  ])('but %j may not put a new fault in its place', async (change, code, field) => {
    const { diagnostics } = await editDeck(deckWith(faulty), { type: 'change-card', ...change });
    expect(diagnostics).toMatchObject([{ severity: 'error', code, field, edit: 0 }]);
  });
});

describe('an old fault does not let a new one in', () => {
  const retyped = (id: string, file: string, from: string | RegExp, to: string) => {
    const folder = shipped(id);
    writeFileSync(join(folder, file), textOf(folder, file).replace(from, to));
    return folder;
  };

  it('in its own item of a list, though another item may change', async () => {
    const folder = retyped('cut-your-heart', 'swords.yaml', /reason: .*/, `reason: ${'Toolong'.repeat(40)}`);
    const [{ ref: sword, answers }] = dataOf(folder, 'swords.yaml');
    const answer = (heart: string, reason: string) => editDeck(folder, { type: 'set-answer', sword, heart, reason });
    expect(codesOf(await answer(answers[0].heart, 'Toolong'.repeat(39)))).toEqual(['error text-too-long']);
    expect(await answer('shame', 'It is short.')).toMatchObject({ ok: true, diagnostics: [] });
  });

  it("in an objective's needs", async () => {
    const folder = retyped('logos-66', 'objectives.yaml', /size: \d/, 'size: 12');
    const needs = [{ kind: 'run', size: 11 }] as const;
    expect(codesOf(await editDeck(folder, { type: 'change-objective', objective: 'A1', needs }))).toEqual([
      'error bad-value',
    ]);
  });

  it('by being mended', async () => {
    const edits = [{ type: 'remove-card', card: 'Jhon 3:16' } as const, add('John 1:1', { category: undefined })];
    expect(codesOf(await editDeck(deckWith('- ref: Jhon 3:16\n  category: hope\n'), edits))).toEqual([
      'error missing-key',
    ]);
  });

  it('but may be handed on by a swap', async () => {
    const folder = retyped('bible-cards', 'cards.yaml', '  number: 2\n', '');
    const [first, second] = dataOf(folder);
    expect((await editDeck(folder, { type: 'swap-cards', card: first.ref, with: second.ref })).ok).toBe(true);
  });
});

it('a change of translation does not let a verse in twice', async () => {
  const result = await editDeck(deckWith('- John 1:1\n- John 3:16\n', PLAIN), [
    { type: 'change-deck', translation: 'web' },
    { type: 'change-card', card: 'John 1:1', ref: 'John 3:16' },
  ]);
  expect(codesOf(result)).toEqual(['error duplicate-verse']);
});

it.each<[string, any, string, string]>([
  ['bible-cards', { type: 'change-deck', back: 'plain' }, 'unknown-key', '`back` has no meaning in a `bible-cards`'],
  ['cut-your-heart', add('Ruth 1:1'), 'wrong-kind', 'deck has no categories.'],
  ['verse-cards', add('Ruth 1:1', { answers: [] }), 'wrong-kind', 'deck has no hearts.'],
  ['verse-cards', add('Ruth 1:1', { gold: true }), 'wrong-kind', 'deck has no Gold Cards.'],
  ['logos-66', { type: 'change-special', special: 'wlid' }, 'unknown-card', 'There is no card `wlid`.'],
])('%s refuses %j as %s', async (id, edit, code, words) => {
  const { diagnostics } = await editDeck(shipped(id), edit);
  expect(diagnostics).toMatchObject([{ code, message: expect.stringContaining(words) }]);
});

it('a book of Logos 66 changes like any named entry', async () => {
  const folder = shipped('logos-66');
  await editDeck(folder, { type: 'change-book', book: 'Philemon', abbreviation: 'Phm' });
  expect(dataOf(folder, 'books.yaml').find(({ book }: any) => book === 'Phlm').abbreviation).toBe('Phm');
});
