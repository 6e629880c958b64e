import { findCard } from './bible-cards.js';
import { BOOK_IDS, type BookId, type BookNames, ENGLISH } from './books.js';
import type { BibleCardsDeck, Verse, VerseCard, VerseCardsDeck } from './decks.js';
import { enforce, flag, insist, insistOnChoice, insistOnCount, insistOnKind } from './errors.js';
import {
  type BotOptions,
  dealHands,
  type Game,
  type GameState,
  type GameView,
  insistOnDeckSize,
  insistOnTurn,
  knowledgeOf,
  leaders,
  makeGame,
  record,
  removeCards,
  type StartOptions,
  sayOf,
} from './game.js';
import type { LanguageOptions } from './language.js';
import { at, sum, unique } from './lists.js';
import { withPlainDigits } from './number-words.js';
import { SPOKEN_WORD } from './numbers.js';
import { meaningsOf } from './parse-book.js';
import { pick, seeded, shuffled } from './random.js';
import {
  comparePositions,
  fromOsis,
  isChapters,
  type Passage,
  parseReference,
  type Stretch,
  stretchesOf,
} from './references.js';

export interface SpokenWordOptions extends StartOptions {
  /** The two sides are teams, which raises the smallest deal from 12 cards to 20. `players` is still 2. */
  readonly teams?: boolean;
  /** Cards for each side, up to half the deck. By default, the fewest allowed. */
  readonly cards?: number | null;
  /** Count the cards won (the default), or add up their numbers. */
  readonly scoring?: 'cards' | 'numbers';
  /** Answers need book, chapter and verse. */
  readonly exact?: boolean;
}

export type SpokenWordMove<Id extends string = string> =
  | { readonly type: 'ask'; readonly card: Id }
  | { readonly type: 'answer'; readonly answer: string }
  | { readonly type: 'time-out' };

export type SpokenWordEvent<Id extends string = string> =
  | { type: 'asked'; player: number; card?: Id }
  /** `answer` is null when time ran out. */
  | { type: 'answered'; player: number; answer: string | null; correct: boolean; card: Id; keeper: number };

export interface SpokenWordState<Id extends string = string> extends GameState<SpokenWordEvent<Id>> {
  scoring: 'cards' | 'numbers';
  exact: boolean;
  hands: Id[][];
  asked: Id | null;
  won: Id[][];
  undealt: Id[];
}

export interface SpokenWordView<Id extends string = string> extends GameView<SpokenWordEvent<Id>> {
  readonly exact: boolean;
  /** The caller owns the clock, and plays `time-out` when it runs down. */
  readonly secondsToAnswer: number;
  readonly hand: Id[];
  readonly handSizes: number[];
  /** The words that wait for an answer. Only the side that asked sees `card`. */
  readonly question: (Pick<Verse, 'text' | 'cut'> & { readonly card?: Id }) | null;
  readonly won: Id[][];
  readonly scores: number[];
}

export interface SpokenWord<Id extends string = string>
  extends Game<SpokenWordOptions, SpokenWordState<Id>, SpokenWordMove<Id>, SpokenWordView<Id>> {
  /** Whether a typed answer names the card's book or, with `exact`, its book, chapter and verse. */
  checkAnswer(card: Id, answer: string, options?: { readonly exact?: boolean }): boolean;
  /** A move for the player who must act, from their view. */
  bot(view: SpokenWordView<Id>, options?: BotOptions): SpokenWordMove<Id>;
}

