// Every page is set from left to right. That of a right-to-left rulebook is then reflected as a whole.
import type { FrameItem } from '../../layout/frame.js';
import { reflection } from '../../layout/shapes.js';
import type { Column, Setting } from './setting.js';

function reflected(items: readonly FrameItem[], axis: number, { writing }: Setting): FrameItem[] {
  return writing.direction === 'rtl' ? [{ kind: 'group', transform: reflection(axis), items }] : [...items];
}

export function inDirection(page: readonly FrameItem[], setting: Setting): FrameItem[] {
  return reflected(page, setting.page.width / 2, setting);
}

/** For words, art and cards, which move with their page but must not be seen backwards. They fill `column`. */
export function unreversed(items: readonly FrameItem[], { x, width }: Column, setting: Setting): FrameItem[] {
  return reflected(items, x + width / 2, setting);
}
