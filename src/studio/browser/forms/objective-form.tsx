import type { VNode } from 'preact';
import { DIFFICULTIES, type Difficulty, type Logos66Deck, type Need, type Objective } from '../../../rules/decks.js';
import { sum } from '../../../rules/lists.js';
import { describeNeed } from '../../../rules/logos-66/needs.js';
import { LOGOS_66 } from '../../../rules/numbers.js';
import { Button, Choices, NumberField, optionsOf, SelectField, TextField } from '../controls.js';
import { ColourField, isColour } from './colour-field.js';
import { useDraft } from './draft.js';
import { EditForm } from './edit-form.js';

export const DIFFICULTY_NAMES: Readonly<Record<Difficulty, string>> = { easy: 'Easy', medium: 'Medium', hard: 'Hard' };

const KINDS = [
  { value: 'run', label: 'Books in order' },
  { value: 'group', label: 'Books of a family' },
  { value: 'set', label: 'Copies of one book' },
  { value: 'chapters', label: 'Books of a length' },
] as const;

export function ObjectiveForm({
  deck,
  objective: { id, ...saved },
}: {
  deck: Logos66Deck;
  objective: Objective;
}): VNode {
  const draft = useDraft(`objective ${id}`, saved);
  const { value, changes, set } = draft;
  const { needs } = value;
  const total = sum(needs.map(({ size }) => size));
  return (
    <EditForm
      draft={draft}
      edit={{ type: 'change-objective', objective: id, ...changes }}
      label={`Change objective ${id}`}
      isIncomplete={!value.title || needs.some(({ size }) => !size)}
    >
      <TextField label="Title" value={value.title} onChange={(title) => set({ title })} />
      <Choices
        look="chips"
        label="Difficulty"
        value={value.difficulty}
        options={DIFFICULTIES.map((each) => ({
          value: each,
          label: DIFFICULTY_NAMES[each],
          before: <span class="dot" style={{ background: deck.difficulties[each] }} />,
        }))}
        onChange={(difficulty) => set({ difficulty })}
      />
      <fieldset class="rows">
        <legend class="label">
          To lay down: {total} of {LOGOS_66.maxObjectiveCards} cards at most
        </legend>
        {needs.map((need, index) => (
          <NeedFields
            key={index}
            deck={deck}
            need={need}
            onChange={(next) => set({ needs: needs.with(index, next) })}
            onRemove={needs.length > 1 ? () => set({ needs: needs.toSpliced(index, 1) }) : undefined}
          />
        ))}
        <Button
          icon="add"
          label="Add a combination"
          onClick={() => set({ needs: [...needs, { kind: 'set', size: 2 }] })}
        />
      </fieldset>
    </EditForm>
  );
}

interface NeedProps {
  readonly deck: Logos66Deck;
  readonly need: Need;
  onChange(need: Need): void;
  onRemove?(): void;
}

function NeedFields({ deck, need, onChange, onRemove }: NeedProps): VNode {
  const families = [{ value: '', label: 'Any one category' }, ...optionsOf([...deck.categories, ...deck.groups])];
  return (
    <fieldset class="row need" aria-label={describeNeed(deck, need)}>
      <NumberField
        label="Cards"
        max={LOGOS_66.maxObjectiveCards}
        value={need.size || undefined}
        onChange={(size = 0) => onChange({ ...need, size })}
      />
      <SelectField
        label="Kind"
        options={KINDS}
        value={need.kind}
        onChange={(kind) => onChange({ kind, size: need.size })}
      />
      {onRemove && <Button look="bare" icon="close" label="Take this combination away" onClick={onRemove} />}
      <div class="more">
        {need.kind === 'group' && (
          <SelectField
            label="Family"
            options={families}
            value={need.of ?? ''}
            onChange={(of) => onChange({ ...need, of: of || undefined })}
          />
        )}
        {need.kind === 'chapters' && (
          <>
            <NumberField
              label="Fewest chapters"
              optional
              value={need.min}
              onChange={(min) => onChange({ ...need, min })}
            />
            <NumberField
              label="Most chapters"
              optional
              value={need.max}
              onChange={(max) => onChange({ ...need, max })}
            />
          </>
        )}
      </div>
    </fieldset>
  );
}

export function DifficultyForm({ deck }: { deck: Logos66Deck }): VNode {
  const draft = useDraft('the colours of the difficulties', deck.difficulties);
  const { value, changes, set } = draft;
  const changed = DIFFICULTIES.filter((difficulty) => difficulty in changes);
  return (
    <EditForm
      draft={draft}
      edit={changed.map((difficulty) => ({ type: 'change-difficulty', difficulty, colour: value[difficulty] }))}
      label="Change the colours of the difficulties"
      isIncomplete={!Object.values(value).every(isColour)}
    >
      {DIFFICULTIES.map((each) => (
        <ColourField
          key={each}
          label={DIFFICULTY_NAMES[each]}
          value={value[each]}
          onChange={(colour) => set({ [each]: colour })}
        />
      ))}
    </EditForm>
  );
}
