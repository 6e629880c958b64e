import type { VerseCardsDeck } from '../../rules/decks.js';
import type { KindSupport } from './kind.js';

/** More references than this would not leave the guide on one page. */
const MOST_LISTED = 40;

export function verseCardsSupport({ cards, categories }: VerseCardsDeck): KindSupport {
  const references =
    cards.length <= MOST_LISTED ? cards.map(({ reference }) => reference.replaceAll(' ', '\u00a0')) : [];
  return { data: { categories, verses: cards, references }, helpers: {} };
}
