import { findMoved } from './align.js';
import type { Verses } from './sword.js';

/**
 * Verses of a translation, and the verses of the KJV that have the same words: `Jonah 2:2-9 = 2:1-8`.
 * Two ranges of one length match verse for verse. Nothing on the left means that the translation leaves the verse out.
 */
const SHIFTS: Record<string, string> = {
  web: `
    Matt 23:13 = 23:14; Matt 23:14 = 23:13; Rom 14:24-26 = 16:25-27
    Luke = 17:36; Acts = 8:37; Acts = 15:34; Acts = 24:7`,
  rv1909: `
    Num 13:1 = 12:16; Num 13:2-32 = 13:1-31; Num 13:33 = 13:32-33
    Num 30:1 = 29:40; Num 30:2-15 = 30:1-14; Num 30:16 = 30:15-16
    Judg 14:18-19 = 14:18; Judg 14:20 = 14:19-20
    1Sam 24:1 = 23:29; 1Sam 24:2-21 = 24:1-20; 1Sam 24:22 = 24:21-22
    2Sam 20:25 = 20:25-26
    1Kgs 22:43-44 = 22:43; 1Kgs 22:45-52 = 22:44-51; 1Kgs 22:53 = 22:52-53
    1Chr 1:30 = 1:30-31; 1Chr 1:31-32 = 1:32
    1Chr 21:15-16 = 21:15; 1Chr 21:17-29 = 21:16-28; 1Chr 21:30 = 21:29-30
    2Chr 33:10 = 33:10-11; 2Chr 33:11-24 = 33:12-25
    Job 35:15 = 35:15-16
    Job 39:1-3 = 38:39-41; Job 39:4-29 = 39:1-26; Job 39:30 = 39:27-40:5; Job 40:1-19 = 40:6-24
    Hos 12:1 = 11:12; Hos 12:2-13 = 12:1-12; Hos 12:14 = 12:13-14
    Jonah 2:1 = 1:17; Jonah 2:2-9 = 2:1-8; Jonah 2:10 = 2:9-10
    Acts 19:40 = 19:40-41
    2Cor 13:12 = 13:12-13; 2Cor 13:13 = 13:14`,
};

// Their lengths suggest a moved clause, but it is the wording that differs.
const NOT_REDIVIDED = ['Mic.4.5', 'Matt.27.34', '1John.5.6'];
const LEAST_GAIN = 15;

type Pair = [own: string[], kjv: string[]];

/** The lines of numbering.txt: a translation's verses (or `-`), and the KJV's. Fails when the texts disagree. */
export function makeNumbering(id: string, kjv: Verses, verses: Verses): string[] {
  const pairs = (SHIFTS[id] ?? '').split(/[;\n]/).flatMap((row) => (row.trim() ? expand(row, kjv, verses) : []));
  const own = new Set(pairs.flatMap(([ids]) => ids));
  const theirs = new Set(pairs.flatMap(([, ids]) => ids));
  const unexplained = [
    ...[...kjv.keys()].filter((osis) => (!verses.get(osis) || own.has(osis)) !== theirs.has(osis)),
    ...[...verses].flatMap(([osis, text]) => (text && !kjv.has(osis) && !own.has(osis) ? [osis] : [])),
    ...[...findMoved(kjv, verses)].flatMap(([from, to]) =>
      pairs.some(([a, b]) => a.includes(from) && b.includes(to)) ? [] : [from],
    ),
  ];
  if (unexplained.length) throw new Error(`the numbering of ${id} is wrong at ${unexplained.join(', ')}`);

  const range = (ids: string[]): string => [...new Set([ids[0], ids.at(-1)])].join('-') || '-';
  return [...pairs, ...findRedivided(kjv, verses, theirs)].map(([a, b]) => `${range(a)} ${range(b)}\n`);
}

function expand(row: string, kjv: Verses, verses: Verses): Pair[] {
  const [, book, left, right] = /^\s*(\w+) (?:(\S+) )?= (\S+)$/.exec(row) ?? [];
  const within = (all: Verses, range: string | undefined): string[] => {
    if (!range) return [];
    const [first = '', last = first] = range.replaceAll(':', '.').split('-');
    const end = last.includes('.') ? last : first.replace(/\d+$/, last);
    const ids = [...all.keys()];
    return ids.slice(ids.indexOf(`${book}.${first}`), ids.indexOf(`${book}.${end}`) + 1);
  };
  const [own, theirs] = [within(verses, left), within(kjv, right)];
  if (!theirs.length) throw new Error(`cannot read the shift "${row}"`);
  return own.length === theirs.length ? own.map((osis, i) => [[osis], theirs.slice(i, i + 1)]) : [[own, theirs]];
}

/** Neighbours whose lengths fit the KJV's together but not apart: a clause has crossed the line between them. */
function findRedivided(kjv: Verses, verses: Verses, known: ReadonlySet<string>): Pair[] {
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
  return gains.flatMap((gain, i): Pair[] => {
    const both = ids.slice(i, i + 2);
    return gain > Math.max(LEAST_GAIN, gains[i - 1] ?? 0, gains[i + 1] ?? 0) ? [[both, both]] : [];
  });
}
