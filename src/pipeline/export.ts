import type { LoadedDeck } from '../deck/index.js';
import { decksJson } from '../export/json.js';
import { type DeckOptions, load } from './load.js';
import {
  EXPORT_FORMATS,
  type ExportFormat,
  type ProgressOptions,
  refuseGiven,
  requireChoice,
  requireInRange,
  type StyleOptions,
} from './options.js';
import { type Outcome, outcomeOf } from './outcome.js';
import type { ForceOptions } from './output/batch.js';
import { writeListedFile } from './output/listed-folder.js';
import { userPath } from './places.js';

export interface ExportOptions extends DeckOptions, StyleOptions, ForceOptions, ProgressOptions {
  /** `package` by default. */
  readonly format?: ExportFormat;
  /** A file for JSON or for one deck's CSV, which is otherwise only returned. For the others a folder, `dist/<format>` by default. */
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

/** Writes nothing if the content so far, or anything that it finds itself, has an error. */
export type Exporter = (
  decks: readonly LoadedDeck[],
  content: Outcome,
  options: ExportOptions,
) => Promise<ExportResult>;

const EXPORTERS: Readonly<Record<ExportFormat, () => Promise<Exporter>>> = {
  package: async () => (await import('./export/package.js')).exportPackage,
  json: async () => textExporter((decks) => decksJson(decks.map(({ deck }) => deck))),
  csv: async () => (await import('./export/csv.js')).exportCsv,
  svg: async () => (await import('./export/faces.js')).exportFaces,
  png: async () => (await import('./export/faces.js')).exportFaces,
};

/** Writes decks as a package, as JSON or as CSV, or their faces as pictures. */
export async function exportDecks(dir?: string, options: ExportOptions = {}): Promise<ExportResult> {
  const { format = 'package' } = options;
  requireChoice('format', format, EXPORT_FORMATS);
  requireInRange('dpi', options.dpi, { min: 36, max: 1200, whole: true });
  if (format !== 'png') refuseGiven(options, ['dpi'], `--format ${format}`, 'It is for PNGs.');
  if (format !== 'png' && format !== 'svg') {
    refuseGiven(options, ['size', 'ink'], `--format ${format}`, 'It is for pictures of the cards.');
  }
  const { decks, diagnostics } = load(dir, options);
  const exporter = await EXPORTERS[format]();
  return exporter(decks, outcomeOf(diagnostics), options);
}

function textExporter(render: (decks: readonly LoadedDeck[]) => string): Exporter {
  return async (decks, content, options) => {
    if (!content.ok) return { ...content, files: [] };
    if (options.out === undefined) return { ...content, files: [], text: render(decks) };
    const out = userPath(options.out);
    await writeListedFile(out, render(decks), options);
    return { ...content, files: [out], out };
  };
}
