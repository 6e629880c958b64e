// Promise Hands: names each hand that is tapped in, and says which wins and why.

import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import * as v from 'valibot';
import { rankCards } from '../../../../rules/bible-cards.js';
import type { BibleCard, BibleCardsDeck, Category } from '../../../../rules/decks.js';
import { at, range } from '../../../../rules/lists.js';
import { PROMISE_HANDS } from '../../../../rules/numbers.js';
import { handName, rankHand } from '../../../../rules/promise-hands/hands.js';
import { compare, explain } from '../../../../rules/promise-hands/order.js';
import { Button, Choice, Dock, Emblem, Icon, Verdict } from '../../../../site/browser/controls.js';
import { allDifferent, listOf, mount, say, useSaved, where, whole } from '../../../../site/browser/tool.js';
import { toneClass } from '../../../../site/shared.js';

type Hand = readonly string[];
type HandCard = BibleCard & { readonly of: Category };

const { handSize, minPlayers, maxPlayers } = PROMISE_HANDS;
const isFull = (hand: Hand): boolean => hand.length === handSize;
const byNumber = (a: HandCard, b: HandCard): number => a.number - b.number;
const labelOf = ({ of, number, redLetter }: HandCard): string =>
  say('site.hands.card', { name: of.name, number, red: redLetter });
const classesOf = ({ of, redLetter }: HandCard): string => `${toneClass(of.colour)}${redLetter ? ' red' : ''}`;

interface TilesProps {
  readonly cards: readonly HandCard[];
  readonly seat: number;
  readonly onRemove: (id: string) => void;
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
          onClick={() => onRemove(face.id)}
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
  readonly onCategory: (id: string) => void;
  readonly onCard: (id: string) => void;
}

function Keypad({ categories, faces, category, isFree, onCategory, onCard }: KeypadProps): VNode {
  const keys = faces.filter((face) => face.category === category).sort(byNumber);
  return (
    <>
      <Choice
        legend={say('site.hands.category')}
        hideLegend
        value={category}
        options={categories.map((each) => [each.id, [<Emblem of={each} />, each.name], toneClass(each.colour)])}
        onChange={onCategory}
      />
      <div class="keys numbers">
        {keys.map((face) => (
          <Button
            class={`key ${classesOf(face)}`}
            label={labelOf(face)}
            disabled={!isFree(face.id)}
            onClick={() => onCard(face.id)}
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
  const [{ hands, active, category }, change] = useSaved(
    'hands',
    where(shape, (state) => state.active < state.hands.length && allDifferent(state.hands.flat())),
    { hands: range(minPlayers).map(() => []), active: 0, category: at(deck.categories, 0).id },
  );
  const full = hands.filter(isFull).sort((a, b) => compare(ranked, a, b));
  const winner = full.length > 1 ? full.at(-1) : undefined;
  const taking = at(hands, active);
  useEffect(() => {
    document.querySelector('.seat.active')?.scrollIntoView({ block: 'nearest' });
  }, [active, hands]);

  const add = (id: string): void => {
    const next = hands.with(active, [...taking, id]);
    const open = [active, ...next.keys()].find((seat) => !isFull(at(next, seat)));
    change({ hands: next, active: open ?? active });
  };
  const remove = (id: string): void =>
    change({
      hands: hands.map((hand) => hand.filter((other) => other !== id)),
      active: hands.findIndex((hand) => hand.includes(id)),
    });
  const held = (id: string): boolean => hands.some((hand) => hand.includes(id));
  const nameOf = (hand: Hand): string => handName(rankHand(ranked, hand), say);
  const settled = hands.every((hand) => hand.length === 0 || isFull(hand));

  return (
    <>
      <ol class="stack">
        {hands.map((hand, seat) => (
          <li class={`panel seat${seat === active && !isFull(hand) ? ' active' : ''}${hand === winner ? ' won' : ''}`}>
            <div class="split">
              <h2>
                <small>{say('site.hands.hand', { number: seat + 1 })}</small> {isFull(hand) && nameOf(hand)}
              </h2>
              {hand === winner && (
                <span class="pill">
                  <Icon name="winner" />
                  {say('site.hands.best')}
                </span>
              )}
            </div>
            <Tiles
              cards={hand.flatMap((id) => faces.filter((face) => face.id === id))}
              seat={seat}
              onRemove={remove}
              onFill={() => change({ active: seat })}
            />
            {winner && hand !== winner && isFull(hand) && (
              <p class="hint">{explain(ranked, winner, hand, say).reason}</p>
            )}
          </li>
        ))}
      </ol>
      <div class="actions">
        <Button
          disabled={!hands.some((hand) => hand.length > 0) && hands.length === minPlayers}
          onClick={() => change({ hands: range(minPlayers).map(() => []), active: 0 })}
        >
          {say('site.tool.clear')}
        </Button>
        <Button
          disabled={hands.length === maxPlayers}
          onClick={() => change({ hands: [...hands, []], active: hands.length })}
        >
          <Icon name="more" />
          {say('site.hands.add')}
        </Button>
      </div>
      <Dock>
        <Verdict good={winner && true}>
          {winner
            ? say('site.hands.result', { settled, number: hands.indexOf(winner) + 1, hand: nameOf(winner) })
            : say('site.hands.prompt', { number: active + 1 })}
        </Verdict>
        {!hands.every(isFull) && (
          <Keypad
            categories={deck.categories}
            faces={faces}
            category={category}
            isFree={(id) => !held(id) && !isFull(taking)}
            onCategory={(category) => change({ category })}
            onCard={add}
          />
        )}
      </Dock>
    </>
  );
}

mount((deck: BibleCardsDeck) => <Hands deck={deck} />);
