import { appendFileSync, cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { build, markPrinted } from '../../src/index.js';
import { compareCards } from '../../src/pipeline/build/reprint.js';
import { readDuplexCards } from '../support/pdf.js';
import { copyDeck, filesIn, psalm119, readJson, scratch, snapshot, verseDeck, writeFiles } from '../support/scratch.js';

function project(references = psalm119(3)) {
  const home = scratch(verseDeck(references));
  const run = async (out, options = {}) => {
    const result = await build(join(home, 'content'), { out: join(home, out), only: 'cards', paper: 'a4', ...options });
    return result.decks[0]!;
  };
  const edit = (next) => writeFiles(home, verseDeck(next));
  return { home, run, edit, deck: join(home, 'content', 'memory') };
}

/** A deck that has quick-reference cards, and an edit that shows on them. */
function logos() {
  const [deck, out] = [copyDeck('logos-66', scratch()), scratch()];
  const run = async (options = {}) => (await build(deck, { out, only: 'cards', paper: 'a4', ...options })).decks[0]!;
  const rename = () => {
    const file = join(deck, 'deck.yaml');
    writeFileSync(file, readFileSync(file, 'utf8').replace('name: Prophecy', 'name: Zebra'));
  };
  return { deck, out, run, rename };
}

const ids = (cards) => cards.map(({ id }) => id);
const reprinted = async ({ folder }, paper = 'a4') =>
  (await readDuplexCards(join(folder, `reprint-${paper}.pdf`))).map(({ front }) => /\w+ \d+:\d+/.exec(front)?.[0]);

describe("a card's hash", () => {
  it('is the same on every paper, layout, bleed and shop', async () => {
    const { run } = project();
    const variants = [{}, { paper: 'letter', layout: 'fold', bleed: true }, { for: 'drivethru' }, { copies: 2 }];
    const records: unknown[] = [];
    for (const [index, options] of variants.entries()) {
      records.push(readJson((await run(`out${index}`, options)).folder, 'manifest.json').cards);
    }
    expect(records).toEqual(variants.map(() => records[0]));
    expect(new Set((records[0] as any).map(({ hash }) => hash)).size).toBe(3);
  });

  it('stays when another card is added in front, and so does what is printed on it', async () => {
    const { run, edit, home } = project(psalm119(9));
    const before = await run('old');
    edit(['John 11:35', ...psalm119(9)]);
    const after = await run('new', { since: join(home, 'old') });
    expect(readJson(after.folder, 'manifest.json').cards.slice(1)).toEqual(
      readJson(before.folder, 'manifest.json').cards,
    );
    const read = ({ folder }) => readDuplexCards(join(folder, 'cards-a4.pdf'));
    expect((await read(after)).slice(1)).toEqual(await read(before));
    expect(await reprinted(after)).toEqual(['John 11:35']);
  });
});

describe('a reprint', () => {
  it('holds what was added or changed, and lists what was removed', async () => {
    const { run, edit, home } = project();
    await run('out');
    edit(['Psalm 119:3', 'Psalm 119:1\n  text: Blessed are the undefiled in the way', 'John 11:35']);
    const deck = await run('out', { since: join(home, 'out') });
    const { added, changed, removed } = deck.changes!;
    expect([added, changed, removed].map(ids)).toEqual([['John.11.35'], ['Ps.119.1'], ['Ps.119.2']]);
    expect(await reprinted(deck)).toEqual(['Psalm 119:1', 'John 11:35']);
  });

  it('is the same however often it is asked for, and then follows on from itself', async () => {
    const { run, edit, home } = project();
    const since = () => run('out', { since: join(home, 'out') });
    await run('out');
    edit(psalm119(4));
    const first = await since();
    const files = snapshot(first.folder);
    expect([await since(), await since()]).toEqual([first, first]);
    expect(snapshot(first.folder)).toEqual(files);

    edit(psalm119(5));
    const next = await since();
    expect(await reprinted(next)).toEqual(['Psalm 119:5']);
    expect(next.warnings).toEqual([expect.stringContaining('--cards "Ps.119.4"')]);
    await run('out');
    expect((await since()).changes).toEqual({ added: [], changed: [], removed: [] });
    expect(filesIn(first.folder)).toEqual(['cards-a4.pdf', 'manifest.json']);
  });

  it.each([undefined, 'a4'])('comes on one paper after the other, when the first build had paper %s', async (paper) => {
    const { run, edit, home } = project();
    await run('out', { paper });
    edit(psalm119(4));
    await run('out', { since: join(home, 'out') });
    const deck = await run('out', { since: join(home, 'out'), paper: 'letter' });
    expect([await reprinted(deck), await reprinted(deck, 'letter')]).toEqual(Array(2).fill(['Psalm 119:4']));
  });

  it('starts on each paper from what was last made on it', async () => {
    const { run, edit, home } = project();
    await run('out', { paper: undefined });
    edit(psalm119(4));
    await run('out');
    edit(psalm119(5));
    const deck = await run('out', { since: join(home, 'out'), paper: undefined });
    expect(await reprinted(deck)).toEqual(['Psalm 119:5']);
    expect(await reprinted(deck, 'letter')).toEqual(['Psalm 119:4', 'Psalm 119:5']);
    expect(deck.changes).toEqual(deck.changesByPaper!.letter);
  });

  it.each([{ cards: ['Ps.119.4'] }, { for: 'drivethru', paper: undefined }, { only: 'box' }])(
    'is not hidden by a build with %o',
    async (between) => {
      const { run, edit, home } = project();
      await run('out');
      edit(psalm119(4));
      await run('out', between);
      expect(await reprinted(await run('out', { since: join(home, 'out') }))).toEqual(['Psalm 119:4']);
    },
  );

  it('is in the size and ink of the cards that it joins', async () => {
    const { run, edit, deck } = project();
    await markPrinted(deck, { size: 'bridge', ink: 'saving' });
    await markPrinted(deck);
    edit(psalm119(4));
    const { changes, warnings, folder } = await run('out', { sincePrinted: true });
    expect([ids(changes!.added), changes!.changed, warnings]).toEqual([['Ps.119.4'], [], []]);
    expect(readJson(folder, 'manifest.json')).toMatchObject({ size: 'bridge', ink: 'saving' });
  });

  it.each(['since', 'sincePrinted'])('holds a changed quick-reference card, by %s', async (option) => {
    const { run, rename, deck, out } = logos();
    await run({ only: ['cards', 'reference'] });
    await markPrinted(deck);
    rename();
    // Neither these sheets nor a look at the quick-reference cards alone counts as their printing.
    await run();
    await run({ only: 'reference' });
    const { folder, changes } = await run({ [option]: option === 'since' ? out : true });
    const references = ids(readJson(folder, 'manifest.json').references);
    const changed = ids(changes!.changed);
    expect(changed.some((id) => references.includes(id))).toBe(true);
    const cards = await readDuplexCards(join(folder, 'reprint-a4.pdf'));
    expect(cards).toHaveLength(changes!.changed.reduce((sum, { copies }) => sum + copies, 0));
    expect(cards.filter(({ front, back }) => !/zebra/i.test(front + back))).toEqual([]);
  });

  it('counts from printed.json through any number of builds', async () => {
    const { run, edit, deck } = project();
    await markPrinted(deck);
    edit(psalm119(4));
    await run('out');
    edit(psalm119(5));
    expect(await reprinted(await run('out', { sincePrinted: true }))).toEqual(['Psalm 119:4', 'Psalm 119:5']);
  });

  it("of a new sword touches only its own heart's guide", async () => {
    const deck = copyDeck('cut-your-heart', scratch());
    await markPrinted(deck);
    appendFileSync(
      join(deck, 'swords.yaml'),
      '\n- ref: Obadiah 1:3\n  answers:\n    - { heart: pride, reason: Pride deceives. }\n',
    );
    const { decks } = await build(deck, { out: scratch(), only: 'cards', paper: 'a4', sincePrinted: true });
    const touched = ids(Object.values(decks[0]!.changes!).flat());
    expect(touched.filter((id) => !id.startsWith('guide-pride-'))).toEqual(['Obad.1.3']);
    expect(touched.length).toBeGreaterThan(1);
  });

  it('is refused without a starting point, or with a damaged one', async () => {
    const { run, home, deck } = project();
    await expect(run('out', { since: join(home, 'nowhere') })).rejects.toThrow(/holds no build/);
    await expect(run('out', { sincePrinted: true })).rejects.toThrow(/No deck has a printed.json/);
    writeFileSync(join(deck, 'printed.json'), '{"format": 1, "deck": "memory", "cards": [');
    await expect(run('out', { sincePrinted: true })).rejects.toThrow(/printed.json is damaged/);
    expect(existsSync(join(home, 'out'))).toBe(false);
  });

  it("always turns the printed pile into today's deck, printing no look that is already there", () => {
    const card = fc.record({ id: fc.constantFrom(...'abcdef'), hash: fc.constantFrom(...'xyz'), copies: fc.nat(3) });
    const record = fc.uniqueArray(card, { selector: ({ id }) => id });
    const count = (cards, hash) => cards.reduce((sum, each) => sum + (each.hash === hash ? each.copies : 0), 0);
    const property = fc.property(record, record, (before: any, now: any) => {
      const { added, changed } = compareCards(before, now);
      const printed = [...added, ...changed].map((each) => ({ ...now.find(({ id }) => id === each.id), ...each }));
      for (const hash of 'xyz') expect(count(printed, hash)).toBe(Math.max(0, count(now, hash) - count(before, hash)));
    });
    fc.assert(property, { seed: 1 });
  });
});

// The fixtures are what format 1 looked like on the day it was made. They are never regenerated.
describe('records in format 1', () => {
  const fixture = (name) => join(import.meta.dirname, 'fixtures', name);
  const expectReprint = ({ changes, warnings }) => {
    expect(warnings).toEqual([]);
    expect([changes.added, changes.removed].map(ids)).toEqual([['John.11.35'], ['Ps.119.3']]);
  };

  it('still open as a manifest', async () => {
    const { run, home } = project([...psalm119(2), 'John 11:35']);
    writeFiles(home, { 'out/memory/cards-a4-fronts.pdf': '', 'out/memory/cards-a4-backs.pdf': '' });
    cpSync(fixture('manifest-1.json'), join(home, 'out', 'memory', 'manifest.json'));
    const deck = await run('out', { since: join(home, 'out') });
    expectReprint(deck);
    expect(filesIn(deck.folder)).toEqual(['cards-a4.pdf', 'manifest.json', 'reprint-a4.pdf']);
  });

  it('still open as printed.json, saved by Windows too', async () => {
    const { run, deck } = project([...psalm119(2), 'John 11:35']);
    const text = readFileSync(fixture('printed-1.json'), 'utf8');
    writeFileSync(join(deck, 'printed.json'), `\uFEFF${text.replaceAll('\n', '\r\n')}`);
    expectReprint((await run('out', { sincePrinted: true })) as any);
  });

  it('call no quick-reference card changed, since they know of none', async () => {
    const { run, deck } = logos();
    await markPrinted(deck);
    const { references, ...record } = readJson(deck, 'printed.json');
    writeFileSync(join(deck, 'printed.json'), JSON.stringify(record));
    expect(references).not.toEqual([]);
    expect(await run({ sincePrinted: true })).toMatchObject({
      changes: { added: [], changed: [], removed: [] },
      warnings: [expect.stringContaining('quick-reference')],
    });
  });

  it('keep their reprint while the deck is unchanged', async () => {
    const { run, home } = project();
    const manifest = { ...readJson(fixture('manifest-1.json')), files: ['cards-a4.pdf', 'reprint-a4.pdf'] };
    writeFiles(join(home, 'out', 'memory'), { 'reprint-a4.pdf': '', 'manifest.json': JSON.stringify(manifest) });
    expect(filesIn((await run('out', { since: join(home, 'out') })).folder)).toContain('reprint-a4.pdf');
  });

  it('are the latest: one in a later format is not written over', async () => {
    const { run, home, deck } = project();
    const later = '{"format": 2}';
    writeFiles(home, { 'out/memory/manifest.json': later, 'content/memory/printed.json': later });
    const before = snapshot(home);
    await expect(run('out')).rejects.toThrow(/from a later versedeck/);
    await expect(markPrinted(deck)).rejects.toThrow(/from a later versedeck/);
    expect(snapshot(home)).toEqual(before);
  });
});
