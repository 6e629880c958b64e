// A stack gives each of its items the room that it needs, and shrinks all their type together until they fit.
import type { FrameItem, Rect } from '../frame.js';
import { largestSize, SIZE_STEP } from '../paragraph.js';
import { mirroredIn } from '../shapes.js';
import { type Context, cannotDraw } from './context.js';
import { type Cell, gapOf, heightOfRows, Measure, type Row } from './measure.js';
import type { Whereabouts } from './nesting.js';
import { requireFitted } from './text.js';
import type { GroupItem } from './types.js';

export const SHARE_BEFORE = { start: 0, centre: 0.5, end: 1 } as const;
/** How many sizes are tried between every item's `size` and its `minSize`. */
const STEPS = 32;
const ROUNDING = 1e-6;

interface Trial {
  readonly measure: Measure;
  readonly rows: readonly Row[];
  readonly gap: number;
  readonly spare: number;
}

export function drawStack(
  stack: GroupItem,
  box: Rect,
  context: Context,
  where: Whereabouts,
  draw: (cell: Cell, box: Rect) => FrameItem[],
): FrameItem[] {
  const { rows, gap, spare } = fitted(stack, box, context, where);
  const growing = rows.filter(({ grows }) => grows).length;
  const before = SHARE_BEFORE[stack.pack ?? 'start'];
  let y = box.y + (growing > 0 ? 0 : spare * before);
  return rows.flatMap(({ cells, cellWidth: width, height: needed, grows }) => {
    const [top, height] = [y, needed + (grows ? spare / growing : 0)];
    const left = box.x + (box.width - (width + gap) * cells.length + gap) * before;
    y += height + gap;
    return cells.flatMap((cell, index) => {
      const room = { x: left + index * (width + gap), y: top, width, height };
      // The row has taken over its height, in which a text that stated one fits itself.
      const isFixed = cell.item.height !== undefined && ('text' in cell.item || 'verse' in cell.item);
      const inRow = { ...cell.context, ...(isFixed && { stacked: undefined }) };
      const item = { ...cell.item, height: undefined };
      return draw({ ...cell, item, context: inRow }, context.isMirrored ? mirroredIn(box, room) : room);
    });
  });
}

function fitted(stack: GroupItem, box: Rect, context: Context, where: Whereabouts): Trial {
  const { share: most = 1, height = box.height } = context.stacked ?? {};
  const trials = new Map<number, Trial>();
  const trialAt = (step: number): Trial => {
    const known = trials.get(step);
    if (known) return known;
    // A verse that shares its room with others cannot run on.
    const inStack = { ...context, onCramped: undefined, stacked: { share: step / SIZE_STEP / STEPS, height } };
    const [measure, gap] = [new Measure(), gapOf(stack, inStack)];
    const rows = measure.rowsOf(stack, box.width, inStack, where);
    const trial = { measure, rows, gap, spare: box.height - heightOfRows(rows, gap) };
    trials.set(step, trial);
    return trial;
  };
  const step = largestSize(0, most * STEPS * SIZE_STEP, (each) => trialAt(each).spare > -ROUNDING);
  if (step !== undefined) return trialAt(step);

  const { tallest } = trialAt(0).measure;
  if (tallest) requireFitted(undefined, tallest.spans, tallest.item, tallest, tallest.context);
  throw cannotDraw('bad-box', 'The items of this stack are too tall for it.', 'Give them a smaller `minHeight`.');
}
