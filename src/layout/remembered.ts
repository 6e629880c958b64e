/** The same function, but one that works each answer out only once. */
export function remembered<Key, Answer>(answerTo: (key: Key) => Answer): (key: Key) => Answer {
  const answers = new Map<Key, Answer>();
  return (key) => {
    let answer = answers.get(key);
    if (answer === undefined) {
      answer = answerTo(key);
      answers.set(key, answer);
    }
    return answer;
  };
}
