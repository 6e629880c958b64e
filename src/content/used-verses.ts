import { basename } from 'node:path';
import type { BookId } from '../rules/books.js';
import type { Passage, Position } from '../rules/references.js';
import type { Reporter } from './checked-file.js';
import type { DataPath } from './diagnostic.js';

interface Use {
  readonly first: number;
  readonly last: number;
  readonly reference: string;
  readonly file: Reporter;
  readonly path: DataPath;
}

/** The passages that a deck's cards have taken so far. No verse may be on two cards. */
export class UsedVerses {
  /** In order, and never overlapping. */
  private readonly byBook = new Map<BookId, Use[]>();

  /** Whether no verse of the passage is taken. If one is, says so at `path`. */
  isFree(passage: Passage, file: Reporter, path: DataPath): boolean {
    const uses = this.byBook.get(passage.book) ?? [];
    const [first, last] = [ordinal(passage.start), ordinal(passage.end)];
    const other = uses[firstEndingFrom(uses, first)];
    if (!other || other.first > last) return true;
    const at = other.file.locate(other.path);
    const place = `line ${at.line}${other.file === file ? '' : ` of ${basename(at.file)}`}`;
    const isSame = other.first === first && other.last === last;
    const message = isSame
      ? `${other.reference} is used twice: it is already on ${place}.`
      : `This shares a verse with ${other.reference}, which is already on ${place}.`;
    file.error(path, 'duplicate-verse', message, 'Choose another verse, or delete one of the two cards.');
    return false;
  }

  take(passage: Passage, reference: string, file: Reporter, path: DataPath): void {
    const uses = this.byBook.get(passage.book) ?? [];
    this.byBook.set(passage.book, uses);
    const first = ordinal(passage.start);
    uses.splice(firstEndingFrom(uses, first), 0, { first, last: ordinal(passage.end), reference, file, path });
  }
}

function ordinal({ chapter, verse }: Position): number {
  return chapter * 1000 + verse;
}

function firstEndingFrom(uses: readonly Use[], verse: number): number {
  let [low, high] = [0, uses.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((uses[middle] as Use).last < verse) low = middle + 1;
    else high = middle;
  }
  return low;
}
