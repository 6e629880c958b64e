// Cut Your Heart: The Counsel picks the heart, rules on each sword, and keeps the tally.

import type { VNode } from 'preact';
import * as v from 'valibot';
import type { CutYourHeartDeck, Heart } from '../../../../rules/decks.js';
import { leaders } from '../../../../rules/game.js';
import { range, sum, unique } from '../../../../rules/lists.js';
import { CUT_YOUR_HEART } from '../../../../rules/numbers.js';
import { Button, Dock, Icon, Stepper, Switch, Winner } from '../../../../site/browser/controls.js';
import { NewGame, nameOf, Players, playerNames, StartGame, signed } from '../../../../site/browser/players.js';
import {
  type Change,
  listOf,
  mount,
  say,
  sayList,
  text,
  useNewScreen,
  useSaved,
  where,
  whole,
} from '../../../../site/browser/tool.js';
import { LookUp, Ruling } from '../swords.js';

interface PicturedDeck extends CutYourHeartDeck {
  readonly pictures: readonly (readonly [heart: string, address: string])[];
}

export interface Props {
  readonly deck: PicturedDeck;
  readonly state: State;
  readonly change: Change<State>;
}

const NOT_STARTED = { phase: 'setup', heart: null, sword: null, defeated: [], awards: [] } as const;

/** Its `cause` is what it was for, in words. */
const savedAward = v.object({ player: whole(0, CUT_YOUR_HEART.maxPlayers), points: whole(-100, 100), cause: text() });
/** Hearts and swords are ids that the deck may since have lost, which costs the table nothing of its tally. */
const saved = where(
  v.object({
    names: playerNames(CUT_YOUR_HEART),
    missPenalty: v.boolean(),
    phase: v.picklist(['setup', 'play', 'over']),
    heart: v.nullable(text()),
    sword: v.nullable(text()),
    defeated: listOf(text()),
    awards: listOf(savedAward),
  }),
  ({ names, awards }) => awards.every(({ player }) => player < names.length),
);
type State = v.InferOutput<typeof saved>;

function scoresOf({ names, awards }: State): number[] {
  return names.map((_, seat) => sum(awards.filter(({ player }) => player === seat).map(({ points }) => points)));
}

function Result({ state }: Props): VNode {
  const scores = scoresOf(state);
  const best = leaders(scores).map((player) => nameOf(state.names, player));
  const points = Math.max(...scores);
  const names = sayList(best, 'and');
  if (best.length === 1)
    return <Winner title={say('site.players.wins', { name: names })}>{say('site.counsel.won', { points })}</Winner>;
  return (
    <Winner title={say('site.counsel.tie')}>
      {say('site.counsel.tied', { names, points, moons: best.length - 1 })}
    </Winner>
  );
}

function Tally({ state, change }: Props): VNode {
  const { names, awards, phase } = state;
  const award = (player: number, points: number, cause: string): void =>
    change({ awards: [...awards, { player, points, cause }] });
  const gold = CUT_YOUR_HEART.pointsForGold;
  return (
    <section class="stack" id="tally">
      <h2 class="label">{say('site.counsel.tally')}</h2>
      <ul class="panel tally">
        {scoresOf(state).map((score, player) => {
          const name = nameOf(names, player);
          return (
            <li class="split">
              <b>{name}</b>
              <Button
                label={say('site.counsel.giveGold', { name })}
                onClick={() => award(player, gold, say('site.counsel.forGold'))}
              >
                {say('site.counsel.gold')}
              </Button>
              <Stepper
                name={name}
                value={score}
                onStep={(step) => award(player, step, say('site.counsel.forCorrection'))}
              />
            </li>
          );
        })}
      </ul>
      <p class="hint">{say('site.counsel.goldHint', { points: gold })}</p>
      <div class="actions">
        <NewGame ask={awards.length > 0 && phase === 'play'} onClick={() => change(NOT_STARTED)} />
        <Button onClick={() => change({ phase: phase === 'play' ? 'over' : 'play' })}>
          {phase === 'play' ? say('site.counsel.end') : say('site.counsel.playOn')}
        </Button>
      </div>
    </section>
  );
}

