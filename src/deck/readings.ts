// The studio and an edit load a deck again with few of its references changed, so what those gave is handed on.
import type { Parsed, TypedPassage } from '../rules/references.js';
import type { Reading } from '../scripture/numbering/reading.js';
import type { Translation } from '../scripture/translation.js';
import { readIn } from './numbering.js';
import type { Bible } from './translation.js';

/** By the reference as it is typed. A deck that is loaded only once keeps none. */
const readings = new WeakMap<Bible, Map<string, Parsed<Reading>>>();

export function handOnReadings(earlier: Bible, bible: Bible): void {
  const isAlike = (['translation', 'numbering', 'bookNames'] as const).every((part) => earlier[part] === bible[part]);
  readings.set(bible, (isAlike && readings.get(earlier)) || new Map());
}

/** Of a Bible whose translation is at hand. `typed` is what `ref` says. */
export function readingOf(bible: Bible, ref: string, typed: TypedPassage): Parsed<Reading> {
  const known = readings.get(bible);
  const reading = known?.get(ref) ?? readIn(bible.translation as Translation, bible.numbering, typed);
  known?.set(ref, reading);
  return reading;
}
