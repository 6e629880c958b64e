// Logos 66: whether a hand can lay an objective down, and if not, what it lacks.

import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import * as v from 'valibot';
import type { Logos66Card, Logos66Deck } from '../../../../rules/decks.js';
import { at } from '../../../../rules/lists.js';
import { countCards } from '../../../../rules/logos-66/cards.js';
import { nearestLaydown } from '../../../../rules/logos-66/laydown.js';
import { allObjectives } from '../../../../rules/logos-66/round.js';
import { LOGOS_66 } from '../../../../rules/numbers.js';
import { Button, Dock, Select, Switch, Verdict } from '../../../../site/browser/controls.js';
import { UndoRedo, useHistory } from '../../../../site/browser/history.js';
import { listOf, mount, say, where } from '../../../../site/browser/tool.js';
import { Combinations, showWhatIsShort } from '../lay-down/combinations.js';
import { type KeyFaces, keyFacesOf } from '../lay-down/keys.js';

/** A hand, and the card just drawn. */
const MOST_CARDS = LOGOS_66.handSize + 1;

interface HoldingProps {
  readonly hand: readonly Logos66Card[];
  readonly faces: KeyFaces;
  readonly onRemove: (index: number) => void;
}

function Holding({ hand, faces, onRemove }: HoldingProps): VNode {
  return (
    <section class="holding">
      <h2 class="label">{say('site.lay-down.holding', { count: hand.length, full: hand.length === MOST_CARDS })}</h2>
      <div class="hand">
        {hand.map((card, index) => {
          const { short = card, name = card, tone } = faces.get(card) ?? {};
          return (
            <Button
              class={`tile book ${tone}`}
              label={say('site.lay-down.remove', { short, name })}
              onClick={() => onRemove(index)}
            >
              {short}
            </Button>
          );
        })}
      </div>
    </section>
  );
}

function LayDown({ deck }: { deck: Logos66Deck }): VNode {
  const [faces, copies] = [keyFacesOf(deck), countCards(deck.cards)];
  const objectives = allObjectives(deck);
  const inDeck = (hand: readonly Logos66Card[]): boolean =>
    [...countCards(hand)].every(([card, count]) => count <= (copies.get(card) ?? 0));
  const shape = v.object({
    chosen: v.fallback(v.picklist(objectives.map(({ id }) => id)), at(objectives, 0).id),
    hand: where(listOf(v.picklist([...faces.keys()]), 0, MOST_CARDS), inDeck),
    persecution: v.boolean(),
  });
  const fresh = { chosen: at(objectives, 0).id, hand: [], persecution: false };
  const [{ chosen, hand, persecution }, act, history] = useHistory('lay-down', shape, fresh);
  const { needs } = objectives.find(({ id }) => id === chosen) ?? at(objectives, 0);
  const attempt = { deck, needs, hand, wildsAllowed: !persecution };
  const nearest = nearestLaydown(deck, needs, hand, { wildsAllowed: !persecution });
  const held = countCards(hand);
  const verdict =
    nearest?.missing === 0
      ? say('site.lay-down.yes')
      : say('site.lay-down.notYet', { count: nearest?.missing ?? 0, barred: persecution && held.has('wild') });

  // Someone who is taking cards out of the hand, further down the page, is left where they are.
  const isTakingOut = useRef(false);
  useEffect(() => {
    if (hand.length > 0 && !isTakingOut.current) showWhatIsShort();
    isTakingOut.current = false;
  }, [hand, chosen]);
  const takeOut = (index: number): void => {
    isTakingOut.current = true;
    const name = faces.get(at(hand, index))?.name ?? '';
    act({ hand: hand.toSpliced(index, 1) }, say('site.tool.removed', { name }));
  };
  const persecutionName = say('site.lay-down.persecution');

  return (
    <>
      <div class="split">
        <Select
          label={say('site.lay-down.objective')}
          value={chosen}
          options={objectives.map(({ id, title }) => [id, `${id} · ${title}`])}
          onChange={(chosen) => act({ chosen }, say('site.lay-down.chose', { id: chosen }))}
        />
        <Button disabled={hand.length === 0} onClick={() => act({ hand: [] }, say('site.tool.clear'))}>
          {say('site.tool.clear')}
        </Button>
      </div>
      {nearest && <Combinations attempt={attempt} nearest={nearest} faces={faces} />}
      {hand.length > 0 && <Holding hand={hand} faces={faces} onRemove={takeOut} />}
      <Switch
        label={persecutionName}
        note={say('site.lay-down.persecutionNote')}
        on={persecution}
        onChange={(on) => act({ persecution: on }, say('site.tool.switched', { name: persecutionName, on }))}
      />
      <Dock>
        <div class="split">
          <Verdict good={hand.length > 0 ? nearest?.missing === 0 : undefined}>
            {hand.length > 0 ? verdict : say('site.lay-down.prompt')}
          </Verdict>
          <UndoRedo history={history} compact />
        </div>
        <div class="keys books">
          {[...faces].map(([card, { name, short, tone }]) => (
            <Button
              repeats
              class={`key ${tone}${held.has(card) ? ' held' : ''}`}
              label={`${short}${held.has(card) ? ` ×${held.get(card)}` : ''} (${name})`}
              disabled={hand.length === MOST_CARDS || !inDeck([...hand, card])}
              onClick={() => act({ hand: [...hand, card] }, say('site.tool.added', { name }))}
            >
              {short} {held.has(card) && <small>×{held.get(card)}</small>}
            </Button>
          ))}
        </div>
      </Dock>
    </>
  );
}

mount((deck: Logos66Deck) => <LayDown deck={deck} />);
