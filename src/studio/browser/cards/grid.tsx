// Every card of a deck, of which only the rows in view exist.
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Side } from '../../../layout/frame.js';
import { range } from '../../../rules/lists.js';
import type { CardView, ProblemView } from '../../protocol.js';
import { useStudio } from '../context.js';
import { Face } from '../drawing/face.js';
import { Icon } from '../icons.js';
import { moveInGrid } from '../keys.js';
import { Sentence } from '../problems.js';
import { homeOf } from './actions.js';
import { useDragging } from './dragging.js';

/** In pixels. */
const [FACE_GAP, CAPTION, NARROW] = [8, 32, 720];

interface Props {
  readonly cards: readonly CardView[];
  readonly sides: readonly Side[];
  /** The least width of one face. */
  readonly faceWidth: number;
  readonly selected: string | undefined;
  /** The ids of those that are selected together, while the user is selecting. */
  readonly ticks: ReadonlySet<string> | undefined;
  /** The cards that are dragged along with one. Undefined if none can be moved. */
  movingWith?(card: CardView): readonly CardView[];
  onTick?(cards: readonly CardView[], isOn: boolean): void;
  onNudge?(card: CardView, places: number): void;
  onSelect(card: CardView): void;
  onOpen(card: CardView, byKeyboard: boolean): void;
  onRemove(card: CardView): void;
}

