import { WHITE } from '../../layout/colour.js';
import type { FrameItem } from '../../layout/frame.js';
import { textLine } from '../../layout/paragraph.js';
import { ellipsePath } from '../../layout/shapes.js';
import type { Block, List, Quote } from '../document.js';
import { setFigure } from './figure.js';
import type { Column, Setting, Voice } from './setting.js';
import { BREAK, diamond, filled, type Slice, withGapAbove } from './slice.js';
import { setText } from './text.js';

/** Blocks that may stand anywhere: at the margin, in a list, in a quotation or in a box. */
export function setProse(blocks: readonly Block[], column: Column, voice: Voice, setting: Setting): Slice[] {
  return blocks.flatMap((block, index) => {
    const before = blocks[index - 1];
    const roomy = block.kind === 'figure' || before?.kind === 'figure';
    return withGapAbove(
      setBlock(block, column, voice, setting),
      (roomy ? 0.8 : 0.5) * voice.size,
      breakCostAfter(before, block),
    );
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
      return setText(block.text, { voice, column, line: block.line }, setting);
    case 'list':
      return setList(block, column, voice, setting);
    case 'quote':
      return setQuote(block, column, voice, setting);
    case 'figure':
      return setFigure(block, column, setting);
    default:
      throw new TypeError(`A ${block.kind} is not prose, and the markup reader should have refused it here.`);
  }
}

function setList({ items, start, line }: List, column: Column, voice: Voice, setting: Setting): Slice[] {
  const digits = start === undefined ? 0 : String(start + items.length - 1).length;
  const indent = (digits === 0 ? 1.15 : Math.max(1.6, 0.6 + 0.45 * digits)) * voice.size;
  const inner = { x: column.x + indent, width: column.width - indent };
  return items.flatMap((blocks, index) => {
    const [first = { items: [], height: voice.leading, gap: 0, breakCost: 0, line }, ...rest] = setProse(
      blocks,
      inner,
      voice,
      setting,
    );
    const middle = voice.leading / 2;
    const mark =
      start === undefined
        ? [
            diamond(
              column.x + 0.35 * voice.size,
              middle + 0.06 * voice.size,
              0.21 * voice.size,
              setting.colours.accentText,
            ),
          ]
        : stepNumber(String(start + index), { x: column.x, width: indent - 0.5 * voice.size }, middle, voice, setting);
    first.items = [...mark, ...first.items];
    const isAtAnEnd = index === 1 || index === items.length - 1;
    return withGapAbove([first, ...rest], 0.28 * voice.size, isAtAnEnd ? BREAK.inLongBlock : BREAK.betweenItems);
  });
}

function stepNumber(text: string, { x, width }: Column, middle: number, voice: Voice, setting: Setting): FrameItem[] {
  const [height, size, font] = [1.1 * voice.size, 0.74 * voice.size, setting.voices.table.family.bold];
  const box = { x, y: middle - height / 2, width, height };
  const y = middle + (font.capHeight * size) / 2;
  const fill = setting.colours.dark;
  return [
    text.length > 2 ? filled(box, fill, height / 2) : { kind: 'shape', path: ellipsePath(box), fill },
    ...textLine(text, { font, size, fill: WHITE, x: x + width / 2, y, align: 'centre' }),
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
    slice.items = [
      filled({ x: column.x, y: 0, width: 1.5, height: slice.height + 0.1 }, setting.colours.accent),
      ...slice.items,
    ];
  }
  return slices;
}
