// A workbook is a zip of XML files.
import { Unzip, UnzipInflate } from 'fflate';
import { withCommas } from '../../../rules/wording.js';
import { refuseExcess } from './sheet.js';

const MOST_BYTES = 50 * 1024 * 1024;
const MOST_PARTS = 2000;
/** Deflate can swell a thousandfold, so this much unpacks to a few megabytes at most. */
const BYTES_A_STEP = 4096;

/** Counts what really comes out, since the sizes that a zip states may be false. */
export function unpack(bytes: Uint8Array): Map<string, Buffer> {
  const parts = new Map<string, Uint8Array[]>();
  let [size, count, unfinished] = [0, 0, 0];
  const unzip = new Unzip((file) => {
    count++;
    if (!/\.(?:xml|rels)$/.test(file.name)) return;
    const chunks: Uint8Array[] = [];
    parts.set(file.name, chunks);
    unfinished++;
    file.ondata = (failure, chunk, isLast) => {
      if (failure) throw failure;
      size += chunk.length;
      chunks.push(chunk);
      if (isLast) unfinished--;
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let start = 0; start < bytes.length; start += BYTES_A_STEP) {
    unzip.push(bytes.subarray(start, start + BYTES_A_STEP), start + BYTES_A_STEP >= bytes.length);
    if (size > MOST_BYTES) refuseExcess(`unpacks to more than ${MOST_BYTES / 1024 / 1024} MB`);
    if (count > MOST_PARTS) refuseExcess(`has more than ${withCommas(MOST_PARTS)} parts`);
  }
  if (unfinished > 0) throw new RangeError('The zip is cut short.');
  return new Map(Array.from(parts, ([name, chunks]) => [name, Buffer.concat(chunks)]));
}