export function CardGrid(props: Props): VNode {
  const { cards, faceWidth, selected, ticks, onSelect, onOpen, onTick, onNudge, onRemove } = props;
  const { view } = useStudio();
  const element = useRef<HTMLDivElement>(null);
  const [port, setPort] = useState({ width: 0, height: 0, top: 0 });
  const measure = (): void => {
    const { clientWidth: width = 0, clientHeight: height = 0, scrollTop: top = 0 } = element.current ?? {};
    setPort({ width, height, top });
  };
  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    observer.observe(element.current as Element);
    measure();
    return () => observer.disconnect();
  }, []);

  const [margin, gap] = port.width < NARROW ? [16, 22] : [28, 26];
  const room = port.width - 2 * margin + gap;
  const least = faceWidth * (port.width < NARROW ? 0.85 : 1);
  const fitting = (faces: number): number =>
    Math.max(1, Math.floor(room / (faces * (least + FACE_GAP) - FACE_GAP + gap)));
  // Several cannot be picked if only one is in view.
  const sides = ticks && fitting(props.sides.length) === 1 ? props.sides.slice(0, 1) : props.sides;
  const columns = fitting(sides.length);
  const between = (sides.length - 1) * FACE_GAP;
  // In whole pixels, since a canvas that lies across them is blurred.
  const face = Math.max(0, Math.floor((room / columns - gap - between) / sides.length));
  const width = sides.length * face + between;
  const rowHeight = Math.round(view.card ? (face * view.card.height) / view.card.width : face) + CAPTION + gap;
  const topOf = (index: number): number => margin + Math.floor(index / columns) * rowHeight;

  // When the selected card goes, the one that takes its place is next under the keys.
  const lastActive = useRef(0);
  const found = cards.findIndex(({ id }) => id === selected);
  const active = found < 0 ? Math.max(0, Math.min(lastActive.current, cards.length - 1)) : found;
  lastActive.current = active;
  // A card that is moved by the keys is followed.
  const [isFollowing, setFollowing] = useState(false);
  useLayoutEffect(() => {
    const grid = element.current;
    if (!grid || found < 0) return;
    const top = topOf(found);
    grid.scrollTop = Math.min(top - margin, Math.max(grid.scrollTop, top + rowHeight - grid.clientHeight));
  }, [selected, isFollowing ? found : found < 0, columns, rowHeight]);

  const first = Math.max(0, Math.floor((port.top - margin) / rowHeight) - 1) * columns;
  const end = Math.min(cards.length, (Math.ceil((port.top + port.height) / rowHeight) + 1) * columns);
  const inView = port.width > 0 ? range(Math.max(0, end - first), first) : [];
  const dragging = useDragging(props.movingWith, columns === 1);
  const grabbed = dragging.grabbed ? cards.indexOf(dragging.grabbed) : -1;
  const drawn = [...new Set([...inView, active, grabbed])].filter((index) => cards[index]).sort((a, b) => a - b);
  const worst = useMemo(() => worstByCard(view.problems), [view.problems]);

  const upTo = (index: number): CardView[] => cards.slice(Math.min(active, index), Math.max(active, index) + 1);
  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, shiftKey, altKey, ctrlKey, metaKey } = event;
    const card = cards[active];
    if (!card) return;
    const next = moveInGrid(key, active, cards.length, columns, Math.max(1, Math.floor(port.height / rowHeight)));
    setFollowing(altKey);
    if (ctrlKey || metaKey) {
      if (key !== 'a' || !onTick) return;
      onTick(cards, true);
    } else if (altKey) {
      const places = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[key];
      if (!places || !onNudge) return;
      onSelect(card);
      onNudge(card, places);
    } else if (next !== undefined) {
      if (shiftKey) onTick?.(upTo(next), true);
      onSelect(cards[next] as CardView);
    } else if (key === ' ' && ticks) onTick?.([card], !ticks.has(card.id));
    else if (key === 'Enter' || key === ' ') onOpen(card, true);
    else if (key === 'Delete' && (found >= 0 || ticks)) onRemove(card);
    else return;
    event.preventDefault();
  };
  const onClick = (index: number, { shiftKey, ctrlKey, metaKey }: MouseEvent): void => {
    const card = cards[index] as CardView;
    if (!onTick || !(ticks || shiftKey || ctrlKey || metaKey)) onOpen(card, false);
    else if (shiftKey) onTick(found < 0 ? [card] : upTo(index), true);
    // The card that was selected alone is the first of several.
    else if (!ticks) onTick(found < 0 ? [card] : [cards[found] as CardView, card], true);
    else onTick([card], !ticks.has(card.id));
    onSelect(card);
  };

  return (
    <div
      class={`grid${ticks ? ' selecting' : ''}${columns === 1 ? ' column' : ''}`}
      ref={element}
      role="listbox"
      aria-label="Cards"
      aria-multiselectable={ticks && true}
      aria-activedescendant={cards[active] && `card-${active}`}
      tabIndex={0}
      onScroll={measure}
      onKeyDown={onKeyDown}
    >
      <div style={{ height: `${topOf(cards.length - 1) + rowHeight}px` }}>
        {drawn.map((index) => {
          const card = cards[index] as CardView;
          const left = margin + (index % columns) * (width + gap);
          return (
            // biome-ignore lint/a11y: the list keeps the focus and takes the keys
            <div
              key={card.id}
              id={`card-${index}`}
              role="option"
              aria-selected={ticks ? ticks.has(card.id) : index === found}
              aria-posinset={index + 1}
              aria-setsize={cards.length}
              class={`card${index === active ? ' active' : ''}${dragging.classOf(card)}`}
              style={{ width: `${width}px`, top: `${topOf(index)}px`, left: `${left}px` }}
              onClick={(event) => onClick(index, event)}
              {...dragging.handlersOf(card)}
            >
              {ticks && homeOf(view, card) && (
                <span class="ticked">
                  <Icon name="tick" />
                </span>
              )}
              <Tile card={card} sides={sides} problem={worst.get(card.id)} />
            </div>
          );
        })}
      </div>
    </div>
  );
}

function Tile({ card, sides, problem }: { card: CardView; sides: readonly Side[]; problem?: ProblemView }): VNode {
  const { label, reference, copies, parts, staleDeckHash } = card;
  return (
    <>
      <div class="faces">
        {sides.map((side) => (
          <Face key={side} side={side} card={card} />
        ))}
        {problem && (
          <p class={`flag ${problem.severity}`}>
            <Icon name="problems" />
            <span>
              <Sentence text={problem.code === 'text-too-long' ? 'The words do not fit.' : problem.message} />
            </span>
          </p>
        )}
      </div>
      <p class="caption">
        <b>{label}</b>
        <span>{staleDeckHash ? 'as it last was' : reference && !label.includes(reference) && reference}</span>
        {parts && <span class="copies">on {parts} cards</span>}
        {copies > 1 && <span class="copies">× {copies}</span>}
      </p>
    </>
  );
}

function worstByCard(problems: readonly ProblemView[]): Map<string | undefined, ProblemView> {
  const worst = new Map<string | undefined, ProblemView>();
  for (const problem of problems) if (worst.get(problem.card)?.severity !== 'error') worst.set(problem.card, problem);
  return worst;
}
