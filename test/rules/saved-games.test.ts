// The fixtures were saved by version 0.1.0, with the view that it gave and the result that its bots went on to.
// Add to them, but never change one.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { cutYourHeart, logos66, promiseBooks, promiseHands, spokenWord } from '../../src/rules/index.js';
import { frozen, load, shipped } from '../content/decks.js';
import { expectRefusal } from './decks.js';
import { botStates } from './play.js';

const saved = (name) => JSON.parse(readFileSync(new URL(`fixtures/${name}.json`, import.meta.url), 'utf8'));
const [bible, logos, hearts] = ['bible-cards', 'logos-66', 'cut-your-heart'].map((id) => load(shipped(id)).deck);
const playedOut = (game, state) => game.result(botStates(game, state).at(-1));

describe('a game of format 1, with the shipped deck', () => {
  test.each<[string, any]>([
    ['spoken-word', spokenWord(bible)],
    ['promise-books', promiseBooks(bible)],
    ['logos-66', logos66(logos)],
  ])('%s opens as it was left, and ends as it would have', (name, game) => {
    const { state, view, result } = saved(name);
    expect(game.view(state, game.toMove(state))).toEqual(view);
    expect(playedOut(game, state)).toEqual(result);
  });

  test('cut-your-heart opens as it was left, and ends as it would have if the swords answer as they did', () => {
    const { state, view, result } = saved('cut-your-heart');
    const [game, stored] = [cutYourHeart(hearts), cutYourHeart(load(frozen('cut-your-heart')).deck)];
    expect(game.view(state, game.toMove(state))).toEqual(view);
    expect(botStates(game, state).at(-1).defeated).toHaveLength(24);
    expect(playedOut(stored, state)).toEqual(result);
  });

  test('promise-hands opens as it was left, and plays the rest of its ten rounds', () => {
    const [game, { state, view }] = [promiseHands(bible), saved('promise-hands')];
    expect(game.view(state, game.toMove(state))).toEqual(view);
    const { scores } = playedOut(game, state);
    expect(scores.reduce((a, b) => a + b)).toBeGreaterThanOrEqual(10);
    expect(scores.filter((wins, player) => wins < view.scores[player])).toEqual([]);
  });

  test('whoever had laid down the ten cards of B5 discards the last, goes out and wins', () => {
    const [game, { state, view, result }] = [logos66(logos), saved('logos-66-ten-laid-down')];
    const now = game.view(state, view.player);
    expect({ ...now, objective: view.objective }).toEqual(view);
    expect(now.table.filter(({ owner }) => owner === view.player).flatMap(({ cards }) => cards)).toHaveLength(10);
    expect(game.result(game.play(state, { type: 'discard', card: now.hand[0]! }))).toEqual(result);
  });

  test('whoever held the ten cards of B5 can lay it down with nine of them', () => {
    const [game, { state, view }] = [logos66(logos), saved('logos-66-ten-in-hand')];
    const next = game.play(state, game.legalMoves(state).find(({ type }) => type === 'lay-down')!);
    expect(game.view(next, view.player).hand).toHaveLength(2);
    expect(playedOut(game, next).scores).toHaveLength(3);
  });
});

