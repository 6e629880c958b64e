import type { VNode } from 'preact';
import type { ProblemView } from '../../protocol.js';
import { linkTo, useStudio } from '../context.js';
import { ProblemList } from '../problems.js';

const MOST_LISTED = 200;

export function ProblemsView(): VNode {
  const { live, view } = useStudio();
  const problems = view.problems.toSorted((a, b) => Number(b.severity === 'error') - Number(a.severity === 'error'));
  const linkOf = (problem: ProblemView): VNode | undefined => {
    const card = view.cards.find(({ id }) => id === problem.card);
    return card && <a href={linkTo(live.id, 'cards', card.id)}>Open {card.label}</a>;
  };
  if (problems.length === 0) {
    return (
      <div class="empty">
        <h2>{view.checking ? 'No problems so far' : 'No problems'}</h2>
        <p>
          {view.checking ? 'The last cards are being checked.' : 'Every card has been checked, and is ready to print.'}
        </p>
      </div>
    );
  }
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold no link
    <div class="desk page" tabIndex={0}>
      <div class="heading">
        <div>
          <h2>Problems</h2>
          <p>
            An error, in red, must be mended before the deck can be printed. A warning, in amber, is for you to judge.
          </p>
        </div>
      </div>
      <ProblemList problems={problems.slice(0, MOST_LISTED)} placed action={linkOf} />
      {problems.length > MOST_LISTED && <p>There are {problems.length - MOST_LISTED} more.</p>}
    </div>
  );
}
