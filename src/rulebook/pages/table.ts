import { memoize } from '../../core/memoize.js';
import { WHITE } from '../../layout/colour.js';
import type { Shape } from '../../layout/frame.js';
import { rectPath } from '../../layout/shapes.js';
import { at } from '../../rules/lists.js';
import { type Block, plainText, type TableBlock, type TableRow } from '../document.js';
import { folded, sideBySide, type Tier, unbrokenWidth } from './columns.js';
import type { Setting, Voice } from './setting.js';
import { BREAK, dropTo, filled, heightOf, rule, type Slice, sliceOf, stacked } from './slice.js';
import { measure, setText } from './text.js';

const MANY_COLUMNS = 6;

interface TablePlan {
  /** It is too wide for the column of text, and takes the margin too. */
  readonly wide: boolean;
  readonly tiers: readonly Tier[];
}

function headerVoice({ voices: { table } }: Setting): Voice {
  return { ...table, family: { ...table.family, regular: table.family.bold }, fill: WHITE };
}

function paddingOf({ em, compact, isNarrow }: Setting): { x: number; y: number } {
  return { x: (isNarrow ? 0.3 : compact ? 0.4 : 0.6) * em, y: 0.27 * em };
}

/** Column widths for every table. Tables with the same header share theirs, and so line up. */
export function planTables(blocks: readonly Block[], setting: Setting): (table: TableBlock) => TablePlan {
  const keyOf = ({ header }: TableBlock): string => JSON.stringify(header.map(plainText));
  const tables = blocks.filter((block) => block.kind === 'table').map((table) => ({ ...table, key: keyOf(table) }));
  const plan = memoize((key: string) => {
    const family = tables.filter((table) => table.key === key);
    return planColumns({ ...at(family, 0), rows: family.flatMap((table) => table.rows) }, setting);
  });
  return (table) => plan(keyOf(table));
}

function planColumns({ header, rows, align }: TableBlock, setting: Setting): TablePlan {
  const padding = 2 * paddingOf(setting).x;
  const columns = header.map((title, index) => [
    ...rows.map((row) => measure(row[index] ?? [], setting.voices.table, setting)),
    measure(title, headerVoice(setting), setting),
  ]);
  const wide = header.length >= MANY_COLUMNS || unbrokenWidth(columns, padding) > setting.textColumn.width;
  const room = { width: (wide ? setting.area : setting.textColumn).width, padding };
  const isLikeLast = align.map((each, index) => each !== 'left' && each === align[index - 1]);
  return { wide, tiers: setting.isNarrow ? folded(columns, room, isLikeLast) : [sideBySide(columns, room)] };
}

export function setTable(table: TableBlock, { wide, tiers }: TablePlan, setting: Setting): Slice[] {
  const { x, width } = wide ? setting.area : setting.textColumn;
  const { colours, voices } = setting;
  const padding = paddingOf(setting);
  // A centred column with nothing in it is there to be filled in.
  const toTick = table.align.map(
    (align, index) => align === 'centre' && table.rows.every((row) => !row[index]?.length),
  );
  const setTier = (tier: Tier, row: TableRow, voice: Voice): Slice => {
    const cells = tier.map((own) => {
      const column = { x: x + own.x + padding.x, width: own.width - 2 * padding.x };
      const align = (!toTick[own.index] && own.align) || table.align[own.index];
      return setText(row[own.index] ?? [], { voice, column, align, balance: false }, setting);
    });
    const dropOf = (cell: Slice[]): number => Math.max(...cells.map((other) => dropTo(other, cell)));
    const height = Math.max(voice.leading, ...cells.map((cell) => dropOf(cell) + heightOf(cell)));
    const ticked = row === table.header ? [] : tier.filter(({ index }) => toTick[index]);
    const boxes = ticked.map((own) => tickBox(x + own.x + own.width / 2, height / 2, setting));
    return {
      ...sliceOf([...boxes, ...cells.flatMap((cell) => stacked(cell, dropOf(cell)))], height),
      gap: padding.y / 2,
    };
  };
  const setRow = (row: TableRow, voice: Voice): Slice => {
    const last = tiers.findLastIndex((tier) => tier.some(({ index }) => toTick[index] || row[index]?.length));
    const set = tiers.slice(0, Math.max(last, 0) + 1).map((tier) => setTier(tier, row, voice));
    return sliceOf(stacked(set, padding.y), heightOf(set) + 2 * padding.y);
  };

  const header = setRow(table.header, headerVoice(setting));
  header.items = [filled({ x, y: 0, width, height: header.height }, colours.dark), ...header.items];
  // So many rows stay with the header, and one fewer with the foot.
  const kept = tiers.length > 1 ? 2 : 3;
  const rows = table.rows.map((row, index, { length }): Slice => {
    const { items, height } = setRow(row, voices.table);
    const stripe = index % 2 === 1 ? [filled({ x, y: 0, width, height }, colours.tint)] : [];
    const isLast = index === length - 1;
    const foot = rule(x, height - 0.4, width, isLast ? colours.dark : colours.line, isLast ? 0.8 : 0.3);
    const breakCost = index < kept || index > length - kept ? BREAK.never : BREAK.inBox;
    return { ...sliceOf([...stripe, foot, ...items], height, breakCost), header };
  });
  return [header, ...rows];
}

function tickBox(x: number, y: number, { em, colours }: Setting): Shape {
  const size = 0.8 * em;
  const path = rectPath({ x: x - size / 2, y: y - size / 2, width: size, height: size }, 1.5);
  return { kind: 'shape', path, fill: WHITE, stroke: { colour: colours.quiet, width: 0.5 } };
}
