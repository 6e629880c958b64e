import { type Diagnostic, error } from '../../core/problem.js';
import type { LoadedDeck } from '../../deck/index.js';
import { exportName } from '../../export/data-module.js';
import { termsOf } from '../../export/licence.js';
import { packageFiles } from '../../export/package.js';
import * as rules from '../../rules/index.js';
import type { Exporter } from '../export.js';
import { outcomeOf } from '../outcome.js';
import type { Batch } from '../output/batch.js';
import { ListedFolder } from '../output/listed-folder.js';
import { replaceFiles } from '../output.js';
import { userPath } from '../places.js';

export const exportPackage: Exporter = async (decks, content, options) => {
  const outcome = outcomeOf([...content.diagnostics, ...nameClashes(decks)]);
  if (!outcome.ok) return { ...outcome, files: [] };
  const out = userPath(options.out ?? 'dist/package');
  const contents = packageFiles(
    decks.map(({ deck }) => deck),
    termsOf(decks),
  );
  let files: string[] = [];
  const fill = (batch: Batch): void => {
    const folder = new ListedFolder(batch);
    for (const [name, text] of contents) folder.write(name, text);
    files = folder.finish(/^rules\/.+\.(c?js|d\.c?ts)$/);
  };
  const warnings = await replaceFiles(out, fill, options);
  return { ...outcome, files, out, warnings };
};

function nameClashes(decks: readonly LoadedDeck[]): Diagnostic[] {
  const owners = new Map(Object.keys(rules).map((name) => [name, 'part of the rules']));
  return decks.flatMap(({ deck, locate }) => {
    const name = exportName(deck.id);
    const owner = owners.get(name);
    owners.set(name, owner ?? `the deck "${deck.id}"`);
    if (!owner) return [];
    const message = `The deck "${deck.id}" would be exported as ${name}, and so would ${owner}.`;
    return [error(locate([]), 'export-name-clash', message, 'Give its folder a name with other letters or digits.')];
  });
}
