import { closest } from '../rules/suggest.js';

const LONGEST_QUOTE = 60;
const LONGEST_LIST = 20;

/** A user's word for a message: in backticks, on one line, and short. */
export function quote(value: unknown): string {
  const text = String(value)
    .slice(0, LONGEST_QUOTE + 1)
    .replace(/\p{Cc}/gu, ' ');
  return `\`${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}\``;
}

/** `a, b and c`, cut short when there are many. */
export function listOf(items: readonly (string | number)[], joiner: 'and' | 'or' = 'and'): string {
  const shown =
    items.length > LONGEST_LIST ? [...items.slice(0, LONGEST_LIST), `${items.length - LONGEST_LIST} more`] : items;
  return shown.length > 1 ? `${shown.slice(0, -1).join(', ')} ${joiner} ${shown.at(-1)}` : shown.join('');
}

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}

/** A hint for a word that is none of the choices: the likely one, or else all of them. */
export function suggest(word: string, choices: readonly string[]): string {
  const likely = closest(word.slice(0, LONGEST_QUOTE), choices);
  return likely === undefined ? `Use ${listOf(choices.map(quote), 'or')}.` : `Did you mean ${quote(likely)}?`;
}
