import { wrongCall } from '../core/error.js';
import { userPath } from '../core/paths.js';
import { jsonText } from '../core/records.js';
import type { ForceOptions } from '../core/writes/batch.js';
import { withoutMarks } from '../scripture/marks.js';
import { type DeckOptions, load, type Outcome, outcomeOf } from './load.js';
import {
  EXPORT_FORMATS,
  type ExportFormat,
  type ProgressOptions,
  refuseGiven,
  requireChoice,
  requireInRange,
  type StyleOptions,
  styleOf,
} from './options.js';
import { writeListedFile } from './output.js';

export interface ExportOptions extends DeckOptions, StyleOptions, ForceOptions, ProgressOptions {
  /** `package` by default. */
  readonly format?: ExportFormat;
  /** A folder, `dist/<format>` by default. For JSON or one deck's CSV it is a file, without which they are returned. */
  readonly out?: string;
  /** Of PNGs. 300 by default. */
  readonly dpi?: number;
  /** Whether a package holds the cards' faces, as it does by default. */
  readonly faces?: boolean;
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
  readonly style: StyleOptions;
  readonly faces: boolean;
  readonly dpi?: number;
}

/** Writes decks as a package, as JSON or as CSV, or their faces as pictures. */
export async function exportDecks(dir?: string, options: ExportOptions = {}): Promise<ExportResult> {
  const { format = 'package', size, ink, dpi, faces = true, force, onProgress } = options;
  requireChoice('format', format, EXPORT_FORMATS);
  requireInRange('dpi', dpi, { min: 36, max: 1200, whole: true });
  if (format !== 'png') refuseGiven(options, ['dpi'], `--format ${format}`, 'It is for PNGs.');
  if (!faces && format !== 'package') {
    throw wrongCall(`--no-faces does not go with --format ${format}.`, 'It is for a package. Leave one of them out.');
  }
  if (!faces || format === 'json' || format === 'csv') {
    const beside = faces ? `--format ${format}` : '--no-faces';
    refuseGiven(options, ['size', 'ink'], beside, 'It is for pictures of the cards.');
  }
  const out = options.out === undefined ? undefined : userPath(options.out);
  const folder = out ?? userPath(`dist/${format}`);
  styleOf(options);
  const plan = { format, out, folder, style: { size, ink }, dpi, faces, force, onProgress };
  const { decks, diagnostics } = load(dir, options);
  if (format === 'svg' || format === 'png') {
    return (await import('./export/faces.js')).exportFaces(decks, diagnostics, plan);
  }
  if (format === 'package') return (await import('./export/package.js')).exportPackage(decks, diagnostics, plan);
  const outcome = outcomeOf(diagnostics);
  if (!outcome.ok) return { ...outcome, files: [] };
  if (format === 'csv') return (await import('./export/csv.js')).exportCsv(decks, outcome, plan);
  const text = jsonText(Object.fromEntries(decks.map(({ deck }) => [deck.id, withoutMarks(deck)])));
  return { ...outcome, ...(out === undefined ? { files: [], text } : await writeListedFile(out, text, plan)) };
}
