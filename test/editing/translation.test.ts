import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { addCard, check, editDeck, exportDecks, importCards, initDeck, removeCard, search } from '../../src/index.js';
import { scratch, writeFiles } from '../support/scratch.js';
import { codesOf, dataOf, deckWith, PLAIN, textOf } from './decks.js';

const translate = (folder: string, translation: string | null) =>
  editDeck(folder, { type: 'change-deck', translation });
const referencesOf = ({ deck }) => deck.cards.map(({ reference }) => reference);
const HAPPY = 'Happy shall he be, that taketh';

describe('init', () => {
  it.each([
    [{}, 'kjv'],
    [{ translation: 'rv1909' }, 'rv1909'],
    [{ from: 'bible-cards', translation: 'rv1909' }, 'kjv'],
    [{ from: 'cut-your-heart', translation: 'web' }, 'kjv'],
    [{ from: 'verse-cards' }, 'kjv'],
  ])('with %j writes the numbering of its references, and a finished deck', async (options, numbering) => {
    const folder = join(scratch(), 'deck');
    expect(await initDeck(folder, options)).toMatchObject({ ok: true, diagnostics: [] });
    expect(dataOf(folder, 'deck.yaml').numbering).toBe(numbering);
  });
});

describe('a change of translation', () => {
  it.each(['', 'numbering: own\n', 'numbering: kjv\n'])('keeps the verses of a deck with %j', async (line) => {
    const cards = '- Jonah 2:9\n- Matt 23:13 # woe\n';
    const folder = deckWith(cards, PLAIN + line);
    expect(referencesOf(await translate(folder, 'rv1909'))).toEqual(['Jonás 2:10', 'Mateo 23:13']);
    expect(referencesOf(await translate(folder, 'web'))).toEqual(['Jonah 2:9', 'Matthew 23:14']);
    expect(referencesOf(await translate(folder, null))).toEqual(['Jonah 2:9', 'Matthew 23:13']);
    expect([textOf(folder), dataOf(folder, 'deck.yaml').numbering]).toEqual([cards, 'kjv']);
  });

  it('takes excerpts to a new name of the same words, unless that name has its own', async () => {
    const cards = '- ref: John 11:35\n  text: { kjv: wept, Mine: He cried. } # short\n';
    const folder = deckWith(cards, `${PLAIN}translation: Mine\nnotice: Ours.\nnumbering: kjv\n`);
    expect((await translate(folder, 'Ours')).deck).toMatchObject({ cards: [{ text: 'He cried.' }] });
    expect(textOf(folder)).toBe(cards.replace('Mine', 'Ours'));
    const both = cards.replace('kjv', 'Ours');
    const other = deckWith(both, `${PLAIN}translation: Mine\nnotice: Ours.\nnumbering: kjv\n`);
    expect([(await translate(other, 'Ours')).ok, textOf(other)]).toEqual([true, both]);
  });

  it('keeps verses that were named in Spanish, or with their translation', async () => {
    const folder = deckWith('- Juan 3:16\n- Jonah 2:1 (RV)\n', `${PLAIN}translation: rv1909\nnumbering: kjv\n`);
    const result = await translate(folder, 'web');
    expect([codesOf(result), referencesOf(result)]).toEqual([[], ['John 3:16', 'Jonah 1:17']]);
  });

  it("leaves a deck's own files, and their numbers and credit, behind", async () => {
    const folder = deckWith('- Joel 3:1\n', `${PLAIN}translation: Mine\nusfm: j.usfm\nnumbering: own\nnotice: Mine.\n`);
    writeFiles(folder, { 'j.usfm': '\\id JOL\n\\c 3\n\\v 1 a \\v 2 b \\v 3 c \\v 4 d \\v 5 e\n' });
    const result = await translate(folder, 'kjv');
    expect(codesOf(result)).toEqual(['warning credit-removed', 'warning credit-removed']);
    expect(result.deck).toMatchObject({
      notice: expect.stringContaining('King James'),
      cards: [{ osis: 'Joel.2.28' }],
    });
  });

  it('is saved, keeps the excerpts, and names just the cards that it leaves unfinished', async () => {
    const cards = `- ref: Psalm 137:9\n  text: ${HAPPY} # gently\n- ref: John 3:16\n  text: God so loved\n- Acts 8:37\n- Ps 23:1\n`;
    const folder = deckWith(cards, PLAIN);
    const before = (await check(folder)).decks;
    const { ok, diagnostics } = await translate(folder, 'web');
    expect([ok, ...diagnostics.map(({ severity, message }) => `${severity} ${/\w+ \d+:\d+/.exec(message)}`)]).toEqual([
      true,
      'warning Psalm 137:9',
      'warning Acts 8:37',
    ]);
    expect(dataOf(folder).map(({ text }) => text)).toEqual([{ kjv: HAPPY }, 'God so loved', undefined, undefined]);
    expect(textOf(folder)).toContain('# gently');
    expect(codesOf(await check(folder))).toEqual(['error missing-excerpt', 'error verse-numbering']);
    await translate(folder, 'kjv');
    expect((await check(folder)).decks).toEqual(before);
  });

  it('is saved though a passage no longer fits its card', async () => {
    const folder = deckWith('- ref: Genesis 1:1-9:29\n  text: the heaven and the earth\n', PLAIN);
    const { ok, diagnostics } = await translate(folder, 'web');
    expect([ok, dataOf(folder, 'deck.yaml').translation]).toEqual([true, 'web']);
    expect(diagnostics.map(({ message }) => message.includes('Genesis 1:1–9:29'))).toEqual([true, true]);
  });

  it('does not carry a slip, or a wrong edit beside it', async () => {
    const folder = deckWith('- John 3:16\n', PLAIN);
    const change = { type: 'change-deck', translation: 'web' } as const;
    const wrong = { type: 'add-card', ref: 'John 3:17', text: 'For God sent not' } as const;
    expect(codesOf(await translate(folder, 'kvj'))).toEqual(['error unknown-translation']);
    expect(codesOf(await editDeck(folder, [change, wrong]))).toEqual(['error misquotation']);
    expect((await editDeck(folder, { ...change, title: 'x'.repeat(101) })).ok).toBe(false);
    expect(textOf(folder, 'deck.yaml')).toBe(PLAIN);
  });

  it("never prints one translation's words under another's name", async () => {
    const folder = deckWith(`- ref: Psalm 137:9\n  text: ${HAPPY}\n`, PLAIN);
    const change = { type: 'change-deck', translation: 'Mine' } as const;
    expect((await editDeck(folder, change)).ok).toBe(false);
    await editDeck(folder, [change, { type: 'change-card', card: 'Psalm 137:9', text: 'My words' }]);
    expect(dataOf(folder)[0].text).toEqual({ kjv: HAPPY, Mine: 'My words' });
  });
});

