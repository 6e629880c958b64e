// The objectives in the studio, and the colours of their difficulties.

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Difficulty, Logos66Deck, Need, Objective } from '../../../rules/decks.js';
import { speakerOf } from '../../../rules/language.js';
import { range, sum } from '../../../rules/lists.js';
import { describeNeed } from '../../../rules/logos-66/needs.js';
import { allObjectives } from '../../../rules/logos-66/round.js';
import { LOGOS_66 } from '../../../rules/numbers.js';
import { capitalised } from '../../../rules/wording.js';
import { useStudio } from '../../../studio/browser/context.js';
import { Button, Choices, optionsOf } from '../../../studio/browser/controls.js';
import { EditForm } from '../../../studio/browser/forms/edit-form.js';
import { EntryForm } from '../../../studio/browser/forms/entry-form.js';
import {
  type ControlProps,
  choiceOptions,
  FieldControls,
  isFilled,
  Menu,
  Rows,
} from '../../../studio/browser/forms/fields.js';
import { useTyping } from '../../../studio/browser/forms/typing.js';
import { PageHeading } from '../../../studio/browser/heading.js';
import type { KindParts } from '../../../studio/browser/kind-parts.js';
import { OrderButtons } from '../../../studio/browser/order-buttons.js';
import { Panel } from '../../../studio/browser/panel.js';
import { HowItPlays } from '../../../studio/browser/playing.js';
import { useUnsaved } from '../../../studio/browser/unsaved/store.js';
import { formValues } from '../../../studio/protocol.js';
import { OBJECTIVE, OBJECTIVES, SETTINGS } from '../fields.js';

function useDeck(): Logos66Deck {
  return useStudio().view.deck as Logos66Deck;
}

function ObjectivesView(): VNode {
  const deck = useDeck();
  const [open, follow] = useState<string>();
  // A move gives an objective another id, and must leave its form and the focus as they are.
  const [summons, setSummons] = useState(0);
  const setOpen = (id: string | undefined): void => {
    if (id !== open) setSummons(summons + 1);
    follow(id);
  };
  const objective = allObjectives(deck).find(({ id }) => id === open);
  return (
    <div class="workspace">
      <div class="desk page">
        <PageHeading title="Objectives" about="What a player must lay down, round by round. The rulebook prints them.">
          <Button icon="categories" label="Colours" onClick={() => setOpen('colours')} />
        </PageHeading>
        <div class="objectives">
          {Object.entries(deck.objectives).map(([group, objectives]) => (
            <div key={group}>
              <h3 class="label">Group {group}</h3>
              {objectives.map((each) => (
                <ObjectiveTile
                  key={each.id}
                  objective={each}
                  isOpen={each.id === open}
                  onOpen={() => setOpen(each.id)}
                />
              ))}
            </div>
          ))}
        </div>
      </div>
      {open && (
        <Panel
          title={objective?.title ?? 'Colours'}
          eyebrow={objective ? `Objective ${open}` : 'Difficulties'}
          summons={summons}
          onClose={() => setOpen(undefined)}
        >
          {objective ? (
            <EntryForm
              key={summons}
              list={OBJECTIVES.A}
              entry={{ handle: open, values: formValues(OBJECTIVE, objective) }}
            >
              {(unsaved) => (
                <>
                  <ObjectiveOrder objective={objective} onMoved={follow} />
                  <HowItPlays entry={open} edits={unsaved} />
                </>
              )}
            </EntryForm>
          ) : (
            <DifficultyForm />
          )}
        </Panel>
      )}
    </div>
  );
}

function ObjectiveOrder({ objective, onMoved }: { objective: Objective; onMoved(id: string): void }): VNode {
  const { A, B } = useDeck().objectives;
  const all = (A.includes(objective) ? A : B).map(({ id }) => id);
  // Typing is kept by an objective's place, so a move would put it on another.
  const isTyping = useUnsaved().some(({ fields }) => 'needs' in fields);
  return (
    <div class="label-row">
      <span class="label">
        Round {all.indexOf(objective.id) + 1} of {all.length}
        {isTyping && '. To move it, first save or discard what you typed.'}
      </span>
      <OrderButtons
        list="objectives"
        all={all}
        own={objective.id}
        name={objective.title}
        disabled={isTyping}
        onMoved={(place) => onMoved(all[place] as string)}
      />
    </div>
  );
}

