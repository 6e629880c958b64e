import { type AnswerReading, answerChecker, answerReader, insistOnAnswer } from './answers.js';
import { BOOK_IDS, type BookId, bookName } from './books.js';
import { type BotOptions, knowledgeOf } from './bots.js';
import { dealHands, findCard, handOf, insistOnDeckSize, removeCards } from './cards.js';
import type { BibleCardsDeck, Verse, VerseCard, VerseCardsDeck } from './decks.js';
import type { Sentences } from './describe.js';
import { makeGame, record } from './engine.js';
import { enforce, flag, insist, insistOnChoice, insistOnCount, insistOnKind, quote } from './errors.js';
import type { Game, GameState, GameView, PlayerLimits, StartOptions } from './game.js';
import { type LanguageOptions, languageOf, speakerOf } from './language.js';
import { at, sum } from './lists.js';
import { SPOKEN_WORD } from './numbers.js';
import { pick, seeded, shuffled } from './random.js';
import { leaders } from './scores.js';
import { shortened } from './wording.js';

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
  /** With the cards that a side may be dealt. A deck whose `maxCards` is under `minCards` is too small to play. */
  readonly limits: PlayerLimits & Readonly<Record<'minCards' | 'minCardsForTeams' | 'maxCards', number>>;
  /** What the deck's language calls a book. The answers in `legalMoves` are ids. */
  bookName(book: BookId): string;
  /** Whether a typed answer names the card's book or, with `exact`, its book, chapter and verse. */
  checkAnswer(card: Id, answer: string, options?: { readonly exact?: boolean }): boolean;
  /** Whether an answer can be read at all. `play` counts one that cannot as wrong, so ask first and give another try. */
  readAnswer(answer: string, options?: { readonly exact?: boolean }): AnswerReading;
}

export function spokenWord<Id extends string>(
  deck: BibleCardsDeck<Id> | VerseCardsDeck<Id>,
  options?: LanguageOptions,
): SpokenWord<Id> {
  insistOnKind(deck, 'bible-cards', 'verse-cards');
  const byId = new Map<Id, VerseCard<Id>>(deck.cards.map((card) => [card.id, card]));
  const isRight = answerChecker(deck.cards, deck.bookNames);
  const language = languageOf(deck, options);
  const read = answerReader(deck.cards, deck.bookNames, speakerOf(deck, language));
  const isNumbered = deck.cards.every((card) => card.number !== undefined);
  const { sides, minCardsForPlayers: minCards, minCardsForTeams } = SPOKEN_WORD;
  const maxCards = Math.floor(byId.size / sides);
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
    deck,
    language,
    limits: { minPlayers: sides, maxPlayers: sides, minCards, minCardsForTeams, maxCards },
    defaults: { teams: false, cards: null, scoring: 'cards', exact: false },
    cards: new Map(deck.cards.map(({ id, reference }) => [id, reference])),
    // The cards that were not dealt play no part, so the deck may lose them.
    piles: ({ hands, asked, won }) => [...hands, asked === null ? [] : [asked], ...won],
    suits: ({ scoring }) => scoring === 'cards' || isNumbered,

    deal(common, { teams, cards, scoring, exact }) {
      const undealt = shuffled([...byId.keys()], common.random);
      const fewest = teams ? minCardsForTeams : minCards;
      insistOnDeckSize(undealt, fewest * sides);
      insistOnCount(cards ?? fewest, fewest, maxCards, 'cards');
      insistOnChoice(scoring, isNumbered ? ['cards', 'numbers'] : ['cards'], 'scoring');
      const hands = dealHands(undealt, sides, cards ?? fewest);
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
        hand: handOf(hands, player),
        handSizes: hands.map((hand) => hand.length),
        question: card && { text: card.text, cut: card.cut, ...(player === 1 - state.turn && { card: card.id }) },
        won,
        scores: scores(state),
      };
    },

    sentences: sentencesOf(deck),
    bot: (view, options) => bot(deck.cards, view, options),

    extras: {
      bookName(book) {
        insist(BOOK_IDS.includes(book), 'book', `"book" must be an id from BOOK_IDS, not ${quote(book)}.`);
        return bookName(book, deck.bookNames);
      },
      checkAnswer: (id, answer, options) => isRight(findCard(byId, id), answer, flag(options, 'exact', false)),
      readAnswer: (answer, options) => read(answer, flag(options, 'exact', false)),
    },
  });
}

function sentencesOf({
  cards,
  bookNames,
}: BibleCardsDeck | VerseCardsDeck): Sentences<SpokenWordMove | SpokenWordEvent> {
  // Bots and `legalMoves` answer in ids, which are not for people to read.
  const spoken = (answer: string): string => {
    insistOnAnswer(answer);
    const book = BOOK_IDS.find((id) => id === answer);
    if (book) return bookName(book, bookNames);
    return cards.find(({ osis }) => osis === answer)?.reference ?? shortened(answer.trim().replace(/\s+/g, ' '), 60);
  };
  return {
    ask: (move, { say, card }) => say('rules.spokenWord.ask', { card: card(move.card) }),
    answer: ({ answer }, { say }) => say('rules.spokenWord.answer', { answer: spoken(answer) }),
    'time-out': (_, { say }) => say('rules.spokenWord.timeOut'),
    asked: (event, { say, by, card }) =>
      event.card === undefined
        ? say('rules.spokenWord.askedUnseen', by(event.player))
        : say('rules.spokenWord.asked', { ...by(event.player), card: card(event.card) }),
    answered: ({ player, answer, correct, keeper, card: id }, { say, by, card }) => [
      answer === null
        ? say('rules.spokenWord.timedOut', by(player))
        : say('rules.spokenWord.answered', { ...by(player), answer: spoken(answer), correct: `${correct}` }),
      say('rules.spokenWord.kept', { ...by(keeper), card: card(id) }),
    ],
  };
}

/** Names a verse that it knows. Otherwise it guesses among the cards that it has not seen and does not know. */
function bot<Id extends string>(
  cards: readonly VerseCard<Id>[],
  view: SpokenWordView<Id>,
  options?: BotOptions,
): SpokenWordMove<Id> {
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
