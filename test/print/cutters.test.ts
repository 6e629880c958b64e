// Reads back what a machine is given. Every figure is in millimetres, and is the machine's, not the code's.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseXml, XmlElement } from '@rgrove/parse-xml';
import DxfParser from 'dxf-parser';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { type BuildOptions, build } from '../../src/index.js';
import { type Box, behind, type PdfPage, readPdf, squeezed, textIn } from '../support/pdf.js';
import { getDocument, OPS, Util } from '../support/pdfjs.js';
import { filesIn, psalm119, scratch, verseDeck, writeFiles } from '../support/scratch.js';

const PT = 72 / 25.4;
const PAGES = { letter: { width: 215.9, height: 279.4 }, a4: { width: 210, height: 297 } };

/** Cards that draw nothing but a line on their trim, and their reference, on both sides. */
function deckOf(count: number) {
  const face = "[{ shape: rect, stroke: black, strokeWidth: 0.3mm }, { text: '{reference}', inset: 6mm, size: 9pt }]";
  return scratch({
    ...verseDeck(psalm119(count)),
    'content/memory/templates/cards.yaml': `faces:\n  front: ${face}\n  plain-back: ${face}\n`,
  });
}

async function built(folder: string, options: BuildOptions) {
  const result = await build(join(folder, 'content'), { out: join(folder, 'out'), only: 'cards', ...options });
  expect(result.diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  const deck = result.decks[0]!;
  return { ...deck, path: (name: string) => join(deck.folder, `cards-${options.paper}-${options.cutter}`, name) };
}

function boundsOf(points: number[][]): Box {
  const [xs, ys] = [points.map(([x]) => x!), points.map(([, y]) => y!)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

const grown = ({ x, y, width, height }: Box, by: number) => ({
  x: x - by,
  y: y - by,
  width: width + 2 * by,
  height: height + 2 * by,
});
const moved = (box: Box, x: number, y: number) => ({ ...box, x: box.x + x, y: box.y + y });
const near = (box: Box) => Object.fromEntries(Object.entries(box).map(([key, mm]) => [key, expect.closeTo(mm, 1)]));
const gapBetween = (a: Box, b: Box) =>
  Math.max(a.x - b.x - b.width, b.x - a.x - a.width, a.y - b.y - b.height, b.y - a.y - a.height);
const wordsIn = (page: PdfPage, { x, y, width, height }: Box) =>
  squeezed(textIn(page, { x: x * PT, y: y * PT, width: width * PT, height: height * PT }));

function svgCuts(file: string): Box[] {
  return parseXml(readFileSync(file, 'utf8'))
    .root!.children.filter((child) => child instanceof XmlElement)
    .map(({ attributes: { x, y, width, height } }) => ({ x: +x!, y: +y!, width: +width!, height: +height! }));
}

function dxfCuts(file: string, pageHeight: number): Box[] {
  const dxf: any = new DxfParser().parseSync(readFileSync(file, 'utf8'));
  expect(dxf.header.$INSUNITS).toBe(4);
  return dxf.entities.map(({ shape: isClosed, vertices }) => {
    expect(isClosed).toBe(true);
    const arcs = vertices.flatMap(({ x, y, bulge }, at) => {
      const next = vertices[(at + 1) % vertices.length];
      const angle = 4 * Math.atan(bulge ?? 0);
      return bulge ? [[angle, Math.hypot(next.x - x, next.y - y) / (2 * Math.sin(angle / 2))]] : [];
    });
    expect(arcs).toEqual(new Array(4).fill([expect.closeTo(Math.PI / 2, 3), expect.closeTo(3, 2)]));
    return boundsOf(vertices.map(({ x, y }) => [x, pageHeight - y]));
  });
}

/** The stroked paths of a page by the bounds of the middles of their lines: those of one width, or all. */
async function strokesOf(file: string, number: number, width?: number) {
  const pdf = await getDocument({ data: new Uint8Array(readFileSync(file)), verbosity: 0 }).promise;
  const page = await pdf.getPage(number);
  const { fnArray, argsArray } = await page.getOperatorList();
  const states = [{ matrix: page.getViewport({ scale: 1 / PT }).transform, line: 0 }];
  const found: { box: Box; isFilled: boolean }[] = [];
  fnArray.forEach((operator, index) => {
    const args = argsArray[index];
    if (operator === OPS.save || operator === OPS.paintFormXObjectBegin) states.unshift({ ...states[0]! });
    if (operator === OPS.restore || operator === OPS.paintFormXObjectEnd) states.shift();
    const state = states[0]!;
    if (operator === OPS.transform) state.matrix = Util.transform(state.matrix, args);
    if (operator === OPS.setLineWidth) state.line = args[0] / PT;
    if (operator !== OPS.constructPath || ![OPS.stroke, OPS.fillStroke].includes(args[0])) return;
    const [[x1, y1, x2, y2], [a, b, c, d, e, f]] = [args[2], state.matrix];
    const corner = (x: number, y: number) => [a * x + c * y + e, b * x + d * y + f];
    const box = boundsOf([corner(x1, y1), corner(x2, y2)]);
    if (!width || Math.abs(state.line - width) < 0.005) found.push({ box, isFilled: args[0] === OPS.fillStroke });
  });
  await pdf.destroy();
  return found;
}

const trimsOf = async (file: string, page: number) =>
  (await strokesOf(file, page)).map(({ box }) => box).filter(({ width, height }) => Math.min(width, height) > 30);

/** Several times quicker than `reduce`, over the millions of a page's pixels. */
function sumOf(bytes: Buffer) {
  let sum = 0;
  for (let at = 0; at < bytes.length; at++) sum += bytes[at]!;
  return sum;
}

describe('--cutter silhouette', () => {
  it.each([
    [{ paper: 'letter' }, 8, [88.9, 63.5]],
    [{ paper: 'a4', marks: 4, flip: 'short', offset: { x: 2, y: -1 } }, 8, [88.9, 63.5]],
    [{ paper: 'letter', bleed: true }, 6, [88.9, 63.5]],
    [{ paper: 'a4', size: 'business' }, 10, [88.9, 50.8]],
    [{ paper: 'letter', size: 'mini', marks: 4, flip: 'short' }, 15, [63.5, 44.45]],
    [{ paper: 'a4', size: '70x120mm' }, 4, [70, 120]],
  ] as const)(
    'with %o, cuts where the cards are, clear of the marks',
    async (options: BuildOptions, perSheet, size) => {
      const { path } = await built(deckOf(perSheet + 1), { cutter: 'silhouette', ...options });
      const { width, height } = PAGES[options.paper!];
      const steps = readFileSync(path('steps.txt'), 'utf8');
      const arm = Number(/Length +(\d+) mm/.exec(steps)![1]);
      expect(arm).toBeGreaterThanOrEqual(5);
      expect(arm).toBeLessThanOrEqual(20);
      const [right, bottom] = [width - 10 - arm, height - 10 - arm];
      const mark = (x: number, y: number, side = arm, isFilled = false) => ({
        box: near({ x, y, width: side, height: side }),
        isFilled,
      });
      const others = options.marks === 4 ? [mark(10, 10), mark(right, bottom)] : [mark(10, 10, 5, true)];
      const pages = await readPdf(path('cards.pdf'));
      const { x = 0, y = 0 } = options.offset ?? {};
      const labels: string[] = [];

      for (const [sheet, name] of ['full', 'last'].entries()) {
        const marks = await strokesOf(path('cards.pdf'), 2 * sheet + 1, 1);
        expect(marks).toEqual([mark(right, 10), mark(10, bottom), ...others]);
        expect(await strokesOf(path('cards.pdf'), 2 * sheet + 2, 1)).toEqual([]);
        const cuts = dxfCuts(path(`cut-${name}.dxf`), height);
        expect(svgCuts(path(`cut-${name}.svg`))).toEqual(cuts.map(near));
        expect(cuts).toHaveLength(name === 'full' ? perSheet : 1);
        const onBack = (cut: Box) => moved(behind(cut, { width, height }, options.flip), x, y);
        expect(await trimsOf(path('cards.pdf'), 2 * sheet + 1)).toEqual(cuts.map(near));
        expect(await trimsOf(path('cards.pdf'), 2 * sheet + 2)).toEqual(cuts.map(onBack).map(near));
        const [, typedX, typedY] = /X ([\d.]+) mm .*Y ([\d.]+) mm/.exec(steps.split(`cut-${name}.dxf`)[1]!)!;
        expect(cuts[0]).toEqual(near({ x: +typedX!, y: +typedY!, width: size[0], height: size[1] }));
        for (const cut of cuts) {
          expect(Math.min(cut.x, cut.y, width - cut.x - cut.width, height - cut.y - cut.height)).toBeGreaterThan(10);
          const art = grown(cut, options.bleed ? 3.175 : 0.625);
          for (const { box, isFilled } of marks) {
            expect(gapBetween(art, grown(box, isFilled ? 0.5 : 0))).toBeGreaterThan(1.49);
          }
          for (const other of cuts) if (other !== cut) expect(gapBetween(cut, other)).toBeGreaterThan(1.24);
          labels.push(wordsIn(pages[2 * sheet]!, cut));
          expect(wordsIn(pages[2 * sheet + 1]!, onBack(cut))).toBe(labels.at(-1));
        }
      }
      expect(labels).toEqual(psalm119(perSheet + 1).map(squeezed));
    },
  );
});

it("stretches a Silhouette's marks with its cards, so that a printer that runs short puts both under the cuts", async () => {
  const { path } = await built(deckOf(8), { cutter: 'silhouette', paper: 'a4', scale: { x: 100, y: 99 } });
  const printed = (box: Box) => ({ ...box, y: box.y * 0.99, height: box.height * 0.99 });
  const marks = (await strokesOf(path('cards.pdf'), 1, 1)).map(({ box }) => printed(box));
  expect(marks.slice(1)).toEqual([
    near({ x: 10, y: 280, width: 7, height: 7 }),
    near({ x: 10, y: 10, width: 5, height: 5 }),
  ]);
  expect((await trimsOf(path('cards.pdf'), 1)).map(printed)).toEqual(dxfCuts(path('cut-full.dxf'), 297).map(near));
});

describe('--cutter cricut', () => {
  it.each([
    [{ paper: 'letter' }, 4, [171.45, 234.95]],
    [{ paper: 'letter', size: 'index', flip: 'short' }, 3, [171.45, 234.95]],
    [{ paper: 'a4' }, 4, [165.1, 251.97]],
    [
      { paper: 'a4', size: 'large', scale: { x: 100, y: 98 }, flip: 'short', offset: { x: -2, y: 1.5 } },
      2,
      [165.1, 251.97],
    ],
  ] as const)(
    'with %o, has solid cards on a clear picture, and backs behind them',
    async (options: BuildOptions, perSheet, size) => {
      const { path } = await built(deckOf(perSheet + 1), { cutter: 'cricut', ...options });
      const page = PAGES[options.paper!];
      const backs = await readPdf(path('backs.pdf'));
      expect(readFileSync(path('steps.txt'), 'utf8')).toMatch(new RegExp(`${size[0]} mm .* wide and ${size[1]} mm`));
      const { x = 0, y = 0 } = options.offset ?? {};
      const onBack = (box: Box) =>
        moved(behind(moved(box, (page.width - size[0]) / 2, (page.height - size[1]) / 2), page, options.flip), x, y);
      const labels: string[] = [];

      for (const [sheet, name] of ['full', 'last'].entries()) {
        const png = sharp(path(`front-${sheet + 1}.png`));
        const { density, width, height } = await png.metadata();
        const pixel = 25.4 / density!;
        expect([density, width * pixel, height * pixel]).toEqual([300, ...size.map((mm) => expect.closeTo(mm, 1))]);
        const cuts = svgCuts(path(`cut-${name}.svg`));
        const [cards, anchors] = [cuts.slice(0, -4), cuts.slice(-4)];

        // Whatever is cropped to its solid parts keeps its size, and the outlines hold all that is solid and no more.
        const alpha = await png.extractChannel('alpha').raw().toBuffer();
        expect([alpha[0], alpha[width - 1], alpha.at(-width), alpha.at(-1)]).toEqual([255, 255, 255, 255]);
        const alphaAt = (x: number, y: number) => alpha[Math.floor(y / pixel) * width + Math.floor(x / pixel)] ?? 0;
        const lostToCorners = cards.length * (4 - Math.PI) * 3 ** 2;
        const area = cuts.reduce((sum, cut) => sum + cut.width * cut.height, -lostToCorners);
        const solid = (sumOf(alpha) / 255) * pixel ** 2;
        const perimeter = cuts.reduce((sum, cut) => sum + 2 * (cut.width + cut.height), 0);
        expect(Math.abs(solid - area) / perimeter).toBeLessThan(pixel / 2);
        for (const card of cards) {
          const [middleX, middleY] = [card.x + card.width / 2, card.y + card.height / 2];
          expect([-0.15, 0.15].map((by) => alphaAt(card.x + by, middleY))).toEqual([0, 255]);
          expect([-0.15, 0.15].map((by) => alphaAt(middleX, card.y + by))).toEqual([0, 255]);
          labels.push(wordsIn(backs[sheet]!, onBack(card)));
        }
        expect(await trimsOf(path('backs.pdf'), sheet + 1)).toEqual(cards.map(onBack).map(near));
        const boxes = (await strokesOf(path('backs.pdf'), sheet + 1, 0.5 / PT)).map(({ box }) => box);
        expect(boxes).toEqual(expect.arrayContaining(anchors.map((anchor) => near(onBack(anchor)))));
      }
      expect(labels).toEqual(psalm119(perSheet + 1).map(squeezed));
    },
  );

  it('has no backs in the fronts layout, and a picture for every sheet of every set', async () => {
    const { path } = await built(deckOf(2), { cutter: 'cricut', paper: 'a4', layout: 'fronts', copies: 4 });
    expect(filesIn(path(''))).toEqual(['cut-full.svg', 'front-1.png', 'front-2.png', 'steps.txt']);
  });
});

describe('a cutter', () => {
  const silhouette = { cutter: 'silhouette', paper: 'a4' } as const;

  it('gives chosen and reprinted cards their own cut files, and leaves none that no longer fits', async () => {
    const folder = deckOf(2);
    const { folder: out } = await built(folder, silhouette);
    writeFiles(folder, verseDeck(psalm119(5)));
    await built(folder, { ...silhouette, since: join(folder, 'out') });
    await built(folder, { ...silhouette, cards: ['Psalm 119:1=2'] });
    const counts = ['cards', 'reprint', 'chosen'].map(
      (kind) => dxfCuts(join(out, `${kind}-a4-silhouette`, 'cut-last.dxf'), 297).length,
    );
    expect(counts).toEqual([5, 3, 2]);
    await built(folder, { paper: 'a4' });
    expect(filesIn(out)).toEqual(['cards-a4.pdf', 'manifest.json']);
  });

  it('passes over a saved layout that it cannot use, and keeps the saved offset', async () => {
    const [folder, offset] = [deckOf(1), { x: 1, y: 2 }];
    const options = { ...silhouette, out: join(folder, 'out'), only: 'cards' } as const;
    const result = await build(join(folder, 'content'), { ...options, printer: { layout: 'fold', offset } });
    expect(result.ok).toBe(true);
    expect(result.printer).toEqual({ layout: 'duplex', offset });
  });

  it.each([
    [{ for: 'mpc' }, '--for does not go with --cutter silhouette'],
    [{ outlines: true }, '--outlines does not go with'],
    [{ only: 'outlines' }, '--only outlines does not go with'],
    [{ layout: 'fold' }, '--layout fold does not go with'],
    [{ cutter: 'cricut', layout: 'duplex' }, '--layout duplex does not go with --cutter cricut'],
    [{ cutter: 'cricut', marks: 4 }, '--marks needs --cutter silhouette'],
    [{ marks: 5 }, '--marks cannot be 5'],
    [{ cutter: 'cameo' }, '--cutter cannot be "cameo"'],
    [{ cutter: 'cricut', size: '170x170mm' }, 'do not fit between the marks of a Cricut on A4'],
  ])('refuses %o', async (options, message) => {
    await expect(built(deckOf(1), { ...silhouette, ...options } as BuildOptions)).rejects.toThrow(message);
  });
});
