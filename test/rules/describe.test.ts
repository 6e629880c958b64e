import { describe, expect, test } from 'vitest';
import { logos66 } from '../../src/rules/index.js';
import { es } from '../../src/rules/languages/es.js';
import { expectRefusal, logosDeck } from './decks.js';
import { GAMES } from './games.js';
import { botStates } from './play.js';

const [words, books, hands, logos, hearts] = GAMES.map(({ game }) => game);
const names = ['Anna', 'Ben', 'Isa'];
const miss = { player: 1, sword: 'Ps.119.1', applies: false, reason: null };
const draw = [0, 1].map((player) => ({ player, card: player ? 'sun' : 'moon' }));

// Ben reads. The test decks' own names for cards stay as they are in either language.
// biome-ignore format: a table
test.each<[any, object, string, string]>([
  [words, { type: 'ask', card: 'promise-1' }, 'Read out Genesis 1:2.', 'Lee en voz alta Genesis 1:2.'],
  [words, { type: 'answer', answer: '1Cor' }, 'Answer “1 Corinthians”.', 'Responde «1 Corinthians».'],
  [words, { type: 'answer', answer: 'Exod.1.2' }, 'Answer “Exodus 1:2”.', 'Responde «Exodus 1:2».'],
  [words, { type: 'answer', answer: ' {who}\n<b> ' }, 'Answer “{who} <b>”.', 'Responde «{who} <b>».'],
  [words, { type: 'time-out' }, 'Give no answer.', 'No des ninguna respuesta.'],
  [words, { type: 'asked', player: 0 }, 'Anna reads out a verse.', 'Anna lee un versículo.'],
  [words, { type: 'answered', player: 1, answer: null, correct: false, card: 'promise-1', keeper: 0 },
    'You give no answer. Anna wins the card, Genesis 1:2.', 'No respondes. Anna se lleva la carta, Genesis 1:2.'],
  [words, { type: 'answered', player: 1, answer: 'gen', correct: true, card: 'promise-1', keeper: 1 },
    'You answer “gen”, which is right. You win the card, Genesis 1:2.',
    'Respondes «gen», y es correcto. Te llevas la carta, Genesis 1:2.'],
  [books, { type: 'play', card: 'love-3' }, 'Play love 3.', 'Juega love 3.'],
  [books, { type: 'book-won', player: 2, book: [{ player: 1, card: 'love-3' }, { player: 2, card: 'love-9' }] },
    'Isa takes the book with love 9.', 'Isa se lleva la baza con love 9.'],
  [books, { winners: [0], scores: [9, 7, 0] }, 'Anna wins.', 'Anna gana.'],
  [books, { winners: [0, 1, 2], scores: [4, 4, 4, 4] },
    'You, Anna and Isa share the win.', 'Tú, Anna e Isa comparten la victoria.'],
  [hands, { type: 'exchange', cards: [] }, 'Exchange no cards.', 'No cambies ninguna carta.'],
  [hands, { type: 'exchanged', player: 1, count: 0, gave: [], drew: [] },
    'You exchange no cards.', 'No cambias ninguna carta.'],
  [hands, { type: 'exchanged', player: 0, count: 1 }, 'Anna exchanges 1 card.', 'Anna cambia 1 carta.'],
  [hands, { type: 'exchanged', player: 1, count: 1, gave: ['love-1'], drew: ['faith-2'] },
    'You exchange love 1 for faith 2.', 'Cambias love 1 por faith 2.'],
  [hands, { type: 'dealt', round: 11, order: [2, 1], tieBreak: true },
    'You and Isa are tied, and play a deciding round. Isa starts.',
    'Tú e Isa empatan, y juegan una ronda de desempate. Empieza Isa.'],
  [logos, { type: 'add', card: { wild: 'Rev' }, to: 0 },
    'Add Wild Card as Revelation to combination 1.', 'Agrega Wild Card como Revelation a la combinación 1.'],
  [logos, { type: 'lay-down', combinations: [['Matt', 'Mark'], ['Jude', 'Jude']] },
    'Lay down Matthew, Mark; Jude, Jude.', 'Baja Matthew, Mark; Jude, Jude.'],
  [logos, { type: 'drew', player: 1, from: 'pile', card: 'Jas' }, 'You draw James.', 'Tomas James.'],
  [logos, { type: 'drew', player: 0, from: 'pile' }, 'Anna draws a card.', 'Anna toma una carta.'],
  [logos, { type: 'swapped', player: 0, target: 1, gave: 'Jas', took: 'Rev' },
    'Anna gives James to you, and takes Revelation.', 'Anna te da James y toma Revelation.'],
  [logos, { type: 'swapped', player: 1, target: 0, gave: 'Jas', took: 'Rev' },
    'You give James to Anna, and take Revelation.', 'Le das James a Anna y tomas Revelation.'],
  [logos, { type: 'swapped', player: 0, target: 2 }, 'Anna swaps a card with Isa.', 'Anna intercambia una carta con Isa.'],
  [logos, { type: 'persecution-began', player: null },
    'No Wild Card may be played in this round.', 'En esta ronda no se puede jugar ninguna carta de Wild Card.'],
  [logos, { type: 'persecution-ended', player: 1 },
    'Persecution, which you played, is over.', 'Termina el efecto de la carta de Persecution que jugaste.'],
  [logos, { type: 'read-names', combination: 0, names: ['Jude', 'Jude'] },
    'Name each book in combination 1.', 'Nombra cada libro de la combinación 1.'],
  [logos, { type: 'state-chapters', combination: 2, books: [{ name: 'Mark', chapters: 16 }] },
    'Say how many chapters each book in combination 3 has.', 'Di cuántos capítulos tiene cada libro de la combinación 3.'],
  [logos, { type: 'name-category', combination: 1, name: 'Gospels' },
    'Name the category that unites combination 2.', 'Nombra la categoría que une la combinación 2.'],
  [logos, { type: 'pile-rebuilt' },
    'The discards are shuffled to make a new pile.', 'Se barajan los descartes para formar un mazo nuevo.'],
  [logos, { type: 'round-ended', out: null, advanced: [], points: null },
    'The round ends with nobody out.', 'La ronda termina sin que nadie cierre.'],
  [logos, { type: 'round-ended', out: 1, advanced: [1], points: [10, 0] },
    'You go out. You complete your objective. Anna gets 10 points. You get no points.',
    'Cierras la ronda. Completas tu objetivo. Anna suma 10 puntos. Sumas 0 puntos.'],
  [hearts, { type: 'set-aside' }, 'Set this heart aside.', 'Aparta este corazón.'],
  [hearts, { type: 'heart-set-aside', heart: 'heart-1' },
    'Heart 1 is set aside, and nobody scores for it.', 'Se aparta la carta de Heart 1, y nadie gana puntos por ella.'],
  [hearts, { type: 'ruled', heart: 'heart-5', rulings: [{ ...miss, points: -1 }] },
    'Psalms 119:1 does not apply to Heart 5: you lose 1 point.', 'Psalms 119:1 no vale contra Heart 5: pierdes 1 punto.'],
  [hearts, { type: 'ruled', heart: 'heart-5', rulings: [{ ...miss, player: 0, points: 0 }] },
    'Psalms 119:1 does not apply to Heart 5: Anna scores nothing.', 'Psalms 119:1 no vale contra Heart 5: Anna no gana nada.'],
  [hearts, { type: 'gold-played', player: 1, card: 'gold-John.1.1', points: 5, draw },
    'You draw the Sun and play a Gold Card, John 1:1, for 5 points.',
    'Sacas la carta de Sun y juegas una Carta de Oro, John 1:1, que vale 5 puntos.'],
  [hearts, { type: 'tie-broken', player: 1, draw },
    'You and Anna are tied. You draw the Sun.', 'Tú y Anna empatan. Sacas la carta de Sun.'],
])('sentence %#', (game, subject, english, spanish) => {
  expect(game.describe(subject, { names, you: 1 })).toBe(english);
  expect(game.describe(subject, { names, you: 1, language: es })).toBe(spanish);
});

