import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Clash, Turn } from '../../merge.js';
import type { DeckView, FormValues } from '../../protocol.js';
import { useStudio } from '../context.js';
import { Button } from '../controls.js';
import type { Typing } from './typing.js';
import { inWords, labelOf } from './value-words.js';

/** One at a time: the field, both of its values, and the choice between them. All else has been merged. */
export function Clashes({ typing }: { typing: Typing }): VNode {
  const { view } = useStudio();
  const element = useRef<HTMLFieldSetElement>(null);
  const clash = typing.clashes[0] as Clash;
  const more = typing.clashes.length - 1;
  const last = clash.trail.at(-1);
  const settle = (side: 'mine' | 'theirs'): void => {
    // These buttons are about to go, and saving is what comes next.
    if (more === 0) element.current?.form?.querySelector<HTMLElement>('footer [type=submit]')?.focus();
    typing.settle(clash, side);
  };
  const option = (side: 'mine' | 'theirs', title: string, label: string): VNode => {
    const words = inWords(view, last?.field, clash[side]);
    return (
      <div class={side}>
        <small>{title}</small>
        <p dir="auto">{words || <i>{last?.entry === undefined ? 'Empty' : 'Taken away'}</i>}</p>
        <Button label={label} onClick={() => settle(side)} />
      </div>
    );
  };
  return (
    <fieldset class="clashing" ref={element} onClickCapture={ignoreSecondClick}>
      <legend>
        <b>{clash.trail.map((turn) => nameOf(view, turn)).join(' › ')}</b> was changed elsewhere while you were typing.
        Which should stay?{more > 0 && ` There ${more > 1 ? 'are' : 'is'} ${more} more to choose.`}
      </legend>
      {option('mine', 'You typed', 'Keep mine')}
      {option('theirs', 'The file has', 'Use the file’s')}
    </fieldset>
  );
}

/** The second click of a double click would answer a question that the user has not yet seen. */
export function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail < 2) return;
  event.preventDefault();
  event.stopPropagation();
}

/** An entry of a list goes by its first field. */
function nameOf(view: DeckView, { key, field, entry }: Turn): string {
  if (entry === undefined) return labelOf(field, key);
  const [name = '', first] = Object.entries(field?.fields ?? {})[0] ?? [];
  return inWords(view, first, (entry as FormValues)[name]) || (field?.label ?? 'An entry');
}
