import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { ListFindings, RowState, RowView } from '../../lists.js';
import { isSame } from '../../patch.js';
import { Button } from '../controls.js';
import { paint } from '../drawing/canvas.js';
import { open } from '../drawing/sketches.js';
import { Icon } from '../icons.js';
import { Remarks } from '../problems.js';
import type { ListState } from './state.js';

const STATES: Readonly<Record<RowState, string>> = {
  new: 'New',
  changed: 'Changes a card',
  kept: 'In the deck already',
  wrong: 'To mend',
  'left-out': 'Left out',
  headings: 'Headings',
  'no-card': 'No card of its own',
  unread: 'Not read yet',
};

/** About as many letters as a line of a cell's box holds. */
const LINE_LENGTH = 36;
const MOST_LINES = 4;

interface Props {
  readonly row: RowView;
  readonly found: ListFindings;
  readonly deck: string;
  readonly mend: readonly string[] | null | undefined;
  readonly onMend: ListState['mend'];
}

export function RowTile({ row, found, deck, mend, onMend }: Props): VNode {
  const { key, number, cards, cardCount, problems } = row;
  const state = mend === null ? 'left-out' : row.state === 'left-out' ? 'unread' : row.state;
  const [card] = state === 'left-out' ? [] : cards;
  const isMended = Boolean(mend);
  const set = (cells: readonly string[] | null | undefined): void => onMend({ [key]: cells });
  return (
    <li class={`list-row ${state}`} aria-label={`Row ${number}`}>
      <div class="row-cards">
        {card ? (
          cards.map(({ id, label }) => <Front key={id} id={id} label={label} found={found} deck={deck} />)
        ) : (
          <div class="face blank">{state === 'wrong' && <Icon name="problems" />}</div>
        )}
      </div>
      <div class="row-words">
        <header>
          <b>Row {number}</b>
          <span class="tag">{cardCount > 1 && state === 'new' ? `${cardCount} new cards` : STATES[state]}</span>
          {isMended && (
            <Button
              variant="bare"
              icon="undo"
              label={`Put row ${number} back as it was`}
              onClick={() => set(undefined)}
            />
          )}
          <Button
            variant="bare"
            icon={mend === null ? 'add' : 'close'}
            label={mend === null ? `Take row ${number} in again` : `Leave out row ${number}`}
            onClick={() => set(mend === null ? undefined : null)}
          />
        </header>
        {mend === null ? (
          <s>{row.cells.filter(Boolean).join(' · ')}</s>
        ) : (
          <Cells row={row} found={found} mend={mend} onChange={(cells) => set(cells)} />
        )}
        {mend !== null && <Remarks problems={problems} />}
      </div>
    </li>
  );
}

type CellsProps = Pick<Props, 'row' | 'found'> & {
  readonly mend: readonly string[] | undefined;
  onChange(cells: readonly string[] | undefined): void;
};

function Cells({ row, found: { headings }, mend, onChange }: CellsProps): VNode {
  const names = headings && row.number > headings.number ? headings.cells : [];
  const columns = Array.from({ length: Math.max(names.length, row.cells.length) }, (_, column) => column);
  const original = columns.map((column) => row.cells[column] ?? '');
  const cells = columns.map((column) => mend?.[column] ?? original[column] ?? '');
  // An empty cell is offered once the row needs work, and then stays while it is typed in.
  const isOpen = useRef(false);
  isOpen.current ||= mend !== undefined || row.problems.length > 0;
  const shown = columns.filter((column) => original[column] || cells[column] || (isOpen.current && names[column]));
  const type = (column: number, typed: string): void => {
    const next = cells.with(column, typed);
    onChange(isSame(next, original) ? undefined : next);
  };
  return (
    <div class="cells">
      {shown.map((column) => {
        const name = names[column] || (shown.length > 1 ? `Cell ${column + 1}` : 'Words');
        const cell = cells[column] ?? '';
        const lines = cell.split('\n').reduce((sum, line) => sum + Math.ceil((line.length + 1) / LINE_LENGTH), 0);
        return (
          <label key={column} class={(original[column] ?? '').length > LINE_LENGTH / 2 ? 'long' : undefined}>
            <span class="unseen">Row {row.number}: </span>
            <span class={names[column] ? undefined : 'unseen'}>{name}</span>
            <textarea
              rows={Math.min(lines, MOST_LINES)}
              value={cell}
              aria-invalid={row.state === 'wrong' || undefined}
              onInput={({ currentTarget }) => type(column, currentTarget.value)}
              onKeyDown={(event) =>
                event.key === 'Enter' && !event.shiftKey && !event.isComposing && event.preventDefault()
              }
            />
          </label>
        );
      })}
    </div>
  );
}

function Front({ id, label, found, deck }: Pick<Props, 'found' | 'deck'> & { id: string; label: string }): VNode {
  const { book, card } = found;
  const element = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = element.current as HTMLCanvasElement;
    if (!book || !card) return;
    const opened = open(deck, book);
    let isWanted = true;
    // It calls back at once, and again whenever the size changes.
    const observer = new ResizeObserver(async () => {
      const sketch = (await opened).get(id);
      const [width = 0, height = 0] = [canvas.clientWidth, canvas.clientHeight].map((side) =>
        Math.round(side * devicePixelRatio),
      );
      if (!isWanted || !sketch || width < 1 || height < 1) return;
      paint(canvas, sketch, { x: 0, y: 0, width: card.width, height: card.height }, width, height);
      canvas.dataset.drawing = sketch.key;
    });
    observer.observe(canvas);
    return () => {
      isWanted = false;
      observer.disconnect();
    };
  }, [book?.faces[id]]);
  return (
    <div class="face">
      <canvas ref={element} role="img" aria-label={`Front of ${label}`} />
    </div>
  );
}
