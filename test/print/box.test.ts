import fc from 'fast-check';
import jsQR from 'jsqr';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { sayBundled } from '../../src/core/messages.js';
import type { Path } from '../../src/layout/frame.js';
import { transformPoint, walk } from '../../src/layout/shapes.js';
import { CARD_SIZES, MM } from '../../src/layout/sizes.js';
import { netOf, PIECES } from '../../src/print/box/net.js';
import { boxProblems, planBoxes } from '../../src/print/box.js';
import { PAPERS } from '../../src/print/paper.js';
import { toPng } from '../../src/print/png.js';
import { runs } from '../support/sweeps.js';
import { boundsOf, gap, type Point, printable, survey } from './paper-model.js';
import { LOOK, sampleFace } from './samples.js';

const BOX = { cards: 66, references: 0, look: LOOK, back: sampleFace('Back'), title: 'Sample Deck', say: sayBundled() };
const planOf = ({ paper = PAPERS.a4, thickness = undefined, ...design }: any) =>
  planBoxes({ ...BOX, ...design }, paper, thickness);
const problemsOf = (design) =>
  [...boxProblems({ ...BOX, ...design })].map(([field, { code, values }]) => ({ field, code, ...values }));
const wordsOn = (options) =>
  planOf(options).pages.map((page) =>
    survey(page)
      .texts.map(({ text }) => text.trim())
      .join(' '),
  );
const cornersOf = (path: Path) => path.filter((step) => step[0] !== 'Z').map((step) => step.slice(-2) as Point);
const edgesOf = (points: Point[]) => points.map((point, at) => [point, points[(at + 1) % points.length]!] as const);
const side = ([a, b]: readonly [Point, Point], [x, y]: Point) =>
  (b[0] - a[0]) * (y - a[1]) - (b[1] - a[1]) * (x - a[0]);
const straddles = (a: readonly [Point, Point], b: readonly [Point, Point]) => side(a, b[0]) * side(a, b[1]) < -1e-6;

function encloses(outline: Point[], [x, y]: Point) {
  const crossed = edgesOf(outline).filter(
    ([a, b]) => a[1] > y !== b[1] > y && x < a[0] + ((b[0] - a[0]) * (y - a[1])) / (b[1] - a[1]),
  );
  return crossed.length % 2 === 1;
}

