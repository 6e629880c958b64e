// A list with dashes is changed line by line, so only the entries that change are parsed, however long it is.
import { isScalar, isSeq, type ParsedNode } from 'yaml';
import { insertion, lineEnd, parseNode, type Span, type Splice, spliced, Unwritable } from './syntax.js';
import { isSame, placeEntries, shortenedLike } from './values.js';
import { type Model, writeEntry } from './write.js';

/** Changes the value of one entry, whose text is given alone. */
export type EntryPatcher = (text: string, node: ParsedNode, before: unknown, after: unknown) => Splice[];

/** `text` begins at the start of the first dash's line, and ends with a line end. */
export function rewriteDashedList(text: string, before: unknown[], after: unknown[], patch: EntryPatcher): string {
  const spans = findEntries(text);
  if (spans.length !== before.length) throw new Unwritable();
  const spanAt = (index: number): Span => spans[index] as Span;
  const linesOf = (index: number): string => text.slice(spanAt(index).start, spanAt(index).end);
  const isSpaced = spans.filter(({ end }) => text[end] === '\n').length * 2 >= Math.max(spans.length, 2);
  const gap = isSpaced ? '\n' : '';
  const splices: Splice[] = [];
  const removed = new Set(spans.keys());
  let previous: number | undefined;
  let writeNew: ((value: unknown) => string) | undefined;

  const placed = placeEntries(before, after);
  const isAllNew = placed.every(({ old }) => !old);
  for (const [index, { value, old }] of placed.entries()) {
    if (!old) {
      writeNew ??= writerLike(linesOf(previous ?? 0));
      const lines = writeNew(value);
      const isLast = isAllNew && index === placed.length - 1;
      if (previous === undefined) splices.push(insertion(0, isLast ? lines : lines + gap));
      else splices.push(insertion(spanAt(previous).end, gap + lines));
      continue;
    }
    const { source, slot } = old;
    removed.delete(slot);
    [previous, writeNew] = [slot, undefined];
    const isChanged = !isSame(before[source], value);
    if (!isChanged && source === slot) continue;
    const lines = linesOf(source);
    const { node } = isChanged ? modelOf(lines) : { node: undefined };
    if (isChanged && !node) throw new Unwritable();
    splices.push({ ...spanAt(slot), text: node ? spliced(lines, patch(lines, node, before[source], value)) : lines });
  }
  for (const index of removed) splices.push(removal(text, spanAt(index), previous !== undefined && index > previous));
  return spliced(text, splices);
}

/** The whole lines of each entry. A comment that is not indented under an entry may be a heading, so it is left out. */
function findEntries(text: string): Span[] {
  const column = text.indexOf('-');
  const spans: { start: number; end: number }[] = [];
  for (let start = 0; start < text.length; start = lineEnd(text, start) + 1) {
    const line = text.slice(start, lineEnd(text, start));
    const [indent, end, last] = [line.search(/\S/), start + line.length + 1, spans.at(-1)];
    if (indent < 0 || /^(?:---|\.\.\.)(?: |$)/.test(line)) continue;
    if (indent === column && /^-(?:\s|$)/.test(line.slice(column))) spans.push({ start, end });
    else if (last && (line[indent] !== '#' || (indent > column && last.end === start))) last.end = end;
  }
  return spans;
}

/** An entry takes with it the blank line that set it apart. */
function removal(text: string, { start, end }: Span, isAtTail: boolean): Splice {
  const hasBlankAbove = text.endsWith('\n\n', start);
  const hasBlankBelow = text[end] === '\n';
  if (hasBlankAbove && (isAtTail || hasBlankBelow)) return { start: start - 1, end, text: '' };
  return { start, end: start === 0 && hasBlankBelow && text[end + 1] !== '#' ? end + 1 : end, text: '' };
}

function modelOf(text: string): Model {
  const list = parseNode(text);
  return { text, node: isSeq(list) ? list.items[0] : undefined };
}

function writerLike(lines: string): (value: unknown) => string {
  const model = modelOf(lines);
  const dash = /^ *- +(?=[^\s#])/.exec(lines)?.[0] ?? `${' '.repeat(lines.indexOf('-'))}- `;
  return (value) =>
    `${dash}${writeEntry(isScalar(model.node) ? shortenedLike('', value) : value, model, dash.length)}\n`;
}
