import { sep } from 'node:path';
import { bundledPath } from '../core/paths.js';
import { type DataPath, type Diagnostic, error, type Problem } from '../core/problem.js';
import { isObject } from '../core/records.js';
import type { LoadedDeck } from '../deck/load.js';
import { MISSING_GLYPH } from '../layout/scripts.js';

/** Ids are never printed, and spans repeat a verse's `text`. */
const UNPRINTED = ['id', 'spans'];

function pathTo(isWanted: (text: string) => boolean, value: unknown): DataPath | undefined {
  if (!isObject(value)) return typeof value === 'string' && isWanted(value) ? [] : undefined;
  for (const [key, inner] of Object.entries(value)) {
    const rest = UNPRINTED.includes(key) ? undefined : pathTo(isWanted, inner);
    if (rest) return [Array.isArray(value) ? Number(key) : key, ...rest];
  }
  return undefined;
}

/**
 * Moves a letter that was missed in a bundled template to where the deck first has it.
 * One that the deck does not have came with its `language`, as a book's name does.
 */
export function inOwnFiles(diagnostic: Diagnostic, { deck, blurb, site, messages, locate }: LoadedDeck): Diagnostic {
  const { code, file, message, hint, values } = diagnostic;
  if (code !== MISSING_GLYPH || !file.startsWith(bundledPath('templates') + sep)) return diagnostic;
  const hasLetter = (text: string): boolean => text.toUpperCase().includes(String(values?.letter).toUpperCase());
  const path = pathTo(hasLetter, { ...deck, blurb, site });
  const own = [...messages().values()].find(({ text, at }) => at && hasLetter(text));
  return error(path ? locate(path) : (own?.at ?? locate(['language'])), code, message, hint, values);
}

/** The problems of words that no template prints, each by its field of deck.yaml or the key of its message. */
export function locateProblems(problems: ReadonlyMap<string, Problem>, { messages, locate }: LoadedDeck): Diagnostic[] {
  return [...problems].map(([field, problem]) => ({
    ...(messages().get(field)?.at ?? locate([field])),
    severity: 'error',
    ...problem,
  }));
}
