// Folders that outputs go into again and again, among files that may be the user's. A build lists its own files in its
// manifest, and every other writer in `.versedeck-files.json`.
import { lstatSync } from 'node:fs';
import { basename, dirname, join, posix, relative, sep } from 'node:path';
import { badInput } from '../core/error.js';
import { fileTypeAt, realPath } from '../core/paths.js';
import { isObject, jsonText, readJson, refuseLaterFormat, textsByName, textsIn } from '../core/records.js';
import { type Batch, type ForceOptions, heedInterrupts, refuseUnless, replaceFiles } from '../core/writes/batch.js';
import { isInside } from '../core/writes/contents.js';
import { FILE_NAMES } from '../kinds/index.js';
import { Origins } from './origins.js';

const LIST = '.versedeck-files.json';
const LIST_FORMAT = 1;

export type NamedFile = readonly [name: string, data: string | Uint8Array];

/** The files that go into one folder. */
export interface FileSet {
  readonly files: Iterable<NamedFile> | AsyncIterable<NamedFile>;
  /** In the output folder. By default, that folder itself. */
  readonly subfolder?: string;
  /** Earlier files that match it are cleared away. */
  readonly stale?: RegExp;
  /** The folder of the deck that a file or a folder is made from, by its name in the output folder. */
  readonly sources?: readonly (readonly [name: string, deckFolder: string])[];
  /** Files that are versedeck's own, if they have these digests, though no list says so. */
  readonly unlisted?: FileList;
}

export interface Written {
  readonly out: string;
  /** The absolute path of each file. */
  readonly files: readonly string[];
  /** Sentences about files that were left in place. */
  readonly warnings?: readonly string[];
}

/** Writes all of the files or none, and lists them. */
export async function writeListed(out: string, sets: readonly FileSet[], options: ForceOptions): Promise<Written> {
  const files: string[] = [];
  const fill = async (batch: Batch): Promise<void> => {
    for (const set of sets) {
      const inBatch = (name: string): string => (set.subfolder ? `${set.subfolder}/${name}` : name);
      const written: string[] = [];
      for await (const [name, data] of set.files) {
        if (name === LIST) throw badInput(`${LIST} is versedeck's own list of files.`, 'Choose another name.');
        batch.write(inBatch(name), data);
        written.push(name);
        files.push(join(out, inBatch(name)));
        await heedInterrupts();
      }
      batch.atCommit(() => writeList(batch, inBatch(LIST), written, set), set.subfolder ?? '');
    }
    const sources = sets.flatMap((set) => set.sources ?? []);
    batch.atCommit(() => {
      const origins = sources.length > 0 ? new Origins(batch) : undefined;
      for (const [name, deckFolder] of sources) origins?.note(name, deckFolder);
      spareDeckSources(batch);
    });
  };
  return { out, files, warnings: await replaceFiles(out, fill, options) };
}

function writeList(batch: Batch, name: string, written: readonly string[], { stale, unlisted }: FileSet): void {
  const record = readJson(join(batch.folder, name));
  refuseLaterFormat(join(batch.folder, name), record, LIST_FORMAT);
  const earlier = new Map([...(unlisted ?? []), ...fileListIn(isObject(record) ? record : {})]);
  const { list } = renewList(batch, { name, earlier, written, isStale: (each) => stale?.test(each) ?? false });
  batch.own(name);
  batch.write(name, jsonText({ format: LIST_FORMAT, ...fieldsOf(list) }));
}

/** Writes one file that the user named. Since they named it, a link there is followed. */
export async function writeListedFile(file: string, text: string, options: ForceOptions): Promise<Written> {
  const target = realPath(file);
  refuseUnless(target, 'file');
  for (const path of [file, target]) refuseDeckSource(path);
  await writeListed(dirname(target), [{ files: [[basename(target), text]] }], options);
  return { out: file, files: [file] };
}

/** At the batch's commit, after its other steps: not even `force` replaces a deck's own files. */
export function spareDeckSources(batch: Batch): void {
  for (const name of batch.unowned()) refuseDeckSource(join(batch.folder, name));
}

const SOURCE = new RegExp(
  `^(?:${FILE_NAMES.join('|')})\\.yaml$|^printed\\.json$|^templates/|\\.(?:usfm|sfm|ptx)$`,
  'i',
);

/** No output takes the place of a deck's YAML, its templates, its Bible or its record of what was printed. */
function refuseDeckSource(file: string): void {
  for (let folder = dirname(file); basename(folder); folder = dirname(folder)) {
    if (fileTypeAt(join(folder, 'deck.yaml')) && SOURCE.test(relative(folder, file).replaceAll(sep, '/'))) {
      throw badInput(`Cannot write to ${file}: it is one of a deck's own files.`, 'Choose another place.');
    }
  }
}

/** The files that versedeck made, by their names from the list's own folder. A list may lack the digests. */
export type FileList = ReadonlyMap<string, string | undefined>;

interface Renewal {
  /** Of the file that holds the list, in the batch. */
  readonly name: string;
  readonly earlier: FileList;
  readonly written: readonly string[];
  /** Whether a listed file that was not written again should go. */
  isStale(name: string): boolean;
}

const SPARED = 'does not belong with the new files. It is left in place, because someone has changed it.';
/** Stands for the unknown digest of a file that has been changed. */
const CHANGED = 'changed';
/** Time enough to copy a folder, which dates its files one after another. */
const COPYING_MS = 10_000;

export function fileListIn(record: Record<string, unknown>): FileList {
  const hashes = textsByName(record.hashes);
  return new Map(textsIn(record.files).map((name) => [name, hashes.get(name)]));
}

export function fieldsOf(list: FileList): { files: string[]; hashes: Record<string, string | undefined> } {
  const files = [...list.keys()].sort();
  return { files, hashes: Object.fromEntries(files.map((name) => [name, list.get(name)])) };
}

/** At a batch's commit: vouches for the listed files that are unchanged, and removes those of them that are stale. */
export function renewList(batch: Batch, renewal: Renewal): { list: FileList; removed: string[] } {
  const inBatch = (name: string): string => posix.join(posix.dirname(renewal.name), name);
  const savedAt = (name: string): number => lstatSync(join(batch.folder, name)).mtimeMs;
  // Without a digest, the only sign of an edit is that the file was saved after its list.
  const adopt = (name: string): string | undefined =>
    savedAt(name) > savedAt(renewal.name) + COPYING_MS ? CHANGED : batch.found(name);

  const list = new Map(renewal.written.map((name) => [name, batch.drafted(inBatch(name))]));
  const removed: string[] = [];
  for (const [name, listed] of renewal.earlier) {
    const path = inBatch(name);
    if (!isInside(name) || batch.typeOf(path) !== 'file') continue;
    const digest = listed ?? adopt(path);
    const isWritten = list.has(name);
    const isStale = !isWritten && renewal.isStale(name);
    const isOurs = (isWritten || isStale) && digest === batch.found(path);
    if (isOurs) batch.own(path);
    if (isStale && (isOurs || batch.force)) {
      batch.remove(path);
      removed.push(name);
    } else if (!isWritten) {
      list.set(name, digest);
      if (isStale) batch.warnings.push(`${join(batch.folder, path)} ${SPARED}`);
    }
  }
  return { list, removed };
}
