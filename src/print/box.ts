import { BLACK, inkOn, mix } from '../layout/colour.js';
import { bundledFont } from '../layout/fonts.js';
import type { Colour, Frame, FrameItem, Matrix, Rect } from '../layout/frame.js';
import { fitText } from '../layout/paragraph.js';
import { inset, rectPath, rotation, translation } from '../layout/shapes.js';
import { MM, type Size } from '../layout/sizes.js';
import { type BoxSize, type Net, netOf, PIECES } from './box/net.js';
import { type BoxDesign, type Omission, Panels } from './box/panels.js';
import { captioner, roomAround, roomiestEdge } from './caption.js';
import { FOLD_DASH, keyOf, note, PLAIN_FONT, stroked } from './drawing.js';
import { CAPTION_DEPTH, type Placement, placementMatrix } from './imposition.js';
import { type Paper, PRINTER_MARGIN } from './paper.js';

/** Of an ordinary playing card, in millimetres. */
const DEFAULT_THICKNESS = 0.3;

export interface BoxOptions extends BoxDesign {
  readonly paper: Paper;
  readonly card: Size;
  /** Every copy counts. */
  readonly count: number;
  /** Of one card, in millimetres. */
  readonly thickness?: number;
}

export interface Box {
  readonly cards: number;
  /** In points. */
  readonly inside: BoxSize;
  /** One for each piece that it is cut in. */
  readonly sheets: number;
}

export interface BoxPlan {
  readonly boxes: readonly Box[];
  /** To be printed on one side. */
  readonly pages: readonly Frame[];
}

const SLACK = 2 * MM;
const SHALLOWEST = 6 * MM;
/** How far the colour runs past the cut. */
const OVERPRINT = 1.5 * MM;

/**
 * The fewest equal boxes that hold the deck, none deeper than it is wide: each on one sheet where it fits, and
 * otherwise in two halves. Throws a RangeError when not even one card can be boxed on this paper.
 * The design must have no `omissionsFromBox`.
 */
export function planBoxes(options: BoxOptions): BoxPlan {
  const { paper, card, count, thickness = DEFAULT_THICKNESS } = options;
  const insideFor = (cards: number): BoxSize => ({
    width: card.width + SLACK,
    height: card.height + SLACK,
    depth: Math.max(SHALLOWEST, cards * thickness * MM + SLACK),
  });
  let most = Math.min(count, Math.floor(card.width / (thickness * MM)));
  while (most > 0 && !piecesOn(paper, insideFor(most))) most--;
  const number = Math.ceil(count / most);
  const inside = insideFor(Math.ceil(count / number));
  const pieces = most > 0 && piecesOn(paper, inside);
  if (!pieces) throw new RangeError(`A box for these cards does not fit ${paper.name} paper.`);

  const boxes = Array.from({ length: number }, (_, index) => {
    const cards = Math.floor(count / number) + (index < count % number ? 1 : 0);
    return { cards, inside, sheets: pieces.length };
  });
  const panels = new Panels(options, inside.width);
  const pages = boxes.flatMap(({ cards }, box) =>
    pieces.map(({ net, at }, piece) => {
      const holds = `${cards} ${cards === 1 ? 'card' : 'cards'}`;
      const tagline = number > 1 ? `Box ${box + 1} of ${number} · ${holds}` : (options.contents?.[0] ?? holds);
      const steps = instructions(net, pieces.length, holds, inside.depth - SLACK / 2);
      const items = [...artwork(net, panels, tagline), ...steps];
      const caption = captioner(paper, roomiestEdge(roomAround(paper, [at])), options.title);
      const sheet = `box · sheet ${box * pieces.length + piece + 1} of ${number * pieces.length}`;
      const placed: FrameItem = { kind: 'group', transform: placementMatrix(at), items };
      return { width: paper.width, height: paper.height, items: [placed, caption(sheet)] };
    }),
  );
  return { boxes, pages };
}

/** What a box for cards of the size of the design's `back` could not show. It is the same for any depth or paper. */
export function omissionsFromBox(design: BoxDesign): readonly Omission[] {
  const side = { width: design.back.width + SLACK, height: design.back.height + SLACK };
  const panels = new Panels(design, side.width);
  for (const name of ['front', 'back'] as const) panels.draw(name, side, '');
  return panels.omitted;
}

function piecesOn(paper: Paper, inside: BoxSize): { net: Net; at: Placement }[] | undefined {
  for (const pieces of PIECES) {
    const placed = pieces.flatMap((walls) => {
      const net = netOf(inside, walls);
      const at = centredOn(paper, net);
      return at ? [{ net, at }] : [];
    });
    if (placed.length === pieces.length) return placed;
  }
  return undefined;
}

function centredOn(paper: Paper, net: Size): Placement | undefined {
  for (const heading of ['up', 'right'] as const) {
    const [width, height] = heading === 'up' ? [net.width, net.height] : [net.height, net.width];
    const [x, y] = [(paper.width - width) / 2, (paper.height - height) / 2];
    const room = [x, y].map((margin) => margin - PRINTER_MARGIN - OVERPRINT);
    if (Math.min(...room) >= 0 && Math.max(...room) >= CAPTION_DEPTH) return { x, y, width, height, heading };
  }
  return undefined;
}

function artwork(net: Net, panels: Panels, tagline: string): FrameItem[] {
  const { ground } = panels.palette;
  const overprint = [...net.flaps, ...net.panels.map(({ box }) => rectPath(box))].map(
    (path): FrameItem => ({ ...stroked(path, 2 * OVERPRINT, { colour: ground, join: 'round' }), fill: ground }),
  );
  const sides = net.panels.map(({ name, box }): FrameItem => {
    const bounds = { ...box, x: 0, y: 0 };
    const key = keyOf(panels, name === 'front' ? tagline : name);
    const symbol = { key, bounds, items: panels.draw(name, box, tagline) };
    return { kind: 'symbol', symbol, transform: translation(box.x, box.y) };
  });
  // The cut goes with the waste and must show on bare flaps too. The folds stay on the box, so they are fainter.
  const towards = (share: number): Colour => mix(ground, inkOn(ground), share);
  const lines = [
    stroked(net.folds, 0.4, { colour: towards(0.48), dash: FOLD_DASH }),
    stroked(net.cut, 0.7, { colour: towards(0.6) }),
  ];
  return [...overprint, ...sides, ...net.glued.map(glueLabel), ...lines];
}

function glueLabel({ x, y, width, height }: Rect): FrameItem {
  // The colour of the neighbouring side runs a little way on to the flap.
  const [centreX, centreY] = [x + (width + OVERPRINT) / 2, y + (height + OVERPRINT) / 2];
  const transform: Matrix = rotation(height > width ? 90 : 0, centreX, centreY);
  return { kind: 'group', transform, items: note('glue', centreX, centreY + 2, { align: 'centre', size: 8 }) };
}

function instructions({ spare }: Net, pieces: number, holds: string, deepest: number): readonly FrameItem[] {
  if (!spare) return [];
  const text = [
    `For ${holds}, in a stack up to ${Math.round(deepest / MM)} mm high.`,
    '1. Score the dashed lines. Cut the solid line.',
    '2. Fold every dashed line away from you.',
    pieces > 1 ? '3. Glue each long flap inside the other half.' : '3. Glue the long flap inside the far side.',
    '4. Fold in the lower flaps. Glue the base shut.',
  ].join('\n');
  const spans = [{ text, font: bundledFont(PLAIN_FONT), fill: BLACK }];
  return fitText(spans, inset(spare, 2), { size: 8, minSize: 6, align: 'left', valign: 'bottom' })?.runs ?? [];
}
