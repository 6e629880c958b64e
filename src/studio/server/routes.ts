import { existsSync, readdirSync, readFileSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { refusal, VersedeckError } from '../../core/error.js';
import { readBytes } from '../../core/files.js';
import { LIMITS } from '../../core/limits.js';
import { bundledPath } from '../../core/paths.js';
import type { Edit } from '../../deck/edit/types.js';
import { KINDS } from '../../kinds/index.js';
import { BLACK, isHexColour, toHex } from '../../layout/colour.js';
import { barePicture } from '../../print/pixels.js';
import { emblemSvg, symbolSvg } from '../../site/art.js';
import { play } from '../deck/play.js';
import { find, passageOf } from '../deck/scripture.js';
import { type FacesReply, MOST_FACES, spread } from '../protocol.js';
import { FILE_ROUTES } from './file-routes.js';
import { badRequest, guard, notFound, readJson, send, sendFailure, sendJson } from './http.js';
import type { Library } from './library.js';
import { LIST_ROUTES } from './list-routes.js';
import { PRINT_ROUTES } from './print-routes.js';
import { type LibraryCall, proofOf, type Route, type RouteCall, type Routes, textIn, type Verb } from './route.js';
import { SHELF_ROUTES } from './shelf-routes.js';

const MOST_EDITS = 100;

/** These come first, so that the styles of any one section can overrule them. */
const SHARED_STYLES = ['base.css', 'frame.css', 'cards.css', 'forms.css', 'views.css'];
const STYLES = [
  ...[...new Set([...SHARED_STYLES, ...readdirSync(bundledPath('templates/studio')).sort()])]
    .filter((name) => name.endsWith('.css'))
    .map((name) => `templates/studio/${name}`),
  ...KINDS.map(({ name }) => `templates/${name}/studio.css`).filter((path) => existsSync(bundledPath(path))),
];
const FONTS = [
  ...['Regular', 'Medium', 'SemiBold'].map((style) => `BarlowSemiCondensed-${style}.ttf`),
  ...['Regular', 'Italic', 'SemiBold'].map((style) => `CrimsonPro-${style}.ttf`),
  'Cinzel-Bold.ttf',
];

/** All that the page is made of, by address. No part of an address ever becomes a path. */
const PAGE_FILES = new Map<string, readonly [type: string, ...paths: string[]]>([
  ['', ['text/html; charset=utf-8', 'templates/studio/index.html']],
  ['studio.js', ['text/javascript; charset=utf-8', 'dist/lib/browser/studio/studio.js']],
  ['studio.css', ['text/css; charset=utf-8', ...STYLES]],
  ['icon.svg', ['image/svg+xml', 'templates/studio/icon.svg']],
  ...FONTS.map((name) => [name, ['font/ttf', `templates/fonts/${name}`]] as const),
]);

const CARD_ROUTES: Routes = {
  'GET events': streamEvents,
  'GET faces': facesOf,
  'GET picture': sendPicture,
  'GET emblem': sendEmblem,
  'GET symbol': sendSymbol,
  'GET search': ({ session, query }) => find(proofOf(session).loaded, query),
  'GET passage': ({ session, query }) => passageOf(proofOf(session).loaded, query.get('ref') ?? ''),
  'POST preview': ({ session, body }) => session.preview(editsIn(body), textIn(body, 'card')),
  'ASK play': ({ session, body }) => play(session, textIn(body, 'entry'), editsIn(body)),
  'POST edit': ({ session, body }) => session.edit(editsIn(body), textIn(body, 'version'), textIn(body, 'label')),
  'POST undo': ({ session, body }) => session.go('undo', body.step),
  'POST redo': ({ session, body }) => session.go('redo', body.step),
};

/** Those of one deck, under `/decks/ID/`. */
const DECK_ROUTES: Routes = {
  ...CARD_ROUTES,
  ...FILE_ROUTES,
  ...LIST_ROUTES,
  ...PRINT_ROUTES,
};

const VERBS: Readonly<Record<string, readonly Verb[]>> = { GET: ['GET'], POST: ['POST', 'UPLOAD', 'ASK'] };

export async function answer(library: Library, request: IncomingMessage, response: ServerResponse): Promise<void> {
  try {
    guard(request, response);
    const { steps, query } = addressOf(request);
    const [first = '', id = '', name] = steps;
    if (steps.length === 1 && request.method === 'GET') {
      return first === 'decks' ? sendJson(response, library.shelf()) : sendPageFile(response, first);
    }
    const call = { library, query, request, response };
    const reply =
      first === 'shelf' && steps.length === 2
        ? await answerForShelf(call, id)
        : await answerForDeck(call, id, first === 'decks' && steps.length === 3 ? name : undefined);
    if (reply) sendJson(response, reply);
  } catch (cause) {
    sendFailure(response, cause);
  }
}

type Unread = Omit<LibraryCall, 'body'>;

async function answerForShelf(call: Unread, name: string): Promise<object | undefined> {
  const { route, body } = await routeIn(SHELF_ROUTES, name, call.request);
  return route({ ...call, body });
}

async function answerForDeck(call: Unread, id: string, name: string | undefined): Promise<object | undefined> {
  const { verb, route, body } = await routeIn(DECK_ROUTES, name, call.request);
  const { folder, readOnly } = call.library.find(id);
  if (readOnly && (verb === 'POST' || verb === 'UPLOAD')) {
    const hint = '“Make my own copy” gives you one to edit.';
    throw refusal({ code: 'forbidden', message: 'This deck cannot be changed.', hint });
  }
  return route({ ...call, body, session: await call.library.open(folder) });
}

async function routeIn<Call>(
  routes: Routes<Call>,
  name: string | undefined,
  request: IncomingMessage,
): Promise<{ verb: Verb; route: Route<Call>; body: LibraryCall['body'] }> {
  const verb = VERBS[request.method ?? '']?.find((each) => routes[`${each} ${name}`]);
  const route = verb && routes[`${verb} ${name}`];
  if (!route) throw notFound();
  return { verb, route, body: verb === 'POST' || verb === 'ASK' ? await readJson(request) : {} };
}

function addressOf({ url = '' }: IncomingMessage): { steps: string[]; query: URLSearchParams } {
  try {
    const { pathname, searchParams } = new URL(`http://studio${url}`);
    return { steps: pathname.slice(1).split('/').map(decodeURIComponent), query: searchParams };
  } catch {
    throw notFound();
  }
}

/** The edit layer checks the shape of each. */
function editsIn({ edits }: RouteCall['body']): Edit[] {
  if (Array.isArray(edits) && edits.length <= MOST_EDITS) return spread(edits) as Edit[];
  throw badRequest(`The request needs a list of at most ${MOST_EDITS} edits.`);
}

function sendPageFile(response: ServerResponse, name: string): void {
  const [type, ...paths] = PAGE_FILES.get(name) ?? [];
  if (!type) throw notFound();
  send(response, type, Buffer.concat(paths.map((path) => readFileSync(bundledPath(path)))));
}

async function streamEvents({ session, response }: RouteCall): Promise<undefined> {
  await session.refresh();
  if (response.closed) return;
  response.writeHead(200, { 'Content-Type': 'text/event-stream' }).write('retry: 500\n\n');
  response.on(
    'close',
    session.listen((patch) => response.write(`data: ${JSON.stringify(patch)}\n\n`)),
  );
}

function sendSvg(response: ServerResponse, svg: string): undefined {
  // A deck's own art is a stranger's file, and must do nothing even when it is opened in a tab of its own.
  response.setHeader('Content-Security-Policy', "default-src 'none'; img-src data:; sandbox");
  send(response, 'image/svg+xml', svg);
}

function facesOf({ session, query }: RouteCall): FacesReply {
  return { ok: true, problems: [], book: session.faces((query.get('names') ?? '').split(',', MOST_FACES)) };
}

/** By now the file may have gone, or become a link that leads elsewhere, so it is read with the same care again. */
async function sendPicture({ session: { folder, pictureUses }, query, response }: RouteCall): Promise<undefined> {
  const use = pictureUses.get(query.get('hash') ?? '');
  const isIn = (root: string): boolean => Boolean(use && readBytes(use.image.file, root, LIMITS.pictureBytes).value);
  const isSafe = isIn(folder) || isIn(bundledPath('templates'));
  // Preflight says what is wrong with a picture that cannot be read.
  const picture = use && isSafe && (await barePicture(use).catch(() => undefined));
  if (!picture) throw notFound();
  send(response, picture.type, picture.data);
}

async function sendEmblem({ session, response }: RouteCall): Promise<undefined> {
  const { look } = proofOf(session).maker;
  if (!look) throw notFound();
  sendSvg(response, await emblemSvg(look));
}

async function sendSymbol({ session, query, response }: RouteCall): Promise<undefined> {
  const {
    design,
    maker: { painter, look },
  } = proofOf(session);
  const name = session.symbols.find((each) => each === query.get('name'));
  if (name === undefined) throw notFound();
  try {
    const path = `symbols/${name}`;
    const on = query.get('on') ?? '';
    const coloured =
      look && isHexColour(on) ? painter?.art(path, { readable: [toHex(look.accent), 'white'], on }, on) : undefined;
    sendSvg(response, await symbolSvg(coloured ?? design.assets.art(path).paint(() => BLACK)));
  } catch (problem) {
    throw problem instanceof VersedeckError ? notFound() : problem;
  }
}
