// Cards on the table and in the hand.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Icon } from '../controls.js';
import { Face } from '../face.js';
import { say } from '../tool.js';
import { type Action, type Adapter, numbersFrom, type Spot, type Zone } from './adapter.js';

/** How the table answers to its cards and buttons. */
export interface Handling {
  readonly adapter: Adapter;
  /** False while it is not the reader's turn, when a card can only be looked at. */
  readonly acting: boolean;
  isPicked(zone: Zone, index: number): boolean;
  pick(zone: Zone, index: number): void;
  enlarge(zone: Zone, index: number): void;
  act(action: Action): void;
  /** The classes and the ARIA state that show whether an action is legal, and whether the hint points to it. */
  stateOf(action: Action): { readonly classes: string; readonly refused: boolean };
}

/** A phone's row has room for a thumb on this many overlapping cards. */
const MOST_IN_A_ROW = 8;

export function CardFace({ spot: { card, face = card, faceDown } }: { spot: Spot }): VNode {
  return <Face id={face} side={faceDown ? 'back' : 'front'} />;
}

export function nameOfSpot({ card, faceDown, caption }: Spot, { game }: Adapter): string {
  const name = faceDown ? undefined : game.cardName(card);
  return [...new Set([name, caption])].filter(Boolean).join(', ');
}

function descriptionOf({ card, faceDown, mark }: Spot, { textOf }: Adapter): string {
  return [mark && say(`site.play.table.marks.${mark}`), !faceDown && textOf?.(card)].filter(Boolean).join(' ');
}

function Marked({ mark }: Pick<Spot, 'mark'>): VNode | null {
  if (!mark) return null;
  return (
    <span class="badge">
      <Icon name={{ good: 'yes', bad: 'no', new: 'more' }[mark]} />
    </span>
  );
}

interface ZoneProps {
  readonly zone: Zone;
  readonly handling: Handling;
}

/** Copies of a card are told apart, so that only one that has just arrived is seen to arrive. */
function keyOf(spots: readonly Spot[], index: number): string {
  const card = spots[index]?.card;
  return `${card} ${spots.slice(0, index).filter((other) => other.card === card).length}`;
}

