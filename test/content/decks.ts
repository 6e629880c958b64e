import { cpSync, mkdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { bundledPath } from '../../src/core/paths.js';
import type { Diagnostic } from '../../src/core/problem.js';
import { loadDeck } from '../../src/deck/load.js';
import { scratch, writeFiles } from '../support/scratch.js';

export const shipped = (id = '') => bundledPath('content', id);
export const frozen = (id: string) => fileURLToPath(new URL(`format-1/${id}`, import.meta.url));

export const PLAIN = 'kind: verse-cards\ntitle: Mine\n';
export const SORTED = `${PLAIN}categories:
  - { id: hope, name: Hope, colour: '#1d4f91' }
  - { id: faith, name: Faith, colour: '#2b7148' }
`;

/** A new folder with these files, over a copy of `from`. */
export function folderWith(files: Record<string, string | Uint8Array>, from?: string) {
  const folder = join(scratch(), 'deck');
  if (from) cpSync(from, folder, { recursive: true });
  else mkdirSync(folder);
  writeFiles(folder, files);
  return folder;
}

/** `cards.yaml:3:13 unknown-category`, with `warning` before the code of one. */
function brief({ file, line, column, severity, code }: Diagnostic) {
  return `${basename(file)}:${line}:${column} ${severity === 'warning' ? 'warning ' : ''}${code}`;
}

export function load(folder: string, overrides?: Record<string, string>) {
  const { loaded, diagnostics } = loadDeck(folder, { overrides });
  return {
    loaded,
    deck: loaded?.deck as any,
    diagnostics,
    found: diagnostics.map(brief),
    codes: diagnostics.map(({ code }) => code),
    said: diagnostics.map(({ message, hint }) => `${message} | ${hint}`).join('\n'),
  };
}

export function loadCards(cards: string | Uint8Array, deck: string | Uint8Array = PLAIN) {
  return load(folderWith({ 'deck.yaml': deck, 'cards.yaml': cards }));
}

type Edit = [from: string | RegExp, to: string];

/** Loads a deck as if its files had been edited. An edit that changes nothing fails the test. */
export function loadEdited(folder: string, edits: Record<string, Edit[]>) {
  const texts = Object.entries(edits).map(([name, changes]) => {
    let text = readFileSync(join(folder, name), 'utf8');
    for (const [from, to] of changes) {
      if (text === text.replace(from, to)) throw new Error(`${name} has no ${from}`);
      text = text.replace(from, to);
    }
    return [name, text];
  });
  return load(folder, Object.fromEntries(texts));
}
