// Two kinds of deck play Spoken Word, so its adapter is in neither's folder.
import {
  BOOK_IDS,
  type SpokenWordMove,
  type SpokenWordView,
  spokenWord,
  type VerseCard,
} from '../../../rules/index.js';
import { sayList } from '../tool.js';
import {
  type Action,
  type Adapter,
  type Advice,
  eventOf,
  numbersFrom,
  spotsOf,
  wordsOf,
  type Zone,
} from './adapter.js';

const words = wordsOf('spoken-word');
const BOOKS_IN_A_HINT = 3;

export function spokenWordTable(deck: Parameters<typeof spokenWord>[0]): Adapter<SpokenWordMove, SpokenWordView> {
  const game = spokenWord(deck);
  const cards: readonly VerseCard[] = deck.cards;
  const { minCards, minCardsForTeams, maxCards } = game.limits;

  const answering = (answer: string): Action<SpokenWordMove> => ({ label: answer, move: { type: 'answer', answer } });
  function read(answer: string, exact: boolean): Action<SpokenWordMove> {
    const reading = game.readAnswer(answer, { exact });
    if (reading.ok) return answering(answer);
    return { label: answer, why: reading.reason, choices: reading.suggestions.map(answering) };
  }

  /** The right book among others of the deck's. They go by the question, so that asking again tells no more. */
  function hint(text: string, exact: boolean): Advice<SpokenWordMove> {
    const books = BOOK_IDS.filter((id) => cards.some(({ book }) => book === id));
    const right = books.findIndex((id) => cards.some((card) => card.text === text && card.book === id));
    const stride = 1 + (text.length % Math.max(1, Math.floor(books.length / BOOKS_IN_A_HINT)));
    const places = numbersFrom(0, BOOKS_IN_A_HINT - 1).map((step) => (right + step * stride) % books.length);
    const named = books.filter((_, place) => places.includes(place)).map((id) => game.bookName(id));
    return { text: words('oneOf', { books: sayList(named, 'or') }), choices: exact ? [] : named.map(answering) };
  }

  return {
    name: 'spoken-word',
    game,
    cover: [0, 0.4, 0.8].flatMap((share) => cards[Math.floor(share * cards.length)]?.id ?? []),
    // A flash card's back is its answer.
    back: 'back' in deck && deck.back === 'reference' ? undefined : cards[0]?.id,
    steps: ['ask', 'answer', 'answerExactly'],
    settings({ teams }) {
      const hasTeams = maxCards >= minCardsForTeams;
      return [
        { name: 'exact' },
        { name: 'untimed' },
        ...(hasTeams ? [{ name: 'teams' }] : []),
        { name: 'cards', choices: numbersFrom(teams && hasTeams ? minCardsForTeams : minCards, maxCards) },
        ...(cards.every(({ number }) => number !== undefined)
          ? [{ name: 'scoring', choices: ['cards', 'numbers'] }]
          : []),
      ];
    },
    options: ({ untimed, ...options }) => options,
    textOf: (id) => cards.find((card) => card.id === id)?.text,
    cardsOf: (move) => (move.type === 'ask' ? [move.card] : []),

    scene({ question, player, hand, handSizes, won, scores }, { who }) {
      const total = won.flat().length + handSizes.reduce((a, b) => a + b) + (question ? 1 : 0);
      const piles = won.map(
        (pile, side): Zone<never> => ({
          title: words('pile', who(side)),
          layout: 'fan',
          spots: spotsOf(pile),
          gaps: pile.length === 0 ? 1 : 0,
        }),
      );
      const common = {
        progress: words('progress', { number: Math.min(won.flat().length + 1, total), count: total }),
        standings: scores.map((score) => ({ score, note: words('points', { count: score }) })),
      };
      // Whoever has yet to take the phone must not read the verse before the clock starts.
      if (!question || player === null) {
        const held: Zone<never> = { title: words('hand'), layout: 'spread', pick: 'one', spots: spotsOf(hand) };
        return { ...common, zones: piles, hand: held };
      }
      if (question.card) {
        return { ...common, zones: [{ title: words('asked'), layout: 'spread', spots: [{ card: question.card }] }] };
      }
      // The words alone: a face would show the reference, and its number and colour would point to it.
      const board = (
        <blockquote class="riddle" lang={deck.language} dir="auto">
          {[question.cut.start && '…', question.text, question.cut.end && '…']}
        </blockquote>
      );
      return { ...common, board, zones: [] };
    },

    turn({ question, exact, secondsToAnswer }, { picked: [card], settings }) {
      if (!question) {
        const ask = { main: true, label: words('ask') };
        return {
          step: 'ask',
          actions: [card ? { ...ask, move: { type: 'ask', card } } : { ...ask, why: words('pickFirst') }],
        };
      }
      const move = { type: 'time-out' } as const;
      return {
        step: exact ? 'answerExactly' : 'answer',
        typed: {
          label: words('field', { exact }),
          known: BOOK_IDS.map((id) => game.bookName(id)),
          read: (answer) => read(answer, exact),
        },
        actions: [{ label: words('giveUp'), move }],
        clock: settings.untimed ? undefined : { seconds: secondsToAnswer, move },
        hint: () => hint(question.text, exact),
      };
    },

    recap(view, who) {
      const answered = eventOf(view, 'answered');
      if (!answered) return undefined;
      const { card, correct, keeper } = answered;
      const sides = [who(0), who(1)];
      const you = sides.findIndex((side) => side.you);
      const spots = [{ card, mark: (you < 0 ? correct : keeper === you) ? 'good' : 'bad' } as const];
      return {
        title: words('verdict', { correct, yours: keeper === you, card: game.cardName(card) }),
        note: game.describe(answered, { names: sides.map(({ name }) => name), you: you < 0 ? null : you }),
        zones: [{ title: game.cardName(card), layout: 'spread', spots }],
      };
    },
  };
}
