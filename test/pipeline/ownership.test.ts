import fs from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { build, calibrate, check, exportDecks, markPrinted, site } from '../../src/index.js';
import { command } from '../support/cli.js';
import { filesIn, psalm119, readJson, scratch, snapshot, verseDeck, writeFiles } from '../support/scratch.js';

afterEach(() => vi.unstubAllEnvs());

const exporter =
  (format, file = '') =>
  (dir, out, options = {}) =>
    exportDecks(dir, { format, out: join(out, file), ...(format === 'png' && { dpi: 36 }), ...options });

/** Each writer, and one of the files that it makes. */
const WRITERS: Record<string, [(dir: string, out: string, options?: object) => Promise<any>, string]> = {
  build: [(dir, out, options) => build(dir, { out, only: 'cards', paper: 'a4', ...options }), 'memory/cards-a4.pdf'],
  shop: [(dir, out, options) => build(dir, { out, for: 'mpc', only: 'cards', ...options }), 'memory/mpc/cards.csv'],
  package: [exporter('package'), 'data/index.js'],
  json: [exporter('json', 'decks.json'), 'decks.json'],
  'csv file': [exporter('csv', 'list.csv'), 'list.csv'],
  'csv folder': [exporter('csv'), 'memory.csv'],
  svg: [exporter('svg'), 'memory/fronts/Ps.119.1.svg'],
  png: [exporter('png'), 'memory/fronts/Ps.119.1.png'],
  site: [(dir, out, options) => site(dir, { out, ...options }), 'memory/index.html'],
  calibrate: [(_, out, options) => calibrate({ out, paper: 'a4', ...options }), 'calibration-a4.pdf'],
};

function project(writer: string, files = {}) {
  const home = scratch({ ...verseDeck(psalm119(2)), ...files });
  const [write, name] = WRITERS[writer]!;
  const out = join(home, 'out');
  fs.mkdirSync(out, { recursive: true });
  const run = (options = {}, dir = 'content') => write(join(home, dir), out, options);
  const edit = () => writeFiles(home, verseDeck(['Psalm 119:1\n  text: Blessed are the undefiled', 'John 11:35']));
  return { home, out, run, edit, write, name, file: join(out, name) };
}

/** As format 1 kept them: lists of names, without digests. */
function stripRecords(out: string) {
  for (const name of filesIn(out).filter((each) => /(^|\/)(manifest|\.versedeck-files)\.json$/.test(each))) {
    const { hashes, editions, papers, references, title, ...record } = readJson(out, name);
    writeFiles(out, { [name]: JSON.stringify(record) });
  }
}

const refusal = { fault: 'input', hint: expect.stringContaining('--force') };

describe.each(Object.keys(WRITERS))('%s', (writer) => {
  it("replaces its own files, and a user's or a changed one only by force", async () => {
    const { home, out, run, edit, name, file } = project(writer);
    const expectSpared = async () => {
      const before = snapshot(home);
      await expect(run()).rejects.toMatchObject({ ...refusal, message: expect.stringContaining(file) });
      expect(snapshot(home)).toEqual(before);
      await run({ force: true });
      expect(fs.readFileSync(file, 'latin1')).not.toMatch(/mine$/);
    };
    writeFiles(out, { [name]: 'mine' });
    await expectSpared();
    edit();
    await run();
    await run();
    fs.appendFileSync(file, 'mine');
    await expectSpared();
  });

  it('goes on in a copy of the project, and in a folder of format 1', async () => {
    const { home, out, run, edit, write, name } = project(writer);
    await run();
    edit();
    stripRecords(out);
    const copy = scratch();
    fs.cpSync(home, copy, { recursive: true });
    await write(join(copy, 'content'), join(copy, 'out'));
    await run();
    const fresh = scratch();
    await write(join(home, 'content'), fresh);
    expect([snapshot(join(copy, 'out')), snapshot(out)]).toEqual([snapshot(fresh), snapshot(fresh)]);
    expect(filesIn(fresh)).toContain(name);
  });
});

