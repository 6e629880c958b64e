import { type Diagnostic, hasErrors } from '../core/problem.js';

/** What every function that reads decks returns. */
export interface Outcome {
  /** False when a diagnostic is an error. Nothing has then been written. */
  readonly ok: boolean;
  readonly diagnostics: readonly Diagnostic[];
}

/** Puts diagnostics in the order of their files and lines, each once, however many papers led to it. */
export function outcomeOf(found: readonly Diagnostic[]): Outcome {
  const keyOf = ({ file, line, column, code, message }: Diagnostic): string =>
    [file, line, column, code, message].join();
  const unique = new Map(found.map((diagnostic) => [keyOf(diagnostic), diagnostic]));
  const byFile = (a: Diagnostic, b: Diagnostic): number => Number(a.file > b.file) - Number(a.file < b.file);
  const diagnostics = [...unique.values()].sort((a, b) => byFile(a, b) || a.line - b.line || a.column - b.column);
  return { ok: !hasErrors(diagnostics), diagnostics };
}
