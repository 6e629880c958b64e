// Reads the tables in translations/, which say where a Bible has the words of each verse of the KJV.

import { readFileSync } from 'node:fs';
import { memoize } from '../../core/memoize.js';
import { bundledPath } from '../../core/paths.js';
import type { BookId } from '../../rules/books.js';
import type { Position } from '../../rules/references.js';

export interface LinkEnd extends Position {
  /** The words at which a link begins, if that is not the start of the verse. */
  readonly opening?: string;
}

/**
 * Words that are in one verse of a Bible and one of the KJV, or that only one of the two has. Links that share a verse
 * are in the order of their words. A verse without a link is the same in both.
 */
export interface Link {
  readonly own?: LinkEnd;
  readonly kjv?: LinkEnd;
}

export interface BookTable {
  readonly links: Link[];
  /** The last verse of each chapter. Only the table of a published scheme has them. */
  readonly lengths: number[];
  /** The chapters that a published scheme does not fully account for. */
  readonly unmapped: number[];
}

const PLACES = /^(\d+):(\d+)(?:-(\d+))?(?: "(.+)")?$/;

/** Rows such as `Jonah 2:2-10 = 2:1-9` match verse for verse. scripts/translations/README.md has the rest. */
export const numberingTable: (file: string) => ReadonlyMap<BookId, BookTable> = memoize((file) => {
  const books = new Map<BookId, BookTable>();
  const text = readFileSync(bundledPath('translations', file), 'utf8');
  for (const [, name, list, row = ''] of text.matchAll(/^(\w+) (?:(lengths|unmapped) )?(.+)$/gm)) {
    const book = books.get(name as BookId) ?? { links: [], lengths: [], unmapped: [] };
    books.set(name as BookId, book);
    if (list) book[list as 'lengths' | 'unmapped'].push(...row.split(' ').map(Number));
    else book.links.push(...linksIn(row));
  }
  return books;
});

function linksIn(row: string): Link[] {
  const [own = [], kjv = []] = row.split(' = ').map(placesIn);
  return Array.from({ length: Math.max(own.length, kjv.length) }, (_, index) => ({ own: own[index], kjv: kjv[index] }));
}

function placesIn(side: string): LinkEnd[] {
  const [, chapter, first, last = first, opening] = PLACES.exec(side) ?? [];
  const length = chapter ? Number(last) - Number(first) + 1 : 0;
  return Array.from({ length }, (_, index) => ({ chapter: Number(chapter), verse: Number(first) + index, opening }));
}
