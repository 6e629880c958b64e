import { formatCount } from '../content/limits.js';

/** `1 card`, `1,200 cards`. */
export function counted(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}
