// The bar at the far edge of the table, and what its buttons open: the menu, the log, and the rules in short.
import type { VNode } from 'preact';
import { askAbout } from '../ask.js';
import { Button, Icon } from '../controls.js';
import { say } from '../tool.js';
import { type Adapter, type AnyMove, wordsOf } from './adapter.js';
import { type Match, wordsFor } from './match.js';
import { Sheet } from './sheets.js';

export type PanelName = 'menu' | 'log' | 'help';

interface TopProps {
  readonly title: string;
  readonly progress: string | undefined;
  readonly onOpen: (panel: PanelName) => void;
}

export function Top({ title, progress, onOpen }: TopProps): VNode {
  const opener = (panel: PanelName): VNode => (
    <Button class="opener" label={say(`site.play.table.${panel}`)} onClick={() => onOpen(panel)}>
      <Icon name={panel} />
    </Button>
  );
  return (
    <div class="table-top">
      {opener('menu')}
      <div>
        <h1 class="heading">{title}</h1>
        <p class="eyebrow">{progress}</p>
      </div>
      {opener('log')}
      {opener('help')}
    </div>
  );
}

interface PanelProps {
  readonly name: PanelName;
  readonly adapter: Adapter;
  readonly match: Match;
  readonly reader: number | null;
  /** Absent while no move can be made. */
  readonly onMove: ((move: AnyMove) => void) | undefined;
  readonly onLeave: () => void;
  readonly onClose: () => void;
}

export function Panel(props: PanelProps): VNode {
  const Content = { menu: Menu, log: Log, help: HowToPlay }[props.name];
  return (
    <Sheet title={say(`site.play.table.${props.name}`)} onClose={props.onClose}>
      <Content {...props} />
    </Sheet>
  );
}

function Menu({ adapter, match, onMove, onLeave, onClose }: PanelProps): VNode {
  const leave = async (): Promise<void> => {
    if (adapter.game.result(match.state) || (await askAbout('site.play.table.leave'))) onLeave();
  };
  const play = (move: AnyMove): void => {
    onClose();
    onMove?.(move);
  };
  return (
    <>
      {onMove && adapter.anytime?.map(({ label, move }) => <Button onClick={() => play(move)}>{label}</Button>)}
      <a class="button" href="index.html">
        <Icon name="index" />
        {say('site.play.table.home')}
      </a>
      <Button onClick={leave}>{say('site.play.table.leave.action')}</Button>
    </>
  );
}

function Log({ match: { log }, reader }: PanelProps): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
    <ol class="moves" tabIndex={0} aria-label={say('site.play.table.log')}>
      {log.toReversed().map((entry) => (
        <li key={entry.move}>{wordsFor(entry, reader)}</li>
      ))}
    </ol>
  );
}

function HowToPlay({ adapter: { name, steps, reference } }: PanelProps): VNode {
  const words = wordsOf(name);
  return (
    <>
      <p>{words('goal')}</p>
      <ol class="how">
        {steps.map((step) => (
          <li>
            <b>{words(`steps.${step}.prompt`)}</b> {words(`steps.${step}.tip`)}
          </li>
        ))}
      </ol>
      {reference}
      <p class="hint">{say('site.play.table.controls')}</p>
      <a class="button" href="rules.html">
        <Icon name="rules" />
        {say('site.play.table.rules')}
      </a>
    </>
  );
}
