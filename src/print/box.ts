import type { Problem } from '../core/problem.js';
import { inkOn, mix } from '../layout/colour.js';
import type { Colour, Frame, FrameItem, Rect } from '../layout/frame.js';
import { multiply, rectPath, rotation, translation } from '../layout/shapes.js';
import { MM, type Size } from '../layout/sizes.js';
import type { BoxDesign } from './box/design.js';
import { type BoxSize, type Net, netOf, PIECES } from './box/net.js';
import { Panels, type Tagline } from './box/panels.js';
import { captioner, roomAround, roomiestEdge } from './caption.js';
import { type ByAxis, corrected, correctionOf, withTrueRuler } from './correction.js';
import { FOLD_DASH, keyOf, stroked } from './drawing.js';
import { CAPTION_DEPTH, type Placement, placementMatrix } from './imposition.js';
import { type Paper, PRINTER_MARGIN, unfitting } from './paper.js';

interface BoxPlan {
  /** In points. It is the same for every box. */
  readonly inside: BoxSize;
  /** How many cards each box holds. */
  readonly counts: readonly number[];
  /** To be printed on one side: one for each piece of each box. */
  readonly pages: readonly Frame[];
}

/** Of an ordinary playing card, in millimetres. */
export const DEFAULT_THICKNESS = 0.3;
const SLACK = 2 * MM;
const SHALLOWEST = 6 * MM;
/** How far the colour runs past the cut. */
const OVERPRINT = 1.5 * MM;
/** In millimetres. A narrower card's box could not show its words at a readable size. */
const NARROWEST_CARD = 40;

/**
 * The fewest equal boxes that hold the deck, none deeper than it is wide: each on one sheet where it fits, and
 * otherwise in two halves. The design must have no `boxProblems`. `thickness` is that of one card, in millimetres.
 */
export function planBoxes(
  design: BoxDesign,
  paper: Paper,
  thickness: number = DEFAULT_THICKNESS,
  scale?: ByAxis,
): BoxPlan {
  const total = design.cards + design.references + (design.notice ? 1 : 0);
  const holding = (cards: number): BoxSize => insideFor(design.back, cards * thickness * MM);
  let most = Math.min(total, Math.floor(standing(design.back).width / (thickness * MM)));
  while (most > 0 && !piecesOn(paper, holding(most))) most--;
  const boxes = Math.ceil(total / most);
  const inside = holding(Math.ceil(total / boxes));
  const pieces = most > 0 && piecesOn(paper, inside);
  if (!pieces) throw unfitting(tooLargeFor(paper));

  const counts = sharedAmong(total, boxes);
  const panels = new Panels(design, inside.width);
  const stack = { height: Math.round((inside.depth - SLACK / 2) / MM), halves: pieces.length > 1 };
  const pages = counts.flatMap((count, box) =>
    pieces.map(({ net, at }, piece) => {
      const items = artwork(net, panels, taglineOf(design, box + 1, boxes, count));
      if (net.spare) items.push(...panels.instructions(net.spare, { count, ...stack }));
      const edge = roomiestEdge(roomAround(paper, [at]));
      const caption = captioner(withTrueRuler(paper, edge, scale), edge, design.say, design.title, design.look.writing);
      const sheet = { sheet: box * pieces.length + piece + 1, sheets: boxes * pieces.length };
      const transform = multiply(placementMatrix(at), translation(0, net.headroom));
      const placed: FrameItem = { kind: 'group', transform, items };
      const drawn = corrected([placed], correctionOf(paper, 'front', { scale }));
      return { width: paper.width, height: paper.height, items: [...drawn, caption('sheets.margin.box', sheet)] };
    }),
  );
  return { inside, counts, pages };
}

/**
 * What no box could show, by the field of deck.yaml or the key of the message. It tries the shallowest box, which has
 * the least room for instructions, with large numbers.
 */
