// Some files are squeezed into the KJV's count of verses: a Psalm's title is verse 1, and its last verse holds two.
// The chapters' lengths then say nothing, but long verses are long in every language, and the verses' lengths tell.
import type { Position } from '../../rules/references.js';
import type { StoredVerse } from '../translation.js';
import type { Link } from './table.js';

/** In standard errors. Chance gives as much about once in a thousand times. */
const TELLING = 3;

type Pair = readonly [number, number];

/** The chapters in which the verses' lengths follow the `rival` links clearly better than the `chosen` ones. */
export function shiftedChapters(
  verses: readonly StoredVerse[],
  kjv: readonly StoredVerse[],
  chosen: readonly Link[],
  rival: readonly Link[],
): number[] {
  const sizes = new Map(kjv.map((verse) => [keyOf(verse), sizeOf(verse)]));
  const [byChosen, byRival] = [counterparts(chosen), counterparts(rival)];
  const disputed = verses.filter((verse) => byChosen(verse) !== byRival(verse));
  const likeness = (some: readonly StoredVerse[], counterpart: (verse: Position) => string): number => {
    const pairs = some.flatMap((verse): Pair[] => {
      const size = sizes.get(counterpart(verse));
      return size === undefined ? [] : [[sizeOf(verse), size]];
    });
    return Math.atanh(correlation(pairs)) * Math.sqrt((pairs.length - 3) / 2);
  };
  const isShifted = (some: readonly StoredVerse[]): boolean =>
    likeness(some, byRival) - Math.max(0, likeness(some, byChosen)) > TELLING;
  const chapters = [...new Set(disputed.map(({ chapter }) => chapter))];
  // One short Psalm says little, and all of them together say much.
  return isShifted(disputed)
    ? chapters
    : chapters.filter((each) => isShifted(disputed.filter(({ chapter }) => chapter === each)));
}

function counterparts(links: readonly Link[]): (verse: Position) => string {
  const linked = new Map(links.map(({ own, kjv }) => [keyOf(own), keyOf(kjv)]));
  return (verse) => linked.get(keyOf(verse)) ?? keyOf(verse);
}

function keyOf(position: Position | undefined): string {
  return position ? `${position.chapter}:${position.verse}` : '';
}

function sizeOf({ text }: StoredVerse): number {
  return Math.log(text.length);
}

/** Pearson's. It is not a number if either side never varies. */
function correlation(pairs: readonly Pair[]): number {
  const mean = (of: (pair: Pair) => number): number => pairs.reduce((sum, pair) => sum + of(pair), 0) / pairs.length;
  const [x, y] = [mean(([a]) => a), mean(([, b]) => b)];
  return mean(([a, b]) => (a - x) * (b - y)) / Math.sqrt(mean(([a]) => (a - x) ** 2) * mean(([, b]) => (b - y) ** 2));
}
