import type { FrameItem } from '../../layout/frame.js';
import { type Heading, words } from '../document.js';
import type { Column, Setting, Voice } from './setting.js';
import { BREAK, heightOf, rule, type Slice, stacked } from './slice.js';
import { setLabel, setText } from './text.js';

/** The sections under a label, running down each column in turn. Page numbers are drawn once the pages are broken. */
function setEntries(
  sections: readonly Heading[],
  columns: readonly [Column, ...Column[]],
  { voice, line }: { voice: Voice; line: number },
  setting: Setting,
): Slice[] {
  const { voices, colours, em } = setting;
  const [padding, rowCount] = [0.2 * em, Math.ceil(sections.length / columns.length)];
  const rows = sections.slice(0, rowCount).map((_, row): Slice => {
    const entries = columns.flatMap((column, side) => {
      const index = row + side * rowCount;
      const options = { voice, line, column: { ...column, width: column.width - 1.2 * em } };
      return sections[index] ? { index, column, lines: setText(sections[index].text, options, setting) } : [];
    });
    const height = Math.max(...entries.map(({ lines }) => heightOf(lines))) + 2 * padding;
    const items = entries.map(({ column }) => rule(column.x, height, column.width, colours.line, 0.3));
    const deferred = (pages: readonly number[]): FrameItem[] =>
      entries.flatMap(({ index, column, lines }) => {
        const number = [words(String(pages[index]), line, { bold: true })];
        const folio = setText(number, { voice, line, column, align: 'right' }, setting);
        return [...stacked(lines, padding), ...stacked(folio, padding)];
      });
    return { items, deferred, height, gap: 0, breakCost: row === 0 ? BREAK.never : BREAK.inBox, line };
  });
  const label = setLabel(setting.say('rulebook.contents'), { voice: voices.label, column: columns[0], line }, setting);
  return rows.length > 0 ? [...label, ...rows] : [];
}

export function setContents(sections: readonly Heading[], line: number, setting: Setting): Slice[] {
  const { x, width: whole } = setting.textColumn;
  const width = whole / 2 - setting.em;
  const columns = [
    { x, width },
    { x: x + whole - width, width },
  ] as const;
  return setEntries(sections, columns, { voice: setting.voices.table, line }, setting);
}

/** The contents in one piece, for a full page's margin. */
export function setMarginContents(sections: readonly Heading[], line: number, setting: Setting): Slice {
  const slices = setEntries(sections, [setting.margin], { voice: setting.voices.caption, line }, setting);
  const deferred = (pages: readonly number[]): FrameItem[] =>
    stacked(slices.map((slice) => ({ ...slice, items: [...slice.items, ...(slice.deferred?.(pages) ?? [])] })));
  return { items: [], deferred, height: heightOf(slices), gap: 0, breakCost: 0, line };
}
