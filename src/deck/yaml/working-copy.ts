import { basename } from 'node:path';
import { refusal } from '../../core/error.js';
import { tidyText } from '../../core/text.js';
import { parseYaml } from './parse.js';
import { rewriteYaml } from './rewrite.js';
import { countsOf, isSame, tracedCopy } from './values.js';

export interface WorkingCopy {
  /**
   * Plain values to change in place, or undefined if the syntax is broken. An entry takes its comments wherever its
   * object is moved. In a file that is a list, an entry that is not a mapping appears as `{ ref: entry }`.
   */
  readonly value: unknown;
  /** The text that says what `value` now does, or undefined if that is as it was. Throws a `refusal` if none can. */
  write(): string | undefined;
}

/** Opens the text of the file at a path, as it was saved. */
export function workingCopy(file: string, saved: string): WorkingCopy {
  const text = tidyText(saved);
  const { value: parsed } = parseYaml(file, text);
  const before = parsed === null ? [] : parsed;
  const value = tracedCopy(before);
  const write = (): string | undefined => {
    if (isSame(before, value)) return undefined;
    const isEnded = text === '' || text.endsWith('\n');
    const rewritten = rewriteYaml(isEnded ? text : `${text}\n`, before, value);
    checkSays(file, rewritten, value);
    return withLinesOf(saved, isEnded ? rewritten : rewritten.slice(0, -1));
  };
  return { value, write };
}

/** What is written is read back, so that a file never comes to say anything but what was meant. */
function checkSays(file: string, text: string, meant: unknown): void {
  const { value, diagnostics } = parseYaml(file, text);
  const name = basename(file);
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

type SavedLine = readonly [words: string, end: string];

function linesOf(text: string): SavedLine[] {
  return Array.from(text.matchAll(/(?!$)([^\r\n]*)(\r\r?\n|\r|\n|$)/g), ([, words = '', end = '']) => [words, end]);
}

/** `edited` is a changed `tidyText(original)`. Its unchanged lines become exactly what they were. */
function withLinesOf(original: string, edited: string): string {
  if (tidyText(original) === original) return edited;
  const old = linesOf(original);
  const counts = countsOf(old.flatMap(([, end]) => end || []));
  const [usual = '\n'] = [...counts].sort(([, a], [, b]) => b - a)[0] ?? [];

  const lines = linesOf(edited);
  const tidied = old.map(([words]) => tidyText(words));
  const most = Math.min(old.length, lines.length);
  let [head, tail] = [0, 0];
  while (head < most && tidied[head] === lines[head]?.[0]) head++;
  while (head + tail < most && tidied.at(-1 - tail) === lines.at(-1 - tail)?.[0]) tail++;
  const between = new Map<string | undefined, SavedLine[]>(tidied.map((words) => [words, []]));
  for (let index = old.length - tail - 1; index >= head; index--)
    between.get(tidied[index])?.push(old[index] as SavedLine);
  const originalOf = (words: string, index: number): SavedLine | undefined => {
    if (index < head) return old[index];
    return index >= lines.length - tail ? old.at(index - lines.length) : between.get(words)?.pop();
  };
  const restored = lines.map(([words, end], index) => {
    const [was = words, itsEnd] = originalOf(words, index) ?? [];
    return was + (end && (itsEnd || usual));
  });
  return restored.join('');
}
