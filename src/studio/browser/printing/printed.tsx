// The record of what has been printed: what has changed since, and the making of a new one.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ChangedCard, Changes } from '../../../pipeline/build/reprint.js';
import { withCommas } from '../../../rules/wording.js';
import type { Reply } from '../../protocol.js';
import { useStudio } from '../context.js';
import { Button } from '../controls.js';
import { Dialog } from '../frame/dialogs.js';
import { addressOf, ask } from '../live.js';
import { ProblemList } from '../problems.js';
import type { ShownJob } from './job.js';

const MOST_NAMED = 200;

export function ChangeList({ changes: { added, changed, removed } }: { changes: Changes }): VNode {
  const lists = Object.entries({ New: added, Changed: changed, 'Take out of the deck': removed });
  return (
    <dl class="changes">
      {lists.map(
        ([title, cards]) =>
          cards.length > 0 && (
            <div key={title}>
              <dt class="label">{title}</dt>
              <dd>{namesOf(cards)}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

function namesOf(cards: readonly ChangedCard[]): string {
  const names = cards.slice(0, MOST_NAMED).map(({ label, copies }) => (copies > 1 ? `${label} × ${copies}` : label));
  const more = cards.length - MOST_NAMED;
  return [...names, ...(more > 0 ? [`and ${withCommas(more)} more`] : [])].join(' · ');
}

interface Props {
  readonly shown: ShownJob;
  /** The deck has been changed since its cards were last downloaded here. */
  readonly isAhead: boolean;
  onMarked(): void;
}

export function MarkPrinted({ shown, isAhead, onMarked }: Props): VNode {
  const { live, notify } = useStudio();
  const [asking, setAsking] = useState<{ key?: string; isBusy?: boolean; refusal?: Reply }>();
  const mark = async (): Promise<void> => {
    setAsking({ ...asking, isBusy: true });
    // The deck as it was when she was asked: a change that has come since is on no paper.
    const reply = await ask(addressOf(live.id, 'printed'), { job: shown.job, key: asking?.key });
    setAsking(reply.ok ? undefined : { ...asking, refusal: reply });
    shown.askAgain();
    if (!reply.ok) return;
    notify({ text: 'Marked as printed' });
    onMarked();
  };
  const close = (): void => setAsking(undefined);
  return (
    <>
      <Button
        icon="tick"
        label="Mark as printed"
        disabled={!shown.isCurrent}
        onClick={() => setAsking({ key: shown.reply?.key })}
      />
      {asking && (
        <Dialog title="Mark the deck as printed?" onClose={close}>
          <p>
            Do this when the cards on your table match the deck as it is now. From then on, <b>Changed</b> prints only
            the cards that differ. It takes the place of any earlier mark, and cannot be undone.
          </p>
          {isAhead && (
            <p class="banner">
              <b>The deck has changed since you downloaded its cards.</b> If you mark it now, those changes count as
              printed too.
            </p>
          )}
          <div role="status">
            <ProblemList problems={asking.refusal?.problems ?? []} />
          </div>
          <div class="actions">
            <Button variant="primary" label="They are printed" disabled={asking.isBusy} onClick={mark} />
            <Button variant="quiet" label="Not yet" onClick={close} />
          </div>
        </Dialog>
      )}
    </>
  );
}
