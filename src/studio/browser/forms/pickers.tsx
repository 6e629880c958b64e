// The controls for what is picked and not typed: an emblem, a colour, books.
import type { VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { PALETTE } from '../../../core/palette.js';
import type { Field } from '../../../deck/fields.js';
import { BOOK_IDS, type BookId, bookName } from '../../../rules/books.js';
import { entriesOf, useStudio } from '../context.js';
import { Choices, type MenuItem } from '../controls.js';
import { Emblem, Icon } from '../icons.js';
import { addressOf } from '../live.js';
import type { ControlProps } from './fields.js';

export const COLOUR_CODE: RegExp = /^#[\da-f]{6}$/i;
/** No tile has this value. */
const MIXED = ' ';

/** A tile cannot be unchosen, so a field that may be left out has one for that. */
function withNone(
  { required, isDeclared, whenLeftOut = isDeclared ? 'None' : 'The usual one' }: Field,
  options: readonly MenuItem<string>[],
): readonly MenuItem<string>[] {
  const none = { value: '', label: whenLeftOut, before: <Icon name="none" /> };
  return required ? options : [none, ...options];
}

export function SymbolControl({
  field,
  value = field.isMixed ? MIXED : '',
  beside,
  onChange,
}: ControlProps<string>): VNode {
  const { live, view } = useStudio();
  const category = entriesOf(view, 'categories').find(({ id }) => id === beside?.category);
  const on = category?.colour ?? view.look?.dark ?? '';
  const shown = (name: string): VNode =>
    field.isIllustration ? (
      <img alt="" loading="lazy" fetchpriority="low" src={addressOf(live.id, 'symbol', { name, on })} />
    ) : (
      <Emblem name={name} />
    );
  const options = view.symbols.map((name) => ({ value: name, label: name.replaceAll('-', ' '), before: shown(name) }));
  const change = (chosen: string): void => onChange(chosen || undefined);
  const all = withNone(field, options);
  const element = useRef<HTMLDivElement>(null);
  // Illustrations scroll, and begin at the chosen one.
  useLayoutEffect(() => {
    const tile = element.current?.querySelector<HTMLElement>('label:has(:checked)');
    tile?.parentElement?.scrollTo({ top: tile.offsetTop - tile.offsetHeight * 1.3 });
  }, []);
  return (
    <div
      ref={element}
      style={{ '--ground': on }}
      class={field.isIllustration ? 'named-tiles illustrations' : 'named-tiles'}
    >
      <Choices variant="tiles" label={field.label} options={all} value={value} onChange={change} />
      <small aria-hidden="true">{all.find((option) => option.value === value)?.label}</small>
    </div>
  );
}

export function ColourControl({ field, value = '', onChange }: ControlProps<string>): VNode {
  const id = useId();
  const change = (chosen: string): void => onChange(chosen.trim() || undefined);
  const onInput = ({ target }: Event): void => change((target as HTMLInputElement).value);
  const options = Object.entries(PALETTE).map(([colour, name]) => ({
    value: colour,
    label: name,
    before: <span class="swatch" style={{ background: colour }} />,
  }));
  return (
    <div class="colour">
      <Choices
        variant="tiles"
        label={field.label}
        value={field.isMixed ? MIXED : value}
        options={withNone(field, options)}
        onChange={change}
      />
      <div>
        <label for={id}>Or your own</label>
        <input id={id} type="color" value={COLOUR_CODE.test(value) ? value : '#ffffff'} onInput={onInput} />
        <input
          aria-label="Colour code"
          title="Such as #1d4f91"
          placeholder="#1d4f91"
          required={field.required && !field.isMixed}
          pattern="#[0-9a-fA-F]{6}"
          value={value}
          onInput={onInput}
        />
      </div>
    </div>
  );
}

/** Of the deck's own books, if it has a list of them. They are kept in the Bible's order. */
export function BooksControl({ field, value = [], onChange }: ControlProps<readonly string[]>): VNode {
  const own = entriesOf(useStudio().view, 'books');
  const books = own.length > 0 ? own : BOOK_IDS.map((id) => ({ id, name: bookName(id as BookId) }));
  const toggle = (book: string): void =>
    onChange(books.map(({ id }) => id).filter((id) => value.includes(id) !== (id === book)));
  return (
    <fieldset class="choices chips">
      <legend class="label">{field.label}</legend>
      <div>
        {books.map(({ id, name }) => (
          <label key={id}>
            <input type="checkbox" checked={value.includes(id)} onChange={() => toggle(id)} />
            {name}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
