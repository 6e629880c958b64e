// Draws the pictures of docs/printing.md from the shipped decks: npx tsx scripts/make-printing-pictures.ts
import { mkdirSync } from 'node:fs';
import sharp from 'sharp';
import { bundledPath } from '../src/core/paths.js';
import { parseColour, WHITE } from '../src/layout/colour.js';
import type { InkStyle } from '../src/layout/faces.js';
import type { Frame, FrameItem, Matrix } from '../src/layout/frame.js';
import { ellipsePath, linePath, place, rectPath, translation } from '../src/layout/shapes.js';
import { CARD_SIZES, MM, type Size } from '../src/layout/sizes.js';
import { layOutDeck } from '../src/pipeline/lay-out.js';
import { load } from '../src/pipeline/load.js';
import { Panels } from '../src/print/box/panels.js';
import { planBoxes } from '../src/print/box.js';
import { calibrationSheet } from '../src/print/calibration.js';
import { cricutGrid, cricutPicture, pictureOn } from '../src/print/cutters/cricut.js';
import { CUTTER_BLEED } from '../src/print/cutters/machines.js';
import { silhouetteGrid } from '../src/print/cutters/silhouette.js';
import { note, stroked } from '../src/print/drawing.js';
import { HOME_BLEED, PAPERS } from '../src/print/paper.js';
import { toPng } from '../src/print/png.js';
import { planSheets, type SheetGrid, type SheetOptions } from '../src/print/sheets.js';
import { findStock } from '../src/print/stock/presets.js';
import { testCards } from '../src/print/stock/test-page.js';
import { TABLE } from './pictures/table.js';

const paper = PAPERS.a4;
const card = CARD_SIZES.poker;
const PENCIL = parseColour('#d4380d');
const GAP = 30;
const { decks } = load(bundledPath('content'), {});

function deckOf(id: string, bleed: number = 0, ink: InkStyle = 'full', size: Size = card) {
  const loaded = decks.find(({ deck }) => deck.id === id);
  const laidOut = loaded && layOutDeck(loaded, { size, bleed, ink });
  if (!loaded || !laidOut?.look) throw new Error(`The deck ${id} has errors.`);
  return { ...loaded.deck, blurb: loaded.blurb, say: loaded.say, cards: laidOut.cards, look: laidOut.look };
}

function pagesOf(id: string, options: Partial<SheetOptions> = {}, ink?: InkStyle): Frame[] {
  const { cards, title, say } = deckOf(id, options.bleed, ink);
  return planSheets(cards, { title, say, paper, ...options }).files.flatMap((file) => [...file.pages()]);
}

/** Frames side by side on a table, each with its caption. */
function spread(captioned: readonly (readonly [Frame | undefined, string])[], size: number): Frame {
  const items: FrameItem[] = [];
  let [x, tallest] = [GAP, 0];
  for (const [frame, caption] of captioned) {
    if (!frame) throw new Error(`There is no page for "${caption}".`);
    const page = rectPath({ x: 0, y: 0, width: frame.width, height: frame.height });
    const blank: FrameItem = { kind: 'shape', path: page, fill: WHITE };
    items.push({ kind: 'group', transform: translation(x, GAP), clip: page, items: [blank, ...frame.items] });
    items.push(...note(caption, x + frame.width / 2, GAP + frame.height + 1.4 * size, { size, align: 'centre' }));
    [x, tallest] = [x + frame.width + GAP, Math.max(tallest, frame.height)];
  }
  const whole = { x: 0, y: 0, width: x, height: GAP + tallest + 2.2 * size };
  return { ...whole, items: [{ kind: 'shape', path: rectPath(whole), fill: TABLE }, ...items] };
}

function cropped(frame: Frame, top: number, height: number): Frame {
  return { width: frame.width, height, items: [place(frame, translation(0, -top))] };
}

/** A front sheet with its eight cuts drawn and numbered. */
function withCuts(page: Frame): Frame {
  const [left, top] = [(page.width - 3 * card.width) / 2, (page.height - 3 * card.height) / 2];
  const cut = (number: number, x1: number, y1: number, x2: number, y2: number): FrameItem[] => {
    const [x, y] = x1 === x2 ? [x1, top + card.height / 2] : [page.width / 2, y1];
    return [
      stroked(linePath(x1, y1, x2, y2), 2, { colour: PENCIL }),
      { kind: 'shape', path: ellipsePath({ x: x - 16, y: y - 16, width: 32, height: 32 }), fill: PENCIL },
      ...note(`${number}`, x, y + 8, { size: 23, fill: WHITE, align: 'centre' }),
    ];
  };
  const cuts = [0, 1, 2, 3].flatMap((at) => [
    ...cut(at + 1, left + at * card.width, 0, left + at * card.width, page.height),
    ...cut(at + 5, left, top + at * card.height, page.width - left, top + at * card.height),
  ]);
  return { ...page, items: [...page.items, ...cuts] };
}

/** The back of the calibration sheet from a printer that puts its backs 2 mm right and 1.5 mm up. */
function againstTheLight(): Frame {
  const [front, back] = calibrationSheet(paper);
  const colour = parseColour('#b4b4b4');
  const shadows = front.items.flatMap((item): FrameItem[] =>
    item.kind === 'shape' ? [{ ...item, fill: item.fill && colour, stroke: { colour, width: 1.6 } }] : [],
  );
  return cropped({ ...back, items: [...shadows, place(back, translation(2 * MM, -1.5 * MM))] }, 10, 480);
}

