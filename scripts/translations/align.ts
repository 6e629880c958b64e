import { storedText } from '../../src/scripture/stored.js';
import { wordsOf } from '../../src/scripture/words.js';
import type { Verses } from './sword.js';

const REACH = 10;
const CLEARLY_BETTER = 1.5;

/**
 * The verses that are clearly more like a nearby verse of the KJV than like the one with their number, and that verse.
 * It needs no dictionary: two words translate each other when they keep turning up under the same numbers.
 */
export function findMoved(kjv: Verses, other: Verses): Map<string, string> {
  const ids = [...kjv.keys()];
  const bags = (verses: Verses): Set<string>[] =>
    ids.map((id) => new Set(wordsOf(storedText(verses.get(id) ?? '')).map(({ key }) => key)));
  const [english, foreign] = [bags(kjv), bags(other)];
  const places = placesOf(english);
  const meanings = new Map<string, string>();
  for (const [word, where] of placesOf(foreign)) {
    const shared = new Map<string, number>();
    for (const i of where) for (const each of english[i] ?? []) shared.set(each, (shared.get(each) ?? 0) + 1);
    let best = 0;
    for (const [each, count] of shared) {
      const dice = count / (where.length + (places.get(each)?.length ?? 0));
      if (count < 3 || dice <= best) continue;
      best = dice;
      meanings.set(word, each);
    }
  }
  const weight = (words: Iterable<string>): number =>
    [...words].reduce((sum, word) => sum + Math.log(ids.length / (places.get(word)?.length ?? 1)), 0);

  const offsets = new Map<number, number>();
  ids.forEach((_, i) => {
    const meant = [...new Set([...(foreign[i] ?? [])].flatMap((word) => meanings.get(word) ?? []))];
    const likeness = (words = new Set<string>()): number =>
      weight(meant.filter((word) => words.has(word))) / (weight(meant) + weight(words) + 20);
    let best = Math.max(0.12, likeness(english[i]) * CLEARLY_BETTER);
    for (let j = i - REACH; j <= i + REACH; j++) {
      const score = likeness(english[j]);
      if (score <= best) continue;
      best = score;
      offsets.set(i, j - i);
    }
  });
  // A lone likeness is chance. Believe it when the next verse has moved as far, or the two have changed places.
  const believed = [...offsets].filter(([i, by]) => offsets.get(i + 1) === by || offsets.get(i + by) === -by);
  return new Map(believed.map(([i, by]) => [ids[i] as string, ids[i + by] as string]));
}

function placesOf(bags: readonly Set<string>[]): Map<string, number[]> {
  const places = new Map<string, number[]>();
  bags.forEach((bag, i) => {
    for (const word of bag) places.get(word)?.push(i) ?? places.set(word, [i]);
  });
  return places;
}
