// Logos 66: each player's objective and points, round by round, until there is a winner.

import type { VNode } from 'preact';
import type { Logos66Deck } from '../../../../rules/decks.js';
import { range } from '../../../../rules/lists.js';
import { LOGOS_66 } from '../../../../rules/numbers.js';
import { askAbout } from '../../../../site/browser/ask.js';
import { Button, Choice, Dock, Switch, Verdict, Winner } from '../../../../site/browser/controls.js';
import { UndoRedo, useHistory } from '../../../../site/browser/history.js';
import { NewGame, nameOf, Players } from '../../../../site/browser/players.js';
import { mount, say, sayList, useNewScreen } from '../../../../site/browser/tool.js';
import { Marking, Standing } from '../tracker/marking.js';
import {
  firstUnsettled,
  GROUPS,
  marksOf,
  NOT_STARTED,
  type Round,
  type State,
  saved,
  standingsAfter,
  type Tracking,
  whyRoundCannotEnd,
} from '../tracker/rounds.js';

type Props = Tracking & { readonly deck: Logos66Deck };

function Setup({ state: { names, group, scoring }, act }: Tracking): VNode {
  const groupName = (name: string): string => say('site.tracker.group', { name });
  const scoringName = say('site.tracker.scoring');
  return (
    <>
      <Players names={names} seats={LOGOS_66} onChange={(names, ...step) => act({ names }, ...step)} />
      <Choice<State['group']>
        legend={say('site.tracker.objectives')}
        value={group}
        options={GROUPS.map((name) => [name, groupName(name)])}
        onChange={(group) => act({ group }, groupName(group))}
      />
      <Switch
        label={scoringName}
        note={say('site.tracker.scoringNote')}
        on={scoring}
        onChange={(on) => act({ scoring: on }, say('site.tool.switched', { name: scoringName, on }))}
      />
    </>
  );
}

function Result({ state, winner }: { state: State; winner: number }): VNode {
  const standings = standingsAfter(state);
  const rivals = standings.finishers.filter((player) => player !== winner).map((player) => nameOf(state.names, player));
  return (
    <>
      <Winner title={say('site.players.wins', { name: nameOf(state.names, winner) })}>
        {say('site.tracker.won', {
          objective: LOGOS_66.objectives,
          round: standings.counted,
          count: rivals.length,
          rivals: sayList(rivals, 'and'),
        })}
      </Winner>
      <ul class="stack">
        {state.names.map((_, player) => (
          <li class={player === winner ? 'panel seat won' : 'panel seat'}>
            <Standing state={state} standings={standings} player={player} />
          </li>
        ))}
      </ul>
    </>
  );
}

function summaryOf({ names }: State, round: Round): string {
  const players = marksOf(round).map(({ player, cardsLeft }) => {
    const name = nameOf(names, player);
    return cardsLeft === null ? name : say('site.tracker.withCards', { name, count: cardsLeft });
  });
  return say('site.tracker.summary', { count: players.length, players: sayList(players, 'and') });
}

function Played({ state, act }: Tracking): VNode | null {
  if (state.rounds.length === 0) return null;
  const { counted } = standingsAfter(state);
  return (
    <section>
      <h2 class="label">{say('site.tracker.played')}</h2>
      <ol class="panel menu">
        {state.rounds.map((round, index) => (
          <li>
            <Button
              class=""
              disabled={index >= counted}
              onClick={() => act({ correcting: index }, say('site.tracker.opened', { number: index + 1 }))}
            >
              <span>
                <b>{say('site.tracker.roundName', { number: index + 1 })}</b>{' '}
                {index < counted ? summaryOf(state, round) : say('site.tracker.afterTheEnd')}
              </span>
            </Button>
          </li>
        ))}
      </ol>
    </section>
  );
}

function Correction({ index, ...props }: Props & { index: number }): VNode {
  const { state, act } = props;
  const number = index + 1;
  const remove = async (): Promise<void> => {
    if (!(await askAbout('site.tracker.askRemove', { number }))) return;
    const rounds = state.rounds.toSpliced(index, 1);
    act({ rounds, correcting: firstUnsettled({ ...state, rounds }) }, say('site.tracker.askRemove.action', { number }));
  };
  return (
    <>
      <p class="panel hint correcting">
        <b>{say('site.tracker.correcting', { number })}</b> {say('site.tracker.correctingNote')}
      </p>
      <Marking {...props} index={index} />
      <Button class="button plain" onClick={remove}>
        {say('site.tracker.remove')}
      </Button>
    </>
  );
}

function Table(props: Props): VNode {
  const { state, act } = props;
  const { winner } = standingsAfter(state);
  if (state.correcting !== null) return <Correction {...props} index={state.correcting} />;
  return (
    <>
      {winner === undefined ? (
        <>
          <p class="hint">
            <b>{say('site.tracker.round', { number: state.rounds.length + 1 })}</b> {say('site.tracker.prompt')}
          </p>
          <Marking {...props} index={state.rounds.length} />
        </>
      ) : (
        <Result state={state} winner={winner} />
      )}
      <Played {...props} />
      <NewGame ask onClick={() => act(NOT_STARTED, say('site.tool.newGame'))} />
    </>
  );
}

/** The one thing to do next, and what stands in its way. */
function NextStep({ state, act }: Tracking): VNode | null {
  const { started, rounds, current, correcting, scoring } = state;
  const index = correcting ?? rounds.length;
  const number = index + 1;
  const obstacle = whyRoundCannotEnd(state, index);
  const offer = (words: string, onClick: (words: string) => void): VNode => (
    <>
      {obstacle && <Verdict>{obstacle}</Verdict>}
      <div class="actions">
        <Button class="button main" disabled={obstacle !== undefined} onClick={() => onClick(words)}>
          {words}
        </Button>
      </div>
    </>
  );
  const endRound = async (words: string): Promise<void> => {
    const marks = marksOf(current);
    const points = scoring ? LOGOS_66.pointsForNotLayingDown : 0;
    if (marks.length > 0 || (await askAbout('site.tracker.askEmpty', { points })))
      act({ rounds: [...rounds, marks], current: [] }, words);
  };

  if (!started) return offer(say('site.players.start'), (words) => act({ started: true }, words));
  if (correcting !== null)
    return offer(say('site.tracker.corrected', { number }), (words) =>
      act({ correcting: firstUnsettled(state) }, words),
    );
  return standingsAfter(state).winner === undefined ? offer(say('site.tracker.endRound', { number }), endRound) : null;
}

function Tracker({ deck }: { deck: Logos66Deck }): VNode {
  const fresh: State = { ...NOT_STARTED, names: range(LOGOS_66.minPlayers).map(() => ''), group: 'A', scoring: false };
  const [state, act, history] = useHistory('tracker', saved, fresh);
  useNewScreen(`${state.started} ${state.rounds.length} ${state.correcting}`);
  return (
    <>
      {state.started ? <Table deck={deck} state={state} act={act} /> : <Setup state={state} act={act} />}
      <Dock>
        <NextStep state={state} act={act} />
        <UndoRedo history={history} />
      </Dock>
    </>
  );
}

mount((deck: Logos66Deck) => <Tracker deck={deck} />);