describe('the net', () => {
  const sizes = fc.record({
    width: fc.integer({ min: 167, max: 258 }),
    height: fc.integer({ min: 257, max: 366 }),
    depth: fc.integer({ min: 17, max: 167 }),
  });
  const forAnyBox = (check: (nets: ReturnType<typeof netOf>[], size: any) => void) => {
    const property = fc.property(sizes, fc.constantFrom(...PIECES), (size, pieces) => {
      check(
        pieces.map((walls) => netOf(size, walls)),
        size,
      );
    });
    fc.assert(property, { seed: 4, numRuns: runs(60) });
  };

  it('has the six sides of a closed box, with each end on a wall of its own width', () =>
    forAnyBox((nets, { width, height, depth }) => {
      const sides = Object.fromEntries(nets.flatMap(({ panels }) => panels.map(({ name, box }) => [name, box])));
      const wall = (across: number) => ({ width: expect.closeTo(across), height });
      const end = { width, height: depth };
      const walls = { left: wall(depth), front: wall(width), right: wall(depth), back: wall(width) };
      expect(sides).toMatchObject({ ...walls, lid: end, base: end });
      expect([sides.lid!.x, sides.lid!.y + depth]).toEqual([sides.back!.x, expect.closeTo(sides.back!.y)]);
      expect([sides.base!.x, sides.base!.y]).toEqual([sides.front!.x, expect.closeTo(sides.front!.y + height)]);
    }));

  it('is one piece: the cut never crosses itself or a fold, and there is card on both sides of every fold', () =>
    forAnyBox((nets) => {
      for (const { cut, folds } of nets) {
        const outline = cornersOf(cut);
        const hinges = edgesOf(cornersOf(folds)).filter((_, at) => at % 2 === 0);
        const edges = edgesOf(outline);
        expect(edges.filter((a) => [...edges, ...hinges].some((b) => straddles(a, b) && straddles(b, a)))).toEqual([]);
        for (const [a, b] of hinges) {
          const [x, y] = [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
          expect([encloses(outline, [x - 1, y - 1]), encloses(outline, [x + 1, y + 1])]).toEqual([true, true]);
        }
      }
    }));

  it('has a fold wherever two sides meet', () =>
    forAnyBox((nets) => {
      for (const { panels, folds } of nets) {
        const hinges = edgesOf(cornersOf(folds)).flatMap((ends, at) => (at % 2 ? [] : [boundsOf([...ends])]));
        for (const [a, b] of panels.flatMap((a) => panels.map((b) => [a.box, b.box] as const))) {
          const beside = Math.abs(a.x + a.width - b.x) < 0.01 && a.y === b.y;
          const above = Math.abs(a.y + a.height - b.y) < 0.01 && a.x === b.x;
          if (!beside && !above) continue;
          const [x, y] = beside ? [b.x, b.y + b.height / 2] : [b.x + b.width / 2, b.y];
          expect(hinges.some((hinge) => gap(hinge, { x, y, width: 0, height: 0 }) < 0.01)).toBe(true);
        }
      }
    }));

  it('has flaps that fit inside: a tuck, four dust flaps that do not meet, and seams narrower than a side', () =>
    forAnyBox((nets, { width, depth }) => {
      const flaps = nets.flatMap((net) => net.flaps.map((flap) => boundsOf(cornersOf(flap))));
      const [tuck, ...dust] = flaps.sort((a, b) => a.y - b.y);
      expect([tuck!.width, tuck!.height]).toEqual([expect.closeTo(width), expect.closeTo(15 * MM)]);
      expect(dust.map((flap) => flap.height < width / 2)).toEqual([true, true, true, true]);
      for (const net of nets)
        expect(net.width - Math.max(...net.panels.map(({ box }) => box.x + box.width))).toBeLessThan(depth);
    }));
});

describe('planBoxes', () => {
  it('holds every card with room to spare, on pages that a printer can print', () => {
    const jobs = fc.record({
      paper: fc.constantFrom(...Object.values(PAPERS)),
      card: fc.constantFrom(...Object.values(CARD_SIZES)),
      count: fc.integer({ min: 1, max: 400 }),
      thickness: fc.constantFrom(0.1, 0.25, 0.3, 0.6, 1.5),
    });
    const property = fc.property(jobs, (job) => {
      const { inside, counts, pages } = planOf({ ...job, cards: job.count, back: sampleFace('Back', job.card) });
      expect(counts.reduce((sum, cards) => sum + cards, 0)).toBe(job.count);
      for (const cards of counts) {
        const [width, height] = [job.card.width, job.card.height].sort((a, b) => a - b);
        const needed = { width, height, depth: cards * job.thickness * MM };
        for (const way of ['width', 'height', 'depth'] as const) {
          expect((inside[way] - needed[way]) / MM).toSatisfy((slack: number) => slack > 1.99 && slack <= 6);
        }
      }
      for (const page of pages.slice(0, 2)) {
        const points: Point[] = [];
        walk(page.items, (leaf, matrix) => {
          if (leaf.kind === 'shape') points.push(...cornersOf(leaf.path).map((at) => transformPoint(matrix, ...at)));
        });
        expect(printable(boundsOf(points), page)).toBe(true);
        expect(survey(page).texts.filter(({ box }) => !printable(box, page))).toEqual([]);
      }
      expect(survey(pages[0]!).texts.some(({ text }) => text.includes('Score the dashed'))).toBe(true);
    });
    fc.assert(property, { seed: 4, numRuns: runs(60) });
  });

  it.each([
    [66, 0.3, [1]],
    [190, 0.3, [2]],
    [190, 0.6, [2, 2]],
    [250, 0.3, [1, 1]],
  ])('boxes %i cards of %f mm on sheets %j', (count, thickness, sheets) => {
    const { counts, pages } = planOf({ cards: count, thickness });
    expect(counts.map(() => pages.length / counts.length)).toEqual(sheets);
  });

  it('prints its words, and numbers the boxes of a split deck', () => {
    const [words] = wordsOn({ subtitle: 'For all', blurb: 'Play it.', cards: 60, references: 6 });
    for (const part of ['For all', 'Play it.', '60 CARDS · 6 REFERENCE CARDS', 'up to 21 mm'])
      expect(words).toContain(part);
    expect(wordsOn({ cards: 251 }).map((page) => page.match(/BOX .*? CARDS/)?.[0])).toEqual([
      'BOX 1 OF 2 · 126 CARDS',
      'BOX 2 OF 2 · 125 CARDS',
    ]);
  });

  it('has room for the longest blurb beside a QR code', () => {
    const blurb = 'Many words for the back. '.repeat(12);
    const back = { ...CARD_SIZES.bridge, items: [] };
    expect(problemsOf({ back, blurb, site: 'https://example.org' })).toEqual([]);
  });

  it('says what it could not show', () => {
    expect(problemsOf({ subtitle: 'word '.repeat(90), blurb: '聖書', site: 'x'.repeat(900) })).toEqual([
      { field: 'subtitle', code: 'text-too-long' },
      { field: 'blurb', code: 'missing-glyph', letter: '聖', script: 'Chinese', font: 'Noto Serif SC' },
      { field: 'site', code: 'text-too-long' },
    ]);
  });

  it('prints a QR code that scans', async () => {
    const [page] = planOf({ site: 'https://example.org/our-deck/' }).pages;
    const png = sharp(await toPng(page!, { dpi: 150 }));
    const { data, info } = await png.ensureAlpha().raw().toBuffer({ resolveWithObject: true });
    expect((jsQR as any)(new Uint8ClampedArray(data), info.width, info.height)?.data).toBe(
      'https://example.org/our-deck/',
    );
  });

  it('uses under a quarter of the ink when saving', async () => {
    const inkOf = async (ink: 'full' | 'saving') => {
      const { channels } = await sharp(await toPng(planOf({ ink }).pages[0]!, { dpi: 30 })).stats();
      return 255 - channels[1]!.mean;
    };
    expect(await inkOf('saving')).toBeLessThan((await inkOf('full')) / 4);
  });
});
