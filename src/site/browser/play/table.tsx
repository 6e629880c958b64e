// The one table at which every game is played.
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../controls.js';
import { TALLNESS } from '../face.js';
import { type Change, say } from '../tool.js';
import { type Adapter, type AnyMove, wordsOf } from './adapter.js';
import { Clock } from './clock.js';
import { useHold } from './hold.js';
import {
  afterBots,
  afterRecap,
  type Match,
  namesOf,
  newsFor,
  peopleOf,
  played,
  playedByAll,
  readerOf,
  recapOf,
} from './match.js';
import { News } from './news.js';
import { useIsInSight, usePace } from './pace.js';
import { Panel, type PanelName, Top } from './panels.js';
import { Ending, Seats } from './seats.js';
import { Opened } from './sheets.js';
import { Curtain, HandTray, MainAction, Prompt } from './tray.js';
import { TableZone } from './zones.js';

interface TableProps {
  readonly adapter: Adapter;
  readonly match: Match;
  readonly practised: Readonly<Record<string, number>>;
  readonly onChange: Change<{ match: Match; practised: Record<string, number> }>;
  readonly onAgain: () => void;
  readonly onLeave: () => void;
}

export function Table({ adapter, match, practised, onChange, onAgain, onLeave }: TableProps): VNode {
  const { game } = adapter;
  const words = wordsOf(adapter.name);
  const names = namesOf(match.chairs);
  const goOn = (next: Match): void => onChange({ match: next });
  const [panel, setPanel] = useState<PanelName | null>(null);
  const isInSight = useIsInSight();
  // It is never saved, so a reload hides the hand. So does putting the phone to sleep.
  const [claimed, setClaimed] = useState<number | null>(null);
  useLayoutEffect(() => setClaimed(null), [isInSight]);

  const [toMove, people, recap] = [game.toMove(match.state), peopleOf(match), recapOf(adapter, match)];
  const result = recap ? null : game.result(match.state);
  const underWay = !recap && !result;
  const reader = underWay || people.length === 1 ? readerOf(adapter, match, claimed) : null;
  const botsTurn = underWay && !people.includes(toMove);

  const timesOf = (step: string): number => practised[`${adapter.name} ${step}`] ?? 0;
  const onMove = (move: AnyMove, step: string): void =>
    onChange({
      match: played(adapter, match, move, toMove),
      practised: { ...practised, [`${adapter.name} ${step}`]: timesOf(step) + 1 },
    });
  const hold = useHold(adapter, match, { reader, acting: underWay && reader === toMove, onMove });
  const { scene, turn, handling } = hold;
  const clock = turn?.clock;
  const isWatched = isInSight && !panel && !hold.open;
  usePace(adapter, match, { isWatched, botsTurn, seconds: clock?.seconds, onChange: goOn });

  // When the control that had the focus has gone, the focus goes to what is asked next.
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const isLost = document.activeElement?.matches('body, main');
    if (isLost) root.current?.querySelector<HTMLElement>('.prompt')?.focus({ preventScroll: true });
  });

  const name = names[toMove] ?? '';
  const prompt = (): string => {
    if (recap) return recap.title;
    if (result) return game.describe(result, { names, you: reader });
    if (!turn) return say(botsTurn ? 'site.play.table.waiting' : 'site.play.table.pass', { name });
    const asked = words(`steps.${turn.step}.prompt`);
    return people.length > 1 ? say('site.play.table.addressed', { name, prompt: asked }) : asked;
  };
  const tip = turn && timesOf(turn.step) <= people.length ? words(`steps.${turn.step}.tip`) : recap?.note;
  const shown = recap ?? (result ? undefined : scene);

  return (
    <div class="play" style={{ '--tall': TALLNESS }} ref={root}>
      <div class="cloth banner">
        <Top title={words('title')} progress={underWay ? scene.progress : undefined} onOpen={setPanel} />
        <Seats setup={match} standings={scene.standings} lit={result?.winners ?? (recap ? [] : [toMove])} />
        {/* Even how far it is scrolled may tell of a hand. */}
        <Felt key={recap ? match.moves : `for ${reader}`}>
          {shown?.zones.map((zone, index) => (
            <TableZone key={index} zone={zone} handling={handling} />
          ))}
          {shown?.board}
          {result && (
            <Ending
              title={prompt()}
              cover={adapter.cover}
              setup={match}
              standings={scene.standings}
              lit={result.winners}
            />
          )}
        </Felt>
      </div>
      <News entries={newsFor(match.log, reader ?? toMove)} reader={reader} isUnseen={!underWay} />
      <div class="tray">
        <Prompt text={prompt()} tip={tip} hold={hold}>
          {turn && clock && match.deadline !== null && (
            <Clock deadline={match.deadline} onTime={() => onMove(clock.move, turn.step)} />
          )}
        </Prompt>
        {recap ? (
          <MainAction label={say('site.play.table.carryOn')} onClick={() => goOn(afterRecap(adapter, match, recap))} />
        ) : result ? (
          <MainAction label={say('site.play.table.again')} onClick={onAgain}>
            <Button onClick={onLeave}>{say('site.tool.newGame')}</Button>
          </MainAction>
        ) : reader === null && !botsTurn ? (
          <Curtain back={adapter.back} name={name} onClaim={() => setClaimed(match.handovers)} />
        ) : (
          <HandTray
            key={reader}
            hold={hold}
            isHidden={reader === null}
            onSkip={() => goOn(afterBots(adapter, match))}
          />
        )}
      </div>
      <Opened hold={hold} />
      {panel && (
        <Panel
          name={panel}
          adapter={adapter}
          match={match}
          reader={reader}
          onMove={underWay ? (move) => goOn(playedByAll(adapter, match, move)) : undefined}
          onLeave={onLeave}
          onClose={() => setPanel(null)}
        />
      )}
    </div>
  );
}

function Felt({ children }: { children: ComponentChildren }): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
    <section class="felt" aria-label={say('site.play.table.felt')} tabIndex={0}>
      <div>{children}</div>
    </section>
  );
}
