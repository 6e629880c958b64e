import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { command, versedeck } from '../support/cli.js';
import { readPdf } from '../support/pdf.js';
import { filesIn, psalm119, readJson, scratch, snapshot, verseDeck, writeFiles } from '../support/scratch.js';

const sound = () => scratch(verseDeck(psalm119(2)));
const faulty = scratch(verseDeck(['John 3:16', 'John 3:99']));
const CARDS = 'build --only cards --paper a4';

describe('exit status', () => {
  it.each(['', 'bild', 'build --paper a5', 'build --offset 1', 'build --deck nope', 'check a b', 'verse'])(
    'is 2 for the call "%s", which is explained on stderr',
    async (call) => {
      const home = sound();
      const { status, stdout, stderr } = await command(home, call);
      expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
      expect(stderr).toMatch(/hint:|Usage:/);
      expect(existsSync(join(home, 'dist'))).toBe(false);
    },
  );

  it.each(['build', 'export --format json', 'printed', 'check nowhere', 'verse John 3:99'])(
    'is 1 for "%s" on bad input, with nothing on stdout',
    async (call) => {
      const { status, stdout, stderr } = await command(faulty, call);
      expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
      expect(stderr).toMatch(/error: .+\n(.*\n)* {2}hint: /);
      expect(filesIn(faulty)).toEqual(['content/memory/cards.yaml', 'content/memory/deck.yaml']);
    },
  );
});

describe('check', () => {
  it('shows the place, the line and a hint, in colour only when that is wanted', async () => {
    const { stderr } = await command(faulty, 'check', { NO_COLOR: '1', FORCE_COLOR: '1' });
    expect(stderr).toMatch(/^content.memory.cards\.yaml:2:8: error: .+\n {2}2 \| - ref: John 3:99\n {4}\| {8}\^\n/m);
    expect(stderr).not.toContain('\x1b');
    expect((await command(faulty, 'check', { FORCE_COLOR: '1' })).stderr).toContain('\x1b[31m');
  });

  it('lists problems as JSON on stdout', async () => {
    const { status, stdout, stderr } = await command(faulty, 'check --json');
    const [code, message, hint] = Array(3).fill(expect.any(String));
    const file = join('content', 'memory', 'cards.yaml');
    expect(JSON.parse(stdout)).toEqual([{ file, line: 2, column: 8, severity: 'error', code, message, hint }]);
    expect({ status, stderr }).toEqual({ status: 1, stderr: '' });
    expect(await command(sound(), 'check --json')).toEqual({ status: 0, stdout: '[]\n', stderr: '' });
  });

  it.each(['content/memory', 'content'])("in %s checks the user's deck, and not the bundled ones", async (folder) => {
    expect(await command(join(faulty, folder), 'check')).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/cards\.yaml:2:8: error/),
    });
  });

  it('falls back on the bundled decks, and names a deck that it passed over', async () => {
    const { stdout, stderr } = await command(scratch(verseDeck(psalm119(1), 'mine')), 'export --format json');
    expect(Object.keys(JSON.parse(stdout))).toContain('logos-66');
    expect(stderr).toMatch(/^mine.deck\.yaml:1:1: warning: .*bundled decks/m);
  });
});

describe('build', () => {
  it('gives the same bytes in another folder, time zone and language, from Windows paths and line ends', async () => {
    const home = sound();
    const files = Object.entries(verseDeck(psalm119(2), 'Mes cartes/é/memory'));
    const other = scratch(Object.fromEntries(files.map(([name, text]) => [name, text.replaceAll('\n', '\r\n')])));
    expect((await command(home, 'build --paper a4')).stdout).toContain('Memory Verses: 2 cards on 1 sheet');
    const call = ['build', 'Mes cartes\\é', '--out', '.\\à imprimer\\x', '--paper', 'A4'];
    versedeck(other, call, { TZ: 'Asia/Tokyo', LC_ALL: 'tr_TR.UTF-8' });
    expect(snapshot(join(other, 'à imprimer', 'x'))).toEqual(snapshot(join(home, 'dist', 'print')));
  });

  it('lists what changed since `printed`', async () => {
    const home = sound();
    expect((await command(home, 'printed')).status).toBe(0);
    writeFiles(home, verseDeck(['Psalm 119:1', 'John 11:35']));
    const { stdout } = await command(home, `${CARDS} --since-printed`);
    expect(stdout).toMatch(/reprint-a4\.pdf\n {2}Added: John 11:35.*\n {2}Removed: Psalm 119:2/);
  });

  it('will not mark the bundled decks as printed', async () => {
    expect(await command(scratch(), 'printed')).toMatchObject({ status: 1, stderr: expect.stringContaining('--from') });
  });
});

