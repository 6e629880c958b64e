// One row of a list, taken apart: its references, and what stands round them.
import type { Problem } from '../../../core/problem.js';
import { quote } from '../../../core/wording.js';
import type { References } from '../../edit/references.js';
import type { Vocabulary } from '../headings.js';
import type { Row } from '../table.js';
import { type Citation, findCitations, referenceOf } from './citations.js';
import { type Owner, ownersOfNumbers } from './counting.js';
import { isMarkdownHeading, withoutBullet, withoutMarkdown, withoutNumbering } from './markup.js';

export interface Mention {
  readonly citation: Citation;
  readonly column: number;
  /** The name of a translation that follows it. */
  tag?: string;
}

/** Words beside the references: the verse's, a category or a note. */
export interface Phrase {
  readonly text: string;
  /** How far from the references: -1 is next before them, and 1 next after. Phrases at one place are of one sort. */
  readonly place: number;
  readonly column: number;
  /** Whether nothing but a space parts it from the reference. */
  readonly isRunOn: boolean;
}

/** Its members are taken away as they are understood. What is left is named as passed over. */
export interface Line {
  readonly row: Row;
  /** Its cells with tabs between them, without Markdown and bullet. */
  readonly text: string;
  readonly isHeading: boolean;
  /** Whether it has a bullet or a number. */
  readonly isItem: boolean;
  readonly notes: string[];
  /** Those from which its words and its category were taken. */
  readonly columns: number[];
  mentions: Mention[];
  phrases: Phrase[];
  /** Whether its references were found to be only a title's or a remark's. */
  isDemoted?: boolean;
  /** The verse's. */
  words?: string;
  /** Whether those words were taken only for where they stand. */
  isUnlike?: boolean;
  category?: string;
  /** The category of the rows above, for a new card. */
  inherited?: string;
  /** Why it cannot be read. */
  doubt?: Problem;
}

