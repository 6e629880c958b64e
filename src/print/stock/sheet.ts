// A sheet of pre-cut stock: where its cells lie, and how near their edges the art may come.
import { type CardSize, cardSizeOf, turnedSize } from '../../core/card-size.js';
import { WHITE } from '../../layout/colour.js';
import type { Frame, Rect } from '../../layout/frame.js';
import { place, rectPath, translation } from '../../layout/shapes.js';
import { MM, measuresOf } from '../../layout/sizes.js';
import type { ByAxis } from '../correction.js';
import { HOME_BLEED, PAPERS, type PaperId, PRINTER_MARGIN } from '../paper.js';

/** What a maker states. Lengths are in points, on the upright page. */
export interface StockFigures {
  readonly paper: PaperId;
  /** Of one cell, as it lies. */
  readonly size: CardSize;
  readonly columns: number;
  readonly rows: number;
  /** The first cell's top left corner. */
  readonly origin: ByAxis;
  /** From one cell's corner to the next one's. */
  readonly pitch: ByAxis;
}

export interface StockSheet {
  readonly paper: PaperId;
  readonly size: CardSize;
  /** In reading order. */
  readonly cells: readonly Rect[];
  /** In points: how far art runs past a cell or, below 0, stops short of its edge. */
  readonly bleed: number;
  /** That of the cards' design: the cell's, unless a printer cannot reach enough of that. */
  readonly designSize: CardSize;
  /** Whether it may go into the printer either way round. */
  readonly isCentred: boolean;
}

export interface Stock extends StockSheet {
  /** In the names of its files. */
  readonly id: string;
  readonly name: string;
}

/** Art stops this far short of a perforation, so that a sheet a little askew puts none on a neighbour. Text is further. */
export const CLEARANCE: number = 2 * MM;
/** A narrower bleed would not cover a printer's drift. */
const LEAST_BLEED = 1.5 * MM;
/** Makers round their figures. */
export const STOCK_TOLERANCE: number = 0.1 * MM;

export function sheetOf({ paper, size, columns, rows, origin, pitch }: StockFigures): StockSheet {
  const [page, cell] = [PAPERS[paper], measuresOf(size)];
  const cells = Array.from({ length: columns * rows }, (_, index) => {
    return { x: origin.x + (index % columns) * pitch.x, y: origin.y + Math.floor(index / columns) * pitch.y, ...cell };
  });
  const across = roomAlong(page.width, cell.width, columns, origin.x, pitch.x);
  const down = roomAlong(page.height, cell.height, rows, origin.y, pitch.y);
  const room = Math.min(across.room, down.room, HOME_BLEED);
  const [width, height] = [cell.width - 2 * across.unreached, cell.height - 2 * down.unreached];
  return {
    paper,
    size,
    cells,
    bleed: room >= LEAST_BLEED - 0.01 ? room : -CLEARANCE,
    designSize: across.unreached + down.unreached > 0 ? cardSizeOf(width / MM, height / MM) : size,
    isCentred: across.isCentred && down.isCentred,
  };
}

interface RoomAlong {
  /** For a bleed on each side of every cell. */
  readonly room: number;
  /** How much of an outer cell, beyond the clearance, lies in the printer's margin. */
  readonly unreached: number;
  readonly isCentred: boolean;
}

function roomAlong(page: number, cell: number, count: number, first: number, pitch: number): RoomAlong {
  const last = page - first - (count - 1) * pitch - cell;
  const printable = Math.min(first, last) - PRINTER_MARGIN;
  return {
    room: Math.min(printable, count > 1 ? (pitch - cell) / 2 : Number.POSITIVE_INFINITY),
    unreached: Math.max(0, -printable - CLEARANCE),
    isCentred: Math.abs(first - last) < 5 * STOCK_TOLERANCE,
  };
}

/** Whether cards of this size are the stock's own, either way up. */
export function isSizeOf({ size: cell, designSize }: StockSheet, size: CardSize): boolean {
  const { width, height } = measuresOf(size);
  return [cell, turnedSize(cell), designSize, turnedSize(designSize)].map(measuresOf).some((each) => {
    return Math.abs(each.width - width) <= STOCK_TOLERANCE && Math.abs(each.height - height) <= STOCK_TOLERANCE;
  });
}

/** The stock's design size, upright or on its side as `like` is. A square leaves it as it lies on the sheet. */
export function designSizeLike({ designSize }: StockSheet, like: CardSize): CardSize {
  const [own, other] = [measuresOf(designSize), measuresOf(like)];
  return (own.width - own.height) * (other.width - other.height) < 0 ? turnedSize(designSize) : designSize;
}

/** A face as it comes off the sheet, with any blank card round it. */
export function inCell(face: Frame, { size, designSize }: StockSheet): Frame {
  if (size === designSize) return face;
  const isTurned = Math.abs(face.width - measuresOf(designSize).width) > STOCK_TOLERANCE;
  const { width, height } = measuresOf(isTurned ? turnedSize(size) : size);
  const placed = place(face, translation((width - face.width) / 2, (height - face.height) / 2), -CLEARANCE);
  const blank = rectPath({ x: 0, y: 0, width, height });
  return { width, height, items: [{ kind: 'shape', path: blank, fill: WHITE }, placed] };
}
