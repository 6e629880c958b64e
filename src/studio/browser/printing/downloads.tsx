import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Reply } from '../../protocol.js';
import { useStudio } from '../context.js';
import { Button } from '../controls.js';
import { ProblemList } from '../problems.js';
import { type ShownJob, saveFile } from './job.js';
import { nounOf } from './words.js';

/** The second click of a double one may come after a small file has been saved. */
const DOUBLE_CLICK_MS = 600;

interface Props {
  readonly shown: ShownJob;
  /** A choice is half typed, so what is shown is not what is meant. */
  readonly isUnsettled?: boolean;
  onSaved?(): void;
}

export function Downloads({ shown, isUnsettled, onSaved }: Props): VNode {
  const { live } = useStudio();
  const { job, reply, isCurrent } = shown;
  const [last, setLast] = useState<{ name: string; key?: string; result?: Reply }>();
  const started = useRef({ what: '', at: 0 });
  const isBusy = last !== undefined && !last.result;
  const download = async (name: string): Promise<void> => {
    const now = { what: `${reply?.key} ${name}`, at: performance.now() };
    if (started.current.what === now.what && now.at - started.current.at < DOUBLE_CLICK_MS) return;
    started.current = now;
    setLast({ name });
    const result = await saveFile(live.id, shown, name);
    setLast({ name, key: reply?.key, result });
    if (result.ok) onSaved?.();
    else shown.askAgain();
  };
  return (
    <>
      <div class="actions">
        {reply?.downloads?.map(({ name, side }) => (
          <Button
            key={side ?? 'whole'}
            variant="primary"
            icon="download"
            label={`Download the ${side ?? nounOf(job.item)}`}
            disabled={isBusy || !isCurrent || isUnsettled}
            onClick={() => download(name)}
          />
        ))}
      </div>
      <div class="outcome" role="status">
        {isBusy && (
          <p>
            Making {last.name}… {last.name.endsWith('.zip') && 'Many pictures can take a few minutes.'}
          </p>
        )}
        {last?.result?.ok && last.key === reply?.key && <p>{last.name} is in your downloads.</p>}
        <ProblemList problems={last?.result?.problems ?? []} />
      </div>
    </>
  );
}
