import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { withCommas } from '../../../rules/wording.js';
import { type Limits, numberIn } from './choices.js';

interface Props {
  readonly label: string;
  readonly value: string | undefined;
  readonly limits: Limits;
  readonly help?: string;
  readonly placeholder?: string;
  /** Whether it is wrong to leave it empty. */
  readonly isNeeded?: boolean;
  /** Follows the limits, when it is outside them. */
  readonly advice?: string;
  onChange(typed: string): void;
}

export function isWrong(typed: string | undefined, limits: Limits, isNeeded?: boolean): boolean {
  return Boolean(isNeeded || typed?.trim()) && numberIn(typed, limits) === undefined;
}

/** A text field, since a browser's number field loses a decimal comma, and the minus of −0.5 as it is typed. */
export function Measure({ label, value, limits, help, placeholder, isNeeded, advice = '', onChange }: Props): VNode {
  const id = useId();
  const { min, max, isWhole } = limits;
  const fault = `Type a ${isWhole ? 'whole ' : ''}number from ${min} to ${isWhole ? withCommas(max) : max}. ${advice}`;
  const isFaulty = isWrong(value, limits, isNeeded);
  return (
    <div class="field measure">
      <label class="label" for={id}>
        {label}
      </label>
      <input
        id={id}
        value={value ?? ''}
        placeholder={placeholder}
        autocomplete="off"
        // A phone's number pad has no minus sign.
        inputMode={min < 0 ? 'text' : isWhole ? 'numeric' : 'decimal'}
        aria-invalid={isFaulty}
        aria-describedby={`${id}-help`}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
      <small id={`${id}-help`}>{isFaulty ? fault : help}</small>
    </div>
  );
}
