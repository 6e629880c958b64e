// Finds each verse's words: beside its reference, or on the lines below or above. A topic or a remark may stand in the
// same places, so what most of the list has at a place tells what the rest has there.
import { quote } from '../../../core/wording.js';
import { sum } from '../../../rules/lists.js';
import { isChapters, type Passage } from '../../../rules/passage.js';
import type { References } from '../../edit/references.js';
import type { Vocabulary } from '../headings.js';
import { referenceOf } from './citations.js';
import { type Compare, isLabel, isPhrase, isSentence, type Likeness } from './likeness.js';
import { doubt, type Line, type Mention, takePhrase } from './line.js';
import { withoutNumbering } from './markup.js';

/** 1 is down the list, and -1 up it. */
type Way = 1 | -1;

interface Candidate extends Likeness {
  readonly line: Line;
  readonly text: string;
}

/** The extent from which words may be the whole verse, and that past which they are more than any wording of it. */
const [WHOLE, TOO_LONG] = [0.75, 1.6];
const FEWEST_WORDS = 4;

const refOf = ({ mentions }: Line): string => referenceOf((mentions[0] as Mention).citation);

/** Gives the lines their `words`, and returns those that remain. */
export function takeQuotations(
  lines: readonly Line[],
  compare: Compare,
  vocabulary: Vocabulary,
  looksAround: boolean,
): Line[] {
  const canCheck = !!vocabulary.references.bible?.translation;
  const single = lines.filter(({ mentions }) => mentions.length === 1);
  const ways = takeFromPhrases(single, compare, canCheck);
  const used = new Set(looksAround ? takeFromNeighbours(lines, ways, compare, vocabulary) : []);
  for (const line of single) if (line.words) tidyWords(line, compare);
  return lines.filter((line) => !used.has(line));
}

function quotes({ text, words, isAlike, extent }: Candidate): boolean {
  if (!isAlike || words < 2) return false;
  return extent >= WHOLE || isSentence(text) || (words >= FEWEST_WORDS && !isLabel(text));
}

/** Returns the side on which each line has its words. */
function takeFromPhrases(lines: readonly Line[], compare: Compare, canCheck: boolean): Map<Line, Way> {
  const byPlace = new Map<number, Candidate[]>();
  for (const line of lines) {
    for (const { text, place } of line.phrases) {
      if (!byPlace.has(place)) byPlace.set(place, []);
      const likeness = isPhrase(text) ? compare(text, refOf(line)) : { words: 1, isAlike: false, extent: 0 };
      byPlace.get(place)?.push({ line, text, ...likeness });
    }
  }
  const ways = new Map<Line, Way>();
  const shareOf = (candidates: Candidate[]): number => candidates.filter(quotes).length / candidates.length;
  for (const [place, candidates] of [...byPlace].sort(([, a], [, b]) => shareOf(b) - shareOf(a))) {
    const share = shareOf(candidates);
    for (const candidate of candidates) {
      const { line, text, words, extent } = candidate;
      // Words that do not match are taken too, where a check will refuse them: the reference may be wrong.
      const isSuspect = canCheck && isSentence(text) && (candidates.length < 3 || share >= 1 / 2);
      const isUsual = share > 1 / 2 && !isLabel(text);
      const isTaken = quotes(candidate)
        ? extent >= WHOLE || isUsual || isSuspect
        : words >= FEWEST_WORDS && (isUsual || isSuspect);
      if (!isTaken || line.words || (candidate.isOfChapters && extent < WHOLE)) continue;
      line.words = takePhrase(line, place);
      ways.set(line, place > 0 ? 1 : -1);
    }
  }
  return ways;
}

/** Returns the lines that were taken. */
function takeFromNeighbours(
  lines: readonly Line[],
  ways: ReadonlyMap<Line, Way>,
  compare: Compare,
  vocabulary: Vocabulary,
): Line[] {
  const indexes = [...lines.keys()].filter((index) => lines[index]?.mentions.length === 1);
  const runsOf = (way: Way): (Candidate & { taken: Line[] })[] =>
    indexes.flatMap((index) => {
      const line = lines[index] as Line;
      if ((ways.get(line) ?? way) !== way) return [];
      const taken = runFrom(line, neighboursOf(lines, index, way, vocabulary), way, compare, vocabulary.references);
      if (taken.length === 0) return [];
      const parts = [line.words ?? [], taken.map(indented)].flat();
      const text = (way > 0 ? parts : parts.reverse()).join('\n');
      return { line, taken, text, ...compare(text.trim(), refOf(line)) };
    });
  const [below, above] = [runsOf(1), runsOf(-1)];
  const weight = (runs: Candidate[]): number => sum(runs.filter(quotes).map(({ extent }) => Math.min(extent, 1)));
  const runs = weight(above) > weight(below) ? above : below;
  const share = runs.filter(quotes).length / indexes.length;
  // Where a check will refuse them, words that do not match are taken sooner: the reference may be wrong.
  const isUsual = vocabulary.references.bible?.translation ? share >= 1 / 2 : share > 1 / 2;
  return runs.flatMap((run) => {
    const isTaken = quotes(run) ? isUsual || run.extent >= WHOLE : isUsual && isSentence(run.text);
    if ((!isTaken || (run.isOfChapters && run.extent < WHOLE)) && !run.line.words) return [];
    run.line.words = run.text;
    return run.taken;
  });
}

