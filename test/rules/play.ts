// Ways to drive any of the five games.

/** A started game with some of its private fields replaced, to reach a position directly. */
export const rigged = (game, options, fields = {}): any => ({ ...game.start({ seed: 1, ...options }), ...fields });

export const playAll = (game, state, ...moves): any => moves.reduce((now, move) => game.play(now, move), state);

export const eventsOf = (game, state, type, player = 0): any[] =>
  game.view(state, player).events.filter((event) => event.type === type);

/** Every state from this one on, played by the bot, up to the end or the first state that `stop` accepts. */
export function botStates(game, start, stop = (_: any) => false, options?): any[] {
  const states = [start];
  for (let state = start; !game.result(state) && !stop(state); states.push(state)) {
    state = game.play(state, game.bot(game.view(state, game.toMove(state)), options));
  }
  return states;
}

export const sorted = (cards) => [...cards].sort();
