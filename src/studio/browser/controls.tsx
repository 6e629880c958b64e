import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import { Icon, type IconName } from './icons.js';

interface ButtonProps {
  readonly label: string;
  readonly icon?: IconName;
  /** A `bare` button shows only its icon. */
  readonly variant?: 'primary' | 'quiet' | 'bare' | 'danger';
  readonly tip?: string;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  /** Without it, the button submits its form. */
  onClick?(): void;
}

/** A disabled one keeps the focus, so that the keyboard is not lost when a click disables it. */
export function Button({ label, icon, variant, tip, pressed, disabled, onClick }: ButtonProps): VNode {
  return (
    <button
      type={onClick ? 'button' : 'submit'}
      class={`button ${variant ?? ''}`}
      title={tip ?? (variant === 'bare' ? label : undefined)}
      aria-pressed={pressed}
      aria-disabled={disabled || undefined}
      onClick={(event) => (disabled ? event.preventDefault() : onClick?.())}
    >
      {icon && <Icon name={icon} />}
      <span class={variant === 'bare' ? 'unseen' : undefined}>{label}</span>
    </button>
  );
}

interface InputProps<Value> {
  readonly label: string;
  readonly value: Value;
  onChange(value: Value): void;
}

export interface MenuItem<Value> {
  readonly value: Value;
  readonly label: string;
  readonly before?: ComponentChildren;
  readonly note?: string;
}

interface ChoicesProps<Value> extends InputProps<Value> {
  readonly options: readonly MenuItem<Value>[];
  /** `switch` hides the group's label, and `tiles` those of the options. */
  readonly variant: 'switch' | 'chips' | 'tiles' | 'list';
}

/** Radio buttons, dressed in one of several ways. */
export function Choices<Value extends string>({
  label,
  value,
  options,
  variant,
  onChange,
}: ChoicesProps<Value>): VNode {
  const name = useId();
  return (
    <fieldset class={`choices ${variant}`}>
      <legend class={variant === 'switch' ? 'unseen' : 'label'}>{label}</legend>
      <div>
        {options.map((option) => (
          <label key={option.value} title={variant === 'tiles' ? option.label : undefined}>
            <input type="radio" name={name} checked={option.value === value} onChange={() => onChange(option.value)} />
            {option.before}
            <span class={variant === 'tiles' ? 'unseen' : undefined}>{option.label}</span>
            {option.note && <small>{option.note}</small>}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface LabelledProps {
  readonly label: string;
  readonly help?: string;
  children(attributes: { id: string; 'aria-describedby'?: string }): VNode;
}

function Labelled({ label, help, children }: LabelledProps): VNode {
  const id = useId();
  return (
    <div class="field">
      <label class="label" for={id}>
        {label}
      </label>
      {children({ id, 'aria-describedby': help && `${id}-help` })}
      {help && <small id={`${id}-help`}>{help}</small>}
    </div>
  );
}

interface TextProps extends InputProps<string> {
  readonly help?: string;
  readonly optional?: boolean;
  readonly rows?: number;
}

/** The text is one paragraph however many rows it has, so Enter saves the form. */
export function TextInput({
  label,
  value,
  help,
  optional,
  rows,
  keepsLines,
  onChange,
}: TextProps & { keepsLines?: boolean }): VNode {
  const shared = {
    value,
    required: !optional,
    autocomplete: 'off',
    onInput: (event: Event) => {
      const typed = (event.target as HTMLInputElement).value;
      onChange(keepsLines ? typed : typed.replaceAll('\n', ' '));
    },
  };
  const submit = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.isComposing || (keepsLines && !event.ctrlKey && !event.metaKey)) return;
    event.preventDefault();
    (event.target as HTMLTextAreaElement).form?.requestSubmit();
  };
  return (
    <Labelled label={label} help={help}>
      {(own) =>
        rows ? <textarea {...own} {...shared} rows={rows} onKeyDown={submit} /> : <input {...own} {...shared} />
      }
    </Labelled>
  );
}

export function NumberInput(
  props: InputProps<number | undefined> & { min?: number; max?: number; optional?: boolean; hasFractions?: boolean },
): VNode {
  const { label, value, min, max, optional, hasFractions, onChange } = props;
  return (
    <Labelled label={label}>
      {(own) => (
        <input
          {...own}
          type="number"
          min={min}
          max={max}
          step={hasFractions ? 'any' : undefined}
          required={!optional}
          value={value ?? ''}
          onInput={({ currentTarget }) =>
            onChange(currentTarget.value === '' ? undefined : currentTarget.valueAsNumber)
          }
        />
      )}
    </Labelled>
  );
}

type SelectProps<Value> = InputProps<Value> & { options: readonly MenuItem<Value>[]; help?: string };

export function SelectInput<Value extends string>({
  label,
  value,
  options,
  help,
  onChange,
}: SelectProps<Value>): VNode {
  return (
    <Labelled label={label} help={help}>
      {(own) => (
        <select {...own} value={value} onChange={({ currentTarget }) => onChange(currentTarget.value as Value)}>
          {options.map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Labelled>
  );
}

export function Tick({ label, value, isMixed = false, onChange }: InputProps<boolean> & { isMixed?: boolean }): VNode {
  return (
    <label class="tick">
      <input
        type="checkbox"
        checked={value}
        indeterminate={isMixed}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      {label}
    </label>
  );
}

export function SearchInput({ label, value, onChange }: InputProps<string>): VNode {
  return (
    <div class="search">
      <Icon name="search" />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        value={value}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </div>
  );
}

export function focusFilter(): void {
  document.querySelector<HTMLElement>('.toolbar [type=search]')?.focus();
}

export function optionsOf(named: readonly { readonly id: string; readonly name?: string }[]): MenuItem<string>[] {
  return named.map(({ id, name = id }) => ({ value: id, label: name }));
}
