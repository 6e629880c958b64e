// Cards on a page: piles in rows, with their captions.
import { WHITE } from '../../layout/colour.js';
import type { Frame, FrameItem, Matrix } from '../../layout/frame.js';
import { multiply, place, rectPath, rotation, scaling, transformPoint, translation } from '../../layout/shapes.js';
import { CARD_SIZES, isTall, shapeOf } from '../../layout/sizes.js';
import { sum } from '../../rules/lists.js';
import { type Figure, plainText, type ShownCard, type ShownPile } from '../document.js';
import { unreversed } from './mirror.js';
import type { Column, Setting } from './setting.js';
import { BREAK, heightOf, type Slice, sliceOf, stacked } from './slice.js';
import { setText } from './text.js';

// In ems of the body text.
const CARD_WIDTH = { least: 4.2, leastInFan: 4.9, overlapping: 5.8, whole: 6.6, few: 7.6 };
const BETWEEN = { cards: 0.7, piles: 1.8 };
/** The room that a caption of more than a few words needs. */
const CAPTION_WIDTH = 12;
/** The least in which two piles that are compared can stand side by side. */
const PAIR_WIDTH = 16;
// In card widths.
const STEP: Readonly<Record<ShownPile['spread'], number>> = { row: 1.06, stack: 0.31, fan: 0.27 };
const DEGREES_APART = 5;
const LIFT = 0.12;
const CORNER = 0.05;

interface Cell {
  readonly pile: ShownPile;
  readonly width: number;
  readonly height: number;
  readonly cards: readonly { readonly card: ShownCard; readonly face: Frame; readonly at: Matrix }[];
}

function spreadOut(pile: ShownPile): ShownPile {
  return pile.spread === 'stack' ? { ...pile, spread: 'row' } : pile;
}

function spaceBetween(cells: readonly Cell[], em: number): number {
  return em * (cells.every(({ cards }) => cards.length === 1) ? BETWEEN.cards : BETWEEN.piles);
}

function rowsOf(cells: readonly Cell[], perRow: number): Cell[][] {
  return Array.from({ length: Math.ceil(cells.length / perRow) }, (_, row) =>
    cells.slice(row * perRow, (row + 1) * perRow),
  );
}

/** The widest that cards can be. In one row each pile takes the room it needs; in several, piles stand in a grid. */
function cardWidthFor(cells: readonly Cell[], perRow: number, width: number, em: number): number {
  const widths = cells.map((cell) => cell.width);
  const needed = perRow === cells.length ? sum(widths) : perRow * Math.max(...widths);
  return (width - (perRow - 1) * spaceBetween(cells, em)) / needed;
}

/** What `CARD_WIDTH` is multiplied by, so that a wide or a tall card takes about the room that a poker card does. */
function breadthOf({ cards }: Setting): number {
  const [card] = cards.values();
  if (!card || (shapeOf(card.front) === 'upright' && !isTall(card.front))) return 1;
  const { poker } = CARD_SIZES;
  return Math.sqrt(card.front.width / card.front.height / (poker.width / poker.height));
}

function pilesPerRow(cells: readonly Cell[], width: number, setting: Setting): number {
  const { em } = setting;
  if (cells.some(({ pile }) => pile.keepWithNext)) return width < PAIR_WIDTH * em ? 1 : 2;
  const wordy = cells.every(({ pile }) => plainText(pile.caption).length > 30);
  let most = Math.min(cells.length, 8);
  const least = cells.some(({ pile }) => pile.spread === 'fan') ? CARD_WIDTH.leastInFan : CARD_WIDTH.least;
  const crowded = (): boolean =>
    cardWidthFor(cells, most, width, em) < least * em * breadthOf(setting) ||
    (wordy && width / most < CAPTION_WIDTH * em);
  while (most > 1 && crowded()) most--;
  return Math.ceil(cells.length / Math.ceil(cells.length / most));
}

function largestCard({ piles }: Figure, setting: Setting): number {
  const unit = setting.em * breadthOf(setting);
  const overlapping = Math.min(unit * CARD_WIDTH.overlapping, 0.28 * setting.area.width);
  if (piles.some(({ spread }) => spread !== 'row')) return overlapping;
  return unit * (piles.flatMap(({ cards }) => cards).length <= 3 ? CARD_WIDTH.few : CARD_WIDTH.whole);
}

/** How wide a figure would like to be, were it all in one row. */
export function naturalWidth(figure: Figure, setting: Setting): number {
  return sum(figure.piles.map((pile) => cellOf(spreadOut(pile), setting).width * largestCard(figure, setting)));
}