describe('an unfinished card', () => {
  it.each([`{ kjv: '${HAPPY}' }`, HAPPY])('with the text %s is finished without losing it', async (text) => {
    const folder = deckWith(`- ref: Psalm 137:9\n  text: ${text}\n`, `${PLAIN}translation: web\n`);
    await addCard(folder, 'Psalm 137:9', { replace: true, text: 'Happy shall he be, who takes' });
    expect(dataOf(folder)[0].text).toEqual({ kjv: HAPPY, web: 'Happy shall he be, who takes' });
    const { card } = await addCard(folder, 'Psalm 137:9', { replace: true, whole: true });
    expect([card.text, dataOf(folder)[0].text.kjv]).toEqual([expect.stringMatching(/the rock\.$/), HAPPY]);
  });
});

describe("a deck in Spanish that follows the KJV's numbers", () => {
  const spanish = (cards = '[]\n') => deckWith(cards, `${PLAIN}translation: rv1909\nnumbering: kjv\n`);

  it('takes a reference in those numbers, and asks which are meant by a Spanish one', async () => {
    const folder = spanish();
    expect((await addCard(folder, 'Jonah 1:17')).card.reference).toBe('Jonás 2:1');
    expect(codesOf(await addCard(folder, 'Jonás 2:3'))).toEqual(['error ambiguous-numbering']);
    expect((await addCard(folder, 'Jonás 2:3 (rv1909)')).card.reference).toBe('Jonás 2:3');
    await addCard(folder, 'Juan 3:16');
    expect(dataOf(folder).map(({ ref }) => ref)).toEqual(['Jonah 1:17', 'Jonah 2:2', 'John 3:16']);
  });

  it('adds the very verse that a search found', async () => {
    const folder = spanish();
    const [hit] = search('vanidades ilusorias', { dir: folder, book: 'Jonah' }).hits;
    expect((await addCard(folder, hit.typed)).card.text).toBe(hit.text);
  });

  it('finds a card by either reference, and never guesses between two', async () => {
    const folder = spanish('- Jonah 2:1\n- Jonah 2:2\n- Jonah 2:6\n');
    expect(codesOf(await removeCard(folder, 'Jonah 2:2'))).toEqual(['error ambiguous-numbering']);
    for (const card of ['Jonah.2.2', 'Jonás 2:7']) await removeCard(folder, card);
    expect(dataOf(folder)).toEqual(['Jonah 2:2']);
    expect(referencesOf(await removeCard(folder, 'Jonah 2:2'))).toEqual([]);
  });

  it('imports a list in those numbers, and reads its own table back', async () => {
    const [folder, other] = [spanish(), spanish()];
    const lists = scratch({ 'list.txt': 'Jonah 2:9\nJonah 2:1\nJohn 3:16\n', 'rest.txt': 'Jonah 2:10\n' });
    await importCards(folder, join(lists, 'list.txt'));
    const { deck } = await importCards(folder, join(lists, 'rest.txt'));
    expect(referencesOf({ deck })).toEqual(['Jonás 2:10', 'Jonás 2:2', 'Juan 3:16', 'Jonás 2:10']);
    writeFiles(lists, { 'table.csv': (await exportDecks(folder, { format: 'csv' })).text });
    expect(await importCards(folder, join(lists, 'table.csv'))).toMatchObject({ ok: true, changes: [] });
    expect((await importCards(other, join(lists, 'table.csv'))).deck.cards).toEqual(deck.cards);
  });
});
