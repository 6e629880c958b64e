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

/** In pixels. */
const [MARGIN, GAP, FACE_GAP, CAPTION] = [28, 26, 8, 32];

interface Props {
  readonly cards: readonly CardView[];
  readonly sides: readonly Side[];
  /** The least width of one face. */
  readonly faceWidth: number;
  readonly selected: string | undefined;
  onSelect(card: CardView): void;
  onOpen(card: CardView, byKeyboard: boolean): void;
  onRemove(card: CardView): void;
}

export function CardGrid({ cards, sides, faceWidth, selected, onSelect, onOpen, onRemove }: Props): VNode {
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

  const room = port.width - 2 * MARGIN + GAP;
  const between = (sides.length - 1) * FACE_GAP;
  const columns = Math.max(1, Math.floor(room / (sides.length * faceWidth + between + GAP)));
  // In whole pixels, since a canvas that lies across them is blurred.
  const face = Math.max(0, Math.floor((room / columns - GAP - between) / sides.length));
  const width = sides.length * face + between;
  const rowHeight = Math.round(view.card ? (face * view.card.height) / view.card.width : face) + CAPTION + GAP;
  const topOf = (index: number): number => MARGIN + Math.floor(index / columns) * rowHeight;

  // When the selected card goes, the one that takes its place is next under the keys.
  const lastActive = useRef(0);
  const found = cards.findIndex(({ id }) => id === selected);
  const active = found < 0 ? Math.max(0, Math.min(lastActive.current, cards.length - 1)) : found;
  lastActive.current = active;
  useLayoutEffect(() => {
    const grid = element.current;
    if (!grid || found < 0) return;
    const top = topOf(found);
    grid.scrollTop = Math.min(top - MARGIN, Math.max(grid.scrollTop, top + rowHeight - grid.clientHeight));
  }, [selected, found < 0, columns, rowHeight]);

  const first = Math.max(0, Math.floor((port.top - MARGIN) / rowHeight) - 1) * columns;
  const end = Math.min(cards.length, (Math.ceil((port.top + port.height) / rowHeight) + 1) * columns);
  const inView = port.width > 0 ? range(Math.max(0, end - first), first) : [];
  const drawn = [...new Set([...inView, active])].filter((index) => index < cards.length).sort((a, b) => a - b);
  const worst = useMemo(() => worstByCard(view.problems), [view.problems]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const card = cards[active];
    if (!card || event.ctrlKey || event.metaKey || event.altKey) return;
    const next = moveInGrid(event.key, active, cards.length, columns, Math.max(1, Math.floor(port.height / rowHeight)));
    if (next !== undefined) onSelect(cards[next] as CardView);
    else if (event.key === 'Enter' || event.key === ' ') onOpen(card, true);
    else if (event.key === 'Delete' && found >= 0) onRemove(card);
    else return;
    event.preventDefault();
  };

  return (
    <div
      class="grid"
      ref={element}
      role="listbox"
      aria-label="Cards"
      aria-activedescendant={cards[active] && `card-${active}`}
      tabIndex={0}
      onScroll={measure}
      onKeyDown={onKeyDown}
    >
      <div style={{ height: `${topOf(cards.length - 1) + rowHeight}px` }}>
        {drawn.map((index) => {
          const card = cards[index] as CardView;
          const left = MARGIN + (index % columns) * (width + GAP);
          return (
            // biome-ignore lint/a11y: the list keeps the focus and takes the keys
            <div
              key={card.id}
              id={`card-${index}`}
              role="option"
              aria-selected={index === found}
              aria-posinset={index + 1}
              aria-setsize={cards.length}
              class={index === active ? 'card active' : 'card'}
              style={{ width: `${width}px`, top: `${topOf(index)}px`, left: `${left}px` }}
              onClick={() => onOpen(card, false)}
            >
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
