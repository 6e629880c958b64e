import { LIMITS, TOO_MANY_PROBLEMS } from '../../core/limits.js';
import { countValues } from './count.js';
import { findCurlyQuotes } from './curly-quotes.js';
import { readFull } from './full.js';
import { findStrayHashes } from './hashes.js';
import { readPlain } from './plain.js';
import { findMisreadTexts } from './texts.js';
import { type Flaw, LimitError, type Piece, type Spot, type Tree } from './tree.js';

// Not `^` with the m flag, which would take U+2028 for the end of a line as YAML does not.
const FIRST_CONTENT = /(?<=^|\n)(?!--- *\n)( *)[^ \n#]/;
/** What ties the entries of a list together: an alias, a directive, or the end of a document. */
const TIES = /[ [{,]\*[^\s,\]}]+ *(?:[,\]}#]|$)|^(?:---|\.\.\.|%)/m;
/** Errors are costly to make, so a list's entries share the file's allowance. Each may have at least this many. */
const FEWEST_ERRORS = 20;

/**
 * Reads a file's text. A list that is not plain throughout is read entry by entry, so that one with broken syntax,
 * which becomes `undefined`, hides no problem in the others, and so that no syntax tree of the whole is ever built.
 */
export function parseYaml(source: string): { tree: Tree | undefined; flaws: Flaw[] } {
  try {
    checkLineCount(source);
    const { text, flaws: colours } = findStrayHashes(source);
    const flaws = [...colours, ...findCurlyQuotes(text)];
    const tree = readPlain({ text, offset: 0 }, LIMITS.values)?.tree ?? readInPieces(text, flaws);
    return { tree, flaws: tree ? [...flaws, ...findMisreadTexts(text, tree)] : flaws };
  } catch (cause) {
    if (cause instanceof LimitError) return { tree: undefined, flaws: [cause.flaw] };
    throw cause;
  }
}

function checkLineCount(text: string): void {
  for (let lines = 0, end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1)) {
    if (++lines > LIMITS.lines) throw new LimitError('lines', 0);
  }
}

function readInPieces(text: string, flaws: Flaw[]): Tree | undefined {
  const entries = splitList(text);
  const trees = readPieces(entries ?? [{ text, offset: 0 }], flaws);
  return entries ? joinList(entries, trees) : trees[0];
}

function splitList(text: string): Piece[] | undefined {
  const first = FIRST_CONTENT.exec(text);
  if (!first) return undefined;
  const dash = `${first[1]}-`;
  const isEntry = (start: number): boolean =>
    text.startsWith(dash, start) && ' \n'.includes(text[start + dash.length] ?? ' ');
  if (!isEntry(first.index)) return undefined;
  const starts = [first.index];
  for (let end = text.indexOf('\n', first.index); end >= 0; end = text.indexOf('\n', end + 1)) {
    if (isEntry(end + 1) && starts.push(end + 1) > LIMITS.cards) throw new LimitError('cards', end + 1);
  }
  if (TIES.test(text.slice(first.index))) return undefined;
  return starts.map((offset, index) => ({ text: text.slice(offset, starts[index + 1]), offset }));
}

function readPieces(pieces: readonly Piece[], flaws: Flaw[]): (Tree | undefined)[] {
  let valuesLeft: number = LIMITS.values;
  const plain = pieces.map((piece) => {
    const read = readPlain(piece, valuesLeft);
    valuesLeft -= read ? read.values : countValues(piece, valuesLeft);
    return read?.tree;
  });
  const mostErrors = Math.max(FEWEST_ERRORS, Math.floor(LIMITS.problems / pieces.length));
  let broken = 0;
  return pieces.map((piece, index) => {
    if (plain[index] || broken > LIMITS.problems) return plain[index];
    const read = readFull(piece, mostErrors);
    if (!read.tree && ++broken > LIMITS.problems) read.flaws = [{ offset: piece.offset, ...TOO_MANY_PROBLEMS }];
    for (const flaw of read.flaws) flaws.push(flaw);
    return read.tree;
  });
}

function joinList(pieces: readonly Piece[], trees: readonly (Tree | undefined)[]): Tree {
  const value: unknown[] = [];
  const children: Spot[] = [];
  for (const [index, { offset }] of pieces.entries()) {
    const tree = trees[index];
    const spots = tree?.spot.children;
    if (tree && Array.isArray(spots)) {
      for (const item of tree.value as unknown[]) value.push(item);
      for (const spot of spots) children.push(spot);
    } else {
      value.push(undefined);
      children.push({ offset });
    }
  }
  return { value, spot: { offset: trees[0]?.spot.offset ?? pieces[0]?.offset ?? 0, children } };
}
