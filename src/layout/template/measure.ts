// The room that the items of a stack need, before any is drawn.
import { splitEvenly } from '../../deck/template-fields.js';
import { sum } from '../../rules/lists.js';
import type { Rect } from '../frame.js';
import { type FitOptions, roomFor, type Span } from '../paragraph.js';
import { fillLines, toWords } from '../words.js';
import { resolveBox, toPoints } from './boxes.js';
import { isShown } from './conditions.js';
import { blaming, type Context, cannotDraw } from './context.js';
import { field, fillIn, isLeftOut, isList, lacksItsFields, wrongKindOfField } from './fields.js';
import { entriesOf, openPart, type Whereabouts } from './nesting.js';
import { fitOptionsOf, wordsOf } from './text.js';
import type { GroupItem, Item, Length, TextItem, VerseItem } from './types.js';
import { VerseBox } from './verse-box.js';

const MAX_MEASUREMENTS = 100_000;
/** A box is made this much taller than its text, so that rounding cannot keep the text out. */
const HAIR = 0.001;
const ANY_HEIGHT = 1e6;

export interface Cell {
  readonly item: Item;
  readonly context: Context;
  readonly where: Whereabouts;
}

/** One item of a stack that runs down, or those that stand side by side in one that runs across. */
export interface Row {
  readonly cells: readonly Cell[];
  readonly cellWidth: number;
  /** Infinite if a word is too wide. */
  readonly height: number;
  /** Whether it takes a share of the room that is left over. */
  readonly grows: boolean;
}

export interface MeasuredText extends Cell {
  readonly item: TextItem | VerseItem;
  readonly spans: readonly Span[];
  readonly minSize: number;
  readonly height: number;
}

/** Measures one stack, at one of its sizes. */
export class Measure {
  /** To blame, if the stack does not fit. */
  tallest: MeasuredText | undefined;
  private count = 0;

  /** Those that have nothing to show are left out. */
  rowsOf(stack: GroupItem, width: number, context: Context, where: Whereabouts): Row[] {
    const cells = entriesOf(stack, context).flatMap((entry) => cellsOf(stack.items, entry, where));
    const whole = context.stacked?.height ?? 0;
    const rows = cells.flatMap((cell): Row | [] => {
      const height = this.heightOf(cell, width, whole);
      if (height === undefined) return [];
      return { cells: [cell], cellWidth: width, height, grows: cell.item.grow ?? height === 0 };
    });
    if (stack.stack === 'down' || rows.length === 0) return rows;

    const shown = rows.flatMap((row) => row.cells);
    const gap = gapOf(stack, context);
    const widest = toPoints(stack.step ?? '100%', width, context);
    const most = Math.floor((width + gap) / (toPoints(stack.minStep ?? '12pt', width, context) + gap));
    for (let columns = Math.max(1, Math.min(shown.length, most)); ; columns--) {
      const [lines, tallest] = [splitEvenly(shown, columns), this.tallest];
      const across = Math.ceil(shown.length / lines.length);
      const cellWidth = Math.min(widest, (width + gap) / across - gap);
      const wrapped = lines.map((line) => {
        const height = Math.max(...line.map((cell) => this.heightOf(cell, cellWidth, whole) ?? 0));
        return { cells: line, cellWidth, height, grows: height === 0 || line.some(({ item }) => item.grow) };
      });
      if (columns === 1 || wrapped.every(({ height }) => height < Infinity)) return wrapped;
      this.tallest = tallest;
    }
  }

  /** With the space above and below it. 0 for what fills any box, and undefined for what shows nothing. */
  private heightOf(cell: Cell, parentWidth: number, whole: number): number | undefined {
    const { item, context, where } = cell;
    return blaming(
      () => context.locateInTemplate(where.path),
      () => {
        if (++this.count > MAX_MEASUREMENTS)
          throw cannotDraw('too-many-items', 'This stack has too many items.', 'Put fewer stacks inside each other.');
        if (!isShown(item, context)) return undefined;
        const { left, right, width, inset = 0, top = inset, bottom = inset, height, minHeight } = item;
        const room = { x: 0, y: 0, width: parentWidth, height: ANY_HEIGHT };
        const inner = this.contentOf(cell, resolveBox({ left, right, width, inset }, room, context).width);
        if (inner === undefined) return undefined;
        const points = (length: Length): number => toPoints(length, whole, context);
        const least = points(minHeight ?? height ?? 0);
        const share = context.stacked?.share ?? 1;
        const needed = height === undefined ? Math.max(least, inner) : least + (points(height) - least) * share;
        return needed > 0 ? points(top) + needed + points(bottom) : 0;
      },
    );
  }

