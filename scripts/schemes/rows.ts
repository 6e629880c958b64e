// Paratext's tables lead to the Hebrew and Greek. These rows lead from a scheme straight to the KJV.
import { comparePositions, type Position } from '../../src/rules/references.js';
import type { Versification } from './versification.js';

interface Verse extends Position {
  readonly originals: readonly string[];
  /** Whether the table names it. Any other verse is taken for the original of the same number. */
  readonly isListed: boolean;
}

interface Run {
  readonly own: Position;
  readonly kjv: Position | undefined;
  length: number;
}

/** The rows of one book, without its name. */
export function rowsOf(code: string, scheme: Versification, kjv: Versification): string[] {
  const lengths = scheme.lengths.get(code);
  if (!lengths) return [];
  const [own, theirs] = [versesOf(code, scheme), versesOf(code, kjv)];
  const matches = new Map(own.map((verse) => [verse, matchesOf(verse, own, theirs)]));
  const unmapped = unmappedChapters(matches, theirs);
  const holders = [...matches.values()].flat();
  const isUnmoved = (verse: Verse, [match, ...more]: Verse[]): boolean =>
    !!match && !more.length && !comparePositions(verse, match) && holders.indexOf(match) === holders.lastIndexOf(match);

  const runs: Run[] = [];
  for (const [verse, found] of matches) {
    if (isUnmoved(verse, found)) continue;
    for (const match of found.length > 0 ? found : [undefined]) {
      const run = runs.at(-1);
      if (run && continues(run.own, run.length, verse) && continues(run.kjv, run.length, match)) run.length++;
      else runs.push({ own: verse, kjv: match, length: 1 });
    }
  }
  return [
    `lengths ${lengths.join(' ')}`,
    ...(unmapped.length > 0 ? [`unmapped ${unmapped.join(' ')}`] : []),
    ...runs.map((run) => `${rangeOf(run.own, run.length)} = ${rangeOf(run.kjv, run.length)}`),
  ];
}

function versesOf(code: string, { lengths, originals }: Versification): Verse[] {
  return (lengths.get(code) ?? []).flatMap((length, index) =>
    Array.from({ length }, (_, before) => {
      const name = `${code} ${index + 1}:${before + 1}`;
      return {
        chapter: index + 1,
        verse: before + 1,
        originals: originals.get(name) ?? [name],
        isListed: originals.has(name),
      };
    }),
  );
}

function sharing(verse: Verse, verses: readonly Verse[]): Verse[] {
  return verses.filter(({ originals }) => originals.some((original) => verse.originals.includes(original)));
}

/** Where both split an original into as many verses, they are taken to split it alike. */
function matchesOf(verse: Verse, own: readonly Verse[], theirs: readonly Verse[]): Verse[] {
  const [fellows, found] = [sharing(verse, own), sharing(verse, theirs)];
  const index = fellows.indexOf(verse);
  return fellows.length === found.length ? found.slice(index, index + 1) : found;
}

/** Those in which the table passes over a verse of the KJV, or gives away one that it has left in place. */
function unmappedChapters(matches: ReadonlyMap<Verse, readonly Verse[]>, theirs: readonly Verse[]): number[] {
  const own = [...matches.keys()];
  const found = new Set([...matches.values()].flat());
  const short = new Set(theirs.filter((verse) => !found.has(verse)).map(({ chapter }) => chapter));
  const doubted = own.filter(
    (verse) =>
      matches.get(verse)?.some(({ chapter }) => short.has(chapter)) ||
      (!verse.isListed && sharing(verse, own).length > 1),
  );
  return [...new Set(doubted.map(({ chapter }) => chapter))];
}

function continues(start: Position | undefined, length: number, next: Position | undefined): boolean {
  return start && next ? next.chapter === start.chapter && next.verse === start.verse + length : start === next;
}

function rangeOf(start: Position | undefined, length: number): string {
  if (!start) return '-';
  return `${start.chapter}:${start.verse}${length > 1 ? `-${start.verse + length - 1}` : ''}`;
}
