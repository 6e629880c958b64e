// Keeps other sites out, though they run in the same browser on the same computer.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { Refused } from './http.js';

export const LOOPBACK = '127.0.0.1';

const HEADERS = {
  'Content-Security-Policy':
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data:; " +
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Cross-Origin-Opener-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
  'Cache-Control': 'no-store',
};

/** Throws unless the request is for this server by its own name, and from its own page or from no page. */
export function guard({ headers, socket, url }: IncomingMessage, response: ServerResponse): void {
  for (const [name, value] of Object.entries(HEADERS)) response.setHeader(name, value);
  const hosts = [LOOPBACK, 'localhost'].map((name) => new URL(`http://${name}:${socket.localPort}`).host);
  const { origin, 'sec-fetch-site': site = 'none', 'sec-fetch-dest': destination } = headers;
  const host = headers.host?.toLowerCase() ?? '';
  const isLinkToPage = url === '/' && destination === 'document';
  const isOwn = site === 'none' || site === 'same-origin' || isLinkToPage;
  if (hosts.includes(host) && (origin === undefined || origin === `http://${host}`) && isOwn) return;
  throw new Refused(403, 'The studio answers only its own page.', `Open http://${hosts[0]}/ on this computer.`);
}
