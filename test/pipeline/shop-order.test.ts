// A shop's order, read back as someone about to pay would. The figures are those of docs/printing-shops.md.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { beforeAll, describe, expect, it } from 'vitest';
import { bundledPath } from '../../src/core/paths.js';
import { build } from '../../src/index.js';
import { readPdf, squeezed, textIn, textsIn } from '../support/pdf.js';
import { filesIn, scratch, verseDeck } from '../support/scratch.js';
import { deckIn, SAMPLES } from '../support/scripts.js';

const PANELS = ['back', 'bottom', 'front', 'left', 'right', 'top'];
const MM = 72 / 25.4;

function verses(copies = 1, more = {}) {
  const cards = `- ref: John 11:35\n  copies: ${copies}\n- ref: 1 John 4:19\n`;
  return join(scratch({ ...verseDeck([], 'deck'), 'deck/cards.yaml': cards, ...more }), 'deck');
}

async function order(deck: string, options) {
  const { decks, diagnostics } = await build(deck, { out: scratch(), ...options });
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  const folder = join(decks[0].folder, options.cards ? `${options.for}-chosen` : options.for);
  const file = (name: string) => join(folder, name);
  const sheet = readFileSync(file('order-sheet.txt'), 'utf8').replace(/\s+/g, ' ');
  return { file, sheet, names: filesIn(folder), warnings: decks[0].warnings };
}

async function picture(file: string) {
  const { data, info } = await sharp(file).removeAlpha().raw().toBuffer({ resolveWithObject: true });
  const isDarkAt = (x: number, y: number) => data[3 * (y * info.width + x) + 1] < 140;
  const corners = [0, info.width - 1].flatMap((x) => [0, info.height - 1].map((y) => isDarkAt(x, y)));
  return { size: [info.width, info.height], isDarkAt, bleeds: corners.every(Boolean) };
}

describe('an order from The Game Crafter', () => {
  let made: Awaited<ReturnType<typeof order>>;
  beforeAll(async () => {
    made = await order(verses(), { for: 'gamecrafter', copies: 3 });
  });

  it('has a Small Booklet in fours, whose cover runs off the page', async () => {
    const pages = made.names.filter((name) => name.startsWith('booklet/'));
    expect([4, 8]).toContain(pages.length);
    for (const page of pages) expect((await picture(made.file(page))).size).toEqual([825, 1125]);
    expect((await picture(made.file('booklet/page-01.png'))).bleeds).toBe(true);
    expect(made.sheet).toMatch(new RegExp(`Small Booklet.* Pages: ${pages.length},.* Quantity: 3 .*THE BOX`));
  });

  it('has the smallest box on its template, with ink past the cut and none on the seam', async () => {
    const { size, isDarkAt } = await picture(made.file('box/whole-box.png'));
    expect(size).toEqual([2100, 1800]);
    // The template's left edge is at 37 px, and its seam starts at 1884 px.
    expect([isDarkAt(2, 900), isDarkAt(1900, 900), isDarkAt(1980, 900)]).toEqual([true, true, false]);
    expect(made.sheet).toContain('Poker Tuck Box (36 cards) Holds: 2 cards and the booklet Quantity: 3');
  });

  it('counts the cards of every set, and names only files that are there', () => {
    expect(made.sheet).toContain('Poker Deck: 2.5 x 3.5 in (63.5 x 88.9 mm) Cards: 6, which is 3 sets of 2');
    const named = made.sheet.match(/[\w/-]+\.png/g);
    expect(named).toContain('whole-box.png');
    for (const name of named) expect(made.names.some((each) => each.endsWith(name))).toBe(true);
  });

  it('takes the next box when the booklet would not go in with the cards', async () => {
    const { sheet, file } = await order(verses(35), { for: 'gamecrafter', only: 'box' });
    expect(sheet).toContain('Poker Tuck Box (54 cards) Holds: 36 cards and the booklet');
    expect((await picture(file('box/whole-box.png'))).size).toEqual([2325, 1950]);
  });

  it('gives panels, and says so, for a size whose box is not known', async () => {
    const { sheet, names, warnings } = await order(verses(), { for: 'gamecrafter', only: 'box', size: 'mini' });
    expect(names).toEqual([...PANELS.map((name) => `box/${name}.png`), 'order-sheet.txt']);
    expect(sheet).toContain('not ready to upload');
    expect(warnings.join()).toContain('does not go in the box');
  });
});

