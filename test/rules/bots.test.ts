import { describe, expect, test } from 'vitest';
import { range } from '../../src/rules/lists.js';
import { GAMES } from './games.js';
import { botStates } from './play.js';

describe.each(GAMES)('the bot of $name', ({ name, game }) => {
  const players = name === 'Promise Books' ? 3 : 2;
  const views = botStates(game, game.start({ players, seed: 1 }))
    .slice(0, -1)
    .map((state) => game.view(state, game.toMove(state)));
  const movesWith = (options?) => views.map((view) => game.bot(view, options));

  /** Of 30 games against bots of full skill, from each seat in turn. */
  function wins(skill) {
    return range(30).filter((seed) => {
      const seat = seed % players;
      let state = game.start({ players, seed });
      while (!game.result(state)) {
        const player = game.toMove(state);
        state = game.play(state, game.bot(game.view(state, player), player === seat ? { skill, seed } : undefined));
      }
      return game.result(state).winners.includes(seat);
    }).length;
  }

  test('wins less than half as often with no skill', () => {
    expect(wins(0)).toBeLessThan(wins(1) / 2);
  });

  test('has full skill by default, where the seed is of no account', () => {
    expect(movesWith({ skill: 1, seed: 9 })).toEqual(movesWith());
  });

  test('makes the same move from the same view, and other mistakes with another seed', () => {
    const moves = movesWith({ skill: 0.5, seed: 1 });
    expect(movesWith({ skill: 0.5, seed: 1 })).toEqual(moves);
    expect(movesWith({ skill: 0.5, seed: 2 })).not.toEqual(moves);
  });

  test('finishes a game against others with no skill', () => {
    let moves = 0;
    const start = game.start({ players: game.limits.maxPlayers, seed: 1 });
    expect(game.result(botStates(game, start, () => moves++ > 5000, { skill: 0 }).at(-1))).not.toBeNull();
  });
});
