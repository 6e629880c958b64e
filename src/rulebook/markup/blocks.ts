import type { MarkedToken, Token, Tokens } from 'marked';
import type { Block, Inline, Table } from '../document.js';
import { LIMITS } from '../limits.js';
import type { Problems } from '../problems.js';
import { countLineEnds, type Draft, type Insert, SLOT } from '../template/draft.js';
import { type Reading, readInlines, unsupported, unsupportedToken } from './inlines.js';
import { nestedTooDeep, tokenise } from './tokens.js';

interface Place extends Reading {
  readonly inBox: boolean;
  /** How many lists and quotations lie round it. */
  readonly depth: number;
}

const LONE_SLOT = new RegExp(`^${SLOT.source}$`);

/** Reads a draft's Markdown into blocks. Whatever the outputs could not show is reported. */
export function readBlocks(draft: Draft, problems: Problems, inBox: boolean = false): Block[] {
  return readTokens(tokenise(draft), { draft, problems, inBox, depth: 0 }, 0);
}

function readTokens(tokens: readonly Token[], place: Place, first: number): Block[] {
  if (place.depth > LIMITS.markupDepth) throw nestedTooDeep(place.draft.origin(first));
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

function readToken(token: MarkedToken, place: Place, at: number): Block | undefined {
  const line = place.draft.origin(at);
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
      unsupportedToken(place, at, token);
      return undefined;
  }
}

function standsFree(what: string, place: Place, at: number, mayBeInBox: boolean = false): boolean {
  if (place.depth > 0) unsupported(place, at, `${what} inside a list or a quotation`, 'Start it at the margin.');
  else if (place.inBox && !mayBeInBox) unsupported(place, at, `${what} inside a box`, 'Close the box first.');
  else return true;
  return false;
}

function readParagraph(token: Tokens.Paragraph | Tokens.Text, place: Place, at: number): Block | undefined {
  const line = place.draft.origin(at);
  const insert = place.draft.inserts[Number(LONE_SLOT.exec(token.text.trim())?.[1] ?? -1)];
  if (insert && insert.kind !== 'inlines') return readInsert(insert, place, at);
  if (/^\s*\|/m.test(token.text)) {
    const hint = 'Put |---| under the header, once for each column, and leave no blank line between the rows.';
    unsupported(place, at, 'this table, whose rows do not join up', hint);
  }
  return { kind: 'paragraph', line, text: readInlines(token.tokens ?? [], place, at) };
}

function readInsert(insert: Exclude<Insert, { kind: 'inlines' }>, place: Place, at: number): Block | undefined {
  if (insert.kind === 'block') {
    return standsFree('this tag', place, at, insert.block.kind === 'figure') ? insert.block : undefined;
  }
  if (!standsFree('a box', place, at)) return undefined;
  const { style, label, body } = insert;
  const blocks = readBlocks(body, place.problems, true);
  // All its examples may be ones that this deck cannot deal.
  return blocks.length > 0 ? { kind: 'box', line: place.draft.origin(at), style, label, blocks } : undefined;
}

function readHeading({ depth, tokens }: Tokens.Heading, place: Place, at: number): Block | undefined {
  if (!standsFree('a heading', place, at)) return undefined;
  const [line, text] = [place.draft.origin(at), readInlines(tokens, place, at)];
  if (text.length === 0) unsupported(place, at, 'a heading without words', 'Write \\# to print the sign.');
  else if (depth === 1) return { kind: 'title', line, text, subtitle: [] };
  else if (depth === 2 || depth === 3) return { kind: 'heading', line, level: depth, text };
  else unsupported(place, at, 'a heading below ###', 'Begin the paragraph with **bold words** instead.');
  return undefined;
}

function readItems({ items }: Tokens.List, place: Place, first: number): Block[][] {
  let at = first;
  return items.map(({ tokens, task, raw }) => {
    if (task) unsupported(place, at, 'a tick box', 'Write \\[ to print the bracket.');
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

function readTable({ header, align, rows, raw }: Tokens.Table, place: Place, at: number): Table | undefined {
  if (header.length > LIMITS.columns) {
    unsupported(place, at, `a table of more than ${LIMITS.columns} columns`, 'Split it in two.');
    return undefined;
  }
  // Markdown would drop these cells without a word.
  for (const [index, row] of raw.split('\n').entries()) {
    if (countCells(row) <= header.length) continue;
    unsupported(place, at + index, 'a row with more cells than its header', 'Write \\| to print the sign.');
  }
  const readRow = (cells: readonly Tokens.TableCell[], offset: number): Inline[][] =>
    cells.map(({ tokens }) => readInlines(tokens, place, at + offset));
  return {
    kind: 'table',
    line: place.draft.origin(at),
    align: align.map((side) => (side === 'center' ? 'centre' : (side ?? 'left'))),
    header: readRow(header, 0),
    rows: rows.map((cells, index) => readRow(cells, index + 2)),
  };
}
