import type { RankedCards } from '../bible-cards.js';
import { addTo, dealHands, insistOnDeckSize, leaders, makeGame, record, removeCards } from '../engine.js';
import { insist } from '../errors.js';
import type { Game } from '../game.js';
import { at, range, sum } from '../lists.js';
import { PROMISE_BOOKS } from '../numbers.js';
import { shuffled } from '../random.js';
import type {
  PromiseBooksEvent,
  PromiseBooksMove,
  PromiseBooksOptions,
  PromiseBooksState,
  PromiseBooksView,
} from './types.js';
import { bookWinner } from './winner.js';

export type PromiseBooksGame<Id extends string> = Game<
  PromiseBooksOptions,
  PromiseBooksState<Id>,
  PromiseBooksMove<Id>,
  PromiseBooksView<Id>
>;

export function promiseBooksGame<Id extends string>(cards: RankedCards<Id>): PromiseBooksGame<Id> {
  return makeGame<
    PromiseBooksOptions,
    PromiseBooksState<Id>,
    PromiseBooksMove<Id>,
    PromiseBooksView<Id>,
    PromiseBooksEvent<Id>
  >({
    name: 'promise-books',
    limits: PROMISE_BOOKS,
    defaults: { teams: null },
    cards: cards.keys(),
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
      return {
        teams,
        hand: at(hands, player),
        handSizes,
        book,
        taken,
        booksWon,
        scores: scores(state),
      };
    },
  });
}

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
