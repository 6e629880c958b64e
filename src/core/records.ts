// The JSON records that versedeck keeps, which may have been edited or come from a stranger.

import { readFileSync, statSync } from 'node:fs';
import { badInput } from './error.js';
import { fileTypeAt } from './paths.js';

/** Room for a manifest of 50,000 cards with long names, in each of the states that a reprint may start from. */
const MAX_BYTES = 128_000_000;

/** The text of a plain file, or undefined. A link is not followed. */
export function readRecordText(file: string): string | undefined {
  try {
    if (fileTypeAt(file) !== 'file' || statSync(file).size > MAX_BYTES) return undefined;
    return readFileSync(file, 'utf8').replace(/^\uFEFF/, '');
  } catch {
    return undefined;
  }
}

/** The value in a plain JSON file, or undefined. */
export function readJson(file: string): unknown {
  try {
    return JSON.parse(readRecordText(file) ?? '');
  } catch {
    return undefined;
  }
}

/** The text of a JSON file that people may read. */
export function jsonText(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

/** Writing over a record from a later versedeck would lose what it knows. */
export function refuseLaterFormat(file: string, record: unknown, latest: number): void {
  if (!isObject(record) || typeof record.format !== 'number' || record.format <= latest) return;
  throw badInput(
    `${file} is in format ${record.format}, from a later versedeck.`,
    'Update versedeck, or use another folder.',
  );
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

export function textsIn(value: unknown): string[] {
  return Array.isArray(value) ? value.filter((entry) => typeof entry === 'string') : [];
}

export function textsByName(value: unknown): Map<string, string> {
  const entries = Object.entries(isObject(value) ? value : {});
  return new Map(entries.filter((entry): entry is [string, string] => typeof entry[1] === 'string'));
}
