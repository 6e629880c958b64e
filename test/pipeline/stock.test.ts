import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { build, markPrinted, stocks } from '../../src/index.js';
import { command } from '../support/cli.js';
import { readFills } from '../support/fills.js';
import { type Box, behind, readPdf, textIn, textsIn } from '../support/pdf.js';
import { filesIn, psalm119, scratch, verseDeck, writeFiles } from '../support/scratch.js';

const [IN, MM] = [72, 72 / 25.4];
const PAGES = { letter: { width: 612, height: 792 }, a4: { width: 595.28, height: 841.89 } };
const [FRONT, BACK] = ['#ffee88', '#aaddff'];
/** Colour to the edge and beyond, and the reference on both sides. */
const face = (fill) =>
  `[{ shape: rect, fill: '${fill}', bleed: true }, { text: '{reference}', size: 9pt, left: 9mm, right: 9mm, top: 9mm, bottom: 9mm }]`;
const TEMPLATE = {
  'memory/templates/cards.yaml': `writtenFor: [poker, business]\nfaces:\n  front: ${face(FRONT)}\n  reference-back: ${face(BACK)}\n`,
};
const deckOf = (count, lines = '') =>
  join(scratch({ ...verseDeck(psalm119(count), 'memory', `back: reference\n${lines}`), ...TEMPLATE }), 'memory');
const eleven = deckOf(11);

/** The makers' figures. `art` is how far colour reaches past a cell, in millimetres. */
const SHEETS = {
  'avery-5371': { paper: 'letter', unit: IN, figures: [3.5, 2, 2, 5, 0.75, 0.5, 3.5, 2], art: -2 },
  'avery-8373': { paper: 'letter', unit: IN, figures: [3.5, 2, 2, 4, 0.5, 0.75, 4, 2.5], art: 3.175 },
  'avery-5388': { paper: 'letter', unit: IN, figures: [5, 3, 1, 3, 1.75, 1, 0, 3], art: -2 },
  'avery-8387': { paper: 'letter', unit: IN, figures: [4.25, 5.5, 2, 2, 0, 0, 4.25, 5.5], art: -6.35 },
  'avery-c32011': { paper: 'a4', unit: MM, figures: [85, 54, 2, 5, 15, 13.5, 95, 54], art: -2 },
  'avery-c32015': { paper: 'a4', unit: MM, figures: [85, 54, 2, 4, 17, 31.5, 91, 60], art: 3 },
  'avery-l7414': { paper: 'a4', unit: MM, figures: [90, 52, 2, 5, 15, 18.5, 90, 52], art: -2 },
};
const BUSINESS = SHEETS['avery-5371'];

function cellsOf({ unit, figures: [width, height, columns, rows, left, top, across, down] }: any): Box[] {
  return Array.from({ length: columns * rows }, (_, index) => ({
    x: (left + (index % columns) * across) * unit,
    y: (top + Math.floor(index / columns) * down) * unit,
    width: width * unit,
    height: height * unit,
  }));
}

const grown = ({ x, y, width, height }: Box, by) => ({
  x: x - by,
  y: y - by,
  width: width + 2 * by,
  height: height + 2 * by,
});
const near = ({ x, y, width, height }: Box) => [x, y, width, height].map((value) => expect.closeTo(value, 1));
const numbersOf = ({ x, y, width, height }: Box) => [x, y, width, height];

async function built(options, dir = eleven) {
  const result = await build(dir, { out: scratch(), only: 'cards', ...options });
  expect(result.diagnostics).toEqual([]);
  const deck = result.decks[0]!;
  return { ...result, ...deck, path: (name) => join(deck.folder, name), said: result.warnings };
}

