import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Answer } from '../../../deck/edit/types.js';
import type { Heart } from '../../../rules/decks.js';
import { Button, optionsOf, SelectField, TextField } from '../controls.js';

interface Props {
  readonly hearts: readonly Heart[];
  readonly value: readonly Answer[];
  onChange(answers: readonly Answer[]): void;
}

/** The hearts that one sword answers, each with its reason. */
export function AnswersField({ hearts, value, onChange }: Props): VNode {
  const element = useRef<HTMLFieldSetElement>(null);
  const wantsFocus = useRef(false);
  const free = hearts.filter(({ id }) => !value.some(({ heart }) => heart === id));
  const resize = (answers: readonly Answer[]): void => {
    wantsFocus.current = true;
    onChange(answers);
  };
  useLayoutEffect(() => {
    const last = [...(element.current?.querySelectorAll('select') ?? [])].at(-1);
    if (wantsFocus.current) (last ?? element.current?.querySelector('button'))?.focus();
    wantsFocus.current = false;
  }, [value.length]);
  return (
    <fieldset class="rows" ref={element}>
      <legend class="label">Hearts that it answers</legend>
      {value.map((answer, index) => (
        <div class="row answer" key={index}>
          <SelectField
            label="Heart"
            value={answer.heart}
            options={optionsOf(hearts.filter((heart) => heart.id === answer.heart || free.includes(heart)))}
            onChange={(heart) => onChange(value.with(index, { ...answer, heart }))}
          />
          <Button
            look="bare"
            icon="close"
            label="Take this heart away"
            onClick={() => resize(value.toSpliced(index, 1))}
          />
          <TextField
            label="Reason"
            value={answer.reason}
            onChange={(reason) => onChange(value.with(index, { ...answer, reason }))}
          />
        </div>
      ))}
      {free[0] && (
        <Button
          icon="add"
          label="Answer a heart"
          onClick={() => resize([...value, { heart: free[0]?.id ?? '', reason: '' }])}
        />
      )}
    </fieldset>
  );
}
