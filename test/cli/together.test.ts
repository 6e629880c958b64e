// Real processes that meet in one folder, or are killed between two of their renames.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, cpSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { beforeAll, describe, expect, it } from 'vitest';
import { digestAt } from '../../src/core/writes/contents.js';
import { build, check, deckVersion, exportDecks } from '../../src/index.js';
import { Session } from '../../src/studio/deck/session.js';
import { CLI, command, environment } from '../support/cli.js';
import { filesIn, psalm119, readJson, scratch, snapshot, verseDeck, writeFiles } from '../support/scratch.js';
import { IN_FULL, sweep } from '../support/sweeps.js';

async function run(cwd: string, call: string, env: Record<string, string>) {
  const words = ['--require', join(import.meta.dirname, 'at-rename.cjs'), ...CLI, ...call.split(' ')];
  const child = spawn(process.execPath, words, { cwd, env: environment(cwd, env), stdio: 'ignore' });
  const [status, signal] = await once(child, 'close');
  return signal ?? status;
}

const killAt = async (nth: number, cwd: string, call: string) =>
  expect(await run(cwd, call, { KILL_AT: `${nth}` })).toBe('SIGKILL');
const atOnce = async (cwd: string, calls: string[]) =>
  expect(await Promise.all(calls.map((call) => run(cwd, call, { SLOW_MS: '150' })))).toEqual(calls.map(() => 0));

const DECK = {
  'deck/deck.yaml':
    'kind: verse-cards\ntitle: Ours\ncategories:\n  - id: love\n    name: Love\n    colour: "#900"\n  - id: hope\n    name: Hope\n    colour: "#009"\n',
  'deck/cards.yaml': '- { ref: John 11:35, category: love }\n',
};
const REMOVE = 'remove deck --category love --move-to hope';
const categoriesOf = async (deck) => {
  const { categories, cards } = (await check(deck)).decks[0] as any;
  return [categories.map(({ id }) => id), cards[0].category];
};
const [BEFORE, AFTER] = [
  [['love', 'hope'], 'love'],
  [['hope'], 'hope'],
];

describe('commands at once', () => {
  it.runIf(IN_FULL)('leave a manifest as if they had come one after another', async () => {
    const [home, calm] = [scratch(verseDeck(psalm119(2))), scratch()];
    const calls = ['cards --paper a4', 'cards --paper letter', 'box --paper a4', 'box --paper letter'];
    await atOnce(
      home,
      calls.map((call) => `build --out out --only ${call}`),
    );
    await build(join(home, 'content'), { out: calm, only: ['cards', 'box'] });
    expect(snapshot(join(home, 'out'))).toEqual(snapshot(calm));
  });

  it.runIf(IN_FULL)('of different sorts leave a list that knows all of their files', async () => {
    const home = scratch(verseDeck(psalm119(1)));
    await atOnce(home, [
      'export --format svg --out out',
      'export --format png --dpi 36 --out out',
      'export --format json --out out/memory/deck.json',
      'calibrate --paper a4 --out out/memory',
    ]);
    const folder = join(home, 'out', 'memory');
    expect(['.versedeck-files.json', ...readJson(folder, '.versedeck-files.json').files]).toEqual(filesIn(folder));
  });

  it('lose no card and no saved answer', async () => {
    const home = scratch(verseDeck(psalm119(1)));
    const saves = ['--offset 1,2', '--layout manual'].map((flags) => `calibrate --save ${flags}`);
    await atOnce(home, [...[2, 3, 4].map((verse) => `add content Ps.119.${verse}`), ...saves]);
    expect((await check(join(home, 'content'))).decks[0]!.cards).toHaveLength(4);
    expect(readJson(home, '.config/versedeck/printer.json')).toMatchObject({ layout: 'manual', offset: { x: 1 } });
  });

  it('never read a deck that is half saved', async () => {
    const home = scratch(DECK);
    const isAsBefore = ([name, text]) => readFileSync(join(home, name), 'utf8') === text;
    const saving = run(home, REMOVE, { SLOW_MS: '700' });
    while (Object.entries(DECK).every(isAsBefore)) await setTimeout(5);
    expect(await categoriesOf(join(home, 'deck'))).toEqual(AFTER);
    expect(await saving).toBe(0);
  });
});

