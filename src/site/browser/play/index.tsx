// Play: the choice of a game, its seats, and the table.
import type { VNode } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import * as v from 'valibot';
import { RulesError } from '../../../rules/index.js';
import { Button } from '../controls.js';
import { say, useNewScreen, useSaved } from '../tool.js';
import type { Adapter } from './adapter.js';
import { GameList, GameSetup } from './lobby.js';
import { deal, MATCH, type Match, PRACTISED, SETUP } from './match.js';
import { Table } from './table.js';

const SAVE = v.object({
  chosen: v.nullable(v.string()),
  setups: v.record(v.string(), SETUP),
  practised: PRACTISED,
  match: v.nullable(MATCH),
});

const FRESH: v.InferOutput<typeof SAVE> = { chosen: null, setups: {}, practised: {}, match: null };

export function Play({ games, note }: { games: readonly Adapter[]; note?: string }): VNode {
  const [{ chosen, setups, practised, match }, change] = useSaved('play', SAVE, FRESH);
  const [fault, forgetFault] = useErrorBoundary();
  const named = (name: string | null): Adapter | undefined => games.find((adapter) => adapter.name === name);
  const adapter = match ? named(match.game) : games.length === 1 ? games[0] : named(chosen);
  useNewScreen(`${adapter?.name} ${match?.seed}`);

  const leave = (): void => {
    change({ match: null });
    forgetFault();
  };
  if (match) {
    const trouble = fault ?? troubleWith(adapter, match);
    if (!adapter || trouble) return <CannotGoOn trouble={trouble} onLeave={leave} />;
    return (
      <Table
        key={match.seed}
        adapter={adapter}
        match={match}
        practised={practised}
        onChange={change}
        onAgain={() => change({ match: deal(adapter, match) })}
        onLeave={leave}
      />
    );
  }
  if (!adapter) return <GameList games={games} onChoose={(name) => change({ chosen: name })} />;
  return (
    <GameSetup
      adapter={adapter}
      saved={setups[adapter.name]}
      note={note}
      onChange={(setup) => change({ setups: { ...setups, [adapter.name]: setup } })}
      onDeal={(dealt) => change({ match: dealt })}
      onBack={games.length > 1 ? () => change({ chosen: null }) : undefined}
    />
  );
}

function troubleWith(adapter: Adapter | undefined, { state }: Match): unknown {
  try {
    adapter?.game.view(state, null);
    return undefined;
  } catch (error) {
    return error;
  }
}

/** The save stays until the player gives it up, so that it plays again if the deck is put back. */
function CannotGoOn({ trouble, onLeave }: { trouble: unknown; onLeave: () => void }): VNode {
  const deckChanged = trouble instanceof RulesError && trouble.rule === 'deck-changed';
  return (
    <div class="panel notice stack" role="alert">
      <h2>{say('site.play.table.cannotGoOn')}</h2>
      <p>{say(deckChanged ? 'site.play.table.deckChanged' : 'site.play.table.damaged')}</p>
      {deckChanged && <p class="hint">{trouble.message}</p>}
      <Button class="button main" onClick={onLeave}>
        {say('site.tool.newGame')}
      </Button>
    </div>
  );
}
