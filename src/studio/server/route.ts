// What a table of routes is, and what routes share.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { badInput } from '../../core/error.js';
import type { Proof } from '../deck/proof.js';
import type { Session } from '../deck/session.js';
import { badRequest } from './http.js';
import type { Library } from './library.js';

export interface LibraryCall {
  readonly library: Library;
  readonly query: URLSearchParams;
  /** The JSON of a `POST` or an `ASK`. */
  readonly body: Readonly<Record<string, unknown>>;
  readonly request: IncomingMessage;
  readonly response: ServerResponse;
}

export interface RouteCall extends LibraryCall {
  readonly session: Session;
}

/** It gives a reply to be sent as JSON, or writes the response itself. */
export type Route<Call = RouteCall> = (call: Call) => object | undefined | Promise<object | undefined>;

/**
 * All but `GET` are sent as a POST. `POST` brings JSON and `UPLOAD` a file, for `readUpload`: both are refused for a
 * deck that is read-only. `ASK` brings JSON and changes no deck.
 */
export type Verb = 'GET' | 'POST' | 'UPLOAD' | 'ASK';

export type Routes<Call = RouteCall> = Readonly<Record<`${Verb} ${string}`, Route<Call>>>;

export function textIn(body: RouteCall['body'], name: string): string {
  const text = body[name];
  if (typeof text === 'string') return text;
  throw badRequest(`The request has no ${name}.`);
}

export function proofOf({ proof }: Session): Proof {
  if (proof) return proof;
  throw badInput('The deck cannot be read.', 'Mend its problems first.');
}
