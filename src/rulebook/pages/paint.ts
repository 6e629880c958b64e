import type { Frame, FrameItem } from '../../layout/frame.js';
import { words } from '../document.js';
import { leadOf } from './breaks.js';
import type { Setting } from './setting.js';
import { diamond, lowered, rule, type Slice, stacked } from './slice.js';
import { setText } from './text.js';

/** Draws each page's slices, with what lies behind them and the footer. */
export function paintPages(pages: readonly (readonly Slice[])[], setting: Setting): Frame[] {
  let running: string | undefined;
  return pages.map((slices, index) => {
    const sections = slices.flatMap(({ section }) => section ?? []);
    const section = slices[0]?.section ?? running;
    running = sections.at(-1) ?? running;
    const footer = pages.length > 1 ? paintFooter(index + 1, section, setting) : [];
    return { ...setting.page, items: [...paintSlices(slices, setting.area.y), ...footer] };
  });
}

function paintSlices(slices: readonly Slice[], top: number): FrameItem[] {
  const [behind, items]: [FrameItem[], FrameItem[]] = [[], []];
  let [y, boxTop] = [top, top];
  slices.forEach((slice, index) => {
    const { backdrop, header } = slice;
    if (index === 0 && header) items.push(lowered(header.items, y));
    y += index === 0 ? leadOf(slice) : slice.gap;
    if (backdrop && backdrop !== slices[index - 1]?.backdrop) boxTop = y - backdrop.padding;
    items.push(lowered(slice.items, y));
    y += slice.height;
    if (backdrop && backdrop !== slices[index + 1]?.backdrop) {
      behind.push(...backdrop.draw(boxTop, y + backdrop.padding - boxTop));
    }
  });
  return [...behind, ...items];
}

/** The page number stands at the outer edge. Beside it goes as much of the title and the section as one line holds. */
function paintFooter(number: number, section: string | undefined, setting: Setting): FrameItem[] {
  const { area, voices, colours, title, compact } = setting;
  const y = area.y + area.height + (compact ? 11 : 16);
  const isLeft = compact && number % 2 === 0;
  const [outer, inner] = isLeft ? (['left', 'right'] as const) : (['right', 'left'] as const);
  const options = { voice: voices.small, column: area, line: 1 };
  const folio = setText([words(String(number), 1, { bold: true })], { ...options, align: outer }, setting);
  const column = { x: area.x + (isLeft ? 30 : 0), width: area.width - 30 };
  const name = words(title, 1, { bold: true });
  const choices = section === undefined ? [[name]] : [[name, words(` · ${section}`, 1)], [name]];
  const running = choices
    .map((text) => setText(text, { ...options, column, align: inner }, setting))
    .find((lines) => lines.length === 1);
  return [
    rule(area.x, y, area.width, colours.line),
    diamond(area.x + area.width / 2, y, 2.5, colours.accent),
    ...stacked(running ?? [], y + 4),
    ...stacked(folio, y + 4),
  ];
}
