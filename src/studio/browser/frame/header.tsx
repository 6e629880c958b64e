import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { sum } from '../../../rules/lists.js';
import { capitalised, counted } from '../../../rules/wording.js';
import { QUICK_REFERENCE } from '../../protocol.js';
import { type Announcement, linkTo, travel, useStudio } from '../context.js';
import { Button } from '../controls.js';
import { Icon } from '../icons.js';
import { useShortcuts } from '../keys.js';
import { ProblemList, Sentence } from '../problems.js';
import { OwnCopy } from '../shelf/own-copy.js';
import { UnsavedButton } from '../unsaved/note.js';

export function Header(): VNode {
  const studio = useStudio();
  const { shelf, live, view } = studio;
  const { deck, cards } = view;
  const go = (direction: 'undo' | 'redo') => (): void => void travel(studio, direction);
  const print = (): void => location.assign(linkTo(live.id, 'print'));
  useShortcuts({ 'Ctrl+z': go('undo'), 'Ctrl+Shift+z': go('redo'), 'Ctrl+y': go('redo'), 'Ctrl+p': print });

  const count = sum(cards.map(({ group, copies, parts = 1 }) => (group === QUICK_REFERENCE ? 0 : copies * parts)));
  const translation = deck && 'translation' in deck ? deck.translation : undefined;
  const bible = shelf.translations.find(({ id }) => id === translation)?.name ?? translation;
  return (
    <div class="header">
      <div class="title">
        <h1>{deck?.title ?? live.id}</h1>
        <p>{[deck && counted(count, 'card'), bible].filter(Boolean).join(' · ')}</p>
      </div>
      <UnsavedButton />
      <Verdict />
      {!shelf.readOnly && (
        <div class="history">
          {(['undo', 'redo'] as const).map((way) => {
            const step = live.nextStep(way);
            const label = capitalised(step ? `${way}: ${step.label}` : way);
            return <Button key={way} variant="bare" icon={way} label={label} disabled={!step} onClick={go(way)} />;
          })}
        </div>
      )}
      {deck && <Button icon="print" label="Print" onClick={print} />}
    </div>
  );
}

function Verdict(): VNode {
  const { live, view } = useStudio();
  const errors = view.problems.filter(({ severity }) => severity === 'error').length;
  const warnings = view.problems.length - errors;
  const calm = view.checking ? 'Checking…' : view.cards.length > 0 ? 'Ready to print' : 'No problems';
  const text = errors > 0 ? counted(errors, 'error') : warnings > 0 ? counted(warnings, 'warning') : calm;
  return (
    <div role="status">
      <a class={`verdict ${errors > 0 ? 'error' : warnings > 0 ? 'warning' : ''}`} href={linkTo(live.id, 'problems')}>
        <Icon name={view.problems.length > 0 ? 'problems' : view.checking ? 'more' : 'tick'} />
        {text}
      </a>
    </div>
  );
}

/** Says why nothing can be changed, when that is so. */
export function Banner({ section }: { section: string }): VNode {
  const { shelf, live, view } = useStudio();
  const faults = view.problems.filter(({ severity, card }) => severity === 'error' && card === undefined);
  return (
    <div role="alert">
      {live.isCutOff && (
        <p class="banner error">
          <b>The studio has stopped.</b> All that you saved is in the files. Start <code>versedeck studio</code> again
          to go on.
        </p>
      )}
      {view.held && (
        <div class="banner error">
          <p>
            <b>This is the last good deck.</b> A file now has an error. Mend it and save, and the page will follow.
          </p>
          {section !== 'problems' && <ProblemList problems={faults.slice(0, 1)} placed />}
        </div>
      )}
      {shelf.readOnly && (
        <p class="banner">
          <Icon name="lock" /> <b>This deck is read-only.</b> You can print it as it is. <OwnCopy />
        </p>
      )}
    </div>
  );
}

const SHOWN_MS = 7000;

/** What has just happened. A failure stays until it is dismissed. */
export function Toast({ announcement, onDone }: { announcement: Announcement | undefined; onDone(): void }): VNode {
  const studio = useStudio();
  // One that is pointed at, or has the focus, is about to be used.
  const [held, hold] = useState<Announcement>();
  const holding = { onPointerEnter: () => hold(announcement), onFocusIn: () => hold(announcement) };
  const releasing = { onPointerLeave: () => hold(undefined), onFocusOut: () => hold(undefined) };
  useEffect(() => {
    const timer =
      announcement && !announcement.isFailure && held !== announcement ? setTimeout(onDone, SHOWN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [announcement, held]);
  const [problem] = announcement?.problems ?? [];
  const step = studio.view.undo.find(({ id }) => id === announcement?.step);
  return (
    <div class="toasts" role="status">
      {announcement && (
        <div class={announcement.isFailure ? 'toast failure' : 'toast'} {...holding} {...releasing}>
          <p>
            <b>{announcement.text}</b>
            {problem && (
              <Sentence text={announcement.isFailure ? `${problem.message} ${problem.hint}` : problem.message} />
            )}
          </p>
          {step && <Button variant="quiet" label="Undo" onClick={() => travel(studio, 'undo', step.id)} />}
          <Button variant="bare" icon="close" label="Dismiss" onClick={onDone} />
        </div>
      )}
    </div>
  );
}