/** One stop for Tab. The arrows, Home and End move along it, and Z enlarges. */
export function Cards({ zone, handling }: ZoneProps): VNode {
  const { spots, gaps = 0, layout } = zone;
  const { adapter, acting } = handling;
  const list = useRef<HTMLUListElement>(null);
  const [visited, setVisited] = useState(0);
  const stop = Math.min(visited, spots.length - 1);
  const buttonAt = (index: number): HTMLElement | undefined => list.current?.querySelectorAll('button')[index];

  // A hint may choose a card that is out of sight.
  const picks = spots.flatMap((_, index) => (handling.isPicked(zone, index) ? index : []));
  useLayoutEffect(() => {
    if (picks.includes(stop) || list.current?.contains(document.activeElement)) return;
    buttonAt(picks[0] ?? -1)?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [picks.join()]);

  // So may a card that has just been drawn.
  const drawn = spots.findIndex(({ mark }) => mark === 'new');
  useLayoutEffect(() => {
    buttonAt(drawn)?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [spots[drawn]?.card]);

  const onKeyDown = (event: KeyboardEvent, index: number): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const onward = list.current?.matches(':dir(rtl)') ? -1 : 1;
    const steps = { ArrowRight: onward, ArrowLeft: -onward, ArrowDown: 1, ArrowUp: -1 };
    const step = new Map(Object.entries({ ...steps, Home: -index, End: spots.length - 1 - index })).get(event.key);
    if (step !== undefined) buttonAt(index + step)?.focus();
    else if (event.key.toLowerCase() === 'z') handling.enlarge(zone, index);
    else return;
    event.preventDefault();
  };

  const count = spots.length + gaps;
  const rows = Math.ceil(count / MOST_IN_A_ROW) || 1;
  const columns = Math.ceil(count / rows) || 1;
  // The short row is the one behind, so that the front row is whole.
  const style = { '--count': count, '--columns': columns, '--indent': (rows * columns - count) % columns };
  return (
    <ul class={`spots as-${layout}`} style={style} ref={list}>
      {spots.map((spot, index) => {
        const action = acting ? spot.action : undefined;
        const state = action && handling.stateOf(action);
        const canPick = acting && zone.pick !== undefined;
        const tap = (): void => {
          if (action) handling.act(action);
          else if (canPick) handling.pick(zone, index);
          else handling.enlarge(zone, index);
        };
        return (
          <li key={keyOf(spots, index)} class={spot.mark && `is-${spot.mark}`}>
            <button
              type="button"
              class={`spot ${state?.classes ?? (canPick ? 'legal' : '')}`}
              tabIndex={index === stop ? 0 : -1}
              aria-label={[action?.label, nameOfSpot(spot, adapter)].filter(Boolean).join(': ')}
              aria-description={descriptionOf(spot, adapter)}
              aria-pressed={canPick ? handling.isPicked(zone, index) : undefined}
              aria-disabled={state?.refused}
              onClick={tap}
              onFocus={() => setVisited(index)}
              onKeyDown={(event) => onKeyDown(event, index)}
              onContextMenu={(event) => {
                event.preventDefault();
                handling.enlarge(zone, index);
              }}
            >
              <CardFace spot={spot} />
              <Marked mark={spot.mark} />
            </button>
            {(spot.caption || spot.note) && (
              <p class="caption">
                <b>{spot.caption}</b> {spot.note}
              </p>
            )}
          </li>
        );
      })}
      {numbersFrom(1, gaps).map(() => (
        <li aria-hidden="true">
          <span class="spot to-come" />
        </li>
      ))}
    </ul>
  );
}

function Fan({ zone, handling }: ZoneProps): VNode {
  const { title, note, spots, gaps = 0, mark } = zone;
  const action = handling.acting ? zone.action : undefined;
  const state = action && handling.stateOf(action);
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (state?.classes) button.current?.scrollIntoView({ block: 'nearest' });
  }, [state?.classes]);
  const names = spots.map((spot) => nameOfSpot(spot, handling.adapter)).join('; ');
  return (
    <button
      type="button"
      ref={button}
      style={{ '--count': Math.max(spots.length + gaps, 1) }}
      class={`card-fan ${mark ? `is-${mark}` : ''} ${state?.classes ?? ''}`}
      aria-disabled={state?.refused ?? spots.length === 0}
      aria-description={names}
      onClick={() => (action ? handling.act(action) : handling.enlarge(zone, 0))}
    >
      {action && <span class="unseen">{action.label}: </span>}
      <b>
        <Marked mark={mark} /> {title}
      </b>
      <span class="fanned">
        {spots.map((spot, index) => (
          <span key={keyOf(spots, index)} class="spot">
            <CardFace spot={spot} />
          </span>
        ))}
        {numbersFrom(1, gaps).map(() => (
          <span class="spot to-come" />
        ))}
      </span>
      {note && <span class="caption">{note}</span>}
    </button>
  );
}

export function TableZone({ zone, handling }: ZoneProps): VNode {
  if (zone.layout === 'fan') return <Fan zone={zone} handling={handling} />;
  return (
    <div class={`zone zone-${zone.layout} ${zone.mark ? `is-${zone.mark}` : ''}`}>
      <h2>{zone.title}</h2>
      <Cards zone={zone} handling={handling} />
      {zone.note && <p class="caption">{zone.note}</p>}
    </div>
  );
}

export function Cover({ cards }: { cards: readonly string[] }): VNode {
  return (
    <span class="cover">
      {cards.map((card) => (
        <Face id={card} />
      ))}
    </span>
  );
}

/** In place of a hand that is not the reader's to see. */
export function HiddenHand({ back }: Pick<Adapter, 'back'>): VNode {
  return (
    <span class="cover hidden-hand" role="img" aria-label={say('site.play.table.hidden')}>
      {numbersFrom(1, 3).map(() => (back ? <Face id={back} side="back" /> : <span class="face banner" />))}
    </span>
  );
}