/** Every card of a two-sided file is in its cell, with its own back behind it, and nothing else is on a card. */
async function expectCards(file, sheet, { flip = 'long', cards = psalm119(11), skip = 0 } = {}) {
  const [pages, drawn] = [await readPdf(file), await readFills(file)];
  const [cells, page] = [cellsOf(sheet), PAGES[sheet.paper]];
  expect(pages).toHaveLength(2 * Math.ceil((skip + cards.length) / cells.length));
  for (const [index, side] of pages.entries()) {
    expect(side).toMatchObject(page);
    const isBack = index % 2 === 1;
    const boxes = cells.map((cell) => (isBack ? behind(cell, page, flip) : cell));
    const wanted = cells.map((_, cell) => cards[Math.floor(index / 2) * cells.length + cell - skip] ?? '');
    expect(boxes.map((box) => textIn(side, box))).toEqual(wanted);
    const colours = drawn[index]!.fills.filter(({ colour }) => colour === (isBack ? BACK : FRONT));
    const filled = boxes.filter((_, cell) => wanted[cell]);
    expect(colours.map(numbersOf)).toEqual(filled.map((box) => near(grown(box, sheet.art * MM))));
    const touches = (a: Box, b: Box) =>
      a.x <= b.x + b.width && b.x <= a.x + a.width && a.y <= b.y + b.height && b.y <= a.y + a.height;
    expect(drawn[index]!.strokes.filter((line) => boxes.some((box) => touches(line, box)))).toEqual([]);
  }
  const angles = [0, 1].map(
    (side) => textsIn(pages[side]!, side ? behind(cells[skip]!, page, flip) : cells[skip]!)[0]!.angle,
  );
  return angles;
}

describe.each(Object.entries(SHEETS))('%s', (stock, sheet) => {
  it.each([
    ['long', [0, 0]],
    ['short', [0, 180]],
  ])('has every card in its cell and its back behind it, on the %s flip', async (flip, angles) => {
    const { path } = await built({ stock, flip });
    expect(await expectCards(path(`cards-${stock}.pdf`), sheet, { flip })).toEqual(angles);

    const cells = cellsOf(sheet);
    const [front, back] = await readPdf(path(`test-${stock}.pdf`));
    expect(cells.map((cell) => textIn(front!, cell))).toEqual(cells.map((_, at) => `Front ${at + 1}`));
    expect(cells.map((cell) => textIn(back!, behind(cell, back!, flip)))).toEqual(
      cells.map((_, at) => `Back ${at + 1}`),
    );
    const [lines] = await readFills(path(`test-${stock}.pdf`));
    for (const cell of cells) expect(lines!.strokes.map(numbersOf)).toContainEqual(near(cell));
  });
});

describe('names', () => {
  const one = deckOf(1);
  it.each([
    ['5371', '5371', '5371'],
    ['Avery® 08371', '8371', '5371'],
    [' AVERY5871', '5871', '5371'],
    ['#8871', '8871', '5371'],
    ['avery_8869', '8869', '8373'],
    ['8388', '8388', '5388'],
    ['Avery Zweckform C32011-25', 'c32011', 'c32011'],
  ])('takes "%s"', async (stock, number, like) => {
    const { path } = await built({ stock }, one);
    await expectCards(path(`cards-avery-${number}.pdf`), SHEETS[`avery-${like}`], { cards: psalm119(1) });
  });

  it('are listed', () => {
    expect(stocks()).toHaveLength(12);
    const bleeding = { name: 'Avery 8869', paper: 'letter', size: 'business', cardsPerSheet: 8, hasBleed: true };
    expect(stocks()).toContainEqual({ id: 'avery-8869', ...bleeding });
  });
});

