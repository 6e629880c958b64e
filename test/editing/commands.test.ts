import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { describe, expect, it } from 'vitest';
import { addCard, check, editDeck, importCards, initDeck, removeCard, search } from '../../src/index.js';
import { layOut } from '../layout/support.js';
import { command } from '../support/cli.js';
import { filesIn, readJson, scratch, snapshot, writeFiles } from '../support/scratch.js';
import { codesOf, dataOf, deckWith, PLAIN, shipped, textOf } from './decks.js';

describe('init', () => {
  it.each([undefined, 'verse-cards', 'bible-cards', 'logos-66', 'cut-your-heart'])(
    'from %s passes the check, and finds its schemas after a move',
    async (from) => {
      const [made, moved] = [join(scratch(), 'new', 'deck'), join(scratch(), 'moved')];
      const { files } = await initDeck(made, { from });
      renameSync(made, moved);
      expect(await check(moved)).toMatchObject({ ok: true, diagnostics: [] });
      expect(files.length).toBeGreaterThan(1);
      for (const name of files.map((file) => file.slice(made.length + 1))) {
        const schema = /^# yaml-language-server: \$schema=(.*)\n/.exec(textOf(moved, name))![1]!;
        const validate = new Ajv({ strict: false }).compile(readJson(moved, schema));
        expect([validate(dataOf(moved, name)), validate([7])]).toEqual([true, false]);
      }
    },
  );

  it("takes the folder's name for a title if a card can show it", async () => {
    const titleIn = async (name: string) => dataOf((await initDeck(join(scratch(), name))).folder, 'deck.yaml').title;
    expect([await titleIn('youth-camp'), await titleIn('经文')]).toEqual(['Youth Camp', 'My Verses']);
  });

  it('starts a deck whose title needs a font, and says which to put in it', async () => {
    const { ok, folder, diagnostics } = await initDeck(join(scratch(), 'deck'), { title: '经文' });
    expect([ok, dataOf(folder, 'deck.yaml').title]).toEqual([true, '经文']);
    expect(diagnostics).toMatchObject([{ severity: 'warning', hint: expect.stringContaining('Noto Serif SC') }]);
  });

  it('shares a folder with a spreadsheet, but overwrites no deck and leaves nothing when refused', async () => {
    const folder = scratch({ 'cards.csv': 'John 3:16' });
    expect((await initDeck(folder, { title: 'x'.repeat(101) })).ok).toBe(false);
    await expect(initDeck(folder, { from: '../schemas' })).rejects.toMatchObject({ fault: 'call' });
    expect(filesIn(folder)).toEqual(['cards.csv']);
    await initDeck(folder, { translation: 'RV1909' });
    expect((await addCard(folder, 'Juan 11:35')).card?.reference).toBe('Juan 11:35');
    const before = snapshot(folder);
    await expect(initDeck(folder, { from: 'logos-66' })).rejects.toThrow('already has');
    expect(snapshot(folder)).toEqual(before);
  });
});

describe('add', () => {
  it('changes a card only when told to, and prints it whole only when asked', async () => {
    const folder = deckWith('- ref: John 3:16\n  text: For God\n', PLAIN);
    expect(codesOf(await addCard(folder, 'Jn 3:16', { text: 'for God' }))).toEqual(['error duplicate-verse']);
    expect(await addCard(folder, 'Jn 3:16', { replace: true, whole: true })).toMatchObject({ previous: 'John 3:16' });
    expect(textOf(folder)).toBe('- ref: John 3:16\n');
    await removeCard(folder, 'John.3.16');
    expect(dataOf(folder)).toEqual([]);
  });

  it('changes only what it is given', async () => {
    const cards =
      '- ref: John 3:16 # week 1\n  category: hope\n  text: For God # short\n  number: 4\n  redLetter: false\n';
    const folder = deckWith(cards);
    await addCard(folder, 'Jn 3:16', { replace: true, category: 'new-life' });
    expect(textOf(folder)).toBe(cards.replace('hope', 'new-life'));
    await expect(addCard(folder, 'Jn 3:16', { replace: true, whole: true, text: 'God' })).rejects.toThrow('or a part');
  });

  it('keeps the excerpt of a Bible Card that is given its own verse again', async () => {
    const folder = shipped('bible-cards');
    expect((await addCard(folder, 'Ruth 1:16', { replace: true })).changes).toEqual([]);
    expect((await editDeck(folder, { type: 'replace-verse', ref: 'Ruth 1:16' })).changes).toEqual([]);
  });

  it('takes no verse that it cannot check', async () => {
    const folder = deckWith('- John 3:16\n', `${PLAIN}translation: kvj\n`);
    expect(codesOf(await addCard(folder, 'John 11:35', { text: 'Jesus slept' }))).toEqual([
      'error unknown-translation',
    ]);
  });

  it('offers no fifth category to Bible Cards', async () => {
    const [folder, list] = [
      shipped('bible-cards'),
      join(scratch({ list: 'Reference,Category\nPsalm 23:1,Joy\n' }), 'list'),
    ];
    const added = await addCard(folder, 'Psalm 23:1', { category: 'Joy', replace: true });
    const imported = await importCards(folder, list, { replace: true });
    for (const { diagnostics } of [added, imported]) {
      expect(diagnostics).toMatchObject([
        { code: 'unknown-category', hint: 'Use `promise`, `faith`, `love` or `mercy`.' },
      ]);
    }
  });

  it.each([
    ['add . Ps 23:1 --category hpoe', 1, /Did you mean `hope`.*--new-category/],
    ['add . Ps 23:1 --heart fear', 2, /needs its own --reason/],
    ['import . missing.csv', 1, /There is no file/],
  ])('%s exits with %i', async (line, status, stderr) => {
    expect(await command(deckWith(), line)).toEqual({ status, stdout: '', stderr: expect.stringMatching(stderr) });
  });
});

describe('search', () => {
  it('tells which verses a deck has, within a range too', () => {
    const dir = deckWith('- John 10:10-11\n', PLAIN);
    const { hits } = search('"good shepherd"', { dir, book: 'jn', redLetter: true });
    expect(hits.map(({ osis, inDecks }) => [osis, inDecks.map(({ card }) => card)])).toEqual([
      ['John.10.11', ['John.10.10-John.10.11']],
      ['John.10.14', []],
    ]);
    expect(search('"good shepherd"', { dir, testament: 'old' }).hits).toEqual([]);
  });

  it("uses the deck's translation", () => {
    const dir = deckWith('[]', `${PLAIN}translation: rv1909\n`);
    expect(search('"buen pastor"', { dir, book: 'Juan' }).hits[0]?.reference).toBe('Juan 10:11');
  });

  it("says that a verse fits just when one of the deck's own cards holds it", async () => {
    const dir = deckWith('[]', PLAIN);
    const verseBox = '{ verse: verse, red: black, size: 20pt }';
    writeFiles(dir, { 'templates/cards.yaml': `faces:\n  front:\n    - ${verseBox}\n` });
    const options = { dir, book: 'Esther' };
    const { hits } = search('scribes', options);
    const all = [...hits, ...search('pleased', options).hits];
    expect(new Set(all.map(({ fits }) => fits))).toEqual(new Set([true, false]));
    for (const { osis, fits } of all) {
      writeFiles(dir, { 'cards.yaml': `- ref: ${osis}\n` });
      expect(layOut(dir).cards.length === 1).toBe(fits);
    }
    writeFiles(dir, { 'cards.yaml': '[]' });
    expect(search('pleased', { ...options, fits: true }).hits).toEqual(
      all.slice(hits.length).filter(({ fits }) => fits),
    );
  });
});
