import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { badInput } from '../../core/error.js';
import { type FileContent, readBytes, tooLarge } from '../../core/files.js';
import { LIMITS } from '../../core/limits.js';
import { realPath, userPath } from '../../core/paths.js';
import { type Diagnostic, hasErrors } from '../../core/problem.js';
import { bibleFormatAt, importBibleHint } from '../../deck/bible-import/sniff.js';
import { columnsOf } from '../../deck/import/columns.js';
import type { ImportPlan, ListOptions } from '../../deck/import/index.js';
import { kindOf } from '../../kinds/index.js';
import { outcomeOf } from '../load.js';
import { editableDeck } from './deck-files.js';
import { type EditOptions, type EditResult, editAsPlanned, type Planner } from './edit.js';

export interface ImportOptions extends EditOptions, ListOptions {}

export interface ImportResult extends EditResult {
  /** The references of the new cards or, in a deck of your own design, their ids. */
  readonly added: readonly string[];
  /** Those of the cards that were in the deck, and now agree with their rows. */
  readonly changed: readonly string[];
  /** How many of the list's cards needed nothing. */
  readonly unchanged: number;
  /** The names of the new categories, and of any other entries without a verse that the rows have added or changed. */
  readonly declared: readonly string[];
}

/** What diagnostics call it, in place of a file. */
const STANDARD_INPUT = 'list';

/** Brings a list or a spreadsheet into a deck: `-` is standard input. If any row is wrong, nothing is saved. */
export async function importCards(dir: string, file: string, options: ImportOptions = {}): Promise<ImportResult> {
  const path = file === '-' ? STANDARD_INPUT : userPath(file);
  // A wrong folder is told before anything is pasted.
  if (file === '-') editableDeck(dir);
  const { value: bytes, diagnostics: unread } = file === '-' ? await readInput() : readList(dir, path);
  let plan: ImportPlan | undefined;
  const planner: Planner = async (loaded) => {
    if (!bytes) return { edits: [], diagnostics: unread };
    if (!columnsOf(kindOf(loaded.deck))) {
      const message = `${loaded.deck.title} has no verses, so nothing can be imported into it.`;
      throw badInput(message, 'Name a deck of another kind.');
    }
    const { planImport } = await import('../../deck/import/index.js');
    plan = await planImport({ file: path, bytes }, loaded, options);
    return { edits: plan.edits.map(({ edit }) => edit), diagnostics: plan.diagnostics };
  };
  const result = await editAsPlanned(dir, planner, options);
  const found = result.diagnostics.map(({ edit, ...each }): Diagnostic => {
    const placed = plan?.atRow(each, edit);
    return plan && placed?.rows.length ? plan.report.worded(placed) : each;
  });
  const edits = hasErrors(found) ? [] : (plan?.edits ?? []);
  const spell = (ref: string): string => plan?.spell(ref) ?? ref;
  const added = edits.flatMap(({ edit }) => (edit.type === 'add-card' ? spell(edit.ref ?? edit.id ?? '') : []));
  const changed = edits.flatMap(({ edit }) => (edit.type === 'change-card' ? spell(edit.ref ?? edit.card) : []));
  const unchanged = result.ok ? (plan?.cards ?? 0) - added.length - changed.length : 0;
  const declared = edits.flatMap(({ declares }) => declares ?? []);
  return { ...result, ...outcomeOf(found), added, changed, unchanged, declared };
}

function readList(dir: string, path: string): FileContent<Buffer> {
  if (!existsSync(path)) throw badInput(`There is no file ${path}.`, 'Check its name, and the folder that it is in.');
  const format = bibleFormatAt(path);
  if (format) throw badInput(`${path} is a Bible in ${format}, not a list of verses.`, importBibleHint(dir, path));
  return readBytes(realPath(path), dirname(realPath(path)));
}

async function readInput(): Promise<FileContent<Buffer>> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin) {
    size += chunk.length;
    if (size > LIMITS.fileBytes) return tooLarge(STANDARD_INPUT);
    chunks.push(chunk);
  }
  return { value: Buffer.concat(chunks), diagnostics: [] };
}
