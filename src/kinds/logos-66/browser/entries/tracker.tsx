// Logos 66: each player's objective and points, round by round, until there is a winner.

import type { VNode } from 'preact';
import * as v from 'valibot';
import type { Logos66Deck, Objective } from '../../../../rules/decks.js';
import { at, range } from '../../../../rules/lists.js';
import { cardsNeeded } from '../../../../rules/logos-66/laydown.js';
import { describeNeed } from '../../../../rules/logos-66/needs.js';
import { pickWinner, roundPoints } from '../../../../rules/logos-66/round.js';
import { LOGOS_66 } from '../../../../rules/numbers.js';
import { Button, Choice, Dock, Icon, Switch, Verdict, Winner } from '../../../../site/browser/controls.js';
import { NewGame, nameOf, Players, playerNames, StartGame } from '../../../../site/browser/players.js';
import {
  allDifferent,
  type Change,
  listOf,
  mount,
  say,
  sayList,
  useNewScreen,
  useSaved,
  where,
  whole,
} from '../../../../site/browser/tool.js';
import { toneClass } from '../../../../site/shared.js';

/** Those who laid down, the earliest first. `cardsLeft` is null where it was not asked for. */
type Round = readonly { readonly player: number; readonly cardsLeft: number | null }[];

interface Standings {
  readonly players: readonly { readonly completed: number; readonly points: number }[];
  readonly winner: number | undefined;
  /** All who completed the last objective. */
  readonly finishers: readonly number[];
}

function standingsAfter(count: number, rounds: readonly Round[], scoring: boolean): Standings {
  let players = range(count).map(() => ({ completed: 0, points: 0 }));
  for (const round of rounds) {
    players = players.map(({ completed, points }, player) => {
      const entry = round.find((each) => each.player === player);
      const scored = roundPoints({ laidDown: entry !== undefined, cardsLeft: entry?.cardsLeft ?? 0 });
      return { completed: completed + (entry ? 1 : 0), points: points + scored };
    });
    const finishers = round
      .filter(({ player }) => at(players, player).completed === LOGOS_66.objectives)
      .map(({ player, cardsLeft }) => ({ player, cardsLeft: cardsLeft ?? 0, points: at(players, player).points }));
    const winner = pickWinner(finishers, scoring);
    if (winner) return { players, winner: winner.player, finishers: finishers.map(({ player }) => player) };
  }
  return { players, winner: undefined, finishers: [] };
}

const GROUPS = ['A', 'B'] as const;
const round = where(
  listOf(v.object({ player: whole(0, LOGOS_66.maxPlayers), cardsLeft: v.nullable(whole(0, LOGOS_66.handSize)) })),
  (entries) => allDifferent(entries.map(({ player }) => player)),
);
const saved = where(
  v.object({
    names: playerNames(LOGOS_66),
    group: v.picklist(GROUPS),
    scoring: v.boolean(),
    started: v.boolean(),
    rounds: listOf(round),
    current: round,
  }),
  ({ names, rounds, current }) => [...rounds.flat(), ...current].every(({ player }) => player < names.length),
);
type State = v.InferOutput<typeof saved>;
const NOT_STARTED = { started: false, rounds: [], current: [] };
const LAST = LOGOS_66.objectives - 1;

interface Props {
  readonly deck: Logos66Deck;
  readonly state: State;
  readonly change: Change<State>;
}

