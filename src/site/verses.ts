// The list of a deck's verses, and practice with them. Both go a set at a time, so a deck's size does not slow a page.
import { createHash } from 'node:crypto';
import type { Say } from '../core/messages.js';
import { escapeXml } from '../print/svg.js';
import type { BookNames } from '../rules/books.js';
import type { Category, Verse, VerseCard } from '../rules/decks.js';
import { at, range } from '../rules/lists.js';
import { type KindPages, type Page, type PageContext, pageLabels, tagOf, toolPage, UP } from './page.js';
import { listingOf, type PracticeCard, type PracticeData, verseRuns } from './shared.js';
import { markup } from './template.js';

type CardSet = readonly VerseCard[];

interface VerseDeck {
  readonly id: string;
  readonly cards: CardSet;
  readonly categories: readonly Category[];
  readonly language: string;
  readonly bookNames?: BookNames;
}

const SET_SIZE = 100;

export function pagesOf(deck: VerseDeck, context: PageContext): KindPages {
  const { cards, categories } = deck;
  const sets = range(Math.ceil(cards.length / SET_SIZE)).map((set) =>
    cards.slice(set * SET_SIZE, (set + 1) * SET_SIZE),
  );
  const pages = sets.length > 0 ? [practicePage(deck, sets, context), ...listPages(deck, sets, context)] : [];
  return { pages, swatches: categories };
}

function labelOf(set: CardSet, say: Say): string {
  const [first, last] = [at(set, 0), at(set, set.length - 1)];
  return first === last ? first.reference : say('site.verses.range', { first: first.reference, last: last.reference });
}

/** Learners' files and phones hold these, so the recipe must never change. Case and punctuation play no part. */
export function verseKey({ osis, text }: Pick<Verse, 'osis' | 'text'>): string {
  const letters = text
    .normalize('NFC')
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]/gu, '');
  return `${osis} ${createHash('sha256').update(letters).digest('hex').slice(0, 8)}`;
}

function practicePage(deck: VerseDeck, cardSets: readonly CardSet[], context: PageContext): Page {
  const { id, language, bookNames, categories, cards } = deck;
  const { files, say } = context;
  const sets = cardSets.map((set) => set.map((card): PracticeCard => ({ ...card, verse: verseKey(card) })));
  const listed = sets.map((set) => set.map(listingOf));
  const inUse = new Set(cards.map(({ category }) => category));
  const data: PracticeData = {
    deck: id,
    language,
    bookNames,
    categories: categories.filter((category) => inUse.has(category.id)),
    count: new Set(listed.flat().map(({ verse }) => verse)).size,
    sets: sets.map((set, index) => ({
      label: labelOf(set, say),
      ...(index > 0 && { address: UP + files.data('verses', set) }),
    })),
    firstSet: at(sets, 0),
    ...(sets.length > 1 && { index: UP + files.data('verse-index', listed) }),
  };
  return { ...toolPage({ script: 'site/practice', data, says: ['rules.answers'] }, context), showsVerses: true };
}

function listPages(deck: VerseDeck, sets: readonly CardSet[], { templates, say }: PageContext): Page[] {
  const tags = new Map(deck.categories.map((category) => [category.id, tagOf(category)]));
  const nameOf = (index: number): string => (index === 0 ? 'verses' : `verses-${index + 1}`);
  const links = sets.map((set, index) => ({ label: labelOf(set, say), href: `${nameOf(index)}.html` }));
  return sets.map((set, index) => ({
    name: nameOf(index),
    showsVerses: true,
    title: say('site.verses.page', { number: index + 1, count: sets.length }),
    ...(index === 0 && pageLabels('verses', say)),
    html: templates.fill('verses.html', {
      language: deck.language,
      verses: set.map((card) => ({
        words: markup(verseHtml(card)),
        reference: card.reference,
        category: tags.get(card.category ?? '') ?? null,
        number: card.number ?? null,
      })),
      sets: index === 0 && sets.length > 1 ? links : [],
      paged: sets.length > 1,
      previous: links[index - 1] ?? null,
      next: links[index + 1] ?? null,
    }),
  }));
}

export function verseHtml(verse: Verse): string {
  return verseRuns(verse)
    .map(({ text, classes }) => (classes ? `<span class="${classes}">${escapeXml(text)}</span>` : escapeXml(text)))
    .join('');
}
