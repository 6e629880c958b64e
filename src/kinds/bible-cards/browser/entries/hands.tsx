// Promise Hands: names each hand that is tapped in, and ranks them all with reasons.

import type { VNode } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import * as v from 'valibot';
import { rankCards } from '../../../../rules/bible-cards.js';
import type { BibleCard, BibleCardsDeck, Category } from '../../../../rules/decks.js';
import { at, range } from '../../../../rules/lists.js';
import { PROMISE_HANDS } from '../../../../rules/numbers.js';
import { handName, rankHand } from '../../../../rules/promise-hands/hands.js';
import { compare, explain } from '../../../../rules/promise-hands/order.js';
import { Button, Choice, Dock, Emblem, Icon, Verdict } from '../../../../site/browser/controls.js';
import { UndoRedo, useHistory } from '../../../../site/browser/history.js';
import { allDifferent, listOf, mount, say, where, whole } from '../../../../site/browser/tool.js';
import { toneClass } from '../../../../site/shared.js';

type Hand = readonly string[];
type HandCard = BibleCard & { readonly of: Category };

const { handSize, minPlayers, maxPlayers } = PROMISE_HANDS;
const emptyHands = (count: number): Hand[] => range(count).map(() => []);
const isFull = (hand: Hand): boolean => hand.length === handSize;
const byNumber = (a: HandCard, b: HandCard): number => a.number - b.number;
const labelOf = ({ of, number, redLetter }: HandCard): string =>
  say('site.hands.card', { name: of.name, number, red: redLetter });
const classesOf = ({ of, redLetter }: HandCard): string => `${toneClass(of.colour)}${redLetter ? ' red' : ''}`;

interface TilesProps {
  readonly cards: readonly HandCard[];
  readonly seat: number;
  readonly onRemove: (card: HandCard) => void;
  readonly onFill: () => void;
}

/** A hand's cards, and a gap for each that is still to come. */
function Tiles({ cards, seat, onRemove, onFill }: TilesProps): VNode {
  return (
    <div class="hand">
      {cards.toSorted(byNumber).map((face) => (
        <Button
          class={`tile ${classesOf(face)}`}
          label={say('site.hands.remove', { card: labelOf(face) })}
          onClick={() => onRemove(face)}
        >
          {face.number}
          <Emblem of={face.of} />
        </Button>
      ))}
      {range(handSize - cards.length).map(() => (
        <Button class="tile gap" label={say('site.hands.fill', { number: seat + 1 })} onClick={onFill} />
      ))}
    </div>
  );
}

interface KeypadProps {
  readonly categories: readonly Category[];
  readonly faces: readonly HandCard[];
  /** The one whose numbers are shown. */
  readonly category: string;
  readonly isFree: (id: string) => boolean;
  readonly onCategory: (category: Category) => void;
  readonly onCard: (card: HandCard) => void;
}

function Keypad({ categories, faces, category, isFree, onCategory, onCard }: KeypadProps): VNode {
  const keys = faces.filter((face) => face.category === category).sort(byNumber);
  return (
    <>
      <Choice
        legend={say('site.hands.category')}
        hideLegend
        value={categories.find(({ id }) => id === category) ?? null}
        options={categories.map((each) => [each, [<Emblem of={each} />, each.name], toneClass(each.colour)])}
        onChange={onCategory}
      />
      <div class="keys numbers">
        {keys.map((face) => (
          <Button
            class={`key ${classesOf(face)}`}
            label={labelOf(face)}
            disabled={!isFree(face.id)}
            onClick={() => onCard(face)}
          >
            {face.number}
          </Button>
        ))}
      </div>
    </>
  );
}

