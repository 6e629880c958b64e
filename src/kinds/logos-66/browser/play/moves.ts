// From the cards chosen in the hand to the moves that they could make.
import type {
  Logos66,
  Logos66Card,
  Logos66Deck,
  Logos66Move,
  Logos66View,
  NewTestamentBookId,
  PlayedCard,
} from '../../../../rules/index.js';
import { type Action, type Sitting, wordsOf } from '../../../../site/browser/play/adapter.js';

type Choice = Action<Logos66Move>;
type Combination = readonly PlayedCard[];

const words = wordsOf('logos-66');

export function cardOf(played: PlayedCard): Logos66Card {
  return typeof played === 'string' ? played : 'wild';
}

export function bookOf(played: PlayedCard): NewTestamentBookId {
  return typeof played === 'string' ? played : played.wild;
}

/** With one way to do it, there is nothing to ask. */
function oneOf(label: string, question: string, choices: readonly Choice[]): Choice {
  return choices.length === 1 ? { ...choices[0], label, card: undefined } : { label, question, choices };
}

/** Each stretch of the books that a run's Wild Cards could make of it. */
function runsLike(run: Combination, { books }: Logos66Deck): Combination[] {
  const held = run.filter((card) => typeof card === 'string');
  const stretches = books.map((_, start) => books.slice(start, start + run.length).map(({ id }) => id));
  return stretches
    .filter((stretch) => stretch.length === run.length && held.every((book) => stretch.includes(book)))
    .map((stretch) => stretch.map((book) => (held.includes(book) ? book : { wild: book })));
}

export function layingDown(deck: Logos66Deck, game: Logos66, view: Logos66View, cards: readonly Logos66Card[]): Choice {
  const { objective, wildsAllowed } = view;
  const label = words('layDown');
  // Where only Persecution is in the way, the rules say so.
  const found = game.findLaydown(objective, cards, { wildsAllowed }) ?? game.findLaydown(objective, cards);
  if (!found) {
    const count = game.nearestLaydown(objective, cards, { wildsAllowed })?.missing ?? 0;
    return { label, why: words('short', { count, chosen: cards.length < view.hand.length }) };
  }
  let ways: Combination[][] = [[]];
  for (const [index, combination] of found.entries()) {
    const forms = objective.needs[index]?.kind === 'run' ? runsLike(combination, deck) : [combination];
    ways = ways.flatMap((way) => forms.map((form) => [...way, form]));
  }
  const nameOf = (way: Combination[]): string =>
    words('wildAs', {
      books: way
        .flatMap((each) => each.flatMap((card) => (typeof card === 'string' ? [] : game.cardName(card.wild))))
        .join(', '),
    });
  return oneOf(
    label,
    words('whichBook'),
    ways.map((combinations) => ({ label: nameOf(combinations), move: { type: 'lay-down', combinations } })),
  );
}

export function adding(game: Logos66, { table }: Logos66View, to: number, card: Logos66Card): Choice {
  const label = words('add');
  const { accepts = [], cards = [] } = table[to] ?? {};
  // What cannot be added is still offered to the rules, which say why.
  if (card !== 'wild') return { label, move: { type: 'add', card: card as PlayedCard, to } };
  const books = accepts.length > 0 ? accepts : cards.slice(0, 1).map(bookOf);
  return oneOf(
    label,
    words('whichBook'),
    books.map((wild) => ({
      label: words('wildAs', { books: game.cardName(wild) }),
      card: wild,
      move: { type: 'add', card: { wild }, to },
    })),
  );
}

/** For the button under the hand, which asks where only if the card fits more than one combination. */
export function addingAnywhere(game: Logos66, view: Logos66View, { legal, who, picked }: Sitting<Logos66Move>): Choice {
  const [label, card] = [words('addCard'), picked[0] as Logos66Card | undefined];
  const places = view.table.flatMap(({ owner, cards }, to) => {
    if (!card || !legal.some((move) => move.type === 'add' && move.to === to && cardOf(move.card) === card)) return [];
    const name = words('combination', { number: to + 1, ...who(owner) });
    return { ...adding(game, view, to, card), label: name, card: cards.map(cardOf).at(-1) };
  });
  return places.length > 0 ? oneOf(label, words('whichCombination'), places) : { label, why: words('pickToAdd') };
}

export function discarding(game: Logos66, { legal, who, picked }: Sitting<Logos66Move>): Choice {
  const [card, another] = picked as Logos66Card[];
  const label = words('discard');
  if (!card || another) return { label, why: words('pickToDiscard') };
  const swaps = legal.filter((move) => move.type === 'sola-scriptura');
  if (card !== 'sola-scriptura' || swaps.length === 0) return { label, move: { type: 'discard', card } };
  const targets = [...new Set(swaps.map(({ target }) => target))].map((target) => ({
    label: who(target).name,
    question: words('give', who(target)),
    choices: swaps
      .filter((move) => move.target === target)
      .map((move) => ({ label: game.cardName(move.give), card: move.give, move })),
  }));
  return oneOf(words('swap'), words('withWhom'), targets);
}
