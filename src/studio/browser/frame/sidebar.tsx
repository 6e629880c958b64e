import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { DeckView, Shelf } from '../../protocol.js';
import { linkTo } from '../context.js';
import { Button } from '../controls.js';
import { Icon } from '../icons.js';
import type { StudioSection } from '../kind-parts.js';
import { addressOf } from '../live.js';
import { ALL_DECKS, linkToNew } from '../shelf/store.js';

const SHELF = { strokes: 'M4.5 4.5h6v6h-6ZM13.5 4.5h6v6h-6ZM4.5 13.5h6v6h-6ZM13.5 13.5h6v6h-6Z' };

interface Props {
  readonly shelf: Shelf;
  readonly id: string;
  readonly view: DeckView | undefined;
  readonly sections: readonly StudioSection[];
  readonly section: StudioSection | undefined;
  /** Whether the page is that of a new deck. */
  readonly isStarting: boolean;
  onKeys(): void;
}

export function Sidebar({ shelf, id, view, sections, section, isStarting, onKeys }: Props): VNode {
  const element = useRef<HTMLElement>(null);
  // On a phone it is a row of tabs that scrolls.
  useLayoutEffect(() => {
    const [nav, current] = [element.current, element.current?.querySelector<HTMLElement>('[aria-current=page]')];
    if (nav && current) nav.scrollLeft = current.offsetLeft - (nav.clientWidth - current.clientWidth) / 2;
  }, [section?.id, isStarting]);
  return (
    <nav ref={element} class="sidebar" aria-label="Studio">
      <a class="wordmark" href={ALL_DECKS} tabIndex={-1}>
        versedeck <span>studio</span>
      </a>
      <div class="crest">
        {view?.look && <img src={addressOf(id, 'emblem', { v: view.deckHash ?? '' })} alt="" />}
        {!id && <img src="/icon.svg" alt="" />}
      </div>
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
        <li class="go">
          <a href={ALL_DECKS} aria-current={!id && !isStarting ? 'page' : undefined}>
            <Icon name={SHELF} />
            All decks
          </a>
        </li>
        <li class="go">
          <a href={linkToNew('list')} aria-current={isStarting ? 'page' : undefined}>
            <Icon name="add" />
            New deck
          </a>
        </li>
      </ul>
      <Button variant="quiet" icon="keys" label="Keyboard shortcuts" tip="Shortcut: ?" onClick={onKeys} />
    </nav>
  );
}

function ProblemCount({ view: { problems } }: { view: DeckView }): VNode | null {
  const hasErrors = problems.some(({ severity }) => severity === 'error');
  return problems.length > 0 ? <span class={hasErrors ? 'badge error' : 'badge'}>{problems.length}</span> : null;
}
