// Three bots play a whole game of Logos 66, through the exported package alone. In a folder with this file:
//
//   npx versedeck export
//   npm install ./dist/package
//   node play-logos-66.mjs [SEED]
import { logos66, logos66Deck } from 'versedeck-decks';

const names = ['Anna', 'Ben', 'Clare'];
const game = logos66(logos66Deck);

const bookName = (id) => logos66Deck.books.find((book) => book.id === id).name;
const cardName = (card) => (card.wild ? `${bookName(card.wild)} (wild)` : bookName(card));

function tell(event) {
  if (event.type === 'dealt') console.log(`\nRound ${event.round}: ${names[event.starter]} starts.`);
  if (event.type === 'laid-down') {
    const cards = event.combinations.map((combination) => combination.map(cardName).join(', ')).join(' | ');
    console.log(`${names[event.player]} lays down ${event.objective}: ${cards}`);
  }
  if (event.type === 'round-ended') console.log(`${event.out === null ? 'Nobody' : names[event.out]} goes out.`);
}

let state = game.start({ players: names.length, seed: Number(process.argv[2] ?? 1) });
game.view(state, 0).events.forEach(tell);

while (!game.result(state)) {
  // For a person, show this view and let them choose from game.legalMoves(state).
  const view = game.view(state, game.toMove(state));
  state = game.play(state, game.bot(view));
  game.view(state, 0).events.forEach(tell);
}

const { winners, scores } = game.result(state);
console.log(`\n${names[winners[0]]} wins. Objectives completed: ${scores.join(', ')}.`);
