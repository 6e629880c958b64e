import type { VNode } from 'preact';
import {
  type LearningPrompt,
  type Logos66Card,
  type Logos66Deck,
  type Logos66Move,
  type Logos66View,
  logos66,
  type PlayedCard,
} from '../../../../rules/index.js';
import { type Adapter, eventOf, type Spot, wordsOf, type Zone } from '../../../../site/browser/play/adapter.js';
import { sayList } from '../../../../site/browser/tool.js';
import { adding, bookOf, cardOf, discarding, layingDown } from './moves.js';

const words = wordsOf('logos-66');

/** Learning Mode's question, with its answer folded away. */
function Quiz({ prompt }: { prompt: LearningPrompt }): VNode {
  const answers =
    prompt.type === 'state-chapters'
      ? prompt.books.map((book) => words('chapters', book))
      : prompt.type === 'read-names'
        ? prompt.names
        : [prompt.name];
  return (
    <details class="quiz">
      <summary>{words(`quiz.${prompt.type}`, { number: prompt.combination + 1 })}</summary>
      {sayList(answers, 'and')}
    </details>
  );
}

export function logos66Table(deck: Logos66Deck): Adapter<Logos66Move, Logos66View> {
  const game = logos66(deck);
  const order: string[] = [...deck.books, ...deck.specials].map(({ id }) => id);
  const shortName = (id: string): string => deck.books.find((book) => book.id === id)?.abbreviation ?? id;
  const spotOf = (played: PlayedCard): Spot<never> =>
    typeof played === 'string'
      ? { card: played }
      : { card: 'wild', caption: words('wildAs', { books: game.cardName(played.wild) }) };
  const fanOf = (title: string, cards: readonly PlayedCard[]): Zone<Logos66Move> => ({
    title,
    layout: 'fan',
    spots: cards.map(spotOf),
    note: [...new Set(cards.map(bookOf))].map(shortName).join(' · '),
  });
  /** One card is chosen to discard it. Several are chosen to lay them down. */
  const toLayDown = (hand: readonly Logos66Card[], picked: readonly string[]): readonly Logos66Card[] =>
    picked.length > 1 ? (picked as Logos66Card[]) : hand;

  /** The reader's objective, with the cards that they have towards it. */
  function objectiveZones(
    { objective, hand, wildsAllowed }: Logos66View,
    picked: readonly string[],
  ): Zone<Logos66Move>[] {
    const nearest = game.nearestLaydown(objective, toLayDown(hand, picked), { wildsAllowed });
    return objective.needs.map((need, index) => {
      const { cards = [], wanted = [] } = nearest?.combinations[index] ?? {};
      const zone = fanOf(words('need', { need: game.describeNeed(need), met: wanted.length === 0 }), cards);
      return { ...zone, gaps: wanted.length, mark: wanted.length === 0 ? 'good' : undefined };
    });
  }

  return {
    name: 'logos-66',
    game,
    cover: ['Rev', 'Rom', 'John'],
    back: 'Matt',
    steps: ['draw', 'collect', 'layDown', 'discard', 'add'],
    usualPlayers: 3,
    settings: () => [{ name: 'group', choices: ['A', 'B'] }, { name: 'learning' }, { name: 'scoring' }],
    textOf(id) {
      const book = deck.books.find((each) => each.id === id);
      if (!book) return deck.specials.find((each) => each.id === id)?.text;
      const sets = [
        ...deck.categories.filter((category) => category.id === book.category),
        ...deck.groups.filter((group) => group.books.includes(book.id)),
      ];
      const values = { place: order.indexOf(id) + 1, chapters: book.chapters };
      return words('about', { ...values, sets: sets.map(({ name }) => name).join(', ') });
    },
    cardsOf(move) {
      if (move.type === 'lay-down') return move.combinations.flat().map(cardOf);
      if (move.type === 'add') return [cardOf(move.card)];
      return move.type === 'discard' ? [move.card] : move.type === 'sola-scriptura' ? [move.type] : [];
    },

    scene(view, { names, legal, picked }) {
      const { phase, topDiscard, table, laidDown, completed, points } = view;
      const own = view.player === null ? undefined : view;
      const isDown = own && laidDown.includes(own.player);
      const drawing = (from: 'pile' | 'discards'): Spot<Logos66Move>['action'] =>
        phase === 'draw' ? { label: words('draw', { from }), move: { type: 'draw', from } } : undefined;
      const pile = { card: 'Matt', faceDown: true, caption: words('pile', { count: view.pileSize }) };
      const top = topDiscard ? [{ card: topDiscard, caption: words('discards'), action: drawing('discards') }] : [];
      const piles: Zone<Logos66Move> = {
        title: words('piles', { barred: !view.wildsAllowed }),
        mark: view.wildsAllowed ? undefined : 'bad',
        layout: 'piles',
        spots: [{ ...pile, action: drawing('pile') }, ...top],
      };
      const laid = table.map(({ owner, cards }, to) => ({
        ...fanOf(words('combination', { number: to + 1, name: names[owner] ?? '' }), cards),
        action: own && picked.length === 1 ? adding(game, own, to, picked[0] as Logos66Card) : undefined,
      }));
      const fitting = legal.flatMap((move) => (move.type === 'add' ? cardOf(move.card) : []));
      const hand = view.hand.toSorted((a, b) => order.indexOf(a) - order.indexOf(b));
      const drew = eventOf(view, 'drew');
      const drawn = hand.findLastIndex((card) => card === drew?.card && drew.player === view.player);
      const count = deck.objectives[view.group].length;
      return {
        progress: words('progress', { round: view.round, objective: own?.objective.title ?? '', mine: Boolean(own) }),
        standings: view.handSizes.map((cards, seat) => ({
          score: `${completed[seat]}/${count}`,
          note: words('standing', { cards, points: points?.[seat] ?? 0, scoring: points !== null }),
        })),
        zones: [piles, ...(own && !isDown ? objectiveZones(own, picked) : []), ...laid],
        hand: {
          title: words('hand'),
          layout: 'row',
          pick: phase === 'draw' ? undefined : isDown ? 'one' : 'many',
          spots: hand.map((card, place) => ({
            card,
            mark: fitting.includes(card) ? 'good' : place === drawn ? 'new' : undefined,
          })),
        },
      };
    },

    turn(view, { names, legal, picked }) {
      if (view.phase === 'draw') {
        const draws = legal.filter((move) => move.type === 'draw').reverse();
        const actions = draws.map((move) => ({ main: move.from === 'pile', label: words('draw', move), move }));
        return { step: 'draw', actions };
      }
      const discard = discarding(game, legal, names, picked as Logos66Card[]);
      const can = (type: Logos66Move['type']): boolean => legal.some((move) => move.type === type);
      if (view.laidDown.includes(view.player)) {
        return { step: can('add') ? 'add' : 'discard', actions: [{ ...discard, main: !can('add') }] };
      }
      const layDown = layingDown(deck, game, view, toLayDown(view.hand, picked));
      return {
        step: can('lay-down') ? 'layDown' : 'collect',
        actions: [
          { ...layDown, main: can('lay-down') },
          { ...discard, main: !can('lay-down') },
        ],
      };
    },

    recap(view, names, people) {
      const [ended, laid] = [eventOf(view, 'round-ended'), eventOf(view, 'laid-down')];
      if (laid?.prompts.length && people.includes(laid.player)) {
        const first = view.table.length - laid.combinations.length;
        const name = names[laid.player] ?? '';
        return {
          title: words('quiz.title', { name }),
          zones: laid.combinations.map((cards, index) => ({
            ...fanOf(words('combination', { number: first + index + 1, name }), cards),
            note: undefined,
          })),
          board: laid.prompts.map((prompt) => <Quiz prompt={prompt} />),
        };
      }
      if (!ended) return undefined;
      const board = (
        <ul class="outcome">
          {names.map((name, seat) => (
            <li class={ended.advanced.includes(seat) ? 'is-good' : ''}>
              <b>{name}</b>{' '}
              {words('outcome', {
                advanced: ended.advanced.includes(seat),
                cards: view.handSizes[seat] ?? 0,
                scoring: ended.points !== null,
                points: ended.points?.[seat] ?? 0,
              })}
            </li>
          ))}
        </ul>
      );
      const zones = view.table.map(({ owner, cards }, to) =>
        fanOf(words('combination', { number: to + 1, name: names[owner] ?? '' }), cards),
      );
      return { title: words('roundOver', { round: view.round }), board, zones, next: { type: 'deal' } };
    },
  };
}