export function boxProblems(design: BoxDesign): ReadonlyMap<string, Problem> {
  if (isTooNarrow(design.back)) return new Map();
  const inside = insideFor(design.back, 0);
  const panels = new Panels(design, inside.width);
  const { spare } = netOf(inside, ['front']);
  for (const boxes of [1, 99]) panels.draw('front', inside, taglineOf(design, boxes, boxes, 999));
  panels.draw('back', inside, taglineOf(design, 1, 1, 999));
  panels.glue(0, 0);
  for (const halves of [false, true]) if (spare) panels.instructions(spare, { count: 999, height: 99, halves });
  return panels.lettering.problems;
}

/** Why cards of this size can have no box on this paper, as a sentence. Undefined if they can. */
export function whyNoBox(card: Size, paper: Paper): string | undefined {
  if (isTooNarrow(card)) return `A box for cards under ${NARROWEST_CARD} mm across would have no room for its words.`;
  return piecesOn(paper, insideFor(card, 0)) ? undefined : tooLargeFor(paper);
}

function tooLargeFor(paper: Paper): string {
  return `A box for these cards does not fit ${paper.name} paper.`;
}

function isTooNarrow(card: Size): boolean {
  return standing(card).width < NARROWEST_CARD * MM - 0.01;
}

/** A box opens at its short end, so wide cards stand on theirs. */
export function standing({ width, height }: Size): Size {
  return { width: Math.min(width, height), height: Math.max(width, height) };
}

/** How many cards each box holds, as evenly as can be. */
export function sharedAmong(total: number, boxes: number): number[] {
  return Array.from({ length: boxes }, (_, box) => Math.floor(total / boxes) + (box < total % boxes ? 1 : 0));
}

export function insideFor(card: Size, stack: number): BoxSize {
  const { width, height } = standing(card);
  return { width: width + SLACK, height: height + SLACK, depth: Math.max(SHALLOWEST, stack + SLACK) };
}

export function taglineOf({ cards }: BoxDesign, box: number, boxes: number, count: number): Tagline {
  return boxes > 1
    ? { key: 'box.numbered', values: { box, boxes, count } }
    : { key: 'box.cards', values: { count: cards } };
}

function piecesOn(paper: Paper, inside: BoxSize): { net: Net; at: Placement }[] | undefined {
  for (const pieces of PIECES) {
    const placed = pieces.flatMap((walls) => {
      const net = netOf(inside, walls);
      const at = centredOn(paper, { width: net.width, height: net.height + net.headroom });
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

function artwork(net: Net, panels: Panels, tagline: Tagline): FrameItem[] {
  const { ground } = panels.palette;
  const overprint = [...net.flaps, ...net.panels.map(({ box }) => rectPath(box))].map(
    (path): FrameItem => ({ ...stroked(path, 2 * OVERPRINT, { colour: ground, join: 'round' }), fill: ground }),
  );
  const sides = net.panels.map(({ name, box }): FrameItem => {
    const bounds = { ...box, x: 0, y: 0 };
    const key = keyOf(panels, name === 'front' ? JSON.stringify(tagline) : name);
    const symbol = { key, bounds, items: panels.draw(name, box, tagline) };
    return { kind: 'symbol', symbol, transform: translation(box.x, box.y) };
  });
  // The cut goes with the waste and must show on bare flaps too. The folds stay on the box, so they are fainter.
  const towards = (share: number): Colour => mix(ground, inkOn(ground), share);
  const lines = [
    stroked(net.folds, 0.4, { colour: towards(0.48), dash: FOLD_DASH }),
    stroked(net.cut, 0.7, { colour: towards(0.6) }),
  ];
  return [...overprint, ...sides, ...net.glued.map((flap) => glueLabel(flap, panels)), ...lines];
}

function glueLabel({ x, y, width, height }: Rect, panels: Panels): FrameItem {
  // The colour of the neighbouring side runs a little way on to the flap.
  const [centreX, centreY] = [x + (width + OVERPRINT) / 2, y + (height + OVERPRINT) / 2];
  const transform = rotation(height > width ? 90 : 0, centreX, centreY);
  return { kind: 'group', transform, items: panels.glue(centreX, centreY) };
}