describe('sizes', () => {
  it.each([
    ['long', [90, 270]],
    ['short', [90, 90]],
  ])('turns an upright card, and the top of its back meets its top on the %s flip', async (flip, angles) => {
    const { path, warnings } = await built({ stock: '5371', size: '2x3.5in', flip });
    expect(await expectCards(path('cards-avery-5371.pdf'), BUSINESS, { flip })).toEqual(angles);
    expect(warnings).toEqual([]);
  });

  it('lays a deck of another size out again, the same way up, and says so', async () => {
    const { path, warnings } = await built({ stock: '5371' }, deckOf(2, 'size: tarot\n'));
    expect(await expectCards(path('cards-avery-5371.pdf'), BUSINESS, { cards: psalm119(2) })).toEqual([90, 270]);
    expect(warnings).toEqual([expect.stringMatching(/tarot.*2x3.5in/)]);
  });

  it('turns a game, which has no wide design', async () => {
    const options = { stock: '5371', deck: 'bible-cards', cards: ['promise-3'], out: scratch() };
    const { diagnostics, decks } = await build(undefined, options);
    expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
    const [front] = await readPdf(join(decks[0]!.folder, 'chosen-avery-5371.pdf'));
    const angles = cellsOf(BUSINESS).map((cell) => textsIn(front!, cell)[0]?.angle);
    expect(angles).toEqual([90, ...Array(9).fill(undefined)]);
  });

  it('boxes the whole card where the design is smaller', async () => {
    const boxOf = async (options) => {
      const { path } = await built({ only: 'box', paper: 'letter', ...options });
      return (await readFills(path('box-letter.pdf'))).map(({ strokes }) => strokes.at(-2));
    };
    expect(await boxOf({ stock: '8387' })).toEqual(await boxOf({ size: '4.25x5.5in' }));
  });
});

it("gives a custom card's copies a cell each, with its own back", async () => {
  const named = (fill) => face(fill).replace('{reference}', '{name}');
  const files = {
    'deck.yaml': 'kind: custom\ntitle: Parables\nfields:\n  name: text\n',
    'cards.yaml': '- { id: sower, name: Sower, copies: 3 }\n- { id: pearl, name: Pearl }\n',
    'templates/cards.yaml': `writtenFor: business\nfaces:\n  front: ${named(FRONT)}\n  back: ${named(BACK)}\n`,
  };
  const deck = join(scratch(), 'parables');
  writeFiles(deck, files);
  const { path } = await built({ stock: '8373', flip: 'short', copies: 2, skip: 1 }, deck);
  const set = ['Sower', 'Sower', 'Sower', 'Pearl'];
  await expectCards(path('cards-avery-8373.pdf'), SHEETS['avery-8373'], {
    cards: [...set, ...set],
    flip: 'short',
    skip: 1,
  });
});

describe('a part-used sheet', () => {
  it('is filled from the first free cell, on both sides, with whole sets', async () => {
    const { path, files } = await built({ stock: '5371', skip: 7, copies: 2, cards: ['Ps 119:3', 'Ps 119:5'] });
    const cards = [3, 5, 3, 5].map((verse) => `Psalm 119:${verse}`);
    await expectCards(path('chosen-avery-5371.pdf'), BUSINESS, { cards, skip: 7 });
    expect(files.at(-1)).toMatchObject({ sheets: 2, cards: 4 });
  });

  it('takes the reprint, which is in the size that was printed', async () => {
    const deck = deckOf(2);
    await markPrinted(deck, { stock: '8387' });
    writeFiles(deck, {
      'cards.yaml': psalm119(3)
        .map((reference) => `- ref: ${reference}\n`)
        .join(''),
    });
    const { path } = await built({ stock: '8387', sincePrinted: true, skip: 2 }, deck);
    await expectCards(path('reprint-avery-8387.pdf'), SHEETS['avery-8387'], { cards: ['Psalm 119:3'], skip: 2 });
    await expectCards(path('cards-avery-8387.pdf'), SHEETS['avery-8387'], { cards: psalm119(3) });
  });

  it('is named by the summary', async () => {
    const { stdout } = await command(
      scratch(verseDeck(['John 3:16'], 'memory')),
      'build memory --stock 5371 --skip 4 --only cards',
    );
    expect(stdout).toContain('cards-avery-5371.pdf starts at cell 5');
  });

  it('is for one deck', async () => {
    const two = scratch({ ...verseDeck(['John 3:16'], 'a'), ...verseDeck(['John 3:17'], 'b') });
    await expect(built({ stock: '5371', skip: 1 }, two)).rejects.toThrow('--skip');
  });
});

