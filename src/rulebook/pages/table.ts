import { WHITE } from '../../layout/colour.js';
import type { Shape } from '../../layout/frame.js';
import { rectPath } from '../../layout/shapes.js';
import { sum } from '../../rules/lists.js';
import { plainText, type TableBlock, type TableRow } from '../document.js';
import type { Column, Setting, Voice } from './setting.js';
import { BREAK, filled, heightOf, rule, type Slice, stacked } from './slice.js';
import { measure, setText } from './text.js';

const MANY_COLUMNS = 6;

export interface TablePlan {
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
export function planTables(tables: readonly TableBlock[], setting: Setting): Map<TableBlock, TablePlan> {
  const families = new Map<string, TableBlock[]>();
  for (const table of tables) {
    const key = JSON.stringify(table.header.map(plainText));
    if (!families.get(key)?.push(table)) families.set(key, [table]);
  }
  const plans = new Map<TableBlock, TablePlan>();
  for (const family of families.values()) {
    const plan = planColumns(
      family[0]?.header ?? [],
      family.flatMap(({ rows }) => rows),
      setting,
    );
    for (const table of family) plans.set(table, plan);
  }
  return plans;
}

function planColumns(header: TableRow, rows: readonly TableRow[], setting: Setting): TablePlan {
  const padding = 2 * paddingOf(setting).x;
  const columns = header.map((title, index) =>
    rows.reduce(
      (widest, row) => {
        const { least, most } = measure(row[index] ?? [], setting.voices.table, setting);
        return { least: Math.max(widest.least, least), most: Math.max(widest.most, most) };
      },
      measure(title, headerVoice(setting), setting),
    ),
  );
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
  const { x, width }: Column = wide ? setting.area : setting.textColumn;
  const { colours, voices } = setting;
  const padding = paddingOf(setting);
  const setRow = (row: TableRow, voice: Voice): Slice => {
    const cells = row.map((text, index) => {
      const column = { x: x + sum(widths.slice(0, index)) + padding.x, width: (widths[index] ?? 0) - 2 * padding.x };
      return setText(text, { voice, column, line: table.line, align: table.align[index], balance: false }, setting);
    });
    const height = Math.max(voice.leading, ...cells.map(heightOf)) + 2 * padding.y;
    return { items: cells.flatMap((cell) => stacked(cell, padding.y)), height, gap: 0, breakCost: 0, line: table.line };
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
    return { items: [...stripe, foot, ...boxes, ...items], height, gap: 0, breakCost, line: table.line, header };
  });
  return [header, ...rows];
}

function tickBox(x: number, y: number, { em, colours }: Setting): Shape {
  const size = 0.8 * em;
  const path = rectPath({ x: x - size / 2, y: y - size / 2, width: size, height: size }, 1.5);
  return { kind: 'shape', path, fill: WHITE, stroke: { colour: colours.quiet, width: 0.5 } };
}
