import type { DataPath, Location } from '../../core/problem.js';
import { countLeading } from '../../rules/lists.js';
import type { Spot } from './tree.js';

const LONGEST_LINE_SHOWN = 1000;

/** A file's text, which turns offsets into lines and columns when it is first asked to. */
export class SourceText {
  private lineStarts: number[] | undefined;

  constructor(
    readonly file: string,
    readonly text: string,
  ) {}

  locate(offset: number): Location {
    this.lineStarts ??= findLineStarts(this.text);
    const starts = this.lineStarts;
    const line = Math.max(
      1,
      countLeading(starts, (start) => start <= offset),
    );
    const start = starts[line - 1] ?? 0;
    const end = Math.min((starts[line] ?? this.text.length + 1) - 1, start + LONGEST_LINE_SHOWN);
    return { file: this.file, line, column: offset - start + 1, source: this.text.slice(start, end) };
  }
}

function findLineStarts(text: string): number[] {
  const starts = [0];
  for (let end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1)) starts.push(end + 1);
  return starts;
}

/** The offset of the value at `path`, or of the nearest thing that holds it. A collection is found by its key. */
export function offsetOf(root: Spot, path: DataPath, part: 'key' | 'value' = 'value'): number {
  let spot = root;
  for (const step of path) {
    const child = spot.children instanceof Map ? spot.children.get(String(step)) : spot.children?.[Number(step)];
    if (!child) break;
    spot = child;
  }
  return part === 'key' || spot.children ? (spot.keyOffset ?? spot.offset) : spot.offset;
}
