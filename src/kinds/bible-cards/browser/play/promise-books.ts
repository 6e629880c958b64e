import {
  type BibleCardsDeck,
  type PromiseBooksMove,
  type PromiseBooksView,
  promiseBooks,
} from '../../../../rules/index.js';
import {
  type Adapter,
  eventOf,
  numbersFrom,
  spotsOf,
  type Who,
  wordsOf,
  type Zone,
} from '../../../../site/browser/play/adapter.js';
import { bibleCardsOf } from './cards.js';

const words = wordsOf('promise-books');

export function promiseBooksTable(deck: BibleCardsDeck): Adapter<PromiseBooksMove, PromiseBooksView> {
  const game = promiseBooks(deck);
  const { tops, textOf } = bibleCardsOf(deck);
  const bestFirst = (a: string, b: string): number => (game.bookWinner([a, b]) === 0 ? -1 : 1);

  function bookZone(book: PromiseBooksView['book'], players: number, who: Who): Zone<never> {
    const best = book.length > 0 ? book[game.bookWinner(book.map(({ card }) => card))] : undefined;
    return {
      title: best ? words(book.length === players ? 'taken' : 'ahead', who(best.player)) : words('empty'),
      layout: 'row',
      spots: book.map(({ card, player }) => ({
        card,
        caption: who(player).name,
        mark: card === best?.card ? 'good' : undefined,
      })),
      gaps: players - book.length,
    };
  }

  return {
    name: 'promise-books',
    game,
    cover: tops.slice(0, 3).reverse(),
    back: tops[0],
    steps: ['lead', 'follow'],
    usualPlayers: 4,
    settings: () => [{ name: 'teams' }],
    options({ teams }, players) {
      const seats = numbersFrom(0, players - 1);
      return teams ? { teams: [0, 1].map((team) => seats.filter((seat) => seat % 2 === team)) } : {};
    },
    textOf,
    cardsOf: ({ card }) => [card],

    scene(view, { who, settings }) {
      const taken = view.taken.length / view.players;
      const count = taken + Math.max(...view.handSizes, view.book.length > 0 ? 1 : 0);
      // A book that has been taken stays on the table until the next is led.
      const book = eventOf(view, 'book-won')?.book ?? view.book;
      return {
        progress: words('progress', { number: Math.min(taken + 1, count), count }),
        standings: view.scores.map((score, seat) => ({
          score,
          note: words('books', { count: score }),
          team: settings.teams ? words('team', { number: (seat % 2) + 1 }) : undefined,
        })),
        zones: [bookZone(book, view.players, who)],
        hand: { title: words('hand'), layout: 'row', pick: 'one', spots: spotsOf(view.hand.toSorted(bestFirst)) },
      };
    },

    turn: ({ book }, { picked: [card] }) => ({
      step: book.length === 0 ? 'lead' : 'follow',
      actions: [
        card
          ? { main: true, label: words('playCard', { card: game.cardName(card) }), move: { type: 'play', card } }
          : { main: true, label: words('play'), why: words('pickFirst') },
      ],
    }),

    recap(view, who) {
      const last = view.result ? eventOf(view, 'book-won') : undefined;
      return last && { title: words('last'), zones: [bookZone(last.book, view.players, who)] };
    },
  };
}
