// What fills a booklet up to a multiple of four pages.
import type { FrameItem } from '../../layout/frame.js';
import { words } from '../document.js';
import type { Setting } from './setting.js';
import { heightOf, rule, stacked } from './slice.js';
import { setText } from './text.js';
import { medallion } from './title.js';

const RULING = 22;

export function paintNotes(setting: Setting): FrameItem[] {
  const { area, voices, colours } = setting;
  const heading = setText([words('Notes', 1)], { voice: voices.section, column: area, line: 1 }, setting);
  const top = area.y + heightOf(heading);
  const lines = Array.from({ length: Math.floor((area.y + area.height - top) / RULING) }, (_, index) =>
    rule(area.x, top + (index + 1) * RULING, area.width, colours.line),
  );
  return [...stacked(heading, area.y), ...lines];
}

export function paintBackCover(setting: Setting): FrameItem[] {
  const { area, page, voices, title } = setting;
  const size = 110;
  const box = { x: (page.width - size) / 2, y: 0.3 * page.height, width: size, height: size };
  const name = setText([words(title, 1)], { voice: voices.section, column: area, line: 1, align: 'centre' }, setting);
  return [...medallion(box, setting), ...stacked(name, box.y + size + 14)];
}
