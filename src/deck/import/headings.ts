// What each column holds, by its heading and by what stands under it.

import type { Kind } from '../../kinds/kind.js';
import { isChapters } from '../../rules/passage.js';
import { isTranslationName } from '../../scripture/well-known.js';
import { nameKey } from '../edit/names.js';
import type { References } from '../edit/references.js';
import type { FieldTable } from '../fields.js';
import { mapValues } from '../yaml/values.js';
import { columnsOf, headingsOf } from './columns.js';
import { findCitations } from './lines/citations.js';
import type { Row } from './table.js';

/** The index of each column that is read, by the name of its field or of its part of a reference. */
export type Columns = Readonly<Record<string, number | undefined>>;
type CellTest = (cell?: string) => boolean;

// Headings are written as `nameKey` gives them. Where several columns fit, the earlier heading wins.
const STARTS = 'start starting first from begin beginning desde'.split(' ');
const ENDS = 'end ending last final to through thru until till stop hasta'.split(' ');
const REFERENCE_PARTS = {
  ref: [
    ...'reference ref references refs biblereference bibleref scripturereference versereference verseref'.split(' '),
    ...'referencia cita passage biblepassage pasaje scripture bibleverse memoryverse'.split(' '),
    ...paired(STARTS, 'reference ref'),
  ],
  startBook: ['book', 'bookname', 'libro'],
  startChapter: ['chapter', 'chap', 'ch', 'capitulo', ...paired(STARTS, 'chapter')],
  startVerse: [...'verse verses vs v vv versenumber versiculo versiculos'.split(' '), ...paired(STARTS, 'verse')],
  endChapter: paired(ENDS, 'chapter chap ch capitulo'),
  endVerse: paired(ENDS, 'verse vs v versiculo reference ref'),
};
/** These head the words only where sentences stand under them. */
const WORDS = 'verse verses scripture passage bibleverse memoryverse words quote quotation versiculo'.split(' ');

/** `end` and `verse` as `endverse` and `verseend`. */
function paired(words: readonly string[], nouns: string): string[] {
  return nouns.split(' ').flatMap((noun) => words.flatMap((word) => [word + noun, noun + word]));
}

const beginsWithNumber: CellTest = (cell = '') => /^\d.{0,20}$/.test(cell);
export const isVerseNumber: CellTest = (cell = '') => /^\d{1,3}(?:[.,]0+)?$/.test(cell);
const isChapterAndVerse: CellTest = (cell = '') => /^\d{1,3}:\d/.test(cell);
const hasChapterAndVerse: CellTest = (cell = '') => /\d[:.,]\d/.test(cell);
const isSentence: CellTest = (cell = '') => /^\D+(?: \D+){3}/.test(cell.slice(0, 40));

/** The headings and the references that one deck understands. */
export class Vocabulary {
  readonly fields: FieldTable;
  readonly describing: readonly string[];
  private readonly headings: Record<string, readonly string[]>;

  constructor(
    kind: Kind,
    readonly references: References,
    readonly ignoresText: boolean = false,
  ) {
    this.fields = columnsOf(kind) ?? {};
    this.describing = kind.table?.describing ?? [];
    const own = headingsOf(this.fields);
    // A heading that a field has is no part of a reference.
    const taken = Object.values(own).flat();
    const parts = mapValues(REFERENCE_PARTS, (all, part) => [
      ...(own[part] ?? []),
      ...all.filter((each) => !taken.includes(each)),
    ]);
    this.headings = { ...own, ...parts };
  }

  /** "Jude" alone is likelier a name or a book's column than the whole letter. */
  readonly isReference: CellTest = (cell = '') => /.\d/.test(cell) && this.references.passageOf(cell) !== undefined;

  /** "Mark 5" and "Col 2" may be other things than chapters. */
  readonly namesVerses: CellTest = (cell) => {
    const passage = this.references.passageOf(cell);
    return passage !== undefined && !isChapters(passage);
  };

  /** Whether it has a reference, right or wrong, among whatever else. */
  readonly cites: CellTest = (cell = '') => findCitations(cell, this.references).length > 0;

  readonly isTranslation = (words: string): boolean =>
    words.length < 60 && /\p{L}/u.test(words) && (isTranslationName(words) || this.references.isOwnTag(words));

  /** The field or the part of a reference that a key heads. */
  headedBy(key: string): string | undefined {
    return Object.keys(this.headings).find((name) => this.headings[name]?.includes(key));
  }

