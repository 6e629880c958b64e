// The list of a deck's verses, and practice with them. Both go a set at a time, so a deck's size does not slow a page.
import { escapeXml } from '../../print/svg.js';
import type { BibleCardsDeck, Verse, VerseCard, VerseCardsDeck } from '../../rules/decks.js';
import { at, range } from '../../rules/lists.js';
import { type PracticeData, verseRuns } from '../shared.js';
import { markup } from '../template.js';
import { type KindPages, type Page, tagOf, toolPage, UP, type Workshop } from './page.js';

type VerseDeck = BibleCardsDeck | VerseCardsDeck;
type CardSet = readonly VerseCard[];

const SET_SIZE = 100;

export function versePages(deck: VerseDeck, workshop: Workshop): KindPages {
  const { cards, categories } = deck;
  const sets = range(Math.ceil(cards.length / SET_SIZE)).map((set) =>
    cards.slice(set * SET_SIZE, (set + 1) * SET_SIZE),
  );
  const pages = sets.length > 0 ? [practicePage(deck, sets, workshop), ...listPages(deck, sets, workshop)] : [];
  return { pages, marks: categories };
}

function labelOf(set: CardSet): string {
  const [first, last] = [at(set, 0), at(set, set.length - 1)];
  return first === last ? first.reference : `${first.reference} to ${last.reference}`;
}

function practicePage({ language, categories }: VerseDeck, sets: readonly CardSet[], workshop: Workshop): Page {
  const data: PracticeData = {
    language,
    categories,
    sets: sets.map((set, index) => ({
      label: labelOf(set),
      ...(index > 0 && { address: UP + workshop.files.asset('verses.json', JSON.stringify(set)) }),
    })),
    firstSet: at(sets, 0),
  };
  const blurb = 'Learn the verses on your own.';
  return toolPage({ name: 'practice', title: 'Practice', tab: 'Practice', blurb, showsVerses: true }, data, workshop);
}

function listPages(deck: VerseDeck, sets: readonly CardSet[], { templates }: Workshop): Page[] {
  const tags = new Map(deck.categories.map((category) => [category.id, tagOf(category)]));
  const nameOf = (index: number): string => (index === 0 ? 'verses' : `verses-${index + 1}`);
  const links = sets.map((set, index) => ({ label: labelOf(set), href: `${nameOf(index)}.html` }));
  const offered = {
    blurb: 'Every card, with its reference.',
    ...(deck.kind === 'verse-cards' && { tab: 'Verses' }),
  };
  return sets.map((set, index) => ({
    name: nameOf(index),
    showsVerses: true,
    title: sets.length > 1 ? `Verses, ${index + 1} of ${sets.length}` : 'Verses',
    ...(index === 0 && { ...offered, title: 'Verses' }),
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

function verseHtml(verse: Verse): string {
  return verseRuns(verse)
    .map(({ text, classes }) => (classes ? `<span class="${classes}">${escapeXml(text)}</span>` : escapeXml(text)))
    .join('');
}
