// Asks what a job comes to, and fetches its files.
import { useRef, useState } from 'preact/hooks';
import type { JobReply, PrintJob } from '../../printing/protocol.js';
import type { Reply } from '../../protocol.js';
import { useStudio } from '../context.js';
import { useReply } from '../hooks.js';
import { addressOf, UNREACHABLE } from '../live.js';

/** The last answer stays, with the job that it is for, until the next has come. */
export interface ShownJob {
  readonly job: PrintJob;
  readonly reply: JobReply | undefined;
  readonly isCurrent: boolean;
  askAgain(): void;
}

export function useJob(job: PrintJob): ShownJob {
  const { live, view } = useStudio();
  const [round, setRound] = useState(0);
  const occasion = [view.serial, live.isCutOff, round];
  const { reply, isCurrent } = useReply<JobReply>(addressOf(live.id, 'job'), { job, occasion });
  const answered = useRef(job);
  if (isCurrent) answered.current = job;
  return { job: answered.current, reply, isCurrent, askAgain: () => setRound((last) => last + 1) };
}

const BROKEN_OFF: Reply = {
  ok: false,
  problems: [
    {
      code: 'broken-off',
      message: 'The download broke off, so nothing was saved.',
      hint: 'Try once more, with fewer cards or sets if there are very many.',
    },
  ],
};

/** Fetched whole before it is offered, so that a refusal is shown in the page and half a file is never saved. */
export async function saveFile(deck: string, { job, reply }: ShownJob, name: string): Promise<Reply> {
  const body = JSON.stringify({ job, key: reply?.key, name });
  const post = { method: 'POST', headers: { 'Content-Type': 'application/json' }, body };
  const response = await fetch(addressOf(deck, 'download'), post).catch(() => undefined);
  if (!response) return UNREACHABLE;
  try {
    if (!response.ok) return await response.json();
    const href = URL.createObjectURL(await response.blob());
    Object.assign(document.createElement('a'), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    return { ok: true, problems: [] };
  } catch {
    return BROKEN_OFF;
  }
}
