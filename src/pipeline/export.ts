import { userPath } from '../core/paths.js';
import { type Diagnostic, error } from '../core/problem.js';
import { jsonText } from '../core/records.js';
import type { ForceOptions } from '../core/writes/batch.js';
import type { LoadedDeck } from '../deck/load.js';
import { type DeckOptions, load, type Outcome, outcomeOf } from './load.js';
import {
  EXPORT_FORMATS,
  type ExportFormat,
  type ProgressOptions,
  refuseGiven,
  requireChoice,
  requireInRange,
  type Style,
  type StyleOptions,
  styleOf,
} from './options.js';
import { writeListed, writeListedFile } from './output.js';

export interface ExportOptions extends DeckOptions, StyleOptions, ForceOptions, ProgressOptions {
  /** `package` by default. */
  readonly format?: ExportFormat;
  /** A folder, `dist/<format>` by default. For JSON or one deck's CSV it is a file, without which they are returned. */
  readonly out?: string;
  /** Of PNGs. 300 by default. */
  readonly dpi?: number;
}

export interface ExportResult extends Outcome {
  /** The absolute path of each file written. */
  readonly files: readonly string[];
  readonly out?: string;
  /** The export itself, when it is text and there is no `out`. */
  readonly text?: string;
  /** Sentences about files that were left in place. */
  readonly warnings?: readonly string[];
}

/** What a call asks for, checked. */
export interface ExportPlan extends ForceOptions, ProgressOptions {
  readonly format: ExportFormat;
  /** An absolute path, if one was named. */
  readonly out?: string;
  /** `out`, or else the format's usual folder. */
  readonly folder: string;
  readonly style: Style;
  readonly dpi?: number;
}

/** Writes nothing if the content so far, or anything that it finds itself, has an error. */
export type Exporter = (decks: readonly LoadedDeck[], content: Outcome, plan: ExportPlan) => Promise<ExportResult>;

const EXPORTERS: Readonly<Record<ExportFormat, () => Promise<Exporter>>> = {
  package: async () => exportPackage,
  json: async () => exportJson,
  csv: async () => (await import('./export/csv.js')).exportCsv,
  svg: async () => (await import('./export/faces.js')).exportFaces,
  png: async () => (await import('./export/faces.js')).exportFaces,
};

/** Writes decks as a package, as JSON or as CSV, or their faces as pictures. */
export async function exportDecks(dir?: string, options: ExportOptions = {}): Promise<ExportResult> {
  const { format = 'package', dpi, force, onProgress } = options;
  requireChoice('format', format, EXPORT_FORMATS);
  requireInRange('dpi', dpi, { min: 36, max: 1200, whole: true });
  if (format !== 'png') refuseGiven(options, ['dpi'], `--format ${format}`, 'It is for PNGs.');
  if (format !== 'png' && format !== 'svg') {
    refuseGiven(options, ['size', 'ink'], `--format ${format}`, 'It is for pictures of the cards.');
  }
  const out = options.out === undefined ? undefined : userPath(options.out);
  const folder = out ?? userPath(`dist/${format}`);
  const plan = { format, out, folder, style: styleOf(options), dpi, force, onProgress };
  const { decks, diagnostics } = load(dir, options);
  const exporter = await EXPORTERS[format]();
  return exporter(decks, outcomeOf(diagnostics), plan);
}

const exportJson: Exporter = async (decks, content, plan) => {
  if (!content.ok) return { ...content, files: [] };
  const text = jsonText(Object.fromEntries(decks.map(({ deck }) => [deck.id, deck])));
  return {
    ...content,
    ...(plan.out === undefined ? { files: [], text } : await writeListedFile(plan.out, text, plan)),
  };
};

const exportPackage: Exporter = async (decks, content, plan) => {
  const outcome = outcomeOf([...content.diagnostics, ...(await nameClashes(decks))]);
  if (!outcome.ok) return { ...outcome, files: [] };
  const { packageFiles } = await import('../export/package.js');
  const { termsOf } = await import('../export/licence.js');
  const files = packageFiles(
    decks.map(({ deck }) => deck),
    termsOf(decks),
  );
  return { ...outcome, ...(await writeListed(plan.folder, [{ files, stale: /^rules\/.+\.(c?js|d\.c?ts)$/ }], plan)) };
};

async function nameClashes(decks: readonly LoadedDeck[]): Promise<Diagnostic[]> {
  const { exportName } = await import('../export/data-module.js');
  const rules = await import('../rules/index.js');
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