describe.each(GAMES)('whole games of $name', ({ name, game, deck }) => {
  const players = name === 'Spoken Word' ? 2 : 3;
  const states = [1, 2].flatMap((seed) => botStates(game, game.start({ players, seed }), undefined, { skill: 0.7 }));

  test('have a sentence with no gap for every move, event and result, in both languages', () => {
    const subjects = states.flatMap((state) => [
      ...game.legalMoves(state).slice(-2),
      ...game.view(state, 0).events,
      ...[game.result(state) ?? []].flat(),
    ]);
    for (const subject of subjects) {
      const both = [game.describe(subject, { you: 0 }), game.describe(subject, { you: 0, language: es })];
      expect(both.filter((text) => /undefined|null|NaN|[{}]| {2}| [.,]|^ |[^.]$|\w (You|Tú)\b/.test(text))).toEqual([]);
      expect(both[1]).not.toBe(both[0]);
    }
  });

  test('name no card that the event does not hold', () => {
    // The longest first, so that "1 John" is not taken for "John".
    const ids = [...new Set(deck)].sort((a, b) => game.cardName(b).length - game.cardName(a).length);
    // These name a card by its power, or a guess.
    const isPlain = ({ type }) => !/^(persecution-|answered)/.test(type);
    for (const event of states.flatMap((state) => game.view(state, null).events).filter(isPlain)) {
      let rest = game.describe(event);
      for (const id of ids.filter((each) => rest.includes(game.cardName(each)))) {
        if (rest.includes(game.cardName(id))) expect(JSON.stringify(event)).toContain(`"${id}"`);
        rest = rest.replaceAll(game.cardName(id), '');
      }
    }
  });
});

