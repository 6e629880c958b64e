// Pictures from the deck's folder, side by side with their captions.
import type { FrameItem } from '../../layout/frame.js';
import { placePicture, sizeOf } from '../../layout/picture.js';
import { INCH } from '../../layout/sizes.js';
import { sum } from '../../rules/lists.js';
import type { Illustration, Illustrations } from '../document.js';
import { unreversed } from './mirror.js';
import type { Column, Setting } from './setting.js';
import { BREAK, heightOf, type Slice, sliceOf, stacked } from './slice.js';
import { setText } from './text.js';

/** A share of the page's height. */
const TALLEST = 0.36;
/** A small picture is not blown up past this. */
const LEAST_DPI = 150;

function aspectOf({ picture }: Illustration): number {
  return sizeOf(picture).width / sizeOf(picture).height;
}

/** They have one height, and are as wide as the column if that leaves them low enough. */
export function setIllustrations({ pictures }: Illustrations, column: Column, setting: Setting): Slice {
  const { em, area, voices } = setting;
  const room = column.width - (pictures.length - 1) * em;
  const sharpAt = pictures.map(({ picture }) => ('image' in picture ? (picture.height * INCH) / LEAST_DPI : Infinity));
  const height = Math.min(room / sum(pictures.map(aspectOf)), TALLEST * area.height, Math.max(...sharpAt));
  const spare = room - height * sum(pictures.map(aspectOf));
  const items: FrameItem[] = [];
  let [x, captionHeight] = [column.x + spare / 2, 0];
  for (const each of pictures) {
    const box = { x, y: 0, width: height * aspectOf(each), height };
    const under = pictures.length > 1 ? box : column;
    const lines = setText(each.caption, { voice: voices.caption, column: under, align: 'centre' }, setting);
    const drawn = unreversed([placePicture(each.picture, box)], box, setting);
    items.push({ kind: 'group', description: each.description, items: drawn }, ...stacked(lines, height + 0.35 * em));
    if (lines.length > 0) captionHeight = Math.max(captionHeight, 0.35 * em + heightOf(lines));
    x += box.width + em;
  }
  return sliceOf(items, height + captionHeight, BREAK.betweenBlocks);
}
