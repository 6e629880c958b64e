import { toOsis } from '../../src/rules/references.js';
import { type LinkEnd, numberingTable } from '../../src/scripture/numbering/table.js';
import { verseAt } from '../../src/scripture/passages.js';
import { findMoved } from './align.js';
import type { Verses } from './sword.js';

// Their lengths suggest a moved clause, but it is the wording that differs.
const NOT_REDIVIDED = ['Mic.4.5', 'Matt.27.34', 'Acts.13.19', '1John.5.6'];
const LEAST_GAIN = 15;

/** Fails where the texts disagree with the translation's numbering.txt. */
export function checkNumbering(id: string, kjv: Verses, verses: Verses): void {
  const pairs = [...numberingTable(`${id}/numbering.txt`)].flatMap(([book, { links }]) => {
    const osisOf = (place: LinkEnd | undefined): string | undefined => place && toOsis(verseAt(book, place));
    return links.map((link) => [osisOf(link.own), osisOf(link.kjv)]);
  });
  const own = new Set(pairs.map(([osis]) => osis));
  const theirs = new Set(pairs.map(([, osis]) => osis));
  const unexplained = [
    ...[...kjv.keys()].filter((osis) => (!verses.get(osis) || own.has(osis)) !== theirs.has(osis)),
    ...[...verses].flatMap(([osis, text]) => (text && !kjv.has(osis) && !own.has(osis) ? [osis] : [])),
    ...[...findMoved(kjv, verses)].flatMap(([from, to]) =>
      pairs.some(([a, b]) => a === from && b === to) ? [] : from,
    ),
    ...findRedivided(kjv, verses, theirs),
  ];
  if (unexplained.length) throw new Error(`the numbering of ${id} is wrong at ${unexplained.join(', ')}`);
}

/** The first of each two neighbours whose lengths fit the KJV's together but not apart: a clause has crossed over. */
function findRedivided(kjv: Verses, verses: Verses, known: ReadonlySet<string | undefined>): string[] {
  const length = (all: Verses, ids: string[]): number =>
    ids.reduce((sum, osis) => sum + (all.get(osis) ?? '').replace(/[<>{}]/g, '').length, 0);
  const ids = [...kjv.keys()];
  const ratio = length(verses, ids) / length(kjv, ids);
  const misfit = (...some: string[]): number => {
    const [expected, found] = [length(kjv, some) * ratio, length(verses, some)];
    return (expected - found) ** 2 / (expected + found);
  };
  const gains = ids.map((first, i) => {
    const second = ids[i + 1];
    if (!second || known.has(first) || known.has(second) || NOT_REDIVIDED.includes(first)) return 0;
    return misfit(first) + misfit(second) - misfit(first, second);
  });
  return ids.filter((_, i) => (gains[i] ?? 0) > Math.max(LEAST_GAIN, gains[i - 1] ?? 0, gains[i + 1] ?? 0));
}
