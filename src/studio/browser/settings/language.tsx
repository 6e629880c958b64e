import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { SelectInput, TextInput } from '../controls.js';

/** Any other is given by its code. */
const COMMON =
  'af am ar bn cs da de el en es fa fi fr he hi hr hu id it ja ko la ml nb nl pl pt ro ru sk sr sv sw ta te th tl tr uk ur vi zh';
const OTHER = ' other';
const NAMES = new Intl.DisplayNames('en', { type: 'language' });

function nameOf(tag: string): string {
  try {
    return NAMES.of(tag) ?? tag;
  } catch {
    return tag;
  }
}

export function LanguageInput({ value, onChange }: { value: string; onChange(tag: string): void }): VNode {
  const [typed, setTyped] = useState<string>();
  const isOther = value === typed || value === '';
  const options = [...new Set([...COMMON.split(' '), ...(isOther ? [] : [value])])]
    .map((tag) => ({ value: tag, label: nameOf(tag) }))
    .sort((a, b) => a.label.localeCompare(b.label));
  const choose = (chosen: string): void => {
    setTyped(undefined);
    onChange(chosen === OTHER ? '' : chosen);
  };
  return (
    <>
      <SelectInput
        label="Language"
        options={[...options, { value: OTHER, label: 'Another…' }]}
        value={isOther ? OTHER : value}
        onChange={choose}
      />
      {isOther && (
        <TextInput
          label="Language code"
          help="Two or three letters, such as cy for Welsh. Bible publishers give it."
          value={value}
          onChange={(text) => {
            setTyped(text.trim());
            onChange(text.trim());
          }}
        />
      )}
    </>
  );
}
