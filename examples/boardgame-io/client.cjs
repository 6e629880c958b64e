// Makes a match on server.cjs, seats a bot in each place, and tells the game as a spectator is sent it.
//
//   node client.cjs [PORT]
const { Client, LobbyClient } = require('boardgame.io/client');
const { SocketIO } = require('boardgame.io/multiplayer');
const { bibleCardsDeck } = require('versedeck/data');
const { promiseHands } = require('versedeck/rules');
const { boardgameOf } = require('./game.cjs');

const server = `http://localhost:${process.argv[2] ?? 8000}`;
const names = ['Anna', 'Ben'];
const rules = promiseHands(bibleCardsDeck);
const game = boardgameOf('promise-hands', rules);

/** Resolves once it is connected. Calls `onMove` with `G` once for each state of the match, and leaves at the end. */
function connect(options, onMove) {
  const client = Client({ game, multiplayer: SocketIO({ server }), debug: false, ...options });
  let last;
  return new Promise((connected) => {
    client.subscribe((state) => {
      // It is called when a player comes or goes, too.
      if (!state || JSON.stringify(state.G) === last) return;
      last = JSON.stringify(state.G);
      connected();
      onMove(state.G, client.moves);
      if (state.G.view?.result) client.stop();
    });
    client.start();
  });
}

async function main() {
  const lobby = new LobbyClient({ server });
  const { matchID } = await lobby.createMatch(game.name, { numPlayers: names.length });
  // A match that nobody has joined asks for no credentials, and shows any hand to whoever names its seat.
  const seats = [];
  for (const playerName of names) seats.push(await lobby.joinMatch(game.name, matchID, { playerName }));

  // A view tells only of the last move, so the spectator must be there before the deal.
  await connect({ matchID }, ({ view }) => {
    for (const event of view?.events ?? []) console.log(rules.describe(event, { names }));
    if (view?.result) console.log(rules.describe(view.result, { names }));
  });
  for (const { playerID, playerCredentials: credentials } of seats) {
    connect({ matchID, playerID, credentials }, ({ view, legalMoves }, moves) => {
      if (!view && playerID === '0') moves.start();
      if (legalMoves.length > 0) moves.play(rules.bot(view));
    });
  }
}

main();
