// Reading the JSON records that versedeck keeps, which may have been edited or come from a stranger.

import { readFileSync, statSync } from 'node:fs';
import { kindAt } from './places.js';

/** Room for a manifest of 50,000 cards with long names. */
const MAX_BYTES = 32_000_000;

/** The value in a plain JSON file, or undefined. A link is not followed. */
export function readJson(file: string): unknown {
  try {
    if (kindAt(file) !== 'file' || statSync(file).size > MAX_BYTES) return undefined;
    return JSON.parse(readFileSync(file, 'utf8').replace(/^\uFEFF/, ''));
  } catch {
    return undefined;
  }
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

export function textsIn(value: unknown): string[] {
  return Array.isArray(value) ? value.filter((entry) => typeof entry === 'string') : [];
}
