// Cut Your Heart: The Counsel picks the heart, rules on each sword, and keeps the tally.

import type { ComponentChild, VNode } from 'preact';
import { range } from '../../../../rules/lists.js';
import { CUT_YOUR_HEART } from '../../../../rules/numbers.js';
import { Button, Dock, Switch } from '../../../../site/browser/controls.js';
import { UndoRedo, useHistory } from '../../../../site/browser/history.js';
import { Players } from '../../../../site/browser/players.js';
import { mount, say, useNewScreen } from '../../../../site/browser/tool.js';
import { FaceUp, HeartActions, Hearts, Lots, LotsActions, Scored } from '../counsel/hearts.js';
import { NOT_STARTED, type PicturedDeck, type Props, type State, saved } from '../counsel/state.js';
import { LookUp, Ruling, RulingActions } from '../counsel/swords.js';
import { Result, Tally, TieBreak } from '../counsel/tally.js';

const HOUSE_OPTIONS = ['missPenalty', 'goldAfterMisses'] as const;

function Setup({ state, act }: Props): VNode {
  return (
    <>
      <p class="hint">{say('site.counsel.intro')}</p>
      <Players names={state.names} seats={CUT_YOUR_HEART} onChange={(names, ...step) => act({ names }, ...step)} />
      {HOUSE_OPTIONS.map((option) => {
        const name = say(`site.counsel.${option}`);
        return (
          <Switch
            label={name}
            note={say(`site.counsel.${option}Note`)}
            on={state[option]}
            onChange={(on) => act({ [option]: on }, say('site.tool.switched', { name, on }))}
          />
        );
      })}
      <details class="panel care">
        <summary>{say('cards.care.title')}</summary>
        {['pass', 'listen', 'help'].map((point) => (
          <p>
            <b>{say(`cards.care.${point}Heading`)}.</b> {say(`cards.care.${point}`)}
          </p>
        ))}
      </details>
    </>
  );
}

interface Screen {
  readonly page: ComponentChild;
  readonly dock?: ComponentChild;
}

function screenOf(props: Props): Screen {
  const { deck, state, act } = props;
  if (state.phase === 'setup') {
    const start = say('site.players.start');
    const button = (
      <Button class="button main" onClick={() => act({ phase: 'play' }, start)}>
        {start}
      </Button>
    );
    return { page: <Setup {...props} />, dock: <div class="actions">{button}</div> };
  }
  if (state.phase === 'over') return { page: <Result {...props} />, dock: <TieBreak {...props} /> };

  const heart = deck.hearts.find(({ id }) => id === state.heart);
  if (!heart) return { page: <Hearts {...props} /> };

  const onHeart = { ...props, heart };
  const faceUp = <FaceUp {...onHeart} />;
  if (state.drawingLots) return { page: [faceUp, <Lots {...props} />], dock: <LotsActions {...onHeart} /> };
  const sword = deck.swords.find(({ id }) => id === state.sword);
  if (sword)
    return {
      page: [faceUp, <Ruling {...onHeart} sword={sword} />],
      dock: <RulingActions {...onHeart} sword={sword} />,
    };
  return { page: [faceUp, <Scored {...onHeart} />, <LookUp {...props} />], dock: <HeartActions {...onHeart} /> };
}

function Counsel({ deck }: { deck: PicturedDeck }): VNode {
  const names = range(CUT_YOUR_HEART.minPlayers).map(() => '');
  const fresh: State = { ...NOT_STARTED, names, missPenalty: false, goldAfterMisses: false };
  const [state, act, history] = useHistory('counsel', saved, fresh);
  useNewScreen(`${state.phase} ${state.heart} ${state.sword} ${state.drawingLots}`);
  const props = { deck, state, act };
  const { page, dock } = screenOf(props);
  return (
    <>
      {page}
      {state.phase !== 'setup' && <Tally {...props} />}
      <Dock>
        {dock}
        <div class="split">
          <UndoRedo history={history} />
          {state.phase === 'play' && (
            <a class="button" href="#tally">
              {say('site.counsel.tally')}
            </a>
          )}
        </div>
        <p class="unseen" role="status">
          {state.phase === 'play' && !history.redoes && history.undoes}
        </p>
      </Dock>
    </>
  );
}

mount((deck: PicturedDeck) => <Counsel deck={deck} />);
