// Reading requests and writing replies.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { VersedeckError } from '../../core/error.js';
import type { Reply } from '../protocol.js';

export const MOST_REQUEST_BYTES = 256 * 1024;

export class Refused extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly hint: string,
  ) {
    super(message);
  }
}

export function notFound(): Refused {
  return new Refused(404, 'The studio has nothing at this address.', 'Reload the page.');
}

export function send(response: ServerResponse, type: string, body: string | Buffer, status = 200): void {
  response.writeHead(status, { 'Content-Type': type, 'Content-Length': Buffer.byteLength(body) }).end(body);
}

export function sendJson(response: ServerResponse, value: object, status = 200): void {
  send(response, 'application/json; charset=utf-8', JSON.stringify(value), status);
}

export function sendFailure(response: ServerResponse, cause: unknown): void {
  if (response.headersSent) return void response.destroy();
  const isKnown = cause instanceof Refused || cause instanceof VersedeckError;
  const { message, hint } = isKnown
    ? cause
    : { message: String(cause), hint: 'This is a fault in versedeck. Please report it.' };
  const reply: Reply = { ok: false, problems: [{ severity: 'error', message, hint }] };
  // The rest of a refused request is not waited for.
  response.setHeader('Connection', 'close');
  sendJson(response, reply, cause instanceof Refused ? cause.status : isKnown ? 422 : 500);
}

/** Only JSON is taken, which no form on another site can send. */
export async function readJson(request: IncomingMessage): Promise<Record<string, unknown>> {
  const hint = 'Send one JSON object, as application/json.';
  if (!/^application\/json\s*(;|$)/i.test(request.headers['content-type'] ?? '')) {
    throw new Refused(415, 'The request is not JSON.', hint);
  }
  const tooLarge = new Refused(413, `The request is over ${MOST_REQUEST_BYTES / 1024} kB.`, 'Change less at a time.');
  if (Number(request.headers['content-length']) > MOST_REQUEST_BYTES) throw tooLarge;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    size += chunk.length;
    if (size > MOST_REQUEST_BYTES) throw tooLarge;
    chunks.push(chunk);
  }
  try {
    return { ...JSON.parse(Buffer.concat(chunks).toString()) };
  } catch {
    throw new Refused(400, 'The request cannot be read.', hint);
  }
}
