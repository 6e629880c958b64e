// One sheet that measures how far a printer moves its backs, how large it prints, and how its paper must be turned.
//
// The front has a cross through the middle of the page, which looks the same whichever way the sheet turns over. The
// back has steps at known distances from the middle. A back printed 2 mm too far right has the cross on its step
// -2, and -2 is the offset that mends it: so the number is typed just as it is read.
import { type Say, sayBundled } from '../core/messages.js';
import { BLACK, parseColour } from '../layout/colour.js';
import { bundledFont, type Font } from '../layout/fonts.js';
import type { Frame, FrameItem, Matrix, Path } from '../layout/frame.js';
import { breakLines, drawLine } from '../layout/paragraph.js';
import { ellipsePath, linePath, translation } from '../layout/shapes.js';
import { MM } from '../layout/sizes.js';
import { captioner } from './caption.js';
import { note, stroked } from './drawing.js';
import type { Flip } from './imposition.js';
import type { Paper } from './paper.js';
import { MAX_OFFSET, RULERS } from './tolerances.js';

const STEP = 0.5;
const READINGS = Array.from({ length: (2 * MAX_OFFSET) / STEP + 1 }, (_, index) => index * STEP - MAX_OFFSET);
const MARGIN = 40;
/** From the middle of the page to the nearest paragraph, so that no words show through a scale. */
const CLEAR = { x: 78, y: 92 };
/** From the top or bottom of the page to the middle of the dot, and of the ring that it should show in. */
const DOT_INSET = 50;
const RULER_INSET = 21;
const COLOURS = { x: parseColour('#14488c'), y: parseColour('#a3320b') };
type Axis = keyof typeof COLOURS;

/** Each is a message: a heading and paragraphs, with blank lines between them. Words between asterisks are bold. */
const SECTIONS = { front: ['print', 'duplex', 'manual', 'order'], back: ['light', 'x', 'y', 'save'] } as const;

/** Those that say how to give the answers, which is by a command unless the sheet `isForStudio`. */
const ANSWERING: readonly string[] = ['order', 'save'];

/** The front and the back. They are never corrected, so a reading replaces the saved one and is not added to it. */
export function calibrationSheet(
  paper: Paper,
  say: Say = sayBundled(),
  isForStudio: boolean = false,
): [front: Frame, back: Frame] {
  const { width, height } = paper;
  const answerOf = (flip: Flip): string => (isForStudio ? say('calibration.studio.flip', { flip }) : `--flip ${flip}`);
  const textOf = (name: string): string =>
    say(isForStudio && ANSWERING.includes(name) ? `calibration.studio.${name}` : `calibration.sections.${name}`);
  const caption = captioner(paper, 'left', say);
  const cross = [
    ...linePath(width / 2, DOT_INSET + 22, width / 2, height - DOT_INSET - 22),
    ...linePath(MARGIN - 8, height / 2, width - MARGIN + 8, height / 2),
  ];
  const dot: FrameItem = { kind: 'shape', path: circle(width / 2, DOT_INSET, 10), fill: BLACK };
  const front = [
    stroked(cross, 0.9),
    dot,
    ...rulers(paper, say),
    ...sections(paper, SECTIONS.front.map(textOf)),
    caption('calibration.front'),
  ];
  const back = [
    ...ring(width / 2, DOT_INSET, answerOf('long'), say),
    ...ring(width / 2, height - DOT_INSET, answerOf('short'), say),
    ...scaleOfX(paper),
    ...scaleOfY(paper),
    ...sections(paper, SECTIONS.back.map(textOf)),
    caption('calibration.back'),
  ];
  return [
    { width, height, items: front },
    { width, height, items: back },
  ];
}

function barlow(weight: string): Font {
  return bundledFont(`BarlowSemiCondensed-${weight}`);
}

function circle(x: number, y: number, radius: number): Path {
  return ellipsePath({ x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius });
}

/** Along the bottom and up the right side, where they show through no scale. */
function rulers({ width, height }: Paper, say: Say): FrameItem[] {
  const ruler = (axis: Axis, transform: Matrix): FrameItem => {
    const [length, colour] = [RULERS[axis], COLOURS[axis]];
    const ticks = Array.from({ length: length / 10 + 1 }, (_, index) => index * 10).flatMap((at) =>
      linePath(at * MM, 0, at * MM, at % length === 0 ? -9 : -3),
    );
    const legend = say('calibration.ruler', { axis: axis.toUpperCase(), length });
    const items = [
      stroked([...linePath(0, 0, length * MM, 0), ...ticks], 0.4, { colour, cap: 'square' }),
      ...note(legend, 5, -5.5, { size: 9, fill: colour, font: barlow('SemiBold') }),
    ];
    return { kind: 'group', transform, items };
  };
  return [
    ruler('x', translation((width - RULERS.x * MM) / 2, height - RULER_INSET)),
    ruler('y', [0, -1, 1, 0, width - RULER_INSET, (height + RULERS.y * MM) / 2]),
  ];
}

