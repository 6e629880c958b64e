// Paragraphs, lists and quotations, and the boxes that hold them.
import { WHITE } from '../../layout/colour.js';
import type { FrameItem } from '../../layout/frame.js';
import { textLine } from '../../layout/paragraph.js';
import { ellipsePath, rectPath } from '../../layout/shapes.js';
import { qrCode } from '../../print/qr.js';
import type { Block, BoxBlock, ListBlock, QrCode, Quote } from '../document.js';
import { naturalWidth, setFigure } from './figure.js';
import { setIllustrations } from './illustrations.js';
import { unreversed } from './mirror.js';
import type { Column, Setting, Voice } from './setting.js';
import {
  type Backdrop,
  BREAK,
  diamond,
  filled,
  fromLine,
  heightOf,
  rule,
  type Slice,
  sliceOf,
  stacked,
  withGapAbove,
} from './slice.js';
import { setText } from './text.js';

const RADIUS = 4;
/** In points, with its white border. */
const QR_SIZE = 80;

/** Blocks that may stand anywhere: at the margin, in a list, in a quotation or in a box. */
export function setProse(blocks: readonly Block[], column: Column, voice: Voice, setting: Setting): Slice[] {
  return blocks.flatMap((block, index) => {
    const before = blocks[index - 1];
    const roomy = [block, before].some((each) => each?.kind === 'figure' || each?.kind === 'illustrations');
    const slices = fromLine(block.line, setBlock(block, column, voice, setting));
    return withGapAbove(slices, (roomy ? 0.8 : 0.5) * voice.size, breakCostAfter(before, block));
  });
}

/** A paragraph that leads into a list, a table or cards stays with them. */
export function breakCostAfter(before: Block | undefined, block: Block): number {
  const isLedInto = block.kind === 'list' || block.kind === 'table' || block.kind === 'figure';
  return before?.kind === 'paragraph' && isLedInto ? BREAK.afterLeadIn : BREAK.betweenBlocks;
}

function setBlock(block: Block, column: Column, voice: Voice, setting: Setting): Slice[] {
  switch (block.kind) {
    case 'paragraph':
      return setText(block.text, { voice, column }, setting);
    case 'list':
      return setList(block, column, voice, setting);
    case 'quote':
      return setQuote(block, column, voice, setting);
    case 'figure':
      return setFigure(block, column, setting);
    case 'illustrations':
      return [setIllustrations(block, column, setting)];
    default:
      throw new TypeError(`A ${block.kind} is not prose, and the markup reader should have refused it here.`);
  }
}

function setList({ items, start }: ListBlock, { x, width }: Column, voice: Voice, setting: Setting): Slice[] {
  const { size, leading } = voice;
  const digits = start === undefined ? 0 : String(start + items.length - 1).length;
  const indent = (digits === 0 ? 1.15 : Math.max(1.6, 0.6 + 0.45 * digits)) * size;
  const inner = { x: x + indent, width: width - indent };
  return items.flatMap((blocks, index) => {
    const [first = sliceOf([], leading), ...rest] = setProse(blocks, inner, voice, setting);
    const middle = blocks[0]?.kind === 'paragraph' ? first.height / 2 : leading / 2;
    const mark =
      start === undefined
        ? [diamond(x + 0.35 * size, middle + 0.06 * size, 0.21 * size, setting.colours.accentText)]
        : stepNumber(String(start + index), { x, width: indent - 0.5 * size }, middle, voice, setting);
    first.items = [...mark, ...first.items];
    const isAtAnEnd = index === 1 || index === items.length - 1;
    return withGapAbove([first, ...rest], 0.28 * size, isAtAnEnd ? BREAK.inLongBlock : BREAK.betweenItems);
  });
}

function stepNumber(text: string, { x, width }: Column, middle: number, voice: Voice, setting: Setting): FrameItem[] {
  const [height, size, font] = [1.1 * voice.size, 0.74 * voice.size, setting.voices.table.family.bold];
  const box = { x, y: middle - height / 2, width, height };
  const y = middle + (font.capHeight * size) / 2;
  const fill = setting.colours.dark;
  return [
    text.length > 2 ? filled(box, fill, height / 2) : { kind: 'shape', path: ellipsePath(box), fill },
    ...unreversed(textLine(text, { font, size, fill: WHITE, x: x + width / 2, y, align: 'centre' }), box, setting),
  ];
}

function setQuote({ blocks }: Quote, column: Column, voice: Voice, setting: Setting): Slice[] {
  const indent = voice.size;
  const slices = setProse(blocks, { x: column.x + indent, width: column.width - indent }, voice, setting);
  for (const [index, slice] of slices.entries()) {
    // The bar joins the slices up, so none has a gap that a page break could drop.
    const gap = slices[index + 1]?.gap ?? 0;
    slice.height += gap;
    slice.gap = 0;
    const bar = filled({ x: column.x, y: 0, width: 1.5, height: slice.height + 0.1 }, setting.colours.accent);
    slice.items = [bar, ...slice.items];
  }
  return slices;
}

/** Examples and small print take the margin too. */
export function isWide({ style }: BoxBlock): boolean {
  return style === 'example' || style === 'small';
}

function backdropOf({ style }: BoxBlock, { x, width }: Column, { colours, em }: Setting): Backdrop {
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

export function setBox(box: BoxBlock, setting: Setting): Slice[] {
  const { em, voices, colours } = setting;
  const outer = isWide(box) ? setting.area : setting.textColumn;
  const padding = box.style === 'small' ? 0 : 0.95 * em;
  const column = { x: outer.x + padding, width: outer.width - 2 * padding };
  const voice = box.style === 'house' ? voices.label : { ...voices.label, fill: colours.dark };
  const label = setText(setting.writing.capitals(box.label), { voice, column }, setting);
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
function besideFigure({ blocks: [figure, ...rest] }: BoxBlock, column: Column, setting: Setting): Slice[] | undefined {
  if (figure?.kind !== 'figure' || figure.piles.length > 1 || rest.length === 0) return undefined;
  const width = naturalWidth(figure, setting);
  if (width > 0.62 * column.width || rest.some(({ kind }) => kind === 'figure')) return undefined;
  const indent = width + 1.4 * setting.em;
  const left = setFigure(figure, { x: column.x, width }, setting);
  const right = setProse(rest, { x: column.x + indent, width: column.width - indent }, setting.voices.boxed, setting);
  const slice = sideBySide(left, right);
  return slice.height < setting.area.height / 2 ? [slice] : undefined;
}

function sideBySide(...columns: Slice[][]): Slice {
  const height = Math.max(...columns.map(heightOf));
  const items = columns.flatMap((slices) => stacked(slices, (height - heightOf(slices)) / 2));
  return sliceOf(items, height, BREAK.betweenBlocks);
}

export function drawQrCode(address: string, x: number): FrameItem[] | undefined {
  return qrCode(address, x, 0, QR_SIZE);
}

/** The address is spelt out for those who would type it. */
export function setQrCode({ address, caption }: QrCode, setting: Setting): Slice {
  const { textColumn, voices, em } = setting;
  const items = unreversed(drawQrCode(address, textColumn.x) ?? [], { x: textColumn.x, width: QR_SIZE }, setting);
  const column = { x: textColumn.x + QR_SIZE + em / 2, width: textColumn.width - QR_SIZE - em / 2 };
  const text = [
    ...setText(caption, { voice: voices.boxed, column }, setting),
    ...setText(address, { voice: voices.table, column, bold: true }, setting),
  ];
  return sideBySide([sliceOf(items, QR_SIZE)], text);
}
