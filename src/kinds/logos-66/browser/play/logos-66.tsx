import type { VNode } from 'preact';
import {
  type LearningPrompt,
  type Logos66Card,
  type Logos66Deck,
  type Logos66Move,
  type Logos66View,
  logos66,
} from '../../../../rules/index.js';
import { type Adapter, eventOf, type Spot, wordsOf, type Zone } from '../../../../site/browser/play/adapter.js';
import { sayList } from '../../../../site/browser/tool.js';
import { fansOf, type Progress } from './fans.js';
import { adding, addingAnywhere, cardOf, discarding, layingDown } from './moves.js';

const words = wordsOf('logos-66');

/** Learning Mode's question, with its answer folded away. */
function Quiz({ prompt, question }: { prompt: LearningPrompt; question: string }): VNode {
  const answers =
    prompt.type === 'state-chapters'
      ? prompt.books.map((book) => words('chapters', book))
      : prompt.type === 'read-names'
        ? prompt.names
        : [prompt.name];
  return (
    <details class="quiz">
      <summary>{question}</summary>
      {sayList(answers, 'and')}
    </details>
  );
}

export function logos66Table(deck: Logos66Deck): Adapter<Logos66Move, Logos66View> {
  const game = logos66(deck);
  const order: string[] = [...deck.books, ...deck.specials].map(({ id }) => id);
  const fans = fansOf(deck, game);
  /** One card is chosen to discard it. Several are chosen to lay them down. */
  const toLayDown = (hand: readonly Logos66Card[], picked: readonly string[]): readonly Logos66Card[] =>
    picked.length > 1 ? (picked as Logos66Card[]) : hand;

  function nearestOf({ objective, hand, wildsAllowed }: Logos66View, picked: readonly string[]): Progress[] {
    const nearest = game.nearestLaydown(objective, toLayDown(hand, picked), { wildsAllowed });
    return objective.needs.map((need, index) => ({ need, cards: [], wanted: [], ...nearest?.combinations[index] }));
  }

  return {
    name: 'logos-66',
    game,
    cover: ['Rev', 'Rom', 'John'],
    back: 'Matt',
    steps: ['draw', 'collect', 'layDown', 'discard', 'add'],
    reference: (
      <ul class="how">
        {deck.specials.map(({ id, text }) => (
          <li>
            <b>{game.cardName(id)}</b> {text}
          </li>
        ))}
      </ul>
    ),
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

    scene(view, { who, legal, picked }) {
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
      const laid = fans.laid(table, who).map((zone, to) => ({
        ...zone,
        action: own && picked.length === 1 ? adding(game, own, to, picked[0] as Logos66Card) : undefined,
      }));
      const nearest = own && !isDown ? nearestOf(own, picked) : [];
      const fitting = legal.flatMap((move) => (move.type === 'add' ? cardOf(move.card) : []));
      const needed = nearest.flatMap(({ cards }) => cards.map(cardOf));
      const hand = view.hand.toSorted((a, b) => order.indexOf(a) - order.indexOf(b));
      const drew = eventOf(view, 'drew');
      const drawn = hand.findLastIndex((card) => card === drew?.card && drew.player === view.player);
      // Of two copies, the objective may need only the first.
      const isTicked = (card: Logos66Card, place: number): boolean =>
        fitting.includes(card) || place - hand.indexOf(card) < needed.filter((each) => each === card).length;
      const count = deck.objectives[view.group].length;
      return {
        progress: words('progress', { round: view.round, objective: own?.objective.title ?? '', mine: Boolean(own) }),
        standings: view.handSizes.map((cards, seat) => ({
          score: `${completed[seat]}/${count}`,
          note: words('standing', { cards, points: points?.[seat] ?? 0, scoring: points !== null }),
        })),
        zones: [piles, ...nearest.map(fans.needed), ...laid],
        hand: {
          title: words('hand'),
          layout: 'row',
          pick: phase === 'draw' ? undefined : legal.some(({ type }) => type === 'lay-down') ? 'many' : 'one',
          spots: hand.map((card, place) => ({
            card,
            mark: isTicked(card, place) ? 'good' : place === drawn ? 'new' : undefined,
          })),
        },
      };
    },

    turn(view, sitting) {
      const { legal, picked } = sitting;
      if (view.phase === 'draw') {
        const draws = legal.filter((move) => move.type === 'draw').reverse();
        const actions = draws.map((move) => ({ main: move.from === 'pile', label: words('draw', move), move }));
        return { step: 'draw', actions };
      }
      const discard = discarding(game, sitting);
      const can = (type: Logos66Move['type']): boolean => legal.some((move) => move.type === type);
      if (view.laidDown.includes(view.player)) {
        return can('add')
          ? { step: 'add', actions: [discard, { ...addingAnywhere(game, view, sitting), main: true }] }
          : { step: 'discard', actions: [{ ...discard, main: true }] };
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

    recap(view, who, people) {
      const [ended, laid] = [eventOf(view, 'round-ended'), eventOf(view, 'laid-down')];
      if (laid?.prompts.length && people.includes(laid.player)) {
        return {
          title: words('quiz.title', who(laid.player)),
          note: words('quiz.note'),
          zones: fans
            .laid(view.table, who)
            .slice(-laid.combinations.length)
            .map((zone) => ({ ...zone, note: undefined })),
          board: laid.prompts.map((prompt) => <Quiz prompt={prompt} question={game.describe(prompt)} />),
        };
      }
      if (!ended) return undefined;
      const board = (
        <ul class="outcome">
          {view.handSizes.map((cards, seat) => (
            <li class={ended.advanced.includes(seat) ? 'is-good' : ''}>
              <b>{who(seat).name}</b>{' '}
              {words('outcome', {
                advanced: ended.advanced.includes(seat),
                cards,
                scoring: ended.points !== null,
                points: ended.points?.[seat] ?? 0,
              })}
            </li>
          ))}
        </ul>
      );
      return { title: words('roundOver', { round: view.round }), board, zones: [], next: { type: 'deal' } };
    },
  };
}
