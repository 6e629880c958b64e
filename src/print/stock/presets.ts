// Makers change their figures, so they are data. docs/printing-stock.md gives the source.
import type { CardSize } from '../../core/card-size.js';
import { INCH, MM } from '../../layout/sizes.js';
import type { ByAxis } from '../correction.js';
import type { PaperId } from '../paper.js';
import { type Stock, sheetOf } from './sheet.js';

type Pair = readonly [across: number, down: number];

interface Preset {
  /** Avery's. The sheets are cut alike, and differ in their finish. */
  readonly numbers: readonly string[];
  readonly paper: PaperId;
  readonly size: CardSize;
  readonly counts: Pair;
  /** The first cell's top left corner, and the step to the next: in inches on Letter, and in millimetres on A4. */
  readonly origin: Pair;
  readonly pitch: Pair;
}

// biome-ignore format: a table
const PRESETS: readonly Preset[] = [
  { numbers: ['5371', '8371', '5871', '8871'],
    paper: 'letter', size: 'business',   counts: [2, 5], origin: [0.75, 0.5], pitch: [3.5, 2] },
  { numbers: ['8373', '8869'],
    paper: 'letter', size: 'business',   counts: [2, 4], origin: [0.5, 0.75], pitch: [4, 2.5] },
  { numbers: ['5388', '8388'],
    paper: 'letter', size: 'index',      counts: [1, 3], origin: [1.75, 1],   pitch: [5, 3] },
  { numbers: ['8387'],
    paper: 'letter', size: '4.25x5.5in', counts: [2, 2], origin: [0, 0],      pitch: [4.25, 5.5] },
  { numbers: ['C32011'],
    paper: 'a4',     size: '85x54mm',    counts: [2, 5], origin: [15, 13.5],  pitch: [95, 54] },
  { numbers: ['C32015'],
    paper: 'a4',     size: '85x54mm',    counts: [2, 4], origin: [17, 31.5],  pitch: [91, 60] },
  { numbers: ['L7414'],
    paper: 'a4',     size: '90x52mm',    counts: [2, 5], origin: [15, 18.5],  pitch: [90, 52] },
];

/** One for each number. */
export const STOCKS: readonly Stock[] = PRESETS.flatMap(({ numbers, paper, size, counts, origin, pitch }) => {
  const inPoints = ([x, y]: Pair): ByAxis => (paper === 'a4' ? { x: x * MM, y: y * MM } : { x: x * INCH, y: y * INCH });
  const [columns, rows] = counts;
  const sheet = sheetOf({ paper, size, columns, rows, origin: inPoints(origin), pitch: inPoints(pitch) });
  return numbers.map((number) => ({ id: `avery-${number.toLowerCase()}`, name: `Avery ${number}`, ...sheet }));
});

/** As it stands on the packet, or any part of that: `Avery® 05371`, `#5371`, `c32011-25`. */
export function findStock(typed: string): Stock | undefined {
  const plain = typed.replace(/[®™]/g, '').normalize('NFKC').toLowerCase();
  const number = plain.replace(/(?<=[cl]\d+)-\d+\s*$/, '').replace(/[\s\p{Pd}_#]|avery|zweckform/gu, '');
  return STOCKS.find(({ id }) => id === `avery-${number.replace(/^0/, '')}`);
}
