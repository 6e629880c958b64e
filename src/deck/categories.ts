import { quote } from '../core/wording.js';
import type { Category } from '../rules/decks.js';
import type { CheckedFile } from './checked-file.js';
import type { Ids } from './ids.js';
import type { DeckFile } from './shapes.js';

// biome-ignore format: a table
const DEFAULT_SYMBOLS = [
  'star', 'anchor', 'heart', 'drop', 'crown', 'flame', 'leaf', 'fish',
  'scroll', 'key', 'sun', 'moon', 'shield', 'book', 'diamond', 'circle',
] as const;

/** `#rrggbb` in lower case. A colour that was refused is black, so that its cards can still be checked. */
export function tidyColour(colour = '#000'): string {
  return (colour.length === 4 ? colour.replace(/\w/g, '$&$&') : colour).toLowerCase();
}

/** The categories or the groups of deck.yaml. Their ids are declared in `ids`. */
export function readCategories(file: CheckedFile<DeckFile>, key: 'categories' | 'groups', ids: Ids): Category[] {
  const entries = file.draft?.[key];
  if (!entries) ids.incomplete ||= file.isFaulty([key]);
  const chosen = [...(file.draft?.categories ?? []), ...(file.draft?.groups ?? [])].map((entry) => entry?.symbol);
  const unchosen = DEFAULT_SYMBOLS.filter((symbol) => !chosen.includes(symbol));
  const free = unchosen.length > 0 ? unchosen : DEFAULT_SYMBOLS;
  // Groups go on from where the categories stopped.
  let next = key === 'groups' ? (file.draft?.categories ?? []).filter((entry) => !entry?.symbol).length : 0;
  const categories: Category[] = [];
  for (const [index, entry = {}] of (entries ?? []).entries()) {
    const { id, name, colour, symbol } = entry;
    if (!ids.declare(file, [key, index, 'id'], id, name)) continue;
    const twin = categories.find((other) => other.symbol === symbol);
    if (twin) {
      const message = `${quote(twin.id)} has this symbol too, so only colour tells the two apart.`;
      file.warn([key, index, 'symbol'], 'duplicate-symbol', message, 'Choose another, or leave `symbol` out.');
    }
    const emblem = symbol ?? free[next++ % free.length] ?? DEFAULT_SYMBOLS[0];
    categories.push({ id, name: name ?? id, colour: tidyColour(colour), symbol: emblem });
  }
  return categories;
}