function Setup({ state: { names, group, scoring }, change }: Pick<Props, 'state' | 'change'>): VNode {
  return (
    <>
      <Players names={names} seats={LOGOS_66} onChange={(names) => change({ ...NOT_STARTED, names })} />
      <Choice<State['group']>
        legend={say('site.tracker.objectives')}
        value={group}
        options={GROUPS.map((name) => [name, say('site.tracker.group', { name })])}
        onChange={(group) => change({ group })}
      />
      <Switch
        label={say('site.tracker.scoring')}
        note={say('site.tracker.scoringNote')}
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
  if (untold) return say('site.tracker.askCardsLeft', { name: nameOf(names, untold.player) });
  return current.filter(({ cardsLeft }) => cardsLeft === 0).length > 1 ? say('site.tracker.oneOut') : undefined;
}

function Seat({ deck, state, change, standings, player }: Props & { standings: Standings; player: number }): VNode {
  const { names, group, scoring, current } = state;
  const { completed, points } = at(standings.players, player);
  const objective: Objective = at(deck.objectives[group], Math.min(completed, LAST));
  const name = nameOf(names, player);
  const place = current.findIndex((entry) => entry.player === player);
  const toggled: Round = place < 0 ? [...current, { player, cardsLeft: null }] : current.toSpliced(place, 1);
  const tone = toneClass(deck.difficulties[objective.difficulty]);
  const ordinal = place < 0 ? '' : say('site.tracker.ordinal', { place: place + 1 });
  const playing = standings.winner === undefined;
  return (
    <li class={`panel seat ${tone}${standings.winner === player ? ' won' : ''}`}>
      <div class="split">
        <h2>{name}</h2>
        {scoring && <b class="points">{say('site.tracker.points', { points })}</b>}
        <span
          class="pips"
          role="img"
          aria-label={say('site.tracker.completed', { completed, count: LOGOS_66.objectives })}
        >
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
              <span>{describeNeed(deck, need, say)}</span>
            ))}
          </p>
          <Button
            class="button toggle"
            label={say('site.tracker.playerLaidDown', { name, ordinal }).trim()}
            pressed={place >= 0}
            onClick={() => change({ current: toggled })}
          >
            {say('site.tracker.laidDown')} {ordinal && <small>{ordinal}</small>}
          </Button>
        </div>
      )}
      {playing && place >= 0 && countsCards(state, standings, player) && (
        <Choice
          legend={say('site.tracker.cardsLeft', { name })}
          value={at(current, place).cardsLeft}
          options={range(LOGOS_66.handSize - cardsNeeded(objective.needs) + 1).map((left) => [
            left,
            left || say('site.tracker.out'),
          ])}
          onChange={(cardsLeft) => change({ current: current.with(place, { player, cardsLeft }) })}
        />
      )}
    </li>
  );
}

function Table(props: Props): VNode {
  const { state, change } = props;
  const { names, scoring, rounds, current } = state;
  const standings = standingsAfter(names.length, rounds, scoring);
  const { winner, finishers } = standings;
  const obstacle = whyRoundCannotEnd(state, standings);
  const endRound = (): void => change({ rounds: [...rounds, current], current: [] });
  const rivals = finishers.filter((player) => player !== winner).map((player) => nameOf(names, player));
  return (
    <>
      {winner === undefined ? (
        <p class="hint">
          <b>{say('site.tracker.round', { number: rounds.length + 1 })}</b> {say('site.tracker.prompt')}
        </p>
      ) : (
        <Winner title={say('site.players.wins', { name: nameOf(names, winner) })}>
          {say('site.tracker.won', {
            objective: LOGOS_66.objectives,
            round: rounds.length,
            count: rivals.length,
            rivals: sayList(rivals, 'and'),
          })}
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
            {say('site.tool.undo')}
          </Button>
          {winner === undefined && (
            <Button class="button main" disabled={obstacle !== undefined} onClick={endRound}>
              {say('site.tracker.endRound', { number: rounds.length + 1 })}
            </Button>
          )}
        </div>
      </Dock>
    </>
  );
}

function Tracker({ deck }: { deck: Logos66Deck }): VNode {
  const fresh: State = { ...NOT_STARTED, names: range(LOGOS_66.minPlayers).map(() => ''), group: 'A', scoring: false };
  const [state, change] = useSaved('tracker', saved, fresh);
  useNewScreen(`${state.started} ${state.rounds.length}`);
  if (!state.started) return <Setup state={state} change={change} />;
  return <Table deck={deck} state={state} change={change} />;
}

mount((deck: Logos66Deck) => <Tracker deck={deck} />);
