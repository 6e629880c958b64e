// Logos 66: each player's objective and points, round by round, until there is a winner.

import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Logos66Deck, Objective } from '../../../rules/decks.js';
import { at, range } from '../../../rules/lists.js';
import { type Logos66, logos66 } from '../../../rules/logos-66/index.js';
import { cardsNeeded } from '../../../rules/logos-66/laydown.js';
import { LOGOS_66 } from '../../../rules/numbers.js';
import { counted, listed } from '../../../rules/wording.js';
import { toneClass } from '../../shared.js';
import { Button, Choice, Dock, Icon, Switch, Verdict, Winner } from '../controls.js';
import { NewGame, nameOf, Players, playerNames, StartGame } from '../players.js';
import { allDifferent, fields, flag, listOf, oneOf, orNull, type TypeOf, where, whole } from '../shapes.js';
import { type Round, type Standings, standingsAfter } from '../standings.js';
import { type Change, mount, useNewScreen, useSaved } from '../tool.js';

const round = where(
  listOf(fields({ player: whole(0, LOGOS_66.maxPlayers), cardsLeft: orNull(whole(0, LOGOS_66.handSize)) })),
  (entries) => allDifferent(entries.map(({ player }) => player)),
);
const saved = where(
  fields({
    names: playerNames(LOGOS_66),
    group: oneOf(['A', 'B']),
    scoring: flag,
    started: flag,
    rounds: listOf(round),
    current: round,
  }),
  ({ names, rounds, current }) => [...rounds.flat(), ...current].every(({ player }) => player < names.length),
);
type State = TypeOf<typeof saved>;
const NOT_STARTED = { started: false, rounds: [], current: [] };
const LAST = LOGOS_66.objectives - 1;
const ORDINALS = ['1st', '2nd', '3rd', '4th', '5th', '6th'];

interface Props {
  readonly deck: Logos66Deck;
  readonly game: Logos66;
  readonly state: State;
  readonly change: Change<State>;
}

function Setup({ state: { names, group, scoring }, change }: Pick<Props, 'state' | 'change'>): VNode {
  return (
    <>
      <Players names={names} seats={LOGOS_66} onChange={(names) => change({ ...NOT_STARTED, names })} />
      <Choice<State['group']>
        legend="Objectives"
        value={group}
        options={[
          ['A', 'Objectives A'],
          ['B', 'Objectives B'],
        ]}
        onChange={(group) => change({ group })}
      />
      <Switch
        label="Scoring Mode"
        note="Fewer points is better."
        on={scoring}
        onChange={(scoring) => change({ scoring })}
      />
      <StartGame onClick={() => change({ ...NOT_STARTED, started: true })} />
    </>
  );
}

/** The cards left in a hand matter for points, and between those who finish together. */
function countsCards({ scoring }: State, { players }: Standings, player: number): boolean {
  return scoring || at(players, player).completed === LAST;
}

function whyRoundCannotEnd(state: State, standings: Standings): string | undefined {
  const { current, names } = state;
  const untold = current.find(({ player, cardsLeft }) => cardsLeft === null && countsCards(state, standings, player));
  if (untold) return `How many cards does ${nameOf(names, untold.player)} still hold?`;
  return current.filter(({ cardsLeft }) => cardsLeft === 0).length > 1 ? 'Only one player can go out.' : undefined;
}

