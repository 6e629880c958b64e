// Putting a list's entries in another order.
import { refusal } from '../../core/error.js';
import { counted } from '../../rules/wording.js';
import { field, type List } from '../fields.js';
import type { Mapping } from '../yaml/values.js';
import type { Draft } from './draft.js';
import { type EditRule, handle } from './rule.js';

type Finder = (draft: Draft, typed: string) => { list: List; entry: Mapping };

/** What a move takes: the names of those that move, under `key`, and of the one that they are to stand before. */
export function takenByMove(key: string): EditRule['takes'] {
  return {
    [key]: field('list', 'Those that move', 'In the order that they are to have.', { required: true, of: handle(key) }),
    before: field('text', 'Before', 'The one that they go in front of. Left out, they go last.'),
  };
}

/** `key` is the plural by which the edit names them: `cards`, as in `move-cards`. */
export function moveRule(key: string, subject: string, find: Finder): Record<string, EditRule> {
  const apply = (draft: Draft, { [key]: names, before }: Mapping): void => {
    const moving = (names as string[]).map((name) => find(draft, name));
    const next = before === undefined ? undefined : find(draft, String(before));
    const [first] = moving;
    if (!first) return;
    const stranger = [...moving, next ?? first].find(({ list }) => list !== first.list);
    if (stranger) {
      const message = `This ${first.list.noun} cannot stand among the ${stranger.list.label}.`;
      throw refusal({ code: 'different-cards', message, hint: 'Move it among those of its own sort.' });
    }
    const was = [...draft.entries(first.list)];
    const items = draft.items(first.list);
    const order = moved(items, [...new Set(moving.map(({ entry }) => entry))], next?.entry);
    refuseAcross(draft, was, order as Mapping[]);
    for (const [index, entry] of order.entries()) items[index] = entry;
    if (first.list.fields.number && !first.list.fields.number.isDeclared) keepNumbers(draft, was, order as Mapping[]);
  };
  return { [`move-${key}`]: { subject, takes: takenByMove(key), apply } };
}

/** With `moving` together, in front of `before` or at the end. If `before` moves too, they take its place. */
export function moved<Item>(all: readonly Item[], moving: readonly Item[], before: Item | undefined): Item[] {
  const leaving = new Set(moving);
  const place = before === undefined ? all.length : all.indexOf(before);
  const staying = (items: readonly Item[]): Item[] => items.filter((item) => !leaving.has(item));
  return [...staying(all.slice(0, place)), ...moving, ...staying(all.slice(place))];
}

/** Where the category belongs to the place, a move across its edge would push another card into a wrong one. */
function refuseAcross({ kind }: Draft, was: readonly Mapping[], now: readonly Mapping[]): void {
  if (!kind.edits?.placeFields?.includes('category')) return;
  if (now.every((card, index) => card.category === was[index]?.category)) return;
  const hint = 'To give it another category, let it change places with a card of that one.';
  throw refusal({ code: 'other-category', message: 'A card of this game moves only within its category.', hint });
}

/** Numbers that rise through the list, or else through a category, count the places, and so stay with them. */
function keepNumbers(draft: Draft, was: readonly Mapping[], now: readonly Mapping[]): void {
  const isNumbered = ({ number }: Mapping): boolean => typeof number === 'number';
  const rises = (cards: readonly Mapping[]): boolean =>
    cards.every(({ number }, index) => index === 0 || Number(number) > Number(cards[index - 1]?.number));
  const [before, after] = [was.filter(isNumbered), now.filter(isNumbered)];
  const isOneRun = rises(before);
  let count = 0;
  for (const category of isOneRun ? [undefined] : new Set(before.map((card) => card.category))) {
    const isIn = (card: Mapping): boolean => isOneRun || card.category === category;
    const run = before.filter(isIn);
    if (!rises(run)) continue;
    const numbers = run.map(({ number }) => number);
    for (const [index, card] of after.filter(isIn).entries()) {
      if (card.number === numbers[index]) continue;
      draft.assign(card, { number: numbers[index] });
      count++;
    }
  }
  if (count === 0) return;
  const message = `The numbers stay in order, so ${counted(count, 'card')} have new ones.`;
  draft.notes.push({ code: 'renumbered', message, hint: 'Print them again.' });
}
