import { basename } from 'node:path';
import type { DataPath } from '../core/problem.js';
import type { BookId } from '../rules/books.js';
import { countLeading } from '../rules/lists.js';
import type { Passage } from '../rules/references.js';
import { comparePositions, toOsis } from '../rules/references.js';
import { overlaps } from '../scripture/passages.js';
import type { Reporter } from './checked-file.js';

const CHOOSE_ANOTHER = 'Choose another verse, or delete one of the two cards.';

interface Use {
  readonly passage: Passage;
  readonly reference: string;
  readonly file: Reporter;
  readonly path: DataPath;
}

/** The passages that a deck's cards have taken so far. No verse may be on two cards. */
export class UsedVerses {
  /** In order, and never overlapping. */
  private readonly byBook = new Map<BookId, Use[]>();

  /** Whether no verse of the passage is taken. If one is, says so at `path`. */
  isFree(passage: Passage, file: Reporter, path: DataPath, hint: string = CHOOSE_ANOTHER): boolean {
    const uses = this.byBook.get(passage.book) ?? [];
    const other = uses[firstReaching(uses, passage)];
    if (!other || !overlaps(other.passage, passage)) return true;
    const at = other.file.locate(other.path);
    const place = `line ${at.line}${other.file === file ? '' : ` of ${basename(at.file)}`}`;
    const isSame = toOsis(other.passage) === toOsis(passage);
    const message = isSame
      ? `${other.reference} is used twice: it is already on ${place}.`
      : `This shares a verse with ${other.reference}, which is already on ${place}.`;
    file.error(path, 'duplicate-verse', message, hint);
    return false;
  }

  take(passage: Passage, reference: string, file: Reporter, path: DataPath): void {
    const uses = this.byBook.get(passage.book) ?? [];
    this.byBook.set(passage.book, uses);
    uses.splice(firstReaching(uses, passage), 0, { passage, reference, file, path });
  }
}

/** The index of the first use that does not end before the passage. */
function firstReaching(uses: readonly Use[], { start }: Passage): number {
  return countLeading(uses, ({ passage }) => comparePositions(passage.end, start) < 0);
}
