import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { bundledPath } from '../../src/core/paths.js';
import { build, exportDecks } from '../../src/index.js';
import { readColouredText, readDuplexCards, readPdf, squeezed, textIn, withPages } from '../support/pdf.js';
import { filesIn, readJson, scratch } from '../support/scratch.js';
import { IN_FULL, sweep } from '../support/sweeps.js';

const out = scratch();
const PAPERS = { ...(IN_FULL && { letter: [612, 792] }), a4: [595, 842] };
let decks;

beforeAll(async () => {
  const result = await build(bundledPath('content'), { out, paper: sweep(undefined, 'a4') });
  expect(result.diagnostics).toEqual([]);
  decks = JSON.parse((await exportDecks(bundledPath('content'), { format: 'json' })).text!);
});

const words = (verse) => [`${verse.cut.start ? '…' : ''}${verse.text}${verse.cut.end ? '…' : ''}`, verse.reference];
const nameOf = (list, id) => list.find((each) => each.id === id).name;

/** What each side of each physical card must say, in the order of the sheets. The guide cards are apart. */
const EXPECTED = {
  'bible-cards': (deck) =>
    deck.cards.map((card) => ({
      front: [...words(card), nameOf(deck.categories, card.category) + card.number],
      back: deck.title,
    })),
  'verse-cards': (deck) => deck.cards.map((card) => ({ front: words(card).slice(0, 1), back: card.reference })),
  'logos-66': (deck) =>
    [...deck.books, ...deck.specials].flatMap((card) => {
      const front = card.text
        ? [card.name, card.text]
        : [card.name, card.abbreviation, `${card.chapters} chapter`, nameOf(deck.categories, card.category)];
      return deck.cards.filter((id) => id === card.id).map(() => ({ front, back: deck.title }));
    }),
  'cut-your-heart': (deck) => [
    ...deck.hearts.map((heart) => ({ front: [heart.name, heart.description], back: 'Heart Heart' })),
    ...deck.swords.map((sword) => ({ front: words(sword), back: 'Sword' })),
    ...deck.gold.map((gold) => ({ front: words(gold), back: 'Gold' })),
    ...deck.tieBreakers.flatMap(({ name, text, copies }) =>
      Array(copies).fill({ front: [name, text], back: 'Tie-breaker' }),
    ),
  ],
};

describe.each(Object.keys(EXPECTED))('%s', (id) => {
  it.each(Object.keys(PAPERS))('has every card whole on %s, with its back behind it', async (paper) => {
    const printed = await readDuplexCards(join(out, id, `cards-${paper}.pdf`));
    const expected = EXPECTED[id](decks[id]);
    expected.forEach(({ front, back }, index) => {
      for (const text of front) expect(squeezed(printed[index]!.front)).toContain(squeezed(text));
      expect(squeezed(printed[index]!.back)).toContain(squeezed(back));
    });
    const rest = printed.slice(expected.length);
    expect(rest.filter(({ back }) => !/counselguide|continuedfrom/.test(squeezed(back)))).toEqual([]);
    expect(readJson(out, id, 'manifest.json').cards.reduce((sum, { copies }) => sum + copies, 0)).toBe(printed.length);
  });

  it('has a rulebook and a box on each paper, and a manifest that owns every file', async () => {
    for (const [paper, size] of Object.entries(PAPERS)) {
      for (const part of ['rulebook', 'box']) {
        const [page] = await readPdf(join(out, id, `${part}-${paper}.pdf`));
        expect([page!.width, page!.height].map(Math.round).sort()).toEqual(size);
        expect(squeezed(textIn(page!))).toContain(squeezed(decks[id].title));
      }
    }
    const owned = [...readJson(out, id, 'manifest.json').files, 'manifest.json'];
    expect(owned.sort()).toEqual(filesIn(join(out, id)));
  });
});

it("puts every answer, with its reason, on a guide card of that answer's heart", async () => {
  const { hearts, swords } = decks['cut-your-heart'];
  const guides = (await readDuplexCards(join(out, 'cut-your-heart', 'cards-a4.pdf')))
    .filter(({ back }) => squeezed(back).includes('continuedfrom'))
    .map(({ front, back }) => squeezed(front + back));
  for (const { reference, answers } of swords) {
    for (const { heart, reason } of answers) {
      const own = guides.filter((guide) => guide.startsWith(squeezed(nameOf(hearts, heart))));
      expect(own.join('|')).toContain(squeezed(reference + reason));
    }
  }
});

it.each(Object.keys(PAPERS))('prints the whole of Cut Your Heart on 19 sheets of %s at most', async (paper) => {
  const pages = await withPages(join(out, 'cut-your-heart', `cards-${paper}.pdf`), async () => 1);
  expect(pages.length).toBeLessThanOrEqual(2 * 19);
});

it('prints the words of Christ in red, and the words around them in another colour', async () => {
  // Without the backs, whose patterns are slow to read.
  const options = { out: scratch(), only: 'cards', paper: 'a4', layout: 'fronts' } as const;
  await build(bundledPath('content', 'bible-cards'), options);
  const runs = (await readColouredText(join(options.out, 'bible-cards', 'cards-a4.pdf'))).flat();
  const isRed = (colour) => {
    const [red, green, blue] = [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
    return red! > 120 && red! > 2 * green! && red! > 2 * blue!;
  };
  const letters = runs.flatMap(({ text, colour }) => [...squeezed(text)].map((letter) => [letter, isRed(colour)]));
  const page = letters.map(([letter]) => letter).join('');
  const { cards } = decks['bible-cards'];
  expect(cards.some(({ redLetter }) => redLetter)).toBe(true);
  for (const { text, spans } of cards) {
    const expected = spans.flatMap((span) => [...squeezed(span.text)].map((letter) => [letter, span.red]));
    const start = page.indexOf(squeezed(text));
    expect(letters.slice(start, start + expected.length)).toEqual(expected);
  }
});
