// A passage that is too long for one card runs on to further ones.
import { error } from '../../core/problem.js';
import { extend, type Fields, type PrintedCard } from '../../deck/template-fields.js';
import { best } from '../../rules/lists.js';
import { canDivide, divide, type Holds, MOST_PARTS } from '../divide.js';
import type { PartNumber } from '../faces.js';
import type { Frame } from '../frame.js';
import { largestSize } from '../paragraph.js';
import type { FaceSources, RunOn } from './context.js';
import type { Painter, Painting } from './painter.js';
import type { VerseBox } from './verse-box.js';

interface PaintedCard {
  readonly front: Frame;
  readonly back: Frame;
  /** Absent when one card holds it all. */
  readonly number?: PartNumber;
}

type Division = readonly Omit<RunOn, 'isUnmarked'>[];

/** `Psalm 23 (2 of 3)`. */
export function withPartNumber(reference: string, number: PartNumber, { sources }: Painter): string {
  return String(sources.messages.get('cards.referenceWithPart')?.icu.format({ reference, ...number }));
}

/** The one card or, if it may run on and needs to, its parts. */
export function paintCard(card: PrintedCard, painter: Painter): PaintedCard[] {
  const paint = (painting?: Painting): PaintedCard => ({
    front: painter.paint(card.front, card.fields, painting),
    back: painter.paint(card.back, card.fields, painting),
  });
  if (card.fields.declared) painter.requireFaces(card);
  if (!card.mayRunOn || painter.sources.isPlain) return [paint()];

  const cramped: { box: VerseBox; fits: boolean }[] = [];
  const onCramped = (box: VerseBox, fits: boolean): boolean =>
    !(fits && isOneVerse(box)) && cramped.push({ box, fits }) > 0;
  const whole = paint({ onCramped });
  if (cramped.length === 0) return [whole];

  const fitsWhole = cramped.every(({ fits }) => fits);
  const { box, hasRoom } = measureParts(card, painter);
  const division = box && (hasRoom || !fitsWhole) ? divisionFor(box) : undefined;
  if (division) return division.map((each, index) => paintPart(card, each, index, division.length, painter));
  if (fitsWhole || !box) return [paint()];
  reportTooLong(card, box, painter.sources);
  return [whole];
}

function isOneVerse({ verse }: VerseBox): boolean {
  return !/[-,]/.test(verse.osis);
}

/** What a face needs to say which part it is. One that knows nothing of parts says so in its verse or its reference. */
function partOn(
  face: string,
  card: PrintedCard,
  number: PartNumber,
  painter: Painter,
): { fields: Fields; isUnmarked: boolean } {
  const printed = painter.fieldsOn(face);
  const isUnmarked = !printed.has('part');
  const isInReference = isUnmarked && !printed.has('verse');
  const reference = isInReference && withPartNumber(String(card.fields.values.reference), number, painter);
  const values = { part: String(number.part), parts: String(number.parts), ...(reference && { reference }) };
  return { fields: extend(card.fields, values), isUnmarked };
}

/** The smallest box that a part's verse has, and whether the rest of its words fit beside the longest part number. */
function measureParts(card: PrintedCard, painter: Painter): { box?: VerseBox; hasRoom: boolean } {
  const trials = [card.front, card.back].map((face) => {
    const { fields, isUnmarked } = partOn(face, card, { part: MOST_PARTS, parts: MOST_PARTS }, painter);
    return painter.measure(face, fields, { start: 0, end: 0, size: 0, asLines: false, isUnmarked });
  });
  const boxes = trials.flatMap(({ boxes }) => boxes);
  return {
    box: boxes.length > 0 ? best(boxes, ({ rect }) => -rect.width * rect.height) : undefined,
    hasRoom: trials.every(({ problems }) => problems.every(({ code }) => code !== 'text-too-long')),
  };
}

/** In lines if twelve cards hold them; else as running text, which shrinks only if twelve will not hold it. */
function divisionFor(box: VerseBox): Division | undefined {
  const { comfortableSize, options } = box;
  const holdsAt =
    (size: number, asLines: boolean): Holds =>
    (start, end) =>
      box.set({ start, end }, size, asLines, true) !== undefined;
  const dividedAt = (least: number, asLines: boolean): Division | undefined => {
    const starts = divide(box, holdsAt(least, asLines));
    const stretches = starts?.map((start, index) => ({ start, end: starts[index + 1] ?? box.whole.end }));
    const size = (stretches && box.bestSize(stretches, least, asLines)) ?? least;
    return stretches?.map((stretch) => ({ ...stretch, size, asLines }));
  };
  const inLines = box.isPoem ? dividedAt(comfortableSize, true) : undefined;
  if (inLines) return inLines;
  const size = largestSize(options.minSize, comfortableSize, (size) => canDivide(box, holdsAt(size, false)));
  return size === undefined ? undefined : dividedAt(size, false);
}

function paintPart(
  card: PrintedCard,
  setting: Division[number],
  index: number,
  parts: number,
  painter: Painter,
): PaintedCard {
  const number = { part: index + 1, parts };
  const paint = (face: string): Frame => {
    const { fields, isUnmarked } = partOn(face, card, number, painter);
    return painter.paint(face, fields, { runOn: { ...setting, isUnmarked } });
  };
  return { front: paint(card.front), back: paint(card.back), number };
}

function reportTooLong({ label, fields }: PrintedCard, box: VerseBox, { report, locateInDeck }: FaceSources): void {
  const size = Number(box.options.minSize.toFixed(1));
  const message = `${label} does not fit on ${MOST_PARTS} cards at ${size} pt, the smallest readable size.`;
  const hint = 'Divide it between two entries, choose fewer verses, or give an excerpt as `text`.';
  report(error(locateInDeck(fields.paths?.verse ?? fields.path), 'text-too-long', message, hint));
}
