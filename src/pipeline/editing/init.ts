import { basename, join } from 'node:path';
import { badInput } from '../../core/error.js';
import { listFolder, resembles } from '../../core/files.js';
import { fileTypeAt, userPath } from '../../core/paths.js';
import { jsonText } from '../../core/records.js';
import { type Batch, replaceFiles } from '../../core/writes/batch.js';
import { settle } from '../../core/writes/journal.js';
import type { Texts } from '../../deck/edit/draft.js';
import type { EditOf } from '../../deck/edit/types.js';
import { filesOf } from '../../deck/fields.js';
import { schemaOf } from '../../deck/json-schemas.js';
import { loadDeck } from '../../deck/load.js';
import { phrasebookIn, translateFiles } from '../../deck/phrasebook.js';
import { DEFAULT_TRANSLATION } from '../../deck/translation.js';
import { mapValues } from '../../deck/yaml/values.js';
import { KINDS, kindOf } from '../../kinds/index.js';
import { MISSING_GLYPH } from '../../layout/scripts.js';
import type { Deck } from '../../rules/decks.js';
import { findBundled, nearBundled } from '../../scripture/bundled.js';
import { findWellKnown } from '../../scripture/well-known.js';
import type { Outcome } from '../load.js';
import { refuseGiven, requireChoice } from '../options.js';
import { requireBundled } from '../verse.js';
import { editableDeck, takeSnapshot } from './deck-files.js';
import { type Planner, rehearse, type Trial, textsAfter } from './edit.js';
import { originals, templatesOf } from './originals.js';

export interface InitOptions {
  /** The id of a shipped deck or an example to copy. By default the deck is an empty one of verses. */
  readonly from?: string;
  /** Of an empty deck: one of verses by default, or one whose fields you declare. */
  readonly kind?: string;
  /** By default a copy keeps its title, and an empty deck takes its folder's name. */
  readonly title?: string;
  /** A bundled one, or any other, such as `NIV`, whose words are then typed on each card. */
  readonly translation?: string;
  /** The credit that the translation's publisher asks for. */
  readonly notice?: string;
  readonly back?: NonNullable<EditOf<'change-deck'>['back']>;
}

export interface InitResult extends Outcome {
  readonly folder: string;
  /** The absolute path of each of the deck's YAML files. */
  readonly files: readonly string[];
  /** Whether its translation is not bundled, so that each card needs its words as `text`. */
  readonly isTyped?: boolean;
}

/** The deck carries its own schemas, so that completion works wherever it is moved, and with no network. */
const SCHEMAS = '.schemas';
const SCHEMA_LINE = /^# yaml-language-server: .*\n/;
const EXTENSIONS = '.vscode/extensions.json';

/** Starts a deck in a new folder, or in one that has no deck yet. */
export async function initDeck(dir: string, options: InitOptions = {}): Promise<InitResult> {
  return (await startDeck(dir, options)).result;
}

/**
 * `declare` edits the deck's fields, and then `plan` makes its first cards. If they are refused, or with `dryRun`,
 * nothing is written. The trial is the last that was made: theirs, or else that of the settings.
 */
