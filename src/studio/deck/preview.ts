import type { Edit } from '../../deck/edit/types.js';
import { loadDeck } from '../../deck/index.js';
import { editDeck, textsAfter } from '../../pipeline/editing/edit.js';
import type { Faces } from '../protocol.js';
import { Proof } from './proof.js';
import { inOwnNumbers } from './scripture.js';
import type { Session } from './session.js';
import { problemOf } from './showing.js';
import { sketch } from './sketcher.js';

/** Tries edits without saving them. It draws the card with the wanted label or reference, or the first to change. */
export async function preview(
  { folder, proof, pictureFiles }: Session,
  edits: readonly Edit[],
  wanted: string,
): Promise<Faces> {
  const { ok, diagnostics, changes } = await editDeck(folder, inOwnNumbers(proof?.loaded, edits), { dryRun: true });
  const reply = { ok, problems: diagnostics.map((each) => problemOf(each, folder)) };
  const loaded = changes.length > 0 ? loadDeck(folder, { overrides: textsAfter(changes) }).loaded : undefined;
  if (!loaded || !proof?.design.template) return reply;

  const next = new Proof(loaded, proof.design, proof.design.template, proof);
  const card =
    next.cards.find(({ label, fields }) => label === wanted || fields.values.reference === wanted) ??
    next.cards.find((each) => !proof.has(each));
  if (!card) return reply;
  const frames = (['front', 'back'] as const).map((side) => [side, next.paint(card, side)] as const);
  return { ...reply, book: sketch(frames, pictureFiles) };
}
