// Cut Your Heart: The Counsel picks the heart, rules on each sword, and keeps the tally.

import type { VNode } from 'preact';
import type { CutYourHeartDeck, Heart } from '../../../rules/decks.js';
import { range, unique } from '../../../rules/lists.js';
import { CUT_YOUR_HEART } from '../../../rules/numbers.js';
import { Button, Dock, Icon, Switch } from '../controls.js';
import { NOT_STARTED, type Props, type State, saved } from '../counsel/state.js';
import { LookUp, Ruling } from '../counsel/swords.js';
import { LastAward, Result, Tally } from '../counsel/tally.js';
import { Players, StartGame } from '../players.js';
import { mount, useNewScreen, useSaved } from '../tool.js';

function Setup({ state, change }: Props): VNode {
  return (
    <>
      <p class="hint">You are The Counsel. Name the others, or leave them as numbers.</p>
      <Players names={state.names} seats={CUT_YOUR_HEART} onChange={(names) => change({ ...NOT_STARTED, names })} />
      <Switch
        label="Misses cost a point"
        note="A house option for Competition Mode. Without it, throwing swords away as misses pays."
        on={state.missPenalty}
        onChange={(missPenalty) => change({ missPenalty })}
      />
      <StartGame onClick={() => change({ phase: 'play' })} />
    </>
  );
}

function Hearts({ deck, state, change }: Props): VNode {
  const hearts = deck.hearts.toSorted((a, b) => a.name.localeCompare(b.name, deck.language));
  return (
    <section class="stack">
      <h2 class="label">Which heart is face up?</h2>
      <div class="keys names">
        {hearts.map(({ id, name }) => {
          const defeated = state.defeated.includes(id);
          return (
            <Button
              class={defeated ? 'button spent' : 'button'}
              label={defeated ? `${name}, defeated` : undefined}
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

function FaceUp({ heart, change }: Pick<Props, 'change'> & { heart: Heart }): VNode {
  return (
    <div class="banner face-up split">
      <div>
        <h2 class="heading">{heart.name}</h2>
        <p>{heart.description}</p>
      </div>
      <Button label="Pick another heart" onClick={() => change({ heart: null })}>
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
      {heart ? <FaceUp heart={heart} change={change} /> : <Hearts {...props} />}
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
                Tally
              </a>
              {heart && (
                <Button class="button main" onClick={() => defeat(heart)}>
                  Next heart
                </Button>
              )}
            </div>
          </Dock>
        </>
      )}
    </>
  );
}

function Counsel({ deck }: { deck: CutYourHeartDeck }): VNode {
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

mount((deck: CutYourHeartDeck) => <Counsel deck={deck} />);
