import { describe, expect, test } from 'vitest';
import { logos66 } from '../../src/rules/index.js';
import { expectRefusal, logosDeck, makeLogosDeck } from './decks.js';
import {
  add,
  cards,
  discard,
  draw,
  game,
  holding,
  idle,
  LAYDOWNS,
  laidDown,
  layDown,
  layingDown,
  seen,
  takeDiscard,
} from './logos-table.js';
import { eventsOf, playAll, sorted } from './play.js';

const listed = (state, type): any[] => game.legalMoves(state).filter((move) => move.type === type);

describe('setting up', () => {
  test('two to six play', () => {
    for (const players of [1, 7]) expectRefusal(() => game.start({ players, seed: 1 }), 'players', 'from 2 to 6');
  });

  test('of the 90 cards each player gets ten, one is turned up, and the rest are the draw pile', () => {
    const view = seen(game.start({ players: 4, seed: 1 }));
    expect(view).toMatchObject({ handSizes: [10, 10, 10, 10], pileSize: 49, toMove: 0, table: [] });
    expect(view.events[0]).toEqual({ type: 'dealt', round: 1, starter: 0, turnedUp: view.topDiscard });
  });

  test('the table shares one group of objectives, and everyone begins at its first', () => {
    const objectives = (options) => [0, 1].map((player) => seen(holding(['', ''], options), player).objective.id);
    expect(objectives({})).toEqual(['A1', 'A1']);
    expect(objectives({ group: 'B' })).toEqual(['B1', 'B1']);
    expectRefusal(() => objectives({ group: 'C' }), 'group', 'A, B');
  });

  test('a group has five objectives, each of ten cards at most', () => {
    const start = (deck) => () => logos66(deck).start({ players: 2, seed: 1 });
    expectRefusal(start(makeLogosDeck([{ kind: 'run', size: 11 }])), 'objectives');
    expectRefusal(start(makeLogosDeck([])), 'objectives');
    expectRefusal(start({ ...logosDeck, objectives: { A: logosDeck.objectives.A.slice(1) } }), 'objectives');
  });
});

describe('a turn', () => {
  const start = holding(['Matt', 'Matt', 'Matt']);

  test('begins with a draw of one card, which the others do not see', () => {
    for (const move of [discard('Matt'), layDown(LAYDOWNS[0])]) {
      expectRefusal(() => playAll(game, start, move), 'phase', 'begins with a draw');
    }
    expectRefusal(() => playAll(game, start, draw, draw), 'phase', 'You have drawn');
    const drawn = playAll(game, start, draw);
    expect(seen(drawn, 0).events).toEqual([{ type: 'drew', player: 0, from: 'pile', card: 'Rev' }]);
    expect(seen(drawn, 1).events).toEqual([{ type: 'drew', player: 0, from: 'pile' }]);
  });

  test('ends only with a discard from the hand, and passes clockwise', () => {
    const turns = [[draw], idle, [...idle, ...idle], [...idle, ...idle, ...idle]];
    expect(turns.map((moves) => game.toMove(playAll(game, start, ...moves)))).toEqual([0, 1, 2, 0]);
    expectRefusal(() => playAll(game, start, draw, discard('Acts')), 'card-not-held', 'Acts');
  });

  test('a player who could lay down may go straight to the discard', () => {
    expect(seen(playAll(game, start, draw, discard('Matt')))).toMatchObject({ topDiscard: 'Matt', laidDown: [] });
  });

  test('the starter may take the turned-up card, which leaves the discard pile empty until the discard', () => {
    const state = playAll(game, start, takeDiscard);
    expect(game.legalMoves(start)).toEqual([draw, takeDiscard]);
    expect(seen(state)).toMatchObject({ topDiscard: null, pileSize: 30, hand: expect.arrayContaining(['Jude']) });
    expect(seen(state, 1).events).toMatchObject([{ card: 'Jude' }]);
  });

  test("on every later turn, the starter's too, the card comes from the draw pile", () => {
    for (const moves of [idle, [...idle, ...idle, ...idle]]) {
      expect(game.legalMoves(playAll(game, start, ...moves))).toEqual([draw]);
      expectRefusal(() => playAll(game, start, ...moves, takeDiscard), 'first-turn-draw');
    }
  });

  test('an empty draw pile is rebuilt from all the discards, shuffled', () => {
    const discards = cards('Matt Acts 1Tim 2Tim Phlm 2Pet 1John 2John 3John Jude');
    const state = playAll(game, holding(['', ''], {}, { pile: [], discards }), draw);
    const order = [seen(state).hand.at(-1), ...state.pile];
    expect(seen(state)).toMatchObject({ topDiscard: null, events: [{ type: 'pile-rebuilt' }, { type: 'drew' }] });
    expect(sorted(order)).toEqual(sorted(discards));
    expect([discards, discards.toReversed()]).not.toContainEqual(order);
  });
});

