import type { FrameItem } from '../../layout/frame.js';
import { type Heading, words } from '../document.js';
import type { Setting } from './setting.js';
import { BREAK, heightOf, rule, type Slice, stacked } from './slice.js';
import { setLabel, setText } from './text.js';

/** The sections in two columns, a slice for each row. Their page numbers are drawn once the pages are broken. */
export function setContents(sections: readonly Heading[], line: number, setting: Setting): Slice[] {
  const { area, textColumn, voices, colours, em, compact } = setting;
  const [gutter, padding, rowCount] = [1.8 * em, 0.22 * em, Math.ceil(sections.length / 2)];
  const width = (textColumn.width - gutter) / 2;
  const options = { voice: voices.table, line };

  const rows = sections.slice(0, rowCount).map((_, row): Slice => {
    const entries = [row, row + rowCount].flatMap((index, side) => {
      const [section, x] = [sections[index], textColumn.x + side * (width + gutter)];
      if (!section) return [];
      return { index, x, lines: setText(section.text, { ...options, column: { x, width: width - 2 * em } }, setting) };
    });
    const height = Math.max(...entries.map(({ lines }) => heightOf(lines))) + 2 * padding;
    const items = entries.flatMap(({ x, lines }) => [...stacked(lines, padding), rule(x, height, width, colours.line)]);
    const pageNumbers = (pages: readonly number[]): FrameItem[] =>
      entries.flatMap(({ index, x }) => {
        const number = [words(String(pages[index]), line, { bold: true })];
        return stacked(setText(number, { ...options, column: { x, width }, align: 'right' }, setting), padding);
      });
    return { items, pageNumbers, height, gap: 0, breakCost: BREAK.inBox, line };
  });

  const [first] = rows;
  if (!first) return [];
  if (compact) {
    first.breakCost = BREAK.never;
    return [...setLabel('Contents', { voice: voices.label, column: area, line }, setting), ...rows];
  }
  const label = setText([words('Contents', line)], { voice: voices.subheading, column: area, line }, setting);
  first.items = [...stacked(label), ...first.items];
  return rows;
}
