import { findCards, namesOf, type RankedCard, type RankedCards, rankCards } from './bible-cards.js';
import { type BotOptions, lapseOf } from './bots.js';
import { dealHands, findCard, handOf, insistOnDeckSize, removeCards } from './cards.js';
import type { BibleCardsDeck } from './decks.js';
import type { Sentences } from './describe.js';
import { makeGame, playerLimits, record } from './engine.js';
import { insist } from './errors.js';
import type { Game, GameState, GameView, StartOptions } from './game.js';
import { type LanguageOptions, languageOf } from './language.js';
import { at, range, sum } from './lists.js';
import { PROMISE_BOOKS } from './numbers.js';
import { pick, shuffled } from './random.js';
import { addTo, leaders } from './scores.js';

export interface PromiseBooksOptions extends StartOptions {
  /** Such as `[[0, 2], [1, 3]]`. By default each plays alone. */
  readonly teams?: readonly (readonly number[])[] | null;
}

export type PromiseBooksMove<Id extends string = string> = { readonly type: 'play'; readonly card: Id };

export interface BookPlay<Id extends string = string> {
  player: number;
  card: Id;
}

export type PromiseBooksEvent<Id extends string = string> =
  { type: 'played'; player: number; card: Id } | { type: 'book-won'; player: number; book: BookPlay<Id>[] };

export interface PromiseBooksState<Id extends string = string> extends GameState<PromiseBooksEvent<Id>> {
  teams: number[][];
  hands: Id[][];
  book: BookPlay<Id>[];
  taken: Id[];
  booksWon: number[];
  undealt: Id[];
}

export interface PromiseBooksView<Id extends string = string> extends GameView<PromiseBooksEvent<Id>> {
  readonly teams: number[][];
  readonly hand: Id[];
  readonly handSizes: number[];
  /** The cards on the table, the lead first. */
  readonly book: BookPlay<Id>[];
  /** The cards of the finished books. */
  readonly taken: Id[];
  readonly booksWon: number[];
  /** For each player, the books of their whole team. */
  readonly scores: number[];
}

export interface PromiseBooks<Id extends string = string>
  extends Game<PromiseBooksOptions, PromiseBooksState<Id>, PromiseBooksMove<Id>, PromiseBooksView<Id>> {
  /** The index of the card that wins the book. */
  bookWinner(cards: readonly Id[]): number;
}

export function promiseBooks<Id extends string>(deck: BibleCardsDeck<Id>, options?: LanguageOptions): PromiseBooks<Id> {
  const cards = rankCards(deck);
  return makeGame({
    name: 'promise-books',
    deck,
    language: languageOf(deck, options),
    limits: playerLimits(PROMISE_BOOKS),
    defaults: { teams: null },
    cards: namesOf(cards),
    piles: ({ hands, book, taken }) => [...hands, book.map(({ card }) => card), taken],

    deal(common, settings) {
      const { players, random } = common;
      const teams = readTeams(settings.teams ?? range(players).map((player) => [player]), players);
      const size = PROMISE_BOOKS.handSizes[players as keyof typeof PROMISE_BOOKS.handSizes];
      const undealt = shuffled([...cards.keys()], random);
      insistOnDeckSize(undealt, players * size);
      const hands = dealHands(undealt, players, size);
      return { ...common, teams, hands, book: [], taken: [], booksWon: hands.map(() => 0), undealt };
    },

    legalMoves: ({ hands, turn }) => at(hands, turn).map((card) => ({ type: 'play', card })),

    moves: {
      play(state, { card }) {
        const player = state.turn;
        removeCards(at(state.hands, player), [card]);
        state.book.push({ player, card });
        record(state, { type: 'played', player, card });
        if (state.book.length < state.players) state.turn = (player + 1) % state.players;
        else takeBook(cards, state);
      },
    },

    view(state, player) {
      const { teams, hands, book, taken, booksWon } = state;
      const handSizes = hands.map((hand) => hand.length);
      return { teams, hand: handOf(hands, player), handSizes, book, taken, booksWon, scores: scores(state) };
    },

    sentences: SENTENCES,
    bot: (view, options) => bot(cards, view, options),

    extras: { bookWinner: (ids) => bookWinner(cards, ids) },
  });
}

const SENTENCES: Sentences<PromiseBooksMove | PromiseBooksEvent> = {
  play: (move, { say, card }) => say('rules.promiseBooks.play', { card: card(move.card) }),
  played: (event, { say, by, card }) =>
    say('rules.promiseBooks.played', { ...by(event.player), card: card(event.card) }),
  'book-won'({ player, book }, { say, by, cards }) {
    const winning = book.filter((play) => play.player === player).map((play) => play.card);
    return say('rules.promiseBooks.bookWon', { ...by(player), card: cards(winning) });
  },
};

function readTeams(teams: readonly (readonly number[])[], players: number): number[][] {
  const listed =
    Array.isArray(teams) && teams.length > 1 && [...teams].every((team) => Array.isArray(team) && team.length);
  const members = listed ? teams.flatMap((team) => [...team]) : [];
  const complete = members.length === players && range(players).every((player) => members.includes(player));
  insist(complete, 'teams', 'Teams are two or more lists that name each player once, such as [[0, 2], [1, 3]].');
  return teams.map((team) => [...team]);
}

function takeBook<Id extends string>(cards: RankedCards, state: PromiseBooksState<Id>): void {
  const book = state.book.splice(0);
  const ids = book.map((play) => play.card);
  const { player } = at(book, bookWinner(cards, ids));
  state.taken.push(...ids);
  addTo(state.booksWon, player, 1);
  record(state, { type: 'book-won', player, book });
  if (at(state.hands, player).length > 0) state.turn = player;
  else state.result = { winners: leaders(scores(state)), scores: scores(state) };
}

function scores({ teams, booksWon }: PromiseBooksState): number[] {
  const teamOf = (player: number): number[] => teams.find((team) => team.includes(player)) ?? [];
  return booksWon.map((_, player) => sum(teamOf(player).map((member) => at(booksWon, member))));
}

/** Positive when `a` takes a book from `b`: a Promise card first, then the number, then the category. */
function compareCards(a: RankedCard, b: RankedCard): number {
  return +a.promise - +b.promise || a.number - b.number || a.categoryRank - b.categoryRank;
}

function bookWinner(cards: RankedCards, ids: readonly string[]): number {
  const book = findCards(cards, ids);
  insist(book.length > 0, 'empty-book', 'A book needs at least one card.');
  return book.indexOf(book.reduce((winner, card) => (compareCards(card, winner) > 0 ? card : winner)));
}

/** Leads low, overtakes an opponent as cheaply as it can, and otherwise throws its lowest card. Careless, it plays any. */
function bot<Id extends string>(
  cards: RankedCards<Id>,
  view: PromiseBooksView<Id>,
  options?: BotOptions,
): PromiseBooksMove<Id> {
  const lapse = lapseOf(view.hand, options);
  if (lapse) return { type: 'play', card: pick(view.hand, lapse) };
  const compare = (a: Id, b: Id): number => compareCards(findCard(cards, a), findCard(cards, b));
  const hand = view.hand.toSorted(compare);
  const lowest = at(hand, 0);
  if (view.book.length === 0) return { type: 'play', card: lowest };
  const played = view.book.map((play) => play.card);
  const ahead = at(view.book, bookWinner(cards, played));
  const partnerAhead = view.teams.some((team) => team.includes(view.player) && team.includes(ahead.player));
  const overtaking = partnerAhead ? undefined : hand.find((card) => compare(card, ahead.card) > 0);
  return { type: 'play', card: overtaking ?? lowest };
}
