import type { VNode } from 'preact';
import { leaders } from '../../../rules/game.js';
import { CUT_YOUR_HEART } from '../../../rules/numbers.js';
import { counted, listed } from '../../../rules/wording.js';
import { Button, Icon, Stepper, Winner } from '../controls.js';
import { NewGame, nameOf, signed } from '../players.js';
import { NOT_STARTED, type Props, scoresOf } from './state.js';

export function Result({ state }: Props): VNode {
  const scores = scoresOf(state);
  const best = leaders(scores).map((player) => nameOf(state.names, player));
  const points = counted(Math.max(...scores), 'point');
  if (best.length === 1) return <Winner title={`${best[0]} wins`}>With {points}.</Winner>;
  return (
    <Winner title="A tie">
      {listed(best)} have {points} each. Deal them the Sun and {counted(best.length - 1, 'Moon')}: the Sun wins.
    </Winner>
  );
}

export function Tally({ state, change }: Props): VNode {
  const { names, awards, phase } = state;
  const award = (player: number, points: number, cause: string): void =>
    change({ awards: [...awards, { player, points, cause }] });
  const gold = CUT_YOUR_HEART.pointsForGold;
  return (
    <section class="stack" id="tally">
      <h2 class="label">Tally</h2>
      <ul class="panel tally">
        {scoresOf(state).map((score, player) => {
          const name = nameOf(names, player);
          return (
            <li class="split">
              <b>{name}</b>
              <Button label={`Gold Card for ${name}`} onClick={() => award(player, gold, 'a Gold Card')}>
                Gold
              </Button>
              <Stepper name={name} value={score} onStep={(step) => award(player, step, 'a correction')} />
            </li>
          );
        })}
      </ul>
      <p class="hint">
        When everyone passes, deal the Sun and Moons. The Sun plays a Gold Card, for {counted(gold, 'point')}.
      </p>
      <div class="actions">
        <NewGame ask={awards.length > 0 && phase === 'play'} onClick={() => change(NOT_STARTED)} />
        <Button onClick={() => change({ phase: phase === 'play' ? 'over' : 'play' })}>
          {phase === 'play' ? 'End the game' : 'Play on'}
        </Button>
      </div>
    </section>
  );
}

/** The last points given, which can be taken back. */
export function LastAward({ state, change }: Props): VNode | null {
  const last = state.awards.at(-1);
  if (!last) return null;
  return (
    <div class="split">
      <p role="status" class="hint">
        <b>{nameOf(state.names, last.player)}</b> {signed(last.points)} for {last.cause}
      </p>
      <Button label="Undo" onClick={() => change({ awards: state.awards.slice(0, -1) })}>
        <Icon name="undo" />
      </Button>
    </div>
  );
}