export async function startDeck(
  dir: string,
  { from, kind, ...settings }: InitOptions,
  { declare, plan, dryRun }: { readonly declare?: Planner; readonly plan?: Planner; readonly dryRun?: boolean } = {},
): Promise<{ result: InitResult; trial: Trial }> {
  const starters = KINDS.filter(({ starter }) => starter);
  requireChoice(
    'kind',
    kind,
    starters.map(({ name }) => name),
  );
  if (from !== undefined) refuseGiven({ kind }, ['kind'], '--from', 'A copy is of the kind of its original.');
  requireChoice('from', from, [...originals().keys()]);
  const original = from === undefined ? undefined : originals().get(from);
  const credit = creditOf(settings);
  const language = findBundled(credit.translation ?? DEFAULT_TRANSLATION)?.language ?? 'en';
  const templates = original === undefined ? [] : templatesOf(original, language);
  const isTyped = credit.translation != null && !findBundled(credit.translation);
  if (isTyped && from !== undefined) {
    const hint = 'Leave out --from to start an empty deck of typed text, or copy this one in a bundled translation.';
    throw badInput(`${credit.translation} is not bundled, so the cards of ${from} would have no words.`, hint);
  }
  const folder = userPath(dir);
  settle(folder);
  const empty = starters.find(({ name }) => name === (kind ?? name))?.starter ?? {};
  const source = original === undefined ? empty : copyOf(original, language);
  const names = Object.keys(source);
  const inTheWay = listFolder(folder).find(
    (name) =>
      name === SCHEMAS ||
      (name === 'templates' && templates.length > 0) ||
      names.some((own) => resembles(name, own) && /\.ya?ml/i.test(name)),
  );
  if (inTheWay)
    throw badInput(`${folder} already has ${inTheWay}.`, 'Name a new folder, so that nothing is overwritten.');

  const texts = mapValues(source, withSchemaLine);
  const change = async (fields: Omit<EditOf<'change-deck'>, 'type'>, excused?: string): Promise<Trial> => {
    const edits = [{ type: 'change-deck', ...fields } as const];
    return rehearse({ folder, texts, version: '' }, () => ({ edits, excused }));
  };
  const { title, back } = settings;
  const wanted = { title, ...credit, back };
  // A folder's name may be too long for a card, or in letters that the fonts lack.
  const named =
    from === undefined && title === undefined ? await change({ ...wanted, title: titleOf(folder) }) : undefined;
  // There is no folder yet for the font that a title needs.
  const settled = named?.result.ok ? named : await change(wanted, MISSING_GLYPH);
  const { ok, diagnostics, changes } = settled.result;
  if (!ok) return { result: { ok, diagnostics, folder, files: [] }, trial: settled };
  let filled = { ...texts, ...textsAfter(changes) };
  let trial = settled;
  for (const planner of [declare, plan]) {
    if (!planner || !trial.result.ok) continue;
    trial = await rehearse({ folder, texts: filled, version: '' }, planner);
    filled = { ...filled, ...textsAfter(trial.result.changes) };
  }
  const deck = trial.result.deck ?? settled.result.deck;
  const result = { ok: trial.result.ok, diagnostics, folder, files: [] };
  if (!result.ok || dryRun) return { result, trial };

  await replaceFiles(folder, (batch) => {
    if (deck) writeSchemas(batch, deck);
    if (!fileTypeAt(join(folder, '.vscode')))
      batch.write(EXTENSIONS, '{ "recommendations": ["redhat.vscode-yaml"] }\n');
    for (const [name, text] of Object.entries(filled)) batch.write(name, text);
    for (const [name, bytes] of templates) batch.write(name, bytes);
  });
  return { result: { ...result, files: names.map((name) => join(folder, name)), ...(isTyped && { isTyped }) }, trial };
}

/** Writes a deck's schemas again, so that an editor's completion knows the fields that it has come to declare. */
export async function updateSchemas(dir: string): Promise<InitResult> {
  const { folder } = editableDeck(dir);
  const { loaded, diagnostics } = loadDeck(folder);
  const faults = diagnostics.filter(({ severity, field }) => severity === 'error' && (!loaded || field === 'fields'));
  if (!loaded || faults.length > 0) return { ok: false, diagnostics: faults, folder, files: [] };
  const names = filesOf(kindOf(loaded.deck)).map(schemaPath);
  await replaceFiles(folder, (batch) => {
    writeSchemas(batch, loaded.deck);
    for (const name of names) batch.own(name);
  });
  return { ok: true, diagnostics: [], folder, files: names.map((name) => join(folder, name)) };
}

/** Declarations are often changed, and an editor must not call a new field wrong meanwhile. `check` finds a slip. */
function writeSchemas(batch: Batch, deck: Deck): void {
  const kind = kindOf(deck);
  const lists = kind.lists.map((list) => ({ ...list, allowsOtherKeys: list.declarable && 'fields' in deck }));
  for (const name of filesOf(kind)) batch.write(schemaPath(name), jsonText(schemaOf(name, { ...kind, lists })));
}

/** The files of a shipped deck, with its own words in the language of the translation. */
function copyOf(folder: string, language: string): Texts {
  const { texts } = takeSnapshot(folder);
  const book = phrasebookIn(folder, language);
  return { ...texts, ...(book && translateFiles(texts, book)) };
}

/** A translation that people know is written by its initials, for the cards to carry, and brings its language. */
function creditOf({
  translation,
  notice,
}: InitOptions): Pick<EditOf<'change-deck'>, 'translation' | 'language' | 'notice'> {
  if (translation === undefined) return { notice };
  if (!findBundled(translation) && nearBundled(translation)) requireBundled(translation);
  const known = findWellKnown(translation);
  // An edition's year tells it apart, so NIV84 stays as it is.
  const initials = /\d/.test(translation) && !/\d/.test(known?.initials ?? '') ? undefined : known?.initials;
  const name = findBundled(translation)?.id ?? initials ?? translation.trim();
  return { translation: name, language: known?.language === 'en' ? undefined : known?.language, notice };
}

function schemaPath(name: string): string {
  return `${SCHEMAS}/${basename(name, '.yaml')}.schema.json`;
}

function withSchemaLine(text: string, name: string): string {
  const body = text.replaceAll('\r\n', '\n').replace(SCHEMA_LINE, '');
  return `# yaml-language-server: $schema=./${schemaPath(name)}\n${body}`;
}

/** `youth-camp` as `Youth Camp`. */
function titleOf(folder: string): string {
  return basename(folder)
    .replace(/[-_]+/g, ' ')
    .replace(/(?<=^| )\p{Ll}/gu, (letter) => letter.toUpperCase());
}