const discarded = { type: 'discarded', player: 1, card: 'wild' } as const;

test('a player without a name has a number', () => {
  for (const options of [undefined, { names: ['Anna'] }, { names: ['Anna', ' '], you: null }]) {
    expect(logos.describe(discarded, options)).toBe('Player 2 discards Wild Card.');
  }
});

test('players who share a name are told apart by their seats', () => {
  const swapped = { type: 'swapped', player: 2, target: 0 };
  expect(logos.describe(swapped, { names: ['Sam', 'Ben', 'Sam '] })).toBe('Sam (3) swaps a card with Sam (1).');
  expect(logos.describe(swapped, { names: ['Sam', 'Sam', 'Isa'] })).toBe('Isa swaps a card with Sam (1).');
});

test("a tag chooses English, the game's language or the deck's, and any other is told what to import", () => {
  const spanishDeck = { ...logosDeck, rulesLanguage: es };
  const [english, spanish] = ['Player 2 discards Wild Card.', 'Jugador 2 descarta Wild Card.'];
  for (const game of [logos66(logosDeck, { language: es }), logos66(spanishDeck, { language: 'en' })]) {
    const told = ['en', 'en-GB', 'es', 'ES-mx'].map((language) => game.describe(discarded, { language }));
    expect(told).toEqual([english, english, spanish, spanish]);
  }
  expect(logos66(spanishDeck, { language: 'en' }).describe(discarded)).toBe(english);
  expectRefusal(
    () => logos.describe(discarded, { language: 'es' }),
    'language',
    "import { es } from 'versedeck/rules/es'",
  );
});

test("the game's language and the deck's names are used, unless another language is asked for", () => {
  const specials = logosDeck.specials.map((card) => (card.id === 'wild' ? { ...card, name: 'Comodín' } : card));
  const game = logos66({ ...logosDeck, specials }, { language: es });
  expect(game.describe(discarded)).toBe('Jugador 2 descarta Comodín.');
  expect(game.describe(discarded, { language: { tag: 'fr', messages: {} } })).toBe('Player 2 discards Comodín.');
});

test('the end of a round of Promise Hands is told wholly in the language asked for', () => {
  const end = botStates(hands, hands.start({ players: 2, seed: 1 }), ({ phase }) => phase === 'round-over').at(-1);
  const text = hands.describe(hands.view(end, null).events.at(-1), { language: es });
  expect(text).toMatch(/^Jugador \d muestra .* le gana a .* gana la ronda\.$/);
  expect(text).not.toMatch(/Hand|Promises|beats/);
});

test('what cannot be described is refused by rule', () => {
  for (const subject of [null, 'deal', {}, { winners: [] }, { type: 'toString' }, { type: 'pass' }]) {
    expectRefusal(() => logos.describe(subject), 'type');
  }
  expectRefusal(() => logos.describe({ type: 'discard', card: 'Gen' }), 'unknown-card');
  expectRefusal(() => logos.describe(discarded, { names: 'Anna' }), 'names');
  expectRefusal(() => logos.describe(discarded, { you: '1' }), 'you');
  expectRefusal(() => logos.describe(discarded, { language: { es } }), 'language');
  expectRefusal(() => hearts.describe({ type: 'play', swords: [] }), 'play-or-pass');
  for (const combinations of [[], [['Jude', 'Jude'], []]]) {
    expectRefusal(() => logos.describe({ type: 'lay-down', combinations }), 'objective');
  }
});

test('a lay-down is told by its objective’s title', () => {
  const [first, ...others] = logosDeck.objectives.A;
  const objectives = { ...logosDeck.objectives, A: [{ ...first, title: 'Two by Two' }, ...others] };
  const event = { type: 'laid-down', player: 0, objective: first.id, combinations: [['Jude', 'Jude']], prompts: [] };
  expect(logos66({ ...logosDeck, objectives }).describe(event)).toBe('Player 1 lays down “Two by Two”: Jude, Jude.');
});
