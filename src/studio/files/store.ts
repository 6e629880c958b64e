// Files that are handed to the studio. Each is copied into the deck's folder, and never over another.
import { extname, join, win32 } from 'node:path';
import { refusal } from '../../core/error.js';
import { listFolder, readBytes } from '../../core/files.js';
import { fileTypeAt } from '../../core/paths.js';
import { replaceFiles } from '../../core/writes/batch.js';

export interface NewFile {
  /** As it was called on the user's disk. Only letters and digits of it are trusted. */
  readonly name: string;
  /** That of what the file really is, with its dot. */
  readonly extension: string;
  readonly bytes: Buffer;
}

/** In letters. Of four bytes each, they still fit any disk. */
const LONGEST_STEM = 50;
const DEVICE = /^(?:con|prn|aux|nul|com\d|lpt\d)$/i;

/** For messages: without folders, and of a length that a sentence can hold. */
export function shownName(name: string | null): string {
  return [...win32.basename(name ?? '').normalize('NFC')].slice(-2 * LONGEST_STEM).join('') || 'This file';
}

export function stemOf(name: string): string {
  const words = name.slice(0, name.length - extname(name).length).match(/[\p{L}\p{M}\p{N}_]+/gu) ?? ['file'];
  const stem = [...words.join('-')].slice(0, LONGEST_STEM).join('');
  return DEVICE.test(stem) ? `${stem}-file` : stem;
}

/** Some disks take capitals and small letters for the same, and a deck may be moved to one. */
function folded(name: string): string {
  return name.normalize('NFC').toLowerCase();
}

/** Copies all of the files or none, and gives their paths from the deck's folder. One that is there already is not copied again. */
export async function storeFiles(deck: string, subfolder: string, files: readonly NewFile[]): Promise<string[]> {
  const folder = listFolder(deck).find((name) => folded(name) === subfolder) ?? subfolder;
  if ((fileTypeAt(join(deck, folder)) ?? 'folder') !== 'folder') {
    const message = `“${folder}” in the deck’s folder is a link or a file, so nothing can be put in it.`;
    throw refusal({ code: 'not-a-folder', message, hint: 'Move it away, or give it another name, and try again.' });
  }
  const paths: string[] = [];
  // Names are chosen while the folder is locked, so that two files which come at once cannot take the same.
  await replaceFiles(deck, (batch) =>
    batch.atCommit(() => {
      const taken = new Map(listFolder(join(deck, folder)).map((name) => [folded(name), name]));
      for (const { name: given, extension, bytes } of files) {
        const holds = (name: string): boolean =>
          !!readBytes(join(folder, name), deck, bytes.length).value?.equals(bytes);
        const stem = stemOf(shownName(given));
        let name = stem + extension;
        for (let count = 2; taken.has(folded(name)) && !holds(taken.get(folded(name)) ?? ''); count++) {
          name = `${stem}-${count}${extension}`;
        }
        if (!taken.has(folded(name))) {
          batch.write(`${folder}/${name}`, bytes);
          taken.set(folded(name), name);
        }
        paths.push(`${folder}/${taken.get(folded(name))}`.normalize('NFC'));
      }
    }),
  );
  return paths;
}
