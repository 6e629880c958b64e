import type { VNode } from 'preact';
import { Button, Dock, Icon } from './controls.js';
import { listOf, type Shape, text } from './shapes.js';

export interface Seats {
  readonly minPlayers: number;
  readonly maxPlayers: number;
}

const LONGEST_NAME = 24;

export function playerNames({ minPlayers, maxPlayers }: Seats): Shape<readonly string[]> {
  return listOf(text(LONGEST_NAME), minPlayers, maxPlayers);
}

/** Nobody has to type a name. */
export function nameOf(names: readonly string[], player: number): string {
  return names[player]?.trim() || `Player ${player + 1}`;
}

interface PlayersProps {
  readonly names: readonly string[];
  readonly seats: Seats;
  readonly onChange: (names: readonly string[]) => void;
}

export function Players({ names, seats, onChange }: PlayersProps): VNode {
  return (
    <fieldset class="stack">
      <legend class="label">Players</legend>
      {names.map((name, player) => (
        <div class="split">
          <input
            type="text"
            aria-label={`Name of player ${player + 1}`}
            placeholder={nameOf([], player)}
            maxLength={LONGEST_NAME}
            autocomplete="off"
            value={name}
            onInput={({ currentTarget }) => onChange(names.with(player, currentTarget.value))}
          />
          {names.length > seats.minPlayers && (
            <Button label={`Remove ${nameOf(names, player)}`} onClick={() => onChange(names.toSpliced(player, 1))}>
              <Icon name="no" />
            </Button>
          )}
        </div>
      ))}
      <Button disabled={names.length >= seats.maxPlayers} onClick={() => onChange([...names, ''])}>
        <Icon name="more" />
        Add a player
      </Button>
    </fieldset>
  );
}

export function StartGame({ onClick }: { onClick: () => void }): VNode {
  return (
    <Dock>
      <div class="actions">
        <Button class="button main" onClick={onClick}>
          Start the game
        </Button>
      </div>
    </Dock>
  );
}

/** It asks first while there is something to lose. */
export function NewGame({ ask, onClick }: { ask: boolean; onClick: () => void }): VNode {
  const start = (): void => {
    if (!ask || confirm('Start a new game? The scores of this one will be lost.')) onClick();
  };
  return <Button onClick={start}>New game</Button>;
}

export function signed(points: number): string {
  return points > 0 ? `+${points}` : String(points).replace('-', '−');
}
