import { diagnosticOf } from '../../core/error.js';
import type { FrameItem, Rect } from '../frame.js';
import { mirroredIn, rotation } from '../shapes.js';
import { intoBleed, resolveBox, toPoints, turned } from './boxes.js';
import { isShown } from './conditions.js';
import { type Context, cannotDraw } from './context.js';
import { isLeftOut, lacksItsFields } from './fields.js';
import { drawArt, drawPattern, drawPicture, drawShape } from './graphics.js';
import { drawLogo } from './logo.js';
import { entriesOf, openPart, type Whereabouts } from './nesting.js';
import { drawStack, SHARE_BEFORE } from './stack.js';
import { drawText } from './text.js';
import type { GroupItem, Item } from './types.js';
import { drawVerse } from './verse.js';

const MAX_ITEMS_A_FACE = 2000;

/** Draws an item, or reports why it cannot be drawn. */
export function drawItem(item: Item, parent: Rect, outer: Context, where: Whereabouts): FrameItem[] {
  const isSaid = item.mirror !== undefined && outer.writing.direction === 'rtl';
  const context = isSaid ? { ...outer, isMirrored: item.mirror } : outer;
  if (context.drawn.items > MAX_ITEMS_A_FACE) return [];
  try {
    if (++context.drawn.items > MAX_ITEMS_A_FACE) {
      const message = `This face has more than ${MAX_ITEMS_A_FACE} items.`;
      throw cannotDraw('too-many-items', message, 'Draw it as one SVG file.');
    }
    if (!isShown(item, context)) return [];
    const placed = resolveBox(item, parent, context);
    const box = item.bleed ? intoBleed(placed, context) : placed;
    const { rotate = 0 } = item;
    if (rotate === 0) return drawInBox(item, box, context, where);
    const items = drawInBox(item, Math.abs(rotate % 180) === 90 ? turned(box) : box, context, where);
    const transform = rotation(context.isMirrored ? -rotate : rotate, box.x + box.width / 2, box.y + box.height / 2);
    return [{ kind: 'group', transform, items }];
  } catch (cause) {
    context.report(diagnosticOf(cause, context.locateInTemplate(where.path)));
    return [];
  }
}

export function drawAll(
  items: readonly Item[],
  box: Rect,
  context: Context,
  { path, parts }: Whereabouts,
): FrameItem[] {
  const drawn: FrameItem[] = [];
  items.forEach((item, index) => {
    for (const each of drawItem(item, box, context, { path: [...path, index], parts })) drawn.push(each);
  });
  return drawn;
}

function drawInBox(item: Item, box: Rect, context: Context, where: Whereabouts): FrameItem[] {
  if ('shape' in item) return drawShape(item, box, context);
  if ('text' in item) return drawText(item, box, context);
  if ('verse' in item) return isLeftOut(item.verse, context) ? [] : drawVerse(item, box, context);
  if ('art' in item) return lacksItsFields(item.art, context) ? [] : drawArt(item, box, context);
  if ('pattern' in item) return lacksItsFields(item.pattern, context) ? [] : drawPattern(item, box, context);
  if ('picture' in item) return drawPicture(item, box, context);
  if ('logo' in item) return drawLogo(item, box, context);
  if ('use' in item) {
    const [items, inPart] = openPart(item.use, context, where);
    return drawAll(items, box, context, inPart);
  }
  return drawGroup(item, box, context, { ...where, path: [...where.path, 'items'] });
}

function drawGroup(group: GroupItem, box: Rect, context: Context, where: Whereabouts): FrameItem[] {
  if (group.stack)
    return drawStack(group, box, context, where, (cell, room) => drawItem(cell.item, room, cell.context, cell.where));
  if (group.each === undefined) return drawAll(group.items, box, context, where);
  const entries = entriesOf(group, context);
  const across = group.direction === 'across';
  const whole = across ? box.width : box.height;
  const step = Math.min(whole / entries.length, toPoints(group.step ?? '100%', whole, context));
  const start = (whole - step * entries.length) * SHARE_BEFORE[group.pack ?? 'start'];
  return entries.flatMap((entry, index) => {
    const offset = start + index * step;
    const cell = across ? { ...box, x: box.x + offset, width: step } : { ...box, y: box.y + offset, height: step };
    return drawAll(group.items, context.isMirrored ? mirroredIn(box, cell) : cell, entry, where);
  });
}
