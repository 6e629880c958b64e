// Designers add up their copies under the table, and that row is no card.
import { sum } from '../../rules/lists.js';
import type { Row } from './table.js';

const LABEL = /^(?:(?:grand |sub-?)?total(?:e?s)?|suma?)(?: (?:cards|copies|cartas))?:?$/i;
const FIGURE = /^[+-]?[\d.,' ]+$/;

const wordsOf = ({ cells }: Row): string[] => cells.filter((cell) => cell && !FIGURE.test(cell));

/** Whether the last row is figures under the word Total, or bare figures that add up the cards above them. */
export function endsInTotals(rows: readonly Row[]): boolean {
  const [above, last] = [rows.slice(0, -1), rows.at(-1)];
  if (!last || above.length < 2 || !last.cells.some((cell) => FIGURE.test(cell))) return false;
  const [label, ...others] = wordsOf(last);
  if (label !== undefined) return others.length === 0 && LABEL.test(label);
  const totalOf = (column: number): number => sum(above.map(({ cells }) => Number(cells[column] ?? '')));
  return (
    above.every((row) => wordsOf(row).length > 0) &&
    last.cells.some((cell, column) => cell && Number(cell) === totalOf(column))
  );
}
