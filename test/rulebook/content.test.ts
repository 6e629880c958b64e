import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { logos66, promiseHands } from '../../src/rules/index.js';
import { squeezed, textIn } from '../support/pdf.js';
import { copyDeck, scratch, writeFiles } from '../support/scratch.js';
import { runs, sampled } from '../support/sweeps.js';
import {
  changed,
  figuresOf,
  framesOf,
  openDeck,
  pdfOf,
  problemsOf,
  rowsOf,
  SIZES,
  shipped,
  textOf,
  webPage,
} from './support.js';

const deckOf = (id: string): any => shipped(id).loaded.deck;
const htmlOf = async (id: string) => (await webPage(shipped(id))).html;

// biome-ignore format: a table
const RULES = {
  'bible-cards': [
    '12 cards to each player or 20 to each team', '30 seconds', 'one member reads and one member answers',
    'is worth its number', 'the chapter and the verse', '33 each at most', 'Bible Books',
    '16 cards each to 3 or 4 players, or 12 cards each to 5 players', 'Promise, then Faith, then Love, then Mercy',
    'Whoever takes a book leads the next', 'give each player 5 cards', 'one card for each player',
    'the order of the deal', '10 rounds', 'deciding round', 'do not wrap round', 'Two hands never tie',
    'one game for each player', 'starter’s right deals', 'past those who sit out',
  ],
  'logos-66': [
    '10 to each player', 'starter’s right is the dealer', 'very first turn of a round', 'from your own hand',
    'Play nothing more on that turn', 'your own or an opponent’s', 'player on their left starts',
    'empty for the third time', 'fewest cards in hand wins', 'Name the book as you play it',
    'has laid down this round and still holds cards', 'until your next turn begins', 'for the whole round',
    'Learning Mode', '1 for each card', '10, however many cards', 'lowest total',
  ],
  'cut-your-heart': [
    '3 to 7 people', 'ruling is final', 'only The Counsel may look', 'Deal 7 Sword Cards', 'The Counsel’s right',
    'discarding one sword', 'earns its player 1 point', 'every player passes', 'It earns 5 points',
    'shuffle the discarded swords', 'The Sun wins the game', 'each miss takes 1 point off', 'Competition Mode',
  ],
};

test.each(Object.entries(RULES))('the %s rulebook states the rules, and marks house rulings', async (id, phrases) => {
  const text = textOf(await htmlOf(id));
  expect([...phrases, 'House ruling', 'unofficial'].filter((phrase) => !text.includes(phrase))).toEqual([]);
});

test('Logos 66 does not promise the win to whoever is first', async () => {
  const opening = textOf((await htmlOf('logos-66')).split('<h2')[0]!);
  expect(opening).toContain('if others complete it too, a tie-break decides');
  expect(opening).not.toContain('first to');
});

test('Cut Your Heart leaves showing swords to the player, and gives the cost of a miss with the modes', async () => {
  const [before, modes, after] = textOf(await htmlOf('cut-your-heart')).split(/Choose a mode|Setting up/);
  expect(modes).toMatch(/Yes, if you wish.*play the rest as misses.*each miss takes 1 point off/);
  expect(before! + modes + after).not.toMatch(/hands lie face up/);
});

test.each(['bible-cards', 'cut-your-heart', 'verse-cards'])('the %s rulebook credits its translation', async (id) => {
  expect(textOf(await htmlOf(id))).toContain(deckOf(id).notice);
});

