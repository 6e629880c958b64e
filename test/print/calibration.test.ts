// A person and a faulty printer, simulated: the sheet is printed askew, read against the light, and the answers used.

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { sayBundled } from '../../src/core/messages.js';
import type { Frame, Rect } from '../../src/layout/frame.js';
import { CARD_SIZES, MM } from '../../src/layout/sizes.js';
import { calibrationSheet } from '../../src/print/calibration.js';
import { PAPERS } from '../../src/print/paper.js';
import { boundsOf, faultsOf, gap, type Point, printable, survey, taggedCards, throughPaper } from './paper-model.js';

type Drift = { x: number; y: number };
const least = <T>(items: T[], cost: (item: T) => number) => items.reduce((a, b) => (cost(b) < cost(a) ? b : a));
const middle = ({ x, y, width, height }: Rect): Point => [x + width / 2, y + height / 2];
const distance = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);

function read([front, back]: Frame[], flip: string, drift: Drift) {
  const seen = (box: Rect) => {
    const corners: Point[] = [
      [box.x, box.y],
      [box.x + box.width, box.y + box.height],
    ];
    return boundsOf(corners.map((corner) => throughPaper(corner, back!, flip, drift)));
  };
  const shown = survey(back!);
  const texts = shown.texts.map(({ text, box }) => ({ text, box: seen(box) }));
  const lines = shown.lines.map(({ width, box }) => ({ width, box: seen(box) }));
  const numbers = texts.filter(({ text }) => /^−?\d+(\.5)?$/.test(text));

  const along = (axis: 'x' | 'y', length: 'width' | 'height') => {
    const cross = least(survey(front!).lines, ({ box }) => -box[length]).box;
    const steps = lines.filter(({ width, box }) => width > 0.5 && box[length] > 1);
    const step = least(steps, ({ box }) => Math.abs(box[axis] - cross[axis])).box;
    expect(gap(step, cross), 'the cross must reach the step').toBeLessThan(0.3 * MM);
    const leaders = lines.filter(({ width }) => width < 0.3);
    const leader = least(leaders, ({ box }) => distance(middle(box), middle(step))).box;
    const label = least(numbers, ({ box }) => gap(box, leader) + distance(middle(box), middle(leader)));
    return Number(label.text.replace('−', '-'));
  };

  const dot = front!.items.find((item) => item.kind === 'shape' && item.fill) as any;
  const answers = texts.filter(({ text }) => /^--flip \w+$/.test(text));
  const answer = least(answers, ({ box }) => distance(middle(box), dot.path[0].slice(1))).text;
  return {
    flip: answer.split(' ')[1] as 'long' | 'short',
    offset: { x: along('x', 'height'), y: along('y', 'width') },
  };
}

describe.each(Object.values(PAPERS))('the calibration sheet on $name', (paper) => {
  const sheet = calibrationSheet(paper);
  const card = CARD_SIZES.poker;

  it.each(['long', 'short'])('gives answers that put backs behind fronts, turned on the %s edge', (flip) => {
    for (let x = -10; x <= 10; x += 0.5) {
      const drift = { x, y: (((x + 10) * 3) % 20.5) - 10 };
      const answers = read(sheet, flip, drift);
      expect(answers.flip).toBe(flip);
      expect(
        faultsOf(
          taggedCards(10, card),
          { title: '', say: sayBundled(), paper, card, layout: 'duplex', ...answers },
          drift,
        ),
      ).toEqual([]);
    }
  });

  it('reads any drift to a quarter of a millimetre', () => {
    const millimetres = fc.double({ min: -10, max: 10, noNaN: true });
    const property = fc.property(fc.constantFrom('long', 'short'), millimetres, millimetres, (flip, x, y) => {
      const { offset } = read(sheet, flip, { x, y });
      expect(Math.max(Math.abs(offset.x + x), Math.abs(offset.y + y))).toBeLessThan(0.2501);
    });
    fc.assert(property, { seed: 4, numRuns: 40 });
  });

  it('keeps its words printable and off each other', () => {
    for (const { texts } of sheet.map(survey)) {
      expect(texts.filter(({ box }) => !printable(box, paper))).toEqual([]);
      expect(texts.filter((a) => texts.some((b) => a !== b && gap(a.box, b.box) < -1))).toEqual([]);
    }
  });
});