  /** `Reference (KJV)` and `Verse 2` are references, but `Verse (to)` is no first verse. */
  keyOf(cell: string = ''): string {
    if (cell.length > 60) return '';
    return this.headedBy(nameKey(cell))
      ? nameKey(cell)
      : nameKey(cell.replace(/\(.*\)|(?<=^(?:ref|vers|pas|scrip)\D*)\d$/i, ''));
  }

  /** Undefined if the row is not one of headings. */
  columnsUnder({ cells }: Row, below: readonly Row[]): Columns | undefined {
    const typed = cells.map((cell) => this.keyOf(cell));
    const headed = mapValues(this.headings, (all) => called(typed, all)[0]);
    // A declared field's column is its own, though it be headed Quote or To.
    const keys = typed.map((key) => (this.fields[this.headedBy(key) ?? '']?.isDeclared ? '' : key));
    const { ref, startBook, startChapter, startVerse, endChapter, endVerse, ...fields } = headed;
    const start = this.startOfReference(keys, headed, below);
    if (!start)
      return this.describing.length > 0 && this.describing.every((name) => name in fields) ? fields : undefined;

    // "To" may as well head a date or a name, so it ends a range only where it holds what could.
    const ends = called(keys, ENDS);
    const next = ends.filter((index) => index === (start.ref ?? start.startVerse ?? start.startChapter ?? 0) + 1);
    const end =
      mostOften(ends, below, this.isReference) ??
      mostOften(start.startBook === undefined ? next : ends, below, isVerseNumber) ??
      mostOften(next, below, isChapterAndVerse);
    const isFree = (index: number | undefined): boolean => !Object.values(start).includes(index);
    const text = fields.text ?? mostOften(called(keys, WORDS).filter(isFree), below, isSentence);
    // "Label" may as well head topics, which must not be printed in place of the references.
    const mayBeTopics = keys[fields.label ?? -1] === 'label';
    const label = mayBeTopics ? mostOften(called(keys, ['label']), below, hasChapterAndVerse) : fields.label;
    const rest = { ...fields, text, label, endChapter, endVerse: endVerse ?? end };
    return { ...mapValues(rest, (index) => (isFree(index) ? index : undefined)), ...start };
  }

  /** The column of references, or those of book, chapter and verse. */
  private startOfReference(keys: readonly string[], headed: Columns, below: readonly Row[]): Columns | undefined {
    const { startBook, startChapter, startVerse, ...others } = headed;
    const references = called(keys, this.headings.ref);
    const verses = called(keys, this.headings.startVerse);
    const starts = called(keys, STARTS);
    const withReferences = (indexes: number[]): number | undefined =>
      mostOften(indexes, below, (cell = '') => this.isReference(cell.replace(/\*+/g, '')));
    // "Verse" and "Scripture" may head the references, the words, or only the numbers.
    const whole = withReferences([...references, ...verses]) ?? withReferences(starts);
    if (whole !== undefined) return { ref: whole };
    const joint = keys.findIndex((key) => /^ch(?:apter)?(?:and)?v(?:erses?|s)?$/.test(key));
    const numbered = [verses, starts, references].map((indexes) => mostOften(indexes, below, beginsWithNumber));
    const numbers = joint >= 0 ? joint : (numbered.find((index) => index !== undefined) ?? startVerse);
    if (startBook !== undefined && (numbers ?? startChapter) !== undefined) {
      return mapValues({ startBook, startChapter, startVerse: numbers }, (index) => index);
    }
    // Beside a known heading, the references may stand under any.
    const ref = references[0] ?? startVerse ?? withReferences(Object.keys(others).length > 0 ? [...keys.keys()] : []);
    return ref === undefined ? undefined : { ref };
  }
}

/** The columns that have one of these headings, the best first. */
function called(keys: readonly string[], headings: readonly string[] = []): number[] {
  return headings.flatMap((heading) => keys.flatMap((key, index) => (key === heading ? index : [])));
}

/** The column in which most cells pass the test, if any does. */
export function mostOften(indexes: readonly number[], rows: readonly Row[], test: CellTest): number | undefined {
  const counts = indexes.map((index) => rows.filter(({ cells }) => test(cells[index])).length);
  const most = counts.reduce((a, b) => Math.max(a, b), 0);
  return most > 0 ? indexes[counts.indexOf(most)] : undefined;
}
