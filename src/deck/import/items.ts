// From the rows of a list to the cards that they ask for. A row may ask for several, or be a heading or a verse's words.
import type { Problem } from '../../core/problem.js';
import { quote } from '../../core/wording.js';
import type { References } from '../edit/references.js';
import { isBook, referenceOf } from './lines/citations.js';
import { comparer } from './lines/likeness.js';
import { doubt, type Line, type Mention, readLines } from './lines/line.js';
import { notationOf } from './lines/notation.js';
import { doubtRunOnWords, takeQuotations } from './lines/quotations.js';
import { demoteSiteNotes } from './lines/site-notes.js';
import {
  chaptersOf,
  demoteChaptersInPassing,
  demoteComments,
  demoteTitles,
  doubtBookColumn,
  isSlip,
} from './lines/titles.js';
import { type CategoryRules, fillDown, takeTopics } from './lines/topics.js';
import { hasCellsOfOneCard, type Listing } from './listing.js';
import { NUMBERS_ONLY, type Row } from './table.js';

/** One card. What it lacks is read from the row's columns. */
export interface Item {
  readonly row: Row;
  /** Those that it was found in, its reference's first. */
  readonly columns: readonly number[];
  readonly ref?: string;
  readonly text?: string;
  readonly category?: string;
  /** The category of a heading or a cell above, which only a new card takes. */
  readonly inherited?: string;
  readonly doubt?: Problem;
}

/** Words that are passed over, or that are read in a way which the editor may not expect. */
export interface Remark {
  readonly sort: 'heading' | 'note' | 'chapter' | 'parted' | 'filled' | 'unchecked' | 'unlike' | 'opening';
  readonly row: number;
  readonly text: string;
}

export interface Itemised {
  readonly items: readonly Item[];
  readonly remarks: readonly Remark[];
  /** Columns of numbers, in a list that has no headings. */
  readonly unread: readonly number[];
}

export function itemise(listing: Listing, rules: CategoryRules): Itemised {
  const { columns, vocabulary } = listing;
  const lines = linesOf(listing, rules);
  const headings = new Set(lines.filter((line, index) => isHeading(line, lines[index + 1], listing)));
  const entries = lines.filter((line) => !headings.has(line));
  const remarks: Remark[] = [];
  const remark = (sort: Remark['sort'], { row }: Line, text: string): void =>
    void remarks.push({ sort, row: row.number, text });

  const hasCategories = 'category' in vocabulary.fields;
  const topics = hasCategories ? takeTopics(lines, headings, rules, columns.category !== undefined) : new Set();
  if (hasCategories && rules.isOpen && topics.size === 0) {
    const filled = fillDown(entries, ({ row, category }) => category ?? row.cells[columns.category ?? -1]);
    for (const line of filled) remark('filled', line, line.inherited ?? '');
  }
  for (const line of headings) if (!topics.has(line)) remark('heading', line, line.row.cells.filter(Boolean).join(' '));

  const unread = new Set<number>();
  const items = entries.flatMap((line): Item | Item[] => {
    const { row, mentions, words: text, category, inherited } = line;
    const isUnchecked = !vocabulary.references.bible?.translation && !vocabulary.ignoresText;
    if (text && isUnchecked) remark(line.isUnlike ? 'unlike' : 'unchecked', line, text);
    if (text && !vocabulary.ignoresText && /(?:…|\.\.\.)$/.test(text)) remark('opening', line, text);
    for (const note of line.notes) remark('note', line, note);
    for (const { text, column } of line.phrases) {
      if (NUMBERS_ONLY.test(text) && mentions.every((each) => each.column !== column)) unread.add(column);
      else remark('note', line, text);
    }
    const item = { row, text, category, inherited, doubt: line.doubt, columns: line.columns };
    // Whatever is wrong with such a row, the parser can say best.
    if (line.doubt || mentions.length === 0 || (mentions.length > 1 && hasCellsOfOneCard(columns, row))) return item;
    return mentions.flatMap((mention) => {
      const refs =
        text || hasCellsOfOneCard(columns, row)
          ? [referenceOf(mention.citation)]
          : partsOf(mention, vocabulary.references);
      if (refs.length > 1) remark('parted', line, referenceOf(mention.citation));
      const book = listing.headings ? undefined : chaptersOf(mention, vocabulary.references)?.book;
      if (book && book !== 'Ps' && !/[-–]/.test(mention.citation.numbers))
        remark('chapter', line, referenceOf(mention.citation));
      const { tag, column } = mention;
      const isKept = tag && (!vocabulary.ignoresText || vocabulary.references.isOwnTag(tag));
      if (tag && !isKept) remark('note', line, tag);
      return refs.map((ref) => ({
        ...item,
        ref: isKept ? `${ref} (${tag})` : ref,
        columns: [column, ...line.columns],
      }));
    });
  });
  return { items, remarks, unread: [...unread].sort((a, b) => a - b) };
}

