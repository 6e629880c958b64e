import { closest } from '../rules/suggest.js';
import { listed, shortened } from '../rules/wording.js';

const LONGEST_QUOTE = 60;
const LONGEST_LIST = 20;

/** A user's word for a message: in backticks, on one line, and short. */
export function quote(value: unknown): string {
  return `\`${shortened(String(value), LONGEST_QUOTE).replace(/\p{Cc}/gu, ' ')}\``;
}

/** `a, b and c`, cut short when there are many. */
export function shortList(items: readonly (string | number)[], joiner: 'and' | 'or' = 'and'): string {
  const rest = items.length - LONGEST_LIST;
  return listed(rest > 0 ? [...items.slice(0, LONGEST_LIST), `${rest} more`] : items, joiner);
}

/** A hint for a word that is none of the choices: the likely one, or else all of them. */
export function suggest(word: string, choices: readonly string[]): string {
  const likely = closest(word.slice(0, LONGEST_QUOTE), choices);
  return likely === undefined ? `Use ${shortList(choices.map(quote), 'or')}.` : `Did you mean ${quote(likely)}?`;
}
