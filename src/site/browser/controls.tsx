import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import type { Category, Verse } from '../../rules/decks.js';
import { symbolClass, toneClass, verseRuns } from '../shared.js';
import { say } from './tool.js';

export function Icon({ name }: { name: string }): VNode {
  return <i class={`icon icon-${name}`} />;
}

export function Emblem({ of }: { of: Pick<Category, 'symbol'> }): VNode {
  return <i class={`icon ${symbolClass(of.symbol)}`} />;
}

export function Tag({ category }: { category: Category }): VNode {
  return (
    <span class={`pill ${toneClass(category.colour)}`}>
      <Emblem of={category} />
      {category.name}
    </span>
  );
}

export function VerseText({ verse, language }: { verse: Verse; language: string }): VNode {
  return (
    <p class="verse" lang={language} dir="auto">
      {verseRuns(verse).map(({ text, classes }) => (
        <span class={classes}>{text}</span>
      ))}
    </p>
  );
}

interface ButtonProps {
  readonly onClick: () => void;
  readonly children?: ComponentChildren;
  readonly class?: string;
  /** Its name, when its face does not say it. */
  readonly label?: string;
  readonly disabled?: boolean;
  readonly pressed?: boolean;
  /** Quick taps on it all count, as on a keypad. On any other, the second tap of a double tap is dropped. */
  readonly repeats?: boolean;
}

export function Button(props: ButtonProps): VNode {
  const { onClick, children, class: kind = 'button', label, disabled, pressed, repeats } = props;
  return (
    <button
      type="button"
      class={kind}
      aria-label={label}
      aria-pressed={pressed}
      data-repeats={repeats || undefined}
      disabled={disabled}
      onClick={onClick}
    >
      {children}
    </button>
  );
}

interface ChoiceProps<Value> {
  readonly legend: string;
  readonly hideLegend?: boolean;
  readonly options: readonly (readonly [value: Value, label: ComponentChildren, classes?: string])[];
  readonly value: Value | null;
  readonly onChange: (value: Value) => void;
}

/** One of a few, side by side. */
export function Choice<Value>({ legend, hideLegend, options, value, onChange }: ChoiceProps<Value>): VNode {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend class={hideLegend ? 'unseen' : 'label'}>{legend}</legend>
      <div>
        {options.map(([option, label, classes]) => (
          <label class={classes}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            {label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface SelectProps {
  readonly label: string;
  readonly options: readonly (readonly [value: string, label: string])[];
  readonly value: string;
  readonly onChange: (value: string) => void;
}

export function Select({ label, options, value, onChange }: SelectProps): VNode {
  return (
    <select aria-label={label} value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
      {options.map(([option, text]) => (
        <option value={option}>{text}</option>
      ))}
    </select>
  );
}

/** The list is already named for a screen reader. */
export function LabelledSelect(props: SelectProps): VNode {
  return (
    <div>
      <p class="label" aria-hidden="true">
        {props.label}
      </p>
      <Select {...props} />
    </div>
  );
}

interface SwitchProps {
  readonly label: string;
  readonly note: string;
  readonly on: boolean;
  readonly onChange: (on: boolean) => void;
}

export function Switch({ label, note, on, onChange }: SwitchProps): VNode {
  return (
    <label class="switch">
      <span>
        <b>{label}</b> {note}
      </span>
      <input type="checkbox" checked={on} onChange={() => onChange(!on)} />
    </label>
  );
}

interface StepperProps {
  readonly name: string;
  readonly value: number;
  readonly least?: number;
  readonly onStep: (step: number) => void;
}

export function Stepper({ name, value, least, onStep }: StepperProps): VNode {
  return (
    <div class="stepper">
      <Button repeats label={say('site.tool.oneLess', { name })} disabled={value === least} onClick={() => onStep(-1)}>
        <Icon name="less" />
      </Button>
      <output aria-label={say('site.tool.score', { name })}>{String(value).replace('-', '−')}</output>
      <Button repeats label={say('site.tool.oneMore', { name })} onClick={() => onStep(1)}>
        <Icon name="more" />
      </Button>
    </div>
  );
}

/** Controls that stay under the thumb. The page is told their height, so that nothing ends up hidden behind them. */
export function Dock({ children }: { children: ComponentChildren }): VNode {
  const dock = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const measure = (): void => document.body.style.setProperty('--dock', `${dock.current?.offsetHeight ?? 0}px`);
    const observer = new ResizeObserver(measure);
    if (dock.current) observer.observe(dock.current);
    measure();
    return () => observer.disconnect();
  }, []);
  return (
    <div class="dock" ref={dock}>
      {children}
    </div>
  );
}

export function Verdict({ good, children }: { good?: boolean; children: ComponentChildren }): VNode {
  return (
    <p role="status" class={`verdict ${good === undefined ? '' : good ? 'yes' : 'no'}`}>
      {good !== undefined && <Icon name={good ? 'yes' : 'no'} />}
      <span>{children}</span>
    </p>
  );
}

export function Winner({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <div class="banner framed hero winner" role="status">
      <Icon name="winner" />
      <h2 class="heading">{title}</h2>
      <p>{children}</p>
    </div>
  );
}
