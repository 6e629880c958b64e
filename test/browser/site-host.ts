// A static host for built sites.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.css': 'text/css',
  '.js': 'text/javascript',
  '.svg': 'image/svg+xml',
  '.webp': 'image/webp',
};
const SUB_PATH = '/our%20church/games/';

/** Serves `folder` under a sub-path, gzipped, and lets browsers keep each file for a day, as real hosts may. */
export async function host(folder: string, { cleanAddresses = false } = {}) {
  const sent: { path: string; status: number; bytes: number }[] = [];
  const state = { folder, reachable: true };
  const kind = (path: string) =>
    existsSync(join(state.folder, path)) ? statSync(join(state.folder, path)) : undefined;

  function answer(address: string): { status: number; location?: string; file?: string } {
    if (!`${address}/`.startsWith(SUB_PATH)) return { status: 404 };
    const path = decodeURIComponent(address.slice(SUB_PATH.length));
    if (cleanAddresses && path.endsWith('.html'))
      return { status: 308, location: address.replace(/(index)?\.html$/, '') };
    if (kind(path)?.isDirectory() && !address.endsWith('/')) return { status: 301, location: `${address}/` };
    const names = [path, join(path, 'index.html'), ...(cleanAddresses ? [`${path}.html`] : [])];
    const file = names.find((name) => kind(name)?.isFile());
    return { status: file ? 200 : 404, file };
  }

  const server = createServer((request, response) => {
    if (!state.reachable) return void request.socket.destroy();
    const path = new URL(request.url!, 'http://127.0.0.1').pathname;
    const { status, location, file } = answer(path);
    const body = gzipSync(file ? readFileSync(join(state.folder, file)) : '');
    sent.push({ path, status, bytes: body.length });
    response.writeHead(status, {
      'content-type': TYPES[extname(file ?? '')] ?? 'application/octet-stream',
      'content-encoding': 'gzip',
      'cache-control': status === 200 ? 'max-age=86400' : 'no-store',
      ...(location && { location }),
    });
    response.end(body);
  });
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
  server.unref();
  return Object.assign(state, { sent, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}` });
}
