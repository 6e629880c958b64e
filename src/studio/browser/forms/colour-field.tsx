import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { Choices, type FieldProps } from '../controls.js';

/** Each prints well, and takes white letters. */
export const SWATCHES: Readonly<Record<string, string>> = {
  '#1d4f91': 'Blue',
  '#2b7148': 'Green',
  '#7a3d8f': 'Purple',
  '#a8560f': 'Amber',
  '#0f6b78': 'Teal',
  '#9c2963': 'Plum',
  '#5b6418': 'Olive',
  '#b3382c': 'Brick',
  '#3d4654': 'Slate',
};

export function isColour(text: string): boolean {
  return /^#[\da-f]{6}$/i.test(text);
}

export function ColourField({ label, value, onChange }: FieldProps<string>): VNode {
  const id = useId();
  const onInput = ({ target }: Event): void => onChange((target as HTMLInputElement).value.trim());
  const options = Object.entries(SWATCHES).map(([colour, name]) => ({
    value: colour,
    label: name,
    before: <span class="swatch" style={{ background: colour }} />,
  }));
  return (
    <div class="colour">
      <Choices look="tiles" label={label} value={value} options={options} onChange={onChange} />
      <div>
        <label for={id}>Or your own</label>
        <input id={id} type="color" value={isColour(value) ? value : '#000000'} onInput={onInput} />
        <input
          aria-label="Colour code"
          title="Such as #1d4f91"
          required
          pattern="#[0-9a-fA-F]{6}"
          value={value}
          onInput={onInput}
        />
      </div>
    </div>
  );
}