it("replaces a stock's own files, and leaves the others", async () => {
  const [out, deck] = [scratch(), deckOf(1)];
  for (const options of [{ paper: 'letter' }, { stock: '5388' }, { stock: '5371' }])
    await built({ out, ...options }, deck);
  const { folder, outdated } = await built({ out, stock: '5371', layout: 'manual' }, deck);
  expect(outdated).toEqual(['cards-avery-5388.pdf', 'cards-letter.pdf']);
  const manual = ['cards', 'test'].flatMap((kind) =>
    ['backs', 'fronts'].map((side) => `${kind}-avery-5371-${side}.pdf`),
  );
  const others = ['cards-avery-5388.pdf', 'test-avery-5388.pdf', 'cards-letter.pdf', 'manifest.json'];
  expect(filesIn(folder)).toEqual([...manual, ...others].sort());
});

it.each([
  [{ stock: '5389' }, 'No stock is known as "5389"'],
  [{ stock: 'mine.yaml' }, 'There is no file'],
  [{ stock: '5371', size: 'poker' }, '--size poker does not go with Avery 5371'],
  [{ stock: '5371', paper: 'a4' }, '--paper a4 does not go'],
  [{ stock: '5371', layout: 'fold' }, '--layout fold does not go'],
  [{ stock: '5371', bleed: true }, 'no room for --bleed'],
  [{ stock: '5371', for: 'mpc' }, '--for does not go'],
  [{ stock: '5371', cutter: 'cricut' }, '--cutter does not go'],
  [{ stock: '5371', outlines: true }, '--outlines does not go'],
  [{ stock: '5371', skip: 10 }, '--skip cannot be 10'],
  [{ skip: 1 }, '--skip needs --stock'],
])('refuses %o', (options, message) => expect(built(options)).rejects.toThrow(message));

it('passes over a saved fold layout, and says so', async () => {
  const { path, said } = await built({ stock: '5371', printer: { layout: 'fold' } });
  await expectCards(path('cards-avery-5371.pdf'), BUSINESS);
  expect(said).toEqual([expect.stringMatching(/cannot be folded.*saved layout is not used/)]);
});

describe('a file of your own', () => {
  const fileOf = (text, name = 'Club Badges.yaml') => join(scratch({ [name]: text }), name);
  const OWN = 'paper: A4\nsize: 80 x 50 mm\ncolumns: 2\nrows: 3\nleft: 1,2 cm\ntop: 3/4in\ncolumnGap: 5mm\nrowGap: 0\n';

  it.each(['long', 'short'])('may be off centre, and its backs still meet on the %s flip', async (flip) => {
    const { path, said } = await built({ stock: fileOf(OWN), flip });
    const sheet = { paper: 'a4', unit: MM, figures: [80, 50, 2, 3, 12, 19.05, 85, 50], art: -2 };
    await expectCards(path('cards-club-badges.pdf'), sheet, { flip });
    expect(said).toEqual([expect.stringContaining('not centred')]);
  });

  it('is centred by default, and never takes the name of a paper', async () => {
    const stock = fileOf('paper: letter\nsize: business\ncolumns: 2\nrows: 5\n', 'letter.yml');
    await expectCards((await built({ stock })).path('cards-letter-own.pdf'), BUSINESS);
  });

  it.each([
    ['left: 1,2 cm', 'left: 5 cm', 'cells-off-page', 3, '5.0 mm off the right'],
    ['left: 1,2 cm', 'left: -1mm', 'cells-off-page', 5, 'off the sheet'],
    ['columnGap: 5mm', 'columnGap: -5mm', 'cells-overlap', 7, 'overlap'],
    ['top: 3/4in', 'top: 19', 'bad-length', 6, '19'],
    ['80 x 50 mm', '80x50', 'bad-size', 2, 'no unit'],
    ['A4', 'legal', 'bad-value', 1, 'legal'],
    ['columns', 'colums', 'unknown-key', 3, 'colums'],
  ])('with "%s" as "%s" is refused at its line', async (from, to, code, line, words) => {
    const [stock, out] = [fileOf(OWN.replace(from, to)), scratch()];
    const { ok, diagnostics } = await build(eleven, { stock, out, skip: 1 });
    expect(diagnostics).toMatchObject([{ file: stock, code, line, message: expect.stringContaining(words) }]);
    expect([ok, filesIn(out)]).toEqual([false, []]);
  });
});

