import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Logos66Deck, Need } from '../../../rules/decks.js';
import { range } from '../../../rules/lists.js';
import { describeNeed } from '../../../rules/logos-66/needs.js';
import { Button } from '../controls.js';
import { DIFFICULTY_NAMES, DifficultyForm, ObjectiveForm } from '../forms/objective-form.js';
import { Panel } from '../panel.js';

export function ObjectivesView({ deck }: { deck: Logos66Deck }): VNode {
  const [open, setOpen] = useState<string>();
  const objective = [...deck.objectives.A, ...deck.objectives.B].find(({ id }) => id === open);
  const close = (): void => setOpen(undefined);
  return (
    <div class="workspace">
      <div class="desk page">
        <div class="heading">
          <div>
            <h2>Objectives</h2>
            <p>What a player must lay down, round by round. The rulebook prints them.</p>
          </div>
          <Button icon="categories" label="Colours" onClick={() => setOpen('colours')} />
        </div>
        <div class="objectives">
          {Object.entries(deck.objectives).map(([group, objectives]) => (
            <div key={group}>
              <h3 class="label">Group {group}</h3>
              {objectives.map(({ id, title, difficulty, needs }) => (
                <button
                  key={id}
                  type="button"
                  class="tile objective"
                  aria-current={id === open}
                  style={{ '--own': deck.difficulties[difficulty] }}
                  onClick={() => setOpen(id)}
                >
                  <span class="id">{id}</span>
                  <b>{title}</b>
                  <small>
                    <span class="dot" /> {DIFFICULTY_NAMES[difficulty]}
                  </small>
                  <span class="needs">
                    {needs.map((need, index) => (
                      <NeedPicture key={index} deck={deck} need={need} />
                    ))}
                  </span>
                </button>
              ))}
            </div>
          ))}
        </div>
      </div>
      {open && (
        <Panel
          title={objective?.title ?? 'Colours'}
          eyebrow={objective ? `Objective ${open}` : 'Difficulties'}
          summons={open}
          onClose={close}
        >
          {objective ? <ObjectiveForm key={open} deck={deck} objective={objective} /> : <DifficultyForm deck={deck} />}
        </Panel>
      )}
    </div>
  );
}

function NeedPicture({ deck, need }: { deck: Logos66Deck; need: Need }): VNode {
  const family = [...deck.categories, ...deck.groups].find(({ id }) => need.kind === 'group' && id === need.of);
  return (
    <span>
      <span class="pips" style={{ color: family?.colour }}>
        {range(need.size).map((pip) => (
          <i key={pip} />
        ))}
      </span>
      {describeNeed(deck, need)}
    </span>
  );
}