describe('panels', () => {
  it('are as large as the box that is given, with the bleed of the shop', async () => {
    const { file, sheet } = await order(verses(), { for: 'mpc', only: 'box', boxSize: '2.6 × 3.6 × ¾ in' });
    const [width, height, depth] = [780, 1080, 225].map((side) => side + 2 * 36);
    const sizes = { front: [width, height], left: [depth, height], top: [width, depth] };
    for (const [name, size] of Object.entries(sizes)) {
      expect(await picture(file(`box/${name}.png`))).toMatchObject({ size, bleeds: true });
    }
    expect(sheet).toMatch(/66\.0 x 91\.4 x 19\.\d mm.*not ready to upload.*Colour the flaps #[\da-f]{6},/);
  });

  it('are numbered when the cards need several boxes', async () => {
    const { file, sheet } = await order(verses(59), { for: 'drivethru', only: 'box', boxSize: '66x91x12mm' });
    const counts = [...sheet.matchAll(/Box \d: (\d+) cards/g)].map(([, count]) => Number(count));
    expect(counts).toHaveLength(2);
    expect(counts[0] + counts[1]).toBe(60);
    const [front] = await readPdf(file('box/front-2.pdf'));
    expect(front.width).toBeCloseTo(66 * MM + 18, 1);
    expect(squeezed(textIn(front))).toContain(squeezed('2 of 2'));
  });

  it.each([
    [{ boxSize: '66x91mm' }, /--box-size cannot be/],
    [{ boxSize: '66x91x19' }, /--box-size cannot be/],
    [{ boxSize: '66x91x1mm' }, /--box-size cannot be/],
    [{ boxSize: '91x66x19mm' }, /do not go in a box of/],
    [{ boxSize: '66x91x19mm', for: undefined }, /--box-size needs --for/],
  ])('are refused with %j', async (options, message) => {
    const out = scratch();
    await expect(build(verses(), { out, for: 'mpc', only: 'box', ...options })).rejects.toThrow(message);
    expect(filesIn(out)).toEqual([]);
  });
});

describe('a booklet', () => {
  it('of a custom deck is set for its page, with every word inside the safe margin', async () => {
    const deck = bundledPath('examples', 'apostles');
    const { file } = await order(deck, { for: 'drivethru', only: 'booklet', bookletSize: '3.5x5in' });
    const pages = await readPdf(file('booklet/pages.pdf'));
    expect(pages.length % 4).toBe(0);
    for (const page of pages) {
      expect([page.width, page.height]).toEqual([3.75 * 72, 5.25 * 72]);
      expect(textsIn(page, { x: 18, y: 18, width: page.width - 36, height: page.height - 36 })).toEqual(page.texts);
    }
    expect(squeezed(pages.map((page) => textIn(page)).join(''))).toContain(squeezed('Deal out the cards.'));
  });

  it('that reads from the right starts at its back, since shops bind on the left', async () => {
    const deck = deckIn(SAMPLES.hebrew, { 'templates/rulebook.he.md': '# בראשית\n\nויהי אור\n' });
    const { file, sheet } = await order(deck, { for: 'mpc', only: 'booklet' });
    const ends = await Promise.all(['01', '04'].map((page) => picture(file(`booklet/page-${page}.png`))));
    expect(ends.map(({ bleeds }) => bleeds)).toEqual([false, true]);
    expect(sheet).toContain('page 4 is the front cover');
  });

  it('that is too long for the box is made larger, or refused in the size that was asked for', async () => {
    const deck = verses(1, { 'deck/templates/rulebook.md': `# Rules\n\n${'Play a card.\n\n'.repeat(800)}` });
    const { sheet } = await order(deck, { for: 'drivethru', only: 'booklet' });
    expect(sheet).toContain('So the booklet is 5 x 8 in, and does not go in the box.');
    const asked = await build(deck, { out: scratch(), for: 'drivethru', only: 'booklet', bookletSize: '2.5x3.5in' });
    expect(asked.diagnostics.map(({ code }) => code)).toEqual(['booklet-too-small']);
  });
});

it('ends the cards of a game with its quick-reference cards', async () => {
  const { file, sheet } = await order(bundledPath('content', 'bible-cards'), { for: 'drivethru', only: 'cards' });
  const pages = await readPdf(file('cards.pdf'));
  expect(pages).toHaveLength(2 * (66 + 3));
  expect(squeezed(textIn(pages[2 * 66 + 1]))).toContain('hands');
  expect(sheet).toContain('Cards: 69 That is 66 of the deck + 3 quick-reference cards.');
});

it('lists the notice card among chosen cards, which come without a booklet or a box', async () => {
  const { names, sheet } = await order(deckIn(SAMPLES.hebrew), { for: 'mpc', cards: ['Genesis 1:1'] });
  expect(names.filter((name) => /^(fronts|booklet|box)/.test(name))).toEqual([
    'fronts/001-Gen-1-1.png',
    'fronts/002-notice.png',
  ]);
  expect(sheet).toContain('Cards: 2 That is 1 chosen + 1 card with the Scripture notice.');
});
