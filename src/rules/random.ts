import { quote, RulesError } from './errors.js';
import { at } from './lists.js';

/** The four words of an sfc32 generator. It lives in a game's state, so that a seed and the moves replay the game. */
export type Random = [number, number, number, number];

const bytes = new DataView(new ArrayBuffer(8));

/** Every finite number is a seed of its own: fractions, and integers past 32 bits, too. */
export function seeded(seed: number): Random {
  if (!Number.isFinite(seed)) throw new RulesError('seed', `The seed is a finite number, not ${quote(seed)}.`);
  bytes.setFloat64(0, seed + 0);
  const random: Random = [0x1e3779b9, bytes.getInt32(0), bytes.getInt32(4), 1];
  // Neighbouring seeds differ in few bits, which the first outputs would still show.
  for (let step = 0; step < 20; step++) nextFraction(random);
  return random;
}

/** A 32-bit number that tells one list from another, unless someone sets out to make them collide. */
export function hashOf(parts: readonly (string | number)[]): number {
  return [...parts.join()].reduce((hash, each) => Math.imul(hash ^ each.charCodeAt(0), 0x01000193), 1);
}

/** A number from 0 up to 1. Advances the generator in place. */
export function nextFraction(random: Random): number {
  const { 0: a, 1: b, 2: c, 3: counter } = random;
  const output = (a + b + counter) | 0;
  random[0] = b ^ (b >>> 9);
  random[1] = (c + (c << 3)) | 0;
  random[2] = (((c << 21) | (c >>> 11)) + output) | 0;
  random[3] = (counter + 1) | 0;
  return (output >>> 0) / 2 ** 32;
}

export function pick<T>(items: readonly T[], random: Random): T {
  return at(items, Math.floor(nextFraction(random) * items.length));
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const order = [...items];
  for (let last = order.length - 1; last > 0; last--) {
    const other = Math.floor(nextFraction(random) * (last + 1));
    [order[last], order[other]] = [at(order, other), at(order, last)];
  }
  return order;
}
