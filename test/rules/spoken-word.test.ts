import { describe, expect, test } from 'vitest';
import { BOOK_IDS, spokenWord } from '../../src/rules/index.js';
import { bibleDeck, expectRefusal, ids } from './decks.js';
import { botStates, eventsOf, playAll, rigged } from './play.js';

const game = spokenWord(bibleDeck);
// promise-1 is Genesis 1:2, promise-2 Exodus 1:2, and promise-10 2 Samuel 1:2.
const table = (options = {}) => rigged(game, { players: 2, ...options }, { hands: [ids('P1'), ids('P10')] });
const ask = (card) => ({ type: 'ask', card: ids(card)[0] }) as const;
const answer = (text) => ({ type: 'answer', answer: text }) as const;
const handSizes = (options) => game.view(game.start({ players: 2, seed: 1, ...options }), 0).handSizes;

describe('the deal', () => {
  test('there are exactly two sides', () => {
    for (const players of [1, 3]) expectRefusal(() => game.start({ players, seed: 1 }), 'players', 'must be 2');
  });

  test('two players get 12 cards each, or more if they like, up to 33', () => {
    expect(handSizes({})).toEqual([12, 12]);
    expect(handSizes({ cards: 33 })).toEqual([33, 33]);
    for (const cards of [11, 34]) expectRefusal(() => handSizes({ cards }), 'cards', 'from 12 to 33');
  });

  test('two teams get 20 cards each, or more if they like, up to 33', () => {
    expect(handSizes({ teams: true })).toEqual([20, 20]);
    expect(handSizes({ teams: true, cards: 25 })).toEqual([25, 25]);
    expectRefusal(() => handSizes({ teams: true, cards: 19 }), 'cards', 'from 20 to 33');
  });
});

describe('asking and answering', () => {
  test('the sides ask in turn, side 0 first', () => {
    const states = botStates(game, game.start({ players: 2, seed: 2 }));
    const askers = states.flatMap((state) => eventsOf(game, state, 'asked')).map(({ player }) => player);
    expect(askers).toEqual(Array.from({ length: 24 }, (_, turn) => turn % 2));
    expectRefusal(() => playAll(game, table(), ask('P1'), ask('P10')), 'answer-first');
    expectRefusal(() => playAll(game, table(), answer('Genesis')), 'ask-first');
    expectRefusal(() => playAll(game, table(), { type: 'time-out' }), 'ask-first');
  });

  test('a side asks only from its own cards', () => {
    expectRefusal(() => playAll(game, table(), ask('P10')), 'card-not-held', 'promise-10');
  });

  test('the side that answers is given the words, and neither the card nor its book', () => {
    const asked = playAll(game, table(), ask('P1'));
    expect(game.toMove(asked)).toBe(1);
    expect(game.view(asked, 1).question).toEqual({ text: bibleDeck.cards[0]!.text, cut: { start: false, end: false } });
    expect(JSON.stringify(game.view(asked, 1))).not.toMatch(/"promise-1"|Gen/);
    expect(game.view(asked, 0).question?.card).toBe('promise-1');
  });

  test('the listed answers are the 66 books and running out of time', () => {
    const moves = game.legalMoves(playAll(game, table(), ask('P1')));
    expect(moves).toEqual([...BOOK_IDS.map(answer), { type: 'time-out' }]);
  });

  test('each listed answer is right for its own book and for no other', () => {
    for (const { id, book } of bibleDeck.cards) {
      expect(BOOK_IDS.filter((listed) => game.checkAnswer(id, listed))).toEqual([book]);
    }
  });

  test('a right answer, typed in any usual way, takes the card', () => {
    expect(game.view(playAll(game, table(), ask('P1'), answer(' genesis ')), 0).won).toEqual([[], ids('P1')]);
  });

  test('after a wrong answer the card stays with the side that asked, and both learn what it was', () => {
    const state = playAll(game, table(), ask('P1'), answer('Exodus'));
    expect(game.view(state, 0).won).toEqual([ids('P1'), []]);
    expect(eventsOf(game, state, 'answered', 1)).toMatchObject([{ correct: false, card: 'promise-1', keeper: 0 }]);
  });

  test('no answer in 30 seconds is a wrong answer', () => {
    const view = game.view(playAll(game, table(), ask('P1'), { type: 'time-out' }), 1);
    expect(view).toMatchObject({ secondsToAnswer: 30, won: [ids('P1'), []] });
  });

  test('the harder mode wants book, chapter and verse', () => {
    const keeper = (text) =>
      eventsOf(game, playAll(game, table({ exact: true }), ask('P1'), answer(text)), 'answered')[0];
    expect(['Genesis', 'Gen 1', 'Gen 1:3', 'Gen 1:2'].map((text) => keeper(text).keeper)).toEqual([0, 0, 0, 1]);
  });

  test('an answer of any length is judged whole', () => {
    expect(game.checkAnswer('promise-1', `Genesis${' '.repeat(200)}or Exodus`)).toBe(false);
    expect(game.checkAnswer('promise-1', '1'.repeat(1_000_000))).toBe(false);
  });
});

describe('winning', () => {
  const end = (options, first, second) =>
    game.result(playAll(game, table(options), ask('P1'), answer(first), ask('P10'), answer(second)));

  test('the game lasts until every card has been asked', () => {
    expect(game.result(playAll(game, table(), ask('P1'), answer('Gen'), ask('P10')))).toBeNull();
  });

  test('the side with more cards wins', () => {
    expect(end({}, 'Jude', '2 Sam')).toEqual({ winners: [0], scores: [2, 0] });
  });

  test('equal scores share the win', () => {
    expect(end({}, 'Gen', '2 Sam')).toEqual({ winners: [0, 1], scores: [1, 1] });
  });

  test('played for points, the numbers on the cards are added up', () => {
    expect(end({ scoring: 'numbers' }, 'Gen', '2 Sam')).toEqual({ winners: [0], scores: [10, 1] });
  });
});

describe('the bot', () => {
  const answers = (skill) =>
    botStates(game, game.start({ players: 2, seed: 3, cards: 33, exact: true }), undefined, { skill }).flatMap(
      (state) => eventsOf(game, state, 'answered').map((event) => ({ ...event, view: game.view(state, event.player) })),
    );

  test('is always right with full skill, and seldom with none', () => {
    expect(answers(1).every(({ correct }) => correct)).toBe(true);
    expect(answers(0).filter(({ correct }) => correct).length).toBeLessThan(20);
  });

  test('never guesses a book that it holds or that has been used', () => {
    for (const { answer: guess, card, view } of answers(0)) {
      const seen = [...view.hand, ...view.won.flat()].filter((id) => id !== card);
      expect(seen).not.toContain(bibleDeck.cards.find(({ osis }) => osis === guess)!.id);
    }
  });
});

test("a user's own verse cards can be played, but not for points if they have no numbers", () => {
  const cards = bibleDeck.cards.slice(0, 25).map(({ number, category, ...card }) => ({ ...card, id: card.osis }));
  const deck = { ...bibleDeck, kind: 'verse-cards', back: 'plain', cards } as const;
  const own = spokenWord(deck);
  expect(own.result(botStates(own, own.start({ players: 2, seed: 1 })).at(-1))?.scores).toEqual([12, 12]);
  expectRefusal(() => own.start({ players: 2, seed: 1, scoring: 'numbers' }), 'scoring');
  expectRefusal(() => own.start({ players: 2, seed: 1, teams: true }), 'deck-size', '40');
});
