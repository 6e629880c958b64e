import type { VNode } from 'preact';
import type { DeckKind } from '../../../rules/decks.js';
import type { DeckView, Shelf } from '../../protocol.js';
import { addressOf } from '../api.js';
import { linkTo, type Section } from '../context.js';
import { Button } from '../controls.js';
import { Icon } from '../icons.js';

const SECTION_NAMES: Readonly<Record<Section, string>> = {
  cards: 'Cards',
  categories: 'Categories',
  mapping: 'Hearts and swords',
  objectives: 'Objectives',
  settings: 'Settings',
  problems: 'Problems',
};

const OWN_SECTIONS: Readonly<Record<DeckKind, readonly Section[]>> = {
  'verse-cards': ['categories'],
  'bible-cards': ['categories'],
  'logos-66': ['categories', 'objectives'],
  'cut-your-heart': ['mapping'],
};

export function sectionsOf({ deck }: DeckView): readonly [Section, ...Section[]] {
  return deck ? ['cards', ...OWN_SECTIONS[deck.kind], 'settings', 'problems'] : ['problems'];
}

interface Props {
  readonly shelf: Shelf;
  readonly id: string;
  readonly view: DeckView | undefined;
  readonly section: Section | undefined;
  onKeys(): void;
}

export function Sidebar({ shelf, id, view, section, onKeys }: Props): VNode {
  const others = shelf.decks.filter((deck) => deck.id !== id);
  return (
    <nav class="sidebar" aria-label="Studio">
      <p class="wordmark">
        versedeck <span>studio</span>
      </p>
      <div class="crest">{view?.theme && <img src={addressOf(id, 'emblem', { v: view.theme.emblem })} alt="" />}</div>
      <ul class="sections">
        {(view ? sectionsOf(view) : []).map((each) => (
          <li key={each}>
            <a href={linkTo(id, each)} aria-current={each === section ? 'page' : undefined}>
              <Icon name={each} />
              <span class="name">{SECTION_NAMES[each]}</span>
              {each === 'problems' && view && <ProblemCount view={view} />}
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
      <Button look="quiet" icon="keys" label="Keyboard shortcuts" tip="Shortcut: ?" onClick={onKeys} />
    </nav>
  );
}

function ProblemCount({ view: { problems } }: { view: DeckView }): VNode | null {
  const hasErrors = problems.some(({ severity }) => severity === 'error');
  return problems.length > 0 ? <span class={hasErrors ? 'badge error' : 'badge'}>{problems.length}</span> : null;
}