describe('Bible Cards', () => {
  test('the odds are those that counting gives', async () => {
    const rows = rowsOf(await htmlOf('bible-cards')).filter((row) => row[4]?.startsWith('1 in'));
    const deals = rows.map((row) => Number(row[3]!.replaceAll(',', '')));
    expect(rows.map(([rank]) => Number(rank))).toEqual(Array.from({ length: 14 }, (_, index) => index + 1));
    expect(deals.reduce((sum, count) => sum + count)).toBe((66 * 65 * 64 * 63 * 62) / 120);
    // Four Numbers: 16 numbers in all four categories, and any other card. Covenant Line: 14 starts in 1 to 18.
    expect(rows[8]!.slice(1)).toEqual(['Four Numbers (Quad)', expect.any(String), String(16 * 62), '1 in 9,009']);
    expect(deals[11]).toBe(14);
  });

  const expectTrueHands = (deck, html: string) => {
    const hands = figuresOf(html).filter(({ caption }) => /^\d+\. /.test(caption));
    for (const { cards, caption } of hands) {
      const { rank, name } = promiseHands(deck).evaluate(cards as never);
      expect(caption).toBe(`${rank}. ${name}`);
    }
    return hands.length;
  };

  test('the examples of equal hands show categories deciding first, and numbers only after them', async () => {
    const figures = figuresOf((await htmlOf('bible-cards')).split('Which hand wins?')[1]!).map(({ cards }) => cards);
    const { explain } = promiseHands(deckOf('bible-cards'));
    const steps = [0, 2, 4, 6].map((at) => explain(figures[at]!, figures[at + 1]!).step);
    expect(steps).toEqual(['defining-categories', 'lineage-number', 'other-categories', 'defining-numbers']);
  });

  test('each of the 14 hands is shown in cards that make it', async () => {
    expect(expectTrueHands(deckOf('bible-cards'), await htmlOf('bible-cards'))).toBe(14);
  });

  test('the examples stay true wherever the red letters fall', async () => {
    const { cards } = deckOf('bible-cards');
    const property = fc.asyncProperty(fc.subarray(cards, { minLength: 5 }), async (red) => {
      const edited = changed(shipped('bible-cards'), {
        cards: cards.map((card) => ({ ...card, redLetter: red.includes(card) })),
      });
      const { html, diagnostics } = await webPage(edited);
      expect(diagnostics).toEqual([]);
      expect(expectTrueHands(edited.loaded.deck, html)).toBeGreaterThan(0);
    });
    await fc.assert(property, { seed: 1, numRuns: 8 });
  });

  test.each(['web', 'rv1909'])('renamed categories and the %s translation reach the rulebook', async (translation) => {
    const folder = copyDeck('bible-cards', scratch());
    const file = join(folder, 'deck.yaml');
    const yaml = readFileSync(file, 'utf8').replace('translation: kjv', `translation: ${translation}`);
    writeFileSync(file, yaml.replace('name: Faith', 'name: Trust'));
    const edited = openDeck(folder);
    expect(await problemsOf(edited)).toEqual([]);
    expect(textOf((await webPage(edited)).html)).toContain(
      translation === 'web' ? 'then Trust, then' : 'luego Trust, luego',
    );
    expect(textOf((await webPage(edited)).html)).toContain((edited.loaded.deck as any).notice);
  });
});

describe('Logos 66', () => {
  test('the tables list the components, the 27 books and the ten objectives with their colours', async () => {
    const [deck, html] = [deckOf('logos-66'), await htmlOf('logos-66')];
    const rows = rowsOf(html);
    const counts = ['Book cards', 'Wild Card', 'Sola Scriptura', 'Persecution'].map(
      (name) => rows.find((row) => row[0] === name)?.[1],
    );
    expect(counts).toEqual(['81', '5', '2', '2']);
    const books = rows.filter((row) => row.length === 6);
    expect(books.map((row) => row[1])).toEqual(deck.books.map(({ name }) => name));
    expect(books[17]).toEqual(['18', 'Philemon', expect.any(String), '1', 'Pauline Epistles', 'Prison']);
    for (const { id, title, difficulty } of [...deck.objectives.A, ...deck.objectives.B]) {
      const row = html.split('<tr>').find((row) => row.includes(`>${id}</td>`))!;
      expect(textOf(row)).toContain(title);
      expect(textOf(row).toLowerCase()).toContain(difficulty);
      expect(row).toContain(`fill="${deck.difficulties[difficulty]}"`);
    }
  });

  test('the lay-down shown fits any first objective that can be made', async () => {
    const deck = deckOf('logos-66');
    const size = fc.integer({ min: 2, max: 5 });
    const of = fc.constantFrom(...[...deck.categories, ...deck.groups].map(({ id }) => id));
    const need = fc.oneof(
      fc.record({ kind: fc.constantFrom('run', 'set', 'group'), size }),
      fc.record({ kind: fc.constant('group'), size, of }),
      fc.record({ kind: fc.constant('chapters'), size, min: fc.integer({ min: 1, max: 28 }) }),
    );
    const property = fc.asyncProperty(fc.array(need, { minLength: 1, maxLength: 2 }), async (needs: any) => {
      fc.pre(logos66(deck).findLaydown({ needs }, deck.cards) !== null);
      const A = [{ ...deck.objectives.A[0], needs }, ...deck.objectives.A.slice(1)];
      const { html, diagnostics } = await webPage(
        changed(shipped('logos-66'), { objectives: { ...deck.objectives, A } }),
      );
      expect(diagnostics).toEqual([]);
      const shown = figuresOf(html.split('Laying down A1')[1]!.split('<h3')[0]!);
      expect(shown.map(({ cards }) => cards.length)).toEqual(needs.map(({ size }) => size));
    });
    await fc.assert(property, { seed: 2, numRuns: runs(30) });
  });
});

test('Cut Your Heart rules on its example by the mapping, whichever heart comes first', async () => {
  const deck = deckOf('cut-your-heart');
  for (const heart of deck.hearts) {
    const hearts = [heart, ...deck.hearts.filter((other) => other !== heart)];
    const { html, diagnostics } = await webPage(changed(shipped('cut-your-heart'), { hearts }));
    expect(diagnostics).toEqual([]);
    const [shown, ...swords] = figuresOf(html.split('A ruling on')[1]!)[0]!.cards;
    const answers = swords.map((id) => deck.swords.find((sword) => sword.id === id).answers);
    expect(shown).toBe(heart.id);
    expect(answers.map((list) => list.some((answer) => answer.heart === heart.id))).toEqual([true, true, false]);
  }
});

