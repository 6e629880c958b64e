import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { sayBundled } from '../../src/core/messages.js';
import { linePath } from '../../src/layout/shapes.js';
import { CARD_SIZES, MM } from '../../src/layout/sizes.js';
import { cutSheets, outlineSvg } from '../../src/print/cutters/outlines.js';
import { stroked } from '../../src/print/drawing.js';
import { PAPERS } from '../../src/print/paper.js';
import { planSheets } from '../../src/print/sheets.js';
import { runs, sampled, sweep } from '../support/sweeps.js';
import { faultsOf, gap, nameOf, printable, SETUPS, type Setup, survey, taggedCards } from './paper-model.js';

const plain: Setup = {
  title: 'Deck',
  say: sayBundled(),
  paper: PAPERS.letter,
  card: CARD_SIZES.poker,
  layout: 'duplex',
};
const planOf = (setup: Setup, count: number) => planSheets(taggedCards(count, setup.card, setup.bleed), setup);
const pagesOf = (setup: Setup, count: number) => planOf(setup, count).files.flatMap((file) => [...file.pages()]);
const twoSided = SETUPS.filter(({ flip }) => flip);
const halfMillimetres = fc.integer({ min: -20, max: 20 }).map((steps) => steps / 2);
const offsets = fc.record({ x: halfMillimetres, y: halfMillimetres });

const counts = sweep({ numRuns: 5, examples: [[1], [200]] }, { numRuns: 1, examples: [[19]] });

// test/tools/every-count.test.ts goes through every count.
describe('imposition', () => {
  it.each(SETUPS.map((setup) => [nameOf(setup), setup] as const))('is sound for %s', (_, setup) => {
    const sound = (count: number) => {
      expect(faultsOf(taggedCards(count, setup.card, setup.bleed), setup)).toEqual([]);
    };
    fc.assert(fc.property(fc.integer({ min: 1, max: 200 }), sound), { seed: 4, ...counts });
  });

  it('cancels any drift of the backs with the opposite offset', () => {
    const property = fc.property(fc.constantFrom(...twoSided), offsets, (setup, drift) => {
      const offset = { x: -drift.x, y: -drift.y };
      expect(faultsOf(taggedCards(11, setup.card, setup.bleed), { ...setup, offset }, drift)).toEqual([]);
    });
    fc.assert(property, { seed: 4, numRuns: runs(150) });
  });

  it('is found at fault when a drift is left uncorrected', () => {
    expect(faultsOf(taggedCards(1, plain.card), plain, { x: 0.5, y: 0 })).toEqual([
      expect.stringMatching(/not behind/),
    ]);
  });

  it.each([
    ['poker', 'duplex', 0, 9, 9],
    ['poker', 'duplex', 9, 6, 8],
    ['bridge', 'duplex', 0, 9, 9],
    ['bridge', 'duplex', 9, 8, 8],
    ['large', 'duplex', 0, 4, 4],
    ['large', 'duplex', 9, 4, 4],
    ['tarot', 'duplex', 0, 4, 4],
    ['tarot', 'duplex', 9, 4, 4],
    ['square', 'duplex', 0, 12, 12],
    ['mini', 'duplex', 0, 18, 18],
    ['business', 'duplex', 0, 10, 10],
    ['index', 'duplex', 0, 4, 4],
    ['index', 'fold', 0, 2, 2],
    ['poker', 'fold', 0, 4, 4],
    ['poker', 'fold', 9, 3, 4],
  ] as const)('fits %s, %s, bleed %i: %i on Letter and %i on A4', (size, layout, bleed, ...expected) => {
    const fitted = (paper) => planOf({ ...plain, paper, card: CARD_SIZES[size], layout, bleed }, 1).imposition.slots;
    expect([fitted(PAPERS.letter).length, fitted(PAPERS.a4).length]).toEqual(expected);
  });

  it('prints each copy of a card', () => {
    const cards = taggedCards(3, plain.card).map((card, index) => ({ ...card, copies: [2, 1, 3][index]! }));
    const [front] = planSheets(cards, plain).files[0]!.pages();
    expect(survey(front!).faces.map(({ index }) => index)).toEqual([0, 0, 1, 2, 2, 2]);
  });

  it('refuses no cards, and cards larger than the paper', () => {
    expect(() => planOf(plain, 0)).toThrow('no cards');
    expect(() => planOf({ ...plain, card: { width: 600, height: 800 } }, 1)).toThrow('too large for Letter');
  });

  it('warns when an offset takes more than the plain border out of the printable area', () => {
    expect(planOf({ ...plain, offset: { x: 0, y: 3 } }, 9).warnings).toEqual([]);
    expect(planOf({ ...plain, offset: { x: 0, y: 4 } }, 9).warnings).toEqual([
      expect.stringMatching(/2\.[34] mm from/),
    ]);
  });
});

