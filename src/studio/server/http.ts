// Reading requests and writing replies, for the studio's own page alone.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { refusal, VersedeckError } from '../../core/error.js';
import type { Problem } from '../../core/problem.js';
import type { Reply } from '../protocol.js';
import { overLimit, UPLOAD_TYPE, type UploadLimit } from '../uploads.js';

export const LOOPBACK = '127.0.0.1';
const MOST_REQUEST_BYTES = 256 * 1024;

const HEADERS = {
  'Content-Security-Policy':
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data:; " +
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Cross-Origin-Opener-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
  'Cache-Control': 'no-store',
};

/** By a problem's code. Any other problem is 422. */
const STATUSES: Readonly<Record<string, number>> = {
  'bad-request': 400,
  forbidden: 403,
  'not-found': 404,
  'request-too-large': 413,
  'not-json': 415,
  'not-a-file': 415,
  fault: 500,
};

export function notFound(message = 'The studio has nothing at this address.'): VersedeckError {
  return refusal({ code: 'not-found', message, hint: 'Reload the page.' });
}

export function badRequest(message: string): VersedeckError {
  return refusal({ code: 'bad-request', message, hint: 'Reload the page.' });
}

/** Keeps other sites out, though they run in the same browser: a request must name this server, and no other page. */
export function guard({ headers, socket, url }: IncomingMessage, response: ServerResponse): void {
  for (const [name, value] of Object.entries(HEADERS)) response.setHeader(name, value);
  const hosts = [LOOPBACK, 'localhost'].map((name) => new URL(`http://${name}:${socket.localPort}`).host);
  const { origin, 'sec-fetch-site': site = 'none', 'sec-fetch-dest': destination } = headers;
  const host = headers.host?.toLowerCase() ?? '';
  const isLinkToPage = url === '/' && destination === 'document';
  const isOwn = site === 'none' || site === 'same-origin' || isLinkToPage;
  if (hosts.includes(host) && (origin === undefined || origin === `http://${host}`) && isOwn) return;
  const hint = `Open http://${hosts[0]}/ on this computer.`;
  throw refusal({ code: 'forbidden', message: 'The studio answers only its own page.', hint });
}

/** Only JSON is taken, which no form on another site can send. */
export async function readJson(request: IncomingMessage): Promise<Record<string, unknown>> {
  if (!/^application\/json\s*(;|$)/i.test(request.headers['content-type'] ?? '')) {
    throw refusal({ code: 'not-json', message: 'The request is not JSON.', hint: 'Send it as application/json.' });
  }
  const message = `The request is over ${MOST_REQUEST_BYTES / 1024} kB.`;
  const tooLarge = { code: 'request-too-large', message, hint: 'Change less at a time.' };
  const bytes = await readBody(request, MOST_REQUEST_BYTES, tooLarge);
  try {
    return { ...JSON.parse(bytes.toString()) };
  } catch {
    throw badRequest('The request cannot be read.');
  }
}

/** The file that an `UPLOAD` brings. Its name, if that matters, comes in the query. */
export async function readUpload(request: IncomingMessage, limit: UploadLimit): Promise<Buffer> {
  if (request.headers['content-type'] !== UPLOAD_TYPE) {
    throw refusal({ code: 'not-a-file', message: 'The request is not a file.', hint: `Send it as ${UPLOAD_TYPE}.` });
  }
  return readBody(request, limit.bytes, overLimit(limit));
}

async function readBody(request: IncomingMessage, mostBytes: number, tooLarge: Problem): Promise<Buffer> {
  if (Number(request.headers['content-length']) > mostBytes) throw refusal(tooLarge);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    size += chunk.length;
    if (size > mostBytes) throw refusal(tooLarge);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export function send(response: ServerResponse, type: string, body: string | Buffer, status = 200): undefined {
  response.writeHead(status, { 'Content-Type': type, 'Content-Length': Buffer.byteLength(body) }).end(body);
}

export function sendJson(response: ServerResponse, value: object, status = 200): undefined {
  send(response, 'application/json; charset=utf-8', JSON.stringify(value), status);
}

export function sendFailure(response: ServerResponse, cause: unknown): void {
  if (response.headersSent) return void response.destroy();
  const problem: Problem =
    cause instanceof VersedeckError
      ? (cause.refused?.problem ?? { code: 'refused', message: cause.message, hint: cause.hint })
      : { code: 'fault', message: String(cause), hint: 'This is a fault in versedeck. Please report it.' };
  // The rest of a refused request is not waited for.
  response.setHeader('Connection', 'close');
  sendJson(response, { ok: false, problems: [problem] } satisfies Reply, STATUSES[problem.code] ?? 422);
}
