import { hasErrors } from '../../core/problem.js';
import { quote, shortList } from '../../core/wording.js';
import { readCategories, tidyColour } from '../../deck/categories.js';
import { type CheckedFile, entriesOf } from '../../deck/checked-file.js';
import { Ids } from '../../deck/ids.js';
import type { DeckFile, DeckFiles } from '../../deck/shapes.js';
import { languageOf } from '../../deck/translation.js';
import { NEW_TESTAMENT } from '../../rules/books.js';
import {
  type Logos66Card,
  type Logos66Deck,
  type Need,
  type Objective,
  SPECIAL_CARDS,
  type SpecialCard,
} from '../../rules/decks.js';
import { whyImpossible } from '../../rules/logos-66/check.js';
import { cardsNeeded } from '../../rules/logos-66/laydown.js';
import { LOGOS_66 } from '../../rules/numbers.js';
import type { DeckSource, ReadDeck } from '../kind.js';
import { readBooks, withBooks } from './books.js';

export function readLogos66({ deckFile, head, read }: DeckSource): ReadDeck {
  const language = languageOf(deckFile);
  const categoryIds = new Ids('category', '`categories` in deck.yaml');
  const categories = readCategories(deckFile, 'categories', categoryIds);
  const groupIds = categoryIds.extend('group', '`groups` in deck.yaml');
  const groups = readCategories(deckFile, 'groups', groupIds).map((group) => withBooks(deckFile, group, language));
  const specials = readSpecials(deckFile);
  const books = readBooks(read('books'), categoryIds, language);
  const { easy, medium, hard } = deckFile.draft?.difficulties ?? {};
  const { copies } = LOGOS_66;
  const cards = [
    ...books.values.flatMap(({ id }) => Array<Logos66Card>(copies.book).fill(id)),
    ...specials.flatMap(({ id }) => Array<Logos66Card>(copies[id]).fill(id)),
  ];
  const difficulties = { easy: tidyColour(easy), medium: tidyColour(medium), hard: tidyColour(hard) };
  const parts = {
    ...head,
    kind: 'logos-66',
    categories,
    groups,
    books: books.values,
    specials,
    cards,
    difficulties,
  } as const;

  const file = read('objectives');
  // What an objective can be made of is known only when the books and groups are right.
  const isJudged = books.values.length === NEW_TESTAMENT.length && !hasErrors(deckFile.diagnostics);
  const judge = isJudged ? { ...parts, objectives: { A: [], B: [] } } : undefined;
  const objectives = { A: readObjectives(file, 'A', groupIds, judge), B: readObjectives(file, 'B', groupIds, judge) };
  const deck: Logos66Deck = { ...parts, objectives };
  return {
    deck,
    locators: {
      books: books.locate,
      cards: ([index]) => {
        const id = cards[Number(index)];
        const book = books.values.findIndex((each) => each.id === id);
        return book >= 0 ? books.locate([book]) : deckFile.locate(['specials']);
      },
      specials: ([index, ...rest]) => {
        const entry = deckFile.draft?.specials?.findIndex((each) => each?.id === specials[Number(index)]?.id);
        return deckFile.locate(['specials', entry ?? -1, ...rest]);
      },
      objectives: ([group, index, ...rest]) => {
        const objective = group === 'A' || group === 'B' ? objectives[group][Number(index)] : undefined;
        return file.locate([group ?? '', Number(objective?.id.slice(1)) - 1, ...rest]);
      },
    },
  };
}

function readSpecials(file: CheckedFile<DeckFile>): SpecialCard[] {
  const ids = new Ids('card', '`specials`');
  const specials: SpecialCard[] = [];
  for (const [index, { id, name, text = '', colour } = {}] of (file.draft?.specials ?? []).entries()) {
    if (!ids.declare(file, ['specials', index, 'id'], id)) continue;
    specials.push({ id, name: name ?? id, text, colour: tidyColour(colour) });
  }
  const missing = SPECIAL_CARDS.filter((wanted) => !specials.some(({ id }) => id === wanted));
  if (missing.length > 0 && file.draft?.specials && !ids.incomplete) {
    const message = `\`specials\` has no ${shortList(missing.map(quote), 'or')}.`;
    file.error(['specials'], 'missing-special', message, 'Add an entry with that `id`, and a name, text and colour.');
  }
  return specials.sort((a, b) => SPECIAL_CARDS.indexOf(a.id) - SPECIAL_CARDS.indexOf(b.id));
}

function readObjectives(
  file: CheckedFile<DeckFiles['objectives']>,
  group: 'A' | 'B',
  ids: Ids,
  judge: Logos66Deck | undefined,
): Objective[] {
  return entriesOf(file.draft?.[group]).flatMap(([index, { title, difficulty, needs: typed }]) => {
    const path = [group, index, 'needs'];
    const unknown = entriesOf(typed).filter(
      ([place, need]) => 'of' in need && !ids.accept(file, [...path, place, 'of'], need.of),
    );
    if (!typed || unknown.length > 0 || file.isFaulty(path)) return [];
    const needs = typed as Need[];
    const id = `${group}${index + 1}`;
    const why = judge && whyImpossible(judge, needs);
    if (why) {
      const hint = 'Ask for fewer cards, or for cards that more books can supply.';
      file.error(
        path,
        'impossible-objective',
        `Objective ${id} is impossible: it can never be laid down. ${why}`,
        hint,
      );
    } else if (index === LOGOS_66.objectives - 1 && cardsNeeded(needs) === LOGOS_66.handSize) {
      const message = `Objective ${id} takes all ten cards of a hand, so whoever lays it down first goes out and wins.`;
      const hint = 'Ask for nine at most. Otherwise the tie-breaks and the points of Scoring Mode never decide a game.';
      file.warn(path, 'ten-card-last-objective', message, hint);
    }
    return title && difficulty && !why ? [{ id, title, difficulty, needs }] : [];
  });
}
