import type { VNode } from 'preact';
import type { Verse } from '../../../rules/decks.js';
import { say } from '../tool.js';
import { type Piece, widthOf } from './prompts.js';

interface PromptProps {
  readonly verse: Verse;
  readonly language: string;
  readonly pieces: readonly Piece[];
  /** Those that the learner has asked to see. */
  readonly given: readonly Piece[];
}

/** What is held back is not in the page at all, so a screen reader hears no more than others see. */
export function Prompt({ verse, language, pieces, given }: PromptProps): VNode {
  const draw = (piece: Piece): VNode | string => {
    const { shown, hidden } = piece;
    if (!hidden) return shown;
    if (given.includes(piece)) return <mark>{shown + hidden}</mark>;
    return (
      <span class="held">
        {shown}
        <span class="blank" style={{ width: `${widthOf(hidden)}em` }} />
        <span class="unseen" lang={document.documentElement.lang}>
          {shown ? ' ' : ` ${say('site.practice.blank')} `}
        </span>
      </span>
    );
  };
  return (
    <p class="verse held-back" lang={language} dir="auto">
      {verse.cut.start && '…'}
      {pieces.map(draw)}
      {verse.cut.end && '…'}
    </p>
  );
}
