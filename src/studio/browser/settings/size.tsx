import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type CardSize, inchesOf, isSizeName, readCardSize, SIZE_NAMES } from '../../../core/card-size.js';
import { capitalised } from '../../../rules/wording.js';
import { Choices, type MenuItem, TextInput } from '../controls.js';
import type { ControlProps } from '../forms/fields.js';

const [USUAL, OTHER] = ['poker', 'other'];

function inMillimetres(size: CardSize): string {
  return `${inchesOf(size)
    .map((inches) => Math.round(inches * 25.4))
    .join(' × ')} mm`;
}

/** All are drawn to one scale, on a square of a little over five inches. */
function outline([width, height]: readonly [number, number], isDashed = false): VNode {
  const box = { x: 2.6 - width / 2, y: 5.1 - height, width, height, rx: 0.25 };
  return (
    <svg viewBox="0 0 5.2 5.2" aria-hidden="true">
      <rect {...box} stroke-dasharray={isDashed ? '0.4' : undefined} />
    </svg>
  );
}

const OPTIONS: MenuItem<string>[] = [
  ...SIZE_NAMES.map((name) => ({
    value: name,
    label: capitalised(name),
    before: outline(inchesOf(name)),
    note: `${inchesOf(name).join(' × ')} in`,
  })),
  { value: OTHER, label: 'Another', before: outline([3, 4], true), note: 'Any size' },
];

export function SizeControl({ field, value, onChange }: ControlProps<string>): VNode {
  // While it is being typed, a size may pass through a name, or through nothing.
  const [typed, setTyped] = useState<string>();
  const size = readCardSize(value ?? USUAL);
  const isOther = typed === (value ?? '') || typeof size !== 'string' || !isSizeName(size);
  const choose = (chosen: string): void => {
    setTyped(undefined);
    if (chosen !== OTHER) onChange(chosen === USUAL ? undefined : chosen);
    else if (typeof size === 'string') onChange(inMillimetres(size));
  };
  return (
    <div class="sizes">
      <Choices variant="chips" label={field.label} options={OPTIONS} value={isOther ? OTHER : size} onChange={choose} />
      {isOther ? (
        <TextInput
          label="Width and height"
          help="Such as 70 x 120 mm, or 3 x 4 in."
          optional
          value={value ?? ''}
          onChange={(text) => {
            setTyped(text);
            onChange(text || undefined);
          }}
        />
      ) : (
        <small>That is {inMillimetres(size)}.</small>
      )}
    </div>
  );
}
