import type { VNode } from 'preact';
import { useStudio } from '../context.js';
import { Button } from '../controls.js';
import { useMaking } from './make.js';
import { linkToNew } from './store.js';

const LABEL = 'Make my own copy';

/** For a read-only deck. A shipped one is copied in a language of the user's choice, and any other as it is. */
export function OwnCopy(): VNode {
  const { shelf, live } = useStudio();
  const { isBusy, problems, make } = useMaking();
  const isShipped = !shelf.decks.some(({ id }) => id === live.id);
  const copy = (): void => {
    if (isShipped) location.assign(linkToNew('copy', live.id));
    else void make('copy', { deck: live.id });
  };
  return (
    <span class="own-copy">
      <Button label={LABEL} disabled={isBusy} onClick={copy} />
      {problems.map(({ message, hint }) => `${message} ${hint}`)}
    </span>
  );
}