function ring(x: number, y: number, answer: string, say: Say): FrameItem[] {
  return [
    stroked(circle(x, y, 20), 1),
    ...note(say('calibration.dot'), x - 28, y + 3.5, { size: 11, align: 'right' }),
    ...note(answer, x + 28, y + 3.5, { size: 11, font: barlow('SemiBold'), tracking: 0.045 }),
  ];
}

function reading(value: number, axis: Axis, x: number, y: number, align: 'left' | 'centre' | 'right'): FrameItem[] {
  const whole = Number.isInteger(value);
  const font = barlow(whole ? 'Bold' : 'Regular');
  return note(`${value}`.replace('-', '−'), x, y, { font, size: whole ? 10 : 8.5, fill: COLOURS[axis], align });
}

/** Whole numbers stand on one side of the steps and halves on the other, each tied to its step by a faint line. */
function scaleOfX({ width, height }: Paper): FrameItem[] {
  const [top, bottom] = [DOT_INSET + 44, height / 2 - 56];
  const pitch = (bottom - top) / READINGS.length;
  const steps = READINGS.flatMap((value, index) => {
    const [x, y] = [width / 2 + value * MM, top + (index + 0.5) * pitch];
    const side = Number.isInteger(value) ? 1 : -1;
    return [
      stroked(linePath(x, y - pitch / 2, x, y + pitch / 2), 0.9, { colour: COLOURS.x }),
      stroked(linePath(x + 3 * side, y, x + 11 * side, y), 0.25, { colour: COLOURS.x }),
      ...reading(value, 'x', x + 13 * side, y + 3.2, side > 0 ? 'left' : 'right'),
    ];
  });
  return [...steps, ...axisName('x', width / 2 + 34, top + 24)];
}

function scaleOfY({ width, height }: Paper): FrameItem[] {
  const pitch = (width - 2 * MARGIN - 8) / READINGS.length;
  const steps = READINGS.flatMap((value, index) => {
    const [x, y] = [MARGIN + 4 + (index + 0.5) * pitch, height / 2 + value * MM];
    const side = Number.isInteger(value) ? -1 : 1;
    return [
      stroked(linePath(x - pitch / 2, y, x + pitch / 2, y), 0.9, { colour: COLOURS.y }),
      stroked(linePath(x, y + 3 * side, x, y + 9 * side), 0.25, { colour: COLOURS.y }),
      ...reading(value, 'y', x, y + (side < 0 ? -12 : 18), 'centre'),
    ];
  });
  return [...steps, ...axisName('y', MARGIN + 12, height / 2 + 36)];
}

function axisName(axis: Axis, x: number, y: number): FrameItem[] {
  const style = { font: barlow('Bold'), size: 24, fill: COLOURS[axis] };
  return note(axis.toUpperCase(), x, y, { ...style, align: 'centre' });
}

/** One section in each quarter of the page. */
function sections({ width, height }: Paper, texts: readonly string[]): FrameItem[] {
  const regular = { font: barlow('Regular'), fill: BLACK };
  // Spaced, so that the two hyphens of a flag do not read as a dash.
  const bold = { font: barlow('SemiBold'), fill: BLACK, tracking: 0.045 };
  return texts.flatMap((text, index) => {
    const [heading = '', ...paragraphs] = text.split('\n\n');
    const x = index % 2 === 0 ? MARGIN : width / 2 + CLEAR.x;
    let y = index < 2 ? DOT_INSET + 56 : height / 2 + CLEAR.y;
    const runs = note(heading, x, y, { font: barlow('Bold'), size: 13 });
    for (const paragraph of paragraphs) {
      const spans = paragraph.split('*').map((text, part) => ({ text, ...(part % 2 ? bold : regular) }));
      y += 6;
      for (const line of breakLines(spans, 11.5, width / 2 - CLEAR.x - MARGIN)) {
        y += 15;
        runs.push(...drawLine(line, x, y));
      }
    }
    return runs;
  });
}
