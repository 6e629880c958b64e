import { capitalised } from './wording.js';

/** With the fields of core's `Problem`, which the rules may not import. */
export type Failure = { readonly ok: false; readonly code: string; readonly message: string; readonly hint: string };
export type Parsed<T> = { readonly ok: true; readonly value: T } | Failure;

/** A problem whose message is `clause`, made a sentence. */
export function problem(code: string, clause: string, hint: string): Omit<Failure, 'ok'> {
  return { code, message: `${capitalised(clause)}.`, hint };
}

export function failure(code: string, clause: string, hint: string): Failure {
  return { ok: false, ...problem(code, clause, hint) };
}
