import type { FrameItem } from '../../layout/frame.js';
import { rectPath } from '../../layout/shapes.js';
import { qrCode } from '../../print/qr.js';
import { type Box, type QrCode, words } from '../document.js';
import { naturalWidth, setFigure } from './figure.js';
import { setProse } from './prose.js';
import type { Column, Setting } from './setting.js';
import { type Backdrop, BREAK, filled, heightOf, rule, type Slice, stacked, withGapAbove } from './slice.js';
import { setLabel, setText } from './text.js';

const RADIUS = 4;
/** In points, with its white border. */
const QR_SIZE = 80;

/** Examples and small print take the margin too. */
export function isWide({ style }: Box): boolean {
  return style === 'example' || style === 'small';
}

function backdropOf({ style }: Box, { x, width }: Column, { colours, em }: Setting): Backdrop {
  const draw = (y: number, height: number): FrameItem[] => {
    const box = { x, y, width, height };
    if (style === 'small') return [rule(x, y, width, colours.line)];
    if (style === 'example') {
      return [{ kind: 'shape', path: rectPath(box, RADIUS), stroke: { colour: colours.line, width: 0.75 } }];
    }
    const [ground, bar] = style === 'house' ? [colours.warmTint, colours.accent] : [colours.tint, colours.dark];
    return [filled(box, ground), filled({ ...box, width: 2.5 }, bar)];
  };
  return { padding: 0.6 * em, draw };
}

export function setBox(box: Box, setting: Setting): Slice[] {
  const { em, voices, colours } = setting;
  const outer = isWide(box) ? setting.area : setting.textColumn;
  const padding = box.style === 'small' ? 0 : 0.95 * em;
  const column = { x: outer.x + padding, width: outer.width - 2 * padding };
  const voice = box.style === 'house' ? voices.label : { ...voices.label, fill: colours.dark };
  const label = setLabel(box.label, { voice, column, line: box.line }, setting);
  const body =
    besideFigure(box, column, setting) ??
    setProse(box.blocks, column, box.style === 'small' ? voices.small : voices.boxed, setting);
  const startsWithCards = box.blocks[0]?.kind === 'figure';
  const slices = [...label, ...withGapAbove(body, (startsWithCards ? 0.55 : 0.15) * em, BREAK.never)];
  const backdrop = backdropOf(box, outer, setting);
  for (const slice of slices) {
    slice.backdrop = backdrop;
    slice.breakCost = Math.max(slice.breakCost, BREAK.inBox);
  }
  return slices;
}

/** One small pile and a few words share a row. */
function besideFigure({ blocks: [figure, ...rest], line }: Box, column: Column, setting: Setting): Slice[] | undefined {
  if (figure?.kind !== 'figure' || figure.piles.length > 1 || rest.length === 0) return undefined;
  const width = naturalWidth(figure, setting);
  if (width > 0.62 * column.width || rest.some(({ kind }) => kind === 'figure')) return undefined;
  const indent = width + 1.4 * setting.em;
  const left = setFigure(figure, { x: column.x, width }, setting);
  const right = setProse(rest, { x: column.x + indent, width: column.width - indent }, setting.voices.boxed, setting);
  const slice = sideBySide([left, right], line);
  return slice.height < setting.area.height / 2 ? [slice] : undefined;
}

function sideBySide(columns: readonly (readonly Slice[])[], line: number): Slice {
  const height = Math.max(...columns.map(heightOf));
  const items = columns.flatMap((slices) => stacked(slices, (height - heightOf(slices)) / 2));
  return { items, height, gap: 0, breakCost: BREAK.betweenBlocks, line };
}

export function drawQrCode(address: string, x: number): FrameItem[] | undefined {
  return qrCode(address, x, 0, QR_SIZE);
}

/** The address is spelt out for those who would type it. */
export function setQrCode({ address, caption, line }: QrCode, setting: Setting): Slice {
  const { textColumn, voices, em } = setting;
  const items = drawQrCode(address, textColumn.x) ?? [];
  const column = { x: textColumn.x + QR_SIZE + em / 2, width: textColumn.width - QR_SIZE - em / 2 };
  const text = [
    ...setText([words(caption, line)], { voice: voices.boxed, column, line }, setting),
    ...setText([words(address, line, { bold: true })], { voice: voices.table, column, line }, setting),
  ];
  return sideBySide([[{ items, height: QR_SIZE, gap: 0, breakCost: 0, line }], text], line);
}
