import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { stringify } from 'yaml';
import { bundledMessages } from '../../src/core/messages.js';
import { bundledPath } from '../../src/core/paths.js';
import { loadDeck, printedCards } from '../../src/deck/load.js';
import { whyAsBundled } from '../../src/deck/messages.js';
import { check, translateDeck } from '../../src/index.js';
import { scratch, snapshot, writeFiles } from '../support/scratch.js';
import { sweep } from '../support/sweeps.js';
import { copyOf, wordsOf } from './support.js';

const idsOf = (folder: string) => printedCards(loadDeck(folder).loaded!).cards.map(({ id }) => id);
const wordsIn = (text: string) =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .match(/\p{L}{2,}/gu) ?? [];

describe.each(sweep(readdirSync(bundledPath('content')), ['verse-cards']))(
  'a copy of %s in rv1909',
  { timeout: 240_000 },
  (id) => {
    it('keeps its ids, and checks without a warning at every size', async () => {
      const folder = await copyOf(id, 'rv1909');
      expect(idsOf(folder)).toEqual(idsOf(bundledPath('content', id)));
      for (const size of sweep(['poker', 'bridge', 'large'], ['bridge']))
        expect((await check(folder, { size })).diagnostics).toEqual([]);
    });

    it('shows no word that is not from its messages, its rulebook or its own files', async () => {
      const folder = await copyOf(id, 'rv1909');
      const { deck, blurb, say } = loadDeck(folder).loaded!;
      // In this language every message is a number, so any word that is left came from somewhere else.
      const pseudo = [...bundledMessages(id)]
        .filter(([key]) => !whyAsBundled(key))
        .map(([key], index) => [key, `${index}`]);
      writeFiles(folder, { 'templates/locales/es.yaml': stringify(Object.fromEntries(pseudo)) });
      const printed = /^(?:title|subtitle|name|abbreviation|description|reason|text|reference|notice)$/;
      const own: string[] = [blurb!];
      JSON.stringify(deck, (key, value) => {
        if (typeof value === 'string' && printed.test(key)) own.push(value);
        return value;
      });
      const rulebook = readFileSync(bundledPath('templates', id, 'rulebook.es.md'), 'utf8');
      const prose = rulebook.replace(
        /\{\{.*?\}\}/g,
        (tag) => ` ${tag.replace(/\b(?:by|side)="[^"]*"/g, '').match(/"[^"]*"/g) ?? ''} `,
      );
      const fonts = 'Crimson Pro Barlow Semi Condensed Cinzel Grenze';
      const known = new Set(wordsIn([...own, prose, fonts].join(' ')));

      expect(say('box.glue')).toBe('pegar');
      for (const [file, text] of Object.entries(await wordsOf(folder))) {
        expect(
          [...new Set(wordsIn(text))].filter((word) => !known.has(word)),
          file,
        ).toEqual([]);
      }
    });
  },
);

describe('a stored deck that was only switched to rv1909', () => {
  function stored(id: string) {
    const folder = join(scratch(), id);
    cpSync(bundledPath('test', 'content', 'format-1', id), folder, { recursive: true });
    const settings = readFileSync(join(folder, 'deck.yaml'), 'utf8').replace(/^translation:.*\n/m, '');
    writeFiles(folder, { 'deck.yaml': `${settings}translation: rv1909\n`.replaceAll('\n', '\r\n') });
    return folder;
  }

  it('names its hands after the category that its cards print', () => {
    const { say } = loadDeck(stored('bible-cards')).loaded!;
    expect([say('rules.hands.twoPromises.name'), say('rules.hands.harmony.name')]).toEqual([
      'Dos de Promise',
      'Armonía',
    ]);
  });

  it('is told of its English words, which `translate` alone replaces', async () => {
    const folder = stored('logos-66');
    const books = readFileSync(join(folder, 'deck.yaml'), 'utf8').replace('name: Prophecy', 'name: Revelación');
    writeFiles(folder, { 'deck.yaml': books });
    const [before, ids, { deck }] = [snapshot(folder), idsOf(folder), loadDeck(folder).loaded!];
    const message = expect.stringMatching(/English is left in its own words \(\d+, such as `[^`]+`\)\.$/);
    const warnings = async () => (await check(folder)).diagnostics.filter(({ code }) => code === 'untranslated');
    expect(await warnings()).toMatchObject([{ message }]);
    expect((await translateDeck(folder, { dryRun: true })).files).toHaveLength(3);
    expect(snapshot(folder)).toEqual(before);

    expect((await translateDeck(folder)).untranslated).toEqual({ messages: {}, phrases: [], rulebook: false });
    expect(await warnings()).toEqual([]);
    const after = loadDeck(folder).loaded!.deck;
    expect(after.categories.map(({ name }) => name)).toEqual(expect.arrayContaining(['Evangelios', 'Revelación']));
    expect(after.specials[2].text).toContain('una carta de Comodín');
    // The phrasebook's names and abbreviations are those that the language gives a book anyway.
    expect([idsOf(folder), after.books]).toEqual([ids, deck.books]);
    expect(readFileSync(join(folder, 'deck.yaml'), 'utf8')).not.toMatch(/[^\r]\n/);
  });
});
