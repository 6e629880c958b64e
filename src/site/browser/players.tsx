import type { VNode } from 'preact';
import { askAbout } from './ask.js';
import { Button, Icon } from './controls.js';
import { type Guard, listOf, say, text } from './tool.js';

interface Seats {
  readonly minPlayers: number;
  readonly maxPlayers: number;
}

const LONGEST_NAME = 24;

export function playerNames({ minPlayers, maxPlayers }: Seats): Guard<readonly string[]> {
  return listOf(text(LONGEST_NAME), minPlayers, maxPlayers);
}

/** Nobody has to type a name. */
export function nameOf(names: readonly string[], player: number): string {
  return names[player]?.trim() || say('site.players.unnamed', { number: player + 1 });
}

interface PlayersProps {
  readonly names: readonly string[];
  readonly seats: Seats;
  /** With the change as a step of a history. */
  readonly onChange: (names: readonly string[], words: string, options?: { readonly merge: boolean }) => void;
}

export function Players({ names, seats, onChange }: PlayersProps): VNode {
  return (
    <fieldset class="stack">
      <legend class="label">{say('site.players.heading')}</legend>
      {names.map((name, player) => (
        <div class="split">
          <input
            type="text"
            aria-label={say('site.players.nameOf', { number: player + 1 })}
            placeholder={nameOf([], player)}
            maxLength={LONGEST_NAME}
            autocomplete="off"
            value={name}
            onInput={({ currentTarget }) =>
              onChange(names.with(player, currentTarget.value), say('site.players.nameOf', { number: player + 1 }), {
                merge: true,
              })
            }
          />
          {names.length > seats.minPlayers && (
            <Button
              label={say('site.players.remove', { name: nameOf(names, player) })}
              onClick={() =>
                onChange(names.toSpliced(player, 1), say('site.players.remove', { name: nameOf(names, player) }))
              }
            >
              <Icon name="no" />
            </Button>
          )}
        </div>
      ))}
      <Button
        disabled={names.length >= seats.maxPlayers}
        onClick={() => onChange([...names, ''], say('site.players.add'))}
      >
        <Icon name="more" />
        {say('site.players.add')}
      </Button>
    </fieldset>
  );
}

/** It asks first while there is something to lose. */
export function NewGame({ ask, onClick }: { ask: boolean; onClick: () => void }): VNode {
  const start = async (): Promise<void> => {
    if (!ask || (await askAbout('site.tool.askNewGame'))) onClick();
  };
  return <Button onClick={start}>{say('site.tool.newGame')}</Button>;
}

export function signed(points: number): string {
  return points > 0 ? `+${points}` : String(points).replace('-', '−');
}
