import { quote, shortList } from '../core/wording.js';
import type { DeckSource } from '../kinds/kind.js';
import type { BookId } from '../rules/books.js';
import type { Category, Verse } from '../rules/decks.js';
import { readCategories } from './categories.js';
import type { CheckedFile } from './checked-file.js';
import { Ids } from './ids.js';
import type { CardEntry, DeckFiles } from './shapes.js';
import { type Bible, openBible } from './translation.js';
import { UsedVerses } from './used-verses.js';
import { inFull, VerseReader } from './verses.js';

/** An entry of cards.yaml. What is wrong with it has been reported, and is undefined here. */
export interface ListedCard {
  readonly index: number;
  readonly book?: BookId;
  readonly verse?: Verse;
  readonly category?: string;
  readonly number?: number;
}

export interface CardList {
  readonly file: CheckedFile<DeckFiles['cards']>;
  readonly bible: Bible;
  readonly categories: Category[];
  readonly listed: ListedCard[];
}

/** Reads the categories and cards.yaml, which verse-cards and bible-cards share. */
export function readCardList(source: DeckSource): CardList {
  const file = source.read('cards');
  const ids = new Ids('category', '`categories` in deck.yaml');
  const categories = readCategories(source.deckFile, 'categories', ids);
  const entries = Array.from(file.draft ?? [], (entry) => inFull<Partial<CardEntry>>(entry));
  const bible = openBible(source, entries);
  const verses = new VerseReader(bible, file, new UsedVerses());
  const choices = `Add \`category:\` and ${shortList(
    categories.map(({ id }) => quote(id)),
    'or',
  )}.`;
  const listed = entries.map((entry, index): ListedCard => {
    const { book, verse } = verses.read(entry, [index]);
    const typed = entry?.category;
    if (typed === undefined && categories.length > 0 && !file.isFaulty([index])) {
      file.error([index], 'missing-key', 'This card has no `category`.', choices);
    }
    const category = ids.accept(file, [index, 'category'], typed) ? typed : undefined;
    return { index, book, verse, category, number: entry?.number };
  });
  return { file, bible, categories, listed };
}