const SEPARATORS = /^[\s\p{Pd}:|,;.=>~→]*/u;
const TRAILING_SEPARATORS = /(?<![ \p{Pd}:|,;=>~→([])[ \p{Pd}:|,;=>~→([]*$/u;
const NOTE = /^[ .,]*(?:[([]([^()[\]\t]*)[)\]]|([*†‡✓✔★☆⭐]+))/u;
const ADDRESS = / ?https?:\/\/\S+/g;
const ONE_EACH = 'Give each reference a line of its own, or put a note in brackets.';

export function doubt(message: string, hint: string): Problem {
  return { code: 'ambiguous-list', message, hint };
}

export function takePhrase(line: Line, place: number): string {
  const phrase = line.phrases.find((each) => each.place === place) as Phrase;
  line.phrases = line.phrases.filter((each) => each !== phrase);
  line.columns.push(phrase.column);
  return phrase.text;
}

/** `cellsOf` gives those of a row that are to be read, each in its column. */
export function readLines(
  rows: readonly Row[],
  cellsOf: (row: Row) => readonly string[],
  vocabulary: Vocabulary,
): Line[] {
  const { references } = vocabulary;
  const scanned = rows.map((row) => {
    const written = cellsOf(row).map(withoutMarkdown).join('\t');
    // An address may spell a reference: /JHN.3.16.
    const typed = written.replace(ADDRESS, '');
    const text = withoutBullet(typed);
    return { row, typed, text, notes: [...(written.match(ADDRESS) ?? [])], citations: citationsOf(text, references) };
  });
  const openers = scanned.flatMap(({ text, citations: [citation] }) =>
    citation ? { lead: text.slice(0, citation.start), citation } : [],
  );
  const owners = ownersOfNumbers(openers, references).values();
  return scanned.map(({ row, typed, text, notes, citations: [first, ...others] }) => {
    const owner = first && owners.next().value;
    const citations = first ? [owner === 'list' ? withoutOrdinal(first) : first, ...others] : [];
    const lead = text.slice(0, citations[0]?.start).trim();
    const isHeading = isMarkdownHeading(typed);
    const isItem = !isHeading && (text !== typed || withoutNumbering(lead) !== lead);
    const line: Line = { row, text, isHeading, isItem, notes, columns: [], mentions: [], phrases: [] };
    if (first) takeApart(line, citations, vocabulary);
    if (first) line.doubt ??= numberInDoubt(citations, owner) ?? struckOut(typed);
    return line;
  });
}

/** The parser knows forms, such as "the 23rd Psalm", that only a whole line can be seen to have. */
function citationsOf(text: string, references: References): Citation[] {
  const found = findCitations(text, references);
  const [first] = found;
  if (first && (first.ordinal || !/^\d\S*\p{L} $/u.test(text.slice(0, first.start)))) return found;
  const passage = /\d/.test(text) && !/[\t,]/.test(text) ? references.passageOf(text) : undefined;
  const isWhole = passage && !passage.tag && withoutNumbering(text) !== '';
  return isWhole ? [{ start: 0, end: text.length, ordinal: '', name: '', numbers: text }] : found;
}

function withoutOrdinal(citation: Citation): Citation {
  return { ...citation, start: citation.start + citation.ordinal.length, ordinal: '' };
}

function numberInDoubt(citations: readonly Citation[], owner: Owner | undefined): Problem | undefined {
  const unclear = owner === 'either' ? citations[0] : citations.find(({ isEntangled }) => isEntangled);
  if (!unclear) return undefined;
  const message = `The number before ${quote(unclear.name.trim())} may be the book's, or belong to what comes before it.`;
  return doubt(message, 'Mend the number, or put a semicolon before the reference.');
}

function struckOut(typed: string): Problem | undefined {
  const [struck] = /~~[^~]+~~/.exec(typed) ?? [];
  const hint = 'Delete the line to leave it out, or take the marks off to keep it.';
  return struck ? { code: 'bad-reference', message: `${quote(struck)} is struck out.`, hint } : undefined;
}

function takeApart(line: Line, citations: readonly Citation[], vocabulary: Vocabulary): void {
  const { text } = line;
  const before = text.slice(0, citations[0]?.start).split('\t');
  let column = before.length - 1;
  addPhrases(line, before.reverse(), -1, column);
  for (const [index, citation] of citations.entries()) {
    const [mention, next] = [{ citation, column }, citations[index + 1]];
    const gap = text.slice(citation.end, next?.start);
    const rest = withoutNotes(gap, mention, line, vocabulary);
    line.mentions.push(mention);
    if (!next && /^[-–]$/.test(gap)) line.doubt ??= doubt('The range has no end.', 'Give its last verse.');
    if (next && /^ ?\p{Pd} ?$/u.test(gap))
      line.doubt ??= doubt('This may be a range, or a chapter as a heading and a verse of it.', ONE_EACH);
    if (!next) addPhrases(line, rest.split('\t'), 1, column);
    else if (isRepeated(citation, next, vocabulary.references) && citations.length === 2 && /\p{L}/u.test(rest)) {
      // The reference is said before the words and after them.
      addPhrases(line, rest.replace(TRAILING_SEPARATORS, '').split('\t'), 1, column);
      line.notes.push(...(text.slice(next.end).match(/[\p{L}\d].*/su) ?? []));
      break;
    } else if (
      withoutNumbering(
        rest
          .replace(/\b(?:and|y)\b/, '')
          .replace(/\s+/g, ' ')
          .trim(),
      )
    ) {
      line.doubt ??= doubt(`${quote(rest.replace(SEPARATORS, '').trim())} stands between two references.`, ONE_EACH);
    }
    column += gap.split('\t').length - 1;
  }
  takeTags(line, vocabulary);
}

function isRepeated(first: Citation, second: Citation, references: References): boolean {
  const osis = references.osisOf(referenceOf(first));
  return osis !== undefined && osis === references.osisOf(referenceOf(second));
}

/** Takes the brackets, the stars and the translation's name that come straight after a reference. */
function withoutNotes(gap: string, mention: Mention, line: Line, { isTranslation }: Vocabulary): string {
  let rest = gap;
  for (;;) {
    rest = rest.replace(/^ ?[)\]]/, '');
    const [note, bracketed = '', stars] = NOTE.exec(rest) ?? [];
    const [named = '', name = ''] = /^[ ,]*(\p{L}+\d*)(?![^ \t,;:.)\]–—-])/u.exec(rest) ?? [];
    if (note && isTranslation(bracketed)) mention.tag = bracketed;
    // Some verses are themselves in brackets.
    else if (note && bracketed.split(' ').length > 12) return rest;
    else if (note) line.notes.push(stars ?? note.replace(/^[ .,]+/, ''));
    else if (/\p{Lu}{2}/u.test(name) && isTranslation(name)) mention.tag = name;
    else return rest;
    rest = rest.slice((note ?? named).length);
  }
}

/** `cells` run outwards from the reference, and begin with the rest of its own cell. */
function addPhrases(line: Line, cells: readonly string[], side: 1 | -1, firstColumn: number): void {
  let place = 0;
  for (const [index, cell] of cells.entries()) {
    const bare = side > 0 ? cell.replace(SEPARATORS, '') : cell.replace(TRAILING_SEPARATORS, '');
    const text = (side > 0 || (index > 0 && /^\d+$/.test(bare)) ? bare : withoutNumbering(bare)).trim();
    if (index > 0 || text) place += side;
    const isRunOn = index === 0 && bare.trim() === cell.trim();
    if (/[\p{L}\d]/u.test(text)) line.phrases.push({ text, place, column: firstColumn + side * index, isRunOn });
    else if (side > 0 && /[^\s"”’'!]/.test(text)) line.notes.push(text);
  }
}

/** A translation may also be named in a cell of its own, or after the words. */
function takeTags(line: Line, { isTranslation }: Vocabulary): void {
  line.phrases = line.phrases.flatMap((phrase) => {
    const [ending = '', last = ''] =
      /(?<=[.!?;,”’"]) [-–—( []*([^.!?;,”"()[\]]{2,50})[)\]]?\.?$/.exec(phrase.text) ?? [];
    const whole = phrase.text.replace(/^[([]|[)\].]+$/g, '');
    const tag = [whole, last].find((name) => /^\p{Lu}|^\p{L}{3,4}$/u.test(name) && isTranslation(name));
    if (!tag) return phrase;
    for (const mention of line.mentions) mention.tag ??= tag;
    return tag === whole ? [] : { ...phrase, text: phrase.text.slice(0, -ending.length) };
  });
}