describe('a given grid', () => {
  const upright = { x: 40, y: 50, ...CARD_SIZES.poker };
  const lying = { x: 300, y: 70, width: 252, height: 180 };
  const cells = [
    upright,
    lying,
    { ...upright, y: 400, heading: 'down' },
    { ...lying, y: 400, heading: 'left' },
  ] as const;

  it.each(['long', 'short'] as const)('has a card in each cell, and its back behind it on the %s flip', (flip) => {
    const setup = { ...plain, flip, grid: { cells } };
    expect(faultsOf(taggedCards(6, plain.card), setup)).toEqual([]);
    const fronts = survey(pagesOf(setup, 4)[0]!).faces.map(({ box }) => box);
    expect(fronts).toEqual(cells.map(({ x, y, width, height }) => ({ x, y, width, height })));
  });

  it('has its own marks in place of the guides', () => {
    const marks = (side, filled) => (side === 'front' ? [stroked(linePath(50, 700, 50 + filled.length, 700), 2)] : []);
    const beyondCaption = (page) => survey(page).lines.filter(({ width }) => width !== 0.4);
    const lines = pagesOf({ ...plain, grid: { cells, marks } }, 6).map(beyondCaption);
    expect(lines.map((page) => page.map(({ box }) => box.width))).toEqual([[4], [], [2], []]);
  });
});

describe('guides and captions', () => {
  it('keep to the printable area, and words stay 2 mm from every card', () => {
    const property = fc.property(fc.constantFrom(...SETUPS), offsets, (setup, offset) => {
      for (const page of pagesOf({ ...setup, offset, title: 'A very long title '.repeat(20) }, 10)) {
        const { faces, lines, texts } = survey(page);
        expect([...lines, ...texts].filter(({ box }) => !printable(box, page))).toEqual([]);
        expect(texts.filter((text) => faces.some(({ box }) => gap(box, text.box) < 2 * MM))).toEqual([]);
        expect(texts.filter((text) => lines.some(({ box }) => gap(box, text.box) < 0))).toEqual([]);
      }
    });
    const examples = sampled(SETUPS, (_, index) => index % 7 === 0).map((setup): [Setup, { x: number; y: number }] => [
      setup,
      { x: 0, y: 0 },
    ]);
    fc.assert(property, { seed: 4, numRuns: examples.length + runs(80), examples });
  });

  it('mark both cuts at every corner, with no more than a hairline on a card', () => {
    for (const setup of SETUPS) {
      const { faces, lines } = survey(pagesOf(setup, 7)[0]!);
      for (const { box, corners } of faces.filter(({ side }) => side === 'front')) {
        for (const [x, y] of corners) {
          const near = lines.filter((line) => gap(line.box, { x, y, width: 0, height: 0 }) <= 3.01);
          expect(near.some((line) => Math.abs(line.box.x - x) < 0.01 && line.box.height >= 4)).toBe(true);
          expect(near.some((line) => Math.abs(line.box.y - y) < 0.01 && line.box.width >= 4)).toBe(true);
        }
        const touching = lines.filter((line) => gap(line.box, box) < line.width / 2);
        if (setup.bleed) expect(touching).toEqual([]);
        for (const line of touching) {
          expect(gap(line.box, box)).toBeGreaterThan(-0.01);
          expect(line.width).toBeLessThanOrEqual(0.3);
          expect(line.box.width + line.box.height).toBeLessThan(3 * MM);
        }
      }
    }
  });

  it('put no line within 2 mm of a back', () => {
    for (const setup of twoSided) {
      const { faces, lines } = survey(pagesOf(setup, 9).at(-1)!);
      expect(lines.filter((line) => faces.some(({ box }) => gap(box, line.box) < 2 * MM))).toEqual([]);
    }
  });

  it.each([
    ['letter', '4 in', 4 * 72],
    ['a4', '10 cm', 100 * MM],
  ] as const)('give %s a ruler of %s', (paper, name, length) => {
    for (const { lines, texts } of pagesOf({ ...plain, paper: PAPERS[paper] }, 1).map(survey)) {
      expect(Math.max(...lines.map(({ box }) => box.width + box.height))).toBeCloseTo(length);
      expect(texts.map(({ text }) => text)).toContain(`${name} at 100%`);
    }
  });
});

describe('cut outlines', () => {
  const numbersIn = (svg: string, pattern: RegExp) =>
    [...svg.matchAll(pattern)].map((match) => match.slice(1).map((mm) => expect.closeTo(Number(mm) * MM, 1)));

  it('lie on the fronts of the full sheets and of the last, on a page of true size', () => {
    for (const setup of SETUPS) {
      const plan = planOf(setup, 19);
      const sheets = [...plan.files[0]!.pages()]
        .map((page) => survey(page).faces.filter(({ side }) => side === 'front'))
        .filter((fronts) => fronts.length > 0);
      for (const { name, cuts } of cutSheets(plan)) {
        const svg = outlineSvg(cuts, setup.paper);
        const fronts = sheets.at(name === 'full' ? 0 : -1)!.map(({ box }) => [box.x, box.y, box.width, box.height]);
        expect(fronts).toEqual(numbersIn(svg, /<rect x="(.+?)" y="(.+?)" width="(.+?)" height="(.+?)"/g));
        const page = [setup.paper.width, setup.paper.height];
        expect([[...page, ...page]]).toEqual(
          numbersIn(svg, /width="(\S+)mm" height="(\S+)mm" viewBox="0 0 (\S+) (\S+)"/g),
        );
      }
    }
  });

  it.each([
    [4, ['last']],
    [18, ['full']],
    [19, ['full', 'last']],
  ])('for %i cards are %j', (count, names) => {
    expect(cutSheets(planOf(plain, count)).map(({ name }) => name)).toEqual(names);
  });
});
