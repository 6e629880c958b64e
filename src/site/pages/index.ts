import { bibleCardsPages } from '../../kinds/bible-cards/pages.js';
import { cutYourHeartPages } from '../../kinds/cut-your-heart/pages.js';
import { logos66Pages } from '../../kinds/logos-66/pages.js';
import type { Deck } from '../../rules/decks.js';
import type { KindPages, Workshop } from './page.js';
import { versePages } from './verses.js';

/** A deck's pages, apart from its home and its rules. */
export function pagesOf(deck: Deck, workshop: Workshop): KindPages {
  switch (deck.kind) {
    case 'bible-cards':
      return bibleCardsPages(deck, workshop);
    case 'logos-66':
      return logos66Pages(deck, workshop);
    case 'cut-your-heart':
      return cutYourHeartPages(deck, workshop);
    case 'verse-cards':
      return versePages(deck, workshop);
  }
}