export function spokenWord<Id extends string>(
  deck: BibleCardsDeck<Id> | VerseCardsDeck<Id>,
  options?: LanguageOptions,
): SpokenWord<Id> {
  insistOnKind(deck, 'bible-cards', 'verse-cards');
  const byId = new Map<Id, VerseCard<Id>>(deck.cards.map((card) => [card.id, card]));
  const isRight = answerChecker(deck.cards, deck.bookNames);
  type State = SpokenWordState<Id>;

  function scores({ won, scoring }: State): number[] {
    return won.map((ids) => (scoring === 'cards' ? ids.length : sum(ids.map((id) => findCard(byId, id).number ?? 0))));
  }

  // The side that answers is the next to ask, so the turn stays where it is.
  function settle(state: State, answer: string | null, judge: (card: VerseCard<Id>) => boolean): void {
    const { asked: card, turn: player } = state;
    enforce(card !== null, 'ask-first', 'rules.errors.spokenWord.askFirst');
    const correct = judge(findCard(byId, card));
    const keeper = correct ? player : 1 - player;
    at(state.won, keeper).push(card);
    state.asked = null;
    record(state, { type: 'answered', player, answer, correct, card, keeper });
    if (at(state.hands, player).length === 0) state.result = { winners: leaders(scores(state)), scores: scores(state) };
  }

  return makeGame({
    name: 'spoken-word',
    say: sayOf(deck, options),
    limits: { minPlayers: SPOKEN_WORD.sides, maxPlayers: SPOKEN_WORD.sides },
    defaults: { teams: false, cards: null, scoring: 'cards', exact: false },
    cards: byId.keys(),
    // The cards that were not dealt play no part, so the deck may lose them.
    piles: ({ hands, asked, won }) => [...hands, asked === null ? [] : [asked], ...won],

    deal(common, { teams, cards, scoring, exact }) {
      const undealt = shuffled([...byId.keys()], common.random);
      const fewest = teams ? SPOKEN_WORD.minCardsForTeams : SPOKEN_WORD.minCardsForPlayers;
      insistOnDeckSize(undealt, fewest * SPOKEN_WORD.sides);
      insistOnCount(cards ?? fewest, fewest, Math.floor(byId.size / SPOKEN_WORD.sides), 'cards');
      const numbered = [...byId.values()].every((card) => card.number !== undefined);
      insistOnChoice(scoring, numbered ? ['cards', 'numbers'] : ['cards'], 'scoring');
      const hands = dealHands(undealt, SPOKEN_WORD.sides, cards ?? fewest);
      return { ...common, scoring, exact, hands, asked: null, won: [[], []], undealt };
    },

    legalMoves: ({ asked, hands, turn }) =>
      asked === null
        ? at(hands, turn).map((card) => ({ type: 'ask', card }))
        : [...BOOK_IDS.map((answer) => ({ type: 'answer', answer }) as const), { type: 'time-out' }],

    moves: {
      ask(state, { card }) {
        enforce(state.asked === null, 'answer-first', 'rules.errors.spokenWord.answerFirst');
        removeCards(at(state.hands, state.turn), [card]);
        state.asked = card;
        record(state, { type: 'asked', player: state.turn }, { card });
        state.turn = 1 - state.turn;
      },
      answer: (state, { answer }) => settle(state, answer, (card) => isRight(card, answer, state.exact)),
      'time-out': (state) => settle(state, null, () => false),
    },

    view(state, player) {
      const { exact, hands, asked, won } = state;
      const card = asked === null ? null : findCard(byId, asked);
      return {
        exact,
        secondsToAnswer: SPOKEN_WORD.secondsToAnswer,
        hand: at(hands, player),
        handSizes: hands.map((hand) => hand.length),
        question: card && { text: card.text, cut: card.cut, ...(player !== state.turn && { card: card.id }) },
        won,
        scores: scores(state),
      };
    },

    extras: {
      checkAnswer: (id, answer, options) => isRight(findCard(byId, id), answer, flag(options?.exact, 'exact', false)),
      bot: (view, options) => bot(deck.cards, view, options),
    },
  });
}

const LONGEST_ANSWER = 120;
/** The end of a reference, with the letters of its verses. */
const NUMBERS = /(?<=\p{L}\P{L}*)\d(?:\P{L}|(?<=\d|\d[a-e]–)[a-e])*$/u;

/**
 * Judges typed answers. A book may be named in the deck's language, as these cards print it, or in English. An
 * abbreviation that the two languages give to different books is read as the deck's language has it.
 */
