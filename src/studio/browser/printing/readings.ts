// What is read from a calibration sheet, as it is typed, and the printer's answers that it comes to.
import type { Printer } from '../../../pipeline/printer.js';
import { MAX_OFFSET, RULERS, SCALES } from '../../../print/tolerances.js';
import { type Limits, numberIn } from './choices.js';

export interface Readings extends Pick<Printer, 'flip' | 'backOrder'> {
  readonly name: string;
  readonly isUsual?: boolean;
  readonly layout: 'duplex' | 'manual';
  readonly x?: string;
  readonly y?: string;
  readonly rulerX?: string;
  readonly rulerY?: string;
  readonly right?: string;
  readonly down?: string;
}

export const DISTANCE: Limits = { min: -MAX_OFFSET, max: MAX_OFFSET };

const rounded = (value: number): number => Number(value.toFixed(2));
const lengthAt = (percent: number, ruler: number): number => rounded((percent * ruler) / 100);
const limitsOf = (ruler: number): Limits => ({ min: lengthAt(SCALES.min, ruler), max: lengthAt(SCALES.max, ruler) });

export const RULER_LIMITS = { rulerX: limitsOf(RULERS.x), rulerY: limitsOf(RULERS.y) } as const;

export function readingsOf({ layout, flip, backOrder, offset, scale, shift }: Printer): Omit<Readings, 'name'> {
  return {
    layout: layout === 'manual' ? layout : 'duplex',
    flip: flip ?? (offset && 'long'),
    backOrder,
    x: offset?.x.toString(),
    y: offset?.y.toString(),
    rulerX: scale && String(lengthAt(scale.x, RULERS.x)),
    rulerY: scale && String(lengthAt(scale.y, RULERS.y)),
    right: shift?.x.toString(),
    down: shift?.y.toString(),
  };
}

/** Undefined while one is missing or wrong. A measure that is left empty puts an `earlier` one back to true. */
export function answersIn(readings: Readings, earlier: Printer = {}): Printer | undefined {
  const { layout, flip, backOrder, rulerX, rulerY, right, down } = readings;
  const read = (typed: string | undefined, limits: Limits, ifEmpty: number = Number.NaN): number =>
    typed?.trim() ? (numberIn(typed, limits) ?? Number.NaN) : ifEmpty;
  const offset = { x: read(readings.x, DISTANCE), y: read(readings.y, DISTANCE) };
  const shift = { x: read(right, DISTANCE, 0), y: read(down, DISTANCE, 0) };
  const scale = {
    x: rounded((100 * read(rulerX, RULER_LIMITS.rulerX, RULERS.x)) / RULERS.x),
    y: rounded((100 * read(rulerY, RULER_LIMITS.rulerY, RULERS.y)) / RULERS.y),
  };
  const isWrong = [offset, shift, scale].some(({ x, y }) => Number.isNaN(x + y));
  if (isWrong || !flip || (layout === 'manual' && !backOrder)) return undefined;
  return {
    layout,
    flip,
    offset,
    backOrder: layout === 'manual' ? backOrder : undefined,
    scale: earlier.scale || scale.x !== 100 || scale.y !== 100 ? scale : undefined,
    shift: earlier.shift || shift.x !== 0 || shift.y !== 0 ? shift : undefined,
  };
}
