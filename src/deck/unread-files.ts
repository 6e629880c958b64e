// Files that were meant to be part of a deck, and that nothing reads because of their name or their place.
import { join } from 'node:path';
import { listFolder, resembles, startOf } from '../core/files.js';
import { type Diagnostic, error, warning } from '../core/problem.js';
import { shortList } from '../core/wording.js';
import { FILE_NAMES } from '../kinds/index.js';
import { closest } from '../rules/suggest.js';

const YAML_NAME = /^[^.~].*\.ya?ml(?:\.txt|\.rtf)?\s*$/i;
const TEMPLATES = 'templates';
const IN_TEMPLATES = ['cards.yaml', 'rulebook.md', 'art', 'fonts', 'locales', 'pictures', 'site'];

/** What stands unread in the folder of a deck whose files are `own`, each without `.yaml`. */
export function unreadInDeck(folder: string, own: readonly string[]): Diagnostic[] {
  const names = listFolder(folder);
  const wanted = own.map((name) => `${name}.yaml`);
  return names.flatMap((name) => {
    if (wanted.includes(name) || name === TEMPLATES || name.startsWith('.')) return [];
    const found = YAML_NAME.test(name) ? unreadYaml(folder, name, names, wanted) : misplaced(folder, name);
    return found ?? [];
  });
}

/** A deck's files that lie loose in a folder of decks, and so belong to none. */
export function unreadAmongDecks(folder: string): Diagnostic[] {
  const hint = 'Move it into the folder of its deck, or delete it.';
  return listFolder(folder)
    .filter((name) => YAML_NAME.test(name) && FILE_NAMES.some((known) => isSlipFor(name, known)))
    .map((name) =>
      error(startOf(join(folder, name)), 'unread-file', `${name} is not read: it lies in a folder of decks.`, hint),
    );
}

function unreadYaml(folder: string, name: string, names: string[], wanted: string[]): Diagnostic | undefined {
  const at = startOf(join(folder, name));
  const twin = wanted.find((file) => resembles(name, file));
  if (twin) {
    // With no twin beside it, it is named when the file is found to be missing.
    if (!names.includes(twin)) return undefined;
    const hint = `Move what you want into ${twin}, and delete ${name} or take it out of this folder.`;
    return error(at, 'misnamed-file', `${name} is not read, because there is a ${twin} too.`, hint);
  }
  const message = `${name} is not read. A deck of this kind is made from ${shortList(wanted)}.`;
  if (FILE_NAMES.some((known) => resembles(name, `${known}.yaml`))) {
    return error(at, 'unread-file', message, 'Take it out of this folder, or change `kind` in deck.yaml.');
  }
  const words = name.toLowerCase().match(/\p{L}+/gu) ?? [];
  if (words.some((word) => closest(word, [TEMPLATES]))) {
    return warning(at, 'unread-file', message, `If it is the look of the cards, move it to ${TEMPLATES}/cards.yaml.`);
  }
  // `cards (1).yaml` and `more-cards.yaml` may as well be copies that are kept on purpose.
  const hint = 'Move what you want into one of those. Keep spare copies in a folder of their own.';
  return words.some((word) => closest(word, [...FILE_NAMES, 'verses']))
    ? warning(at, 'unread-file', message, hint)
    : undefined;
}

/** A misspelt `templates` folder, or a rulebook that lies outside it. */
function misplaced(folder: string, name: string): Diagnostic | undefined {
  const at = startOf(join(folder, name));
  const templates = listFolder(join(folder, TEMPLATES));
  if (name.toLowerCase() === 'rulebook.md' && !templates.includes('rulebook.md')) {
    const hint = `Move it to ${TEMPLATES}/rulebook.md. If it is not the deck's rulebook, give it another name.`;
    return error(at, 'unread-file', `${name} is not read here, so the bundled rulebook would be printed.`, hint);
  }
  if (!closest(name, [TEMPLATES])) return undefined;
  // A disk that ignores letter case finds `Templates` under the right name.
  const unread = listFolder(join(folder, name)).filter(
    (inner) => name.toLowerCase() !== TEMPLATES || !templates.includes(inner),
  );
  if (!unread.some((inner) => IN_TEMPLATES.some((known) => inner === known || resembles(inner, known))))
    return undefined;
  return error(at, 'misnamed-file', `Nothing is read from a folder called ${name}.`, `Rename it to ${TEMPLATES}.`);
}

/** `decks.yaml` may well be a user's own list of them. */
function isSlipFor(name: string, known: string): boolean {
  return resembles(name, `${known}.yaml`) && !/^decks\./i.test(name);
}
