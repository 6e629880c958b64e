import { hasErrors } from '../../core/problem.js';
import { quote, shortList } from '../../core/wording.js';
import { categoriesFrom, type Entries, tidyColour } from '../../deck/entries.js';
import type { DeckSource } from '../../deck/load.js';
import { NEW_TESTAMENT } from '../../rules/books.js';
import {
  type Logos66Card,
  type Logos66Deck,
  type NamedGroup,
  type Need,
  type Objective,
  SPECIAL_CARDS,
  type SpecialCard,
} from '../../rules/decks.js';
import { whyImpossible } from '../../rules/logos-66/check.js';
import { cardsNeeded } from '../../rules/logos-66/laydown.js';
import { LOGOS_66 } from '../../rules/numbers.js';
import { readBooks, readGroupBooks } from './books.js';
import { BOOK_CATEGORIES, BOOKS, GROUPS, type OBJECTIVE, OBJECTIVES, type SETTINGS, SPECIALS } from './fields.js';

const WILD_CARD = 'Wild Card';

export function readLogos66({ head, settings, language, list }: DeckSource<typeof SETTINGS>): Logos66Deck {
  const groupEntries = list(GROUPS).all;
  const withEmblems = [...list(BOOK_CATEGORIES).all, ...groupEntries];
  const categories = categoriesFrom(list(BOOK_CATEGORIES).all, withEmblems);
  const groups = categoriesFrom(groupEntries, withEmblems).flatMap((group): NamedGroup[] => {
    const entry = groupEntries.find(({ sound }) => sound.id === group.id);
    return entry ? [entry.gives({ ...group, books: readGroupBooks(entry.at('books'), group.name, language) })] : [];
  });
  const specials = readSpecials(list(SPECIALS));
  const books = readBooks(list(BOOKS), language);
  const { copies } = LOGOS_66;
  const cards = [
    ...books.flatMap(({ id }) => Array<Logos66Card>(copies.book).fill(id)),
    ...specials.flatMap(({ id }) => Array<Logos66Card>(copies[id]).fill(id)),
  ];
  const { easy, medium, hard } = settings.value?.difficulties ?? {};
  const difficulties = { easy: tidyColour(easy), medium: tidyColour(medium), hard: tidyColour(hard) };
  const parts = { ...head, kind: 'logos-66', categories, groups, books, specials, cards, difficulties } as const;

  // What an objective can be made of is known only when the books and groups are right.
  const isKnown = books.length === NEW_TESTAMENT.length && !hasErrors(settings.file.diagnostics);
  const supply = isKnown ? { ...parts, objectives: { A: [], B: [] } } : undefined;
  const objectives = (name: 'A' | 'B'): Objective[] => readObjectives(list(OBJECTIVES[name]), name, supply);
  return { ...parts, objectives: { A: objectives('A'), B: objectives('B') } };
}

function readSpecials(entries: Entries<typeof SPECIALS.fields>): SpecialCard[] {
  const specials = entries.give(({ sound: { id, ...sound } }) =>
    id ? { id, name: id, text: '', colour: tidyColour(), ...sound } : undefined,
  );
  const missing = SPECIAL_CARDS.filter((wanted) => !specials.some(({ id }) => id === wanted));
  if (missing.length > 0 && specials.length === entries.value?.length) {
    const message = `\`specials\` has no ${shortList(missing.map(quote), 'or')}.`;
    entries.error('missing-special', message, 'Add an entry with that `id`, and a name, text and colour.');
  }
  // In place, since each remembers the entry that it came from.
  const nameOf = (id: string): string | undefined => specials.find((special) => special.id === id)?.name;
  for (const special of specials) {
    Object.assign(special, { text: special.text.replace(/\{([\w-]+)\}/g, (typed, id) => nameOf(id) ?? typed) });
  }
  const wild = nameOf('wild') ?? WILD_CARD;
  for (const entry of wild.includes(WILD_CARD) ? [] : entries.all) {
    if (!entry.sound.text?.includes(WILD_CARD)) continue;
    const message = `This text speaks of the ${WILD_CARD}, which is called ${quote(wild)} in this deck.`;
    entry.at('text').warn('old-name', message, 'Write {wild} for its name.');
  }
  return specials.sort((a, b) => SPECIAL_CARDS.indexOf(a.id) - SPECIAL_CARDS.indexOf(b.id));
}

function readObjectives(
  entries: Entries<typeof OBJECTIVE>,
  list: string,
  supply: Logos66Deck | undefined,
): Objective[] {
  return entries.give((entry) => {
    const place = entry.at('needs');
    const { title, difficulty, needs: sound = [] } = entry.sound;
    const isLinked = place.value?.every((need, index) => need?.of === sound[index]?.of);
    if (!isLinked || place.isFaulty) return undefined;
    const needs = place.value as readonly Need[];
    const number = entries.all.indexOf(entry) + 1;
    const id = list + number;
    const why = supply && whyImpossible(supply, needs);
    if (why) {
      const message = `Objective ${id} is impossible: it can never be laid down. ${why}`;
      const hint = 'Ask for fewer cards, or for cards that more books can supply.';
      return place.error('impossible-objective', message, hint, { needs: JSON.stringify(needs) });
    }
    if (number === LOGOS_66.objectives && cardsNeeded(needs) === LOGOS_66.handSize) {
      const message = `Objective ${id} takes all ten cards of a hand, so whoever lays it down first goes out and wins.`;
      const hint = 'Ask for nine at most. Otherwise the tie-breaks and the points of Scoring Mode never decide a game.';
      place.warn('ten-card-last-objective', message, hint);
    }
    return title && difficulty ? { id, ...entry.sound, title, difficulty, needs } : undefined;
  });
}
