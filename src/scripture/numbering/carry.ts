// Finds where one translation has the words of a passage of another.
import {
  comparePositions,
  formatReference,
  isChapters,
  isOneVerse,
  type Passage,
  type Position,
  toOsis,
  wholeChapters,
} from '../../rules/references.js';
import { openTranslation } from '../bundled.js';
import {
  cover,
  hasLetters,
  holds,
  inVerses,
  joinedIn,
  positionsIn,
  splitAtGaps,
  verseAt,
  withoutLetters,
} from '../passages.js';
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
  const parts: Carried[] = [];
  for (const stretch of splitAtGaps(passage)) {
    const part = hasLetters(stretch) ? carryLettered(stretch, source, target) : carryStretch(stretch, source, target);
    if (typeof part === 'string' || !passage.stretches) return part;
    const last = parts.at(-1)?.passage;
    if (last && comparePositions(last.end, part.passage.start) >= 0) return 'scattered';
    // A chapter cannot be written after verses, where its number would be read as a verse's.
    parts.push(
      last && !isChapters(last) && isChapters(part.passage)
        ? { ...part, passage: inVerses(target, part.passage) }
        : part,
    );
  }
  const joined = joinedIn(
    target,
    passage.book,
    parts.map((part) => part.passage),
  );
  return parts.every(isWhole) ? { passage: joined } : { passage: joined, isMixed: true };
}

/** A letter holds only for a verse that both translations begin and end alike. */
function carryLettered(passage: Passage, source: Translation, target: Translation): Carried | Lost {
  const carried = carryStretch(withoutLetters(passage), source, target);
  if (typeof carried === 'string') return carried;
  const [start, end] = (['start', 'end'] as const).map((side): Position => {
    const { letter } = passage[side];
    const alone = carryStretch(verseAt(passage.book, passage[side]), source, target);
    const isAlike = typeof alone !== 'string' && isWhole(alone) && isOneVerse(alone.passage);
    return letter && isAlike ? { ...carried.passage[side], letter } : carried.passage[side];
  }) as [Position, Position];
  return { ...carried, passage: { book: passage.book, start, end } };
}

function carryStretch(passage: Passage, source: Translation, target: Translation): Carried | Lost {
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
  const isKept = (taken: Step[] | undefined): boolean => !!taken?.some(({ to }) => to);
  // A chapter is whole without a verse that the other Bible does not number, such as a Psalm's title.
  if (!(isChapters(passage) ? verses.some(isKept) : [verses[0], verses.at(-1)].every(isKept))) return 'omitted';

  const taken = new Set(verses.flat());
  const reached = cover([...taken].flatMap(({ to }) => (to ? verseAt(book, to) : [])));
  const others = steps.filter((step) => step.from && !taken.has(step) && holds(reached, step.to));
  const isAtEnd = ({ to }: Step): boolean => isAt(to, reached.start) || isAt(to, reached.end);
  const isStray = (position: Position): boolean =>
    !holds(passage, position) && !steps.some(({ to }) => isAt(to, position));
  if (!others.every(isAtEnd) || positionsIn(reached, target).some(isStray)) return 'scattered';
  if (others.length === 0) return { passage: isChapters(passage) ? asChapters(reached, target, steps) : reached };

  const opening = steps.filter(({ to }) => isAt(to, reached.start));
  const closing = steps.filter(({ to }) => isAt(to, reached.end));
  const first = opening.findIndex((step) => taken.has(step));
  const next = closing.findLastIndex((step) => taken.has(step)) + 1;
  const [from, before] = [opening[first]?.to?.opening, closing[next]?.to?.opening];
  const isTold = (from || opening.length === 0 || first === 0) && (before || next === closing.length);
  return isTold ? { passage: reached, from, before } : { passage: reached, isMixed: true };
}

/** The chapters that the verses fill, but for verses that only `target` numbers. Otherwise the verses. */
function asChapters(reached: Passage, target: Translation, steps: readonly Step[]): Passage {
  const chapters = { book: reached.book, ...wholeChapters(reached.start.chapter, reached.end.chapter) };
  const isAdded = (position: Position): boolean => steps.some(({ from, to }) => !from && isAt(to, position));
  const isFilled = positionsIn(chapters, target).every((position) => holds(reached, position) || isAdded(position));
  return isFilled && holds(inVerses(target, chapters), reached.end) ? chapters : reached;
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
    (isChapters(passage) ? 1 : passage.end.verse) <= lastVerseOf(each.verses(passage.book), passage.end.chapter);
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
