import { type Diagnostic, error } from '../core/problem.js';
import type { LoadedDeck } from '../deck/index.js';
import { isScriptProblem } from '../layout/scripts.js';
import { omissionsFromBox } from '../print/box.js';
import type { LaidOutDeck } from './lay-out.js';

/** What deck.yaml gives for the box, and the box could not show. */
export function checkBox(loaded: LoadedDeck, { cards, look, diagnostics }: LaidOutDeck): Diagnostic[] {
  const back = cards[0]?.back;
  // A font's missing letters are beside the point for a script that cannot be set.
  if (!back || !look || diagnostics.some(isScriptProblem)) return [];
  const { deck, blurb, site } = loaded;
  const omissions = omissionsFromBox({ look, back, title: deck.title, subtitle: deck.subtitle, blurb, site });
  return omissions.map(({ field, missing }) => {
    const at = loaded.locate([field]);
    if (missing === undefined)
      return error(at, 'text-too-long', `The ${field} is too long for the box.`, 'Shorten it.');
    const hint = 'Remove it, or give the deck a font that has it (docs/templates.md).';
    return error(at, 'missing-glyph', `The box's font has no character “${missing}”, which is in the ${field}.`, hint);
  });
}
