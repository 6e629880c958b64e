import type { VNode } from 'preact';
import { counted } from '../../../rules/wording.js';
import type { Shelf } from '../../protocol.js';
import type { ShelfDeck } from '../../shelf.js';
import { linkTo } from '../context.js';
import { Icon } from '../icons.js';
import { Cover, useCover } from './cover.js';
import { WAY_TEXTS } from './new-deck.js';
import { linkToNew, WAYS } from './store.js';

/** `missing` is a deck that the address names, and the folder lacks. */
export function Home({ shelf, missing }: { shelf: Shelf; missing: string | undefined }): VNode {
  const { decks, shipped, home } = shelf;
  const isHidden = (id: string): boolean => decks.some((deck) => deck.id === id);
  return (
    <main>
      <div class="header">
        <div class="title">
          <h1>Decks</h1>
          <p class="folder">{home}</p>
        </div>
      </div>
      {missing && (
        <p class="banner" role="alert">
          <b>There is no deck “{missing}” here.</b> It may have been moved or renamed.
        </p>
      )}
      <div class="desk page home">
        {decks.length > 0 && (
          <section aria-labelledby="own-decks">
            <h2 id="own-decks">Your decks</h2>
            <ul class="shelf">
              {decks.map((deck) => {
                const isTwin = decks.some((other) => other !== deck && other.title === deck.title);
                return <DeckTile key={deck.id} deck={deck} href={linkTo(deck.id, 'cards')} showsFolder={isTwin} />;
              })}
            </ul>
          </section>
        )}
        <section aria-labelledby="new-deck">
          <h2 id="new-deck">{decks.length > 0 ? 'New deck' : 'Make your first deck'}</h2>
          <ul class="ways">
            {WAYS.map((way) => (
              <li key={way}>
                <a class="tile way" href={linkToNew(way)}>
                  <Icon name={WAY_TEXTS[way].icon} />
                  <b>{WAY_TEXTS[way].label}</b>
                  <small>{WAY_TEXTS[way].note}</small>
                </a>
              </li>
            ))}
          </ul>
        </section>
        <section aria-labelledby="shipped-decks">
          <h2 id="shipped-decks">Ready to print, or to copy</h2>
          <ul class="shelf">
            {shipped.map((deck) => {
              const href = isHidden(deck.id) ? linkToNew('copy', deck.id) : linkTo(deck.id, 'cards');
              return <DeckTile key={deck.id} deck={deck} href={href} isShipped />;
            })}
          </ul>
        </section>
      </div>
    </main>
  );
}

interface TileProps {
  readonly deck: ShelfDeck;
  readonly href: string;
  readonly isShipped?: boolean;
  /** To tell it from another deck of the same title. */
  readonly showsFolder?: boolean;
}

function DeckTile({ deck, href, isShipped = false, showsFolder }: TileProps): VNode {
  const cover = useCover(deck.id, isShipped);
  const size = cover?.cards === undefined ? cover && 'Cannot be read' : counted(cover.cards, 'card');
  return (
    <li>
      <a class="tile deck" href={href}>
        <Cover cover={cover} />
        <b>{deck.title}</b>
        <small>{[size, showsFolder ? `in ${deck.id}` : deck.subtitle].filter(Boolean).join(' · ')}</small>
      </a>
    </li>
  );
}
