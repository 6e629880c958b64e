import fs from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { replaceFiles } from '../../src/core/writes/batch.js';
import { build, calibrate, check, exportDecks, markPrinted } from '../../src/index.js';
import { filesIn, psalm119, readJson, scratch, snapshot, verseDeck, writeFiles } from '../support/scratch.js';

afterEach(() => vi.restoreAllMocks());

function project(files = {}) {
  const home = scratch({ ...verseDeck(psalm119(2)), ...files });
  const [content, out] = [join(home, 'content'), join(home, 'out')];
  const run = (options = {}) => build(content, { out, only: 'cards', paper: 'a4', ...options });
  return { home, content, out, run, folder: join(out, 'memory') };
}

describe('a rebuild', () => {
  it('merges a partial build into the manifest, to the same bytes as a whole one', async () => {
    const [whole, pieces] = [project(), project()];
    await whole.run({ only: undefined, paper: undefined });
    await pieces.run({ only: 'box', paper: undefined });
    await pieces.run({ paper: 'letter' });
    await pieces.run({ only: ['rulebook', 'booklet', 'proof'], paper: undefined });
    await pieces.run();
    expect(snapshot(pieces.out)).toEqual(snapshot(whole.out));
    expect(readJson(whole.folder, 'manifest.json')).toMatchObject({ format: 1, deck: 'memory', outdated: [] });
  });

  it("removes its own stale files and never a user's", async () => {
    const { home, run, folder } = project();
    await run({ layout: 'manual' });
    await run({ for: 'mpc' });
    const own = { 'notes.txt': 'mine', 'reprint-a4.pdf': 'mine', 'mpc/fronts/003-joker.png': 'mine' };
    writeFiles(folder, own);
    writeFiles(home, verseDeck(psalm119(1)));
    await run();
    await run({ for: 'mpc' });
    const { files } = readJson(folder, 'manifest.json');
    expect(files.filter((name) => !/^mpc\/(backs|cards|order)/.test(name))).toEqual([
      'cards-a4.pdf',
      'mpc/fronts/001-Ps-119-1.png',
    ]);
    expect(filesIn(folder)).toEqual([...files, ...Object.keys(own), 'manifest.json'].sort());
  });

  it.each([
    ['an edit', (home) => writeFiles(home, verseDeck(psalm119(3))), {}],
    ['a new size', () => {}, { size: 'large' }],
  ])('names the files that %s leaves behind, until they are made again', async (_, edit, options) => {
    const { home, run } = project();
    await run({ only: ['cards', 'box'] });
    edit(home);
    expect((await run(options)).decks[0]!.outdated).toEqual(['box-a4.pdf']);
    expect((await run({ ...options, only: 'box' })).decks[0]!.outdated).toEqual([]);
  });

  it('names an outdated file whatever was built last, in whichever ink, and never one that is up to date', async () => {
    const { home, run } = project();
    const outdated = async (options) => (await run(options)).decks[0]!.outdated;
    await run({ only: ['cards', 'box'] });
    expect(await outdated({ ink: 'saving', paper: 'letter' })).toEqual([]);
    expect(await outdated({ cards: ['Ps.119.1'], size: 'large' })).toEqual([]);
    writeFiles(home, verseDeck(psalm119(3)));
    expect(await outdated({ only: 'box' })).toEqual(['cards-a4.pdf', 'cards-letter.pdf', 'chosen-a4.pdf']);
    expect(await outdated({})).toEqual(['cards-letter.pdf']);
  });

  it.each([
    [{ for: 'mpc', paper: undefined }, 'mpc-chosen/fronts/001-Ps-119-2.png'],
    [{ for: 'drivethru', paper: undefined }, 'drivethru-chosen/cards.pdf'],
    [{ for: 'tts', paper: undefined }, 'tts-chosen/deck.json'],
    [{ outlines: true }, 'chosen-a4-outlines-last.svg'],
  ])("of chosen cards with %o leaves the whole deck's files alone", async (options, name) => {
    const { run, folder } = project();
    await run(options);
    const { 'manifest.json': _, ...whole } = snapshot(folder);
    expect((await run({ ...options, cards: ['Ps.119.2'] })).decks[0]!.removed).toEqual([]);
    expect(snapshot(folder)).toMatchObject({ ...whole, [name]: expect.any(String) });
  });

  it('takes away the cards of a deck that has been emptied, and says that it has none', async () => {
    const { home, run, folder } = project();
    const both = async () => [await run(), await run({ for: 'drivethru' })].map(({ decks }) => decks[0]!.warnings);
    await both();
    writeFiles(home, { 'content/memory/cards.yaml': '[]\n' });
    expect(await both()).toEqual(Array(2).fill([expect.stringContaining('no cards')]));
    expect(filesIn(folder)).toEqual(['manifest.json']);
  });

  it('goes on past a damaged manifest, with a warning', async () => {
    const { run, folder } = project({ 'out/memory/manifest.json': '{"format": 1, "fil' });
    expect((await run()).decks[0]!.warnings).toEqual([expect.stringContaining('damaged')]);
    expect(readJson(folder, 'manifest.json').files).toEqual(['cards-a4.pdf']);
  });
});

