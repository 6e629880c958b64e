import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { type Notice, travel, useStudio } from '../context.js';
import { Button } from '../controls.js';
import { Sentence } from '../problems.js';

const SHOWN_MS = 7000;

/** What has just happened. A failure stays until it is dismissed. */
export function Toast({ notice, onDone }: { notice: Notice | undefined; onDone(): void }): VNode {
  const studio = useStudio();
  useEffect(() => {
    const timer = notice && !notice.isFailure ? setTimeout(onDone, SHOWN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [notice]);
  const [problem] = notice?.problems ?? [];
  return (
    <div class="toasts" role="status">
      {notice && (
        <div class={notice.isFailure ? 'toast failure' : 'toast'}>
          <p>
            <b>{notice.text}</b>
            {problem && <Sentence text={problem.message} />}
          </p>
          {notice.canUndo && <Button look="quiet" label="Undo" onClick={() => travel(studio, 'undo')} />}
          <Button look="bare" icon="close" label="Dismiss" onClick={onDone} />
        </div>
      )}
    </div>
  );
}
