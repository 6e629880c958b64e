// Any of the five games as a boardgame.io game. This is CommonJS because Node cannot `import` boardgame.io's entries.
const { ActivePlayers, INVALID_MOVE } = require('boardgame.io/core');

/** The message, if the rules refuse what `action` does. */
function refusalOf(action) {
  try {
    action();
  } catch (error) {
    // By name, since an exported package has a class of its own.
    if (error.name === 'RulesError') return error.message;
    throw error;
  }
}

/** A match's `setupData` are the options of `game.start`. A client's `G` is `{ view, legalMoves }`. */
exports.boardgameOf = (name, game) => ({
  name,
  minPlayers: game.limits.minPlayers,
  maxPlayers: game.limits.maxPlayers,
  // An undo would let a player look at a card and put it back.
  disableUndo: true,
  // Every move reaches the rules, which know whose turn it is.
  turn: { activePlayers: ActivePlayers.ALL },

  // Each client is sent what `setup` returns, and the seed of boardgame.io's `random`, without `playerView`.
  // So the cards are dealt by a move, from a seed of our own.
  setup: (_, options) => ({ options: { ...options }, state: null }),
  validateSetupData: (options, players) => refusalOf(() => game.start({ ...options, players, seed: 0 })),

  moves: {
    start: {
      client: false,
      move({ G, ctx }) {
        if (G.state) return INVALID_MOVE;
        const seed = Number(crypto.getRandomValues(new BigUint64Array(1))[0] >> 11n);
        G.state = game.start({ ...G.options, players: ctx.numPlayers, seed });
      },
    },
    play: {
      client: false,
      // A move may name a secret card, so it is kept out of the others' logs.
      redact: true,
      move({ G, playerID }, move) {
        const refusal = refusalOf(() => {
          G.state = game.play(G.state, move, { player: Number(playerID) });
        });
        if (refusal) return INVALID_MOVE;
      },
    },
  },

  playerView({ G: { state }, ctx, playerID }) {
    if (!state) return { view: null, legalMoves: [] };
    const view = game.view(state, ctx.playOrder.includes(playerID) ? Number(playerID) : null);
    return { view, legalMoves: view.player === view.toMove ? game.legalMoves(state) : [] };
  },

  endIf: ({ G }) => (G.state && game.result(G.state)) ?? undefined,
});
