// What is done to one card or to several at a stroke: a move, or a removal.
import { hasOwnIds, hasVerses, type List } from '../../../deck/fields.js';
import { counted } from '../../../rules/wording.js';
import type { CardView, DeckView, FormEdit } from '../../protocol.js';
import { listOf, type StudioState, saveAtOnce } from '../context.js';
import { removeAfterAsking } from '../forms/removal.js';

/** The list that the card is an entry of, if any. */
export function homeOf(view: DeckView, card: CardView | undefined): List | undefined {
  return card?.entry && listOf(view, card);
}

/** Whether its list is one that the editor may add to, take from and put in order. */
export function isLoose(view: DeckView, card: CardView | undefined): boolean {
  const list = homeOf(view, card);
  return list !== undefined && !list.fixed && !list.in;
}

export function nameOfAll(cards: readonly CardView[]): string {
  const [first] = cards;
  return first && cards.length === 1 ? (first.reference ?? first.label) : counted(cards.length, 'card');
}

/** One edit that stands for the same edit of each card. */
export function forEach(verb: 'change' | 'remove', list: List, cards: readonly CardView[]): FormEdit {
  const noun = hasVerses(list) ? 'card' : list.noun;
  return { type: `${verb}-${noun}`, each: { [noun]: cards.map(({ entry }) => entry?.handle) } };
}

export async function removeCards(studio: StudioState, cards: readonly CardView[]): Promise<boolean> {
  const { view, canEdit } = studio;
  if (!canEdit || cards.length === 0 || !cards.every((card) => isLoose(view, card))) return false;
  const edits = view.lists.flatMap((list) => {
    const own = cards.filter(({ group }) => group === list.name);
    return own.length > 0 ? forEach('remove', list, own) : [];
  });
  return removeAfterAsking(studio, `Remove ${nameOfAll(cards)}`, edits);
}

/** Those that a card can move among: the cards of its list or, where a category is a place, of its category. */
export function fellowsOf({ live }: StudioState, card: CardView, among: readonly CardView[]): CardView[] {
  const categoryOf = ({ entry }: CardView): unknown =>
    live.parts.placeFields?.includes('category') && entry?.values.category;
  return among.filter((other) => other.entry && other.group === card.group && categoryOf(other) === categoryOf(card));
}

export interface Landing {
  /** The card that they go beside. */
  readonly beside: CardView;
  readonly isAfter: boolean;
}

/** They land in the order in which they are given. */
export async function moveCards(
  studio: StudioState,
  cards: readonly CardView[],
  { beside, isAfter }: Landing,
  label?: string,
): Promise<boolean> {
  const view = studio.live.view as DeckView;
  const list = homeOf(view, beside);
  if (!list) return false;
  const all = view.cards.filter(({ group, entry }) => entry && group === list.name);
  const place = all.findIndex(({ id }) => id === beside.id) + Number(isAfter);
  const moving = new Set(cards.map(({ id }) => id));
  const first = all.slice(0, place).filter(({ id }) => !moving.has(id)).length;
  if (cards.every(({ id }, index) => all[first + index]?.id === id)) return true;
  const key = hasVerses(list) || hasOwnIds(list) ? 'cards' : list.name;
  const edit = {
    type: `move-${key}`,
    [key]: cards.map(({ entry }) => entry?.handle),
    before: all[place]?.entry?.handle,
  };
  return saveAtOnce(studio, label ?? `Move ${nameOfAll(cards)} to place ${first + 1}`, edit);
}

/** Each waits for the one before it, and starts from where that left the cards. */
let nudges: Promise<unknown> = Promise.resolve();

/** Moves the cards of these ids by some places among those that `shown` gives, as far as there is room. */
export function nudgeCards(
  studio: StudioState,
  ids: ReadonlySet<string>,
  places: number,
  shown: (view: DeckView) => readonly CardView[],
): void {
  nudges = nudges.then(() => {
    const all = shown(studio.live.view as DeckView);
    const cards = all.filter(({ id }) => ids.has(id));
    const fellows = cards[0] ? fellowsOf(studio, cards[0], all) : [];
    const staying = fellows.filter(({ id }) => !ids.has(id));
    const from = fellows.findIndex(({ id }) => ids.has(id));
    const to = Math.max(0, Math.min(staying.length, from + places));
    const isAfter = places > 0;
    const beside = staying[to - Number(isAfter)];
    return beside && (to !== from || cards.length > 1) && moveCards(studio, cards, { beside, isAfter });
  });
}
