// The library writes a whole document in one style, and would re-indent and reflow what an edit has not touched. So it
// is given only the lines of the smallest entries that have changed, and all other lines are copied.
import { range } from '../../rules/lists.js';
import { findBlock, type YamlBlock } from './block.js';
import { rewriteLines, writerLike } from './document.js';
import { formerKeysOf, isMapping, isSame, type Mapping, originsOf, shortenedLike } from './values.js';

/** A key whose value begins on a later line. */
const HEADING = /^( *(?:[\w-]+|"[\w-]+"):)((?: +#.*| *)\n)/;
/** The hyphen before a mapping's first key. */
const HYPHEN = /^ *- +(?=[\w-]+:\s|"[\w-]+":\s)/;

/** `after` is a changed `tracedCopy` of `before`, which is what `text` says. Every line of it ends in \n. */
export function rewriteYaml(text: string, before: unknown, after: unknown): string {
  if (isSame(before, after)) return text;
  const block = findBlock(text);
  const count = block?.spans.length;
  if (block?.isList && Array.isArray(before) && Array.isArray(after) && count === before.length) {
    return rewriteList(text, block, before, after);
  }
  const keepsKeys = !formerKeysOf(after) && !text.includes('<<:');
  if (block && isMapping(before) && isMapping(after) && count === Object.keys(before).length && keepsKeys) {
    return rewriteMapping(text, block, before, after);
  }
  // The library would put a blank line under the comments at the top.
  const start = text.search(/(?<=^|\n)(?!--- *\n) *[^\s#]|$/);
  return text.slice(0, start) + rewriteLines(text.slice(start), before, after);
}

/** Entries that stay fill the places of the old ones in order, so that a swap leaves the headings where they were. */
function rewriteList(text: string, block: YamlBlock, before: unknown[], after: unknown[]): string {
  const { entries, gaps } = divide(text, block);
  const isSpaced = gaps.slice(1).filter((gap) => gap.startsWith('\n')).length * 2 >= Math.max(entries.length, 2);
  const origins = originsOf(before, after);
  const places = origins.filter((origin) => origin !== undefined).sort((a, b) => b - a);
  const written = entries.map((): string[] => []);
  let place = places.at(-1) ?? 0;
  let writeNew: ((value: unknown) => string) | undefined;
  for (const [index, value] of after.entries()) {
    const origin = origins[index];
    if (origin === undefined) {
      writeNew ??= entryWriterLike(entries[place] ?? '', before[place] ?? {});
      written[place]?.push(writeNew(value));
    } else {
      [place = 0, writeNew] = [places.pop(), undefined];
      written[place]?.push(rewriteEntry(entries[origin] ?? '', before[origin], value));
    }
  }
  if (after.length === 0) written[0] = [`${' '.repeat(block.column)}[]\n`];
  return assemble(
    written.map((lines) => lines.join(isSpaced ? '\n' : '')),
    gaps,
  );
}

function rewriteEntry(lines: string, before: unknown, after: unknown): string {
  if (isSame(before, after)) return lines;
  const mapping = isMapping(after) && mappingIn(lines);
  if (!mapping) return rewriteLines(lines, [before], [after]);
  return mapping.withHyphen(rewriteYaml(mapping.lines, before, after));
}

function entryWriterLike(lines: string, model: unknown): (value: unknown) => string {
  const mapping = mappingIn(lines);
  if (mapping && isMapping(model)) {
    const write = writerLike(mapping.lines);
    return (value) => mapping.withHyphen(write(value));
  }
  const write = writerLike(lines);
  return (value) => write([shortenedLike(model, value)]);
}

/** An entry that begins with a key, as a mapping of its own, and the way back. */
function mappingIn(entry: string): { lines: string; withHyphen(lines: string): string } | undefined {
  const hyphen = HYPHEN.exec(entry)?.[0];
  if (!hyphen) return undefined;
  const margin = ' '.repeat(hyphen.length);
  const firstMargin = new RegExp(`(?<=^|\\n)${margin}(?=[^\\s#])`);
  return { lines: margin + entry.slice(hyphen.length), withHyphen: (lines) => lines.replace(firstMargin, hyphen) };
}

function rewriteMapping(text: string, block: YamlBlock, before: Mapping, after: Mapping): string {
  const { entries, gaps } = divide(text, block);
  const keys = Object.keys(before);
  const written = keys.map((key, index) =>
    Object.hasOwn(after, key) ? rewriteMember(entries[index] ?? '', key, before[key], after[key]) : '',
  );
  const firstList = keys.findIndex((key) => typeof before[key] === 'object');
  for (const [key, value] of Object.entries(after)) {
    if (Object.hasOwn(before, key)) continue;
    // Short settings stand together, above the lists.
    const place = typeof value === 'object' || firstList < 1 ? keys.length - 1 : firstList - 1;
    written[place] += writerLike(entries[place] ?? '')({ [key]: value });
  }
  return assemble(written, gaps);
}

function rewriteMember(lines: string, key: string, before: unknown, after: unknown): string {
  if (isSame(before, after)) return lines;
  const [heading = '', name, comment] = HEADING.exec(lines) ?? [];
  const body = lines.slice(heading.length);
  const isBlock = heading !== '' && findBlock(body) !== undefined;
  const isAlike = Array.isArray(before) ? Array.isArray(after) : isMapping(before) && isMapping(after);
  if (!isBlock || !isAlike) return rewriteLines(lines, { [key]: before }, { [key]: after });
  if (Object.keys(after as object).length > 0) return heading + rewriteYaml(body, before, after);
  const { entries, gaps } = divide(body, findBlock(body) as YamlBlock);
  return `${name} ${JSON.stringify(after)}${comment}${assemble(entries.fill(''), gaps)}`;
}

/** A gap is the blank lines and the comments before an entry, or after the last. */
function divide(text: string, { spans }: YamlBlock): { entries: string[]; gaps: string[] } {
  return {
    entries: spans.map(({ start, end }) => text.slice(start, end)),
    gaps: range(spans.length + 1).map((index) => text.slice(spans[index - 1]?.end ?? 0, spans[index]?.start)),
  };
}

/** An entry that has gone takes with it the blank line that set it apart. */
function assemble(entries: readonly string[], gaps: readonly string[]): string {
  const last = entries.findLastIndex((entry) => entry !== '');
  const parts = gaps.map((gap, index) => {
    if (entries[index] !== '') return gap + (entries[index] ?? '');
    return index > last || gaps[index + 1]?.startsWith('\n') ? gap.replace(/(?<=^|\n)\n$/, '') : gap;
  });
  const text = parts.join('');
  return gaps[0] === '' ? text.replace(/^\n(?!#)/, '') : text;
}
