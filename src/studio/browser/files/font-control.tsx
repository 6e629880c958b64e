import type { VNode } from 'preact';
import { unique } from '../../../rules/lists.js';
import { FONT_LIMIT, type FontsReply } from '../../files/protocol.js';
import { limitInWords } from '../../uploads.js';
import { useStudio } from '../context.js';
import { SelectInput } from '../controls.js';
import type { ControlProps } from '../forms/fields.js';
import { useReply } from '../hooks.js';
import { addressOf } from '../live.js';
import { FileDrop } from './drop.js';
import { useTaking } from './taking.js';

export function FontControl({ field, value = '', onChange }: ControlProps<string>): VNode {
  const { live, view } = useStudio();
  const { busy, problems, take } = useTaking('new-font', FONT_LIMIT, onChange);
  // The deck's hash changes with any of its fonts.
  const { own = [], bundled = [] } =
    useReply<FontsReply>(addressOf(live.id, 'fonts', { v: view.deckHash ?? '' })).reply ?? {};
  const options = unique(['', ...own, ...bundled, value]).map((family) => ({
    value: family,
    label: own.includes(family) ? `${family} (your own)` : family || 'The usual fonts',
  }));
  return (
    <div class="file-field">
      <SelectInput
        label={field.label}
        options={options}
        value={value}
        onChange={(family) => onChange(family || undefined)}
      />
      <FileDrop
        label="Drop a font here, or choose one"
        note={`A family’s TTF, OTF or WOFF files, or their .zip, up to ${limitInWords(FONT_LIMIT)} each.`}
        accept=".ttf,.otf,.ttc,.otc,.woff,.woff2,.zip"
        multiple
        busy={busy}
        problems={problems}
        onFiles={take}
      />
    </div>
  );
}
