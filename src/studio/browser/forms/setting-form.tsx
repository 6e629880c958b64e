import type { VNode } from 'preact';
import type { FieldTable } from '../../../deck/fields.js';
import type { CardView, DeckView, EntryView } from '../../protocol.js';
import { EditForm } from './edit-form.js';
import { FieldControls, isFilled } from './fields.js';
import { useTyping } from './typing.js';

/** Those of a card that is a part of one of the deck's settings, and no entry of a list. */
export function settingFields({ settings }: DeckView, { group, entry }: CardView): FieldTable | undefined {
  return entry && settings?.fields[group]?.fields?.[entry.handle]?.fields;
}

export function SettingForm({ card, fields }: { card: CardView; fields: FieldTable }): VNode {
  const { handle, values } = card.entry as EntryView;
  const typing = useTyping(card.label, values, { fields, of: [{ list: card.group, handle }] });
  return (
    <EditForm
      typing={typing}
      edit={{ type: 'change-deck', [card.group]: { [handle]: typing.value } }}
      label={`Change ${card.label}`}
      isIncomplete={!isFilled(fields, typing.value)}
      card={card}
      previewOf={card.id}
    >
      <FieldControls fields={fields} values={typing.value} onChange={typing.set} />
    </EditForm>
  );
}
