import { existsSync } from 'node:fs';
import { badInput, wrongCall } from '../../core/error.js';
import { memoize } from '../../core/memoize.js';
import { bundledPath } from '../../core/paths.js';
import { type LoadedDeck, loadDeck, quotedVerses, sampleCards } from '../../deck/load.js';
import { asTyped } from '../../deck/numbering.js';
import { KINDS, kindOf } from '../../kinds/index.js';
import type { BookId } from '../../rules/books.js';
import type { Verse } from '../../rules/decks.js';
import { fromOsis, overlaps, parseBook } from '../../rules/references.js';
import { openTranslation } from '../../scripture/bundled.js';
import { searchVerses } from '../../scripture/search.js';
import type { Translation } from '../../scripture/translation.js';
import { CardMaker } from '../lay-out.js';
import { contentFolder, load } from '../load.js';
import { requireChoice, requireInRange, valuesOf } from '../options.js';
import { requireBundled } from '../verse.js';

export interface SearchOptions {
  /** The decks to look in, as for `check`. If it is one deck, its translation and its cards' layout are used. */
  readonly dir?: string;
  readonly translation?: string;
  /** By name or abbreviation. */
  readonly book?: string | readonly string[];
  readonly testament?: 'old' | 'new';
  /** True keeps only verses with words of Christ, and false only those without. */
  readonly redLetter?: boolean;
  /** Keeps only verses that fit whole on a card. */
  readonly fits?: boolean;
  /** 20 by default. */
  readonly limit?: number;
}

export interface FoundVerse extends Verse {
  /** The words of `text` that matched. */
  readonly matches: readonly { readonly start: number; readonly end: number }[];
  readonly fits: boolean;
  /** What to give `addCard`. It differs from `reference` where the deck follows another Bible's verse numbers. */
  readonly typed: string;
  /** The cards that have this verse, alone or among others. */
  readonly inDecks: readonly { readonly deck: string; readonly card: string }[];
}

export interface SearchResult {
  /** Best first. */
  readonly hits: readonly FoundVerse[];
  /** How many verses matched, before `fits` and `limit`. */
  readonly total: number;
}

/** Finds verses by their words across the whole Bible. */
export function search(words: string, options: SearchOptions = {}): SearchResult {
  const { testament, redLetter, limit = 20 } = options;
  if (!/[\p{L}\p{N}]/u.test(words))
    throw wrongCall('There are no words to search for.', 'Give some: search good shepherd');
  requireChoice('testament', testament, ['old', 'new']);
  requireInRange('limit', limit, { min: 1, max: 50_000, whole: true });
  const decks = decksIn(options.dir);
  const own = decks.length === 1 ? decks[0] : undefined;
  const translation = translationOf(own, options.translation);
  const books = valuesOf(options.book)?.map((name) => bookOf(name, translation));
  const holdersOf = holders(decks);
  const typedAs = ({ osis, reference }: Verse): string =>
    own?.bible?.translation === translation ? asTyped(own.bible, fromOsis(osis), reference) : reference;
  // Nearly every verse fits, so a few more than the limit are nearly always enough.
  for (let asked = options.fits ? limit + 10 : limit; ; asked *= 2) {
    const { hits, total } = searchVerses(translation, words, { books, testament, redLetter, limit: asked });
    const verses = hits.map(({ verse, matches }) => ({
      ...verse,
      matches,
      typed: typedAs(verse),
      inDecks: holdersOf(verse),
    }));
    const taken = cardsTaken(verses, own);
    const kept = verses
      .map((verse, index) => ({ ...verse, fits: taken[index] === 1 }))
      .filter(({ fits }) => fits || !options.fits);
    if (kept.length >= limit || asked >= total) return { hits: kept.slice(0, limit), total };
  }
}

/** How many cards each verse takes in this deck or, if it has no verses, in a plain one. 0 if it does not fit. */
export function cardsTaken(verses: readonly Verse[], own: LoadedDeck | undefined): number[] {
  if (verses.length === 0) return [];
  const plain = KINDS.find(({ printSample }) => printSample)?.name ?? '';
  const loaded = own && kindOf(own.deck).printSample ? own : loadDeck(bundledPath('content', plain)).loaded;
  if (!loaded) throw badInput(`The bundled ${plain} deck cannot be read.`, 'Install versedeck again.');
  const maker = new CardMaker(loaded);
  if (!maker.look)
    throw badInput("The deck's template has an error, so nothing can be fitted.", 'Run `versedeck check`.');
  const cards = sampleCards(loaded.deck, verses);
  const counts = cards.map((card) => maker.layOut([card]).length);
  const unfit = new Set(maker.diagnostics.map((each) => maker.cardOf(each)));
  return cards.map((card, index) => (unfit.has(card) ? 0 : (counts[index] ?? 0)));
}

/** A deck with errors still tells which verses it has. */
function decksIn(dir: string | undefined): readonly LoadedDeck[] {
  const folder = contentFolder(dir);
  const { decks } = load(dir, {});
  if (decks.length > 0 || dir === undefined) return decks;
  const message = existsSync(folder) ? `No deck can be read in ${folder}.` : `There is no folder ${folder}.`;
  throw badInput(message, 'Name a deck, or a folder of decks. `versedeck check` tells what is wrong with one.');
}

function translationOf(deck: LoadedDeck | undefined, asked: string | undefined): Translation {
  requireBundled(asked);
  if (asked !== undefined || !deck?.bible) return openTranslation(asked ?? 'kjv');
  const { translation, credit } = deck.bible;
  if (translation) return translation;
  const message = `The deck's translation, ${credit.translation}, is not bundled, so it cannot be searched.`;
  throw badInput(message, 'Search another, such as with --translation web.');
}

function bookOf(name: string, { bookNames }: Translation): BookId {
  const book = parseBook(name, bookNames);
  if (book.ok) return book.value;
  throw wrongCall(book.message, book.hint);
}

function holders(decks: readonly LoadedDeck[]): (verse: Verse) => FoundVerse['inDecks'] {
  const cardsFrom = memoize((book: BookId) =>
    decks.flatMap((loaded) =>
      quotedVerses(loaded).flatMap((card) =>
        card.book === book ? { deck: loaded.deck.id, card: card.id, passage: fromOsis(card.osis) } : [],
      ),
    ),
  );
  return ({ book, osis }) => {
    const found = fromOsis(osis);
    return cardsFrom(book).flatMap(({ passage, ...holder }) => (overlaps(passage, found) ? holder : []));
  };
}
