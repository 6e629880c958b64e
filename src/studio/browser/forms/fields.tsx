// A control for each type of declared field.
import type { ComponentChildren, ComponentType, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { PALETTE } from '../../../core/palette.js';
import { type Field, type FieldTable, type FieldType, isQuotation, isSimple } from '../../../deck/fields.js';
import { capitalised } from '../../../rules/wording.js';
import { type DeckView, type FormValues, formFields } from '../../protocol.js';
import { entriesOf, familyOf, useStudio } from '../context.js';
import { Button, Choices, type MenuItem, NumberInput, optionsOf, SelectInput, TextInput, Tick } from '../controls.js';
import { PictureControl } from '../files/picture-control.js';
import { Emblem } from '../icons.js';
import { BooksControl, COLOUR_CODE, ColourControl, SymbolControl } from './pickers.js';
import { QuotationControl } from './quotation.js';

export interface ControlProps<Value> {
  /** `isMixed` says that the form is of several cards, which have different values. */
  /** All that its form holds. */
  readonly beside?: FormValues;
  readonly field: Field & { readonly isMixed?: boolean };
  /** Undefined when it is left out. */
  readonly value: Value | undefined;
  onChange(value: Value | undefined): void;
}

/** A text that may be longer gets several rows, and more choices than this a menu. */
const [MOST_IN_A_LINE, MOST_CHIPS] = [200, 6];

const CONTROLS: Readonly<Record<FieldType, ComponentType<ControlProps<never>>>> = {
  text: TextControl,
  id: TextControl,
  book: TextControl,
  reference: TextControl,
  excerpt: TextControl,
  picture: PictureControl,
  verse: QuotationControl,
  number: ({ field: { label, min, max, required, hasFractions, isMixed }, beside, ...props }: ControlProps<number>) => (
    <NumberInput
      label={label}
      min={min}
      max={max}
      optional={!required || isMixed}
      hasFractions={hasFractions}
      {...props}
    />
  ),
  flag: FlagControl,
  choice: ChoiceControl,
  link: LinkControl,
  colour: ColourControl,
  symbol: SymbolControl,
  record: RecordControl,
  list: ListControl,
};

interface FieldsProps {
  readonly fields: Readonly<Record<string, ControlProps<never>['field']>>;
  readonly values: FormValues;
  onChange(changes: FormValues): void;
}

export function FieldControls({ fields, values, onChange }: FieldsProps): VNode {
  const { controls } = useStudio().live.parts;
  return (
    <>
      {Object.entries(formFields(fields)).map(([name, field]) => {
        const Control =
          (controls && !field.isDeclared && Object.hasOwn(controls, name) && controls[name]) || controlOf(field);
        const value = values[name] as never;
        return (
          <Control
            key={name}
            field={field}
            value={value}
            beside={values}
            onChange={(next) => onChange({ [name]: next })}
          />
        );
      })}
    </>
  );
}

function controlOf(field: Field): ComponentType<ControlProps<never>> {
  return isQuotation(field) ? QuotationControl : field.of?.type === 'book' ? BooksControl : CONTROLS[field.type];
}

/** Whether a form holds enough to be tried out. */
export function isFilled(fields: FieldTable, values: FormValues): boolean {
  const holds = ({ type, required, of, fields }: Field, value: unknown): boolean => {
    if (value === undefined) return !required;
    if (of) return (value as unknown[]).every((item) => holds({ ...of, required: true }, item));
    return fields ? isFilled(fields, value as FormValues) : type !== 'colour' || COLOUR_CODE.test(String(value));
  };
  return Object.entries(formFields(fields)).every(([name, field]) => holds(field, values[name]));
}

/** What a new entry starts with. Its colour and its emblem are such as none of the `others` has. */
export function startingValues(view: DeckView, fields: FieldTable, others: readonly object[] = []): FormValues {
  const startOf = (name: string, { type, required, choices, to, isDeclared }: Field): unknown => {
    if (isDeclared) return undefined;
    const free = (all: readonly string[]): string | undefined =>
      all.find((each) => !others.some((other) => (other as FormValues)[name] === each)) ?? all[0];
    if (type === 'link') return entriesOf(view, to)[0]?.id;
    // An emblem tells colours apart. Without a colour it is a picture, which is not for the form to guess.
    if (type === 'symbol' && fields.colour) return free(view.symbols);
    if (!required) return undefined;
    if (type === 'colour') return free(Object.keys(PALETTE));
    return type === 'list' ? [] : type === 'flag' ? false : choices?.[0];
  };
  return Object.fromEntries(Object.entries(formFields(fields)).map(([name, field]) => [name, startOf(name, field)]));
}

function TextControl({ field, value = '', onChange }: ControlProps<string>): VNode {
  const { type, label, required, isDeclared, max = 0, help } = field;
  const keepsLines = type === 'text' && isDeclared;
  // What must fit a pattern, as a web address must, is one line however long.
  const isProse = max > MOST_IN_A_LINE && !('pattern' in (field.schema ?? {}));
  const rows = type === 'excerpt' ? 5 : isProse ? 3 : keepsLines ? 2 : undefined;
  const change = (text: string): void => onChange(text || undefined);
  return (
    <TextInput
      label={label}
      help={help}
      optional={!required || field.isMixed}
      rows={rows}
      keepsLines={keepsLines || (type === 'excerpt' && isDeclared)}
      value={value}
      onChange={change}
    />
  );
}

/** One that means something by being left out has three answers, and so a menu. */
function FlagControl({ field, value, onChange }: ControlProps<boolean>): VNode {
  if (!field.whenLeftOut) {
    return <Tick label={field.label} value={value ?? false} isMixed={field.isMixed} onChange={onChange} />;
  }
  const options = [
    { value: 'true', label: 'Yes' },
    { value: 'false', label: 'No' },
  ];
  const change = (chosen?: string): void => onChange(chosen === undefined ? chosen : chosen === 'true');
  return <Menu field={field} options={options} value={value?.toString()} onChange={change} />;
}

export function choiceOptions({ choices = [], choiceLabels }: Field): MenuItem<string>[] {
  return choices.map(String).map((value) => {
    const [label, note] = choiceLabels?.[value] ?? [capitalised(value)];
    return { value, label, note };
  });
}

function ChoiceControl(props: ControlProps<string>): VNode {
  const { field, value = '', onChange } = props;
  const options = choiceOptions(field);
  const hasNotes = options.some(({ note }) => note);
  if (!hasNotes && (!field.required || options.length > MOST_CHIPS))
    return <Menu {...props} value={String(value)} options={options} />;
  const variant = hasNotes ? 'list' : 'chips';
  return <Choices variant={variant} label={field.label} options={options} value={value} onChange={onChange} />;
}

function LinkControl(props: ControlProps<string>): VNode | null {
  const { field, value = '', onChange } = props;
  const { view } = useStudio();
  const lists = familyOf(view, field.to);
  const entries = lists
    .slice(0, lists.findIndex(({ name }) => name === field.to) + 1)
    .flatMap(({ name }) => entriesOf(view, name));
  if (entries.length === 0) return null;
  if (field.to !== 'categories') return <Menu {...props} options={optionsOf(entries)} />;
  const options = entries.map(({ id, name = id, colour, symbol = '' }) => ({
    value: id,
    label: name,
    before: <Emblem name={symbol} colour={colour} />,
  }));
  return <Choices variant="chips" label={field.label} options={options} value={value} onChange={onChange} />;
}

type MenuProps = ControlProps<string> & { readonly options: readonly MenuItem<string>[]; readonly none?: string };

/** `none` is what leaving it out is called. */
export function Menu({ field, options, none = field.whenLeftOut ?? 'None', value = '', onChange }: MenuProps): VNode {
  const all = field.required && value ? options : [{ value: '', label: field.isMixed ? 'Various' : none }, ...options];
  const change = (chosen: string): void => onChange(chosen || undefined);
  return <SelectInput label={field.label} help={field.help} options={all} value={value} onChange={change} />;
}

function RecordControl({ field, value = {}, onChange }: ControlProps<FormValues>): VNode {
  const change = (changes: FormValues): void => {
    const next = { ...value, ...changes };
    onChange(Object.values(next).some((each) => each !== undefined) ? next : undefined);
  };
  return (
    <fieldset class="fields">
      <legend class="label">{field.label}</legend>
      <FieldControls fields={field.fields ?? {}} values={value} onChange={change} />
    </fieldset>
  );
}

function ListControl({ field, value = [], onChange }: ControlProps<readonly unknown[]>): VNode {
  const { view } = useStudio();
  const item = { ...(field.of as Field), required: true };
  const start = isSimple(item) ? startingValues(view, { item }).item : startingValues(view, item.fields ?? {});
  const next = value.length < (field.max ?? Infinity) ? { label: 'Add another', item: start } : undefined;
  return (
    <Rows
      legend={field.label}
      noun={item.label.toLowerCase()}
      least={field.min}
      next={next}
      value={value}
      onChange={onChange}
    >
      {(each, change) => (
        <FieldControls fields={{ item }} values={{ item: each }} onChange={(changes) => change(changes.item)} />
      )}
    </Rows>
  );
}

interface RowsProps<Item> {
  readonly legend: string;
  /** Of one row, for the button that takes it away. */
  readonly noun: string;
  readonly least?: number;
  /** The button that adds a row, and that row. */
  readonly next?: { readonly label: string; readonly item: Item };
  readonly value: readonly Item[];
  onChange(items: readonly Item[]): void;
  nameOf?(item: Item): string;
  children(item: Item, change: (item: Item) => void): ComponentChildren;
}

/** The items of a list. When one comes or goes, the last takes the focus. */
export function Rows<Item>({ legend, noun, least = 0, next, value, ...props }: RowsProps<Item>): VNode {
  const element = useRef<HTMLFieldSetElement>(null);
  const wantsFocus = useRef(false);
  const resize = (items: readonly Item[]): void => {
    wantsFocus.current = true;
    props.onChange(items);
  };
  useLayoutEffect(() => {
    const last = element.current?.querySelector<HTMLElement>(':scope > .row:last-of-type :is(input, select, textarea)');
    if (wantsFocus.current) (last ?? element.current?.querySelector('button'))?.focus();
    wantsFocus.current = false;
  }, [value.length]);
  return (
    <fieldset class="rows" ref={element}>
      <legend class="label">{legend}</legend>
      {value.map((item, index) => (
        <fieldset class="row" key={index} aria-label={props.nameOf?.(item)}>
          {props.children(item, (changed) => props.onChange(value.with(index, changed)))}
          {value.length > least && (
            <Button
              variant="bare"
              icon="close"
              label={`Take this ${noun} away`}
              onClick={() => resize(value.toSpliced(index, 1))}
            />
          )}
        </fieldset>
      ))}
      {next && <Button icon="add" label={next.label} onClick={() => resize([...value, next.item])} />}
    </fieldset>
  );
}
