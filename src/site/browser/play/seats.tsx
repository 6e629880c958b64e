// Who is playing and how they stand, during the game and at its end.
import type { VNode } from 'preact';
import { Icon, Winner } from '../controls.js';
import { say } from '../tool.js';
import type { Standing } from './adapter.js';
import { type Setup, whoOf } from './match.js';
import { Cover } from './zones.js';

interface SeatsProps {
  readonly setup: Setup;
  readonly standings: readonly Standing[];
  /** Whose turn it is, or who won. */
  readonly lit: readonly number[];
}

function Score({ score }: Standing): VNode {
  return <b dir="ltr">{String(score).replace('-', '−')}</b>;
}

export function Seats({ setup, standings, lit }: SeatsProps): VNode {
  const who = whoOf(setup);
  return (
    <ol class="places" aria-label={say('site.players.heading')}>
      {standings.map(({ score, note, team }, seat) => (
        <li aria-current={lit.includes(seat)}>
          <span class="who">
            <Icon name={setup.chairs[seat]?.sitter === 'person' ? 'person' : 'bot'} />
            <bdi>{who(seat).name}</bdi>
          </span>{' '}
          <Score score={score} /> {note && <small>{note}</small>} {team && <span class="team">{team}</span>}
        </li>
      ))}
    </ol>
  );
}

interface EndingProps extends SeatsProps {
  readonly title: string;
  readonly cover: readonly string[];
}

export function Ending({ title, cover, setup, standings, lit }: EndingProps): VNode {
  const who = whoOf(setup);
  const places = standings.map(({ score }, seat) => ({ score, seat, won: lit.includes(seat) }));
  places.sort(
    (a, b) => Number(b.won) - Number(a.won) || Number.parseFloat(`${b.score}`) - Number.parseFloat(`${a.score}`),
  );
  return (
    <div class="ending">
      <Cover cards={cover} />
      <Winner title={title}>
        {places.map(({ score, seat, won }) => (
          <span class={won ? 'is-good' : undefined}>
            <bdi>{who(seat).name}</bdi> <Score score={score} />{' '}
          </span>
        ))}
      </Winner>
    </div>
  );
}
