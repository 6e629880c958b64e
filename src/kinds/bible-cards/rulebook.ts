import { quote } from '../../core/wording.js';
import { asBoolean, asText, type Helpers } from '../../handlebars/helpers.js';
import { type Inline, type ShownPile, words } from '../../rulebook/document.js';
import { captionOf, falseExample, figure, flatCards, type Subject, shown } from '../../rulebook/examples.js';
import { insertWords } from '../../rulebook/markdown/source.js';
import { bookName } from '../../rules/books.js';
import type { BibleCardsDeck } from '../../rules/decks.js';
import { speakerOf } from '../../rules/language.js';
import { at, sum, unique } from '../../rules/lists.js';
import { PROMISE_BOOKS, PROMISE_HANDS, SPOKEN_WORD } from '../../rules/numbers.js';
import { promiseBooks } from '../../rules/promise-books.js';
import { exampleHands, handOdds } from '../../rules/promise-hands/census.js';
import { type HandKind, handId, handName, handsOf } from '../../rules/promise-hands/hands.js';
import { promiseHands } from '../../rules/promise-hands/index.js';
import { spokenWord } from '../../rules/spoken-word.js';
import { findExamples } from './examples.js';

export function data(subject: Subject<BibleCardsDeck>): object {
  const { deck, bookNames } = subject;
  const cards = deck.cards.map((card) => ({ ...card, bookName: bookName(card.book, bookNames) }));
  const categories = deck.categories.map((category) => {
    const own = cards.filter((card) => card.category === category.id);
    return { ...category, cards: own, redLetters: own.filter(({ redLetter }) => redLetter) };
  });
  return {
    verses: cards,
    categories,
    promise: categories[0],
    redLetterCount: cards.filter(({ redLetter }) => redLetter).length,
    spoken: { ...SPOKEN_WORD, maxCards: Math.floor(cards.length / SPOKEN_WORD.sides) },
    books: { ...PROMISE_BOOKS, deals: deals() },
    hands: { ...PROMISE_HANDS, ...handTable(subject) },
    examples: findExamples(deck, cards, bookNames),
  };
}

function deals(): { cards: number; players: number[] }[] {
  const sizes = Object.entries(PROMISE_BOOKS.handSizes);
  return unique(sizes.map(([, cards]) => cards)).map((cards) => ({
    cards,
    players: sizes.filter(([, size]) => size === cards).map(([players]) => Number(players)),
  }));
}

function handTable({ deck, say }: Subject<BibleCardsDeck>): { total: number; table: object[]; names: object } {
  const [odds, examples] = [handOdds(deck), exampleHands(deck)];
  const total = sum(odds.map(({ count }) => count));
  const table = handsOf(say).map((hand, index) => {
    const deals = odds[index]?.count ?? 0;
    const oneIn = total / deals;
    const rounded = oneIn < 10 ? Math.round(oneIn * 10) / 10 : Math.round(oneIn);
    const chance = say('rulebook.chance', { oneIn: deals === 0 ? 0 : rounded });
    return {
      ...hand,
      alias: hand.alias?.replaceAll(' ', '\u00a0') ?? null,
      deals,
      chance,
      example: examples[index]?.cards ?? null,
    };
  });
  return { total, table, names: Object.fromEntries(table.map(({ rank, name }) => [handId(rank), name])) };
}

export function helpers(subject: Subject<BibleCardsDeck>): Helpers {
  const { deck, say } = subject;
  const [hands, books, spoken] = [promiseHands(deck), promiseBooks(deck), spokenWord(deck)];
  const idsOf = (...values: unknown[]): string[] => flatCards(values).map((card) => shown(subject, card).id);
  const handOf = (ids: string[]): HandKind => at(handsOf(say), hands.evaluate(ids).rank - 1);
  const fan = (ids: string[], caption: Inline[]): ShownPile => ({
    cards: ids.map((id) => shown(subject, id)),
    spread: 'fan',
    caption,
  });
  // A claim may give the hand's name as this deck words it, or as the English rules do.
  const requireHand = (ids: string[], claimed: unknown): string => {
    const { rank, name } = handOf(ids);
    const names: string[] = [name, handName(rank, speakerOf({ ...deck, categories: [] }))];
    if (names.includes(asText(claimed))) return say('rulebook.hand', { rank, hand: name });
    throw falseExample(`These cards make ${name}, not ${quote(asText(claimed))}: ${ids.join(', ')}.`);
  };
  return {
    answer: {
      usage: '{{answer "love-3" "Ruth" right=true}}',
      takes: [2, 2],
      options: ['right', 'exact'],
      run({ args: [card, typed], options: { right, exact = false }, line }) {
        const { id, label } = shown(subject, card);
        const isRight = spoken.checkAnswer(id, asText(typed), { exact: asBoolean(exact) });
        if (isRight === asBoolean(right)) return insertWords([words(asText(typed), line, { bold: true })]);
        throw falseExample(`${quote(asText(typed))} is a ${isRight ? 'right' : 'wrong'} answer for ${label}.`);
      },
    },
    book: {
      usage: '{{book "love-3" "promise-1" "faith-9" winner="promise-1" caption="takes it."}}',
      takes: [1, PROMISE_BOOKS.maxPlayers],
      options: ['winner', 'caption'],
      run(call) {
        const ids = idsOf(...call.args);
        const claimed = shown(subject, call.options.winner);
        const winner = shown(subject, ids[books.bookWinner(ids)] ?? '');
        if (winner.id !== claimed.id) throw falseExample(`${winner.label} takes this book, not ${claimed.label}.`);
        const cards = ids.map((id) => ({ ...shown(subject, id), picked: id === winner.id }));
        return figure(call, { cards, spread: 'stack', caption: captionOf(winner.label, call) });
      },
    },
    hand: {
      usage: '{{hand "love-1" "love-2" "love-3" "love-4" "love-6" is="Harmony"}}',
      takes: [1, PROMISE_HANDS.handSize],
      options: ['is', 'caption'],
      run(call) {
        const ids = idsOf(...call.args);
        return figure(call, fan(ids, captionOf(requireHand(ids, call.options.is), call)));
      },
    },
    showdown: {
      usage: '{{showdown (cards …) (cards …) both="Harmony"}}, with the winner first',
      takes: [2, 2],
      options: ['both', 'by', 'caption'],
      run(call) {
        const [winner, loser] = [idsOf(call.args[0]), idsOf(call.args[1])];
        const { both, by } = call.options;
        if (both !== undefined) for (const ids of [winner, loser]) requireHand(ids, both);
        const { order, step, reason } = hands.explain(winner, loser);
        if (order <= 0) throw falseExample(`The first hand does not win. ${reason}`);
        if (by !== undefined && by !== step) throw falseExample(`The step that decides is "${step}". ${reason}`);
        const wins = captionOf(say('rulebook.winningHand', { hand: handOf(winner).name }), call);
        const loses = [words(say('rulebook.losingHand', { hand: handOf(loser).name }), call.line)];
        return figure(call, { ...fan(winner, wins), keepWithNext: true }, fan(loser, loses));
      },
    },
  };
}
