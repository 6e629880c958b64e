import type { VNode } from 'preact';
import { capitalised } from '../../rules/wording.js';
import type { ProblemView } from '../protocol.js';
import { Icon } from './icons.js';

/** Messages put names between backticks. Nothing else in them is markup. */
export function Sentence({ text }: { text: string }): VNode {
  const parts = capitalised(text).split(/`([^`]+)`/);
  return <>{parts.map((part, index) => (index % 2 === 1 ? <code key={index}>{part}</code> : part))}</>;
}

/** The usual hints tell what to type in a file. Here there is a control for it. */
const HINTS: Readonly<Record<string, string>> = {
  'changed-on-disk': 'The page now shows the files as they are. Look again, then save.',
  'sword-without-heart': 'Give it a heart in its own form, or under Hearts and swords.',
  'heart-short-of-swords': 'Give it more under Hearts and swords.',
  'duplicate-book': 'Each book has one card, so choose a verse from another book.',
};

function hintOf({ code, hint }: ProblemView): string {
  const isLongVerse = code === 'text-too-long' && hint.includes('excerpt');
  return isLongVerse ? 'Pick fewer words for the card, or fewer verses.' : (HINTS[code] ?? hint);
}

interface Props {
  readonly problems: readonly ProblemView[];
  /** Whether their lines are in a file that has been saved. */
  readonly placed?: boolean;
  action?(problem: ProblemView): VNode | undefined;
}

export function ProblemList({ problems, placed, action }: Props): VNode | null {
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
              <Sentence text={hintOf(problem)} />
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
