// Draws what the page breaks have settled, and a booklet's back cover.
import { isolatedIn } from '../../layout/bidi.js';
import type { FrameItem } from '../../layout/frame.js';
import { type Block, words } from '../document.js';
import { type FilledPage, freeGap, leadOf } from './breaks.js';
import { flow } from './flow.js';
import { emblemWidth, medallion } from './opening.js';
import type { Setting } from './setting.js';
import { diamond, heightOf, lowered, rule, stacked } from './slice.js';
import { setText } from './text.js';

const RULING = 22;
const EMBLEM = { least: 44, most: 110 };

/** Draws each page's slices, with what lies behind them and the footer, and then a booklet's pages of notes. */
export function paintPages(pages: readonly FilledPage[], notes: number, setting: Setting): FrameItem[][] {
  const starts = pages.flatMap(({ slices }, index) =>
    slices.flatMap(({ section }) => (section === undefined ? [] : index + 1)),
  );
  const sections = mainSections(pages);
  const painted = pages.map((page, index) => {
    const hasFooter = pages.length > 1 && !(setting.compact && index === 0);
    const footer = hasFooter ? paintFooter(index + 1, sections[index], setting) : [];
    return [...paintSlices(page, starts, setting.area.y), ...footer];
  });
  for (let left = notes; left > 0; left--) {
    painted.push([...paintNotes(setting), ...paintFooter(painted.length + 1, undefined, setting)]);
  }
  return painted;
}

function paintNotes(setting: Setting): FrameItem[] {
  const { area, voices, colours, say } = setting;
  const heading = setText(say('rulebook.notes'), { voice: voices.section, column: area }, setting);
  const top = area.y + heightOf(heading);
  const lines = Array.from({ length: Math.floor((area.y + area.height - top) / RULING) - 1 }, (_, index) =>
    rule(area.x, top + (index + 1) * RULING, area.width, colours.line),
  );
  return [...stacked(heading, area.y), ...lines];
}

/** The section that takes up most of each page. */
function mainSections(pages: readonly FilledPage[]): (string | undefined)[] {
  let running: string | undefined;
  return pages.map(({ slices }) => {
    const heights = new Map<string | undefined, number>();
    for (const { section, height } of slices) {
      running = section ?? running;
      heights.set(running, (heights.get(running) ?? 0) + height);
    }
    return [...heights].sort(([, a], [, b]) => b - a)[0]?.[0];
  });
}

function paintSlices({ slices, spacing }: FilledPage, starts: readonly number[], top: number): FrameItem[] {
  const [behind, items]: [FrameItem[], FrameItem[]] = [[], []];
  let [y, boxTop] = [top, top];
  slices.forEach((slice, index) => {
    const { backdrop, header } = slice;
    if (index === 0 && header) items.push(lowered(header.items, y));
    y += index === 0 ? leadOf(slice) : slice.gap + freeGap(slices[index - 1], slice) * (spacing - 1);
    if (backdrop && backdrop !== slices[index - 1]?.backdrop) boxTop = y - backdrop.padding;
    items.push(lowered([...(slice.deferred?.(starts) ?? []), ...slice.items], y));
    y += slice.height;
    if (backdrop && backdrop !== slices[index + 1]?.backdrop) {
      behind.push(...backdrop.draw(boxTop, y + backdrop.padding - boxTop));
    }
  });
  return [...behind, ...items];
}

/** The page number stands at the outer edge. Beside it goes as much of the title and the section as one line holds. */
function paintFooter(number: number, section: string | undefined, setting: Setting): FrameItem[] {
  const { area, voices, colours, deck, compact } = setting;
  const y = area.y + area.height + (compact ? 11 : 16);
  const isLeft = compact && number % 2 === 0;
  const [outer, inner] = isLeft ? (['left', 'right'] as const) : (['right', 'left'] as const);
  const options = { voice: voices.small, column: area };
  const folio = setText(String(number), { ...options, bold: true, align: outer }, setting);
  const column = { x: area.x + (isLeft ? 30 : 0), width: area.width - 30 };
  const name = words(isolatedIn(setting.writing.direction, deck.title), 1, { bold: true });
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

function isEndMatter(block: Block): boolean {
  return block.kind === 'qr' || (block.kind === 'box' && block.style === 'small');
}

/** Draws a booklet's back cover. A closing QR code and small print go at its foot, where there is room. */
export function splitOffBack(
  blocks: readonly Block[],
  setting: Setting,
): { inside: readonly Block[]; back: FrameItem[] } {
  const { area, page, voices, deck } = setting;
  const name = setText(deck.title, { voice: voices.section, column: area, align: 'centre' }, setting);
  const end = Math.max(1, blocks.findLastIndex((block) => !isEndMatter(block)) + 1);
  const endMatter = flow(blocks.slice(end), setting);
  const spare = area.height - heightOf(endMatter) - heightOf(name) - 40;
  const fits = spare >= EMBLEM.least;
  const emblem = fits ? Math.min(spare, EMBLEM.most) : EMBLEM.most;
  const headHeight = emblem + 14 + heightOf(name);
  const slices = fits ? endMatter : [];
  const footTop = area.y + area.height - heightOf(slices) - (slices[0]?.backdrop?.padding ?? 0);
  const y = (area.y + footTop - headHeight) / 2;
  const width = emblemWidth(emblem, 0.6 * area.width, setting);
  return {
    inside: fits ? blocks.slice(0, end) : blocks,
    back: [
      ...medallion({ x: (page.width - width) / 2, y, width, height: emblem }, setting),
      ...stacked(name, y + headHeight - heightOf(name)),
      ...paintSlices({ slices, spacing: 1 }, [], footTop),
    ],
  };
}
