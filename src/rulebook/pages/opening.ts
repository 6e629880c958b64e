// What opens a rulebook: its title, its strip of figures and its contents.
import { inkOn, mix, WHITE } from '../../layout/colour.js';
import type { FrameItem, Rect } from '../../layout/frame.js';
import { ellipsePath, fitInto, inset, linePath, place, rectPath, translation } from '../../layout/shapes.js';
import { inBatchesOf } from '../../print/batches.js';
import { type Facts, type Heading, type Title, words } from '../document.js';
import { unreversed } from './mirror.js';
import type { Column, Setting, Voice } from './setting.js';
import { BREAK, dropTo, heightOf, rule, type Slice, sliceOf, stacked } from './slice.js';
import { measure, setText } from './text.js';

const RADIUS = 7;
const COVER_EMBLEM = { least: 76, most: 170 };

function resized(voice: Voice, size: number): Voice {
  return { ...voice, size, leading: 1.12 * size };
}

/** The logo, or the emblem on a dark disc, for where the ground is white. */
export function medallion(box: Rect, setting: Setting): FrameItem[] {
  const { logo } = setting.look;
  if (logo) return unreversed(logo.draw(box, WHITE), box, setting);
  const disc: FrameItem = { kind: 'shape', path: ellipsePath(box), fill: setting.look.dark };
  return [disc, ...emblemIn(inset(box, 0.09 * box.width), setting)];
}

/** How wide the emblem's place is. A wide logo gets more room, up to `most`, so that its lettering can be read. */
export function emblemWidth(height: number, most: number, { look: { logo } }: Setting): number {
  return logo ? Math.min(most, (height * logo.size.width) / logo.size.height) : height;
}

function emblemIn(box: Rect, setting: Setting): FrameItem[] {
  const { emblem, logo, dark, accent } = setting.look;
  if (logo) return unreversed(logo.draw(box, dark, accent), box, setting);
  return unreversed([{ kind: 'symbol', symbol: emblem, transform: fitInto(emblem.bounds, box) }], box, setting);
}

/** The deck's pattern, with its emblem beside the title on a full page and above it in a booklet. */
export function setTitle({ text, subtitle }: Title, setting: Setting, extraHeight: number = 0): Slice {
  const { area, look, voices, compact, colours } = setting;
  const [padding, emblemSize] = compact
    ? [22, Math.min(COVER_EMBLEM.most, COVER_EMBLEM.least + 0.6 * extraHeight)]
    : [24, 96];
  const isDark = setting.ink === 'full';
  const width = emblemWidth(emblemSize, area.width * (compact ? 0.7 : 0.34), setting);
  const before = compact ? 0 : width + padding;
  const column = { x: area.x + padding + before, width: area.width - 2 * padding - before };
  const align = compact ? 'centre' : 'left';

  const largest = (compact ? 22 : 29) / look.display.capHeight;
  const unbroken = measure(text, resized(voices.section, largest), setting).most;
  const size = Math.max(largest / 2, Math.min(largest, (0.99 * largest * column.width) / unbroken));
  const main = { ...resized(voices.section, size), fill: isDark ? inkOn(look.dark) : colours.dark };
  const { italic } = voices.body.family;
  const second = {
    ...resized(voices.body, compact ? 13 : 16),
    family: { ...voices.body.family, regular: italic },
    fill: isDark ? mix(colours.accent, inkOn(look.dark), 0.45) : colours.accentText,
  };
  const lines = [
    ...setText(text, { voice: main, column, align, balance: true }, setting),
    ...setText(subtitle, { voice: second, column, align, balance: true }, setting),
  ];

  const textHeight = heightOf(lines);
  const height =
    2 * padding + (compact ? COVER_EMBLEM.least + 8 + textHeight + extraHeight : Math.max(emblemSize, textHeight));
  const box: Rect = { x: area.x, y: 0, width: area.width, height };
  const under = 8 + (emblemSize - COVER_EMBLEM.least) / 8;
  const corner = compact
    ? { x: area.x + (area.width - width) / 2, y: (height - emblemSize - under - textHeight) / 2 }
    : { x: area.x + padding, y: (height - emblemSize) / 2 };
  const emblemBox = { ...corner, width, height: emblemSize };
  const ground = (): FrameItem[] => [
    {
      kind: 'group',
      clip: rectPath(box, RADIUS),
      items: unreversed([place(look.panel(box.width, height), translation(box.x, 0))], box, setting),
    },
    ...emblemIn(emblemBox, setting),
  ];
  const border = rectPath(inset(box, isDark ? 6 : 0.5), RADIUS / 2);
  const items: FrameItem[] = [
    ...(isDark ? ground() : medallion(emblemBox, setting)),
    { kind: 'shape', path: border, stroke: { colour: colours.accent, width: 0.75 } },
    ...stacked(lines, compact ? corner.y + emblemSize + under : (height - textHeight) / 2),
  ];
  return sliceOf(items, height, BREAK.betweenBlocks);
}

