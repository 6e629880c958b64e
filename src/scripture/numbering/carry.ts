// Finds where one translation has the words of a passage of another.
import { comparePositions, formatReference, type Passage, type Position, toOsis } from '../../rules/references.js';
import { openTranslation } from '../bundled.js';
import { cover, holds, verseAt } from '../passages.js';
import { lastVerseOf, type Translation } from '../translation.js';
import type { Link, LinkEnd } from './table.js';

/** The verses that hold the words, and perhaps others besides. */
export interface Carried {
  readonly passage: Passage;
  /** The words at which they begin, if the first verse has others before them. */
  readonly from?: string;
  /** The words before which they end, if the last verse has others after them. */
  readonly before?: string;
  /** Whether the verses have other words, and no table says which. */
  readonly isMixed?: boolean;
}

/** Why there are no such verses: the first or the last is left out, they are not side by side, or nothing can be told. */
export type Lost = 'omitted' | 'scattered' | 'unknown';

/** A link, turned the way that it is being followed. */
interface Step {
  readonly from?: LinkEnd;
  readonly to?: LinkEnd;
}

export function carry(passage: Passage, source: Translation, target: Translation): Carried | Lost {
  if (source === target) return { passage };
  if (source.isIrregular(passage)) return 'unknown';
  const kjv = openTranslation('kjv');
  const inKjv = follow(passage, [source, kjv], source.links(passage.book), 'own');
  if (typeof inKjv === 'string') return inKjv;
  const found = follow(inKjv.passage, [kjv, target], target.links(passage.book), 'kjv');
  if (typeof found === 'string') return found;
  if (target.isIrregular(found.passage)) return 'unknown';
  if (isWhole(inKjv)) return found;
  // The table names words of the KJV, which cannot be sought in a third translation.
  return target === kjv ? inKjv : { passage: found.passage, isMixed: true };
}

/** Whether the passage was carried to the very verses of the same numbers. */
export function isUnmoved(passage: Passage, carried: Carried | Lost): boolean {
  return typeof carried !== 'string' && isWhole(carried) && toOsis(carried.passage) === toOsis(passage);
}

export function isWhole({ from, before, isMixed }: Carried): boolean {
  return !from && !before && !isMixed;
}

function follow(
  passage: Passage,
  [source, target]: readonly [Translation, Translation],
  links: readonly Link[],
  side: keyof Link,
): Carried | Lost {
  if (!links.some(({ own, kjv }) => holds(passage, own) || holds(passage, kjv))) return { passage };
  const { book } = passage;
  const steps = links.map((link): Step => ({ from: link[side], to: link[side === 'own' ? 'kjv' : 'own'] }));
  const verses = positionsIn(passage, source).map((position) => {
    const linked = steps.filter(({ from }) => isAt(from, position));
    return linked.length > 0 ? linked : [{ from: position, to: position }];
  });
  if ([verses[0], verses.at(-1)].some((taken) => !taken?.some(({ to }) => to))) return 'omitted';

  const taken = new Set(verses.flat());
  const reached = cover([...taken].flatMap(({ to }) => (to ? verseAt(book, to) : [])));
  const others = steps.filter((step) => step.from && !taken.has(step) && holds(reached, step.to));
  const isAtEnd = ({ to }: Step): boolean => isAt(to, reached.start) || isAt(to, reached.end);
  const isStray = (position: Position): boolean =>
    !holds(passage, position) && !steps.some(({ to }) => isAt(to, position));
  if (!others.every(isAtEnd) || positionsIn(reached, target).some(isStray)) return 'scattered';
  if (others.length === 0) return { passage: reached };

  const opening = steps.filter(({ to }) => isAt(to, reached.start));
  const closing = steps.filter(({ to }) => isAt(to, reached.end));
  const first = opening.findIndex((step) => taken.has(step));
  const next = closing.findLastIndex((step) => taken.has(step)) + 1;
  const [from, before] = [opening[first]?.to?.opening, closing[next]?.to?.opening];
  const isTold = (from || opening.length === 0 || first === 0) && (before || next === closing.length);
  return isTold ? { passage: reached, from, before } : { passage: reached, isMixed: true };
}

function positionsIn({ book, start, end }: Passage, translation: Translation): Position[] {
  const positions: Position[] = [];
  for (let chapter = start.chapter; chapter <= end.chapter; chapter++) {
    const last = chapter === end.chapter ? end.verse : lastVerseOf(translation.verses(book), chapter);
    const first = chapter === start.chapter ? start.verse : 1;
    for (let verse = first; verse <= last; verse++) positions.push({ chapter, verse });
  }
  return positions;
}

function isAt(place: Position | undefined, position: Position): boolean {
  return place !== undefined && comparePositions(place, position) === 0;
}

/** Says how a translation's passage is not the KJV's passage of the same numbers, if it is not. */
export function numberingNote(translation: Translation, passage: Passage): string | undefined {
  const { name, bookNames } = translation;
  const kjv = openTranslation('kjv');
  const local = formatReference(passage, bookNames);
  const [inKjv, foundAt] = [carry(passage, translation, kjv), carry(passage, kjv, translation)];
  if (isUnmoved(passage, inKjv) && isUnmoved(passage, foundAt)) return undefined;
  if (inKjv === 'unknown') return `the ${name} numbers the verses around ${local} in a way of its own`;
  if (foundAt === 'omitted') return `the ${name} leaves out ${local}, which the King James Version has`;

  const has = (each: Translation): boolean =>
    passage.end.verse <= lastVerseOf(each.verses(passage.book), passage.end.chapter);
  const facts: string[] = [];
  if (has(translation) && typeof inKjv !== 'string') {
    facts.push(`its ${local} has words of the KJV's ${formatReference(inKjv.passage)}`);
  }
  if (has(kjv) && typeof foundAt !== 'string') {
    facts.push(`the KJV's ${formatReference(passage)} is at ${formatReference(foundAt.passage, bookNames)}`);
  }
  if (!has(translation) && !has(kjv)) return undefined;
  return `the ${name} numbers verses differently: ${facts.join(', and ') || `its ${local} is not the KJV's`}`;
}
