// A card's size: how people type it, the one way that it is written down, and its measures.
import { closest } from '../rules/suggest.js';
import type { Problem } from './problem.js';

/** Width and height, in inches. */
const NAMED = {
  poker: [2.5, 3.5],
  bridge: [2.25, 3.5],
  large: [3.5, 5],
  tarot: [2.75, 4.75],
  square: [2.5, 2.5],
  mini: [1.75, 2.5],
  business: [3.5, 2],
  index: [5, 3],
} as const;

export type CardSizeName = keyof typeof NAMED;
export const SIZE_NAMES: readonly CardSizeName[] = Object.keys(NAMED) as CardSizeName[];

/** A name, or width by height. From `readCardSize`, equal sizes are equal strings. */
export type CardSize = CardSizeName | `${number}x${number}${'mm' | 'in'}`;

type Measures = readonly [width: number, height: number];

const MM_IN_INCH = 25.4;
const [LEAST_MM, MOST_MM] = [25, 300];

/** Millimetres in each unit, by the ways that it is written. */
const UNITS: readonly (readonly [RegExp, number])[] = [
  [/^(mm|millimet(re|er)s?)\.?$/, 1],
  [/^(cm|centimet(re|er)s?)\.?$/, 10],
  [/^(in|ins|inch|inches|["”“]|['’′]{2})\.?$/, MM_IN_INCH],
];

const LENGTH = /^(?:(?:(\d+)[ -])?(\d+)\/(\d+)|(\d*[.,]?\d+)) ?(\D*)$/;
const TIMES = / ?(?:[x×✕*]|by) ?/;
const TURNED = /^(?:(\w+)[ ,-]+)?(landscape|sideways|portrait|upright)(?:[ ,-]+(\w+))?$/;
const HOW_TO_WRITE = `Choose from ${SIZE_NAMES.join(', ')}, or give width and height, as in 70x120mm or 3x4in.`;

export function isSizeName(size: string): size is CardSizeName {
  return Object.hasOwn(NAMED, size);
}

export function inchesOf(size: CardSize): Measures {
  if (isSizeName(size)) return NAMED[size];
  const [width = 0, height = 0] = size.split('x').map(Number.parseFloat);
  return size.endsWith('mm') ? [width / MM_IN_INCH, height / MM_IN_INCH] : [width, height];
}

/** The size of a card that measures so, such as a cell of pre-cut stock. It has a name if one fits exactly. */
export function cardSizeOf(widthMm: number, heightMm: number): CardSize {
  const inches = [widthMm / MM_IN_INCH, heightMm / MM_IN_INCH] as const;
  const [width, height] = [rounded(inches[0], 3), rounded(inches[1], 3)];
  const isInInches = Math.abs(width - inches[0]) + Math.abs(height - inches[1]) < 1e-6;
  if (!isInInches) return `${rounded(widthMm, 2)}x${rounded(heightMm, 2)}mm`;
  return SIZE_NAMES.find((name) => NAMED[name][0] === width && NAMED[name][1] === height) ?? `${width}x${height}in`;
}

/** The same card, given a quarter turn. */
export function turnedSize(size: CardSize): CardSize {
  const [width, height] = inchesOf(size);
  return cardSizeOf(height * MM_IN_INCH, width * MM_IN_INCH);
}

/** Takes a name, a name with `landscape` or `portrait`, or measures such as `70 x 120 mm` and `2½ × 3½"`. */
export function readCardSize(typed: string): CardSize | Problem {
  const refused = (cause: string, hint: string): Problem => {
    return { code: 'bad-size', message: `"${typed}" ${cause}.`, hint, values: { size: typed } };
  };
  const text = tidied(typed);
  const named = namedSize(text);
  if (named) return named;

  const [width, height, ...more] = text.split(TIMES).map(readLength);
  if (!width || !height || more.length > 0) {
    const nearest = closest(text, SIZE_NAMES);
    return refused('is not a size of card', nearest ? `Did you mean ${nearest}?` : HOW_TO_WRITE);
  }
  const [widthUnit, heightUnit] = [width.unit ?? height.unit, height.unit ?? width.unit];
  if (!widthUnit || !heightUnit) {
    const likely = Math.min(width.count, height.count) < LEAST_MM ? 'in' : 'mm';
    return refused('has no unit', `Add mm, cm or in, as in ${width.count}x${height.count}${likely}.`);
  }
  const sides = [width.count * widthUnit, height.count * heightUnit] as const;
  if (sides.every((side) => side >= LEAST_MM && side <= MOST_MM)) return cardSizeOf(...sides);
  const limits = `Each side may be from ${LEAST_MM} to ${MOST_MM} mm, which is 1 to 11.8 in.`;
  return refused(`is too ${Math.min(...sides) < LEAST_MM ? 'small' : 'large'} for a card`, limits);
}

/** One length, such as `15 mm` or `¾ in`. Only 0 may lack its unit. */
export function readMillimetres(typed: string): number | undefined {
  const length = readLength(tidied(typed));
  return length && (length.unit || length.count === 0) ? length.count * (length.unit ?? 0) : undefined;
}

/** Any number of lengths, such as a box's `66 x 91 x 19 mm`, in millimetres. */
export function readSides(typed: string): number[] | undefined {
  const lengths = tidied(typed).split(TIMES).map(readLength);
  const shared = lengths.findLast((length) => length?.unit)?.unit;
  if (!shared || !lengths.every((length) => length !== undefined)) return undefined;
  return lengths.map(({ count, unit = shared }) => count * unit);
}

/** In small letters and plain digits, with `2½` as `2 1/2`. */
function tidied(typed: string): string {
  const plain = typed.replace(/[¼-¾⅐-⅞]/g, ' $&').normalize('NFKC');
  return plain.replaceAll('⁄', '/').replace(/\s+/g, ' ').trim().toLowerCase();
}

function namedSize(text: string): CardSize | undefined {
  const [, before = '', way, after = ''] = TURNED.exec(text) ?? [];
  const name = way ? before + after : text;
  if (!isSizeName(name)) return undefined;
  const [width, height] = NAMED[name];
  const isWanted = !way || width > height === (way === 'landscape' || way === 'sideways');
  return isWanted ? name : turnedSize(name);
}

function readLength(text: string): { count: number; unit: number | undefined } | undefined {
  const [isLength, whole = 0, above, below, decimal, written] = LENGTH.exec(text) ?? [];
  const count = decimal ? Number(decimal.replace(',', '.')) : Number(whole) + Number(above) / Number(below);
  const unit = UNITS.find(([pattern]) => pattern.test(written ?? ''))?.[1];
  return isLength && Number.isFinite(count) && (unit || !written) ? { count, unit } : undefined;
}

function rounded(value: number, places: number): number {
  return Number(value.toFixed(places));
}
