import { type Diagnostic, hasErrors, warning } from '../../core/problem.js';
import type { LoadedDeck } from '../../deck/load.js';
import type { DrawnDeck } from '../../export/faces.js';
import { nameClashes, PACKAGE_FILE, packageFiles } from '../../export/package.js';
import { counted } from '../../rules/wording.js';
import type { ExportPlan, ExportResult } from '../export.js';
import { outcomeOf } from '../load.js';
import { styleOf } from '../options.js';
import { writeListed } from '../output.js';

export async function exportPackage(
  decks: LoadedDeck[],
  earlier: Diagnostic[],
  plan: ExportPlan,
): Promise<ExportResult> {
  const found = [...earlier, ...nameClashes(decks)];
  if (hasErrors(found)) return { ...outcomeOf(found), files: [] };
  const drawn: DrawnDeck[] = [];
  for (const loaded of plan.faces ? decks : []) drawn.push(await draw(loaded, plan, (each) => found.push(each)));
  const set = { files: packageFiles(decks, drawn), stale: PACKAGE_FILE };
  return { ...outcomeOf(found), ...(await writeListed(plan.folder, [set], plan)) };
}

/** Data that are sound are exported though their cards cannot be printed. Such a deck has no faces, and a warning. */
async function draw(loaded: LoadedDeck, plan: ExportPlan, report: (warning: Diagnostic) => void): Promise<DrawnDeck> {
  const { formatOf, layOutChecked, wholeSet } = await import('../lay-out.js');
  const { deck } = loaded;
  plan.onProgress?.({ task: `Drawing ${deck.id}` });
  const laidOut = await layOutChecked(loaded, formatOf(styleOf(plan.style, loaded)));
  const [first, ...others] = outcomeOf(laidOut.diagnostics).diagnostics.filter(({ severity }) => severity === 'error');
  if (!first) return { deck, cards: wholeSet(laidOut) };
  const fault = `The package has the data of "${deck.id}" but not its faces, since its cards cannot be printed.`;
  const more = others.length > 0 ? ` \`versedeck check\` shows ${counted(others.length, 'more error')}.` : '';
  const hint = `${first.hint}${more} To export the data alone, add --no-faces.`;
  report(warning(first, 'faces-left-out', `${fault} ${first.message}`, hint, { deck: deck.id, cause: first.code }));
  // The cause stays out of the package, since it may name a path on this machine.
  return { deck, fault: `${fault} \`versedeck check\` says why.` };
}
