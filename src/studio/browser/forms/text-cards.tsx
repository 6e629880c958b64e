// The forms of the cards whose words are the deck's own: hearts, and the special cards of Logos 66.
import type { VNode } from 'preact';
import type { Heart, SpecialCard } from '../../../rules/decks.js';
import type { CardView } from '../../protocol.js';
import { TextField } from '../controls.js';
import { ColourField, isColour } from './colour-field.js';
import { useDraft } from './draft.js';
import { EditForm } from './edit-form.js';

interface HeartProps {
  /** Without them, the form adds a heart. */
  readonly heart?: Heart;
  readonly card?: CardView;
  onSaved?(name: string): void;
}

export function HeartForm({ heart, card, onSaved }: HeartProps): VNode {
  const draft = useDraft(heart ? `the heart ${heart.id}` : 'the new heart', {
    name: heart?.name ?? '',
    description: heart?.description ?? '',
  });
  const { value, changes, set } = draft;
  return (
    <EditForm
      draft={draft}
      edit={heart ? { type: 'change-heart', heart: heart.id, ...changes } : { type: 'add-heart', ...value }}
      label={heart ? `Change ${heart.name}` : `Add ${value.name}`}
      action={heart ? undefined : 'Add the heart'}
      isIncomplete={!value.name || !value.description}
      card={card}
      previewOf={value.name}
      removal={
        heart && { label: `Remove ${heart.name} and its answers`, edit: { type: 'remove-heart', heart: heart.id } }
      }
      onSaved={() => onSaved?.(value.name)}
    >
      <TextField label="Name" value={value.name} onChange={(name) => set({ name })} />
      <TextField
        label="Description"
        rows={3}
        help="In the first person, and unlike that of any other heart."
        value={value.description}
        onChange={(description) => set({ description })}
      />
    </EditForm>
  );
}

export function SpecialForm({ special: { id, ...saved }, card }: { special: SpecialCard; card: CardView }): VNode {
  const draft = useDraft(saved.name, saved);
  const { value, changes, set } = draft;
  return (
    <EditForm
      draft={draft}
      edit={{ type: 'change-special', special: id, ...changes }}
      label={`Change ${saved.name}`}
      isIncomplete={!value.name || !value.text || !isColour(value.colour)}
      card={card}
      previewOf={value.name}
    >
      <TextField label="Name" value={value.name} onChange={(name) => set({ name })} />
      <TextField label="What it does" rows={4} value={value.text} onChange={(text) => set({ text })} />
      <ColourField label="Colour" value={value.colour} onChange={(colour) => set({ colour })} />
    </EditForm>
  );
}
