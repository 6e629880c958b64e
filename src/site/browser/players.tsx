import type { VNode } from 'preact';
import { ask } from './ask.js';
import { Button, Dock, Icon } from './controls.js';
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
  readonly onChange: (names: readonly string[]) => void;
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
            onInput={({ currentTarget }) => onChange(names.with(player, currentTarget.value))}
          />
          {names.length > seats.minPlayers && (
            <Button
              label={say('site.players.remove', { name: nameOf(names, player) })}
              onClick={() => onChange(names.toSpliced(player, 1))}
            >
              <Icon name="no" />
            </Button>
          )}
        </div>
      ))}
      <Button disabled={names.length >= seats.maxPlayers} onClick={() => onChange([...names, ''])}>
        <Icon name="more" />
        {say('site.players.add')}
      </Button>
    </fieldset>
  );
}

export function StartGame({ onClick }: { onClick: () => void }): VNode {
  return (
    <Dock>
      <div class="actions">
        <Button class="button main" onClick={onClick}>
          {say('site.players.start')}
        </Button>
      </div>
    </Dock>
  );
}

/** It asks first while there is something to lose. */
export function NewGame({ ask: asks, onClick }: { ask: boolean; onClick: () => void }): VNode {
  const start = async (): Promise<void> => {
    const words = (part: string): string => say(`site.tool.askNewGame.${part}`);
    if (!asks || (await ask({ question: words('question'), detail: words('detail'), action: words('action') })))
      onClick();
  };
  return <Button onClick={start}>{say('site.tool.newGame')}</Button>;
}

export function signed(points: number): string {
  return points > 0 ? `+${points}` : String(points).replace('-', '−');
}
