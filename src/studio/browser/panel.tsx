import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from './controls.js';
import { useShortcuts } from './keys.js';

interface Props {
  readonly title: string;
  readonly eyebrow?: string;
  /** Whenever this changes to a value other than 0, the panel takes the focus. */
  readonly summons?: unknown;
  readonly children: ComponentChildren;
  onBack?(): void;
  onClose?(): void;
}

const FIELDS = 'fieldset:enabled :is(input, textarea, select), [type=search]';

/** The column at the side in which one thing is edited. It hands the focus back when it closes. */
export function Panel({ title, eyebrow, summons = 1, children, onBack, onClose }: Props): VNode {
  const element = useRef<HTMLElement>(null);
  const opener = useRef<HTMLElement | null>(null);
  useShortcuts({ Escape: onBack ?? onClose });
  useLayoutEffect(() => {
    const panel = element.current;
    if (!panel || summons === 0) return;
    if (!panel.contains(document.activeElement) && document.activeElement !== document.body) {
      opener.current = document.activeElement as HTMLElement;
    }
    (panel.querySelector<HTMLElement>(FIELDS) ?? panel).focus({ preventScroll: true });
  }, [summons]);
  useLayoutEffect(() => () => focusWhenShown(opener.current), []);
  return (
    <section class="panel" aria-labelledby="panel-title" tabIndex={-1} ref={element}>
      <header>
        {onBack && <Button variant="bare" icon="back" label="Back to the search" onClick={onBack} />}
        <div>
          {eyebrow && <p class="eyebrow">{eyebrow}</p>}
          <h2 id="panel-title">{title}</h2>
        </div>
        {onClose && <Button variant="bare" icon="close" label="Close" onClick={onClose} />}
      </header>
      {children}
    </section>
  );
}

/** On a phone, what a panel covers cannot take the focus until the panel has gone. */
export function focusWhenShown(element: HTMLElement | null): void {
  const focus = (): void => element?.focus({ preventScroll: true });
  focus();
  requestAnimationFrame(() => document.activeElement === document.body && focus());
}
