import { memoize } from '../../core/memoize.js';
import { WHITE } from '../../layout/colour.js';
import type { Shape } from '../../layout/frame.js';
import { rectPath } from '../../layout/shapes.js';
import { sum } from '../../rules/lists.js';
import { type Block, plainText, type TableBlock, type TableRow } from '../document.js';
import type { Setting, Voice } from './setting.js';
import { BREAK, dropTo, filled, heightOf, rule, type Slice, sliceOf, stacked } from './slice.js';
import { measure, setText } from './text.js';

const MANY_COLUMNS = 6;

interface TablePlan {
  /** It is too wide for the column of text, and takes the margin too. */
  readonly wide: boolean;
  readonly widths: readonly number[];
}

function headerVoice({ voices: { table } }: Setting): Voice {
  return { ...table, family: { ...table.family, regular: table.family.bold }, fill: WHITE };
}

function paddingOf({ em, compact }: Setting): { x: number; y: number } {
  return { x: (compact ? 0.4 : 0.6) * em, y: 0.27 * em };
}

/** Column widths for every table. Tables with the same header share theirs, and so line up. */
export function planTables(blocks: readonly Block[], setting: Setting): (table: TableBlock) => TablePlan {
  const keyOf = ({ header }: TableBlock): string => JSON.stringify(header.map(plainText));
  const tables = blocks.filter((block) => block.kind === 'table').map((table) => ({ ...table, key: keyOf(table) }));
  const plan = memoize((key: string) => {
    const family = tables.filter((table) => table.key === key);
    const rows = family.flatMap((table) => table.rows);
    return planColumns(family[0]?.header ?? [], rows, setting);
  });
  return (table) => plan(keyOf(table));
}

function planColumns(header: TableRow, rows: readonly TableRow[], setting: Setting): TablePlan {
  const padding = 2 * paddingOf(setting).x;
  const columns = header.map((title, index) => {
    const cells = rows.map((row) => measure(row[index] ?? [], setting.voices.table, setting));
    cells.push(measure(title, headerVoice(setting), setting));
    return { least: Math.max(...cells.map(({ least }) => least)), most: Math.max(...cells.map(({ most }) => most)) };
  });
  const wide =
    header.length >= MANY_COLUMNS || sum(columns.map(({ most }) => most + padding)) > setting.textColumn.width;
  const room = (wide ? setting.area : setting.textColumn).width - padding * columns.length;
  // Narrow columns get all that they want, and the widest share what is left.
  const cappedAt = (cap: number): number[] =>
    columns.map(({ least, most }) => Math.min(most, Math.max(cap, Math.min(least, room / 3))));
  let cap = room;
  while (cap > 1 && sum(cappedAt(cap)) > room) cap -= 1;
  const widths = cappedAt(cap).map((width) => Math.max(width, 1));
  const spare = room - sum(widths);
  const share = (width: number): number => (spare < 0 ? width / sum(widths) : 1 / widths.length);
  return { wide, widths: widths.map((width) => width + padding + spare * share(width)) };
}

export function setTable(table: TableBlock, { wide, widths }: TablePlan, setting: Setting): Slice[] {
  const { x, width } = wide ? setting.area : setting.textColumn;
  const { colours, voices } = setting;
  const padding = paddingOf(setting);
  const setRow = (row: TableRow, voice: Voice): Slice => {
    const cells = row.map((text, index) => {
      const column = { x: x + sum(widths.slice(0, index)) + padding.x, width: (widths[index] ?? 0) - 2 * padding.x };
      return setText(text, { voice, column, align: table.align[index], balance: false }, setting);
    });
    const dropOf = (cell: Slice[]): number => Math.max(...cells.map((other) => dropTo(other, cell)));
    const items = cells.flatMap((cell) => stacked(cell, padding.y + dropOf(cell)));
    const height = Math.max(voice.leading, ...cells.map((cell) => dropOf(cell) + heightOf(cell))) + 2 * padding.y;
    return sliceOf(items, height);
  };

  const header = setRow(table.header, headerVoice(setting));
  header.items = [filled({ x, y: 0, width, height: header.height }, colours.dark), ...header.items];
  // A centred column with nothing in it is there to be filled in.
  const toTick = widths.flatMap((own, index) =>
    table.align[index] === 'centre' && table.rows.every((row) => !row[index]?.length)
      ? x + sum(widths.slice(0, index)) + own / 2
      : [],
  );
  const rows = table.rows.map((row, index, { length }): Slice => {
    const { items, height } = setRow(row, voices.table);
    const stripe = index % 2 === 1 ? [filled({ x, y: 0, width, height }, colours.tint)] : [];
    const isLast = index === length - 1;
    const foot = rule(x, height - 0.4, width, isLast ? colours.dark : colours.line, isLast ? 0.8 : 0.3);
    const breakCost = index < 3 || index > length - 3 ? BREAK.never : BREAK.inBox;
    const boxes = toTick.map((middle) => tickBox(middle, height / 2, setting));
    return { ...sliceOf([...stripe, foot, ...boxes, ...items], height, breakCost), header };
  });
  return [header, ...rows];
}

function tickBox(x: number, y: number, { em, colours }: Setting): Shape {
  const size = 0.8 * em;
  const path = rectPath({ x: x - size / 2, y: y - size / 2, width: size, height: size }, 1.5);
  return { kind: 'shape', path, fill: WHITE, stroke: { colour: colours.quiet, width: 0.5 } };
}