describe('a file', () => {
  it('whose line ends a clone has changed is still its own', async () => {
    const { run, edit, file } = project('json');
    await run();
    fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replaceAll('\n', '\r\n'));
    edit();
    await run();
    expect(readJson(file).memory.cards[1].reference).toBe('John 11:35');
  });

  it('that was saved after a list of format 1 is taken for changed, also once the list is renewed', async () => {
    const { run, out, file, home } = project('csv folder', verseDeck(['John 11:35'], 'content/other'));
    await run();
    stripRecords(out);
    fs.appendFileSync(file, 'John 3:16\r\n');
    const tomorrow = new Date(Date.now() + 86_400_000);
    fs.utimesSync(file, tomorrow, tomorrow);
    await expect(run()).rejects.toMatchObject(refusal);
    await exportDecks(join(home, 'content', 'other'), { format: 'csv', out });
    await expect(run()).rejects.toMatchObject(refusal);
  });

  it.each([
    ['build', { layout: 'manual' }, 'memory/cards-a4.pdf'],
    ['svg', {}, 'memory/fronts/Ps.119.2.svg'],
  ])('of %s that is stale but changed is left and named, and removed only by force', async (writer, options, name) => {
    const { run, edit, out } = project(writer);
    await run();
    writeFiles(out, { [name]: 'mine' });
    edit();
    expect((await run(options)).warnings).toEqual([expect.stringContaining(join(out, name))]);
    expect(fs.readFileSync(join(out, name), 'utf8')).toBe('mine');
    await run({ ...options, force: true });
    expect(filesIn(out)).not.toContain(name);
  });

  it.each(['{"name": "my app"}', 'notes'])("with a record's name that holds %s is the user's", async (text) => {
    const { home, run } = project('build', { 'out/memory/manifest.json': text, 'content/memory/printed.json': text });
    const before = snapshot(home);
    await expect(run()).rejects.toMatchObject(refusal);
    await expect(markPrinted(join(home, 'content'))).rejects.toMatchObject(refusal);
    expect(snapshot(home)).toEqual(before);
  });

  it.each(['cards.yaml', 'deck.yaml', 'templates/rulebook.md', 'bible/JHN.usfm', 'printed.json'])(
    "that is a deck's %s is no output, even by force or through a link",
    async (name) => {
      const home = scratch({ [`content/memory/${name}`]: 'mine', ...verseDeck(psalm119(1)) });
      fs.symlinkSync(join(home, 'content', 'memory', name), join(home, 'link.csv'));
      const before = snapshot(home);
      for (const out of [join(home, 'content', 'memory', name), join(home, 'link.csv')]) {
        const exported = exportDecks(join(home, 'content'), { format: 'csv', out, force: true });
        await expect(exported).rejects.toThrow(/a deck's own files/);
      }
      expect(snapshot(home)).toEqual(before);
    },
  );

  it.each([
    ['build --only cards --paper a4', 'dist/print/memory/cards-a4.pdf'],
    ['export --format json --out decks.json', 'decks.json'],
    ['site', 'dist/site/index.html'],
    ['calibrate', 'dist/print/calibration-a4.pdf'],
    ['printed', 'content/memory/printed.json'],
  ])('in the way of "%s" yields to --force', async (call, name) => {
    const home = scratch({ ...verseDeck(psalm119(1)), [name]: 'mine' });
    expect([(await command(home, call)).status, (await command(home, `${call} --force`)).status]).toEqual([1, 0]);
  });
});

