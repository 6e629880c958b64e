import type { MarkedToken, Token, Tokens } from 'marked';
import { type Emphasis, type Inline, plainText, words } from '../document.js';
import { type Problems, quoted } from '../problems.js';
import { countLineEnds, type Draft, SLOT } from '../template/draft.js';

/** A draft that is being read. Wherever a number stands beside one, it is a line of the draft, counted from 0. */
export interface Reading {
  readonly draft: Draft;
  readonly problems: Problems;
}

const UNSUPPORTED: Readonly<Record<string, readonly [what: string, hint: string]>> = {
  html: ['HTML', 'Write \\< to print the sign, or {{! … }} for a comment.'],
  code: ['a block of code', 'Indent the line by fewer than four spaces, and leave out ``` fences.'],
  codespan: ['`code`', 'Use **bold** or *italics*, or write \\` to print the sign.'],
  image: ['a picture', 'Show cards with {{show …}}.'],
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

export function unsupported({ draft, problems }: Reading, at: number, what: string, hint: string): void {
  problems.add(draft.origin(at), { code: 'rulebook-unsupported', message: `A rulebook cannot show ${what}.`, hint });
}

export function unsupportedToken(reading: Reading, at: number, { type }: Token): void {
  unsupported(reading, at, ...(UNSUPPORTED[type] ?? ['this Markdown', 'Write it as plain text.']));
}

/** Turns Markdown's inline tokens into styled words, and puts the values back in their slots. */
export function readInlines(tokens: readonly Token[], reading: Reading, at: number): Inline[] {
  const inlines: Inline[] = [];
  const add = (text: string, line: number, emphasis: Emphasis): void => {
    const last = inlines.at(-1);
    const before = last && last.kind !== 'break' ? last.text.slice(-1) : ' ';
    if (text !== '') inlines.push(words(curlQuotes(text, before), reading.draft.origin(line), emphasis));
  };
  const addText = (text: string, line: number, emphasis: Emphasis): void => {
    for (const [index, part] of text.split(SLOT).entries()) {
      if (index % 2 === 0) add(decodeEntities(part, reading, line), line, emphasis);
      else inlines.push(...valueIn(part, reading).map((inline) => emphasised(inline, emphasis)));
    }
  };
  const visit = (children: readonly Token[], first: number, emphasis: Emphasis): void => {
    let line = first;
    for (const token of children as readonly MarkedToken[]) {
      if (token.type === 'strong') visit(token.tokens, line, { ...emphasis, bold: true });
      else if (token.type === 'em') visit(token.tokens, line, { ...emphasis, italic: true });
      else if (token.type === 'link') visit(token.tokens, line, { ...emphasis, href: addressOf(token, reading, line) });
      else if (token.type === 'br') inlines.push({ kind: 'break' });
      else if (token.type === 'escape') inlines.push(words(token.text, reading.draft.origin(line), emphasis));
      else if (token.type !== 'text') unsupportedToken(reading, line, token);
      else for (const [index, text] of token.text.split(/(?<=\n)/).entries()) addText(text, line + index, emphasis);
      line += countLineEnds(token.raw);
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

function valueIn(slot: string, { draft }: Reading): readonly Inline[] {
  const insert = draft.inserts[Number(slot)];
  return insert?.kind === 'inlines' ? insert.inlines : [];
}

function addressOf({ href, title, tokens }: Tokens.Link, reading: Reading, at: number): string | undefined {
  const parts = href.split(SLOT).map((part, index) => (index % 2 === 0 ? part : plainText(valueIn(part, reading))));
  const address = parts.join('');
  if (title) unsupported(reading, at, 'the title of a link', 'Leave out the quoted words after the address.');
  if (tokens.length === 0) unsupported(reading, at, 'a link without words', 'Write it as [words](https://…).');
  if (/^(https?:\/\/|mailto:)\S+$/i.test(address)) return address;
  unsupported(reading, at, `a link to ${quoted(address)}`, 'Give a whole address that begins https://.');
  return undefined;
}

function decodeEntities(text: string, reading: Reading, at: number): string {
  return text.replace(/&(#?\w{1,30});/g, (entity, name: string) => {
    if (Object.hasOwn(ENTITIES, name)) return ENTITIES[name] as string;
    unsupported(reading, at, `the entity ${entity}`, 'Type the character itself.');
    return entity;
  });
}

/** Makes the template's straight quotation marks typographic. Values are left as they were typed. */
function curlQuotes(text: string, before: string): string {
  return text.replace(/['"]/g, (mark, index: number) => {
    const opens = /[\s([—–]/.test(index > 0 ? text.charAt(index - 1) : before);
    if (mark === '"') return opens ? '“' : '”';
    return opens ? '‘' : '’';
  });
}
