// Where a table's columns stand. On a page too narrow for them side by side, each row is folded into tiers.
import { at, best, sum } from '../../rules/lists.js';

/** The widths of a column's cells, the header's last: that of the widest word, and of the whole text unbroken. */
export type CellWidths = readonly { readonly least: number; readonly most: number }[];

/** From the table's left edge, padding included. */
export interface PlacedColumn {
  readonly index: number;
  readonly x: number;
  readonly width: number;
  /** In place of the column's own. A folded table is tidiest with its words against its two edges. */
  readonly align?: 'left' | 'right';
}

/** Columns side by side. Every row has the same tiers, one under another, and so has the header. */
export type Tier = readonly PlacedColumn[];

export interface TableRoom {
  readonly width: number;
  /** Of a cell's two sides together. */
  readonly padding: number;
}

/** In lines for each row. A plain table is easier to read, even if it is taller. */
const COST_OF_FOLDING = 0.6;
const COST_OF_A_TIER = 0.3;
const COST_OF_PARTING_LIKE_COLUMNS = 1;
const COST_OF_A_SPLIT_WORD = 100;
/** Later tiers start under the second column if the first, such as a rank, is within this share of the table. */
const NARROW_FIRST_COLUMN = 0.3;

function widest(cells: CellWidths): { least: number; most: number } {
  return { least: Math.max(...cells.map(({ least }) => least)), most: Math.max(...cells.map(({ most }) => most)) };
}

export function unbrokenWidth(columns: readonly CellWidths[], padding: number): number {
  return sum(columns.map((cells) => widest(cells).most + padding));
}

/** Narrow columns get all that they want, and the widest share what is left. */
export function sideBySide(columns: readonly CellWidths[], { width, padding }: TableRoom): Tier {
  const room = width - padding * columns.length;
  const wanted = columns.map(widest);
  const longestWord = sum(wanted.map(({ least }) => least)) <= room ? room : room / 3;
  const cappedAt = (cap: number): number[] =>
    wanted.map(({ least, most }) => Math.min(most, Math.max(cap, Math.min(least, longestWord))));
  let cap = room;
  while (cap > 1 && sum(cappedAt(cap)) > room) cap -= 1;
  const capped = cappedAt(cap).map((each) => Math.max(each, 1));
  const spare = room - sum(capped);
  const widths = capped.map((each) => each + padding + spare * (spare < 0 ? each / sum(capped) : 1 / capped.length));
  return widths.map((each, index) => ({ index, x: sum(widths.slice(0, index)), width: each }));
}

/** The tiers that split no word and take the fewest lines. `isLikeLast` says which columns belong with the one before. */
export function folded(columns: readonly CellWidths[], room: TableRoom, isLikeLast: readonly boolean[]): Tier[] {
  const rowCount = at(columns, 0).length;
  const costOf = (tier: Tier): number => {
    const inner = tier.map(({ index, width }) => ({ cells: at(columns, index), width: width - room.padding + 0.01 }));
    const linesIn = (row: number): number =>
      Math.max(1, ...inner.map(({ cells, width }) => linesOf(at(cells, row), width)));
    return (
      sum(Array.from({ length: rowCount }, (_, row) => linesIn(row))) / rowCount +
      COST_OF_A_TIER +
      COST_OF_A_SPLIT_WORD * inner.filter(({ cells, width }) => widest(cells).least > width).length +
      (isLikeLast[at(tier, 0).index] ? COST_OF_PARTING_LIKE_COLUMNS : 0)
    );
  };
  const choices = tierStarts(columns.length).map((starts) => tiersFrom(starts, columns, room));
  return best(choices, (tiers) => -sum(tiers.map(costOf)) - (tiers.length > 1 ? COST_OF_FOLDING : 0));
}

/** A guess. A broken line ends about half a word short, which tells most in a narrow column. */
function linesOf({ least, most }: CellWidths[number], width: number): number {
  return most <= width ? 1 : Math.ceil(most / Math.max(width - least / 2, 1));
}

/** Every way to part so many columns, as the column that each tier starts with. A table has only a few. */
function tierStarts(count: number): number[][] {
  return count <= 1 ? [[0]] : tierStarts(count - 1).flatMap((starts) => [starts, [...starts, count - 1]]);
}

function tiersFrom(starts: readonly number[], columns: readonly CellWidths[], room: TableRoom): Tier[] {
  const firstWidth = unbrokenWidth(columns.slice(0, 1), room.padding);
  const hangs = starts.length > 1 && starts[1] !== 1 && firstWidth <= NARROW_FIRST_COLUMN * room.width;
  const indent = hangs ? firstWidth : 0;
  return starts.map((start, tier) => {
    const from = hangs ? Math.max(start, 1) : start;
    const own = columns.slice(from, starts[tier + 1]);
    const isOneLine = unbrokenWidth(own, room.padding) <= room.width - indent;
    const placed = sideBySide(own, { ...room, width: room.width - indent }).map(({ index, x, width }): PlacedColumn => {
      const edge = index === 0 ? 'left' : isOneLine && index === own.length - 1 ? 'right' : undefined;
      return { index: from + index, x: indent + x, width, align: starts.length > 1 ? edge : undefined };
    });
    return from > start ? [{ index: 0, x: 0, width: indent }, ...placed] : placed;
  });
}
