import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Reply } from '../protocol.js';
import { ask } from './live.js';

const TYPING_PAUSE_MS = 140;

interface Asking {
  /** It is quick to answer, so it is asked at each keystroke and not once the typing stops. */
  readonly isEager?: boolean;
  /** Nothing more is asked for the time being. */
  readonly isPaused?: boolean;
}

/** The reply to a question that changes as one types. The last reply stays until the next has come. */
export function useReply<Answer extends Reply>(
  address: string | undefined,
  body?: object,
  { isEager, isPaused }: Asking = {},
): { reply?: Answer; isCurrent: boolean } {
  const question = address && address + JSON.stringify(body);
  const [last, setLast] = useState<{ question: string; reply: Answer }>();
  const asking = useRef<Promise<Answer>>(undefined);
  useLayoutEffect(() => {
    if (!address || !question) return setLast(undefined);
    if (isPaused) return;
    let isWanted = true;
    const askInTurn = async (): Promise<void> => {
      // One at a time, or quick typing in a large deck would queue up answers that nobody wants.
      await asking.current;
      if (!isWanted) return;
      asking.current = ask<Answer>(address, body);
      const reply = await asking.current;
      if (isWanted) setLast({ question, reply });
      if (reply.checking) await askInTurn();
    };
    const timer = setTimeout(askInTurn, last && !isEager ? TYPING_PAUSE_MS : 0);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [question, isPaused]);
  return { reply: address ? last?.reply : undefined, isCurrent: last?.question === question };
}

/** One of `choices`, the first by default, which this browser remembers if it may. */
export function usePreference<Choice extends string>(
  name: string,
  choices: readonly [Choice, ...Choice[]],
): [Choice, (choice: Choice) => void] {
  const stored = (use: (storage: Storage) => unknown): unknown => {
    try {
      return use(localStorage);
    } catch {
      return undefined;
    }
  };
  const [choice, setChoice] = useState(
    () => choices.find((each) => each === stored((storage) => storage.getItem(name))) ?? choices[0],
  );
  const choose = (next: Choice): void => {
    setChoice(next);
    stored((storage) => storage.setItem(name, next));
  };
  return [choice, choose];
}