/** Figures at a glance, in a strip: or in two, where a word would be split. */
export function setFacts({ facts }: Facts, setting: Setting): Slice {
  const { area, voices, writing, em } = setting;
  const widths = facts.map(({ label }) => measure([words(writing.capitals(label), 1)], voices.label, setting).least);
  const perStrip = Math.max(...widths) + 6 > area.width / facts.length ? Math.ceil(facts.length / 2) : facts.length;
  const strips = inBatchesOf(perStrip, facts).map((some) => ({ ...setStrip(some, setting), gap: 0.5 * em }));
  return sliceOf(stacked(strips), heightOf(strips), BREAK.never);
}

function setStrip(facts: Facts['facts'], setting: Setting): Slice {
  const { area, voices, colours, em } = setting;
  const width = area.width / facts.length;
  const figure = resized(voices.subheading, 1.55 * em);
  const cells = facts.map(({ label, value }, index) => {
    const options = { column: { x: area.x + index * width + 3, width: width - 6 }, align: 'centre' } as const;
    return [
      ...setText(value, { ...options, voice: figure }, setting),
      ...setText(setting.writing.capitals(label), { ...options, voice: voices.label }, setting),
    ];
  });
  const inner = Math.max(...cells.map(heightOf));
  const dividers = facts.slice(1).map((_, index): FrameItem => {
    const x = area.x + (index + 1) * width;
    return { kind: 'shape', path: linePath(x, 2, x, inner - 2), stroke: { colour: colours.line, width: 0.5 } };
  });
  const height = inner + 0.7 * em;
  const items = [
    ...dividers,
    ...cells.flatMap((cell) => stacked(cell)),
    rule(area.x, height, area.width, colours.accent, 0.75),
  ];
  return sliceOf(items, height);
}

/** The sections under a label, running down each column in turn. Page numbers are drawn once the pages are broken. */
function setEntries(
  sections: readonly Heading[],
  columns: readonly [Column, ...Column[]],
  voice: Voice,
  setting: Setting,
): Slice[] {
  const { voices, colours, em, say } = setting;
  const [padding, rowCount] = [0.2 * em, Math.ceil(sections.length / columns.length)];
  const rows = sections.slice(0, rowCount).map((_, row): Slice => {
    const entries = columns.flatMap((column, side) => {
      const index = row + side * rowCount;
      const options = { voice, column: { ...column, width: column.width - 1.2 * em } };
      return sections[index] ? { index, column, lines: setText(sections[index].text, options, setting) } : [];
    });
    const height = Math.max(...entries.map(({ lines }) => heightOf(lines))) + 2 * padding;
    const items = entries.map(({ column }) => rule(column.x, height, column.width, colours.line, 0.3));
    const deferred = (pages: readonly number[]): FrameItem[] =>
      entries.flatMap(({ index, column, lines }) => {
        const folio = setText(String(pages[index]), { voice, column, bold: true, align: 'right' }, setting);
        return [...stacked(lines, padding), ...stacked(folio, padding + dropTo(lines, folio))];
      });
    return { ...sliceOf(items, height, row === 0 ? BREAK.never : BREAK.inBox), deferred };
  });
  const label = setText(
    setting.writing.capitals(say('rulebook.contents')),
    { voice: voices.label, column: columns[0] },
    setting,
  );
  return rows.length > 0 ? [...label, ...rows] : [];
}

export function setContents(sections: readonly Heading[], setting: Setting): Slice[] {
  if (setting.isNarrow) return setEntries(sections, [setting.textColumn], setting.voices.table, setting);
  const { x, width: whole } = setting.textColumn;
  const width = whole / 2 - setting.em;
  const right = { x: x + whole - width, width };
  return setEntries(sections, [{ x, width }, right], setting.voices.table, setting);
}

/** The contents in one piece, for a full page's margin. */
export function setMarginContents(sections: readonly Heading[], setting: Setting): Slice {
  const slices = setEntries(sections, [setting.margin], setting.voices.caption, setting);
  const deferred = (pages: readonly number[]): FrameItem[] =>
    stacked(slices.map((slice) => ({ ...slice, items: [...slice.items, ...(slice.deferred?.(pages) ?? [])] })));
  return { ...sliceOf([], heightOf(slices)), deferred };
}
