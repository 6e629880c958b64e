// The shipped decks' own words in other languages. A deck's files keep one language, so these are put into a copy.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { bundledPath } from '../core/paths.js';
import { isObject } from '../core/records.js';
import { baseLanguage } from '../rules/wording.js';
import type { Texts } from './edit/draft.js';
import { workingCopy } from './yaml/working-copy.js';

/** By the name of a field, each English phrase with its translation. */
export type Phrasebook = Readonly<Record<string, Readonly<Record<string, string>>>>;

interface KnownPhrase {
  readonly holder: Record<string, unknown>;
  readonly field: string;
  readonly english: string;
  readonly translation: string;
}

/** That of the shipped deck of a kind, which has the kind's name. */
export function findPhrasebook(kind: string, language: string): Phrasebook | undefined {
  return phrasebookIn(bundledPath('content', kind), language);
}

/** `folder` is that of a shipped deck or an example. */
export function phrasebookIn(folder: string, language: string): Phrasebook | undefined {
  const file = join(folder, 'words', `${baseLanguage(language)}.yaml`);
  return existsSync(file) ? parse(readFileSync(file, 'utf8')) : undefined;
}

/** Wherever a deck, or one of its files, has a phrase of the book's English. */
export function phrasesIn(value: unknown, book: Phrasebook): KnownPhrase[] {
  if (!isObject(value)) return [];
  return Object.entries(value).flatMap(([field, inner]) => {
    if (typeof inner !== 'string') return phrasesIn(inner, book);
    const translation = Object.hasOwn(book, field) ? book[field]?.[inner] : undefined;
    return typeof translation === 'string' ? { holder: value, field, english: inner, translation } : [];
  });
}

/** The files that the book changes. Their ids, their comments and any words of the editor's own stay as they are. */
export function translateFiles(texts: Texts, book: Phrasebook): Texts {
  const changed = Object.entries(texts).flatMap(([name, text]) => {
    const copy = workingCopy(name, text);
    for (const { holder, field, translation } of phrasesIn(copy.value, book)) holder[field] = translation;
    const written = copy.write();
    return written === undefined ? [] : [[name, written]];
  });
  return Object.fromEntries(changed);
}
