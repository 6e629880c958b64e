// The service worker. It keeps every file of the site under its revision, so a rebuild fetches only what changed.
import type { Revisions } from '../../shared.js';

declare const self: ServiceWorkerGlobalScope;
/** Written above this script when the site is built. */
declare const REVISIONS: Revisions;

const { scope } = self.registration;
/** Named for the address, so that several sites can share a host. */
const CACHE = `versedeck ${scope}`;
const FETCHES_AT_ONCE = 6;

/** The revision in the address also gets past any cache on the way. */
const addresses = new Map(
  Object.entries(REVISIONS).map(([path, revision]) => [path, `${scope}${path}?revision=${revision}`]),
);

async function download(cache: Cache, path: string, address: string): Promise<void> {
  if (await cache.match(address, { ignoreVary: true })) return;
  const response = await fetch(address, { cache: 'reload' });
  const body = await response.blob();
  // While a site is half uploaded, the last whole one must stay.
  const stale = path.endsWith('.html') && !(await body.text()).includes(REVISIONS[path] ?? '');
  if (!response.ok || stale) throw new Error(`${path} is not there yet.`);
  // A new response, since one that was redirected may not answer a navigation.
  const headers = { 'content-type': response.headers.get('content-type') ?? body.type };
  await cache.put(address, new Response(body, { headers }));
}

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  const queue = addresses.entries();
  const work = async (): Promise<void> => {
    for (const [path, address] of queue) await download(cache, path, address);
  };
  await Promise.all(Array.from({ length: FETCHES_AT_ONCE }, work));
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  const cache = await caches.open(CACHE);
  const wanted = new Set(addresses.values());
  for (const request of await cache.keys()) if (!wanted.has(request.url)) await cache.delete(request);
  await self.clients.claim();
}

async function answer(request: Request, address: string): Promise<Response> {
  return (await caches.match(address, { cacheName: CACHE })) ?? fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).replace(/[?#].*/, '');
  // Hosts serve a folder's index, and some take the ending off a page's address.
  const address = addresses.get(path) ?? addresses.get(`${path}index.html`) ?? addresses.get(`${path}.html`);
  if (address) event.respondWith(answer(request, address));
  else if (addresses.has(`${path}/index.html`)) event.respondWith(Response.redirect(`${scope}${path}/`));
});
