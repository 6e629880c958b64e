import { formatReference, type Passage, toOsis } from '../rules/references.js';
import { contains, cover, fromOsis, overlaps } from './passages.js';
import type { Translation } from './translation.js';

/** Where a translation has the words of some verses of the KJV. Without `own`, it leaves them out. */
export interface Shift {
  readonly own: Passage | undefined;
  readonly kjv: Passage;
}

/** Reads a line of a translation's numbering.txt: two OSIS references, the first of which may be `-`. */
export function parseShift(line: string): Shift {
  const [own = '', kjv = ''] = line.split(' ');
  return { own: own === '-' ? undefined : fromOsis(own), kjv: fromOsis(kjv) };
}

/** Says how a translation's passage is not the KJV's passage of the same numbers, if it is not. */
export function describeShifts(
  { name, bookNames }: Pick<Translation, 'name' | 'bookNames'>,
  shifts: readonly Shift[],
  passage: Passage,
): string | undefined {
  const local = (each: Passage): string => formatReference(each, bookNames);
  const holding = shifts.filter(({ own }) => own && overlaps(own, passage));
  const numbered = shifts.filter(({ kjv }) => overlaps(kjv, passage));
  const omitted = numbered.find(({ own }) => !own);
  if (omitted) return `the ${name} leaves out ${local(omitted.kjv)}, which the King James Version has`;

  const involved = [...holding, ...numbered];
  if (involved.every(({ own, kjv }) => own && contains(passage, own) && contains(passage, kjv))) return undefined;
  if (involved.every(({ own, kjv }) => own && toOsis(own) === toOsis(kjv))) {
    const both = local(cover(involved.map(({ kjv }) => kjv)));
    return `the ${name} divides ${both} otherwise than the King James Version: some words are in the other verse`;
  }
  // An end of the passage that no shift touches is the same verse in both.
  const still = [passage.start, passage.end]
    .map((position) => ({ book: passage.book, start: position, end: position }))
    .filter((end) => !involved.some(({ own, kjv }) => overlaps(kjv, end) || (own && overlaps(own, end))));
  const facts: string[] = [];
  if (holding.length) {
    const holds = formatReference(cover([...holding.map(({ kjv }) => kjv), ...still]));
    facts.push(`its ${local(passage)} has words of the KJV's ${holds}`);
  }
  if (numbered.length) {
    const foundAt = local(cover([...numbered.flatMap(({ own }) => own ?? []), ...still]));
    facts.push(`the KJV's ${formatReference(passage)} is at ${foundAt}`);
  }
  return `the ${name} numbers verses differently: ${facts.join(', and ')}`;
}
