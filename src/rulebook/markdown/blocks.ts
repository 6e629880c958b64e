import type { MarkedToken, Token, Tokens } from 'marked';
import { countLineEnds } from '../../handlebars/syntax.js';
import type { Block, Inline, TableBlock } from '../document.js';
import { LIMITS } from '../limits.js';
import { readInlines, unsupportedToken } from './inlines.js';
import { type Insert, Markdown, type MarkdownPen, SLOT } from './source.js';

/** Where in the Markdown a block stands. Beside one, `at` is a line of the Markdown, counted from 0. */
interface Nesting {
  readonly markdown: Markdown;
  readonly inBox: boolean;
  /** How many lists and quotations lie round it. */
  readonly depth: number;
}

const LONE_SLOT = new RegExp(`^${SLOT.source}$`);

/** Reads what a pen wrote into blocks. Whatever the outputs could not show is reported. */
export function readBlocks(written: string, pen: MarkdownPen, inBox = false): Block[] {
  const markdown = new Markdown(written, pen);
  return readTokens(markdown.tokens(), { markdown, inBox, depth: 0 }, 0);
}

function readTokens(tokens: readonly Token[], place: Nesting, first: number): Block[] {
  if (place.depth > LIMITS.markupDepth) throw place.markdown.nestedTooDeep(first);
  const blocks: Block[] = [];
  let at = first;
  let touchesTitle = false;
  for (const token of tokens as readonly MarkedToken[]) {
    const [last, block] = [blocks.at(-1), readToken(token, place, at)];
    if (last?.kind === 'figure' && block?.kind === 'figure') {
      blocks[blocks.length - 1] = { ...last, piles: [...last.piles, ...block.piles] };
    } else if (last?.kind === 'title' && block?.kind === 'paragraph' && touchesTitle) {
      blocks[blocks.length - 1] = { ...last, subtitle: block.text };
    } else if (block) {
      blocks.push(block);
    }
    touchesTitle = block?.kind === 'title' && !/\n\s*\n$/.test(token.raw);
    at += countLineEnds(token.raw);
  }
  return blocks;
}

function readToken(token: MarkedToken, place: Nesting, at: number): Block | undefined {
  const line = place.markdown.origin(at);
  const inner = { ...place, depth: place.depth + 1 };
  switch (token.type) {
    case 'space':
      return undefined;
    case 'paragraph':
    case 'text':
      return readParagraph(token, place, at);
    case 'heading':
      return readHeading(token, place, at);
    case 'blockquote':
      return { kind: 'quote', line, blocks: readTokens(token.tokens, inner, at) };
    case 'list':
      return {
        kind: 'list',
        line,
        start: token.ordered ? Number(token.start) : undefined,
        items: readItems(token, inner, at),
      };
    case 'table':
      return standsFree('a table', place, at) ? readTable(token, place, at) : undefined;
    case 'hr':
      return standsFree('a rule', place, at) ? { kind: 'rule', line } : undefined;
    default:
      unsupportedToken(place.markdown, at, token);
      return undefined;
  }
}

function standsFree(what: string, place: Nesting, at: number, mayBeInBox = false): boolean {
  if (place.depth > 0)
    place.markdown.unsupported(at, `${what} inside a list or a quotation`, 'Start it at the margin.');
  else if (place.inBox && !mayBeInBox) place.markdown.unsupported(at, `${what} inside a box`, 'Close the box first.');
  else return true;
  return false;
}

function readParagraph(token: Tokens.Paragraph | Tokens.Text, place: Nesting, at: number): Block | undefined {
  const line = place.markdown.origin(at);
  const insert = place.markdown.pen.inserts[Number(LONE_SLOT.exec(token.text.trim())?.[1] ?? -1)];
  if (insert && insert.kind !== 'inlines') return readInsert(insert, place, at);
  if (/^\s*\|/m.test(token.text)) {
    const hint = 'Put |---| under the header, once for each column, and leave no blank line between the rows.';
    place.markdown.unsupported(at, 'this table, whose rows do not join up', hint);
  }
  return { kind: 'paragraph', line, text: readInlines(token.tokens ?? [], place.markdown, at) };
}

function readInsert(insert: Exclude<Insert, { kind: 'inlines' }>, place: Nesting, at: number): Block | undefined {
  if (insert.kind === 'block') {
    return standsFree('this tag', place, at, insert.block.kind === 'figure') ? insert.block : undefined;
  }
  if (!standsFree('a box', place, at)) return undefined;
  const { style, label, body } = insert;
  const blocks = readBlocks(body, place.markdown.pen, true);
  // All its examples may be ones that this deck cannot deal.
  return blocks.length > 0 ? { kind: 'box', line: place.markdown.origin(at), style, label, blocks } : undefined;
}

function readHeading({ depth, tokens }: Tokens.Heading, place: Nesting, at: number): Block | undefined {
  if (!standsFree('a heading', place, at)) return undefined;
  const [line, text] = [place.markdown.origin(at), readInlines(tokens, place.markdown, at)];
  if (text.length === 0) place.markdown.unsupported(at, 'a heading without words', 'Write \\# to print the sign.');
  else if (depth === 1) return { kind: 'title', line, text, subtitle: [] };
  else if (depth === 2 || depth === 3) return { kind: 'heading', line, level: depth, text };
  else place.markdown.unsupported(at, 'a heading below ###', 'Begin the paragraph with **bold words** instead.');
  return undefined;
}

function readItems({ items }: Tokens.List, place: Nesting, first: number): Block[][] {
  let at = first;
  return items.map(({ tokens, task, raw }) => {
    if (task) place.markdown.unsupported(at, 'a tick box', 'Write \\[ to print the bracket.');
    const blocks = readTokens(tokens, place, at);
    at += countLineEnds(raw);
    return blocks;
  });
}

function countCells(row: string): number {
  return row
    .replace(/\\./g, '_')
    .trim()
    .replace(/^\||\|$/g, '')
    .split('|').length;
}

function readTable({ header, align, rows, raw }: Tokens.Table, place: Nesting, at: number): TableBlock | undefined {
  if (header.length > LIMITS.columns) {
    place.markdown.unsupported(at, `a table of more than ${LIMITS.columns} columns`, 'Split it in two.');
    return undefined;
  }
  // Markdown would drop these cells without a word.
  for (const [index, row] of raw.split('\n').entries()) {
    if (countCells(row) <= header.length) continue;
    place.markdown.unsupported(at + index, 'a row with more cells than its header', 'Write \\| to print the sign.');
  }
  const readRow = (cells: readonly Tokens.TableCell[], offset: number): Inline[][] =>
    cells.map(({ tokens }) => readInlines(tokens, place.markdown, at + offset));
  return {
    kind: 'table',
    line: place.markdown.origin(at),
    align: align.map((side) => (side === 'center' ? 'centre' : (side ?? 'left'))),
    header: readRow(header, 0),
    rows: rows.map((cells, index) => readRow(cells, index + 2)),
  };
}
