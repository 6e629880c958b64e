import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { resolve } from 'node:path';
import { badInput } from '../core/error.js';
import { fileTypeAt, isInstalled, realPath } from '../core/paths.js';
import { findDeckFolders } from '../deck/load.js';
import { contentFolder, contentHere } from '../pipeline/load.js';
import { requireInRange } from '../pipeline/options.js';
import type { Printer } from '../pipeline/printer.js';
import { LOOPBACK } from './server/http.js';
import { Library } from './server/library.js';
import { answer } from './server/routes.js';

/** The same from run to run, so that a page left open finds the studio again. */
const USUAL_PORT = 4066;

export interface StudioOptions {
  /** 4066 by default or, if that is taken, any free one. 0 is any free one. */
  readonly port?: number;
  /** The printer that Print starts with: a saved one's name, or answers as for `build`. By default, the default one. */
  readonly printer?: Printer | string;
}

export interface Studio {
  /** The page's address, such as `http://127.0.0.1:4066/`. */
  readonly url: string;
  readonly folder: string;
  /** Whether that folder lies in an installed package. */
  readonly readOnly: boolean;
  /** Finishes any save, then stops listening and watching. */
  close(): Promise<void>;
}

/** Serves the page that shows and edits the decks, to this computer only, until it is closed. */
export async function studio(dir?: string, { port, printer }: StudioOptions = {}): Promise<Studio> {
  requireInRange('port', port, { min: 0, max: 65_535, whole: true });
  const roots = rootsOf(dir);
  const [folder] = roots;
  const readOnly = isInstalled(folder);
  const library = new Library(roots, printer);
  const server = createServer((request, response) => void answer(library, request, response));
  await listen(server, port);
  const close = async (): Promise<void> => {
    const closed = new Promise((done) => server.close(done));
    server.closeAllConnections();
    await Promise.all([closed, library.close()]);
  };
  return { url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`, folder, readOnly, close };
}

/** The folder named. Without one, it is the deck here or `./content`, and the decks that lie in this folder. */
function rootsOf(dir: string | undefined): [string, ...string[]] {
  if (dir === undefined) {
    const content = contentHere();
    return content && findDeckFolders(content).length > 0 ? [content, resolve()] : [resolve()];
  }
  const folder = contentFolder(dir);
  if (fileTypeAt(realPath(folder)) === 'folder') return [folder];
  throw badInput(`There is no folder ${folder}.`, 'Check its name, or leave it out to work in the folder you are in.');
}

async function listen(server: Server, port: number | undefined): Promise<void> {
  try {
    await once(server.listen(port ?? USUAL_PORT, LOOPBACK), 'listening');
  } catch (cause) {
    if (port === undefined) return listen(server, 0);
    const { code } = cause as NodeJS.ErrnoException;
    const reason = code === 'EADDRINUSE' ? 'another program is using it' : `the system refuses it (${code})`;
    throw badInput(`The studio cannot use port ${port}: ${reason}.`, 'Choose another --port, or leave it out.');
  }
}
