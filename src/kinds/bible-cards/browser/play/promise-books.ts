import {
  type BibleCardsDeck,
  type PromiseBooksMove,
  type PromiseBooksView,
  promiseBooks,
} from '../../../../rules/index.js';
import { type Adapter, eventOf, numbersFrom, spotsOf, wordsOf } from '../../../../site/browser/play/adapter.js';
import { bibleCardsOf } from './cards.js';

const words = wordsOf('promise-books');

export function promiseBooksTable(deck: BibleCardsDeck): Adapter<PromiseBooksMove, PromiseBooksView> {
  const game = promiseBooks(deck);
  const { tops, sorted, textOf } = bibleCardsOf(deck);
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

    scene(view, { names, settings }) {
      // A book that has been taken stays on the table until the next is led.
      const won = eventOf(view, 'book-won');
      const book = won?.book ?? view.book;
      const best = book.length > 0 ? game.bookWinner(book.map(({ card }) => card)) : -1;
      const taken = view.taken.length / view.players;
      const count = taken + Math.max(...view.handSizes, view.book.length > 0 ? 1 : 0);
      const name = names[book[best]?.player ?? 0] ?? '';
      return {
        progress: words('progress', { number: Math.min(taken + 1, count), count }),
        standings: view.scores.map((score, seat) => ({
          score,
          note: settings.teams ? words('team', { number: (seat % 2) + 1 }) : words('books', { count: score }),
        })),
        zones: [
          {
            title: words(won ? 'taken' : best < 0 ? 'empty' : 'ahead', { name }),
            layout: 'row',
            spots: book.map(({ card, player }, place) => ({
              card,
              caption: names[player],
              mark: place === best ? 'good' : undefined,
            })),
            gaps: view.players - book.length,
          },
        ],
        hand: { title: words('hand'), layout: 'row', pick: 'one', spots: spotsOf(sorted(view.hand)) },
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
  };
}