describe('a printer that prints short, and out of line', () => {
  const scale = { x: 100.6, y: 98.5 };
  const page = PAGES.letter;
  /** Where it puts a box: it slips from the end that goes in first, and moves the whole page by `drift` mm. */
  function printed({ x, y, width, height }: Box, drift, leading = 'top'): Box {
    const [across, down, start] = [scale.x / 100, scale.y / 100, leading === 'top' ? 0 : page.height];
    const left = page.width / 2 + (x - page.width / 2) * across + drift.x * MM;
    return { x: left, y: start + (y - start) * down + drift.y * MM, width: width * across, height: height * down };
  }
  const drifts = { front: { x: -1, y: 0.5 }, back: { x: 2, y: -1.5 } };

  it.each([
    ['long', 'top'],
    ['long', 'bottom'],
    ['short', 'top'],
    ['short', 'bottom'],
  ])('hits the cells on the %s flip, when the back goes in %s first', async (flip, leading) => {
    // The offset is read where the middle of the front shows through the back.
    const middle = { x: page.width / 2, y: page.height / 2, width: 0, height: 0 };
    const [seen, zero] = [behind(printed(middle, drifts.front), page, flip), printed(middle, drifts.back, leading)];
    const offset = { x: ((seen.x - zero.x) / MM) * (100 / scale.x), y: ((seen.y - zero.y) / MM) * (100 / scale.y) };
    const printer = { flip, offset, scale, shift: { x: 1, y: -0.5 }, layout: 'manual' };
    const { path } = await built({ stock: '5371', printer });
    const art = cellsOf(BUSINESS).map((cell) => grown(cell, -2 * MM));
    const fillsOf = async (side) => (await readFills(path(`cards-avery-5371-${side}.pdf`)))[0]!.fills;
    expect((await fillsOf('fronts')).map((box) => numbersOf(printed(box, drifts.front)))).toEqual(art.map(near));
    const backs = (await fillsOf('backs')).map((box) => behind(printed(box, drifts.back, leading), page, flip));
    expect(backs.map(numbersOf)).toEqual(art.map(near));
  });

  it('gives plain sheets true cards, guides and ruler, and a true box', async () => {
    const options = { paper: 'letter', only: ['cards', 'box'] };
    const [plain, scaled] = [
      await built(options),
      await built({ ...options, printer: { scale, shift: { x: 5, y: 5 } } }),
    ];
    const lengths = (box: Box) => [box.width, box.height];
    for (const name of ['cards-letter.pdf', 'box-letter.pdf']) {
      const [[wanted], [drawn]] = [await readFills(plain.path(name)), await readFills(scaled.path(name))];
      const fills = drawn!.fills.map((box) => lengths(printed(box, drifts.front)));
      expect(fills).toEqual(wanted!.fills.map((box) => near(box).slice(2)));
      const ruler = printed(drawn!.strokes.at(-1)!, drifts.front);
      expect(Math.max(...lengths(ruler))).toBeCloseTo(4 * IN, 1);
    }
    const [sheet] = await readFills(scaled.path('cards-letter.pdf'));
    const crosses = sheet!.strokes.at(-2)!;
    expect(crosses.x + 4).toBeCloseTo(sheet!.fills[0]!.x, 1);
    expect(sheet!.fills[4]!.x + sheet!.fills[4]!.width / 2).toBeCloseTo(page.width / 2, 1);
  });
});
