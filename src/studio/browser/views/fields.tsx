// The fields that a deck declares for its own cards.

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Field } from '../../../deck/fields.js';
import { counted, listed } from '../../../rules/wording.js';
import { useStudio } from '../context.js';
import { Button } from '../controls.js';
import { cardsWith, DeclarationForm, HOLDINGS } from '../forms/declaration-form.js';
import { PageHeading } from '../heading.js';
import { OrderButtons } from '../order-buttons.js';
import { Panel } from '../panel.js';

/** No field has this name. */
const NEW = '+';

export function FieldsView(): VNode {
  const { view, live, canEdit } = useStudio();
  const [open, setOpen] = useState<string>();
  const fields = Object.entries(view.lists.find((list) => list.declarable)?.fields ?? {}).filter(
    ([, { isDeclared }]) => isDeclared,
  );
  const names = fields.map(([name]) => name);
  const field = fields.find(([name]) => name === open)?.[1];
  const close = (): void => setOpen(undefined);
  return (
    <div class="workspace">
      <div class="desk page">
        <PageHeading
          title="Fields"
          about={live.parts.aboutFields ?? 'What a card can have. Each is in every card’s form, in this order.'}
        >
          {canEdit && <Button variant="primary" icon="add" label="Add a field" onClick={() => setOpen(NEW)} />}
        </PageHeading>
        {fields.length === 0 && <p class="note">This deck has no fields of its own yet.</p>}
        <ul class="declared">
          {fields.map(([name, each]) => (
            <li key={name} class="tile" aria-current={name === open}>
              <button type="button" onClick={() => setOpen(name)}>
                <b>{each.label}</b>
                <small>{holdingOf(each)}</small>
                <small class="uses">On {counted(cardsWith(view, name).length, 'card')}</small>
              </button>
              {canEdit && <OrderButtons list="fields" all={names} own={name} name={each.label} />}
            </li>
          ))}
        </ul>
      </div>
      {(field || open === NEW) && (
        <Panel title={field?.label ?? 'Add a field'} eyebrow={field && 'Field'} summons={open} onClose={close}>
          <DeclarationForm key={open} name={field && open} field={field} onSaved={field ? setOpen : close} />
        </Panel>
      )}
    </div>
  );
}

function holdingOf({ type, choices }: Field): string {
  return choices ? listed(choices.map(String), 'or') : (HOLDINGS[type]?.[0] ?? type);
}
