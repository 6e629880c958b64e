import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { PICTURE_LIMIT, type PicturesReply } from '../../files/protocol.js';
import { limitInWords } from '../../uploads.js';
import { useStudio } from '../context.js';
import { Button, Choices } from '../controls.js';
import type { ControlProps } from '../forms/fields.js';
import { useReply } from '../hooks.js';
import { addressOf } from '../live.js';
import { FileDrop } from './drop.js';
import { useTaking } from './taking.js';

export const PICTURE_TYPES = '.svg,.png,.jpg,.jpeg,.webp';

/** Shows a field's picture, and takes another: a new file, or one that the deck has. */
export function PictureControl({ field: { label }, value, onChange }: ControlProps<string>): VNode {
  const { live, view, canEdit } = useStudio();
  const [isBrowsing, setBrowsing] = useState(false);
  const { busy, problems, take } = useTaking('new-picture', PICTURE_LIMIT, onChange);
  // The deck's hash changes with any of its pictures.
  const fresh = { v: view.deckHash ?? '', after: `${value} ${!busy}` };
  const { pictures = [] } = useReply<PicturesReply>(addressOf(live.id, 'pictures', fresh)).reply ?? {};
  const thumbnail = (path: string): VNode => (
    <img class="thumbnail" loading="lazy" alt="" src={addressOf(live.id, 'thumbnail', { path, v: fresh.v })} />
  );
  const options = pictures.map((path) => ({ value: path, label: nameOf(path), before: thumbnail(path) }));
  const hasOthers = isBrowsing || pictures.some((path) => path !== value);
  return (
    <fieldset class="file-field">
      <legend class="label">{label}</legend>
      <FileDrop
        label={value ? 'Drop another here, or choose one' : 'Drop a picture here, or choose one'}
        note={value ? `This is ${nameOf(value)}.` : `SVG, PNG, JPEG or WebP, up to ${limitInWords(PICTURE_LIMIT)}.`}
        accept={PICTURE_TYPES}
        multiple
        busy={busy}
        problems={problems}
        onFiles={take}
      >
        {value && pictures.includes(value) && thumbnail(value)}
      </FileDrop>
      {canEdit && (value || hasOthers) && (
        <div class="links">
          {hasOthers && (
            <Button
              variant="quiet"
              label={`The deck’s pictures (${pictures.length})`}
              pressed={isBrowsing}
              onClick={() => setBrowsing(!isBrowsing)}
            />
          )}
          <Button variant="quiet" label="Use none" disabled={!value} onClick={() => onChange(undefined)} />
        </div>
      )}
      {isBrowsing && (
        <div class="gallery">
          <Choices
            variant="tiles"
            label="The deck’s pictures"
            options={options}
            value={value ?? ''}
            onChange={onChange}
          />
        </div>
      )}
    </fieldset>
  );
}

function nameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}
