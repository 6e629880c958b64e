import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { badInput } from '../../core/error.js';
import { readBytes } from '../../core/files.js';
import { realPath, userPath } from '../../core/paths.js';
import { type Diagnostic, hasErrors } from '../../core/problem.js';
import { bibleFormatAt, importBibleHint } from '../../deck/bible-import/sniff.js';
import { hasVerses } from '../../deck/fields.js';
import type { ImportPlan, ListOptions } from '../../deck/import/index.js';
import { kindOf } from '../../kinds/index.js';
import { outcomeOf } from '../load.js';
import { type EditOptions, type EditResult, editAsPlanned, type Planner } from './edit.js';

export interface ImportOptions extends EditOptions, ListOptions {}

export interface ImportResult extends EditResult {
  /** The references of the new cards. */
  readonly added: readonly string[];
  /** Those of the cards that were in the deck, and now agree with their rows. */
  readonly changed: readonly string[];
  /** How many of the list's verses needed nothing. */
  readonly unchanged: number;
  /** The names of the new categories, and of any other entries without a verse that the rows have added or changed. */
  readonly declared: readonly string[];
}

/** Brings CSV, TSV, xlsx or a plain list of references into a deck. If any row is wrong, nothing is saved. */
export async function importCards(dir: string, file: string, options: ImportOptions = {}): Promise<ImportResult> {
  const path = userPath(file);
  if (!existsSync(path)) throw badInput(`There is no file ${path}.`, 'Check its name, and the folder that it is in.');
  const format = bibleFormatAt(path);
  if (format) throw badInput(`${path} is a Bible in ${format}, not a list of verses.`, importBibleHint(dir, path));
  const { value: bytes, diagnostics: unread } = readBytes(realPath(path), dirname(realPath(path)));
  let plan: ImportPlan | undefined;
  const planner: Planner = async (loaded) => {
    if (!bytes) return { edits: [], diagnostics: unread };
    if (!kindOf(loaded.deck).lists.some(hasVerses)) {
      const message = `${loaded.deck.title} has no verses, so nothing can be imported into it.`;
      throw badInput(message, 'Name a deck of another kind.');
    }
    const { planImport } = await import('../../deck/import/index.js');
    plan = await planImport({ file: path, bytes }, loaded, options);
    return { edits: plan.edits.map(({ edit }) => edit), diagnostics: plan.diagnostics };
  };
  const result = await editAsPlanned(dir, planner, options);
  const found = result.diagnostics.map(({ edit, ...each }): Diagnostic => plan?.atRow(each, edit) ?? each);
  const edits = hasErrors(found) ? [] : (plan?.edits ?? []);
  const spell = (ref: string): string => plan?.spell(ref) ?? ref;
  const added = edits.flatMap(({ edit }) => (edit.type === 'add-card' ? spell(edit.ref) : []));
  const changed = edits.flatMap(({ edit }) => (edit.type === 'change-card' ? spell(edit.ref ?? edit.card) : []));
  const unchanged = result.ok ? (plan?.verses ?? 0) - added.length - changed.length : 0;
  const declared = edits.flatMap(({ declares }) => declares ?? []);
  return { ...result, ...outcomeOf(found), added, changed, unchanged, declared };
}