describe.skipIf(process.platform === 'win32')('after a kill between the two renames of an edit', () => {
  const killed = scratch(DECK);
  beforeAll(() => killAt(2, killed, REMOVE));

  /** A copy of what the kill left. */
  function halfSaved() {
    const home = scratch();
    cpSync(killed, home, { recursive: true, preserveTimestamps: true });
    const names = Object.keys(DECK);
    const saved = names.filter((name) => readFileSync(join(home, name), 'utf8') !== DECK[name]);
    expect(saved).toHaveLength(1);
    return { home, deck: join(home, 'deck'), saved: saved[0]!, unsaved: names.find((name) => name !== saved[0])! };
  }
  const expectTidy = (deck) => expect(readdirSync(deck).filter((name) => name.startsWith('.'))).toEqual([]);

  it.each([
    'check deck',
    'build deck --only cards --paper a4',
    'export deck --format json',
    'printed deck',
    'add deck Ps.23.1 --category hope',
    'import deck list.txt --category hope',
  ])('"%s" finishes it, and says so', async (call) => {
    const { home, deck } = halfSaved();
    writeFiles(home, { 'list.txt': 'Psalm 23:1\n' });
    expect(await command(home, call)).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('has been finished'),
    });
    expectTidy(deck);
    expect(await categoriesOf(deck)).toEqual(AFTER);
  });

  it('the studio finishes it, and so does a reader of a copy of the folder', async () => {
    const home = scratch(DECK);
    await killAt(2, home, REMOVE);
    const [deck, copy] = [join(home, 'deck'), halfSaved().home];
    const session = new Session(deck);
    await session.refresh();
    await session.close();
    expectTidy(deck);
    expect(deckVersion(join(copy, 'deck'))).toBe(deckVersion(deck));
    expect(await categoriesOf(deck)).toEqual(AFTER);
  });

  it.each([
    ['saved', AFTER],
    ['unsaved', BEFORE],
  ])("a person's edit to the %s file is kept, and the other file made to agree", async (which, expected) => {
    const half = halfSaved();
    appendFileSync(join(half.home, half[which]), '# Mine\n');
    expect(await categoriesOf(half.deck)).toEqual(expected);
    expect(readFileSync(join(half.home, half[which]), 'utf8')).toMatch(/# Mine\n$/);
    expectTidy(half.deck);
  });

  it('files that a person has put back stay as they were', async () => {
    const { home, deck } = halfSaved();
    writeFiles(home, DECK);
    expect(await categoriesOf(deck)).toEqual(BEFORE);
  });

  it('a second kill, as it is being undone, does no harm either', async () => {
    const { home, deck, unsaved } = halfSaved();
    appendFileSync(join(home, unsaved), '# Mine\n');
    await killAt(2, home, 'check deck');
    expect(await categoriesOf(deck)).toEqual(BEFORE);
    expectTidy(deck);
  });
});

describe.skipIf(process.platform === 'win32')('after a kill among the renames of an output', () => {
  it.each(sweep([1, 2, 3, 4], [2]))(
    'at rename %i, the next build needs no force and ends as a fresh one would',
    async (nth) => {
      const [home, fresh] = [scratch(verseDeck(psalm119(2))), scratch()];
      const make = (out, options = {}) => build(join(home, 'content'), { out, only: 'cards', paper: 'a4', ...options });
      await make(join(home, 'out'), { layout: 'manual' });
      writeFiles(home, verseDeck(psalm119(3)));
      await killAt(nth, home, 'build --out out --only cards --paper a4');
      writeFiles(home, verseDeck(psalm119(4)));
      await make(join(home, 'out'));
      await make(fresh);
      expect(snapshot(join(home, 'out'))).toEqual(snapshot(fresh));
    },
  );

  it('the next export needs no force either', async () => {
    const home = scratch(verseDeck(psalm119(2)));
    await killAt(2, home, 'export --format json --out decks.json');
    writeFiles(home, verseDeck(psalm119(3)));
    await exportDecks(join(home, 'content'), { format: 'json', out: join(home, 'decks.json') });
    expect(readJson(home, 'decks.json').memory.cards).toHaveLength(3);
  });
});

it.each(['../outside.txt', 'link/outside.txt'])('a journal that names %s moves nothing', async (name) => {
  const drafts = 'deck/.versedeck-1-abcdef';
  const home = scratch({ ...DECK, 'outside.txt': 'mine', [`${drafts}/0.new`]: 'theirs' });
  symlinkSync(home, join(home, 'deck', 'link'));
  const [before, after] = ['outside.txt', `${drafts}/0.new`].map((file) => digestAt(join(home, file)));
  writeFiles(home, { [`${drafts}/forward.json`]: JSON.stringify([{ name, serial: 0, before, after }]) });
  expect((await check(join(home, 'deck'))).ok).toBe(true);
  expect(readFileSync(join(home, 'outside.txt'), 'utf8')).toBe('mine');
});
