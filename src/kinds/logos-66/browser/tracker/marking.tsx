// One round, the present or an earlier one: who laid down, in which order, and with how many cards left.

import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Logos66Deck, Objective } from '../../../../rules/decks.js';
import { at, range } from '../../../../rules/lists.js';
import { cardsNeeded } from '../../../../rules/logos-66/laydown.js';
import { describeNeed } from '../../../../rules/logos-66/needs.js';
import { LOGOS_66 } from '../../../../rules/numbers.js';
import { Button, Choice, Icon } from '../../../../site/browser/controls.js';
import { nameOf } from '../../../../site/browser/players.js';
import { say } from '../../../../site/browser/tool.js';
import { toneClass } from '../../../../site/shared.js';
import {
  countsCards,
  LAST,
  marksOf,
  type Round,
  roundAt,
  type Standings,
  type State,
  standingsAfter,
  type Tracking,
  withMarkToggled,
} from './rounds.js';

interface RoundProps {
  readonly state: State;
  readonly round: Round;
  readonly onChange: (round: Round, words: string) => void;
}

const ordinalOf = (index: number): string => say('site.tool.ordinal', { place: index + 1 });

/** A player's name, points and objectives completed. */
export function Standing({ state, standings, player }: { state: State; standings: Standings; player: number }): VNode {
  const { completed, points } = at(standings.players, player);
  return (
    <div class="split">
      <h2>{nameOf(state.names, player)}</h2>
      {state.scoring && <b class="points">{say('site.tracker.points', { points })}</b>}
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
  );
}

interface SeatProps extends RoundProps {
  readonly deck: Logos66Deck;
  /** As the round began. */
  readonly before: Standings;
  readonly player: number;
}

function Seat({ deck, state, round, before, player, onChange }: SeatProps): VNode {
  const objective: Objective = at(deck.objectives[state.group], Math.min(at(before.players, player).completed, LAST));
  const name = nameOf(state.names, player);
  const marks = marksOf(round);
  const mark = marks.find((each) => each.player === player);
  const ordinal = mark ? ordinalOf(marks.indexOf(mark)) : '';
  // A count stays on show, even if a correction has since given the player an objective of more cards.
  const mostLeft = Math.max(LOGOS_66.handSize - cardsNeeded(objective.needs), mark?.cardsLeft ?? 0);
  // The question of the cards left may open behind the dock.
  const [seat, wasTapped] = [useRef<HTMLLIElement>(null), useRef(false)];
  useEffect(() => {
    if (wasTapped.current) seat.current?.scrollIntoView({ block: 'nearest' });
    wasTapped.current = false;
  });
  const toggle = (): void => {
    wasTapped.current = true;
    onChange(withMarkToggled(round, player), say('site.tracker.marked', { name, on: !mark }));
  };
  return (
    <li ref={seat} class={`panel seat ${toneClass(deck.difficulties[objective.difficulty])}`}>
      <Standing state={state} standings={standingsAfter(state)} player={player} />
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
          pressed={mark !== undefined}
          onClick={toggle}
        >
          {say('site.tracker.laidDown')} {ordinal && <small>{ordinal}</small>}
        </Button>
      </div>
      {mark && countsCards(state, before, player) && (
        <Choice
          legend={say('site.tracker.cardsLeft', { name })}
          value={mark.cardsLeft}
          options={range(mostLeft + 1).map((left) => [left, left || say('site.tracker.out')])}
          onChange={(cardsLeft) =>
            onChange(
              round.with(round.indexOf(mark), { player, cardsLeft }),
              say('site.tracker.held', { name, count: cardsLeft }),
            )
          }
        />
      )}
    </li>
  );
}

function Order({ state, round, onChange }: RoundProps): VNode | null {
  const marks = marksOf(round);
  if (marks.length < 2) return null;
  return (
    <section>
      <h2 class="label">{say('site.tracker.order')}</h2>
      <ol class="panel rows order">
        {marks.map((mark, index) => {
          const [name, ahead] = [nameOf(state.names, mark.player), marks[index - 1]];
          const words = ahead && say('site.tracker.before', { name, other: nameOf(state.names, ahead.player) });
          return (
            <li class="split">
              <b>
                <small>{ordinalOf(index)}</small> {name}
              </b>
              {words && (
                <Button
                  label={`${say('site.tracker.earlier')}: ${words}`}
                  onClick={() => onChange(marks.toSpliced(index - 1, 2, mark, ahead), words)}
                >
                  <Icon name="earlier" />
                  {say('site.tracker.earlier')}
                </Button>
              )}
            </li>
          );
        })}
      </ol>
    </section>
  );
}

export function Marking({ deck, state, act, index }: Tracking & { deck: Logos66Deck; index: number }): VNode {
  const onChange = (round: Round, words: string): void =>
    act(index < state.rounds.length ? { rounds: state.rounds.with(index, round) } : { current: round }, words);
  const props = { state, round: roundAt(state, index), onChange };
  const before = standingsAfter(state, index);
  return (
    <>
      <ul class="stack">
        {state.names.map((_, player) => (
          <Seat {...props} deck={deck} before={before} player={player} />
        ))}
      </ul>
      <Order {...props} />
    </>
  );
}
