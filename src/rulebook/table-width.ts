// How much room a table needs in a web page, which has no script to measure it.
import { type Inline, plainText, type TableBlock } from './document.js';

/** In rem, as are all the lengths here. The site's reference.css has a rule for each, and the last is wider than a page. */
const WIDTHS = [18, 20, 22, 24, 28, 32, 36, 50];
/** What the narrowest phone has. */
const ALWAYS_THERE = 16;
const PADDING = 0.625;
/** On the generous side, for bold type and figures. */
const LETTER = { body: 0.52, heading: 0.4 };
/** In letters. More than this is prose, whose column should not be so narrow that it takes many more lines. */
const PHRASE = 24;
const PROSE_COLUMN = 13;

/** Scripts in which a line may break with no space. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/gu;

export function isProse(cell: readonly Inline[]): boolean {
  return plainText(cell).length > PHRASE;
}

/** Undefined for a table that fits any phone. */
export function widthNeeded({ header, rows }: TableBlock): number | undefined {
  let width = PADDING;
  for (const [column, heading] of header.entries()) {
    const letters = rows.reduce((most, row) => Math.max(most, lettersAcross(row[column] ?? [])), 0);
    width += Math.max(letters * LETTER.body, longestWord(heading) * LETTER.heading) + PADDING;
  }
  return width <= ALWAYS_THERE ? undefined : (WIDTHS.find((each) => each >= width) ?? WIDTHS.at(-1));
}

function lettersAcross(cell: readonly Inline[]): number {
  const swatch = cell.some(({ kind }) => kind === 'tag') ? 2 : 0;
  return Math.max(longestWord(cell) + swatch, isProse(cell) ? PROSE_COLUMN : 0);
}

function longestWord(cell: readonly Inline[]): number {
  const words = plainText(cell)
    .replace(/\p{M}/gu, '')
    .replace(UNSPACED, 'xx ')
    .split(/ |(?<=\p{L}-)/u);
  return words.reduce((most, { length }) => Math.max(most, length), 0);
}
