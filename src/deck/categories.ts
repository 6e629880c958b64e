import { quote } from '../core/wording.js';
import type { Category } from '../rules/decks.js';
import { type CATEGORIES, DEFAULT_SYMBOLS } from './common-fields.js';
import { type Entry, tidyColour } from './entries.js';

type CategoryEntry = Entry<typeof CATEGORIES.fields>;

/** The categories that these entries give. `all` are the entries that share the emblems, these among them. */
export function categoriesFrom(entries: readonly CategoryEntry[], all: readonly CategoryEntry[] = entries): Category[] {
  const unchosen = DEFAULT_SYMBOLS.filter((symbol) => !all.some(({ sound }) => sound.symbol === symbol));
  const free = unchosen.length > 0 ? unchosen : DEFAULT_SYMBOLS;
  const choosing = all.filter(({ sound }) => !sound.symbol);
  const categories: Category[] = [];
  for (const entry of entries) {
    const { id, symbol } = entry.sound;
    if (!id) continue;
    const twin = categories.find((other) => other.symbol === symbol);
    if (twin) {
      const message = `${quote(twin.id)} has this symbol too, so only colour tells the two apart.`;
      entry.at('symbol').warn('duplicate-symbol', message, 'Choose another, or leave `symbol` out.');
    }
    const emblem = free[choosing.indexOf(entry) % free.length] ?? DEFAULT_SYMBOLS[0];
    categories.push(entry.gives({ id, name: id, colour: tidyColour(), symbol: emblem, ...entry.sound }));
  }
  return categories;
}
