// Finds the categories that no column's heading points out: beside the references, or over runs of them.
import { unique } from '../../../rules/lists.js';
import { CATEGORIES, NAME } from '../../common-fields.js';
import { type Line, type Phrase, takePhrase } from './line.js';
import { withoutMarkdown, withoutNumbering } from './markup.js';

/** What the deck and the user's flags allow. */
export interface CategoryRules {
  readonly has: (name: string) => boolean;
  /** Whether other names are taken for categories, to be added or else refused. */
  readonly isOpen: boolean;
  /** Whether the cards need one that only the list can name, or the user has said that it names some. */
  readonly isExpected: boolean;
}

function couldName(text: string): boolean {
  return text.length <= (NAME.max ?? 0) && /\p{L}/u.test(text) && !/\.$|\t|\d:\d/.test(text);
}

/** Gives the lines their categories. Returns the headings that name one. */
export function takeTopics(
  lines: readonly Line[],
  headings: ReadonlySet<Line>,
  rules: CategoryRules,
  hasColumn: boolean,
): Set<Line> {
  const entries = lines.filter((line) => !headings.has(line));
  const over = headingsOver(lines, headings);
  const names = unique([...over.values()].map(nameOf));
  const hasKnownHeadings = names.some(rules.has);
  if (!hasColumn && takeFromPhrases(entries, hasKnownHeadings ? { ...rules, isOpen: false } : rules)) return new Set();
  const isDivided = names.length > 1 && names.length <= CATEGORIES.max && over.size === entries.length;
  if (!hasKnownHeadings && !(isDivided && rules.isOpen)) return new Set();
  const used = [...over].filter(([, heading]) => rules.isOpen || rules.has(nameOf(heading)));
  for (const [line, heading] of used) line.inherited = nameOf(heading);
  return new Set(used.map(([, heading]) => heading));
}

/** Returns whether there were any. */
function takeFromPhrases(entries: readonly Line[], rules: CategoryRules): boolean {
  const at = (line: Line, place: number): Phrase | undefined =>
    line.phrases.find((phrase) => phrase.place === place && couldName(phrase.text));
  const namesAt = (place: number): (string | undefined)[] => entries.map((line) => at(line, place)?.text);
  const places = unique(entries.flatMap(({ phrases }) => phrases.map(({ place }) => place)));
  // Those before the reference come first, and the nearest of each side.
  places.sort((a, b) => Math.sign(a) - Math.sign(b) || Math.abs(a) - Math.abs(b));
  const place =
    places.find((each) => namesAt(each).some((name) => name && rules.has(name))) ??
    places.find((each) => areTopics(namesAt(each), each, rules));
  if (place === undefined) return false;
  for (const line of entries) {
    const phrase = at(line, place);
    if (!phrase || !(rules.isOpen || rules.has(phrase.text))) continue;
    line.category = takePhrase(line, phrase.place);
  }
  return true;
}

function areTopics(
  names: readonly (string | undefined)[],
  place: number,
  { isOpen, isExpected }: CategoryRules,
): boolean {
  const given = names.filter((name) => name !== undefined);
  if (given.length === 0 || !isOpen) return false;
  if (isExpected) return true;
  const different = new Set(given).size;
  if (different > CATEGORIES.max || given.some((name) => /^\p{Ll}/u.test(name))) return false;
  // After a reference, words that never come again are likelier to be remarks.
  if (place > 0) return given.length === names.length && different < given.length;
  return given.length === names.length || runsDown(names);
}

/** Whether each name is given once, at the head of its rows, as merged cells are when they are saved as text. */
function runsDown(names: readonly (string | undefined)[]): boolean {
  const given = names.filter(Boolean);
  return !!names[0] && given.length < names.length && new Set(given).size === given.length;
}

/** Gives such a category to the rows below its own. Returns their lines. */
export function fillDown(entries: readonly Line[], categoryOf: (line: Line) => string | undefined): Line[] {
  if (!runsDown(entries.map(categoryOf))) return [];
  let above: string | undefined;
  return entries.filter((line) => {
    const own = categoryOf(line);
    above = own || above;
    if (!own) line.inherited = above;
    return !own;
  });
}

function nameOf({ row }: Line): string {
  return withoutNumbering(withoutMarkdown(row.cells.filter(Boolean).join('\t'))).replace(/(?<![\s:#])[\s:#]+$/, '');
}

/** For each entry, the nearest heading above it. "Week 3" and "May" name no topic. */
function headingsOver(lines: readonly Line[], headings: ReadonlySet<Line>): Map<Line, Line> {
  const over = new Map<Line, Line>();
  let heading: Line | undefined;
  for (const line of lines) {
    if (headings.has(line)) heading = couldName(nameOf(line)) ? line : heading;
    else if (heading) over.set(line, heading);
  }
  return over;
}
