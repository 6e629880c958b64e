// A list that is being looked over: what was pasted or dropped, its mends, and what the server makes of them.
import { useEffect, useState } from 'preact/hooks';
import {
  type HeldListReply,
  LIST_FORGOTTEN,
  LIST_LIMIT,
  type ListChoices,
  type ListQuestion,
  type ListReply,
} from '../../lists.js';
import type { ProblemView } from '../../protocol.js';
import { useReply } from '../hooks.js';
import { shelfAddress } from '../shelf/store.js';
import { upload } from '../upload.js';
import { keep, useKept } from './kept.js';

export const LIST_ICON = { strokes: 'M9 6.5h11M9 12h11M9 17.5h11M4.5 6.5h.1M4.5 12h.1M4.5 17.5h.1' };

const TYPING_PAUSE_MS = 200;

interface ListWork extends Pick<ListQuestion, 'mends' | 'choices'> {
  readonly text: string;
  /** It is read in place of the text, which is kept beneath it. */
  readonly file?: { readonly name: string; readonly list: string; readonly sheets?: readonly string[] };
}

type RowsShown = Pick<ListQuestion, 'page' | 'troubled'>;

export interface ListState extends ListWork {
  readonly question: ListQuestion | undefined;
  /** The last one stays until the next has come. */
  readonly reply: ListReply | undefined;
  readonly isChecking: boolean;
  /** Whether all that is on the page has been checked, and would change the deck. */
  readonly isReady: boolean;
  readonly shown: RowsShown;
  readonly isTakingFile: boolean;
  /** Why the last file was not taken. */
  readonly fileProblems: readonly ProblemView[];
  type(text: string): void;
  takeFile(file: File): Promise<void>;
  putFileAway(): void;
  choose(choices: ListChoices): void;
  /** Undefined takes a row's mend back. */
  mend(changes: Readonly<Record<string, readonly string[] | null | undefined>>): void;
  show(shown: RowsShown): void;
  checkAgain(): void;
  clear(): void;
  /** Leaves the list and its mends for the page that has this key. */
  handTo(key: string): void;
}

export function listKey(home: string, deck: string): string {
  return `${home} list for ${deck}`;
}

const NO_WORK: ListWork = { text: '', mends: {}, choices: {} };

/** `deck` goes with each question to `address`, and a change in it has the list checked again. */
export function useList(key: string, address: string | undefined, deck: object): ListState {
  const [work, change, forget] = useKept(key, NO_WORK);
  const { text, file, mends, choices } = work;
  const [shown, show] = useState<RowsShown>({});
  const [attempt, setAttempt] = useState(0);
  const [taking, setTaking] = useState({ isTakingFile: false, fileProblems: [] as readonly ProblemView[] });
  const hasText = address !== undefined && !file && text.trim() !== '';
  const sent = useSentText(hasText ? text : undefined, attempt);
  const list = file?.list ?? sent?.list;
  const question = list === undefined ? undefined : { list, mends, choices, ...shown };
  const asked = useReply<ListReply>(question && address, { ...deck, ...question, attempt: sent?.attempt ?? attempt });
  const reply: ListReply | undefined = sent?.ok === false ? sent : asked.reply;
  const isSent = !hasText || (sent?.text === text && sent.attempt === attempt);
  const isChecking = !isSent || (question !== undefined && !asked.isCurrent);
  const { added = 0, changed = 0, declared = [] } = reply?.found ?? {};
  const checkAgain = (): void => setAttempt((last) => last + 1);
  useEffect(() => {
    if (hasText && !isChecking && reply?.problems[0]?.code === LIST_FORGOTTEN) checkAgain();
  }, [reply, isChecking]);

  const takeFile = async (dropped: File): Promise<void> => {
    setTaking({ isTakingFile: true, fileProblems: [] });
    const held = await upload<HeldListReply>(shelfAddress('file'), dropped, LIST_LIMIT);
    setTaking({ isTakingFile: false, fileProblems: held.problems });
    if (held.list === undefined) return;
    const sheet = held.sheets?.find((name) => name === choices.sheet);
    const source =
      held.text?.trim() && text.trim() === ''
        ? { text: held.text, file: undefined }
        : { file: { name: dropped.name, list: held.list, sheets: held.sheets } };
    change({ ...source, choices: { ...choices, sheet } });
    show({});
    checkAgain();
  };
  return {
    ...work,
    ...taking,
    question,
    reply,
    shown,
    isChecking,
    isReady: !isChecking && reply?.ok === true && added + changed + declared.length > 0,
    type: (typed) => {
      setTaking({ ...taking, fileProblems: [] });
      change({ text: typed });
    },
    takeFile,
    putFileAway: () => change({ file: undefined, choices: { ...choices, sheet: undefined } }),
    choose: (chosen) => change({ choices: { ...choices, ...chosen } }),
    mend: (changes) => {
      const all = Object.entries({ ...mends, ...changes });
      change({ mends: Object.fromEntries(all.flatMap(([row, cells]) => (cells === undefined ? [] : [[row, cells]]))) });
    },
    show,
    checkAgain,
    clear: forget,
    handTo: (other) => keep(other, work),
  };
}

type SentText = HeldListReply & { readonly text: string; readonly attempt: number };

/** A text goes to the server as a file does, since it may be too long for a question. */
function useSentText(text: string | undefined, attempt: number): SentText | undefined {
  const [sent, setSent] = useState<SentText>();
  useEffect(() => {
    if (text === undefined) return setSent(undefined);
    let isWanted = true;
    const send = async (): Promise<void> => {
      const held = await upload<HeldListReply>(shelfAddress('file', { typed: '' }), new Blob([text]), LIST_LIMIT);
      if (isWanted) setSent({ ...held, text, attempt });
    };
    const timer = setTimeout(send, sent ? TYPING_PAUSE_MS : 0);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [text, attempt]);
  return text === undefined ? undefined : sent;
}
