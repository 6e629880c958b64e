// What can be wrong in a USFM file, in the words that an editor reads.
import type { Problem } from '../../core/problem.js';
import type { Flaw } from '../translation.js';

export type Fault = Pick<Problem, 'message' | 'hint'>;

/** Records a fault at an offset in a book's text, and gives what the verses in doubt are to carry. */
export type Report = (offset: number, fault: Fault) => Flaw;

const fault = (message: string, hint: string): Fault => ({ message, hint });
const shown = (name: string): string => `\\${name.slice(0, 20)}`;
const closer = (name: string): string => (name === 'esb' ? '\\esbe' : `${shown(name)}*`);
const ID_HINT = 'Begin the book with its code, in a line such as \\id JHN.';

export const FAULTS = {
  unknownMarker: (name: string) =>
    fault(`${shown(name)} is not a USFM marker that can stand here`, 'Correct or remove the marker.'),
  unclosedNote: (name: string) => fault(`${shown(name)} is not closed`, `End the note with ${closer(name)}.`),
  unclosedSpan: (name: string) =>
    fault(`${shown(name)} is not closed`, `Put ${closer(name)} after the last word that it marks.`),
  unopened: (name: string) =>
    fault(`${closer(name)} closes nothing`, `Put ${shown(name)} before the words that it marks, or remove it.`),
  acrossVerses: (name: string) =>
    fault(`what ${shown(name)} holds may not be Scripture`, `Close it before the next \\v, or remove it.`),
  unendedAttributes: () => fault('the attributes after | have no end', 'Close their marker, as in \\w word|lemma\\w*.'),
  runOn: (name: string) =>
    fault(
      `the line after ${shown(name)} is read as part of that heading, and is left out`,
      `If it is Scripture, begin it with \\p. If not, join it to the line of ${shown(name)}.`,
    ),
  noNumber: (name: string) => fault(`\\${name} has no number that can be read`, 'Write \\c 3, \\v 16 or \\v 16-17.'),
  noChapter: () => fault('a verse comes before any chapter', 'Put a line such as \\c 1 above it.'),
  otherBook: (code: string) => fault(`\\vid names another book, ${code}`, 'Give each book an \\id of its own.'),
  verseTwice: (verse: string) =>
    fault(`verse ${verse} comes twice`, 'Correct the number, or look for a missing \\c above.'),
  swallowed: (verse: number) =>
    fault(`verse ${verse} seems to have run into the one before`, `Begin it with \\v ${verse}.`),
  damaged: (sign: string) =>
    fault(`"${sign}" shows that the text is damaged`, 'Type the verse again, and save the file as UTF-8.'),
  bookTwice: (code: string, file: string) => fault(`${code} is also in ${file}`, 'Keep one copy of each book.'),
  noVerses: (code: string) => fault(`${code} has no verses`, 'A verse begins like \\v 1.'),
  noId: (near?: string) =>
    fault('no \\id says which book this is', near ? `If it is ${near}, begin it with \\id ${near}.` : ID_HINT),
  badId: (typed: string, near?: string) =>
    fault(`"${typed}" is not the USFM code of a book`, near ? `Did you mean ${near}?` : ID_HINT),
  wrongId: (code: string, other: string) =>
    fault(`\\id says ${code}, but the book seems to be ${other}`, 'Correct the \\id, or else the \\h and \\toc lines.'),
};
