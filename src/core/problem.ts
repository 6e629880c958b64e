/** Keys and indexes that lead to a value: `['cards', 3, 'text']`. */
export type DataPath = readonly (string | number)[];

/** An address in a user's file. Lines and columns count from 1. */
export interface Location {
  /** An absolute path. Front ends shorten it for display. */
  readonly file: string;
  readonly line: number;
  readonly column: number;
  /** The line itself, to show under the message. */
  readonly source?: string;
  /** The entry that it lies in, counted from 0 as typed: `{ list: 'cards', index: 3 }`. */
  readonly entry?: { readonly list: string; readonly index: number };
  /** The key that it lies under, in that entry or else at the top of the file. */
  readonly field?: string;
}

/** What is wrong, and what to do next. The words are for people; code reads only `code` and `values`. */
export interface Problem {
  /** Stable and in kebab case: `unknown-category`. */
  readonly code: string;
  readonly message: string;
  readonly hint: string;
  /** What it is about, where its address does not say: the missing books, say. */
  readonly values?: Readonly<Record<string, string | number>>;
}

/** A problem at its address. */
export interface Diagnostic extends Problem, Location {
  readonly severity: 'error' | 'warning';
}

export function error(
  at: Location,
  code: string,
  message: string,
  hint: string,
  values?: Problem['values'],
): Diagnostic {
  return { ...at, severity: 'error', code, message, hint, ...(values && { values }) };
}

export function warning(...problem: Parameters<typeof error>): Diagnostic {
  return { ...error(...problem), severity: 'warning' };
}

/** The entry and the field that a path leads to. `list` names the file, should it be a list as a whole. */
export function addressOf(path: DataPath, list: string): Pick<Location, 'entry' | 'field'> {
  const step = path.findIndex((each) => typeof each === 'number');
  const field = path[step + 1];
  return {
    ...(step >= 0 && { entry: { list: String(path[step - 1] ?? list), index: Number(path[step]) } }),
    ...(typeof field === 'string' && { field }),
  };
}

/** The same for all that is on one line of one file. */
export function lineKey({ file, line }: Location): string {
  return `${file}:${line}`;
}

export function hasErrors(diagnostics: readonly Diagnostic[]): boolean {
  return diagnostics.some(({ severity }) => severity === 'error');
}