describe('a deck of verses', () => {
  test('of the whole Bible still has a guide of one page', async () => {
    const { cards } = deckOf('verse-cards');
    const all = Array.from({ length: 31_102 }, (_, index) => cards[index % cards.length]);
    const huge = changed(shipped('verse-cards'), { cards: all });
    expect(await framesOf(huge)).toHaveLength(1);
    expect(textOf((await webPage(huge)).html)).toContain('31,102 verses');
  });

  test('without categories has no column for them', async () => {
    const cards = deckOf('verse-cards').cards.map(({ category, ...card }) => card);
    const { html } = await webPage(changed(shipped('verse-cards'), { cards, categories: [] }));
    expect(rowsOf(html)).toContainEqual([cards[0].reference, '', '', '']);
  });
});

test('a deck’s own messages reach the furniture, the helpers and the examples, on paper and on the web', async () => {
  const folder = copyDeck('bible-cards', scratch());
  const words = 'contents: Inside, boxes: { house: Our way }, winningHand: "{hand} wins", spell: "<{number}>"';
  writeFiles(folder, {
    'templates/locales/en.yaml': `rulebook: { ${words} }\nrules: { hands: { harmony: { name: Chord } } }\n`,
  });
  const edited = openDeck(folder);
  const { html, diagnostics } = await webPage(edited);
  expect(diagnostics).toEqual([]);
  for (const phrase of ['Our way', 'Chord wins', '7. Chord', 'best <5> cards']) expect(textOf(html)).toContain(phrase);
  const paper = squeezed((await pdfOf(edited)).map((page) => textIn(page)).join(''));
  for (const phrase of ['insidethedeck', 'ourway', 'chordwins']) expect(paper).toContain(phrase);
});

describe('content is text', () => {
  const NASTY = `<b onclick="x">*a*</b> | [b](c) {{title}} &amp; \\ #`;

  test('in a title, a table cell and a label, on paper and on the web', async () => {
    const { objectives } = deckOf('logos-66');
    const A = objectives.A.map((objective) => ({ ...objective, title: NASTY }));
    const edited = changed(shipped('logos-66'), { title: NASTY, objectives: { ...objectives, A } });
    const { html } = await webPage(edited);
    expect(html).not.toMatch(/<b |<a |<em>a/);
    expect(rowsOf(html).find(([id]) => id === 'A2')?.[1]).toBe(NASTY);
    const text = squeezed((await pdfOf(edited)).map((page) => textIn(page)).join(''));
    for (const before of ['', 'a2', 'layingdowna1,']) expect(text).toContain(before + squeezed(NASTY));
  });

  test('and a letter that no font has is reported', async () => {
    const [problem] = await problemsOf(changed(shipped('verse-cards'), { subtitle: 'Love 愛' }));
    expect(problem).toMatchObject({ code: 'missing-glyph', message: expect.stringContaining('U+611B') });
  });
});

// `check` relies on this, since it sets no type for a bundled template.
test.each(['bible-cards', 'logos-66', 'cut-your-heart', 'verse-cards'])('the longest names fit in %s', async (id) => {
  const long = (length: number) => 'WWWWW '.repeat(length).slice(0, length);
  const lengths = { name: 60, title: 100, subtitle: 200, abbreviation: 12, notice: 2000, reason: 500 };
  const lengthened = JSON.parse(JSON.stringify(deckOf(id)), (key, value) =>
    Object.hasOwn(lengths, key) && typeof value === 'string' ? long(lengths[key]) : value,
  );
  for (const size of sampled([SIZES['half letter'], SIZES['half a4']], (_, index) => index === 0)) {
    expect((await framesOf(changed(shipped(id), lengthened), size)).length).toBeGreaterThan(0);
  }
});

describe('the rulebook of Cut Your Heart', () => {
  const { hearts, swords } = deckOf('cut-your-heart');
  const indexOf = (html) => rowsOf(html).filter(([first]) => /\d:\d/.test(first));

  test('lists the swords in Bible order with their hearts, whatever the order of the file', async () => {
    const { html } = await webPage(changed(shipped('cut-your-heart'), { swords: swords.toReversed() }));
    const namesOf = ({ answers }) => answers.map(({ heart }) => hearts.find(({ id }) => id === heart).name);
    expect(indexOf(html)).toEqual(swords.map((sword) => [sword.reference, namesOf(sword).sort().join(', ')]));
    expect(textOf(html)).toContain('do not promise secrecy');
  });

  test.each([
    [540, 540],
    [1080, 0],
  ])('of %i swords lists %i, and stays within the limits', async (count, listed) => {
    const many = Array.from({ length: count }, (_, index) => swords[index % swords.length]);
    const { html } = await webPage(changed(shipped('cut-your-heart'), { swords: many }));
    expect([indexOf(html).length, html.includes('too many swords')]).toEqual([listed, listed === 0]);
  });
});