describe('laying down', () => {
  const drawn = playAll(game, holding(['Matt Rom', 'Acts']), draw);

  test('moves the objective from the hand to the table, for all to see', () => {
    const state = playAll(game, drawn, layDown('Phil Gal Eph|John Mark Luke'));
    expect(seen(state).hand).toEqual(cards('Matt Rom Rev'));
    expect(seen(state, 1).table).toMatchObject([
      { owner: 0, need: { kind: 'run' }, cards: cards('Mark Luke John'), accepts: cards('Matt Acts') },
      { owner: 0, need: { of: 'pauline' }, cards: cards('Gal Eph Phil') },
    ]);
  });

  test('takes exactly what the objective asks for', () => {
    expectRefusal(() => playAll(game, drawn, layDown('Mark Luke John')), 'objective', '2 combinations');
    expectRefusal(() => playAll(game, drawn, layDown('Matt Mark Luke John|Gal Eph Phil')), 'objective', 'a run of 3');
    expectRefusal(
      () => playAll(game, drawn, layDown('Matt Mark John|Gal Eph Phil')),
      'objective',
      'Matthew, Mark, John.',
    );
  });

  test('uses each card in one combination only', () => {
    expectRefusal(() => playAll(game, drawn, layDown('Gal Eph Phil|Gal Eph Phil')), 'card-not-held', 'Gal');
  });

  test('cannot borrow a card from the table', () => {
    const state = playAll(game, laidDown([0], ['Matt', 'Acts Rom']), ...idle, draw);
    expectRefusal(() => playAll(game, state, layDown('John Acts Rom|Rom Rom Col')), 'card-not-held', 'John');
  });

  test('is listed once for each set of cards that could be spent', () => {
    // Two runs from Matthew to John, each with three of Rom, Gal, Eph and Phil.
    const spent = listed(drawn, 'lay-down').map((move) => sorted(move.combinations.flat()).join());
    expect(new Set(spent).size).toBe(2 * 4);
    expect(spent).toHaveLength(2 * 4);
  });

  test('is followed by the discard and by nothing else, even with a card that fits', () => {
    const state = playAll(game, drawn, layDown(LAYDOWNS[0]));
    expect(game.legalMoves(state)).toEqual(cards('Matt Rom Rev').map(discard));
    expectRefusal(() => playAll(game, state, add('Matt', 0)), 'phase', 'On the turn that you lay down');
    expect(seen(playAll(game, state, discard('Rev')))).toMatchObject({ toMove: 1, phase: 'draw' });
  });

  test('happens once a round', () => {
    const state = playAll(game, laidDown([0], ['Heb Jas 1Pet Rom Rom Col', '']), draw);
    expectRefusal(() => playAll(game, state, layDown(LAYDOWNS[1])), 'one-laydown');
    expect(listed(state, 'lay-down')).toEqual([]);
  });
});

