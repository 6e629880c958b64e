import { LIMITS, TOO_MANY_PROBLEMS } from '../core/limits.js';
import { addressOf, type DataPath, error, type Location, type Problem, warning } from '../core/problem.js';
import type { YamlFile } from './yaml/read.js';

type Cause = [code: string, message: string, hint: string, values?: Problem['values']];
type File = Pick<YamlFile<unknown>, 'diagnostics' | 'locate' | 'isFaulty'>;

const errorCounts = new WeakMap<File, number>();
const origins = new WeakMap<object, Place>();

/** A value in a file that has been through its schema. Whatever is reported here gets its address. */
export class Place<Value = unknown> {
  constructor(
    readonly file: File,
    readonly path: DataPath,
    /** Undefined if it was left out, or its schema refused it. */
    readonly value: Value | undefined,
  ) {}

  at<Key extends keyof Value & (string | number)>(key: Key): Place<NonNullable<Value[Key]>> {
    return new Place(this.file, [...this.path, key], this.value?.[key] ?? undefined);
  }

  /** Each item of a list. */
  items<Item>(this: Place<readonly (Item | undefined)[]>): Place<Item>[] {
    return Array.from(this.value ?? [], (item, index) => new Place(this.file, [...this.path, index], item));
  }

  locate(rest: DataPath = []): Location {
    return this.file.locate([...this.path, ...rest]);
  }

  /** Whether its schema refused something in it, so that what is missing needs no second message. */
  get isFaulty(): boolean {
    return this.file.isFaulty(this.path);
  }

  /** Whether its file has had so many errors that no more are taken. */
  get isFull(): boolean {
    return (errorCounts.get(this.file) ?? 0) > LIMITS.problems;
  }

  error(...cause: Cause): undefined {
    if (this.isFull) return;
    errorCounts.set(this.file, (errorCounts.get(this.file) ?? 0) + 1);
    this.file.diagnostics.push({ ...error(this.locate(), ...cause), ...(this.isFull ? TOO_MANY_PROBLEMS : {}) });
  }

  refuse({ code, message, hint, values }: Problem): undefined {
    return this.error(code, message, hint, values);
  }

  warn(...cause: Cause): void {
    this.file.diagnostics.push(warning(this.locate(), ...cause));
  }

  note({ code, message, hint, values }: Problem): void {
    this.warn(code, message, hint, values);
  }

  /** Notes that a part of the deck was made from this, so that a later stage's problem with it finds its line. */
  gives<Part extends object>(part: Part): Part {
    origins.set(part, this);
    return part;
  }
}

/** The place that `gives` this part of a deck. */
export function placeOfPart(part: unknown): Place | undefined {
  return origins.get(part as object);
}

/** Where a path into a deck was typed. What was not, such as a verse's words, lies at the first key of its entry. */
export function locateIn(deck: object, settings: Place, path: DataPath): Location {
  let [part, place, rest] = [deck as unknown, settings, path];
  for (const [index, step] of path.entries()) {
    part = (part as Record<string, unknown> | undefined)?.[step];
    const origin = origins.get(part as object);
    if (origin) [place, rest] = [origin, path.slice(index + 1)];
  }
  const typed = Object.keys(place.value ?? {});
  const isTyped = place === settings || rest[0] === undefined || typed.includes(String(rest[0]));
  const location = place.locate(isTyped ? rest : [typed.includes('ref') ? 'ref' : (typed[0] ?? '')]);
  // A card that no list of the files gave is known by its place in the deck.
  return location.entry ? location : { ...addressOf(path, ''), ...location };
}
