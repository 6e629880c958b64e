import { versesOf } from '../../deck/edit/deck-verses.js';
import type { Deck, VerseCard } from '../../rules/decks.js';
import type { CardSort, CardView } from '../protocol.js';
import type { BrokenEntry } from './blame.js';
import type { ProofCard } from './proof.js';

/** By the deck's list that a card comes from. */
const SORTS: Readonly<Record<string, CardSort>> = {
  cards: 'verse',
  swords: 'sword',
  gold: 'gold',
  hearts: 'heart',
  books: 'book',
  specials: 'special',
  tieBreakers: 'tie-breaker',
};

/** Makes a function that tells the page what it needs to find and to edit a card of this deck. */
export function cardViewer(deck: Deck): (card: ProofCard) => CardView {
  const verses = versesOf(deck);
  return ({ id, label, copies, look, front, fields }) => {
    const list = fields.path[0] ?? '';
    const index = Number(fields.path[1]);
    const sort = front === 'guide' ? 'guide' : (SORTS[list] ?? 'reference');
    if (fields.values.verse) {
      const first = deck.kind === 'cut-your-heart' && sort === 'gold' ? deck.swords.length : 0;
      const { osis, reference, text, category, number } = verses[first + index] as VerseCard;
      return { id, label, sort, copies, look, handle: osis, reference, text, category, number };
    }
    const view = { id, label, sort, copies, look };
    if (deck.kind === 'logos-66' && sort === 'book') return { ...view, category: deck.books[index]?.category };
    if (deck.kind !== 'cut-your-heart' || list !== 'hearts') return view;
    return { ...view, handle: deck.hearts[index]?.id, text: deck.hearts[index]?.description };
  };
}

export function brokenView({ id, list, typed: { ref, name, category, number } }: BrokenEntry): CardView {
  const label = ref ?? name ?? 'Unfinished card';
  return { id, label, sort: SORTS[list] ?? 'verse', copies: 1, handle: ref, reference: ref, category, number };
}
