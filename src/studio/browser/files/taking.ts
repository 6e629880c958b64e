import { useRef, useState } from 'preact/hooks';
import type { TakenReply } from '../../files/protocol.js';
import type { ProblemView } from '../../protocol.js';
import { limitInWords, type UploadLimit } from '../../uploads.js';
import { useStudio } from '../context.js';
import { addressOf } from '../live.js';
import { upload } from '../upload.js';

interface Taking {
  readonly busy?: string;
  /** Of those among the last files that were refused. */
  readonly problems: readonly ProblemView[];
  take(files: readonly File[]): Promise<void>;
}

/** Sends files one by one to be copied into the deck's folder. `onTaken` is told what a field calls the first. */
export function useTaking(route: string, limit: UploadLimit, onTaken: (value: string) => void): Taking {
  const { live } = useStudio();
  const [busy, setBusy] = useState<string>();
  const [problems, setProblems] = useState<readonly ProblemView[]>([]);
  // The form may be typed in while a large file is on its way.
  const latest = useRef(onTaken);
  latest.current = onTaken;
  const take = async (files: readonly File[]): Promise<void> => {
    const replies: TakenReply[] = [];
    setProblems([]);
    for (const file of files) {
      setBusy(`Reading ${file.name}…`);
      const reply = await upload<TakenReply>(addressOf(live.id, route, { name: file.name }), file, limit);
      const named = (problem: ProblemView): ProblemView =>
        problem.code === 'request-too-large'
          ? { ...problem, message: `${file.name} is larger than the limit of ${limitInWords(limit)}.` }
          : problem;
      replies.push({ ...reply, problems: reply.problems.map(named) });
    }
    setBusy(undefined);
    setProblems(replies.flatMap((reply) => reply.problems));
    const value = replies.find(({ ok }) => ok)?.value;
    if (value !== undefined) latest.current(value);
  };
  return { busy, problems, take };
}