  private contentOf(cell: Cell, width: number): number | undefined {
    const { item, context, where } = cell;
    if ('text' in item || 'verse' in item) return this.textHeight({ ...cell, item }, width);
    if ('picture' in item) return fillIn(item.picture, context) === '' ? undefined : 0;
    if ('art' in item) return lacksItsFields(item.art, context) ? undefined : 0;
    if ('use' in item) {
      const [items, inPart] = openPart(item.use, context, where);
      return this.layersHeight(cellsOf(items, context, inPart), width);
    }
    if (!('items' in item)) return 0;
    const inside = { ...where, path: [...where.path, 'items'] };
    if (item.stack) {
      const rows = this.rowsOf(item, width, context, inside);
      return rows.length > 0 ? heightOfRows(rows, gapOf(item, context)) : undefined;
    }
    if (item.each !== undefined) return entriesOf(item, context).length > 0 ? 0 : undefined;
    return this.layersHeight(cellsOf(item.items, context, inside), width);
  }

  /** A panel is as tall as the words on it, and goes when they do. */
  private layersHeight(cells: readonly Cell[], width: number): number | undefined {
    const heights = cells.map((cell) => ({ ...cell, height: this.heightOf(cell, width, 0) }));
    const contents = heights.filter(({ item }) => !('shape' in item || 'pattern' in item));
    const isEmpty = (contents.length > 0 ? contents : heights).every(({ height }) => height === undefined);
    return isEmpty ? undefined : Math.max(...heights.map(({ height = 0 }) => height));
  }

  private textHeight(cell: Cell & Pick<MeasuredText, 'item'>, width: number): number | undefined {
    const { item, context } = cell;
    const box = { x: 0, y: 0, width, height: context.stacked?.height ?? 0 };
    const spans = 'text' in item ? wordsOf(item, context).spans : verseSpans(item, box, context);
    if (spans.every(({ text }) => text === '')) return undefined;
    // With a height of its own, it fits itself.
    if (item.height !== undefined) return 0;
    const options = fitOptionsOf(item, box, context);
    const height = heightAtSize(spans, width, options);
    if (height > (this.tallest?.height ?? 0)) this.tallest = { ...cell, spans, height, minSize: options.minSize };
    return height;
  }
}

function cellsOf(items: readonly Item[], context: Context, { path, parts }: Whereabouts): Cell[] {
  return items.map((item, index) => ({ item, context, where: { path: [...path, index], parts } }));
}

function verseSpans(item: VerseItem, box: Rect, context: Context): readonly Span[] {
  const verse = field(item.verse, context);
  if (isLeftOut(item.verse, context)) return [];
  if (typeof verse !== 'object' || isList(verse)) throw wrongKindOfField(item.verse, 'a verse');
  const whole = new VerseBox(verse, item, box, context);
  return whole.spansOf(whole.whole);
}

function heightAtSize(spans: readonly Span[], width: number, options: FitOptions): number {
  const { size, minSize = size, maxLines = Infinity } = options;
  const margins = size > minSize ? 2 * (options.margin ?? 0) : 0;
  const [words, measure] = [toWords(spans), (width - margins) / size];
  const lines = fillLines(words, measure).length;
  if (lines > maxLines || words.some((word) => word.width > measure)) return Infinity;
  const { above, below, leading } = roomFor(spans, options.leading ?? 1.2);
  return (above + below + Math.max(0, lines - 1) * leading) * size + margins + HAIR;
}

/** It closes to half as the type shrinks. */
export function gapOf({ gap = 0 }: GroupItem, context: Context): number {
  const { share = 1, height = 0 } = context.stacked ?? {};
  return (toPoints(gap, height, context) * (1 + share)) / 2;
}

export function heightOfRows(rows: readonly Row[], gap: number): number {
  return sum(rows.map(({ height }) => height + gap)) - gap;
}
