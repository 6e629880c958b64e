import { PassThrough } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { Zip, ZipDeflate, ZipPassThrough } from 'fflate';
import { badInput } from '../../core/error.js';
import type { OutputFile } from './output.js';

/** The same for every file, so that one job always gives the same bytes. */
const DATE = new Date(2000, 0, 1);
const PACKED_ALREADY = /\.(png|jpg|webp|woff2|pdf)$/;
/** Of a zip without the 64-bit extension, which fflate does not write. */
const MOST = { bytes: 2 ** 32 - 2 ** 24, files: 65_535 };

/** One file is in memory at a time, and none is made once the reader has gone. */
export async function* zipped(files: Iterable<OutputFile> | AsyncIterable<OutputFile>): AsyncIterable<Uint8Array> {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((fault, chunk) => {
    if (fault) throw fault;
    chunks.push(chunk);
  });
  const total = { bytes: 0, files: 0 };
  for await (const { file, content } of files) {
    const bytes = await bytesOf(content);
    total.bytes += bytes.length;
    if (total.bytes > MOST.bytes || ++total.files > MOST.files) {
      throw badInput('These files are too many for one download.', 'Ask for fewer sets.');
    }
    const entry = PACKED_ALREADY.test(file.name) ? new ZipPassThrough(file.name) : new ZipDeflate(file.name);
    entry.mtime = DATE;
    zip.add(entry);
    entry.push(bytes, true);
    yield* chunks.splice(0);
  }
  zip.end();
  yield* chunks;
}

async function bytesOf(content: OutputFile['content']): Promise<Uint8Array> {
  if (typeof content !== 'function') return typeof content === 'string' ? Buffer.from(content) : content;
  const sink = new PassThrough();
  return (await Promise.all([buffer(sink), content(sink)]))[0];
}
