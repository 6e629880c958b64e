import { toOsis } from '../../src/rules/references.js';
import { type LinkEnd, numberingTable } from '../../src/scripture/numbering/table.js';
import { verseAt } from '../../src/scripture/passages.js';
import { storedText } from '../../src/scripture/stored.js';
import { findMoved } from './align.js';
import type { Verses } from './sword.js';

// Their lengths suggest a moved clause, but it is the wording that differs.
const NOT_REDIVIDED = 'Mic.4.5 Matt.27.34 Acts.13.19 1John.5.6';
const NOT_REDIVIDED_IN_BSB = `Gen.25.6 Exod.37.18 Lev.11.21 Num.1.46 Num.2.7 Num.2.14 Num.2.22 Num.2.25 Num.3.22 Num.3.45
  Num.31.42 Deut.32.42 Josh.17.1 Josh.21.13 Judg.10.10 1Sam.14.40 1Sam.21.5 2Sam.13.33 1Kgs.5.16 1Chr.6.58 1Chr.6.65
  1Chr.6.77 2Chr.2.18 Ezra.2.67 Neh.7.69 Isa.24.2 Jer.27.2 Jer.44.19 Jer.52.20 Ezek.40.5 Ezek.40.12 Ezek.40.43
  Matt.27.35 Mark.3.16 Luke.2.5 Acts.9.6 1Tim.5.20`;
const LEAST_GAIN = 15;

/** Fails where the texts disagree with the translation's numbering.txt. */
export function checkNumbering(id: string, kjv: Verses, verses: Verses): void {
  const pairs = [...numberingTable(`${id}/numbering.txt`)].flatMap(([book, { links }]) => {
    const osisOf = (place: LinkEnd | undefined): string | undefined => place && toOsis(verseAt(book, place));
    return links.map((link) => [osisOf(link.own), osisOf(link.kjv)]);
  });
  const own = new Set(pairs.map(([osis]) => osis));
  const theirs = new Set(pairs.map(([, osis]) => osis));
  const reworded = `${NOT_REDIVIDED} ${id === 'bsb' ? NOT_REDIVIDED_IN_BSB : ''}`.split(/\s+/);
  const unexplained = [
    ...[...kjv.keys()].filter((osis) => (!verses.get(osis) || own.has(osis)) !== theirs.has(osis)),
    ...[...verses].flatMap(([osis, text]) => (text && !kjv.has(osis) && !own.has(osis) ? [osis] : [])),
    ...[...findMoved(kjv, verses)].flatMap(([from, to]) =>
      pairs.some(([a, b]) => a === from && b === to) ? [] : from,
    ),
    ...findRedivided(kjv, verses, theirs).filter((osis) => !reworded.includes(osis)),
  ];
  if (unexplained.length) throw new Error(`the numbering of ${id} is wrong at ${unexplained.join(', ')}`);
}

/** The first of each two neighbours whose lengths fit the KJV's together but not apart: a clause has crossed over. */
function findRedivided(kjv: Verses, verses: Verses, known: ReadonlySet<string | undefined>): string[] {
  const length = (all: Verses, ids: string[]): number =>
    ids.reduce((sum, osis) => sum + storedText(all.get(osis) ?? '').length, 0);
  const ids = [...kjv.keys()];
  const ratio = length(verses, ids) / length(kjv, ids);
  const misfit = (...some: string[]): number => {
    const [expected, found] = [length(kjv, some) * ratio, length(verses, some)];
    return (expected - found) ** 2 / (expected + found);
  };
  const gains = ids.map((first, i) => {
    const second = ids[i + 1];
    if (!second || known.has(first) || known.has(second)) return 0;
    return misfit(first) + misfit(second) - misfit(first, second);
  });
  return ids.filter((_, i) => (gains[i] ?? 0) > Math.max(LEAST_GAIN, gains[i - 1] ?? 0, gains[i + 1] ?? 0));
}
