// Which deck each output was made from. An output is named for its deck's folder alone and holds no path, so that it
// is the same wherever it is made. The paths are therefore noted apart, among the user's own state.
import fs from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { badInput } from '../core/error.js';
import { fingerprint, listFolder } from '../core/files.js';
import { fileTypeAt, isInstalled, realPath } from '../core/paths.js';
import { isObject, jsonText, readJson, textsByName } from '../core/records.js';
import type { Batch } from '../core/writes/batch.js';
import { attempt } from '../core/writes/lock.js';

/** Those of a batch's folder, at its commit. Nothing is known of one that was moved, copied or cloned. */
export class Origins {
  private readonly out: string;
  private readonly file: string;
  /** From the name of an output to its deck's folder. */
  private readonly decks: Map<string, string>;
  private hasChanged = false;

  constructor(private readonly batch: Batch) {
    this.out = realPath(batch.folder);
    this.file = join(notesFolder(), `${fingerprint(this.out)}.json`);
    const note = readJson(this.file);
    const known = textsByName(isObject(note) ? note.decks : undefined);
    this.decks = new Map([...known].filter(([name]) => holdsSomething(join(this.out, name))));
    batch.afterCommit(() => {
      this.save();
      for (const [name, deck] of this.decks) {
        const hasGone = !isInstalled(deck) && !isDeck(deck);
        if (hasGone && holdsSomething(join(this.out, name))) batch.warnings.push(leftBehind(join(batch.folder, name)));
      }
    });
  }

  knows(name: string): boolean {
    return this.decks.has(name);
  }

  /**
   * Says which deck a file or a folder is made from, after its last write. Throws if it is another deck's.
   * `isUnlike`, that it holds other cards, decides when its own deck is not known, or has gone.
   */
  note(name: string, deckFolder: string, isUnlike: boolean = false): void {
    if (!this.batch.force && this.batch.alters(name)) this.refuseAnother(name, deckFolder, isUnlike);
    this.hasChanged ||= this.decks.get(name) !== realPath(deckFolder);
    this.decks.set(name, realPath(deckFolder));
  }

  private refuseAnother(name: string, deckFolder: string, isUnlike: boolean): void {
    const known = this.decks.get(name);
    const other = known !== undefined && isDeck(known) ? known : undefined;
    if (other ? isSameDeck(other, deckFolder) : !isUnlike) return;
    throw badInput(
      `${join(this.out, name)} was made from another deck whose folder has the same name${other ? `: ${other}` : ''}.`,
      'Choose another --out, or rename one of the folders. To replace its files, add --force.',
    );
  }

  /** The outputs are whole without the note, so a home folder that cannot be written to is no failure. */
  private save(): void {
    if (!this.hasChanged) return;
    attempt(() => {
      if (!fileTypeAt(this.file)) forgetDeleted();
      fs.mkdirSync(notesFolder(), { recursive: true, mode: 0o700 });
      fs.writeFileSync(this.file, jsonText({ out: this.out, decks: Object.fromEntries(this.decks) }));
    });
  }
}

export function leftBehind(path: string): string {
  return `${path} is left behind: its deck has been renamed, moved or deleted. Delete it if you do not need it.`;
}

function notesFolder(): string {
  const { XDG_STATE_HOME, LOCALAPPDATA } = process.env;
  return join(XDG_STATE_HOME || LOCALAPPDATA || join(homedir(), '.local', 'state'), 'versedeck', 'outputs');
}

function forgetDeleted(): void {
  for (const file of listFolder(notesFolder()).map((name) => join(notesFolder(), name))) {
    const note = readJson(file);
    if (isObject(note) && typeof note.out === 'string' && !fileTypeAt(note.out)) fs.rmSync(file, { force: true });
  }
}

function holdsSomething(path: string): boolean {
  return fileTypeAt(path) === 'file' || listFolder(path).some((name) => !name.startsWith('.'));
}

function isDeck(folder: string): boolean {
  return fs.existsSync(join(folder, 'deck.yaml'));
}

/** A bundled deck is the same deck in every installation. */
function isSameDeck(known: string, folder: string): boolean {
  return realPath(known) === realPath(folder) || (isInstalled(known) && isInstalled(folder));
}
