// Tests of saved state, which may be damaged, or left by another version of the deck.

export type Shape<T> = (value: unknown) => value is T;
export type TypeOf<S> = S extends Shape<infer T> ? T : never;

export const flag: Shape<boolean> = (value) => typeof value === 'boolean';

export function text(longest: number): Shape<string> {
  return (value): value is string => typeof value === 'string' && value.length <= longest;
}

export function whole(least: number, most: number): Shape<number> {
  return (value): value is number => Number.isInteger(value) && Number(value) >= least && Number(value) <= most;
}

export function oneOf<const T>(choices: readonly T[]): Shape<T> {
  const known = new Set<unknown>(choices);
  return (value): value is T => known.has(value);
}

export function orNull<T>(shape: Shape<T>): Shape<T | null> {
  return (value): value is T | null => value === null || shape(value);
}

export function listOf<T>(item: Shape<T>, fewest: number = 0, most: number = 10_000): Shape<readonly T[]> {
  return (value): value is readonly T[] =>
    Array.isArray(value) && value.length >= fewest && value.length <= most && value.every(item);
}

export function fields<T extends object>(shapes: { [Key in keyof T]: Shape<T[Key]> }): Shape<Readonly<T>> {
  const entries: [string, Shape<unknown>][] = Object.entries(shapes);
  return (value): value is T =>
    typeof value === 'object' && value !== null && entries.every(([key, shape]) => shape(Reflect.get(value, key)));
}

export function where<T>(shape: Shape<T>, holds: (value: T) => boolean): Shape<T> {
  return (value): value is T => shape(value) && holds(value);
}

export function allDifferent(items: readonly unknown[]): boolean {
  return new Set(items).size === items.length;
}
