import type { VNode } from 'preact';
import { capitalised } from '../../rules/wording.js';
import { lacksWords, type ProblemView } from '../protocol.js';
import { type StudioState, useStudio } from './context.js';
import { Icon } from './icons.js';

/** Messages put names between backticks. Nothing else in them is markup. */
export function Sentence({ text }: { text: string }): VNode {
  const parts = capitalised(text).split(/`([^`]+)`/);
  return <>{parts.map((part, index) => (index % 2 === 1 ? <code key={index}>{part}</code> : part))}</>;
}

function hintOf({ code, hint, entry, field = 'ref' }: ProblemView, { view }: StudioState): string {
  const type = view.lists.find(({ name }) => name === entry?.list)?.fields[field]?.type;
  const isLongVerse = code === 'text-too-long' && !view.typedWords && (type === 'reference' || type === 'excerpt');
  return isLongVerse ? 'Pick fewer words for the card, or fewer verses.' : hint;
}

/** Past this, one cause lies behind them all. */
const MOST_LISTED = 200;

interface Props {
  readonly problems: readonly ProblemView[];
  /** Whether their lines are in a file that has been saved. */
  readonly placed?: boolean;
  /** Whether it keeps to a part of the screen. */
  readonly scrolls?: boolean;
  action?(problem: ProblemView): VNode | undefined;
}

export function ProblemList({ problems, placed, scrolls, action }: Props): VNode | null {
  const studio = useStudio();
  if (problems.length === 0) return null;
  return (
    <ul class={scrolls ? 'problems scrolls' : 'problems'} tabIndex={scrolls ? 0 : undefined}>
      {problems.slice(0, MOST_LISTED).map((problem, index) => (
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
            {placed && problem.place && !lacksWords(problem) && (
              <p class="place">
                {problem.place} {problem.source?.trim() && <code>{problem.source.trim().slice(0, 160)}</code>}
              </p>
            )}
          </div>
          {action?.(problem)}
        </li>
      ))}
      {problems.length > MOST_LISTED && <li class="warning">There are {problems.length - MOST_LISTED} more.</li>}
    </ul>
  );
}

/** Problems that are no deck's yet, and so have no card or file to point to. */
export function Remarks({ problems }: { problems: readonly ProblemView[] }): VNode | null {
  if (problems.length === 0) return null;
  return (
    <ul class="problems">
      {problems.map(({ severity = 'error', message, hint, place }, index) => (
        <li key={index} class={severity}>
          <Icon name="problems" />
          <div>
            <b>
              <span class="unseen">{severity === 'warning' ? 'Warning: ' : 'Error: '}</span>
              {place && `${place}: `}
              <Sentence text={message} />
            </b>
            <p>
              <Sentence text={hint} />
            </p>
          </div>
        </li>
      ))}
    </ul>
  );
}
