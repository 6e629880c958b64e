import { quote } from '../../core/wording.js';
import { counted } from '../../rules/wording.js';
import type { Mapping } from '../yaml/values.js';
import { categoriesOf } from './cards.js';
import { type Draft, idFrom, mappingsIn, refuseTaken, requireNamed } from './draft.js';
import { type EditOf, Refusal } from './types.js';

/** Far apart, dark enough for white letters, and none the red of Christ's words. */
// biome-ignore format: a table
const COLOURS = [
  '#1d4f91', '#2b7148', '#7a3d8f', '#a8560f', '#0f6b78', '#9c2963',
  '#5b6418', '#3d4654', '#4a3fa3', '#6b4226', '#17505e', '#7a5a17',
] as const;

const WITH_CATEGORIES = ['verse-cards', 'bible-cards', 'logos-66'] as const;

export function addCategory(draft: Draft, { name, id = idFrom(name), colour, symbol }: EditOf<'add-category'>): void {
  draft.requireKind('categories', ...WITH_CATEGORIES);
  const settings = draft.mapping('deck');
  const others = categoriesAndGroups(draft);
  refuseTaken(others, 'category', name, id);
  const free = COLOURS.find((each) => !others.some((other) => other.colour === each));
  const entry = draft.assign(
    {},
    { id, name, colour: colour ?? free ?? COLOURS[others.length % COLOURS.length], symbol },
  );
  const loose = others.length === 0 ? usersOf(draft, undefined) : [];
  for (const card of loose) card.category = id;
  if (loose.length > 0) {
    const message = `Every card now needs a category, so ${name} takes the ${counted(loose.length, 'card')} so far.`;
    draft.notes.push({ code: 'first-category', message, hint: 'Move those that belong elsewhere.' });
  }
  if (Array.isArray(settings.categories)) settings.categories.push(entry);
  else settings.categories = [entry];
}

export function changeCategory(draft: Draft, { type, category, ...fields }: EditOf<'change-category'>): void {
  draft.requireKind('categories', ...WITH_CATEGORIES);
  const all = categoriesAndGroups(draft);
  const entry = requireNamed(all, category, 'category');
  const others = all.filter((other) => other !== entry);
  refuseTaken(others, 'category', fields.name, fields.id);
  if (fields.id !== undefined) redirect(draft, entry.id, fields.id);
  draft.assign(entry, fields);
}

export function removeCategory(draft: Draft, { category, moveTo }: EditOf<'remove-category'>): void {
  draft.requireKind('categories', ...WITH_CATEGORIES);
  const settings = draft.mapping('deck');
  const entry = requireNamed(categoriesOf(draft), category, 'category');
  const others = categoriesOf(draft).filter((other) => other !== entry);
  const users = usersOf(draft, entry.id);
  if (moveTo !== undefined) redirect(draft, entry.id, requireNamed(others, moveTo, 'category').id);
  else if (others.length === 0) for (const card of users) delete card.category;
  else if (users.length > 0) {
    const message = `The category ${quote(entry.id)} still has ${counted(users.length, 'card')}.`;
    throw new Refusal('category-in-use', message, 'Remove them first, or name a category to move them to.');
  }
  draft.assign(settings, { categories: others.length > 0 ? others : null });
}

function categoriesAndGroups(draft: Draft): Mapping[] {
  return [...categoriesOf(draft), ...mappingsIn(draft.mapping('deck').groups)];
}

function usersOf(draft: Draft, id: unknown): Mapping[] {
  return draft.list(draft.deck.kind === 'logos-66' ? 'books' : 'cards').filter(({ category }) => category === id);
}

function redirect(draft: Draft, from: unknown, to: unknown): void {
  const users = usersOf(draft, from);
  const objectives = draft.deck.kind === 'logos-66' ? Object.values(draft.mapping('objectives')) : [];
  for (const user of users) user.category = to;
  for (const need of objectives.flatMap(mappingsIn).flatMap(({ needs }) => mappingsIn(needs))) {
    if (need.of === from) need.of = to;
  }
}
