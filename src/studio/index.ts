import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { badInput, VersedeckError } from '../core/error.js';
import { findDeckFolders } from '../deck/load.js';
import { contentFolder, editableContentFolder } from '../pipeline/load.js';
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
  /** Whether the decks are the bundled ones, or lie in an installed package. */
  readonly readOnly: boolean;
  /** Finishes any save, then stops listening and watching. */
  close(): Promise<void>;
}

/** Serves the page that shows and edits the decks, to this computer only, until it is closed. */
export async function studio(dir?: string, { port, printer }: StudioOptions = {}): Promise<Studio> {
  requireInRange('port', port, { min: 0, max: 65_535, whole: true });
  const folder = contentFolder(dir);
  if (findDeckFolders(folder).length === 0) {
    throw badInput(`There is no deck in ${folder}.`, 'Name a folder that has one. `versedeck init DIR` starts one.');
  }
  const readOnly = isReadOnly(dir);
  const library = new Library(folder, readOnly, printer);
  const server = createServer((request, response) => void answer(library, request, response));
  await listen(server, port);
  const close = async (): Promise<void> => {
    const closed = new Promise((resolve) => server.close(resolve));
    server.closeAllConnections();
    await Promise.all([closed, library.close()]);
  };
  return { url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`, folder, readOnly, close };
}

function isReadOnly(dir: string | undefined): boolean {
  try {
    editableContentFolder(dir);
    return false;
  } catch (cause) {
    if (cause instanceof VersedeckError) return true;
    throw cause;
  }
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
