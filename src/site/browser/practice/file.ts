// One learner's progress as a file. docs/practice.md describes it.

import * as v from 'valibot';
import { type Progress, savedAnswers, savedVerse } from './progress.js';

const FORMAT = 'versedeck-practice';
const VERSION = 1;
export const MOST_MEGABYTES = 10;
export const LONGEST_NAME = 24;

export interface ProgressFile {
  /** The id of the deck that it was saved from. */
  readonly deck: string;
  readonly name: string;
  readonly verses: Progress;
}

/** Each has a message under `site.practice.faults`. */
export type FileFault =
  | { readonly fault: 'huge' | 'unreadable' | 'foreign' | 'encoding' | 'broken' | 'newer' | 'empty' }
  | { readonly fault: 'damaged'; readonly place: string };

const heading = v.object({ format: v.literal(FORMAT), version: v.optional(v.unknown()) });
const contents = v.object({
  version: v.literal(VERSION),
  deck: v.string(),
  name: v.pipe(v.string(), v.maxLength(LONGEST_NAME), v.regex(/^\P{Cc}*$/u)),
  verses: v.record(savedVerse, savedAnswers),
});

/** A line for each verse, in order. */
export function writeProgress({ deck, name, verses }: ProgressFile): string {
  const line = ([key, value]: [string, unknown]): string => `${JSON.stringify(key)}: ${JSON.stringify(value)}`;
  const head = Object.entries({ format: FORMAT, version: VERSION, deck, name: name.replace(/\p{Cc}/gu, ' ') }).map(
    line,
  );
  const body = Object.entries(verses).map(line).sort();
  return `{\n  ${head.join(',\n  ')},\n  "verses": {\n    ${body.join(',\n    ')}\n  }\n}\n`;
}

export function readProgress(text: string): ProgressFile | FileFault {
  if (!text.includes(FORMAT)) return { fault: 'foreign' };
  if (text.includes('\ufffd')) return { fault: 'encoding' };
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return { fault: 'broken' };
  }
  if (!v.is(heading, json)) return { fault: 'foreign' };
  if (typeof json.version === 'number' && json.version > VERSION) return { fault: 'newer' };
  const read = v.safeParse(contents, json, { abortEarly: true });
  if (!read.success) {
    const keys = read.issues[0].path?.map(({ key }) => String(key).slice(0, 60)) ?? [];
    return { fault: 'damaged', place: keys.join(' › ') };
  }
  const { deck, name, verses } = read.output;
  return Object.keys(verses).length > 0 ? { deck, name, verses } : { fault: 'empty' };
}

/** Only letters and digits of each part are kept, so that no name can make a path or change the ending. */
export function progressFileName(parts: readonly string[]): string {
  const words = parts.flatMap((part) => part.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []);
  return `${words.join('-')}.json`;
}