function Seat({
  deck,
  game,
  state,
  change,
  standings,
  player,
}: Props & { standings: Standings; player: number }): VNode {
  const { names, group, scoring, current } = state;
  const { completed, points } = at(standings.players, player);
  const objective: Objective = at(deck.objectives[group], Math.min(completed, LAST));
  const name = nameOf(names, player);
  const place = current.findIndex((entry) => entry.player === player);
  const toggled: Round = place < 0 ? [...current, { player, cardsLeft: null }] : current.toSpliced(place, 1);
  const tone = toneClass(deck.difficulties[objective.difficulty]);
  const playing = standings.winner === undefined;
  return (
    <li class={`panel seat ${tone}${standings.winner === player ? ' won' : ''}`}>
      <div class="split">
        <h2>{name}</h2>
        {scoring && <b class="points">{counted(points, 'point')}</b>}
        <span class="pips" role="img" aria-label={`${completed} of ${LOGOS_66.objectives} objectives completed`}>
          {range(LOGOS_66.objectives).map((pip) => (
            <i class={pip < completed ? 'done' : ''} />
          ))}
        </span>
      </div>
      {playing && (
        <div class="split">
          <p class="aim">
            <b>
              <span class="pill difficulty">{objective.id}</span> {objective.title}
            </b>{' '}
            {objective.needs.map((need) => (
              <span>{game.describeNeed(need)}</span>
            ))}
          </p>
          <Button
            class="button toggle"
            label={`${name} laid down ${ORDINALS[place] ?? ''}`.trim()}
            pressed={place >= 0}
            onClick={() => change({ current: toggled })}
          >
            Laid down {place >= 0 && <small>{ORDINALS[place]}</small>}
          </Button>
        </div>
      )}
      {playing && place >= 0 && countsCards(state, standings, player) && (
        <Choice
          legend={`Cards that ${name} still holds`}
          value={at(current, place).cardsLeft}
          options={range(LOGOS_66.handSize - cardsNeeded(objective.needs) + 1).map((left) => [left, left || 'Out'])}
          onChange={(cardsLeft) => change({ current: current.with(place, { player, cardsLeft }) })}
        />
      )}
    </li>
  );
}

function Table(props: Props): VNode {
  const { game, state, change } = props;
  const { names, scoring, rounds, current } = state;
  const standings = standingsAfter(game, names.length, rounds, scoring);
  const { winner, finishers } = standings;
  const obstacle = whyRoundCannotEnd(state, standings);
  const endRound = (): void => change({ rounds: [...rounds, current], current: [] });
  const rivals = finishers.filter((player) => player !== winner).map((player) => nameOf(names, player));
  return (
    <>
      {winner === undefined ? (
        <p class="hint">
          <b>Round {rounds.length + 1}.</b> Mark each player as they lay down.
        </p>
      ) : (
        <Winner title={`${nameOf(names, winner)} wins`}>
          Objective {LOGOS_66.objectives}, completed in round {rounds.length}
          {rivals.length > 0 && `, and ahead of ${listed(rivals)} on the tie-break`}.
        </Winner>
      )}
      <ul class="stack">
        {names.map((_, player) => (
          <Seat {...props} standings={standings} player={player} />
        ))}
      </ul>
      <NewGame ask={rounds.length + current.length > 0 && winner === undefined} onClick={() => change(NOT_STARTED)} />
      <Dock>
        {obstacle && <Verdict>{obstacle}</Verdict>}
        <div class="actions">
          <Button
            disabled={rounds.length === 0}
            onClick={() => change({ rounds: rounds.slice(0, -1), current: rounds.at(-1) })}
          >
            <Icon name="undo" />
            Undo
          </Button>
          {winner === undefined && (
            <Button class="button main" disabled={obstacle !== undefined} onClick={endRound}>
              End round {rounds.length + 1}
            </Button>
          )}
        </div>
      </Dock>
    </>
  );
}

function Tracker({ deck }: { deck: Logos66Deck }): VNode {
  const game = useMemo(() => logos66(deck), [deck]);
  const fresh: State = { ...NOT_STARTED, names: range(LOGOS_66.minPlayers).map(() => ''), group: 'A', scoring: false };
  const [state, change] = useSaved('tracker', saved, fresh);
  useNewScreen(`${state.started} ${state.rounds.length}`);
  if (!state.started) return <Setup state={state} change={change} />;
  return <Table deck={deck} game={game} state={state} change={change} />;
}

mount((deck: Logos66Deck) => <Tracker deck={deck} />);
