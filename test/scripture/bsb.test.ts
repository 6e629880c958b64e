import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { loadDeck } from '../../src/deck/load.js';
import { termsOf } from '../../src/export/licence.js';
import { check, editDeck, initDeck, search } from '../../src/index.js';
import { findBundled, nearBundled, openTranslation } from '../../src/scripture/bundled.js';
import { codesOf, dataOf, deckWith, PLAIN } from '../editing/decks.js';
import { scratch, writeFiles } from '../support/scratch.js';
import { everyVerse, ids, refusal, verse, withRed } from './helpers.js';

const bsb = openTranslation('bsb');
const cardsOf = (folder: string) => (loadDeck(folder).loaded!.deck as any).cards;

describe('the Berean Standard Bible', () => {
  const all = everyVerse(bsb);

  it("has the KJV's verses but for 16, and red in the books where Christ speaks", () => {
    expect(all.length).toBe(31102 - 16);
    const red = all.filter(({ spans }) => spans.some((span) => span.red));
    expect([...new Set(red.map(({ book }) => book))]).toEqual(ids('Matt Mark Luke John Acts 1Cor 2Cor Heb Rev'));
    expect(withRed(verse(bsb, 'Matt 8:13'))).toMatch(/centurion, <“Go!.*for you\.”> And his servant/);
  });

  it('has no markup, no artefact, and no lost or stray space', () => {
    const fault = /^$|^ | $| {2}|[<>{}[\]|^\\&#]|vvv| [,;:?!”’)—-]| \.(?!\.)|[—(“‘] |[,.;:?!][\p{L}“‘]|\p{Ll}\p{Lu}/u;
    expect(all.filter(({ text }) => fault.test(text))).toEqual([]);
  });

  it('has no titles, acrostic letters or notes, and all of Zechariah 12:1', () => {
    expect(verse(bsb, 'Ps 23:1').text).toBe('The LORD is my shepherd; I shall not want.');
    expect(verse(bsb, 'Ps 119:8').text).toMatch(/forsake me\.$/);
    expect(all.filter(({ text }) => /choirmaster|song of ascents/i.test(text))).toEqual([]);
    expect(verse(bsb, 'Zech 12:1').text).toMatch(/^This is the burden/);
  });

  it('has its lines of poetry, red ones too', () => {
    const linesOf = (reference: string) => {
      const { text, marks = [] } = verse(bsb, reference);
      const lines = marks.filter(({ kind }) => kind === 'line');
      return lines.map(({ at, indent }, index) => `${indent} ${text.slice(at, lines[index + 1]?.at).trim()}`);
    };
    expect(linesOf('Ps 23:1')).toEqual(['1 The LORD is my shepherd;', '2 I shall not want.']);
    expect(linesOf('Matt 5:4')).toEqual(['1 Blessed are those who mourn,', '2 for they will be comforted.']);
    expect(linesOf('John 3:16')).toEqual([]);
    expect(linesOf('Num 2:7-8')).toHaveLength(1);
  });

  it("gives a deck in the KJV's numbers the same words", () => {
    const cards = cardsOf(
      deckWith('- Phil 1:17\n- Rom 9:12\n- 3 John 14\n', `${PLAIN}translation: bsb\nnumbering: kjv\n`),
    );
    expect(cards.map(({ reference }) => reference)).toEqual(['Philippians 1:16', 'Romans 9:12', '3 John 1:14']);
    expect(cards[0].text).toContain('in love');
    expect(cards[1].text).toMatch(/^she was told/);
    expect(refusal(bsb, 'Matt 17:21').message).toContain('leaves out');
  });

  it('is searched across its lines', () => {
    const { hits } = search('"my shepherd I shall not want"', { translation: 'bsb' });
    expect(hits.map(({ osis }) => osis)).toEqual(['Ps.23.1']);
  });

  it.each([undefined, 'verse-cards', 'bible-cards', 'cut-your-heart'])(
    'makes a finished deck from %s',
    async (from) => {
      const folder = join(scratch(), 'deck');
      expect(await initDeck(folder, { from, translation: 'BSB' })).toMatchObject({ ok: true, diagnostics: [] });
      expect(dataOf(folder, 'deck.yaml')).toMatchObject({ translation: 'bsb', numbering: from ? 'kjv' : 'bsb' });
    },
  );
});

describe('its name', () => {
  it.each(['BSB', 'The Berean Standard Bible', 'Berean Standard Bible (BSB)'])('is %s', (name) => {
    expect(findBundled(name)).toBe(bsb);
  });

  it.each(['Berean', 'Berean Standrd Bible', 'BSB Bible 3rd printing'])('may be meant by %s', (name) => {
    expect(findBundled(name) ?? nearBundled(name)).toBe(bsb);
  });

  it.each([...ids('NASB CSB LSB HCSB MSB BBE ASV BLB BSV'), 'Berean Literal Bible', 'Majority Standard Bible'])(
    'is not near %s',
    (name) => expect(findBundled(name) ?? nearBundled(name)).toBeUndefined(),
  );
});

describe("a deck's own words under that name", () => {
  const TYPED = '- { ref: John 11:35, text: Jesus shed tears. }\n';

  it.each(['BSB', 'bsb', 'Berean Standard Bible'])('are read from its files: %s', async (name) => {
    const folder = deckWith('- John 11:35\n', `${PLAIN}translation: ${name}\nusfm: bible\n`);
    writeFiles(folder, { 'bible/john.usfm': '\\id JHN\n\\c 11\n\\p\n\\v 35 Jesus shed tears.\n' });
    expect(await check(folder)).toMatchObject({ ok: true, diagnostics: [] });
    await editDeck(folder, { type: 'change-deck', translation: name, title: 'Other' });
    expect(cardsOf(folder)[0].text).toBe('Jesus shed tears.');
    expect(termsOf([loadDeck(folder).loaded!], new Map()).fields.private).toBe(true);
  });

  it.each(['BSB', 'Berean Study Bible', 'bsb\nnotice: Ours.'])('are printed as typed: %j', async (name) => {
    const folder = deckWith(TYPED, `${PLAIN}translation: ${name}\n`);
    expect(codesOf(await check(folder))).toEqual(['warning unverified-text']);
    expect(cardsOf(folder)[0].text).toBe('Jesus shed tears.');
  });

  it.each(['bsb', 'BSB\nnumbering: bsb'])('are checked if the bundled text is meant: %j', async (name) => {
    expect((await check(deckWith(TYPED, `${PLAIN}translation: ${name}\n`))).ok).toBe(false);
  });

  it('give way to the bundled text on request', async () => {
    const folder = deckWith('- John 11:35\n', `${PLAIN}translation: BSB\nusfm: bible\n`);
    writeFiles(folder, { 'bible/john.usfm': '\\id JHN\n\\c 11\n\\p\n\\v 35 Jesus shed tears.\n' });
    await editDeck(folder, { type: 'change-deck', translation: 'bsb' });
    expect(cardsOf(folder)[0].text).toBe('Jesus wept.');
  });
});
