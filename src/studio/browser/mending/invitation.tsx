import type { VNode } from 'preact';
import { counted } from '../../../rules/wording.js';
import { linkTo, useStudio } from '../context.js';
import { wordlessIn } from './wordless.js';

/** In the address, where a card's id would be. */
export const WALK = 'words';

export function linkToWalk(deck: string): string {
  return linkTo(deck, 'problems', WALK);
}

export function WalkInvitation(): VNode | null {
  const { live, view, canEdit } = useStudio();
  const count = wordlessIn(view).length;
  if (count === 0 || !canEdit) return null;
  return (
    <p class="walk-invitation">
      <b>
        {counted(count, 'verse')} {count === 1 ? 'needs its' : 'need their'} words{' '}
        {view.typedWords ? 'typed' : 'picked'}.
      </b>
      <a class="button primary" href={linkToWalk(live.id)}>
        Go through them
      </a>
    </p>
  );
}
