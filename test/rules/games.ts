// The five games, with what the tests of all five need to know about each.
import fc from 'fast-check';
import { cutYourHeart, logos66, promiseBooks, promiseHands, spokenWord } from '../../src/rules/index.js';
import { bibleDeck, heartDeck, logosDeck } from './decks.js';

const idsOf = (cards) => cards.map(({ id }) => id);
const players = (min, max) => fc.integer({ min, max });
const others = (state, player) => state.hands.filter((_, seat) => seat !== player);

interface Subject {
  name: string;
  game: any;
  options: fc.Arbitrary<any>;
  deck: string[];
  /** Every card of a state, wherever it lies. */
  cards(state: any): string[];
  /** The lists of cards that this player, or a spectator, cannot see. Lists of one kind of card are together. */
  hidden(state: any, player: number | null): string[][][];
}

export const GAMES: Subject[] = [
  {
    name: 'Spoken Word',
    game: spokenWord(bibleDeck),
    options: fc.record({
      players: fc.constant(2),
      teams: fc.boolean(),
      exact: fc.boolean(),
      scoring: fc.constantFrom('cards', 'numbers'),
    }),
    deck: idsOf(bibleDeck.cards),
    cards: ({ hands, asked, won, undealt }) => [hands, asked ?? [], won, undealt].flat(2),
    hidden: (state, player) => [[...others(state, player), state.undealt]],
  },
  {
    name: 'Promise Books',
    game: promiseBooks(bibleDeck),
    options: fc.oneof(fc.record({ players: players(3, 5) }), fc.constant({ players: 3, teams: [[0, 2], [1]] })),
    deck: idsOf(bibleDeck.cards),
    cards: ({ hands, book, taken, undealt }) => [hands, book.map(({ card }) => card), taken, undealt].flat(2),
    hidden: (state, player) => [[...others(state, player), state.undealt]],
  },
  {
    name: 'Promise Hands',
    game: promiseHands(bibleDeck),
    options: fc.record({ players: players(2, 6), rounds: fc.constantFrom(10, 12) }),
    deck: idsOf(bibleDeck.cards),
    cards: ({ hands, centre, pile, exchanged }) => [hands, centre, pile, exchanged].flat(2),
    hidden: (state, player) => [[...others(state, player), state.pile, state.exchanged]],
  },
  {
    name: 'Logos 66',
    game: logos66(logosDeck),
    options: fc.record({
      players: players(2, 6),
      group: fc.constantFrom('A', 'B'),
      scoring: fc.boolean(),
      learning: fc.boolean(),
    }),
    deck: [...logosDeck.cards],
    cards: ({ hands, pile, discards, table }) =>
      [hands, pile, discards, table.map(({ cards }) => cards.map((card) => (card.wild ? 'wild' : card)))].flat(2),
    hidden: (state, player) => [[...others(state, player), state.pile]],
  },
  {
    name: 'Cut Your Heart',
    game: cutYourHeart(heartDeck),
    options: fc.record({
      players: players(2, 6),
      mode: fc.constantFrom('competition', 'discussion'),
      missPenalty: fc.boolean(),
      goldAfterMisses: fc.boolean(),
    }),
    deck: idsOf([...heartDeck.swords, ...heartDeck.hearts, ...heartDeck.gold]),
    cards: ({ hands, faceUp, pile, discards, hearts, defeated, gold }) =>
      [hands, faceUp, pile, discards, hearts, defeated, gold].flat(2),
    hidden: (state, player) => [
      [...(state.mode === 'discussion' && player !== null ? [] : others(state, player)), state.pile, state.discards],
      [state.gold],
    ],
  },
];
