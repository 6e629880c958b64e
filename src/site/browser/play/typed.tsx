// The field for an answer.
import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { say } from '../tool.js';
import type { Action, Turn } from './adapter.js';

interface TypedProps {
  readonly typed: NonNullable<Turn['typed']>;
  readonly onAct: (action: Action) => void;
}

export function Typed({ typed: { label, known, read }, onAct }: TypedProps): VNode {
  const [answer, setAnswer] = useState('');
  const list = useId();
  const submit = (event: Event): void => {
    event.preventDefault();
    onAct(read(answer));
  };
  return (
    <form class="split typed" onSubmit={submit}>
      <input
        type="text"
        list={list}
        aria-label={label}
        placeholder={label}
        autocomplete="off"
        spellcheck={false}
        enterkeyhint="done"
        value={answer}
        onInput={({ currentTarget }) => setAnswer(currentTarget.value)}
      />
      <datalist id={list}>
        {known.map((name) => (
          <option value={name} />
        ))}
      </datalist>
      <button type="submit" class="button main">
        {say('site.play.table.answer')}
      </button>
    </form>
  );
}