/** Without those that are the words of another's verse. */
function linesOf(listing: Listing, rules: CategoryRules): Line[] {
  const { rows, columns, headings, hasColumns, vocabulary } = listing;
  const { references } = vocabulary;
  const all = readLines(rows, (row) => cellsToScan(row, listing), vocabulary);
  if (!hasColumns) demoteSiteNotes(all, references);
  demoteChaptersInPassing(all, references);
  const compare = comparer(references);
  if (!hasColumns) demoteComments(all, compare);
  const lines = columns.text === undefined ? takeQuotations(all, compare, vocabulary, !hasColumns) : all;
  if (!headings) demoteTitles(lines, references, rules.has);
  for (const line of lines) {
    if (hasColumns) doubtOtherCells(line);
    if (line.mentions.length > 0) doubtRunOnWords(line);
    else if (!hasColumns) doubtBookColumn(line, references);
  }
  // A site names the translation on the line below the reference.
  return lines.filter((line, index) => {
    const above = hasColumns || line.mentions.length > 0 ? [] : (lines[index - 1]?.mentions ?? []);
    if (above.length !== 1 || !lines[index - 1]?.words || !vocabulary.isTranslation(line.text)) return true;
    for (const mention of above) mention.tag ??= line.text;
    return false;
  });
}

/** Of several columns that are headed as references, each must hold one or be empty. */
function doubtOtherCells(line: Line): void {
  const stray = line.phrases.find(({ column }) => line.mentions.every((mention) => mention.column !== column));
  if (stray)
    line.doubt ??= doubt(`${quote(stray.text)} stands under the references, and is none.`, 'Mend it, or clear it.');
}

/** Under headings, only the references are written freely. */
function cellsToScan(row: Row, { table: { delimiter }, columns, hasColumns, moreReferences }: Listing): string[] {
  const cells = row.cells.map((cell, column) => row.broken?.get(column)?.replaceAll('\t', '  ') ?? cell);
  if (hasColumns)
    return cells.map((cell, column) => (column === columns.ref || moreReferences.includes(column) ? cell : ''));
  if (delimiter !== ',' && delimiter !== ';') return cells;
  // The commas of `John 3:16,18` and of a verse's words divide no cells.
  const joined: string[] = [];
  for (const cell of cells) {
    const last = joined.at(-1) ?? '';
    const isSpaced = last !== '' && cell !== '' && row.line?.includes(`${last.slice(-20)}${delimiter} ${cell}`);
    const goesOn = /\p{L}.*\d$/u.test(last.slice(-30)) && /^\d(?:[\d:–-]|[.+]\d)*[a-e]?(?: \(.*\))?\**$/.test(cell);
    if (isSpaced || goesOn) joined.splice(-1, 1, `${last}${delimiter}${isSpaced ? ' ' : ''}${cell}`);
    else joined.push(cell);
  }
  return joined;
}

function isHeading(
  line: Line,
  next: Line | undefined,
  { columns, headings, hasColumns, vocabulary }: Listing,
): boolean {
  const { references } = vocabulary;
  if (line.mentions.length > 0 || line.doubt || isSlip(line)) return false;
  if (!hasColumns) return !headings || !references.passageOf(line.text);
  // In a table, it has a row to itself, and no more than a name.
  const { cells } = line.row;
  const [column, ...others] = [...cells.keys()].filter((index) => cells[index]);
  const words = cells[column ?? -1] ?? '';
  if (!next || others.length > 0 || !/\p{L}/u.test(words)) return false;
  if (column === columns.category) return !next.row.cells[column ?? -1];
  if (column === columns.startBook) return !isBook(words, references);
  return column === columns.ref ? !references.passageOf(words) : cells.slice(0, column).length === 0;
}

/** A semicolon parts cards, as `and` does before another chapter: `Romans 3:23; 6:23`. A comma joins verses on one. */
function partsOf({ citation }: Mention, references: References): string[] {
  const { ordinal, name, numbers } = citation;
  const parts = numbers.split(/ ?; ?(?:and )?|,? (?:and|y|&) (?=\d+:)/);
  const withVerses = parts.filter((part) => /[:.]/.test(part) || notationOf(references).hasVerse(part)).length;
  // In `John 3:16; 18`, nothing says what the 18 is.
  const areClear = withVerses === parts.length || withVerses === 0;
  return areClear ? parts.map((part) => ordinal + name + part) : [referenceOf(citation)];
}
