import type { MarkedToken, Token, Tokens } from 'marked';
import { curlQuotes } from '../../core/quotes.js';
import { quote } from '../../core/wording.js';
import { countLineEnds } from '../../handlebars/syntax.js';
import { withoutIsolates } from '../../layout/bidi.js';
import { type Emphasis, type Inline, plainText, words } from '../document.js';
import { type Markdown, SLOT } from './source.js';

const UNSUPPORTED: Readonly<Record<string, readonly [what: string, hint: string]>> = {
  html: ['HTML', 'Write \\< to print the sign, or {{! … }} for a comment.'],
  code: ['a block of code', 'Indent the line by fewer than four spaces, and leave out ``` fences.'],
  codespan: ['`code`', 'Use **bold** or *italics*, or write \\` to print the sign.'],
  image: ['a picture among words', 'Give it a line of its own, with a blank line before and after.'],
  del: ['struck-out text', 'Write \\~ to print the sign.'],
  def: ['a link definition', 'Write the link as [words](https://…).'],
};

const ENTITIES: Readonly<Record<string, string>> = {
  amp: '&',
  lt: '<',
  gt: '>',
  quot: '"',
  nbsp: '\u00a0',
  ndash: '–',
  mdash: '—',
  hellip: '…',
  copy: '©',
};

export function unsupportedToken(markdown: Markdown, at: number, { type }: Token): undefined {
  return markdown.unsupported(at, ...(UNSUPPORTED[type] ?? ['this Markdown', 'Write it as plain text.']));
}

/** Each token with the line of the Markdown that it starts on. */
export function withLines<Each extends Token>(tokens: readonly Each[], first: number): [Each, number][] {
  let next = first;
  return tokens.map((token) => {
    const line = next;
    next += countLineEnds(token.raw);
    return [token, line];
  });
}

/** Turns Markdown's inline tokens into styled words, and puts the values back in their slots. */
export function readInlines(tokens: readonly Token[], markdown: Markdown, at: number): Inline[] {
  const inlines: Inline[] = [];
  const add = (text: string, line: number, emphasis: Emphasis): void => {
    const last = inlines.at(-1);
    const before = last && last.kind !== 'break' ? last.text.slice(-1) : ' ';
    // Only the template's quotation marks are curled. Values are left as they were typed.
    if (text !== '') inlines.push(words(curlQuotes(text, 'en', before), markdown.origin(line), emphasis));
  };
  const addText = (text: string, line: number, emphasis: Emphasis): void => {
    for (const [index, part] of text.split(SLOT).entries()) {
      if (index % 2 === 0) add(decodeEntities(part, markdown, line), line, emphasis);
      else inlines.push(...valueIn(part, markdown).map((inline) => emphasised(inline, emphasis)));
    }
  };
  const visit = (children: readonly Token[], first: number, emphasis: Emphasis): void => {
    for (const [token, line] of withLines(children as MarkedToken[], first)) {
      if (token.type === 'strong') visit(token.tokens, line, { ...emphasis, bold: true });
      else if (token.type === 'em') visit(token.tokens, line, { ...emphasis, italic: true });
      else if (token.type === 'link')
        visit(token.tokens, line, { ...emphasis, href: addressOf(token, markdown, line) });
      else if (token.type === 'br') inlines.push({ kind: 'break' });
      else if (token.type === 'escape') inlines.push(words(token.text, markdown.origin(line), emphasis));
      else if (token.type !== 'text') unsupportedToken(markdown, line, token);
      else for (const [index, text] of token.text.split(/(?<=\n)/).entries()) addText(text, line + index, emphasis);
    }
  };
  visit(tokens, at, {});
  return inlines;
}

/** Supplied words in a verse that is itself in italics turn upright. */
function emphasised(inline: Inline, emphasis: Emphasis): Inline {
  if (inline.kind !== 'words') return inline;
  return { ...inline, ...emphasis, italic: Boolean(inline.italic) !== Boolean(emphasis.italic) };
}

function valueIn(slot: string, { pen }: Markdown): readonly Inline[] {
  const insert = pen.inserts[Number(slot)];
  return insert?.kind === 'inlines' ? insert.inlines : [];
}

/** Part of a link or a picture, with the values back in their slots. */
export function filledIn(text: string, markdown: Markdown): string {
  const parts = text.split(SLOT).map((part, index) => (index % 2 === 0 ? part : plainText(valueIn(part, markdown))));
  return withoutIsolates(parts.join(''));
}

function addressOf({ href, title, tokens }: Tokens.Link, markdown: Markdown, at: number): string | undefined {
  const address = filledIn(href, markdown);
  if (title) markdown.unsupported(at, 'the title of a link', 'Leave out the quoted words after the address.');
  if (tokens.length === 0) markdown.unsupported(at, 'a link without words', 'Write it as [words](https://…).');
  if (/^(https?:\/\/|mailto:)\S+$/i.test(address)) return address;
  return markdown.unsupported(at, `a link to ${quote(address)}`, 'Give a whole address that begins https://.');
}

function decodeEntities(text: string, markdown: Markdown, at: number): string {
  return text.replace(/&(#?\w{1,30});/g, (entity, name: string) => {
    if (Object.hasOwn(ENTITIES, name)) return ENTITIES[name] as string;
    markdown.unsupported(at, `the entity ${entity}`, 'Type the character itself.');
    return entity;
  });
}
