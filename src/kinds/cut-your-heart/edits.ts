// Edits to the hearts of Cut Your Heart, and to which swords answer them.
import { quote } from '../../core/wording.js';
import { findCard } from '../../deck/edit/cards.js';
import { type Draft, idFrom, mappingsIn, refuseTaken, requireNamed } from '../../deck/edit/draft.js';
import { type EditOf, Refusal } from '../../deck/edit/types.js';
import type { Mapping } from '../../deck/yaml/values.js';

export function addHeart(draft: Draft, { name, id = idFrom(name), description }: EditOf<'add-heart'>): void {
  const hearts = heartsOf(draft);
  refuseTaken(hearts, 'heart', name, id);
  hearts.push(draft.assign({}, { id, name, description }));
}

export function changeHeart(draft: Draft, { type, heart, ...fields }: EditOf<'change-heart'>): void {
  const entry = requireNamed(heartsOf(draft), heart, 'heart');
  const others = heartsOf(draft).filter((other) => other !== entry);
  refuseTaken(others, 'heart', fields.name, fields.id);
  const swords = fields.id === undefined ? [] : draft.list('swords');
  for (const answer of swords.flatMap(({ answers }) => mappingsIn(answers))) {
    if (answer.heart === entry.id) answer.heart = fields.id;
  }
  draft.assign(entry, fields);
}

export function removeHeart(draft: Draft, { heart }: EditOf<'remove-heart'>): void {
  const hearts = heartsOf(draft);
  const entry = requireNamed(hearts, heart, 'heart');
  for (const sword of draft.list('swords')) dropAnswer(sword, entry.id);
  hearts.splice(hearts.indexOf(entry), 1);
}

export function setAnswer(draft: Draft, { sword, heart, reason }: EditOf<'set-answer'>): void {
  const { id } = requireNamed(heartsOf(draft), heart, 'heart');
  const entry = findSword(draft, sword);
  const answers = Array.isArray(entry.answers) ? entry.answers : [];
  const known = mappingsIn(answers).find((answer) => answer.heart === id);
  if (known) known.reason = reason;
  else answers.push({ heart: id, reason });
  draft.assign(entry, { answers });
}

export function removeAnswer(draft: Draft, { sword, heart }: EditOf<'remove-answer'>): void {
  const hearts = heartsOf(draft);
  const entry = findSword(draft, sword);
  // As typed first, so that an answer to a heart that does not exist can go.
  if (dropAnswer(entry, heart) || dropAnswer(entry, requireNamed(hearts, heart, 'heart').id)) return;
  throw new Refusal('unknown-answer', `${entry.ref} does not answer ${quote(heart)}.`, 'Name a heart that it answers.');
}

function heartsOf(draft: Draft): Mapping[] {
  draft.requireKind('hearts', 'cut-your-heart');
  return draft.list('hearts');
}

function findSword(draft: Draft, typed: string): Mapping {
  const { list, entry } = findCard(draft, typed);
  if (list === draft.list('swords')) return entry;
  throw new Refusal('not-a-sword', `${entry.ref} is a Gold Card, which answers every heart.`, 'Name a sword.');
}

function dropAnswer({ answers }: Mapping, id: unknown): boolean {
  const answer = mappingsIn(answers).findLast(({ heart }) => heart === id);
  if (answer && Array.isArray(answers)) answers.splice(answers.indexOf(answer), 1);
  return answer !== undefined;
}
