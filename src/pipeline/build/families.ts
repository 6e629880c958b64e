// The files of a deck's output folder that are made and replaced together, and whether they still suit the deck.
import { fingerprint } from '../../layout/resource.js';
import type { Deck } from '../../rules/decks.js';
import type { Pile } from '../manifest.js';
import { PAPER_IDS, TARGETS } from '../options.js';

const PAPER = `(?:${PAPER_IDS.join('|')})`;
const FAMILIES: readonly RegExp[] = [
  new RegExp(`^((?:cards|chosen|reprint|reference)-${PAPER})(?:-fronts|-backs)?\\.pdf$`),
  new RegExp(`^((?:rulebook|booklet|box)-${PAPER})\\.pdf$`),
  new RegExp(`^((?:outlines|chosen)-${PAPER})(?:-[a-z-]+)?\\.svg$`),
  new RegExp(`^((?:${TARGETS.join('|')})(?:-chosen)?)/(?:(?:fronts|backs)/)?[^/\\\\]+\\.(?:png|jpg|pdf|csv|json|txt)$`),
];

/**
 * The set of files that is replaced together with this one, such as `cards-a4` or `mpc`. Undefined for a name that
 * no build makes, which is therefore never removed, whatever a manifest says.
 */
export function familyOf(name: string): string | undefined {
  return FAMILIES.map((pattern) => pattern.exec(name)?.[1]).find(Boolean);
}

/** Names a state of the deck: its size, its ink, its cards' looks and, if the deck is given, its words. */
export function editionOf({ size, ink, cards }: Pile, deck?: Deck): string {
  const looks = fingerprint(cards.map(({ hash, copies }) => `${hash}*${copies}`).join());
  return [size, ink, looks, ...(deck ? [fingerprint(JSON.stringify(deck))] : [])].join(' ');
}

/** Whether a file of an earlier edition no longer suits the deck, whose cards are now made in `deckSize`. */
export function isOutdated(earlier: string, now: string, deckSize: string | undefined): boolean {
  const [size, ink, looks, words] = earlier.split(' ');
  const [sizeNow, inkNow, looksNow, wordsNow] = now.split(' ');
  if (deckSize && size !== deckSize) return true;
  // Looks tell of a new template too, but can be compared only in one style.
  return size === sizeNow && ink === inkNow ? looks !== looksNow : words !== undefined && words !== wordsNow;
}
