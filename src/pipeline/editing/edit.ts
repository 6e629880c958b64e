import { join } from 'node:path';
import { startOf } from '../../core/files.js';
import { error, hasErrors } from '../../core/problem.js';
import { applyEdits, type EditDiagnostic } from '../../deck/edit/apply.js';
import type { Draft, Texts } from '../../deck/edit/draft.js';
import type { Edit } from '../../deck/edit/types.js';
import { type LoadedDeck, type LoadResult, loadDeck } from '../../deck/load.js';
import type { Deck } from '../../rules/decks.js';
import type { Outcome } from '../load.js';
import { editableDeck, type Snapshot, saveTexts, takeSnapshot } from './deck-files.js';
import { atOneGo, judge, type Steps } from './judge.js';
import type { PassedCards } from './passed-cards.js';

export interface EditOptions {
  /** From `deckVersion` or an earlier result. If the deck's files have changed since, the edit is refused. */
  readonly version?: string;
  /** Checks the edit and returns its changes, but saves nothing. */
  readonly dryRun?: boolean;
}

export interface FileChange {
  /** Its name in the deck's folder: `cards.yaml`. */
  readonly file: string;
  readonly before: string;
  readonly after: string;
}

export interface EditResult extends Outcome {
  /** Only what the edit brought: errors if it is refused, otherwise warnings. Lines count in the edited text. */
  readonly diagnostics: readonly EditDiagnostic[];
  /** Empty if it is refused, or changes nothing. */
  readonly changes: readonly FileChange[];
  /** Of the files as they now are. */
  readonly version: string;
  /** The deck as edited, unless the edit is refused. */
  readonly deck?: Deck;
}

/** Chooses edits for the deck as it is. It is asked again if another program saves first. */
export type Planner = (loaded: LoadedDeck) => Planned | Promise<Planned>;

interface Planned {
  readonly edits: readonly Edit[];
  /** With an error among them, the edits are still checked, but not saved. */
  readonly diagnostics?: readonly EditDiagnostic[];
  /** The code of an error that the edits may bring, and still be saved with a warning. */
  readonly excused?: string;
  /** From earlier trials of much the same edits. */
  readonly passed?: PassedCards;
}

export interface Trial {
  readonly result: EditResult;
  /** The deck as the edits would leave it, even if they are refused. */
  readonly after?: LoadResult;
  /** It tells which edit made each of that deck's entries. */
  readonly draft?: Draft;
}

const MOST_ATTEMPTS = 20;

/** Stands for the bytes of a deck's YAML files. */
export function deckVersion(dir: string): string {
  return takeSnapshot(editableDeck(dir).folder).version;
}

/** Makes all of the edits or none. Problems that the deck had already do not stand in the way. */
export function editDeck(dir: string, edits: Edit | readonly Edit[], options: EditOptions = {}): Promise<EditResult> {
  return editAsPlanned(dir, () => ({ edits: Array.isArray(edits) ? edits : [edits] }), options);
}

/** `card` is its reference or its id; in Bible Cards also its book, or its place: `Love 3`. */
export function removeCard(dir: string, card: string, options: EditOptions = {}): Promise<EditResult> {
  return editDeck(dir, { type: 'remove-card', card }, options);
}

/** Two cards change places and numbers, and in Bible Cards categories too. */
export function swapCards(dir: string, card: string, other: string, options: EditOptions = {}): Promise<EditResult> {
  return editDeck(dir, { type: 'swap-cards', card, with: other }, options);
}

export async function editAsPlanned(dir: string, plan: Planner, options: EditOptions): Promise<EditResult> {
  return (await tryEdits(dir, plan, options)).result;
}

/** What a caller holds already. Each is used only if the files are still of its version. */
interface Held {
  readonly before?: LoadResult & { readonly version: string };
  /** A trial of these very edits. */
  readonly tried?: Trial;
}

