import { describe, expect, test } from 'vitest';
import { expectRefusal } from './decks.js';
import {
  add,
  cards,
  deal,
  discard,
  draw,
  game,
  holding,
  idle,
  LAYDOWNS,
  laidDown,
  layDown,
  seen,
  sola,
  takeDiscard,
} from './logos-table.js';
import { botStates, eventsOf, playAll, sorted } from './play.js';

const SOLA = 'sola-scriptura';
const persecute = [draw, discard('persecution')];
const wildsAllowed = (state) => seen(state).wildsAllowed;

function turningUp(card) {
  for (let seed = 0; ; seed++) {
    const state = game.start({ players: 2, seed });
    if (seen(state).topDiscard === card) return state;
  }
}

describe('both Interruption Cards', () => {
  test.each([SOLA, 'persecution'])('%s fits in no combination', (card) => {
    const state = playAll(game, laidDown([0], [`${card} Jude`, '']), draw);
    expectRefusal(() => playAll(game, state, add(card, 1)), 'does-not-fit');
    expectRefusal(() => playAll(game, state, add(`*${card}`, 1)), 'unknown-card', card);
  });

  test('one may be used on the turn that it is drawn', () => {
    expect(wildsAllowed(playAll(game, holding(['', ''], {}, { pile: ['persecution'] }), ...persecute))).toBe(false);
    const state = { ...laidDown([1], ['', 'Acts']), pile: [SOLA] };
    expect(seen(playAll(game, state, draw, sola(1, 'Mark'))).hand).toContain('Acts');
  });

  test('one takes effect on the turn of laying down', () => {
    const state = playAll(game, laidDown([1], [`${SOLA} persecution`, 'Acts']), draw, layDown(LAYDOWNS[0]));
    expect(wildsAllowed(playAll(game, state, discard('persecution')))).toBe(false);
    expect(seen(playAll(game, state, sola(1, 'Rev'))).hand).toEqual(['persecution', 'Acts']);
  });

  test.each([SOLA, 'persecution'])('going out with %s ends the round before it can act', (card) => {
    const state = playAll(game, { ...laidDown([0, 1], [card, 'Jude']), pile: ['Acts'] }, draw, add('Acts', 0));
    expect(game.legalMoves(state)).toEqual([discard(card)]);
    expect(seen(playAll(game, state, discard(card))).events).toMatchObject([{ type: 'discarded' }, { out: 0 }]);
  });
});

describe('Sola Scriptura', () => {
  const drawn = playAll(game, laidDown([0, 1], [`${SOLA} Matt`, 'Acts Jude Phlm', '']), draw);

  test("is the turn's discard: it comes after the draw, and ends the turn", () => {
    expectRefusal(() => playAll(game, laidDown([1], [SOLA, 'Acts']), sola(1, 'Mark')), 'phase');
    expect(seen(playAll(game, drawn, sola(1, 'Matt')))).toMatchObject({ topDiscard: SOLA, toMove: 1, phase: 'draw' });
  });

  test('needs the card itself, and another to give', () => {
    expectRefusal(() => playAll(game, laidDown([1], ['', 'Acts']), draw, sola(1, 'Mark')), 'card-not-held', SOLA);
    for (const gift of ['Acts', SOLA]) expectRefusal(() => playAll(game, drawn, sola(1, gift)), 'card-not-held', gift);
  });

  test('is played only against an opponent who has laid down', () => {
    for (const target of [0, 2, 3]) expectRefusal(() => playAll(game, drawn, sola(target, 'Matt')), SOLA, 'laid down');
    expect(game.legalMoves(drawn).filter(({ type }) => type === SOLA)).toEqual([sola(1, 'Matt'), sola(1, 'Rev')]);
  });

  test('must be used when there is a target', () => {
    expectRefusal(() => playAll(game, drawn, discard(SOLA)), SOLA, 'must be used');
  });

  test('is a plain discard when there is none', () => {
    const state = playAll(game, laidDown([0], [`${SOLA} Jude`, '']), draw, discard(SOLA));
    expect(seen(state)).toMatchObject({ toMove: 1, events: [{ type: 'discarded' }] });
  });

  test('the player chooses the card given, and takes any one, blind, of those that the target held before', () => {
    const taken = Array.from({ length: 40 }, (_, seed) => {
      const { random } = game.start({ players: 2, seed });
      const state = playAll(game, { ...drawn, random }, { ...sola(1, 'Matt'), take: 'Acts' });
      const [{ took }] = eventsOf(game, state, 'swapped');
      expect(seen(state, 0).hand).toEqual(['Rev', took]);
      expect(sorted([...seen(state, 1).hand, took])).toEqual(cards('Acts Jude Matt Phlm'));
      return took;
    });
    expect(sorted(new Set(taken))).toEqual(cards('Acts Jude Phlm'));
  });

  test('the target has no say, and cannot hide the size of their hand', () => {
    expect(seen(drawn).handSizes).toEqual([3, 3, 6]);
    expect(game.legalMoves(playAll(game, drawn, sola(1, 'Matt')))).toEqual([draw]);
  });

  test('only the two players learn which cards changed hands', () => {
    const state = playAll(game, drawn, sola(1, 'Matt'));
    expect(eventsOf(game, state, 'swapped', 1)).toMatchObject([{ gave: 'Matt' }]);
    expect(eventsOf(game, state, 'swapped', 2)).toEqual([{ type: 'swapped', player: 0, target: 1 }]);
  });

  test("a target's only card is the one taken, and neither player goes out in mid-swap", () => {
    const state = playAll(game, laidDown([0, 1], [SOLA, 'Acts']), draw, sola(1, 'Rev'));
    expect([0, 1].map((player) => seen(state, player).hand)).toEqual([['Acts'], ['Rev']]);
    expect(seen(state).phase).toBe('draw');
  });

  test('turned up by the deal it does nothing, and the starter may take it', () => {
    const start = turningUp(SOLA);
    expect(seen(start).events).toHaveLength(1);
    expect(seen(playAll(game, start, takeDiscard)).hand.at(-1)).toBe(SOLA);
  });
});

