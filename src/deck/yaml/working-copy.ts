import { refusal } from '../../core/error.js';
import { tidyText } from '../../core/text.js';
import { parseYaml } from './parse.js';
import { rewriteYaml } from './rewrite.js';
import { isSame, tracedCopy } from './values.js';

export interface WorkingCopy {
  /**
   * Plain values to change in place, or undefined if the syntax is broken. An entry takes its comments wherever its
   * object is moved. In a file that is a list, an entry that is not a mapping appears as `{ ref: entry }`.
   */
  readonly value: unknown;
  /** The text that says what `value` now does, or undefined if that is as it was. Throws a `refusal` if none can. */
  write(): string | undefined;
}

/** Opens the text of a file, such as `cards.yaml`, as it was saved. */
export function workingCopy(name: string, saved: string): WorkingCopy {
  const text = tidyText(saved);
  const { value: parsed } = parseYaml(name, text);
  const before = parsed === null ? [] : parsed;
  const value = tracedCopy(before);
  const write = (): string | undefined => {
    if (isSame(before, value)) return undefined;
    const isEnded = text === '' || text.endsWith('\n');
    const rewritten = rewriteYaml(isEnded ? text : `${text}\n`, before, value);
    checkSays(name, rewritten, value);
    return withLinesOf(saved, isEnded ? rewritten : rewritten.slice(0, -1));
  };
  return { value, write };
}

/** What is written is read back, so that a file never comes to say anything but what was meant. */
function checkSays(name: string, text: string, meant: unknown): void {
  const { value, diagnostics } = parseYaml(name, text);
  const excess = diagnostics.find(({ code }) => code === 'too-large');
  if (excess) {
    throw refusal({ code: excess.code, message: `${name} would be too large. ${excess.message}`, hint: excess.hint });
  }
  if (isSame(value, meant)) return;
  throw refusal({
    code: 'unwritable',
    message: `${name} cannot take this change without changing something else.`,
    hint: 'Run `versedeck check` and mend its syntax, or write out any &name and *name that this part shares.',
  });
}

const LINE = /([^\r\n]*)(\r\r?\n|\r|\n|$)/g;

interface Line {
  readonly words: string;
  readonly end: string;
}

function linesOf(text: string): Line[] {
  const lines = Array.from(text.matchAll(LINE), ([, words = '', end = '']) => ({ words, end }));
  return lines.filter(({ words, end }) => words + end !== '');
}

/** `edited` is a changed `tidyText(original)`. Its unchanged lines become exactly what they were. */
function withLinesOf(original: string, edited: string): string {
  if (tidyText(original) === original) return edited;
  const old = linesOf(original);
  const counts = new Map<string, number>();
  for (const { end } of old) if (end) counts.set(end, (counts.get(end) ?? 0) + 1);
  const [usual = '\n'] = [...counts].sort(([, a], [, b]) => b - a)[0] ?? [];

  const lines = linesOf(edited);
  const tidied = old.map(({ words }) => tidyText(words));
  const most = Math.min(old.length, lines.length);
  let [head, tail] = [0, 0];
  while (head < most && tidied[head] === lines[head]?.words) head++;
  while (head + tail < most && tidied.at(-1 - tail) === lines.at(-1 - tail)?.words) tail++;
  const between = new Map<string | undefined, Line[]>();
  for (let index = old.length - tail - 1; index >= head; index--) {
    const alike = between.get(tidied[index]) ?? [];
    alike.push(old[index] as Line);
    between.set(tidied[index], alike);
  }
  const originalOf = ({ words }: Line, index: number): Line | undefined => {
    if (index < head) return old[index];
    return index >= lines.length - tail ? old.at(index - lines.length) : between.get(words)?.pop();
  };
  return lines
    .map((line, index) => {
      const was = originalOf(line, index);
      return (was ?? line).words + (line.end && (was?.end || usual));
    })
    .join('');
}
