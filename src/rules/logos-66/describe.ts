import type { Logos66Deck, Need } from '../decks.js';
import { counted } from '../wording.js';
import { findGroup } from './patterns.js';

/** A need as a phrase, such as "a run of 4" or "3 books of 13 chapters or more". */
export function describeNeed(deck: Logos66Deck, need: Need): string {
  const books = counted(need.size, 'book');
  switch (need.kind) {
    case 'run':
      return `a run of ${need.size}`;
    case 'set':
      return need.size === 2 ? 'a pair' : `a set of ${need.size}`;
    case 'group':
      if (need.of === undefined) return `${books} of any one category`;
      return `${books} from ${findGroup(deck, need.of)?.name ?? need.of}`;
    case 'chapters':
      return `${books} of ${describeLength(need.min, need.max)}`;
  }
}

function describeLength(min: number | undefined, max: number | undefined): string {
  const chapters = (count: number): string => counted(count, 'chapter');
  if (max === undefined) return min === undefined ? 'any length' : `${chapters(min)} or more`;
  if (max === (min ?? 1)) return chapters(max);
  return min === undefined ? `${chapters(max)} or fewer` : `${min} to ${chapters(max)}`;
}
