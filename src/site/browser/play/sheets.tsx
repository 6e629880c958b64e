// What opens over the table: a card at full size, or a choice.
import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button, Icon } from '../controls.js';
import { Face, partsOf } from '../face.js';
import { say } from '../tool.js';
import type { Action, Zone } from './adapter.js';
import type { Hold } from './hold.js';
import { CardFace, type Handling, nameOfSpot } from './zones.js';

interface SheetProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly onKeyDown?: (event: KeyboardEvent) => void;
  readonly children: ComponentChildren;
}

export function Sheet({ title, onClose, onKeyDown, children }: SheetProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const [element, opener] = [dialog.current, document.activeElement];
    element?.showModal();
    return () => {
      element?.close();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);
  return (
    <dialog
      class="sheet"
      ref={dialog}
      aria-labelledby={heading}
      onCancel={onClose}
      onKeyDown={onKeyDown}
      onClick={({ target }) => target === dialog.current && onClose()}
    >
      <div class="stack">
        <div class="split">
          <h2 id={heading} aria-live="polite">
            {title}
          </h2>
          <Button label={say('site.play.table.close')} onClick={onClose}>
            <Icon name="no" />
          </Button>
        </div>
        {children}
      </div>
    </dialog>
  );
}

interface EnlargedProps {
  readonly zone: Zone;
  readonly first: number;
  readonly handling: Handling;
  readonly onClose: () => void;
}

function Enlarged({ zone, first, handling, onClose }: EnlargedProps): VNode | null {
  const [index, setIndex] = useState(first);
  const { spots } = zone;
  const spot = spots[index];
  if (!spot) return null;
  const turn = (step: number): void => setIndex((index + step + spots.length) % spots.length);
  const onKeyDown = ({ key }: KeyboardEvent): void => {
    const onward = document.dir === 'rtl' ? -1 : 1;
    if (key === 'ArrowRight' || key === 'ArrowLeft') turn(key === 'ArrowRight' ? onward : -onward);
  };
  const pager = (step: number, key: string): VNode => (
    <Button label={say(`site.play.table.${key}`)} onClick={() => turn(step)}>
      <Icon name={key} />
    </Button>
  );
  return (
    <Sheet title={nameOfSpot(spot, handling.adapter)} onClose={onClose} onKeyDown={onKeyDown}>
      <div class="enlarged">
        {spot.faceDown ? <CardFace spot={spot} /> : partsOf(spot.face ?? spot.card).map((id) => <Face id={id} />)}
      </div>
      <p class="unseen" aria-live="polite">
        {!spot.faceDown && handling.adapter.textOf?.(spot.card)}
      </p>
      <div class="actions">
        {spots.length > 1 && pager(-1, 'previous')}
        {handling.acting && zone.pick && (
          <Button pressed={handling.isPicked(zone, index)} onClick={() => handling.pick(zone, index)}>
            {say('site.play.table.pick')}
          </Button>
        )}
        {spots.length > 1 && pager(1, 'next')}
      </div>
    </Sheet>
  );
}

export function ActionButton({ action, handling }: { action: Action; handling: Handling }): VNode {
  const { classes, refused } = handling.stateOf(action);
  return (
    <button
      type="button"
      class={`button ${action.main ? 'main' : ''} ${classes}`}
      aria-disabled={refused}
      onClick={() => handling.act(action)}
    >
      {action.card && <Face id={action.card} />}
      {action.label}
    </button>
  );
}

export function Choices({ actions, handling }: { actions: readonly Action[]; handling: Handling }): VNode {
  return (
    <div class="options">
      {actions.map((action) => (
        <ActionButton key={action.label} action={action} handling={handling} />
      ))}
    </div>
  );
}

/** Whatever a tap on the table has opened. */
export function Opened({ hold: { open, handling, close } }: { hold: Hold }): VNode | null {
  if (!open) return null;
  if ('zone' in open) return <Enlarged zone={open.zone} first={open.index} handling={handling} onClose={close} />;
  const { label, question = label, choices = [] } = open.choices;
  return (
    <Sheet key={question} title={question} onClose={close}>
      <Choices actions={choices} handling={handling} />
    </Sheet>
  );
}
