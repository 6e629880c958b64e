interface Answers<Key, Answer> {
  get(key: Key): Answer | undefined;
  set(key: Key, answer: Answer): unknown;
}

/** The same function, but one that works each answer out only once. */
export function memoize<Key, Answer>(
  answerTo: (key: Key) => Answer,
  answers: Answers<Key, Answer> = new Map(),
): (key: Key) => Answer {
  return (key) => {
    let answer = answers.get(key);
    if (answer === undefined) {
      answer = answerTo(key);
      answers.set(key, answer);
    }
    return answer;
  };
}

/** As `memoize`, but an answer goes when its key does. */
export function memoizeWeakly<Key extends object, Answer>(answerTo: (key: Key) => Answer): (key: Key) => Answer {
  return memoize(answerTo, new WeakMap<Key, Answer>());
}