function ObjectiveTile({
  objective,
  isOpen,
  onOpen,
}: {
  objective: Objective;
  isOpen: boolean;
  onOpen(): void;
}): VNode {
  const deck = useDeck();
  const { id, title, difficulty, needs } = objective;
  const colourOf = (need: Need): string | undefined =>
    [...deck.categories, ...deck.groups].find((family) => need.kind === 'group' && family.id === need.of)?.colour;
  const style = { '--own': deck.difficulties[difficulty] };
  return (
    <button type="button" class="tile objective" aria-current={isOpen} style={style} onClick={onOpen}>
      <span class="id">{id}</span>
      <b>{title}</b>
      <small>
        <span class="dot" /> {capitalised(difficulty)}
      </small>
      <span class="needs">
        {needs.map((need, index) => (
          <span key={index}>
            <span class="pips" style={{ color: colourOf(need) }}>
              {range(need.size).map((pip) => (
                <i key={pip} />
              ))}
            </span>
            {describeNeed(deck, need, speakerOf(deck))}
          </span>
        ))}
      </span>
    </button>
  );
}

function DifficultyForm(): VNode {
  const { fields } = SETTINGS.difficulties;
  const typing = useTyping('the colours of the difficulties', useDeck().difficulties, { fields });
  const { value, changes, set } = typing;
  return (
    <EditForm
      typing={typing}
      edit={Object.entries(changes).map(([difficulty, colour]) => ({ type: 'change-difficulty', difficulty, colour }))}
      label="Change the colours of the difficulties"
      isIncomplete={!isFilled(fields, value)}
    >
      <FieldControls fields={fields} values={value} onChange={set} />
    </EditForm>
  );
}

function DifficultyControl({ field, value, onChange }: ControlProps<string>): VNode {
  const { difficulties } = useDeck();
  const options = choiceOptions(field).map((option) => ({
    ...option,
    before: <span class="dot" style={{ background: difficulties[option.value as Difficulty] }} />,
  }));
  return <Choices variant="chips" label={field.label} options={options} value={value ?? ''} onChange={onChange} />;
}

/** Each kind of need has only the fields that mean something to it. */
function NeedsControl({ value = [], onChange }: ControlProps<readonly Need[]>): VNode {
  const deck = useDeck();
  const { size, kind, of, min, max } = OBJECTIVE.needs.of.fields;
  return (
    <Rows<Need>
      legend={`To lay down: ${sum(value.map((need) => need.size ?? 0))} of ${LOGOS_66.maxObjectiveCards} cards at most`}
      noun="combination"
      least={1}
      next={{ label: 'Add a combination', item: { kind: 'set', size: 2 } }}
      nameOf={(need) => describeNeed(deck, { ...need, size: need.size ?? 0 }, speakerOf(deck))}
      value={value}
      onChange={onChange}
    >
      {(need, change) => (
        <>
          <div class="need">
            <FieldControls fields={{ size }} values={need} onChange={(changes) => change({ ...need, ...changes })} />
            <Menu
              field={kind}
              options={choiceOptions(kind)}
              value={need.kind}
              onChange={(chosen) => change({ kind: chosen as Need['kind'], size: need.size })}
            />
          </div>
          <div class="more">
            {need.kind === 'group' && (
              <Menu
                field={of}
                none="Any one category"
                options={optionsOf([...deck.categories, ...deck.groups])}
                value={need.of}
                onChange={(chosen) => change({ ...need, of: chosen })}
              />
            )}
            {need.kind === 'chapters' && (
              <FieldControls
                fields={{ min, max }}
                values={need}
                onChange={(changes) => change({ ...need, ...changes })}
              />
            )}
          </div>
        </>
      )}
    </Rows>
  );
}

export default {
  sections: [
    { id: 'objectives', name: 'Objectives', icon: { strokes: 'M6 21V4M6 5h13l-3 4 3 4H6' }, View: ObjectivesView },
  ],
  controls: { difficulty: DifficultyControl, needs: NeedsControl },
  groups: { specials: { one: 'Special card' } },
} satisfies KindParts;