function indented({ row, text }: Line): string {
  return (/^[ \t]*/.exec(row.line ?? '')?.[0] ?? '') + text.trim();
}

/** The lines of plain words that lie one way from a reference, the nearest first. */
function neighboursOf(lines: readonly Line[], index: number, way: Way, { isTranslation }: Vocabulary): Line[] {
  const found: Line[] = [];
  for (let at = index + way; ; at += way) {
    const line = lines[at];
    if (!line || line.mentions.length > 0 || line.isDemoted || line.isHeading || line.doubt) return found;
    if (line.text.trim().includes('\t')) return found;
    if (found.length > 0 || !isTranslation(line.text)) found.push(line);
  }
}

/** As many of `neighbours` as go on with the verse. */
function runFrom(entry: Line, neighbours: readonly Line[], way: Way, compare: Compare, references: References): Line[] {
  const ref = refOf(entry);
  const passage = references.passageOf(ref);
  const taken: Line[] = [];
  let [last, text] = [entry, entry.words];
  let extent = text ? compare(text, ref).extent : 0;
  for (const [index, line] of neighbours.entries()) {
    const next = line.text.trim();
    const likeness = compare(next, ref);
    const touches = Math.abs(line.row.number - last.row.number) === 1;
    // A sentence that was broken at the margin goes on in the next line.
    const isBroken = touches && !!text && (way > 0 ? /[\p{L},]$/u.test(text) && extent < 1 : /^\p{Ll}/u.test(text));
    // A line of a poem is as short as a title, but it finishes a sentence, or the next line goes on from it.
    const after = neighbours[index + 1];
    const leadsOn = !!after && Math.abs(after.row.number - line.row.number) === 1 && compare(after.text, ref).isAlike;
    const isOfPoem = leadsOn && text ? extent < TOO_LONG : way > 0 && /[:,;—]$/.test(text ?? '') && extent < WHOLE;
    const isOfVerse = likeness.isAlike && (likeness.extent >= WHOLE || isOfPoem);
    const isTitle = (isLabel(next) && !isOfVerse) || !withoutNumbering(next);
    // A site may put a section's heading between the reference and the words.
    if (isTitle && !text && index === 0 && way > 0 && !likeness.isAlike) continue;
    // However unlike the bundled Bibles, a verse's number or an unfinished sentence shows that the words go on.
    const isRunOn = touches && extent < TOO_LONG && (/[,;]$/.test(next) || /^\p{Ll}/u.test(next));
    const goesOn = way > 0 && !!text && (isRunOn || opensLaterVerse(next, passage));
    if (!goesOn && isTitle && !(isBroken && (likeness.isAlike || way < 0))) break;
    const fits = likeness.isAlike ? extent + likeness.extent <= TOO_LONG || extent < WHOLE : touches && extent < WHOLE;
    if (text ? !fits && !isBroken && !goesOn : index > 0 && taken.length === 0 && !likeness.isAlike) break;
    taken.push(line);
    [last, text, extent] = [line, next, extent + likeness.extent];
  }
  return taken;
}

function opensLaterVerse(text: string, passage: Passage | undefined): boolean {
  const verse = Number(/^\[?(\d{1,3})[\] ]/.exec(text)?.[1]);
  return !!passage && !isChapters(passage) && passage.start.verse < verse && verse <= passage.end.verse;
}

/** Takes off a note before or after the words, and the quotation marks that only set them apart. */
function tidyWords(line: Line, compare: Compare): void {
  const [label = ''] = /^[^:\n.,;]{0,30}\b(?:verse|scripture|text)[^:\n.,;]{0,15}: /i.exec(line.words ?? '') ?? [];
  const isLabelled = label !== '' && !compare(label, refOf(line)).isAlike;
  if (isLabelled) line.notes.push(label.trim());
  const words = (line.words ?? '').slice(isLabelled ? label.length : 0);
  const [note = ''] = /(?<=[.!?”"]) [([][^()[\]]{3,80}[)\]]$/.exec(words) ?? [];
  const isNote = note !== '' && !compare(note, refOf(line)).isAlike;
  if (isNote) line.notes.push(note.trim());
  line.words = (isNote ? words.slice(0, -note.length) : words).replace(/^\s*["“«]([^"“”«»]*)["”»]\.?$/, '$1');
  line.isUnlike = !compare(line.words, refOf(line)).isAlike;
}

/** `John 3:16 to the end` and `John 3:16ff` say more about the passage, and cannot be passed over. */
export function doubtRunOnWords(line: Line): void {
  const { text } = line.phrases.find(({ place, isRunOn }) => place > 0 && isRunOn) ?? {};
  if (!text || !/^[\p{Ll}\d]/u.test(text)) return;
  const message = `${quote(text)} follows the reference, and is neither the verse's words nor a note.`;
  line.doubt ??= doubt(message, 'Mend the reference, or put a note in brackets.');
}
