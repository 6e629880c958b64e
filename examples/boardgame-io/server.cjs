// Serves Promise Hands and Logos 66. Beside game.cjs, in a project that has versedeck:
//
//   npm install boardgame.io@0.50.2
//   node server.cjs [PORT]
const { Origins, Server } = require('boardgame.io/server');
const { bibleCardsDeck, logos66Deck } = require('versedeck/data');
const { logos66, promiseHands } = require('versedeck/rules');
const { boardgameOf } = require('./game.cjs');

const games = [boardgameOf('promise-hands', promiseHands(bibleCardsDeck)), boardgameOf('logos-66', logos66(logos66Deck))];
Server({ games, origins: [Origins.LOCALHOST] }).run(Number(process.argv[2] ?? 8000));