/** Piles of cards with their captions, a slice for each row. */
export function setFigure(figure: Figure, column: Column, setting: Setting): Slice[] {
  const { em } = setting;
  const closed = figure.piles.map((pile) => cellOf(pile, setting));
  const open = figure.piles.map((pile) => cellOf(spreadOut(pile), setting));
  const perRow = pilesPerRow(closed, column.width, setting);
  const cells =
    cardWidthFor(open, perRow, column.width, em) >= CARD_WIDTH.least * em * breadthOf(setting) ? open : closed;
  const cardWidth = Math.min(largestCard(figure, setting), cardWidthFor(cells, perRow, column.width, em));
  const space = spaceBetween(cells, em);
  const room = column.width - (perRow - 1) * space;
  const spare = (room - sum(cells.map(({ width }) => width * cardWidth))) / perRow;
  const widthOf = ({ width }: Cell): number => (perRow === cells.length ? width * cardWidth + spare : room / perRow);

  return rowsOf(cells, perRow).map((row, index, { length }): Slice => {
    const cardsHeight = Math.max(...row.map(({ height }) => height)) * cardWidth;
    const slice = sliceOf([], cardsHeight, length > 2 && index > 0 ? BREAK.inLongBlock : BREAK.inBox);
    if (perRow === 1 && cells[index - 1]?.pile.keepWithNext) slice.breakCost = BREAK.never;
    slice.gap = 0.9 * em;
    let x = column.x + (column.width + space - sum(row.map((cell) => widthOf(cell) + space))) / 2;
    for (const cell of row) {
      const width = widthOf(cell);
      const corner = { x: x + (width - cell.width * cardWidth) / 2, y: cardsHeight - cell.height * cardWidth };
      const { items, notesHeight } = drawPile(cell, corner, cardWidth, setting);
      const text = { voice: setting.voices.caption, column: { x, width }, align: 'centre' } as const;
      const lines = setText(cell.pile.caption, text, setting);
      const top = cardsHeight + notesHeight + (lines.length > 0 ? 0.35 * em : 0);
      slice.items = [...slice.items, ...items, ...stacked(lines, top)];
      slice.height = Math.max(slice.height, top + heightOf(lines));
      x += width + space;
    }
    return slice;
  });
}

/** Where each card of a pile lies. */
function cellOf(pile: ShownPile, setting: Setting): Cell {
  const { spread } = pile;
  // Cards overlap so that their left edges show, whichever side the first is on.
  const cards = setting.writing.direction === 'rtl' ? pile.cards.toReversed() : pile.cards;
  let left = 0;
  const placed = cards.flatMap((card, index) => {
    const face = setting.cards.get(card.id)?.[card.side];
    if (!face) return [];
    const tall = face.height / face.width;
    // A fan turns about a point far below it, so that the top corners come `STEP.fan` apart.
    const pivot = STEP.fan / Math.sin((DEGREES_APART * Math.PI) / 180);
    const at =
      spread === 'fan'
        ? rotation((index - (cards.length - 1) / 2) * DEGREES_APART, 0.5, pivot + tall / 4)
        : translation(left, card.picked && spread === 'stack' ? -LIFT : 0);
    // A card with a note is left uncovered, so that the note has something to stand under.
    left += card.note ? STEP.row : STEP[spread];
    const corners = [0, 1].flatMap((x) => [0, tall].map((y) => transformPoint(at, x, y)));
    return [{ card, face, at, corners }];
  });
  const corners = placed.flatMap((card) => card.corners);
  const [xs, ys] = [corners.map(([x]) => x), corners.map(([, y]) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return {
    pile,
    width: Math.max(...xs) - x,
    height: Math.max(...ys) - y,
    cards: placed.map(({ card, face, at }) => ({ card, face, at: multiply(translation(-x, -y), at) })),
  };
}

/** Draws the cards `cardWidth` points wide, from the top left corner `x`, `y`. */
function drawPile(
  { cards, width, height }: Cell,
  { x, y }: { x: number; y: number },
  cardWidth: number,
  setting: Setting,
): { items: FrameItem[]; notesHeight: number } {
  const { colours, voices, em } = setting;
  const items: FrameItem[] = [];
  const pile = { x, width: width * cardWidth };
  let notesHeight = 0;
  for (const { card, face, at } of cards) {
    const scale = cardWidth / face.width;
    const transform = multiply(multiply([cardWidth, 0, 0, cardWidth, x, y], at), scaling(1 / face.width));
    const path = rectPath({ x: 0, y: 0, width: face.width, height: face.height }, CORNER * face.width);
    const stroke = { colour: card.picked ? colours.dark : colours.quiet, width: (card.picked ? 1.5 : 0.4) / scale };
    const drawing: FrameItem[] = [
      { kind: 'shape', path, fill: WHITE },
      place(face, scaling(1)),
      { kind: 'shape', path, stroke },
    ];
    items.push(...unreversed([{ kind: 'group', transform, items: drawing }], pile, setting));
    if (card.note === undefined) continue;
    const left = setting.writing.direction === 'rtl' ? 2 * x + pile.width - transform[4] - cardWidth : transform[4];
    const column = { x: left - 0.04 * cardWidth, width: 1.08 * cardWidth };
    const lines = setText(card.note, { voice: voices.caption, column, bold: card.picked, align: 'centre' }, setting);
    items.push(...stacked(lines, y + height * cardWidth + 0.25 * em));
    notesHeight = Math.max(notesHeight, heightOf(lines) + 0.25 * em);
  }
  return { items, notesHeight };
}
