import type { VNode } from 'preact';
import { capitalised } from '../../rules/wording.js';
import type { ProblemView } from '../protocol.js';
import { linkTo, type StudioState, useStudio } from './context.js';
import { Icon } from './icons.js';

/** Messages put names between backticks. Nothing else in them is markup. */
export function Sentence({ text }: { text: string }): VNode {
  const parts = capitalised(text).split(/`([^`]+)`/);
  return <>{parts.map((part, index) => (index % 2 === 1 ? <code key={index}>{part}</code> : part))}</>;
}

/** The usual hints tell what to type in a file. Here there is a control for it. */
const HINTS: Readonly<Record<string, string>> = {
  'changed-on-disk': 'The page now shows the files as they are. Look again, then save.',
};

function hintOf({ code, hint, entry, field = 'ref' }: ProblemView, { live, view }: StudioState): string {
  const type = view.lists.find(({ name }) => name === entry?.list)?.fields[field]?.type;
  const isLongVerse = code === 'text-too-long' && !view.typedWords && (type === 'reference' || type === 'excerpt');
  return isLongVerse
    ? 'Pick fewer words for the card, or fewer verses.'
    : (live.parts.hints?.[code] ?? HINTS[code] ?? hint);
}

interface Props {
  readonly problems: readonly ProblemView[];
  /** Whether their lines are in a file that has been saved. */
  readonly placed?: boolean;
  action?(problem: ProblemView): VNode | undefined;
}

export function ProblemList({ problems, placed, action }: Props): VNode | null {
  const studio = useStudio();
  if (problems.length === 0) return null;
  return (
    <ul class="problems">
      {problems.map((problem, index) => (
        <li key={index} class={problem.severity ?? 'error'}>
          <Icon name="problems" />
          <div>
            <b>
              <span class="unseen">{problem.severity === 'warning' ? 'Warning: ' : 'Error: '}</span>
              <Sentence text={problem.message} />
            </b>
            <p>
              <Sentence text={hintOf(problem, studio)} />
            </p>
            {placed && problem.place && (
              <p class="place">
                {problem.place} {problem.source?.trim() && <code>{problem.source.trim().slice(0, 160)}</code>}
              </p>
            )}
          </div>
          {action?.(problem)}
        </li>
      ))}
    </ul>
  );
}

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