export async function tryEdits(
  dir: string,
  plan: Planner,
  { version, dryRun, before, tried }: EditOptions & Held,
): Promise<Trial> {
  const { folder, diagnostics: notes } = editableDeck(dir);
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    const snapshot = takeSnapshot(folder);
    if (version !== undefined && version !== snapshot.version) break;
    const { result, ...made } =
      tried?.result.version === snapshot.version
        ? tried
        : await rehearse(snapshot, plan, before?.version === snapshot.version ? before : undefined);
    const saved = dryRun ? result : await save(snapshot, result);
    if (saved) return { result: { ...saved, diagnostics: [...notes, ...saved.diagnostics] }, ...made };
  }
  return { result: changedOnDisk(folder) };
}

/** Puts back what an edit changed, unless those files have changed again. To undo its result is to redo. */
export async function undoChanges(dir: string, changes: readonly FileChange[]): Promise<EditResult> {
  return (await tryUndo(dir, changes)).result;
}

export async function tryUndo(dir: string, changes: readonly FileChange[]): Promise<Trial> {
  const snapshot = takeSnapshot(editableDeck(dir).folder);
  const { folder, texts, version } = snapshot;
  if (changes.some(({ file, after }) => !Object.hasOwn(texts, file) || texts[file] !== after)) {
    return { result: changedOnDisk(folder) };
  }
  const reversed = changes.map(({ file, before, after }) => ({ file, before: after, after: before }));
  const after = loadDeck(folder, { overrides: { ...texts, ...textsAfter(reversed) } });
  const result = { ok: true, diagnostics: [], changes: reversed, version, deck: after.loaded?.deck };
  return { result: (await save(snapshot, result)) ?? changedOnDisk(folder), after };
}

/** Makes and checks the edits in memory. */
export function rehearse(...args: Parameters<typeof rehearseInSteps>): Promise<Trial> {
  return atOneGo(rehearseInSteps(...args));
}

/** If the edits change the deck, the first step gives it as they leave it, before any card is laid out. */
export async function* rehearseInSteps(
  { folder, texts, version }: Omit<Snapshot, 'bytes'>,
  plan: Planner,
  before: LoadResult = loadDeck(folder, { overrides: texts }),
): Steps<Trial, LoadResult | undefined> {
  const refused = (diagnostics: EditDiagnostic[]): EditResult => ({ ok: false, diagnostics, changes: [], version });
  if (!before.loaded) return { result: refused(before.diagnostics) };
  const planned = await plan(before.loaded);
  const applied = applyEdits(before.loaded, texts, planned.edits);
  const changes = Object.entries(applied.texts).map(([file, after]) => ({ file, before: texts[file] ?? '', after }));
  const overrides = { ...texts, ...applied.texts };
  // An edit that changes the translation has read every reference in the new one.
  const earlier = { ...before.loaded, bible: applied.draft.references.bible };
  const after = changes.length > 0 ? loadDeck(folder, { overrides, earlier }) : before;
  if (after !== before) yield after;
  const brought = after === before ? [] : yield* judge(before, after, applied.draft, planned.passed);
  const diagnostics = [...(planned.diagnostics ?? []), ...applied.diagnostics, ...brought].map(
    (found): EditDiagnostic => (found.code === planned.excused ? { ...found, severity: 'warning' } : found),
  );
  const made = { after, draft: applied.draft };
  if (hasErrors(diagnostics))
    return { result: refused(diagnostics.filter(({ severity }) => severity === 'error')), ...made };
  return { result: { ok: true, diagnostics, changes, version, deck: after.loaded?.deck }, ...made };
}

async function save(snapshot: Snapshot, result: EditResult): Promise<EditResult | undefined> {
  if (result.changes.length === 0) return result;
  const saved = await saveTexts(snapshot, textsAfter(result.changes));
  return saved && { ...result, version: saved.version, diagnostics: [...result.diagnostics, ...saved.diagnostics] };
}

export function textsAfter(changes: readonly FileChange[]): Texts {
  return Object.fromEntries(changes.map(({ file, after }) => [file, after]));
}

export function changedOnDisk(folder: string): EditResult {
  const message = "The deck's files have been changed by something else, so nothing was saved.";
  const at = startOf(join(folder, 'deck.yaml'));
  const refusal = error(at, 'changed-on-disk', message, 'Look again, then repeat the edit.');
  return { ok: false, diagnostics: [refusal], changes: [], version: takeSnapshot(folder).version };
}
