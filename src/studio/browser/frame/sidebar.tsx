import type { VNode } from 'preact';
import type { DeckView, Shelf } from '../../protocol.js';
import { linkTo } from '../context.js';
import { Button } from '../controls.js';
import { Icon } from '../icons.js';
import type { StudioSection } from '../kind-parts.js';
import { addressOf } from '../live.js';

interface Props {
  readonly shelf: Shelf;
  readonly id: string;
  readonly view: DeckView | undefined;
  readonly sections: readonly StudioSection[];
  readonly section: StudioSection | undefined;
  onKeys(): void;
}

export function Sidebar({ shelf, id, view, sections, section, onKeys }: Props): VNode {
  const others = shelf.decks.filter((deck) => deck.id !== id);
  return (
    <nav class="sidebar" aria-label="Studio">
      <p class="wordmark">
        versedeck <span>studio</span>
      </p>
      <div class="crest">{view?.look && <img src={addressOf(id, 'emblem', { v: view.deckHash ?? '' })} alt="" />}</div>
      <ul class="sections">
        {sections.map((each) => (
          <li key={each.id}>
            <a href={linkTo(id, each.id)} aria-current={each === section ? 'page' : undefined}>
              <Icon name={each.icon} />
              <span class="name">{each.name}</span>
              {each.id === 'problems' && view && <ProblemCount view={view} />}
            </a>
          </li>
        ))}
      </ul>
      {others.length > 0 && (
        <ul class="decks" aria-labelledby="decks-title">
          <li class="eyebrow" id="decks-title">
            Decks
          </li>
          {shelf.decks.map((deck) => (
            <li key={deck.id}>
              <a href={linkTo(deck.id, 'cards')} aria-current={deck.id === id ? 'true' : undefined}>
                {(deck.id === id && view?.deck?.title) || deck.title}
              </a>
            </li>
          ))}
        </ul>
      )}
      <Button variant="quiet" icon="keys" label="Keyboard shortcuts" tip="Shortcut: ?" onClick={onKeys} />
    </nav>
  );
}

function ProblemCount({ view: { problems } }: { view: DeckView }): VNode | null {
  const hasErrors = problems.some(({ severity }) => severity === 'error');
  return problems.length > 0 ? <span class={hasErrors ? 'badge error' : 'badge'}>{problems.length}</span> : null;
}
