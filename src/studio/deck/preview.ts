import type { Edit } from '../../content/edit/types.js';
import { loadDeck } from '../../content/index.js';
import { editDeck, textsAfter } from '../../pipeline/editing/edit.js';
import type { Preview } from '../protocol.js';
import { Proof } from './proof.js';
import type { Session } from './session.js';
import { problemOf } from './showing.js';

/** Tries edits without saving them. It draws the card with the wanted label or reference, or the first to change. */
export async function preview({ folder, proof }: Session, edits: readonly Edit[], wanted: string): Promise<Preview> {
  const { ok, diagnostics, changes } = await editDeck(folder, edits, { dryRun: true });
  const reply = { ok, problems: diagnostics.map((each) => problemOf(each, folder)) };
  const loaded = changes.length > 0 ? loadDeck(folder, { overrides: textsAfter(changes) }).loaded : undefined;
  if (!loaded || !proof?.design.template) return reply;

  const next = new Proof(loaded, proof.design, proof.design.template);
  const looks = new Set(proof.cards.map(({ look }) => look));
  const changed = next.cards.filter(({ look }) => !looks.has(look));
  const card =
    next.cards.find(({ label, fields }) => label === wanted || fields.values.reference === wanted) ?? changed[0];
  return card ? { ...reply, faces: { front: next.svg(card, 'front'), back: next.svg(card, 'back') } } : reply;
}
