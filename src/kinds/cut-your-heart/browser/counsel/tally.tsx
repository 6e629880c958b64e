// The tally, and the end of the game.

import type { VNode } from 'preact';
import { leaders } from '../../../../rules/scores.js';
import { Button, Stepper, Winner } from '../../../../site/browser/controls.js';
import { NewGame, nameOf } from '../../../../site/browser/players.js';
import { say, sayList } from '../../../../site/browser/tool.js';
import { describeAward, NOT_STARTED, type Props, type State, scoresOf } from './state.js';

interface WhoProps {
  readonly question: string;
  readonly names: readonly string[];
  /** By default, everyone. */
  readonly among?: readonly number[];
  /** The one who is the answer so far. */
  readonly chosen?: number | null;
  readonly onPick: (player: number) => void;
}

export function Who({ question, names, among = [...names.keys()], chosen = null, onPick }: WhoProps): VNode {
  return (
    <fieldset>
      <legend class="label">{question}</legend>
      <div class="keys names">
        {among.map((player) => (
          <Button
            class={chosen === null ? 'button main' : 'button'}
            pressed={chosen === null ? undefined : player === chosen}
            onClick={() => player !== chosen && onPick(player)}
          >
            {nameOf(names, player)}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}

function winnerOf(state: State): number | undefined {
  const best = leaders(scoresOf(state));
  return best.find((player) => best.length === 1 || player === state.sun);
}

export function Result({ state }: Props): VNode {
  const scores = scoresOf(state);
  const [best, winner, points] = [leaders(scores), winnerOf(state), Math.max(...scores)];
  const names = best.map((player) => nameOf(state.names, player));
  if (winner === undefined)
    return (
      <Winner title={say('site.counsel.tie')}>
        {say('site.counsel.tied', { names: sayList(names, 'and'), points, moons: best.length - 1 })}
      </Winner>
    );
  return (
    <Winner title={say('site.players.wins', { name: nameOf(state.names, winner) })}>
      {say('site.counsel.won', { points, byLot: best.length > 1 })}
    </Winner>
  );
}

export function TieBreak({ state, act }: Props): VNode | null {
  const { names } = state;
  const tied = leaders(scoresOf(state));
  if (tied.length < 2) return null;
  return (
    <Who
      question={say('site.counsel.whoDrew')}
      names={names}
      among={tied}
      chosen={winnerOf(state)}
      onPick={(sun) => act({ sun }, say('site.counsel.drew', { name: nameOf(names, sun) }))}
    />
  );
}

export function Tally({ state, act }: Props): VNode {
  const { names, awards, phase } = state;
  // Lots that were drawn on other totals no longer stand.
  const correct = (player: number, points: number): void => {
    const award = { player, points, cause: say('site.counsel.forCorrection') };
    const corrected = { ...state, awards: [...awards, award] };
    const isSameTie = String(leaders(scoresOf(corrected))) === String(leaders(scoresOf(state)));
    act({ awards: corrected.awards, sun: isSameTie ? state.sun : null }, describeAward(state, award));
  };
  const ending = phase === 'play' ? say('site.counsel.end') : say('site.counsel.playOn');
  return (
    <section class="stack" id="tally">
      <h2 class="label">{say('site.counsel.tally')}</h2>
      <ul class="panel rows">
        {scoresOf(state).map((score, player) => (
          <li class="split">
            <b>{nameOf(names, player)}</b>
            <Stepper name={nameOf(names, player)} value={score} onStep={(step) => correct(player, step)} />
          </li>
        ))}
      </ul>
      <div class="actions">
        <NewGame ask onClick={() => act(NOT_STARTED, say('site.tool.newGame'))} />
        <Button onClick={() => act({ phase: phase === 'play' ? 'over' : 'play', sun: null }, ending)}>{ending}</Button>
      </div>
    </section>
  );
}