describe('adding to the table', () => {
  const drawn = playAll(game, laidDown([0, 1], ['Acts Rom Luke Gal 2Pet wild', 'Matt']), draw);

  test('is only for those who have laid down', () => {
    const state = playAll(game, holding(['Jude', 'Matt']), ...layingDown(0), draw);
    expectRefusal(() => playAll(game, state, add('Matt', 0)), 'lay-down-first');
    expect(listed(state, 'add')).toEqual([]);
  });

  test("from the next turn, any number of cards may go to one's own combinations or an opponent's", () => {
    const state = playAll(game, drawn, add('Acts', 0), add('Rom', 0), add('2Pet', 2));
    expect(seen(state).table.map((combination) => combination.cards.join(' '))).toEqual([
      'Mark Luke John Acts Rom',
      'Gal Eph Phil',
      'Heb Jas 1Pet 2Pet',
      'Rom Rom Col',
    ]);
  });

  test('a card must be held, and must fit', () => {
    expectRefusal(() => playAll(game, drawn, add('Matt', 0)), 'card-not-held', 'Matt');
    expectRefusal(() => playAll(game, drawn, add('Rom', 0)), 'does-not-fit', 'accepts Matthew, Acts');
    expectRefusal(() => playAll(game, drawn, add('Acts', 1)), 'does-not-fit', 'Pauline');
    expectRefusal(() => playAll(game, drawn, add('Rom', 4)), 'to');
  });

  test('a group may repeat a book, and a run may not', () => {
    expect(seen(playAll(game, drawn, add('Gal', 1))).table[1]!.cards).toEqual(cards('Gal Gal Eph Phil'));
    expectRefusal(() => playAll(game, drawn, add('Luke', 0)), 'does-not-fit');
  });

  test('a Wild Card is declared as a book that fits, and is that book from then on', () => {
    expectRefusal(() => playAll(game, drawn, add('wild', 0)), 'does-not-fit', 'declared');
    expectRefusal(() => playAll(game, drawn, add('*Luke', 0)), 'does-not-fit');
    const state = playAll(game, drawn, add('*Acts', 0));
    expect(seen(state).table[0]).toMatchObject({ cards: cards('Mark Luke John *Acts'), accepts: cards('Matt Rom') });
    expectRefusal(() => playAll(game, state, add('Acts', 0)), 'does-not-fit');
    expect(seen(playAll(game, drawn, add('*Gal', 1))).table[1]!.cards).toContainEqual({ wild: 'Gal' });
  });

  test('a pair takes only its book, and a chapter count any book of that length', () => {
    const start = holding(['Mark Jude Mark Phlm Acts', ''], { group: 'B' });
    const state = playAll(game, start, draw, layDown('Mark Mark|Gal Eph Phil Jude'), discard('Rev'), ...idle, draw);
    expect(listed(state, 'add')).toEqual([add('Mark', 0), add('Phlm', 1)]);
  });
});

describe('Learning Mode', () => {
  const prompts = (options, others, laid) => {
    const state = playAll(game, holding([others, ''], options), draw, layDown(laid));
    return eventsOf(game, state, 'laid-down', 1)[0].prompts;
  };

  test('asks for the names of all the books, the chapters of a run and the category of a group', () => {
    const books = [
      ['Mark', 16],
      ['Luke', 24],
      ['John', 21],
    ].map(([name, chapters]) => ({ name, chapters }));
    expect(prompts({ learning: true }, 'wild', 'Mark *Luke John|Gal Eph Phil')).toEqual([
      { type: 'read-names', combination: 0, names: ['Mark', 'Luke', 'John'] },
      { type: 'state-chapters', combination: 0, books },
      { type: 'read-names', combination: 1, names: ['Galatians', 'Ephesians', 'Philippians'] },
      { type: 'name-category', combination: 1, name: 'Pauline Epistles' },
    ]);
  });

  test('asks only for the names of a set or a chapter count', () => {
    const asked = prompts({ learning: true, group: 'B' }, 'Mark Jude', 'Mark Mark|Gal Eph Phil Jude');
    expect(asked.map(({ type }) => type)).toEqual(['read-names', 'read-names']);
  });

  test('is optional', () => expect(prompts({}, '', LAYDOWNS[0])).toEqual([]));
});

test('the bot lays down at once, adds what fits, and discards what does not', () => {
  const choice = (state) => game.bot(seen(state));
  expect(choice(playAll(game, holding(['Jude', '']), draw))).toMatchObject({ type: 'lay-down' });
  const drawn = playAll(game, laidDown([0], ['Acts', '']), draw);
  expect(choice(drawn)).toEqual(add('Acts', 0));
  expect(choice(playAll(game, drawn, add('Acts', 0)))).toEqual(discard('Rev'));
});
