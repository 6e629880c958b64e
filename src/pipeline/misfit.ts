// Cards that are too small, or of the wrong shape, for a deck's design: one message in place of one for each line of text.
import { type CardSize, cardSizeOf, SIZE_NAMES } from '../core/card-size.js';
import { type Diagnostic, error } from '../core/problem.js';
import type { LoadedDeck } from '../deck/load.js';
import { MM, measuresOf, type Size } from '../layout/sizes.js';
import { scaleFor } from '../layout/template/scale.js';

const CODES: readonly string[] = ['text-too-long', 'bad-box', 'text-outside-safe-zone', 'text-unseen'];
/** Up to this many cards that are too full are each told of, since an editor can mend them. */
const MOST_TOLD = 5;

function isMisfit({ severity, code }: Diagnostic): boolean {
  return severity === 'error' && CODES.includes(code);
}

/**
 * The diagnostics, with those that the size is to blame for as one. It names the sizes that fit, which `problemsAt`
 * finds by trying. A card with all of a poker card's room is never to blame.
 */
export async function withMisfitsAsOne(
  diagnostics: Diagnostic[],
  loaded: LoadedDeck,
  card: Size,
  problemsAt: (size: Size) => Promise<Diagnostic[]>,
): Promise<Diagnostic[]> {
  const misfits = diagnostics.filter(isMisfit);
  const [first] = misfits;
  const isMendable = misfits.length <= MOST_TOLD && misfits.every(({ entry }) => entry);
  if (!first || isMendable || scaleFor(card) >= 1) return diagnostics;

  const size = cardSizeOf(card.width / MM, card.height / MM);
  const fitting: CardSize[] = [];
  for (const name of SIZE_NAMES) {
    if (name !== size && !(await problemsAt(measuresOf(name))).some(isMisfit)) fitting.push(name);
  }
  if (fitting.length === 0) return diagnostics;
  const message = `${loaded.deck.title} does not fit the ${size} size. For one thing: ${first.message}`;
  const hint = `The sizes that it fits are: ${fitting.join(', ')}.`;
  const at = loaded.locate([loaded.size ? 'size' : 'kind']);
  const misfit = error(at, 'wrong-size', message, hint, { size, fits: fitting.join(', ') });
  return [misfit, ...diagnostics.filter((each) => !isMisfit(each))];
}