describe('a failure leaves everything as it was', () => {
  it('when any one deck has an error', async () => {
    const { home, content, out, run } = project();
    await run();
    writeFiles(home, { ...verseDeck(psalm119(3)), ...verseDeck(['John 3:99'], 'content/other') });
    const before = snapshot(home);
    const results = [await run(), await markPrinted(content)];
    for (const format of ['package', 'json', 'svg'] as const) {
      results.push(await exportDecks(content, { format, out: join(out, format) }));
    }
    expect(results.filter(({ ok }) => ok)).toEqual([]);
    expect(snapshot(home)).toEqual(before);
  });

  it('when a verse cannot fit, which is reported at its line beside the faults of the content', async () => {
    const { run, out, content } = project(verseDeck(['John 3:99', 'Genesis 1:1-9:29']));
    const { diagnostics } = await run();
    const file = join(content, 'memory', 'cards.yaml');
    expect(diagnostics).toMatchObject([1, 2].map((line) => ({ file, line, severity: 'error' })));
    expect((await check(content)).diagnostics).toEqual(diagnostics);
    expect(fs.existsSync(out)).toBe(false);
  });

  it.each([1, 2, 3, 4])('when move %i into place is refused, as a PDF viewer on Windows does', async (nth) => {
    const { home, run } = project();
    await run({ layout: 'manual' });
    const before = snapshot(home);
    const rename = fs.renameSync;
    let moves = 0;
    vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
      if (++moves === nth) throw Object.assign(new Error('busy'), { code: 'EBUSY', syscall: 'rename' });
      rename(from, to);
    });
    await expect(run()).rejects.toThrow(/open in another program/);
    expect(snapshot(home)).toEqual(before);
  });

  it.skipIf(process.platform === 'win32')('when the folder is unwritable', async () => {
    const out = scratch({ 'a.pdf': 'old' });
    fs.chmodSync(out, 0o555);
    // Root may write anywhere, so the test becomes an ordinary user.
    const isRoot = process.geteuid!() === 0;
    if (isRoot) process.seteuid!(65534);
    const failure = await replaceFiles(out, (batch) => batch.write('a.pdf', 'new')).catch((cause) => cause);
    if (isRoot) process.seteuid!(0);
    fs.chmodSync(out, 0o755);
    expect(failure).toMatchObject({ fault: 'input', message: `Cannot write to ${out}: permission is denied.` });
    expect(fs.readFileSync(join(out, 'a.pdf'), 'utf8')).toBe('old');
  });

  it('when a folder stands in the place of a file', async () => {
    const { home, run } = project({ 'out/memory/cards-a4.pdf/letter.txt': 'mine' });
    const before = snapshot(home);
    await expect(run({ paper: undefined })).rejects.toThrow(/cards-a4.pdf: it is not a file/);
    expect(snapshot(home)).toEqual(before);
  });
});

describe('nothing outside the output folder is touched', () => {
  it("by a manifest's list of files", async () => {
    const { home, run, folder } = project({ 'keep/fronts/a.png': 'mine', 'out/memory/thesis.pdf': 'mine' });
    fs.symlinkSync(join(home, 'keep'), join(folder, 'mpc'));
    const outside = join(home, 'keep', 'fronts', 'a.png');
    const files = ['../../keep/fronts/a.png', outside, 'mpc/fronts/a.png', 'thesis.pdf', '..\\x', '.', ''];
    writeFiles(folder, { 'manifest.json': JSON.stringify({ format: 1, deck: 'memory', files, cards: [] }) });
    await run();
    await expect(run({ for: 'mpc' })).rejects.toThrow(/it is a link/);
    expect(filesIn(join(home, 'keep'))).toEqual(['fronts/a.png']);
    expect(fs.existsSync(join(folder, 'thesis.pdf'))).toBe(true);
  });

  it("by a link in the place of a deck's folder", async () => {
    const { home, run, folder } = project({ 'keep/a.txt': 'mine', 'out/.keep': '' });
    fs.symlinkSync(join(home, 'keep'), folder);
    await expect(run()).rejects.toThrow(/it is a link/);
    expect(filesIn(join(home, 'keep'))).toEqual(['a.txt']);
  });

  it('by a link in the place of a file', async () => {
    const { home, content, run } = project({ 'keep.txt': 'mine', 'out/memory/.keep': '' });
    const links = ['out/memory/cards-a4.pdf', 'out/memory/manifest.json', 'content/memory/printed.json'];
    for (const link of links) fs.symlinkSync(join(home, 'keep.txt'), join(home, link));
    await expect(run()).rejects.toThrow(/did not make them/);
    await run({ force: true });
    await markPrinted(content, { force: true });
    expect(fs.readFileSync(join(home, 'keep.txt'), 'utf8')).toBe('mine');
    expect(links.filter((link) => !fs.lstatSync(join(home, link)).isFile())).toEqual([]);
  });

  it.each(['../a', '/a', 'a/../../b', ''])('by the name "%s"', async (name) => {
    const home = scratch();
    await expect(replaceFiles(join(home, 'out'), (batch) => batch.write(name, ''))).rejects.toThrow(/cannot be/);
    expect(fs.readdirSync(home)).toEqual([]);
  });

  it('and nothing inside an installed package, even through a link', async () => {
    const { home, content, run } = project(verseDeck(psalm119(1), 'node_modules/decks/memory'));
    fs.symlinkSync(join(home, 'node_modules', 'decks'), join(home, 'linked'));
    const before = snapshot(home);
    const out = join(home, 'linked', 'out');
    const calls = [
      () => run({ out }),
      () => calibrate({ out }),
      () => exportDecks(content, { out, format: 'json' }),
      () => markPrinted(join(home, 'linked')),
    ];
    for (const call of calls) await expect(call()).rejects.toThrow(/inside an installed package/);
    expect(snapshot(home)).toEqual(before);
  });
});