describe('two decks whose folders share a name', () => {
  const other = verseDeck(psalm119(3), 'other/memory');

  it.each(['build', 'shop', 'csv folder', 'svg', 'site'])('do not overwrite each other in %s', async (writer) => {
    const { home, run } = project(writer, other);
    await run();
    const before = snapshot(home);
    const message = expect.stringContaining(join(home, 'content', 'memory'));
    await expect(run({}, 'other')).rejects.toMatchObject({ ...refusal, message });
    expect(snapshot(home)).toEqual(before);
    await run({ force: true }, 'other');
    await run({}, 'other');
    await expect(run()).rejects.toMatchObject(refusal);
  });

  it('are one deck when it has been moved, or wholly rewritten, and no output names its place', async () => {
    const { run, home, out } = project('build');
    await run();
    fs.renameSync(join(home, 'content'), join(home, 'moved'));
    await run({}, 'moved');
    writeFiles(home, { 'moved/memory/deck.yaml': 'kind: verse-cards\ntitle: Another\n' });
    writeFiles(home, { 'moved/memory/cards.yaml': '- John 11:35\n' });
    expect(await run({}, 'moved')).toMatchObject({ ok: true, warnings: [] });
    expect(fs.readFileSync(join(out, 'memory', 'manifest.json'), 'utf8')).not.toContain('moved');
  });

  it.each([
    ['another title', 'kind: verse-cards\ntitle: Autumn\n', psalm119(4)],
    ['few of its cards', 'kind: verse-cards\ntitle: Memory Verses\n', ['Psalm 119:1', 'John 11:35']],
  ])('are told apart by %s, where nothing says which made the output', async (_, deck, cards) => {
    const files = { ...verseDeck(psalm119(4)), ...verseDeck(cards, 'other/memory'), 'other/memory/deck.yaml': deck };
    const home = scratch(files);
    const run = (folder) => build(join(home, folder), { out: join(home, 'out'), only: 'cards', paper: 'a4' });
    await run('content');
    vi.stubEnv('XDG_STATE_HOME', scratch());
    await expect(run('other')).rejects.toThrow('another deck');
    expect((await run('content')).ok).toBe(true);
  });

  it('are no clash once the first output has been deleted, and no home folder is needed', async () => {
    const { run, out, home } = project('build', other);
    await run();
    fs.rmSync(join(out, 'memory'), { recursive: true });
    expect((await run({}, 'other')).ok).toBe(true);
    vi.stubEnv('XDG_STATE_HOME', join(home, 'other', 'memory', 'deck.yaml'));
    expect((await run({}, 'other')).ok).toBe(true);
  });

  it.skipIf(process.platform !== 'linux')('are an error side by side, however their accents are stored', async () => {
    const home = scratch({ ...verseDeck(psalm119(1), 'e\u0301'), ...verseDeck(psalm119(2), '\u00e9') });
    expect((await check(home)).diagnostics).toMatchObject([{ code: 'duplicate-deck' }]);
  });
});

describe("a renamed deck's old output", () => {
  const rename = (home) => fs.renameSync(join(home, 'content', 'memory'), join(home, 'content', 'renamed'));

  it.each(['build', 'svg', 'csv folder'])('of %s is left, and named until it is deleted', async (writer) => {
    const { home, out, run, file } = project(writer);
    await run();
    rename(home);
    const old = writer === 'csv folder' ? file : join(out, 'memory');
    expect((await run()).warnings).toEqual([expect.stringContaining(`${old} is left behind`)]);
    fs.rmSync(old, { recursive: true });
    expect((await run()).warnings).toEqual([]);
  });

  it('is known by its cards on a computer that did not build it', async () => {
    const { home, out, run } = project('build');
    await run();
    rename(home);
    vi.stubEnv('XDG_STATE_HOME', scratch());
    expect((await run()).warnings).toEqual([expect.stringContaining(`${join(out, 'memory')} is left behind`)]);
  });

  it('is not confused with that of a deck which was only left out of the call', async () => {
    const { run } = project('build', verseDeck(psalm119(2), 'elsewhere/second'));
    await run();
    expect((await run({}, 'elsewhere')).warnings).toEqual([]);
  });
});