/** The last points given, which can be taken back. */
function LastAward({ state, change }: Props): VNode | null {
  const last = state.awards.at(-1);
  if (!last) return null;
  return (
    <div class="split">
      <p role="status" class="hint">
        <b>{nameOf(state.names, last.player)}</b>{' '}
        {say('site.counsel.award', { points: signed(last.points), cause: last.cause })}
      </p>
      <Button label={say('site.tool.undo')} onClick={() => change({ awards: state.awards.slice(0, -1) })}>
        <Icon name="undo" />
      </Button>
    </div>
  );
}

function Setup({ state, change }: Props): VNode {
  return (
    <>
      <p class="hint">{say('site.counsel.intro')}</p>
      <Players names={state.names} seats={CUT_YOUR_HEART} onChange={(names) => change({ ...NOT_STARTED, names })} />
      <Switch
        label={say('site.counsel.missPenalty')}
        note={say('site.counsel.missPenaltyNote')}
        on={state.missPenalty}
        onChange={(missPenalty) => change({ missPenalty })}
      />
      <details class="panel care">
        <summary>{say('cards.care.title')}</summary>
        {['pass', 'listen', 'help'].map((point) => (
          <p>
            <b>{say(`cards.care.${point}Heading`)}.</b> {say(`cards.care.${point}`)}
          </p>
        ))}
      </details>
      <StartGame onClick={() => change({ phase: 'play' })} />
    </>
  );
}

function Hearts({ deck, state, change }: Props): VNode {
  const hearts = deck.hearts.toSorted((a, b) => a.name.localeCompare(b.name, deck.language));
  return (
    <section class="stack">
      <h2 class="label">{say('site.counsel.whichHeart')}</h2>
      <div class="keys names">
        {hearts.map(({ id, name }) => {
          const defeated = state.defeated.includes(id);
          return (
            <Button
              class={defeated ? 'button spent' : 'button'}
              label={defeated ? say('site.counsel.defeated', { name }) : undefined}
              onClick={() => change({ heart: id, sword: null })}
            >
              {name}
            </Button>
          );
        })}
      </div>
    </section>
  );
}

function FaceUp({ deck, heart, change }: Props & { heart: Heart }): VNode {
  const picture = new Map(deck.pictures).get(heart.id);
  return (
    <div class="banner face-up split">
      {picture && <img src={picture} alt="" width={64} height={64} />}
      <div>
        <h2 class="heading">{heart.name}</h2>
        <p>{heart.description}</p>
      </div>
      <Button label={say('site.counsel.anotherHeart')} onClick={() => change({ heart: null })}>
        <Icon name="no" />
      </Button>
    </div>
  );
}

function Play(props: Props): VNode {
  const { deck, state, change } = props;
  const heart = deck.hearts.find(({ id }) => id === state.heart);
  const sword = deck.swords.find(({ id }) => id === state.sword);
  const defeat = ({ id }: Heart): void => {
    const defeated = unique([...state.defeated, id]);
    change({ heart: null, defeated, phase: deck.hearts.every((each) => defeated.includes(each.id)) ? 'over' : 'play' });
  };
  return (
    <>
      {heart ? <FaceUp {...props} heart={heart} /> : <Hearts {...props} />}
      {heart && sword ? (
        <Ruling {...props} heart={heart} sword={sword} />
      ) : (
        <>
          {heart && <LookUp {...props} />}
          <Tally {...props} />
          <Dock>
            <LastAward {...props} />
            <div class="actions">
              <a class="button" href="#tally">
                {say('site.counsel.tally')}
              </a>
              {heart && (
                <Button class="button main" onClick={() => defeat(heart)}>
                  {say('site.counsel.nextHeart')}
                </Button>
              )}
            </div>
          </Dock>
        </>
      )}
    </>
  );
}

function Counsel({ deck }: { deck: PicturedDeck }): VNode {
  const fresh: State = { ...NOT_STARTED, names: range(CUT_YOUR_HEART.minPlayers).map(() => ''), missPenalty: false };
  const [state, change] = useSaved('counsel', saved, fresh);
  useNewScreen(`${state.phase} ${state.heart} ${state.sword}`);
  const props = { deck, state, change };
  if (state.phase === 'setup') return <Setup {...props} />;
  if (state.phase === 'play') return <Play {...props} />;
  return (
    <>
      <Result {...props} />
      <Tally {...props} />
    </>
  );
}

mount((deck: PicturedDeck) => <Counsel deck={deck} />);