describe('a saved game, with an edited deck', () => {
  const without = (deck, list, id) => ({ ...deck, [list]: deck[list].filter((card) => (card.id ?? card) !== id) });

  test.each<[string, any, any, string, (state: any) => string]>([
    ['spoken-word', spokenWord, bible, 'cards', ({ asked }) => asked],
    ['promise-books', promiseBooks, bible, 'cards', ({ hands }) => hands[3][0]],
    ['promise-hands', promiseHands, bible, 'cards', ({ pile }) => pile.at(-1)],
    ['logos-66', logos66, logos, 'cards', ({ pile }) => pile.at(-1)],
    ['cut-your-heart', cutYourHeart, hearts, 'swords', ({ pile }) => pile.at(-1)],
    ['cut-your-heart', cutYourHeart, hearts, 'hearts', ({ hearts }) => hearts.at(-1)],
    ['cut-your-heart', cutYourHeart, hearts, 'gold', ({ gold }) => gold.at(-1)],
  ])('%s is refused at once if the deck has lost a card that is in play (%#)', (name, factory, deck, list, choose) => {
    const { state } = saved(name);
    const game = factory(without(deck, list, choose(state)));
    for (const method of ['toMove', 'legalMoves', 'play', 'view', 'result']) {
      expectRefusal(() => game[method](state, 0), 'deck-changed', choose(state));
    }
  });

  test('cut-your-heart is refused for any sword, heart or Gold Card, wherever it lies', () => {
    const game = cutYourHeart(hearts);
    const isSpread = ({ faceUp, discards, defeated }) => faceUp[0].length && discards.length && defeated.length;
    const state = game.play(botStates(game, game.start({ players: 3, seed: 1 }), isSpread).at(-1), { type: 'pass' });
    for (const stored of [state, game.play(state, { type: 'set-aside' })]) {
      for (const list of ['swords', 'hearts', 'gold']) {
        for (const { id } of hearts[list]) {
          expectRefusal(() => cutYourHeart(without(hearts, list, id)).toMove(stored), 'deck-changed', id);
        }
      }
    }
  });

  test('promise-hands is refused for a card that has been exchanged', () => {
    const game = promiseHands(bible);
    const start = game.start({ players: 2, seed: 1 });
    const [card] = game.view(start, 0).hand;
    const state = game.play(start, { type: 'exchange', cards: [card!] });
    expectRefusal(() => promiseHands(without(bible, 'cards', card)).toMove(state), 'deck-changed', card);
  });

  test.each<[string, (state: any) => object]>([
    [
      'an objective',
      ({ group }) => ({ objectives: { ...logos.objectives, [group]: logos.objectives[group].slice(1) } }),
    ],
    ['the groups that its objectives name', () => ({ categories: [], groups: [] })],
    ['a book', () => ({ books: logos.books.slice(0, -1) })],
  ])('logos-66 is refused if the deck has lost %s', (_, edit) => {
    const { state } = saved('logos-66');
    expectRefusal(() => logos66({ ...logos, ...edit(state) }).toMove(state), 'deck-changed');
  });

  test('logos-66 is refused if the deck has a copy less or more of a card', () => {
    const state = logos66(logos).start({ players: 2, seed: 1 });
    for (const cards of [logos.cards.slice(1), [...logos.cards, 'wild']]) {
      expectRefusal(() => logos66({ ...logos, cards }).toMove(state), 'deck-changed');
    }
  });

  test('spoken-word is refused if it is scored by numbers, and the cards have lost them', () => {
    const state = spokenWord(bible).start({ players: 2, seed: 1, scoring: 'numbers' });
    const cards = bible.cards.map(({ number, ...card }) => card);
    expectRefusal(() => spokenWord({ ...bible, cards }).toMove(state), 'deck-changed');
  });

  test.each<any>([spokenWord, promiseBooks, promiseHands])(
    'game %# knows the book of each card, and follows any other edit',
    (factory) => {
      const state = factory(bible).start({ players: factory(bible).limits.minPlayers, seed: 1 });
      const reworded = bible.cards
        .map((card) => ({ ...card, text: 'Other words', osis: `${card.book}.1.1` }))
        .reverse();
      expect(factory({ ...bible, id: 'renamed', cards: reworded }).toMove(state)).toBe(0);
      const cards = bible.cards.map((card) =>
        card.id === state.hands[0][0] ? { ...card, book: card.book === 'John' ? 'Luke' : 'John' } : card,
      );
      expectRefusal(() => factory({ ...bible, cards }).toMove(state), 'deck-changed');
    },
  );

  test('plays on if the deck has lost only a card that was never dealt', () => {
    const { state, result } = saved('spoken-word');
    expect(playedOut(spokenWord(without(bible, 'cards', state.undealt[0])), state)).toEqual(result);
  });
});
