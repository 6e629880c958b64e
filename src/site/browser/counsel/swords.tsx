// Looking a sword up, and ruling on it.

import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { counselGuide, swordPoints } from '../../../rules/cut-your-heart/index.js';
import type { Heart, Sword } from '../../../rules/decks.js';
import { unique } from '../../../rules/lists.js';
import { counted } from '../../../rules/wording.js';
import { Button, Dock, Icon, Verdict, VerseText } from '../controls.js';
import { nameOf, signed } from '../players.js';
import { useNewScreen } from '../tool.js';
import { inBibleOrder, swordFinder } from './search.js';
import type { Props } from './state.js';

const bookNameOf = ({ reference }: Sword): string => reference.replace(/\P{L}+$/u, '');

export function LookUp({ deck, change }: Props): VNode {
  const swords = useMemo(() => inBibleOrder(deck.swords), [deck]);
  const find = useMemo(() => swordFinder(swords), [swords]);
  const [typed, setTyped] = useState('');
  const found = typed.trim() === '' ? undefined : find(typed);
  useNewScreen(found ? 'swords' : 'books');
  return (
    <section class="stack" aria-label="Swords">
      <div class="split">
        <input
          type="search"
          aria-label="Look a sword up"
          placeholder="A sword’s reference or words"
          autocomplete="off"
          spellcheck={false}
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        {found && (
          <Button label="Clear the search" onClick={() => setTyped('')}>
            <Icon name="no" />
          </Button>
        )}
      </div>
      <p role="status" class={found?.length === 0 ? 'hint' : 'unseen'}>
        {found && (found.length > 0 ? `${counted(found.length, 'sword')} found.` : 'No sword matches that.')}
      </p>
      {found === undefined && (
        <div class="keys names" lang={deck.language}>
          {unique(swords.map(bookNameOf)).map((name) => (
            <Button onClick={() => setTyped(`${name} `)}>{name}</Button>
          ))}
        </div>
      )}
      {found !== undefined && found.length > 0 && (
        <ul class="panel menu found" lang={deck.language}>
          {found.map((sword) => (
            <li key={sword.id}>
              <Button class="" onClick={() => change({ sword: sword.id })}>
                <span>
                  <b>{sword.reference}</b> {sword.text}
                </span>
              </Button>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

export function Ruling({ deck, state, change, heart, sword }: Props & { heart: Heart; sword: Sword }): VNode {
  const reason = counselGuide(deck)(sword.id, heart.id);
  const points = swordPoints(reason !== null, state.missPenalty);
  const award = (player: number): void =>
    change({ sword: null, awards: [...state.awards, { player, points, cause: sword.reference }] });
  return (
    <>
      <section class={`panel ruling ${reason === null ? 'no' : 'yes'}`}>
        <Verdict good={reason !== null}>
          It {reason === null ? 'does not answer' : 'answers'} {heart.name}.
        </Verdict>
        <p>{reason ?? 'The Counsel Guide does not list this sword for this heart.'}</p>
        <h3 lang={deck.language}>{sword.reference}</h3>
        <VerseText verse={sword} language={deck.language} />
      </section>
      <Dock>
        {points !== 0 && (
          <fieldset>
            <legend class="label">Who played it? ({signed(points)})</legend>
            <div class="keys names">
              {state.names.map((_, player) => (
                <Button class="button main" onClick={() => award(player)}>
                  {nameOf(state.names, player)}
                </Button>
              ))}
            </div>
          </fieldset>
        )}
        <Button onClick={() => change({ sword: null })}>Another sword</Button>
      </Dock>
    </>
  );
}
