import type { MarkedToken, Token, Tokens } from 'marked';
import type { Block, Inline } from '../document.js';
import { LIMITS } from '../limits.js';
import { imagesIn, readIllustrations } from './illustrations.js';
import { readInlines, unsupportedToken, withLines } from './inlines.js';
import { Markdown, type MarkdownPen, SLOT } from './source.js';

const LONE_SLOT = new RegExp(`^${SLOT.source}$`);

/** Reads what a pen wrote into blocks. Whatever the outputs could not show is reported. */
export function readBlocks(written: string, pen: MarkdownPen, inBox = false): Block[] {
  const markdown = new Markdown(written, pen);
  /** How many lists and quotations are open. */
  let depth = -1;
  return readTokens(markdown.tokens(), 0);

  /** `at` is a line of the Markdown, counted from 0, and `line` is the template's. */
  function readTokens(tokens: readonly Token[], at: number): Block[] {
    if (++depth > LIMITS.markupDepth) throw markdown.nestedTooDeep(at);
    const blocks: Block[] = [];
    let touchesTitle = false;
    for (const [token, start] of withLines(tokens as MarkedToken[], at)) {
      const [last, block] = [blocks.at(-1), readToken(token, start, markdown.origin(start))];
      if (last?.kind === 'figure' && block?.kind === 'figure') {
        blocks[blocks.length - 1] = { ...last, piles: [...last.piles, ...block.piles] };
      } else if (last?.kind === 'title' && block?.kind === 'paragraph' && touchesTitle) {
        blocks[blocks.length - 1] = { ...last, subtitle: block.text };
      } else if (block) {
        blocks.push(block);
      }
      touchesTitle = block?.kind === 'title' && !/\n\s*\n$/.test(token.raw);
    }
    depth--;
    return blocks;
  }

  function readToken(token: MarkedToken, at: number, line: number): Block | undefined {
    switch (token.type) {
      case 'space':
        return undefined;
      case 'paragraph':
      case 'text':
        return readParagraph(token, at, line);
      case 'heading':
        return standsFree('a heading', at) && readHeading(token, at, line);
      case 'blockquote':
        return { kind: 'quote', line, blocks: readTokens(token.tokens, at) };
      case 'list': {
        const items = withLines(token.items, at).map(([{ tokens, task }, start]) => {
          if (task) markdown.unsupported(start, 'a tick box', 'Write \\[ to print the bracket.');
          return readTokens(tokens, start);
        });
        return { kind: 'list', line, start: token.ordered ? Number(token.start) : undefined, items };
      }
      case 'table':
        return standsFree('a table', at) && readTable(token, markdown, at);
      case 'hr':
        return standsFree('a rule', at) && { kind: 'rule', line };
      default:
        return unsupportedToken(markdown, at, token);
    }
  }

  function standsFree(what: string, at: number, mayBeInBox = false): true | undefined {
    if (depth > 0) return markdown.unsupported(at, `${what} inside a list or a quotation`, 'Start it at the margin.');
    return inBox && !mayBeInBox ? markdown.unsupported(at, `${what} inside a box`, 'Close the box first.') : true;
  }

  function readParagraph(token: Tokens.Paragraph | Tokens.Text, at: number, line: number): Block | undefined {
    const insert = pen.inserts[Number(LONE_SLOT.exec(token.text.trim())?.[1])];
    if (insert?.kind === 'block') return standsFree('this tag', at, insert.block.kind === 'figure') && insert.block;
    if (insert?.kind === 'box') {
      const blocks = standsFree('a box', at) && readBlocks(insert.body, pen, true);
      // All its examples may be ones that this deck cannot deal.
      return blocks?.length ? { kind: 'box', line, style: insert.style, label: insert.label, blocks } : undefined;
    }
    const images = imagesIn(token, markdown, at);
    if (images) return readIllustrations(images, markdown, at);
    if (/^\s*\|/m.test(token.text)) {
      const hint = 'Put |---| under the header, once for each column, and leave no blank line between the rows.';
      markdown.unsupported(at, 'this table, whose rows do not join up', hint);
    }
    return { kind: 'paragraph', line, text: readInlines(token.tokens ?? [], markdown, at) };
  }

  function readHeading({ depth: level, tokens }: Tokens.Heading, at: number, line: number): Block | undefined {
    const text = readInlines(tokens, markdown, at);
    if (text.length === 0) return markdown.unsupported(at, 'a heading without words', 'Write \\# to print the sign.');
    if (level === 1) return { kind: 'title', line, text, subtitle: [] };
    if (level === 2 || level === 3) return { kind: 'heading', line, level, text };
    return markdown.unsupported(at, 'a heading below ###', 'Begin the paragraph with **bold words** instead.');
  }
}

function countCells(row: string): number {
  const between = row.replace(/\\./g, '_').trim();
  return between.replace(/^\||\|$/g, '').split('|').length;
}

function readTable({ header, align, rows, raw }: Tokens.Table, markdown: Markdown, at: number): Block | undefined {
  if (header.length > LIMITS.columns) {
    return markdown.unsupported(at, `a table of more than ${LIMITS.columns} columns`, 'Split it in two.');
  }
  // Markdown would drop these cells without a word.
  for (const [index, row] of raw.split('\n').entries()) {
    if (countCells(row) <= header.length) continue;
    markdown.unsupported(at + index, 'a row with more cells than its header', 'Write \\| to print the sign.');
  }
  const readRow = (cells: readonly Tokens.TableCell[], offset: number): Inline[][] =>
    cells.map(({ tokens }) => readInlines(tokens, markdown, at + offset));
  return {
    kind: 'table',
    line: markdown.origin(at),
    align: align.map((side) => (side === 'center' ? 'centre' : (side ?? 'left'))),
    header: readRow(header, 0),
    rows: rows.map((cells, index) => readRow(cells, index + 2)),
  };
}
