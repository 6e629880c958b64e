// A press's ICC profile, as a shop supplies it, and RGB turned into inks through one.
import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { type IccProfile, parse } from 'icc';
import { badInput } from '../../core/error.js';
import { fileTypeAt } from '../../core/paths.js';
import type { Size } from '../../layout/sizes.js';
import { loadSharp } from '../pixels.js';

export interface PressProfile {
  readonly file: string;
  readonly bytes: Buffer;
  /** What it calls its printing condition. */
  readonly name: string;
}

/** The largest in common use have 9 MB. */
const MOST_BYTES = 32 * 2 ** 20;
/** The library names only the minor versions that it knows. */
const MAJOR_VERSION_AT = 8;
const ASK = 'Ask the shop for the CMYK profile of its press, as an .icc or .icm file.';

/** Throws if it cannot separate colours, or may not go in a PDF/X-1a file. */
export async function readProfile(file: string): Promise<PressProfile> {
  const shown = basename(file);
  if (!fileTypeAt(file) || !statSync(file).isFile()) throw badInput(`There is no profile at ${file}.`, ASK);
  if (statSync(file).size > MOST_BYTES) throw badInput(`${shown} is too large to be a colour profile.`, ASK);
  const bytes = readFileSync(file);
  const header = headerOf(bytes);
  if (!header) throw badInput(`${shown} is not a whole ICC profile.`, `If it came in a .zip, unpack it. ${ASK}`);
  if (header.colorSpace !== 'CMYK' || header.deviceClass !== 'Printer') {
    throw badInput(`${shown} does not describe a CMYK press.`, ASK);
  }
  if (bytes.readUInt8(MAJOR_VERSION_AT) > 2) {
    throw badInput(`${shown} is a version 4 profile, which PDF/X-1a cannot hold.`, 'Ask the shop for version 2 of it.');
  }
  const profile = { file, bytes, name: header.description?.replaceAll('\0', '').trim() || shown };
  await throughProfile(Buffer.alloc(3), { width: 1, height: 1 }, profile);
  return profile;
}

function headerOf(bytes: Buffer): IccProfile | undefined {
  try {
    return parse(bytes);
  } catch {
    return undefined;
  }
}

/** Four bytes a pixel. Without a profile, sharp's general one serves. */
export async function throughProfile(rgb: Buffer, { width, height }: Size, profile?: PressProfile): Promise<Buffer> {
  const source = (await loadSharp())(rgb, { raw: { width, height, channels: 3 } });
  const inked = source.withIccProfile(profile?.file ?? 'cmyk');
  const { data, info } = await inked.raw().toBuffer({ resolveWithObject: true });
  // sharp passes over a profile that it cannot use, and leaves the pixels as they were.
  if (info.channels !== 4) throw badInput(`${basename(profile?.file ?? '')} is a damaged colour profile.`, ASK);
  return data;
}
