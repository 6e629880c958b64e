// Which swords answer which hearts. The edits of the hearts themselves follow from their fields.

import { refusal } from '../../core/error.js';
import { quote } from '../../core/wording.js';
import type { Draft } from '../../deck/edit/draft.js';
import { findCard } from '../../deck/edit/find-card.js';
import { requireNamed } from '../../deck/edit/names.js';
import { handle, type KindEdits } from '../../deck/edit/rule.js';
import type { EditOf } from '../../deck/edit/types.js';
import { type Mapping, mappingsIn } from '../../deck/yaml/values.js';
import { CUT_YOUR_HEART } from '../../rules/numbers.js';
import { counted } from '../../rules/wording.js';
import { placeInBible } from '../../scripture/passages.js';
import { ANSWER, HEARTS, SWORDS } from './fields.js';

export type CutYourHeartEdit =
  | { readonly type: 'add-heart'; readonly name: string; readonly description: string; readonly id?: string }
  | {
      readonly type: 'change-heart';
      readonly heart: string;
      readonly id?: string;
      readonly name?: string;
      readonly description?: string;
    }
  /** The swords' answers to it go too. */
  | { readonly type: 'remove-heart'; readonly heart: string }
  | { readonly type: 'move-hearts'; readonly hearts: readonly string[]; readonly before?: string }
  | { readonly type: 'set-answer'; readonly sword: string; readonly heart: string; readonly reason: string }
  | { readonly type: 'remove-answer'; readonly sword: string; readonly heart: string };

const NAMED = { sword: handle('Sword'), heart: handle('Heart') };

export const edits: KindEdits = {
  rules: {
    'set-answer': { subject: 'hearts', takes: { ...NAMED, reason: ANSWER.reason }, apply: setAnswer },
    'remove-answer': { subject: 'hearts', takes: NAMED, apply: removeAnswer },
  },
  orderOf: ({ references }, { ref }) => {
    const passage = references.passageOf(ref);
    return passage ? placeInBible(passage) : 0;
  },
  joining: (sword, { answers = [] }) => answers.map((answer) => ({ type: 'set-answer', sword, ...answer })),
  inForms: {
    'sword-without-heart': () => ({ hint: 'Give it a heart in its own form, or under Hearts and swords.' }),
    'heart-short-of-swords': ({ count }) => ({
      message: `This heart has ${counted(Number(count), 'sword')}, and each needs at least ${CUT_YOUR_HEART.minSwordsPerHeart}.`,
      hint: 'Give it more under Hearts and swords.',
    }),
  },
  hintsOfAdd: {
    'sword-without-heart': 'Add it again with --heart and --reason.',
    'heart-short-of-swords': 'Name it with --heart and --reason when you add more.',
  },
};

function setAnswer(draft: Draft, { sword, heart, reason }: EditOf<'set-answer'>): void {
  const { id } = requireNamed(draft.entries(HEARTS), heart, 'heart');
  const entry = findSword(draft, sword);
  const answers = Array.isArray(entry.answers) ? entry.answers : [];
  const known = mappingsIn(answers).find((answer) => answer.heart === id);
  if (known) known.reason = reason;
  else answers.push({ heart: id, reason });
  draft.assign(entry, { answers });
}

function removeAnswer(draft: Draft, { sword, heart }: EditOf<'remove-answer'>): void {
  const entry = findSword(draft, sword);
  // As typed first, so that an answer to a heart that does not exist can go.
  if (dropAnswer(entry, heart) || dropAnswer(entry, requireNamed(draft.entries(HEARTS), heart, 'heart').id)) return;
  const message = `${entry.ref} does not answer ${quote(heart)}.`;
  throw refusal({ code: 'unknown-answer', message, hint: 'Name a heart that it answers.' });
}

function findSword(draft: Draft, typed: string): Mapping {
  const { list, entry } = findCard(draft, typed);
  if (list === SWORDS) return entry;
  const message = `${entry.ref} is a Gold Card, which answers every heart.`;
  throw refusal({ code: 'not-a-sword', message, hint: 'Name a sword.' });
}

function dropAnswer({ answers }: Mapping, id: unknown): boolean {
  const answer = mappingsIn(answers).findLast(({ heart }) => heart === id);
  if (answer && Array.isArray(answers)) answers.splice(answers.indexOf(answer), 1);
  return answer !== undefined;
}
