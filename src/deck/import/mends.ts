// Changes to a list's rows that are made after it is read, so that the user's file stays as it is.
import { fingerprint } from '../../core/files.js';
import { addRow, type CellTable, type Row } from './table.js';

/** By a row's key: its new cells, or null to leave it out. */
export type Mends = Readonly<Record<string, readonly string[] | null>>;

export function typedCells({ cells, untidy = cells }: Row): readonly string[] {
  return untidy;
}

/** A row's key comes from its cells, so that it keeps its mend when rows are added above it. */
export function keyedRows({ rows }: CellTable): [key: string, Row][] {
  const seen = new Map<string, number>();
  return rows.map((row) => {
    const name = fingerprint(row.cells.join('\t')).slice(0, 12);
    seen.set(name, (seen.get(name) ?? 0) + 1);
    return [`${name}-${seen.get(name)}`, row];
  });
}

export function withMends(table: CellTable, mends: Mends): CellTable {
  const rows: Row[] = [];
  for (const [key, row] of keyedRows(table)) {
    const cells = mends[key];
    if (cells === undefined) rows.push(row);
    if (!cells) continue;
    const typed = typedCells(row);
    // A cell that has been typed again is no longer a date, or a formula.
    const oddities = new Map([...(row.oddities ?? [])].filter(([column]) => cells[column] === typed[column]));
    const line = row.line === undefined || table.delimiter ? row.line : cells.join('\t');
    addRow(rows, { number: row.number, cells, line, oddities });
  }
  return { ...table, rows };
}
