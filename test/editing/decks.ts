import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { copyDeck, scratch } from '../support/scratch.js';

export const PLAIN = 'kind: verse-cards\ntitle: Memory\n';
export const SORTED = `${PLAIN}categories:
  - { id: hope, name: Hope, colour: '#1d4f91' }
  - { id: new-life, name: Born Again, colour: '#2b7148' }
`;

export function deckWith(cards = '[]\n', deck = SORTED) {
  return scratch({ 'deck.yaml': deck, 'cards.yaml': cards });
}

export function shipped(id: string) {
  return copyDeck(id, scratch());
}

export function textOf(folder: string, file = 'cards.yaml') {
  return readFileSync(join(folder, file), 'utf8');
}

/** Read by the `yaml` package, not by versedeck's own reader. */
export function dataOf(folder: string, file = 'cards.yaml') {
  return parse(textOf(folder, file));
}

export function codesOf({ diagnostics }: { diagnostics: readonly { code: string; severity: string }[] }) {
  return diagnostics.map(({ severity, code }) => `${severity} ${code}`);
}

/** The lines that went and came, between the unchanged beginning and end. */
export function diffOf({ before, after }: { before: string; after: string }) {
  const [removed, added] = [before.split('\n'), after.split('\n')];
  while (removed.length > 0 && removed[0] === added[0]) for (const lines of [removed, added]) lines.shift();
  while (removed.length > 0 && removed.at(-1) === added.at(-1)) for (const lines of [removed, added]) lines.pop();
  return { removed, added };
}