describe('Persecution', () => {
  test("lasts from its discard until its player's next turn begins", () => {
    const turns = [[draw], [discard('persecution')], idle, [draw], [discard('Rev')]];
    const states = turns.map((_, count) =>
      playAll(game, holding(['persecution', '', '']), ...turns.slice(0, count + 1).flat()),
    );
    expect(states.map(wildsAllowed)).toEqual([true, false, false, false, true]);
    expect(eventsOf(game, states[1], 'persecution-began')).toMatchObject([{ player: 0 }]);
    expect(eventsOf(game, states[4], 'persecution-ended')).toMatchObject([{ player: 0 }]);
  });

  test('two of them each run to their own end', () => {
    const first = playAll(game, holding(['persecution', 'persecution', '']), ...persecute, ...persecute, ...idle);
    expect([first, playAll(game, first, ...idle)].map(wildsAllowed)).toEqual([false, true]);
  });

  test('keeps Wild Cards out of a lay-down, while one of real books is allowed', () => {
    const state = playAll(game, holding(['persecution', 'wild']), ...persecute, draw);
    expectRefusal(() => playAll(game, state, layDown('Heb *Jas 1Pet|Rom Rom Col')), 'persecution');
    expect(game.legalMoves(state).filter(({ type }) => type === 'lay-down')).toHaveLength(1);
    expect(seen(playAll(game, state, layDown(LAYDOWNS[1]))).laidDown).toEqual([1]);
  });

  test('keeps Wild Cards from being added, though one may be discarded', () => {
    const state = playAll(game, laidDown([1], ['persecution', 'wild 2Pet']), ...persecute, draw);
    expectRefusal(() => playAll(game, state, add('*2Pet', 0)), 'persecution');
    expect(game.legalMoves(state)).toEqual([add('2Pet', 0), ...cards('wild 2Pet Rev').map(discard)]);
  });

  test('leaves the Wild Cards on the table as they are', () => {
    const laid = [draw, layDown('Mark Luke *John|Gal Eph Phil'), discard('Rev')];
    const state = playAll(game, holding(['wild Acts', 'persecution']), ...laid, ...persecute, draw, add('Acts', 0));
    expect(seen(state).table[0]!.cards).toEqual(cards('Mark Luke *John Acts'));
  });

  test('is not ended by rebuilding the draw pile', () => {
    const state = playAll(game, holding(['persecution', ''], {}, { pile: ['Rev'] }), ...persecute, draw);
    expect(seen(state)).toMatchObject({ wildsAllowed: false, events: [{ type: 'pile-rebuilt' }, {}] });
  });

  test('ends with the round', () => {
    const out = [draw, layDown(LAYDOWNS[1]), discard('Rev')];
    const next = playAll(game, holding(['persecution', '', '']), ...persecute, ...out, deal);
    expect(seen(next).topDiscard).not.toBe('persecution');
    expect(wildsAllowed(next)).toBe(true);
  });

  describe('turned up by the deal', () => {
    const start = turningUp('persecution');

    test('cannot be taken', () => {
      expect(game.legalMoves(start)).toEqual([draw]);
      expectRefusal(() => playAll(game, start, takeDiscard), 'first-turn-draw', 'Persecution');
    });

    test("is nobody's, and lasts the whole round, through a rebuilt pile too", () => {
      expect(eventsOf(game, start, 'persecution-began')).toMatchObject([{ player: null }]);
      const round = botStates(
        game,
        { ...start, pile: start.pile.slice(0, 3) },
        (state) => state.phase === 'round-over',
      );
      expect(round.flatMap((state) => eventsOf(game, state, 'pile-rebuilt'))).not.toEqual([]);
      expect(round.filter(wildsAllowed)).toEqual([]);
    });
  });
});
