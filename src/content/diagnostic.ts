/** A place in a user's file. Lines and columns count from 1. */
export interface Location {
  /** An absolute path. Front ends shorten it for display. */
  readonly file: string;
  readonly line: number;
  readonly column: number;
  /** The line itself, to show under the message. */
  readonly source?: string;
}

/** One problem in the input: where it is, what is wrong, and what to do next. */
export interface Diagnostic extends Location {
  readonly severity: 'error' | 'warning';
  /** Stable and in kebab case, for programs: `unknown-category`. */
  readonly code: string;
  readonly message: string;
  readonly hint: string;
}

/** Keys and indexes that lead to a value: `['cards', 3, 'text']`. */
export type DataPath = readonly (string | number)[];

export function error(at: Location, code: string, message: string, hint: string): Diagnostic {
  return { ...at, severity: 'error', code, message, hint };
}

export function warning(at: Location, code: string, message: string, hint: string): Diagnostic {
  return { ...at, severity: 'warning', code, message, hint };
}

/** The same for all that is on one line of one file. */
export function lineKey({ file, line }: Location): string {
  return `${file}:${line}`;
}

export function hasErrors(diagnostics: readonly Diagnostic[]): boolean {
  return diagnostics.some(({ severity }) => severity === 'error');
}