describe('calibrate', () => {
  it('writes a two-sided sheet', async () => {
    const home = scratch();
    expect((await command(home, 'calibrate --paper letter')).status).toBe(0);
    expect(await readPdf(join(home, 'dist', 'print', 'calibration-letter.pdf'))).toHaveLength(2);
  });

  it('saves answers that later builds use and name, until they are forgotten', async () => {
    const home = sound();
    const made = async (flags) => ({
      ...(await command(home, `${CARDS} ${flags}`)),
      files: snapshot(join(home, 'dist')),
    });
    const typed = await made('--offset -1.5,2 --flip short');
    await command(home, 'calibrate --save --offset=−1.5,2mm --flip short');
    expect(await made('')).toMatchObject({ files: typed.files, stdout: expect.stringContaining('--offset -1.5,2') });
    const plain = await made('--ignore-saved');
    expect(plain.files).not.toEqual(typed.files);
    await command(home, 'calibrate --forget');
    expect((await made('')).files).toEqual(plain.files);
  });

  it('changes only the answers that are named', async () => {
    const home = sound();
    const save = async (flags) => (await command(home, `calibrate --save ${flags}`)).stdout;
    await save('--offset 1,2 --flip long');
    expect(await save('--layout manual')).toContain('--layout manual --flip long --offset 1,2');
    await save('--back-order reversed');
    expect(await save('--layout fold')).toContain('use --layout fold.');
    await save('--layout manual');
    expect((await command(home, CARDS)).stdout).toContain(
      '--layout manual --flip long --back-order reversed --offset 1,2',
    );
  });

  it('keeps an offset for the flip that it was read with, and for no other', async () => {
    const home = sound();
    await command(home, 'calibrate --save --offset 1,2 --flip long');
    await command(home, 'calibrate --save --flip short');
    const { stdout, stderr } = await command(home, CARDS);
    expect(stdout).toContain('saved answers: --flip short.');
    expect(stderr).toContain('read with --flip long');
    expect((await command(home, `${CARDS} --flip long`)).stdout).toContain('saved answers: --offset 1,2.');
  });

  it("mends a slip in the file without losing the other answers, and leaves a later format's file alone", async () => {
    const name = '.config/versedeck/printer.json';
    const home = scratch({ [name]: '{"format": 1, "flip": "sideways", "offset": {"x": 1, "y": 2}}' });
    await command(home, 'calibrate --save --flip short');
    expect(readJson(home, name)).toEqual({ format: 1, flip: 'short', offset: { x: 1, y: 2 } });
    writeFiles(home, { [name]: '{"format": 2}' });
    expect((await command(home, 'calibrate --save --flip short')).status).toBe(1);
    expect(readJson(home, name)).toEqual({ format: 2 });
  });

  it('names a damaged file of answers', async () => {
    const home = sound();
    writeFiles(home, { '.config/versedeck/printer.json': '{"format": 1, "flip": "sideways"}' });
    expect(await command(home, CARDS)).toMatchObject({ status: 1, stderr: expect.stringContaining('printer.json') });
  });
});

it('looks a passage up', async () => {
  expect(JSON.parse(versedeck(faulty, 'verse jn 11:35 --json').stdout)).toEqual({
    osis: 'John.11.35',
    reference: 'John 11:35',
    text: 'Jesus wept.',
    redLetter: false,
  });
  const range = JSON.parse((await command(faulty, ['verse', 'John 3:16-17', '--json'])).stdout);
  expect(range).toMatchObject({ osis: 'John.3.16-John.3.17', redLetter: true });
});

it('exports JSON to stdout, and nothing else', async () => {
  const home = sound();
  expect(Object.keys(JSON.parse((await command(home, 'export --format json')).stdout))).toEqual(['memory']);
  expect(existsSync(join(home, 'dist'))).toBe(false);
});
