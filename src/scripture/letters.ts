// A letter, as in John 3:16a, names part of a verse. No Bible says where the parts divide, so a card's `text` must.
import { type Failure, failure, isOneVerse, type Passage, type Stretch, stretchesOf } from '../rules/references.js';
import { shortened } from '../rules/wording.js';
import { piecesOf } from './gaps.js';
import type { MarkedVerse } from './marks.js';
import { wordsOf } from './words.js';

const CLAUSE_END = /(?<=[,;:.!?،؛।][”’»)]*) (?![”’»)])|(?<=[—，；：。！？][”’」]*)(?![”’」])/u;
const MOST_CLAUSES = 24;
/** A first part may leave out a "For" or an "And it was". */
const MOST_WORDS_SKIPPED = 3;

/** For a reference with a letter and no words. */
export function whichWords(reference: string, whole: MarkedVerse): Failure {
  return failure(
    'missing-part',
    `${reference} is part of a verse, and does not say which words`,
    clausesOffered(whole),
  );
}

function clausesOffered(whole: MarkedVerse): string {
  const pieces = piecesOf(whole).map(({ text }) => text.split(CLAUSE_END).filter(Boolean));
  const all = pieces.flatMap((clauses, index) => (index > 0 ? ['…', ...clauses] : clauses));
  const half = MOST_CLAUSES / 2;
  const shown = all.length > MOST_CLAUSES ? [...all.slice(0, half), '(and so on)', ...all.slice(-half)] : all;
  const lines = shown.map((clause) => `\n  ${shortened(clause.replace(/[,;:]$/, ''), 300)}`);
  const gaps = pieces.length > 1 ? ', with ... at each gap' : '';
  return `Give a card the words as its \`text\`. Copy one or more of these clauses${gaps}:${lines.join('')}`;
}

/** Says so if the words are plainly not the part that the letters name. */
export function wrongPart(
  passage: Passage,
  reference: string,
  whole: MarkedVerse,
  part: MarkedVerse,
): Failure | undefined {
  const [wholes, parts] = [piecesOf(whole), piecesOf(part)];
  const faults = stretchesOf(passage).map((stretch, index) => {
    const [all, some] = [wholes[index], parts[index]];
    const isShort = !all || !some || parts.length < wholes.length || versesBegun(some) < versesBegun(all);
    return isShort ? 'leaves out a whole verse of it' : faultIn(stretch, all, some);
  });
  const fault = faults.find(Boolean);
  if (!fault) return undefined;
  const hint = `Change the letter, or the words. ${clausesOffered(whole)}`;
  return failure('wrong-part', `the reference is ${reference}, but the text ${fault}`, hint);
}

function versesBegun({ marks = [] }: MarkedVerse): number {
  return marks.filter(({ kind }) => kind === 'verse').length;
}

function faultIn(stretch: Stretch, all: MarkedVerse, some: MarkedVerse): string | undefined {
  const { start, end } = stretch;
  // Words that come twice in the verse may be either.
  const before = start.letter === 'a' ? all.text.indexOf(some.text) : all.text.lastIndexOf(some.text);
  const skipped = wordsOf(all.text.slice(0, before)).length;
  const left = wordsOf(all.text.slice(before + some.text.length)).length;
  if (start.letter && start.letter !== 'a' && skipped === 0) return `begins where verse ${start.verse} does`;
  if (end.letter === 'a' && left === 0) return `runs to the end of verse ${end.verse}`;
  // A speech may be quoted without the words that bring it in.
  const isSpeech = /^\P{L}*\p{Lu}/u.test(some.text) && before < all.text.length / (isOneVerse(stretch) ? 2 : 4);
  const isLate = start.letter === 'a' && skipped > MOST_WORDS_SKIPPED && !isSpeech;
  return isLate ? `is not the beginning of verse ${start.verse}` : undefined;
}
