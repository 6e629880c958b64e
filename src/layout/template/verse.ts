import type { FrameItem, GlyphRun, Rect } from '../frame.js';
import { fitText } from '../paragraph.js';
import { toPoints } from './boxes.js';
import type { Context, RunOn } from './context.js';
import { field, isList, PART_NUMBER, wrongKindOfField } from './fields.js';
import { drawText, requireFitted } from './text.js';
import type { VerseItem } from './types.js';
import { VerseBox } from './verse-box.js';

const PART_LINE = { size: '8pt', minSize: '6pt', height: '11pt' } as const;

export function drawVerse(item: VerseItem, rect: Rect, context: Context): FrameItem[] {
  const verse = field(item.verse, context);
  if (typeof verse !== 'object' || isList(verse)) throw wrongKindOfField(item.verse, 'a verse');
  const { runOn, onMeasure, onCramped } = context;
  const kept = runOn?.isUnmarked ? toPoints(PART_LINE.height, 0, context) : 0;
  const box = new VerseBox(verse, item, { ...rect, height: rect.height - kept }, context);
  if (onMeasure) {
    onMeasure(box);
    return [];
  }
  const spans = box.spansOf(runOn ?? box.whole);
  if (runOn) {
    const runs = requireFitted(setPart(box, runOn), spans, item, box.options, context);
    const below = { ...rect, y: rect.y + rect.height - kept, height: kept };
    return kept > 0 ? [...runs, ...drawPartLine(item, below, context)] : runs;
  }

  const running = fitText(spans, rect, box.options);
  const isCramped = !running || running.size < box.comfortableSize;
  if (isCramped && onCramped?.(box, running !== undefined)) return [];
  const size = running && box.isPoem && box.bestSize([box.whole], Math.min(running.size, box.comfortableSize), true);
  return requireFitted((size ? box.set(box.whole, size, true) : running)?.runs, spans, item, box.options, context);
}

/** The size was chosen for the card's smallest box, and another may have a lower limit of its own. */
function setPart(box: VerseBox, runOn: RunOn): GlyphRun[] | undefined {
  const size = Math.min(runOn.size, box.options.size);
  const set = box.set(runOn, size, runOn.asLines);
  return (set ?? fitText(box.spansOf(runOn), box.rect, { ...box.options, size }))?.runs;
}

/** "2 of 3", in the verse's own box, for a face that does not say it. */
function drawPartLine({ font, colour }: VerseItem, rect: Rect, context: Context): FrameItem[] {
  const { size, minSize } = PART_LINE;
  return drawText({ text: PART_NUMBER, font, colour, size, minSize, valign: 'bottom' }, rect, context);
}
