// The heart that is face up: choosing it, what has been scored on it, and the ways in which it leaves the table.

import type { VNode } from 'preact';
import { CUT_YOUR_HEART } from '../../../../rules/numbers.js';
import { Button, Icon } from '../../../../site/browser/controls.js';
import { say } from '../../../../site/browser/tool.js';
import {
  allowsGold,
  awardsOn,
  describeAward,
  fateOf,
  type HeartProps,
  NO_HEART,
  type Props,
  resolving,
} from './state.js';
import { Who } from './tally.js';

export function Hearts({ deck, state, act }: Props): VNode {
  const hearts = deck.hearts.toSorted((a, b) => a.name.localeCompare(b.name, deck.language));
  return (
    <section class="stack">
      <h2 class="label">{say('site.counsel.whichHeart')}</h2>
      <div class="keys names">
        {hearts.map((heart) => {
          const [{ id, name }, fate] = [heart, fateOf(state, heart)];
          return (
            <Button
              class={fate ? 'button spent' : 'button'}
              label={fate && say(`site.counsel.${fate}`, { name })}
              onClick={() => act({ ...NO_HEART, heart: id }, say('site.counsel.turnedUp', { name }))}
            >
              {name}
            </Button>
          );
        })}
      </div>
      {hearts.some((heart) => fateOf(state, heart)) && <p class="hint">{say('site.counsel.reopenHint')}</p>}
    </section>
  );
}

export function FaceUp({ deck, state, heart, act }: HeartProps): VNode {
  const picture = new Map(deck.pictures).get(heart.id);
  const another = say('site.counsel.anotherHeart');
  return (
    <div class="banner face-up split">
      {picture && <img src={picture} alt="" width={64} height={64} />}
      <div>
        <h2 class="heading">{heart.name}</h2>
        {state.sword === null && <p>{heart.description}</p>}
      </div>
      <Button label={another} onClick={() => act(NO_HEART, another)}>
        <Icon name="no" />
      </Button>
    </div>
  );
}

/** Each can be taken back, also when a defeated heart is opened again. */
export function Scored({ state, act, heart }: HeartProps): VNode | null {
  const awards = awardsOn(state, heart);
  if (awards.length === 0) return null;
  return (
    <details class="panel scored" open={fateOf(state, heart) !== undefined}>
      <summary>{say('site.counsel.scored', { count: awards.length })}</summary>
      <ul class="rows">
        {awards.map((award) => {
          const words = describeAward(state, award);
          const takeBack = say('site.counsel.takeBack', { award: words });
          return (
            <li class="split">
              <span>{words}</span>
              <Button
                label={takeBack}
                onClick={() => act({ awards: state.awards.filter((each) => each !== award) }, takeBack)}
              >
                <Icon name="no" />
              </Button>
            </li>
          );
        })}
      </ul>
    </details>
  );
}

/** Passing a heart by or, if it had left the game, putting it back. */
function SetAside(props: HeartProps): VNode {
  const { state, act, heart } = props;
  const { name } = heart;
  if (fateOf(state, heart))
    return (
      <Button onClick={() => act(resolving(props, undefined), say('site.counsel.wasPutBack', { name }))}>
        {say('site.counsel.putBack')}
      </Button>
    );
  return (
    <Button
      disabled={awardsOn(state, heart).length > 0}
      onClick={() => act(resolving(props, 'passedBy'), say('site.counsel.passedBy', { name }))}
    >
      {say('site.counsel.passBy')}
    </Button>
  );
}

export function HeartActions(props: HeartProps): VNode {
  const { state, act, heart } = props;
  const noAnswer = state.goldAfterMisses ? say('site.counsel.noneApplied') : say('site.counsel.allPassed');
  // A heart that was passed by stays so, if it was opened only to be looked at.
  const fate = (awardsOn(state, heart).length === 0 && fateOf(state, heart)) || 'defeated';
  return (
    <div class="actions">
      <SetAside {...props} />
      <Button disabled={!allowsGold(state, heart)} onClick={() => act({ drawingLots: true }, noAnswer)}>
        {noAnswer}
      </Button>
      <Button
        class="button main"
        onClick={() => act(resolving(props, fate), say(`site.counsel.${fate}`, { name: heart.name }))}
      >
        {say('site.counsel.nextHeart')}
      </Button>
    </div>
  );
}

export function Lots({ state }: Props): VNode {
  return (
    <section class="panel lots">
      <h2>{say('site.counsel.lots')}</h2>
      <p>{say('site.counsel.goldHint', { moons: state.names.length - 1, points: CUT_YOUR_HEART.pointsForGold })}</p>
    </section>
  );
}

export function LotsActions(props: HeartProps): VNode {
  const { state, act, heart } = props;
  const playGold = (player: number): void => {
    const award = { player, points: CUT_YOUR_HEART.pointsForGold, cause: say('site.counsel.forGold'), heart: heart.id };
    act({ ...resolving(props, 'defeated'), awards: [...state.awards, award] }, describeAward(state, award));
  };
  const back = say('site.counsel.backToSwords');
  return (
    <>
      <Who question={say('site.counsel.whoDrew')} names={state.names} onPick={playGold} />
      <Button onClick={() => act({ drawingLots: false }, back)}>{back}</Button>
    </>
  );
}
