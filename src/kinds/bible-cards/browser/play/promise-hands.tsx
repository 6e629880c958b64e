import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import {
  type BibleCardsDeck,
  type PromiseHands,
  type PromiseHandsMove,
  type PromiseHandsView,
  promiseHands,
} from '../../../../rules/index.js';
import {
  type Action,
  type Adapter,
  eventOf,
  numbersFrom,
  spotsOf,
  wordsOf,
  type Zone,
} from '../../../../site/browser/play/adapter.js';
import { bibleCardsOf } from './cards.js';

const words = wordsOf('promise-hands');
const MOST_ROUNDS = 30;

/** Every hand, best first. It opens at the one that is held, with those that beat it above. */
function Ladder({ hands, held }: { hands: PromiseHands['hands']; held?: number }): VNode {
  const rung = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    rung.current?.scrollIntoView({ block: 'nearest' });
  }, [held]);
  return (
    <ol class="ladder" aria-label={words('ladder')}>
      {hands.toReversed().map(({ rank, name, description }) => (
        <li aria-current={rank === held} ref={rank === held ? rung : undefined}>
          <b>{name}</b> {description}
        </li>
      ))}
    </ol>
  );
}

export function promiseHandsTable(deck: BibleCardsDeck): Adapter<PromiseHandsMove, PromiseHandsView> {
  const game = promiseHands(deck);
  const { tops, sorted, textOf } = bibleCardsOf(deck);

  /** The hand's name, and what the chosen swap would make it. */
  function worthOf(hand: readonly string[], give?: string, take?: string): string | undefined {
    if (hand.length === 0) return undefined;
    const { name } = game.evaluate(hand);
    if (!give || !take) return name;
    const next = game.evaluate(hand.with(hand.indexOf(give), take)).name;
    return words('becomes', { name, next, same: next === name });
  }

  function swap(give?: string, take?: string): Action<PromiseHandsMove> {
    const action = { main: true, label: words('swap') };
    return give && take ? { ...action, move: { type: 'swap', give, take } } : { ...action, why: words('pickBoth') };
  }

  return {
    name: 'promise-hands',
    game,
    cover: sorted(deck.cards.map(({ id }) => id))
      .slice(0, 3)
      .reverse(),
    back: tops[0],
    steps: ['exchange', 'swap'],
    reference: <Ladder hands={game.hands} />,
    usualPlayers: 3,
    settings: () => [{ name: 'rounds', choices: numbersFrom(game.limits.minRounds, MOST_ROUNDS) }],
    textOf,
    cardsOf: (move) => (move.type === 'exchange' ? move.cards : move.type === 'swap' ? [move.give, move.take] : []),

    scene(view, { picked, pickedOnTable }) {
      const { round, rounds, phase, order, centre } = view;
      const drawn = view.events.flatMap((event) => (event.type === 'exchanged' && event.drew) || []);
      const held = view.hand.length > 0 ? game.evaluate(view.hand).rank : undefined;
      const offered: Zone<never> = {
        title: words('centre'),
        layout: 'row',
        spots: centre.map((card) => ({ card, caption: game.cardName(card) })),
        pick: 'one',
      };
      return {
        progress: words('progress', { round, rounds, tieBreak: round > rounds }),
        standings: view.scores.map((score, seat) => ({
          score,
          note: order.includes(seat) || view.result ? words('won', { count: score }) : words('sitsOut'),
        })),
        ...(phase === 'exchange'
          ? { zones: [], board: <Ladder hands={game.hands} held={held} /> }
          : { zones: [offered] }),
        hand: {
          title: words('hand'),
          layout: 'row',
          pick: phase === 'exchange' ? 'many' : 'one',
          spots: sorted(view.hand).map((card) => ({ card, mark: drawn.includes(card) ? 'new' : undefined })),
          note: worthOf(view.hand, picked[0], pickedOnTable[0]),
        },
      };
    },

    turn({ phase }, { picked: cards, pickedOnTable }) {
      if (phase === 'swap') {
        const keep = { label: words('keep'), move: { type: 'keep' } } as const;
        return { step: 'swap', actions: [keep, swap(cards[0], pickedOnTable[0])] };
      }
      const label = words('exchange', { count: cards.length });
      return { step: 'exchange', actions: [{ main: true, label, move: { type: 'exchange', cards } }] };
    },

    recap(view, who) {
      const won = eventOf(view, 'round-won');
      return (
        won && {
          title: words('roundWon', { ...who(won.player), round: view.round }),
          note: won.reason,
          zones: won.hands.map(({ player, cards, name }) => ({
            title: who(player).name,
            note: name,
            layout: 'fan',
            spots: spotsOf(sorted(cards)),
            mark: player === won.player ? 'good' : undefined,
          })),
          next: { type: 'deal' },
        }
      );
    },
  };
}