function Hands({ deck }: { deck: BibleCardsDeck }): VNode {
  const ranked = useMemo(() => rankCards(deck), [deck]);
  const faces = deck.categories.flatMap((of) =>
    deck.cards.filter(({ category }) => category === of.id).map((card): HandCard => ({ ...card, of })),
  );
  const shape = v.object({
    hands: listOf(listOf(v.picklist(faces.map(({ id }) => id)), 0, handSize), minPlayers, maxPlayers),
    active: whole(0, maxPlayers),
    category: v.picklist(deck.categories.map(({ id }) => id)),
  });
  const [{ hands, active, category }, act, history] = useHistory(
    'hands',
    where(shape, (state) => state.active < state.hands.length && allDifferent(state.hands.flat())),
    { hands: emptyHands(minPlayers), active: 0, category: at(deck.categories, 0).id },
  );
  // Until every hand is whole, any of them may yet be the best.
  const order = hands.every(isFull) ? hands.toSorted((a, b) => compare(ranked, b, a)) : [];
  const [winner] = order;
  const taking = at(hands, active);
  // Whoever adds a hand may want another, so the button stays in view.
  const count = useRef(hands.length);
  useEffect(() => {
    const wanted = hands.length > count.current ? '#tool > .actions button' : '.seat:is(.active, .won)';
    document.querySelector(wanted)?.scrollIntoView({ block: 'nearest' });
    count.current = hands.length;
  }, [active, hands, category]);

  /** The keypad stays with the hand at `seat` while it has room, and then goes on to the first that has. */
  const step = (next: readonly Hand[], seat: number, words: string): void => {
    const open = [seat, ...next.keys()].find((each) => next[each] && !isFull(at(next, each)));
    act({ hands: next, active: open ?? 0 }, words);
  };
  const add = (card: HandCard): void =>
    step(hands.with(active, [...taking, card.id]), active, say('site.tool.added', { name: labelOf(card) }));
  const remove = (seat: number, card: HandCard): void => {
    const rest = at(hands, seat).filter((id) => id !== card.id);
    step(hands.with(seat, rest), seat, say('site.tool.removed', { name: labelOf(card) }));
  };
  const nameOf = (hand: Hand): string => handName(rankHand(ranked, hand), say);

  return (
    <>
      <ol class="stack">
        {hands.map((hand, seat) => {
          const place = order.indexOf(hand);
          const above = order[place - 1];
          const drop = say('site.hands.drop', { number: seat + 1 });
          return (
            <li class={`panel seat${seat === active && !isFull(hand) ? ' active' : ''}${place === 0 ? ' won' : ''}`}>
              <div class="split">
                <h2>
                  <small>{say('site.hands.hand', { number: seat + 1 })}</small> {isFull(hand) && nameOf(hand)}
                </h2>
                {place >= 0 && (
                  <span class="pill place">
                    {place === 0 && <Icon name="winner" />}
                    {say('site.tool.ordinal', { place: place + 1 })}
                  </span>
                )}
                {hands.length > minPlayers && (
                  <Button
                    class="button drop"
                    label={drop}
                    onClick={() => step(hands.toSpliced(seat, 1), active > seat ? active - 1 : active, drop)}
                  >
                    <Icon name="no" />
                  </Button>
                )}
              </div>
              <Tiles
                cards={hand.flatMap((id) => faces.filter((face) => face.id === id))}
                seat={seat}
                onRemove={(card) => remove(seat, card)}
                onFill={() => seat !== active && act({ active: seat }, say('site.hands.fill', { number: seat + 1 }))}
              />
              {above && (
                <p class="hint">
                  <b>{say('site.hands.behind', { number: hands.indexOf(above) + 1 })}</b>{' '}
                  {explain(ranked, above, hand, say).reason}
                </p>
              )}
            </li>
          );
        })}
      </ol>
      <div class="actions">
        <Button
          disabled={hands.flat().length === 0}
          onClick={() => step(emptyHands(hands.length), 0, say('site.tool.clear'))}
        >
          {say('site.tool.clear')}
        </Button>
        <Button
          disabled={hands.length === maxPlayers}
          onClick={() => step([...hands, []], active, say('site.hands.add'))}
        >
          <Icon name="more" />
          {say('site.hands.add')}
        </Button>
      </div>
      <Dock>
        {!winner && (
          <Keypad
            categories={deck.categories}
            faces={faces}
            category={category}
            isFree={(id) => !hands.flat().includes(id) && !isFull(taking)}
            onCategory={({ id, name }) => act({ category: id }, name)}
            onCard={add}
          />
        )}
        <div class="split">
          <Verdict good={winner && true}>
            {winner
              ? say('site.hands.result', { number: hands.indexOf(winner) + 1, hand: nameOf(winner) })
              : say('site.hands.prompt', { number: active + 1 })}
          </Verdict>
          <UndoRedo history={history} compact />
        </div>
      </Dock>
    </>
  );
}

mount((deck: BibleCardsDeck) => <Hands deck={deck} />);
