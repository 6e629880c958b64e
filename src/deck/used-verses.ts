// Finds a verse that is on two cards, or where cards may share one, the very same card twice.
import { basename } from 'node:path';
import type { BookId } from '../rules/books.js';
import type { Verse } from '../rules/decks.js';
import { countLeading } from '../rules/lists.js';
import { comparePositions, overlaps, type Passage, type Stretch, stretchesOf, toOsis } from '../rules/references.js';
import { plain } from '../scripture/words.js';
import type { Place } from './place.js';

/** What a deck's cards have taken so far. Each method says so at `place` if the answer is no. */
export interface Taken {
  isFree(passage: Passage, place: Place, hint: string): boolean;
  /** Whether the card may stay. Its words are not to be compared if they are only a stand-in for those that it asks for. */
  take(passage: Passage, verse: Verse, place: Place, hasOwnWords: boolean): boolean;
}

interface Use {
  readonly stretch: Stretch;
  readonly passage: Passage;
  readonly reference: string;
  readonly place: Place;
}

/** No verse may be on two cards. */
export class UsedVerses implements Taken {
  /** Each stretch on its own, in order, and never overlapping. */
  private readonly byBook = new Map<BookId, Use[]>();

  isFree(passage: Passage, place: Place, hint: string): boolean {
    const uses = this.byBook.get(passage.book) ?? [];
    const near = stretchesOf(passage).map((stretch) => uses[firstReaching(uses, stretch)]);
    const other = near.find((use) => use && overlaps(use.passage, passage));
    if (!other) return true;
    const { reference } = other;
    if (toOsis(other.passage) === toOsis(passage)) {
      place.error('duplicate-verse', usedTwice(reference, other.place, place), hint, { reference });
    } else {
      const message = `This shares a verse with ${reference}, which is already on ${lineOf(other.place, place)}.`;
      place.error('duplicate-verse', message, hint, { overlaps: reference });
    }
    return false;
  }

  take(passage: Passage, { reference }: Verse, place: Place): boolean {
    const uses = this.byBook.get(passage.book) ?? [];
    this.byBook.set(passage.book, uses);
    for (const stretch of stretchesOf(passage)) {
      uses.splice(firstReaching(uses, stretch), 0, { stretch, passage, reference, place });
    }
    return true;
  }
}

/** Cards may share a verse, but no two may have the same verses and the same words. */
export class UsedWords implements Taken {
  private readonly places = new Map<string, Place>();
  /** The first card of each passage. Most have no second, and their words need no comparing. */
  private readonly firsts = new Map<string, { readonly text: string; readonly place: Place }>();

  isFree(): boolean {
    return true;
  }

  take(_: Passage, { osis, reference, text }: Verse, place: Place, hasOwnWords: boolean): boolean {
    if (!hasOwnWords) return true;
    const first = this.firsts.get(osis);
    if (!first) {
      this.firsts.set(osis, { text, place });
      return true;
    }
    const other = plain(first.text) === plain(text) ? first.place : this.places.get(`${osis} ${plain(text)}`);
    if (other) {
      const hint = 'Delete one of the two cards, or give one other words with `text`.';
      place.error('duplicate-verse', usedTwice(reference, other, place), hint, { reference });
    } else this.places.set(`${osis} ${plain(text)}`, place);
    return !other;
  }
}

/** The index of the first use that does not end before the stretch. */
function firstReaching(uses: readonly Use[], { start }: Stretch): number {
  return countLeading(uses, ({ stretch }) => comparePositions(stretch.end, start) < 0);
}

function usedTwice(reference: string, first: Place, second: Place): string {
  return `${reference} is used twice: it is already on ${lineOf(first, second)}.`;
}

function lineOf(place: Place, seenFrom: Place): string {
  const { line, file } = place.locate();
  return `line ${line}${place.file === seenFrom.file ? '' : ` of ${basename(file)}`}`;
}
