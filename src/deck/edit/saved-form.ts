// Gives an edited text the line ends and the encoding of the file that it came from.
import { decodeVerbatim, tidyText } from '../../core/text.js';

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
export function withLinesOf(original: string, edited: string): string {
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

function toWindows1252(text: string): Buffer {
  const upperHalf = Array.from({ length: 128 }, (_, index) => decodeVerbatim(Uint8Array.of(128 + index))).join('');
  const byteOf = (character: string): string => String.fromCharCode(128 + upperHalf.indexOf(character));
  return Buffer.from(text.replace(/\P{ASCII}/gu, byteOf), 'latin1');
}

const ENCODERS: readonly ((text: string) => Buffer)[] = [
  ...['', '\ufeff'].flatMap((mark) => [
    (text: string) => Buffer.from(mark + text),
    (text: string) => Buffer.from(mark + text, 'utf16le'),
    (text: string) => Buffer.from(mark + text, 'utf16le').swap16(),
  ]),
  toWindows1252,
];

/** `text` in the encoding of `original`. Undefined if that cannot hold it, or is a mixture. */
export function encodeLike(original: Buffer, text: string): Buffer | undefined {
  const old = decodeVerbatim(original);
  const bytes = ENCODERS.find((encode) => encode(old).equals(original))?.(text);
  return bytes && decodeVerbatim(bytes) === text ? bytes : undefined;
}
