import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import { Icon, type IconName } from './icons.js';

interface ButtonProps {
  readonly label: string;
  readonly icon?: IconName;
  /** A `bare` button shows only its icon. */
  readonly look?: 'primary' | 'quiet' | 'bare' | 'danger';
  readonly tip?: string;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  /** Without it, the button submits its form. */
  onClick?(): void;
}

/** A disabled one keeps the focus, so that the keyboard is not lost when a click disables it. */
export function Button({ label, icon, look, tip, pressed, disabled, onClick }: ButtonProps): VNode {
  return (
    <button
      type={onClick ? 'button' : 'submit'}
      class={`button ${look ?? ''}`}
      title={tip ?? (look === 'bare' ? label : undefined)}
      aria-pressed={pressed}
      aria-disabled={disabled || undefined}
      onClick={(event) => (disabled ? event.preventDefault() : onClick?.())}
    >
      {icon && <Icon name={icon} />}
      <span class={look === 'bare' ? 'unseen' : undefined}>{label}</span>
    </button>
  );
}

export interface FieldProps<Value> {
  readonly label: string;
  readonly value: Value;
  onChange(value: Value): void;
}

export interface Option<Value> {
  readonly value: Value;
  readonly label: string;
  readonly before?: ComponentChildren;
  readonly note?: string;
}

interface ChoicesProps<Value> extends FieldProps<Value> {
  readonly options: readonly Option<Value>[];
  /** `switch` hides the group's label, and `tiles` those of the options. */
  readonly look: 'switch' | 'chips' | 'tiles' | 'list';
}

/** Radio buttons, dressed in one of several ways. */
export function Choices<Value extends string>({ label, value, options, look, onChange }: ChoicesProps<Value>): VNode {
  const name = useId();
  return (
    <fieldset class={`choices ${look}`}>
      <legend class={look === 'switch' ? 'unseen' : 'label'}>{label}</legend>
      <div>
        {options.map((option) => (
          <label key={option.value} title={look === 'tiles' ? option.label : undefined}>
            <input type="radio" name={name} checked={option.value === value} onChange={() => onChange(option.value)} />
            {option.before}
            <span class={look === 'tiles' ? 'unseen' : undefined}>{option.label}</span>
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

interface TextProps extends FieldProps<string> {
  readonly help?: string;
  readonly optional?: boolean;
  readonly rows?: number;
}

/** The text is one paragraph however many rows it has, so Enter saves the form. */
export function TextField({ label, value, help, optional, rows, onChange }: TextProps): VNode {
  const shared = {
    value,
    required: !optional,
    autocomplete: 'off',
    onInput: (event: Event) => onChange((event.target as HTMLInputElement).value.replaceAll('\n', ' ')),
  };
  const submit = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.isComposing) return;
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

export function NumberField(props: FieldProps<number | undefined> & { max?: number; optional?: boolean }): VNode {
  const { label, value, max, optional, onChange } = props;
  return (
    <Labelled label={label}>
      {(own) => (
        <input
          {...own}
          type="number"
          min={1}
          max={max}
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

type SelectProps<Value> = FieldProps<Value> & { options: readonly Option<Value>[]; help?: string };

export function SelectField<Value extends string>({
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

export function Tick({ label, value, onChange }: FieldProps<boolean>): VNode {
  return (
    <label class="tick">
      <input type="checkbox" checked={value} onChange={({ currentTarget }) => onChange(currentTarget.checked)} />
      {label}
    </label>
  );
}

export function SearchField({ label, value, onChange }: FieldProps<string>): VNode {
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

export function optionsOf(named: readonly { readonly id: string; readonly name: string }[]): Option<string>[] {
  return named.map(({ id, name }) => ({ value: id, label: name }));
}
