// The ways in which the page tells of typing that has not been saved.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { capitalised, listed } from '../../../rules/wording.js';
import type { ProblemView } from '../../protocol.js';
import { linkTo, useStudio } from '../context.js';
import { Button } from '../controls.js';
import { ignoreSecondClick } from '../forms/clashes.js';
import { differences } from '../forms/typing.js';
import { inWords, labelOf } from '../forms/value-words.js';
import { ProblemList } from '../problems.js';
import { cardCalled, discard, isStranded, type Unsaved, useUnsaved } from './store.js';

/** For the header. */
export function UnsavedButton(): VNode {
  const { length } = useUnsaved();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      {length > 0 && (
        <button type="button" class="verdict warning unsaved" onClick={() => setOpen(true)}>
          Unsaved{length > 1 && `: ${length}`}
        </button>
      )}
      {isOpen && <UnsavedDialog onClose={() => setOpen(false)} />}
    </>
  );
}

/** For wherever something is made from the deck, which is always made from what is saved. */
export function UnsavedNote(): VNode {
  const unsaved = useUnsaved();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      {unsaved.length > 0 && (
        <div class="unsaved-note">
          <p>
            <b>What you typed for {listed(unsaved.map(({ name }) => name))} is not saved,</b> so it will not be printed.
          </p>
          <Button label="Look at it" onClick={() => setOpen(true)} />
        </div>
      )}
      {isOpen && <UnsavedDialog onClose={() => setOpen(false)} />}
    </>
  );
}

function UnsavedDialog({ onClose }: { onClose(): void }): VNode {
  const unsaved = useUnsaved();
  const element = useRef<HTMLDialogElement>(null);
  const close = (): void => element.current?.close();
  useLayoutEffect(() => element.current?.showModal(), []);
  useLayoutEffect(() => {
    if (unsaved.length === 0) close();
  }, [unsaved.length]);
  return (
    <dialog ref={element} class="question" aria-labelledby="unsaved-title" onClose={onClose}>
      <h2 id="unsaved-title">Not saved yet</h2>
      <Button variant="bare" icon="close" label="Close" onClick={close} />
      <div class="scrolling">
        {unsaved.map((each) => (
          <UnsavedForm key={JSON.stringify([each.name, each.of])} unsaved={each} onLeave={close} />
        ))}
      </div>
    </dialog>
  );
}

function UnsavedForm({ unsaved, onLeave }: { unsaved: Unsaved; onLeave(): void }): VNode {
  const { live, view, canEdit, notify } = useStudio();
  const [objections, setObjections] = useState<readonly ProblemView[]>([]);
  const { name, fields, was, typed, of = [], section, isNew, restoring } = unsaved;
  const isGone = isStranded(unsaved, view);
  const open = (): void => {
    const card = section === 'cards' && of[0] ? cardCalled(view, of[0]) : undefined;
    onLeave();
    visit(linkTo(live.id, section, card?.id), linkTo(live.id, section));
  };
  const putBack = async (): Promise<void> => {
    const label = `Put back ${name}`;
    const { ok, problems, step } = await live.edit(label, restoring ? [restoring] : []);
    if (!ok) return setObjections(problems);
    discard(unsaved);
    notify({ text: `Saved: ${label}`, problems, step });
  };
  return (
    <section class="loss" aria-label={name}>
      <h3>
        {capitalised(name)} {isGone && <span class="tag long">No longer in the deck</span>}
      </h3>
      <dl>
        {Object.entries(differences(was, typed)).map(([key, value]) => (
          <div key={key}>
            <dt>{labelOf(fields[key], key)}</dt>
            <dd dir="auto">{inWords(view, fields[key], value) || <i>Empty</i>}</dd>
          </div>
        ))}
      </dl>
      {isNew && <small>Start adding it again, and this will be in its form.</small>}
      <div role="alert">
        <ProblemList problems={objections} />
      </div>
      <div class="actions" onClickCapture={ignoreSecondClick}>
        {!isGone && !isNew && <Button label="Go there" onClick={open} />}
        {isGone && restoring && canEdit && <Button label="Put it back with this" onClick={putBack} />}
        <Button variant="quiet" label="Discard" onClick={() => discard(unsaved)} />
      </div>
    </section>
  );
}

/** The address may name a card that has since been closed, and would then open nothing without a step aside. */
function visit(place: string, aside: string): void {
  if (location.hash === place && place !== aside) {
    addEventListener('hashchange', () => setTimeout(() => location.replace(place)), { once: true });
    location.replace(aside);
  } else location.assign(place);
}
