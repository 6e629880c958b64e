// Edits to what a deck has a fixed number of: its own settings, and the objectives and special cards of Logos 66.
import { quote } from '../../core/wording.js';
import { isMapping } from '../yaml/values.js';
import { type Draft, mappingsIn, requireNamed } from './draft.js';
import { leaveTranslation } from './translation.js';
import { type EditOf, Refusal } from './types.js';

export function changeDeck(draft: Draft, { type, ...fields }: EditOf<'change-deck'>): void {
  if (fields.translation !== undefined) leaveTranslation(draft, fields.translation);
  draft.assign(draft.mapping('deck'), fields);
}

export function changeObjective(draft: Draft, { type, objective, ...fields }: EditOf<'change-objective'>): void {
  draft.requireKind('objectives', 'logos-66');
  const [, group = '', place] = /^([AB]) ?(\d)$/.exec(objective.toUpperCase()) ?? [];
  const list = draft.mapping('objectives')[group];
  const entry = Array.isArray(list) ? list[Number(place) - 1] : undefined;
  if (!isMapping(entry)) {
    throw new Refusal('unknown-objective', `There is no objective ${quote(objective)}.`, 'Name one from A1 to B5.');
  }
  draft.assign(entry, fields);
}

export function changeSpecial(draft: Draft, { type, special, ...fields }: EditOf<'change-special'>): void {
  draft.requireKind('special cards', 'logos-66');
  draft.assign(requireNamed(mappingsIn(draft.mapping('deck').specials), special, 'card'), fields);
}

export function changeDifficulty(draft: Draft, { difficulty, colour }: EditOf<'change-difficulty'>): void {
  draft.requireKind('difficulties', 'logos-66');
  const settings = draft.mapping('deck');
  const others = isMapping(settings.difficulties) ? settings.difficulties : {};
  settings.difficulties = { ...others, [difficulty]: colour };
}
