// A user's own pre-cut stock, from its YAML file.
import { basename, dirname } from 'node:path';
import { type CardSize, readCardSize, readMillimetres, turnedSize } from '../core/card-size.js';
import { realPath } from '../core/paths.js';
import { type Diagnostic, error, hasErrors } from '../core/problem.js';
import { quote } from '../core/wording.js';
import { writtenSchema } from '../deck/schema/violations.js';
import { readYaml } from '../deck/yaml/read.js';
import { MM, measuresOf } from '../layout/sizes.js';
import { PAPERS, type PaperId } from '../print/paper.js';
import { findStock } from '../print/stock/presets.js';
import { STOCK_TOLERANCE, type Stock, sheetOf } from '../print/stock/sheet.js';

const LENGTHS = ['left', 'top', 'columnGap', 'rowGap'] as const;
type Length = (typeof LENGTHS)[number];

interface StockYaml extends Partial<Record<Length, string | number>> {
  readonly paper: string;
  readonly size: string | number;
  readonly columns: number;
  readonly rows: number;
}

export interface OpenedStock {
  /** Undefined if there is an error. */
  readonly stock?: Stock;
  readonly diagnostics: Diagnostic[];
}

const AXES = [
  { count: 'columns', start: 'left', gap: 'columnGap', extent: 'width', edge: 'right' },
  { count: 'rows', start: 'top', gap: 'rowGap', extent: 'height', edge: 'bottom' },
] as const;

export function readStockFile(path: string): OpenedStock {
  // The user named it, so a link is followed.
  const file = realPath(path);
  const { value, accepted, diagnostics, locate } = readYaml<StockYaml>(file, writtenSchema('stock'), dirname(file));
  const refuse = (key: keyof StockYaml, code: string, message: string, hint: string): void => {
    diagnostics.push(error(locate([key]), code, message, hint));
  };

  const size = accepted?.size === undefined ? undefined : readCardSize(String(accepted.size));
  if (typeof size === 'object') refuse('size', size.code, size.message, size.hint);
  const lengths: Partial<Record<Length, number>> = {};
  for (const key of LENGTHS.filter((each) => accepted?.[each] !== undefined)) {
    const typed = String(accepted?.[key]);
    const millimetres = readMillimetres(typed);
    if (millimetres !== undefined) lengths[key] = millimetres * MM;
    else if (!/^\s*[-−]/.test(typed)) {
      refuse(
        key,
        'bad-length',
        `${quote(key)} cannot be ${quote(typed)}.`,
        'Give a number and its unit: 15mm, or 3/4in.',
      );
    } else if (key.endsWith('Gap')) {
      refuse(key, 'cells-overlap', 'The cards would overlap.', 'Give the space between two cards, or 0 if they touch.');
    } else refuse(key, 'cells-off-page', 'The first card would start off the sheet.', 'Give 0 or more.');
  }
  if (!value || typeof size !== 'string' || hasErrors(diagnostics)) return { diagnostics };

  const paper: PaperId = value.paper.toLowerCase() === 'a4' ? 'a4' : 'letter';
  const placed = (cell: CardSize, axis: (typeof AXES)[number]): { first: number; pitch: number; past: number } => {
    const [page, gap] = [PAPERS[paper][axis.extent], lengths[axis.gap] ?? 0];
    const pitch = measuresOf(cell)[axis.extent] + gap;
    const span = value[axis.count] * pitch - gap;
    const first = lengths[axis.start] ?? Math.max(0, (page - span) / 2);
    return { first, pitch, past: first + span - page };
  };
  const fitsTurned = AXES.every((axis) => placed(turnedSize(size), axis).past <= STOCK_TOLERANCE);
  for (const axis of AXES) {
    const { past } = placed(size, axis);
    if (past <= STOCK_TOLERANCE) continue;
    const message = `The cards run ${(past / MM).toFixed(1)} mm off the ${axis.edge} of ${PAPERS[paper].name} paper.`;
    const hint = fitsTurned
      ? `\`size\` is the width and then the height, on the upright sheet. Did you mean ${turnedSize(size)}?`
      : `Check \`${axis.count}\`, \`size\`, \`${axis.start}\` and \`${axis.gap}\`, which is the space between two cards.`;
    refuse(axis.count, 'cells-off-page', message, hint);
  }
  if (hasErrors(diagnostics)) return { diagnostics };

  const [across, down] = [placed(size, AXES[0]), placed(size, AXES[1])];
  const [origin, pitch] = [
    { x: across.first, y: down.first },
    { x: across.pitch, y: down.pitch },
  ];
  const sheet = sheetOf({ paper, size, columns: value.columns, rows: value.rows, origin, pitch });
  const design = readCardSize(sheet.designSize);
  if (typeof design === 'string') return { stock: { id: idOf(path), name: basename(path), ...sheet }, diagnostics };
  const message = "These cards lie so near the sheet's edge that a printer reaches too little of them.";
  refuse(
    'size',
    'bad-size',
    message,
    'Leave the outer rows or columns out, and measure to the first card that is left.',
  );
  return { diagnostics };
}

/** The file's name in small letters, kept apart from the names of other sheets. */
function idOf(path: string): string {
  const stem = basename(path).replace(/\.\w+$/, '');
  const words =
    stem
      .normalize()
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const id = [...words.join('-')].slice(0, 40).join('').replace(/-$/, '');
  const isTaken = /^(letter|a4|fronts|backs|)$|-(fronts|backs)$/.test(id) || findStock(id)?.id === id;
  return isTaken ? [id, 'own'].filter(Boolean).join('-') : id;
}
