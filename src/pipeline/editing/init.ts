import { basename, join } from 'node:path';
import { badInput } from '../../core/error.js';
import { listFolder, resembles } from '../../core/files.js';
import { bundledPath, fileTypeAt, userPath } from '../../core/paths.js';
import { jsonText } from '../../core/records.js';
import { replaceFiles } from '../../core/writes/batch.js';
import { settle } from '../../core/writes/journal.js';
import type { EditOf } from '../../deck/edit/types.js';
import { schemaOf } from '../../deck/json-schemas.js';
import { mapValues } from '../../deck/yaml/values.js';
import { KINDS, kindOf } from '../../kinds/index.js';
import type { Outcome } from '../load.js';
import { requireChoice } from '../options.js';
import { requireBundled } from '../verse.js';
import { takeSnapshot } from './deck-files.js';
import { type EditResult, rehearse, textsAfter } from './edit.js';

export interface InitOptions {
  /** The id of a shipped deck to copy. By default the deck is an empty one of verses. */
  readonly from?: string;
  /** By default a copy keeps its title, and an empty deck takes its folder's name. */
  readonly title?: string;
  /** A bundled one. */
  readonly translation?: string;
  readonly back?: NonNullable<EditOf<'change-deck'>['back']>;
}

export interface InitResult extends Outcome {
  readonly folder: string;
  /** The absolute path of each of the deck's YAML files. */
  readonly files: readonly string[];
}

/** The deck carries its own schemas, so that completion works wherever it is moved, and with no network. */
const SCHEMAS = '.schemas';
const SCHEMA_LINE = /^# yaml-language-server: .*\n/;
const EXTENSIONS = '.vscode/extensions.json';

/** Starts a deck in a new folder, or in one that has no deck yet. */
export async function initDeck(dir: string, { from, ...settings }: InitOptions = {}): Promise<InitResult> {
  requireChoice('from', from, listFolder(bundledPath('content')));
  requireBundled(settings.translation);
  const folder = userPath(dir);
  settle(folder);
  const empty = KINDS.find(({ starter }) => starter)?.starter ?? {};
  const source = from === undefined ? empty : takeSnapshot(bundledPath('content', from)).texts;
  const names = Object.keys(source);
  const inTheWay = listFolder(folder).find(
    (name) => name === SCHEMAS || names.some((own) => resembles(name, own) && /\.ya?ml/i.test(name)),
  );
  if (inTheWay)
    throw badInput(`${folder} already has ${inTheWay}.`, 'Name a new folder, so that nothing is overwritten.');

  const texts = mapValues(source, withSchemaLine);
  const change = async (fields: Omit<EditOf<'change-deck'>, 'type'>): Promise<EditResult> =>
    (await rehearse({ folder, texts, version: '' }, () => ({ edits: [{ type: 'change-deck', ...fields }] }))).result;
  const { title, translation, back } = settings;
  const wanted = { title, translation: translation?.toLowerCase(), back };
  // A folder's name may be too long for a card, or in letters that the fonts lack.
  const named =
    from === undefined && title === undefined ? await change({ ...wanted, title: titleOf(folder) }) : undefined;
  const { ok, diagnostics, changes, deck } = named?.ok ? named : await change(wanted);
  if (!ok) return { ok, diagnostics, folder, files: [] };

  await replaceFiles(folder, (batch) => {
    for (const name of names) {
      const schema = schemaOf(basename(name, '.yaml'), deck && kindOf(deck));
      batch.write(schemaPath(name), jsonText(schema));
    }
    if (!fileTypeAt(join(folder, '.vscode')))
      batch.write(EXTENSIONS, '{ "recommendations": ["redhat.vscode-yaml"] }\n');
    for (const [name, text] of Object.entries({ ...texts, ...textsAfter(changes) })) batch.write(name, text);
  });
  return { ok, diagnostics, folder, files: names.map((name) => join(folder, name)) };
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
