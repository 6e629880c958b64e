import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../controls.js';

interface Props {
  onClose(): void;
}

export function Dialog({ title, children, onClose }: Props & { title: string; children: ComponentChildren }): VNode {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => element.current?.showModal(), []);
  return (
    <dialog ref={element} aria-labelledby="dialog-title" onClose={onClose}>
      <h2 id="dialog-title">{title}</h2>
      {children}
      <Button variant="bare" icon="close" label="Close" onClick={() => element.current?.close()} />
    </dialog>
  );
}

const KEYS = [
  [['←', '↑', '↓', '→'], 'Move between cards, words or squares'],
  [['Enter'], 'Open a card, pick a word, or save a form'],
  [['Esc'], 'Close, or go back'],
  [['Delete'], 'Remove a card or an answer'],
  [['Alt', '←', '→'], 'Move a card to another place'],
  [['S'], 'Select several cards, each with Space'],
  [['Shift', '←', '→'], 'Select a run of cards'],
  [['Ctrl', 'A'], 'Select all that are shown'],
  [['A'], 'Add a verse or a card'],
  [['/'], 'Find a card'],
  [['F'], 'Show fronts, backs or both'],
  [['G'], 'Show the trim and the safe zone'],
  [['L'], 'Make the cards larger'],
  [['Ctrl', 'Z'], 'Undo (⌘ on a Mac)'],
  [['Ctrl', 'Shift', 'Z'], 'Redo'],
  [['Ctrl', 'P'], 'Go to Print'],
] as const;

export function KeysDialog({ onClose }: Props): VNode {
  return (
    <Dialog title="Keyboard shortcuts" onClose={onClose}>
      <dl class="keys">
        {KEYS.map(([keys, does]) => (
          <div key={does}>
            <dt>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
