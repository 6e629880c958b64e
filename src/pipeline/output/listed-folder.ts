// A folder that exports, the site and calibration sheets go into again and again, among files that may be the user's.
import { basename, dirname, join } from 'node:path';
import type { Writable } from 'node:stream';
import { badInput } from '../../core/error.js';
import { jsonText } from '../../export/json.js';
import { isObject, readJson, refuseLaterFormat } from '../json.js';
import { replaceFiles } from '../output.js';
import { realPath } from '../places.js';
import { type Batch, type ForceOptions, refuseUnless } from './batch.js';
import { fieldsOf, fileListIn, renewList } from './file-list.js';
import { refuseDeckSource } from './sources.js';

const LIST = '.versedeck-files.json';
const FORMAT = 1;

export class ListedFolder {
  readonly written: string[] = [];

  constructor(
    private readonly batch: Batch,
    /** In the batch's folder. By default, that folder itself. */
    private readonly subfolder: string = '',
  ) {}

  write(name: string, data: string | Uint8Array): void {
    this.batch.write(this.inBatch(name), data);
    this.written.push(name);
  }

  async stream(name: string, produce: (sink: Writable) => Promise<void>): Promise<void> {
    await this.batch.stream(this.inBatch(name), produce);
    this.written.push(name);
  }

  /** Lists what was written, and gives its paths. Of the earlier files, it clears away those that `stale` matches. */
  finish(stale?: RegExp): string[] {
    const { batch, written } = this;
    const name = this.inBatch(LIST);
    if (written.includes(LIST)) throw badInput(`${LIST} is versedeck's own list of files.`, 'Choose another name.');
    batch.atCommit(() => {
      const record = readJson(join(batch.folder, name));
      refuseLaterFormat(join(batch.folder, name), record, FORMAT);
      const earlier = fileListIn(isObject(record) ? record : {});
      const { list } = renewList(batch, { name, earlier, written, isStale: (each) => stale?.test(each) ?? false });
      batch.own(name);
      batch.write(name, jsonText({ format: FORMAT, ...fieldsOf(list) }));
    }, this.subfolder);
    return written.map((each) => join(batch.folder, this.inBatch(each)));
  }

  private inBatch(name: string): string {
    return this.subfolder ? `${this.subfolder}/${name}` : name;
  }
}

/** Writes one file that the user named. Since they named it, a link there is followed. */
export async function writeListedFile(file: string, text: string, options: ForceOptions): Promise<void> {
  const target = realPath(file);
  refuseUnless(target, 'file');
  for (const path of [file, target]) refuseDeckSource(path);
  const fill = (batch: Batch): void => {
    const folder = new ListedFolder(batch);
    folder.write(basename(target), text);
    folder.finish();
  };
  await replaceFiles(dirname(target), fill, options);
}
