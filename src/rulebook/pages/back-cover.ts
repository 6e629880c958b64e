import type { FrameItem } from '../../layout/frame.js';
import { type Block, words } from '../document.js';
import { flow } from './flow.js';
import { paintSlices } from './paint.js';
import type { Setting } from './setting.js';
import { heightOf, stacked } from './slice.js';
import { setText } from './text.js';
import { medallion } from './title.js';

const EMBLEM = 110;

function isEndMatter(block: Block): boolean {
  return block.kind === 'qr' || (block.kind === 'box' && block.style === 'small');
}

/** Draws a booklet's back cover. A closing QR code and small print go at its foot, where there is room. */
export function splitOffBack(
  blocks: readonly Block[],
  setting: Setting,
): { inside: readonly Block[]; back: FrameItem[] } {
  const { area, page, voices, title } = setting;
  const name = setText([words(title, 1)], { voice: voices.section, column: area, line: 1, align: 'centre' }, setting);
  const headHeight = EMBLEM + 14 + heightOf(name);
  const end = Math.max(1, blocks.findLastIndex((block) => !isEndMatter(block)) + 1);
  const endMatter = flow(blocks.slice(end), setting);
  const fits = heightOf(endMatter) + headHeight + 40 < area.height;
  const slices = fits ? endMatter : [];
  const footTop = area.y + area.height - heightOf(slices) - (slices[0]?.backdrop?.padding ?? 0);
  const y = (area.y + footTop - headHeight) / 2;
  return {
    inside: fits ? blocks.slice(0, end) : blocks,
    back: [
      ...medallion({ x: (page.width - EMBLEM) / 2, y, width: EMBLEM, height: EMBLEM }, setting),
      ...stacked(name, y + headHeight - heightOf(name)),
      ...paintSlices({ slices, spacing: 1 }, [], footTop),
    ],
  };
}