function boxPictures(): [net: Frame | undefined, closed: Frame] {
  const { cards, look, title, subtitle, blurb, say } = deckOf('bible-cards');
  const [first, tagline] = [cards[0], { key: 'box.cards', values: { count: cards.length } }];
  if (!first) throw new Error('The deck has no cards.');
  const fronts = cards.filter((_, index) => index % 22 === 0).map(({ front }) => front);
  const design = { look, title, subtitle, blurb, say, cards: cards.length, references: 0, back: first.back, fronts };
  const { pages, inside } = planBoxes(design, paper);
  const { width, height, depth } = inside;
  const panels = new Panels(design, width);
  const side = (name: 'front' | 'right' | 'lid', across: number, down: number, transform: Matrix): FrameItem => {
    const size = { width: across, height: down };
    const edge = stroked(rectPath({ x: 0, y: 0, ...size }), 0.6, { colour: TABLE });
    return { kind: 'group', transform, items: [...panels.draw(name, size, tagline), edge] };
  };
  // Seen from above and from the right: a step across, and a step back.
  const [[ax, ay], [bx, by], [x, y]] = [
    [1.1, 0.18],
    [0.75, -0.5],
    [45, 90],
  ] as const;
  const items = [
    side('front', width, height, [ax, ay, 0, 1.15, x, y]),
    side('right', depth, height, [bx, by, 0, 1.15, x + ax * width, y + ay * width]),
    side('lid', width, depth, [-ax, -ay, bx, by, x + ax * width, y + ay * width]),
  ];
  return [pages[0] && cropped(pages[0], 186, 470), { width: 340, height: 470, items }];
}

/** With the cuts drawn on the fronts. */
function cutterPages(): (readonly [Frame | undefined, string])[] {
  const { silhouette, cricut } = CUTTER_BLEED;
  const marked = silhouetteGrid(paper, card, silhouette, 3);
  const [sheet] = pagesOf('bible-cards', { grid: marked, bleed: silhouette });
  const anchored = cricutGrid('a4', card, cricut);
  const box = pictureOn('a4');
  const picture = cricutPicture(deckOf('bible-cards', cricut).cards, anchored.cells, box);
  const cut = (items: readonly FrameItem[], { cells }: SheetGrid): Frame => ({
    ...paper,
    items: [...items, ...cells.map((cell) => stroked(rectPath(cell, 3 * MM), 1.2, { colour: PENCIL }))],
  });
  return [
    [cut(sheet?.items ?? [], marked), 'Silhouette'],
    [cut([place(picture, translation(box.x, box.y))], anchored), 'Cricut: a picture'],
    [pagesOf('bible-cards', { grid: anchored, bleed: cricut })[1], 'Cricut: its backs'],
  ];
}

/** The first sheet on Avery 5371, with its perforations, and the test page. */
function onStock(): [Frame | undefined, string][] {
  const stock = findStock('5371');
  if (!stock) throw new Error('There is no such stock.');
  const { cards, title, say } = deckOf('verse-cards', 0, 'full', CARD_SIZES.business);
  const sheet = { title, say, paper: PAPERS[stock.paper], grid: stock };
  const [fronts, backs] = planSheets(cards, { ...sheet, bleed: stock.bleed }).files[0]?.pages() ?? [];
  const [test] = planSheets(testCards(stock, say), sheet).files[0]?.pages() ?? [];
  const cuts = stock.cells.map((cell) => stroked(rectPath(cell), 1, { colour: parseColour('#b4b4b4') }));
  const perforated = (page?: Frame): Frame | undefined => page && { ...page, items: [...page.items, ...cuts] };
  return [
    [perforated(fronts), 'Fronts, with the perforations in grey'],
    [perforated(backs), 'Backs'],
    [test, 'The test page'],
  ];
}

async function save(name: string, frame: Frame): Promise<void> {
  const picture = sharp(await toPng(frame, { dpi: (2 * 900 * 72) / frame.width })).resize(900);
  await picture
    .png({ palette: true, colours: 128, dither: 0 })
    .toFile(bundledPath('docs', 'images', `printing-${name}.png`));
}

const [fronts] = pagesOf('bible-cards');
const [net, closed] = boxPictures();
mkdirSync(bundledPath('docs', 'images'), { recursive: true });
await save(
  'sheet',
  spread(
    [
      [fronts, 'The crosses mark the cuts'],
      [fronts && withCuts(fronts), 'Cut in this order'],
    ],
    22,
  ),
);
await save(
  'calibration',
  spread([[againstTheLight(), 'Against the light: X = −2, Y = 1.5, and the dot is at the top']], 11),
);
await save(
  'box',
  spread(
    [
      [net, 'As printed'],
      [closed, 'Folded and glued'],
    ],
    16,
  ),
);
const layouts = [
  [pagesOf('logos-66', { layout: 'fold' })[0], 'Fold layout'],
  [pagesOf('verse-cards', { bleed: HOME_BLEED })[0], 'With bleed'],
  [pagesOf('cut-your-heart', {}, 'saving')[0], 'Saving ink'],
] as const;
await save('layouts', spread(layouts, 30));
await save('cutters', spread(cutterPages(), 30));
await save('stock', spread(onStock(), 30));
