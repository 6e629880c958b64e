// Three bots play a whole game of Logos 66, through the exported package alone. In a folder with this file:
//
//   npx versedeck export
//   npm install ./dist/package
//   node play-logos-66.mjs [SEED]
import { logos66, logos66Deck } from 'versedeck-decks';

const names = ['Anna', 'Ben', 'Clare'];
const game = logos66(logos66Deck);

function tell(state) {
  for (const event of game.view(state, null).events) console.log(game.describe(event, { names }));
}

let state = game.start({ players: names.length, seed: Number(process.argv[2] ?? 1) });
tell(state);

while (!game.result(state)) {
  // For a person, show this view and let them choose from game.legalMoves(state).
  const view = game.view(state, game.toMove(state));
  state = game.play(state, game.bot(view));
  tell(state);
}

console.log(game.describe(game.result(state), { names }));
