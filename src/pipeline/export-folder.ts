import { join } from 'node:path';
import { jsonText } from '../export/json.js';
import { badInput } from './failure.js';
import { isObject, readJson, textsIn } from './json.js';
import type { Batch } from './output.js';
import { kindAt } from './places.js';

/** The list of the files that exports own in a folder. */
const OWNED = '.versedeck-files.json';

/** A folder that an export fills again and again, among files that may be the user's. */
export class ExportFolder {
  readonly written: string[] = [];
  private readonly owned: ReadonlySet<string>;

  constructor(
    private readonly batch: Batch,
    private readonly root: string,
    /** From the batch's root: empty, or ending in `/`. */
    private readonly prefix: string,
  ) {
    const record = readJson(this.pathOf(OWNED));
    this.owned = new Set(isObject(record) ? textsIn(record.files) : []);
    // Takes the first place in the batch, so that a kill cannot leave a new file that the list does not own.
    batch.write(prefix + OWNED, '');
  }

  write(name: string, data: string | Uint8Array): void {
    if (!this.owned.has(name) && kindAt(this.pathOf(name))) {
      throw badInput(`${this.pathOf(name)} exists, and no export made it.`, 'Move it away, or choose another --out.');
    }
    this.batch.write(this.prefix + name, data);
    this.written.push(name);
  }

  /** Removes the owned files that were not written again, of those that `ours` says this kind of export can make. */
  finish(ours: RegExp): string[] {
    const written = new Set(this.written);
    const others = [...this.owned].filter((name) => !written.has(name));
    for (const name of others.filter((name) => ours.test(name))) this.batch.remove(this.prefix + name);
    const files = [...written, ...others.filter((name) => !ours.test(name))].sort();
    this.batch.write(this.prefix + OWNED, jsonText({ format: 1, files }));
    return this.written.map((name) => this.pathOf(name));
  }

  private pathOf(name: string): string {
    return join(this.root, this.prefix, name);
  }
}
