import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Edit } from '../../deck/edit/types.js';
import type { Category, Deck } from '../../rules/decks.js';
import type { DeckView, ProblemView, Shelf } from '../protocol.js';
import type { LiveDeck } from './live.js';

export type Section = 'cards' | 'categories' | 'mapping' | 'objectives' | 'settings' | 'problems';

export interface Notice {
  readonly text: string;
  readonly problems?: readonly ProblemView[];
  readonly isFailure?: boolean;
  readonly canUndo?: boolean;
}

export interface Studio {
  readonly shelf: Shelf;
  readonly live: LiveDeck;
  readonly view: DeckView;
  readonly canEdit: boolean;
  notify(notice: Notice): void;
}

export const StudioContext = createContext<Studio | undefined>(undefined);

export function useStudio(): Studio {
  return useContext(StudioContext) as Studio;
}

export function linkTo(deck: string, section: Section, card?: string): string {
  return `#${[deck, section, ...(card === undefined ? [] : [card])].map(encodeURIComponent).join('/')}`;
}

export function categoriesOf(deck: Deck | undefined): readonly Category[] {
  return deck && 'categories' in deck ? deck.categories : [];
}

/** Saves edits that have no form to show a refusal in. */
export async function saveAtOnce({ live, notify }: Studio, label: string, edit: Edit): Promise<boolean> {
  const { ok, problems } = await live.edit(label, [edit]);
  notify({ text: `${ok ? 'Saved' : 'Not saved'}: ${label}`, problems, isFailure: !ok, canUndo: ok });
  return ok;
}

export async function travel({ live, notify }: Studio, direction: 'undo' | 'redo'): Promise<void> {
  const label = live.view?.[direction];
  if (label === undefined) return;
  const { ok, problems } = await live.go(direction);
  const done = direction === 'undo' ? 'Undone' : 'Redone';
  notify({ text: `${ok ? done : `Not ${done.toLowerCase()}`}: ${label}`, problems, isFailure: !ok });
}
