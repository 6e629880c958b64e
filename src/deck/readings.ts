// The studio and an edit load a deck again with few of its references changed, so what those gave is handed on.
import { memoize } from '../core/memoize.js';
import type { Parsed, Passage, TypedPassage } from '../rules/references.js';
import type { Carried } from '../scripture/numbering/carry.js';
import type { Reading } from '../scripture/numbering/reading.js';
import type { Translation } from '../scripture/translation.js';
import { parseIn, placeIn, readIn, stemIn, versesIn } from './numbering.js';
import type { Bible } from './translation.js';

/** A reference that can be read, in a deck's translation. */
export class Placing {
  readonly placed: Carried;
  /** Those of `placed`, with its chapters counted out. */
  readonly verses: Passage;
  private knownStem: string | undefined;
  private knownReading: Parsed<Reading> | undefined;

  constructor(
    private readonly bible: Bible,
    readonly typed: TypedPassage,
  ) {
    this.placed = placeIn(bible, typed);
    this.verses = versesIn(bible, this.placed.passage);
  }

  get stem(): string {
    this.knownStem ??= stemIn(this.bible, this.placed.passage);
    return this.knownStem;
  }

  /** Only where the translation is at hand. */
  get reading(): Parsed<Reading> {
    this.knownReading ??= readIn(this.bible.translation as Translation, this.bible.numbering, this.typed);
    return this.knownReading;
  }
}

type Placer = (ref: string) => Parsed<Placing>;

/** A deck that is loaded only once keeps none. */
const placers = new WeakMap<Bible, Placer>();

/** The same function for a Bible and for those that it is handed on to. It reads each reference once. */
export function placerOf(bible: Bible): Placer {
  const placer = placers.get(bible) ?? memoize((ref: string) => place(bible, ref));
  placers.set(bible, placer);
  return placer;
}

export function handOnReadings(earlier: Bible, bible: Bible): void {
  const isAlike = (['translation', 'numbering', 'bookNames'] as const).every((part) => earlier[part] === bible[part]);
  placers.set(bible, placerOf(isAlike ? earlier : bible));
}

export function placingOf(bible: Bible, ref: string): Parsed<Placing> {
  return placers.get(bible)?.(ref) ?? place(bible, ref);
}

function place(bible: Bible, ref: string): Parsed<Placing> {
  const parsed = parseIn(bible, ref);
  return parsed.ok ? { ok: true, value: new Placing(bible, parsed.value) } : parsed;
}