export function answerChecker(
  cards: readonly Verse[],
  language?: BookNames,
): (card: Verse, answer: string, exact: boolean) => boolean {
  const names = printedNames(cards, language);
  return (card, answer, exact) => {
    insist(typeof answer === 'string', 'answer', 'An answer is text, such as "John" or "John 3:16".');
    if (answer === card.osis || answer.trim().toLowerCase() === card.reference.toLowerCase()) return true;
    const typed = parseReference(answer, names, (passages) => passages.slice(0, 1));
    if (!exact) return card.book === (typed.ok ? typed.value.book : bookIn(answer, names));
    const own = fromOsis(card.osis);
    if (!typed.ok || typed.value.book !== card.book) return false;
    return stretchesOf(typed.value).every((named) =>
      isChapters(named) ? isPrinted(typed.value, card, names) : stretchesOf(own).some((part) => isWithin(named, part)),
    );
  };
}

function isWithin(inner: Stretch, outer: Stretch): boolean {
  return comparePositions(outer.start, inner.start) <= 0 && comparePositions(inner.end, outer.end) <= 0;
}

/** A chapter is the exact answer only for a card of whole chapters. */
function isPrinted(typed: Passage, card: Verse, names: BookNames): boolean {
  const printed = parseReference(card.reference, names);
  return (
    printed.ok && stretchesOf(typed).every((named) => stretchesOf(printed.value).some((part) => isWithin(named, part)))
  );
}

/** The name of a card's book, as the card prints it. A label such as "The Lord's Prayer" has none. */
export function printedBook({ reference }: Verse): string | undefined {
  return NUMBERS.test(reference) ? withoutNumbers(reference) : undefined;
}

function printedNames(cards: readonly Verse[], language: BookNames | undefined): BookNames {
  const printed = BOOK_IDS.map((id) => unique(cards.flatMap((card) => (card.book === id && printedBook(card)) || [])));
  if (language) {
    const labels = printed.map((each) => each.filter((name) => !meaningsOf(name, language).ok));
    return { ...language, books: language.books.map((known, index) => [known, ...at(labels, index)].join('|')) };
  }
  // A card names one Psalm, but players name the book in the plural.
  const psalms = printed[BOOK_IDS.indexOf('Ps')] ?? [];
  psalms.push(...psalms.map((name) => `${name}s`));
  return { ...ENGLISH, books: printed.map((each) => each.join('|')) };
}

/** The book of an answer such as "ii cor" or "Psalm 23". */
function bookIn(answer: string, names: BookNames): BookId | undefined {
  const id = BOOK_IDS.find((book) => book === answer);
  if (id) return id;
  if (answer.trim().length > LONGEST_ANSWER) return undefined;
  const meanings = meaningsOf(withoutNumbers(withPlainDigits(answer.trim())), names);
  return meanings.ok ? meanings.value[0]?.book : undefined;
}

function withoutNumbers(reference: string): string {
  return reference.replace(NUMBERS, '').replace(/[^\p{L}\p{M}]+$/u, '');
}

/** Names a verse that it knows. Otherwise it guesses among the cards that it has not seen and does not know. */
function bot<Id extends string>(
  cards: readonly VerseCard<Id>[],
  view: SpokenWordView<Id>,
  options?: BotOptions,
): SpokenWordMove<Id> {
  insistOnTurn(view, 'spoken-word');
  const knows = knowledgeOf(view.player, options);
  const { question, hand, won } = view;
  if (!question) return { type: 'ask', card: at(hand, 0) };
  const seen = [...hand, ...won.flat()];
  const candidates = cards.filter((card, place) => {
    if (seen.includes(card.id)) return false;
    return card.text === question.text || !knows(place);
  });
  const recognised = candidates.find((card) => card.text === question.text && knows(cards.indexOf(card)));
  const card = recognised ?? pick(candidates, seeded(question.text.length + seen.length));
  return { type: 'answer', answer: view.exact ? card.osis : card.book };
}
