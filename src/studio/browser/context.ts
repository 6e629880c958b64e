import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { List } from '../../deck/fields.js';
import type { Category } from '../../rules/decks.js';
import type { CardView, DeckView, Direction, FormEdit, ProblemView, Shelf } from '../protocol.js';
import type { LiveDeck } from './live.js';

export interface Announcement {
  readonly text: string;
  readonly problems?: readonly ProblemView[];
  readonly isFailure?: boolean;
  /** The id of the save that it tells of, which its Undo takes back. */
  readonly step?: string;
}

export interface StudioState {
  readonly shelf: Shelf;
  readonly live: LiveDeck;
  readonly view: DeckView;
  readonly canEdit: boolean;
  notify(announcement: Announcement): void;
}

export const StudioContext = createContext<StudioState | undefined>(undefined);

export function useStudio(): StudioState {
  return useContext(StudioContext) as StudioState;
}

export function linkTo(deck: string, section: string, card?: string): string {
  return `#${[deck, section, ...(card === undefined ? [] : [card])].map(encodeURIComponent).join('/')}`;
}

/** An entry that others can link to. A category has a colour and an emblem too. */
export type Linked = Pick<Category, 'id'> & Partial<Category>;

/** The list of this name, and those that extend it or that it extends, in their order. */
export function familyOf({ lists }: DeckView, name: string | undefined): List[] {
  const root = lists.find((list) => list.name === name)?.extends ?? name;
  return lists.filter((list) => (list.extends ?? list.name) === root);
}

export function entriesOf({ deck }: DeckView, list: string | undefined): readonly Linked[] {
  return (deck as Record<string, Linked[]> | undefined)?.[list ?? ''] ?? [];
}

export function listOf({ lists }: DeckView, card: CardView | undefined): List | undefined {
  return lists.find(({ name }) => name === card?.group);
}

/** Saves edits that have no form to show a refusal in. */
export async function saveAtOnce(
  { live, notify }: StudioState,
  label: string,
  edit: FormEdit | readonly FormEdit[],
): Promise<boolean> {
  const { ok, problems, step } = await live.edit(label, [edit].flat());
  notify({ text: `${ok ? 'Saved' : 'Not saved'}: ${label}`, problems, isFailure: !ok, step });
  return ok;
}

/** `step` is the id of one save. Without it, it is this page's last. */
export async function travel({ live, notify }: StudioState, direction: Direction, step?: string): Promise<void> {
  const reply = await live.go(direction, step);
  if (!reply) return;
  const { ok, problems, label } = reply;
  const done = direction === 'undo' ? 'Undone' : 'Redone';
  notify({ text: `${ok ? done : `Not ${done.toLowerCase()}`}: ${label}`, problems, isFailure: !ok });
}
