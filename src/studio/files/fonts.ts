import { extname } from 'node:path';
import { unzipSync } from 'fflate';
import { refusal, VersedeckError } from '../../core/error.js';
import { FONT_FILE, facesIn } from '../../layout/font-files.js';
import { EMBEDDING_FORBIDDEN, embeddingBanOf, faultOfFont, loadFont } from '../../layout/fonts.js';
import { familyOfFace } from '../../pipeline/chosen-font.js';
import { limitInWords } from '../uploads.js';
import { FONT_LIMIT } from './protocol.js';
import { type NewFile, shownName, storeFiles } from './store.js';

/** A large family, in every weight and width, has about a hundred. */
const MOST_FILES = 200;

/**
 * Takes a font file, or the fonts in a .zip, and gives their paths in the deck's folder and the family that most of
 * them are of. If one of them could not be printed, none is taken.
 */
export async function takeFonts(
  deck: string,
  name: string,
  bytes: Buffer,
): Promise<{ family: string; paths: string[] }> {
  const files = bytes.toString('latin1', 0, 2) === 'PK' ? fontsInZip(name, bytes) : [fontFile(name, bytes)];
  const families = files.map(familyIn);
  const countOf = (family: string): number => families.filter((each) => each === family).length;
  const [family = ''] = families.toSorted((a, b) => countOf(b) - countOf(a) || a.length - b.length);
  return { family, paths: await storeFiles(deck, 'fonts', files) };
}

/** A font is read by what it holds, so its extension has only to say that it is one. */
function fontFile(name: string, bytes: Buffer): NewFile {
  return { name, extension: FONT_FILE.test(name) ? extname(name).toLowerCase() : '.ttf', bytes };
}

function familyIn({ name, bytes }: NewFile): string {
  try {
    loadFont(name, bytes);
    const face = facesIn(bytes)[0] as Parameters<typeof familyOfFace>[0];
    const ban = embeddingBanOf(face);
    const family = familyOfFace(face);
    if (!family) throw new TypeError('no name');
    if (!ban) return family;
    const message = `The font ${name} ${ban}, so it cannot go into a PDF.`;
    throw refusal({ code: EMBEDDING_FORBIDDEN, message, hint: 'Choose another font.' });
  } catch (cause) {
    throw refusal(faultOfFont(name, cause));
  }
}

/** fflate unpacks no more of a file than the size that the .zip states. */
function fontsInZip(zip: string, bytes: Buffer): NewFile[] {
  let [count, total] = [0, 0];
  const isWanted = ({ name, size, originalSize }: { name: string; size: number; originalSize: number }): boolean => {
    // A name that begins with a dot is an operating system's own note.
    if (!FONT_FILE.test(name) || shownName(name).startsWith('.')) return false;
    total += Math.max(size, originalSize);
    if (++count <= MOST_FILES && total <= FONT_LIMIT.bytes) return true;
    const message = `${zip} holds more than ${count > MOST_FILES ? `${MOST_FILES} fonts` : limitInWords(FONT_LIMIT)}.`;
    throw refusal({ code: 'too-large', message, hint: 'Unpack it, and drop in only the styles that you need.' });
  };
  let parts: Record<string, Uint8Array>;
  try {
    parts = unzipSync(bytes, { filter: isWanted });
  } catch (cause) {
    if (cause instanceof VersedeckError) throw cause;
    throw refusal({ code: 'bad-zip', message: `${zip} is damaged, or has a password.`, hint: 'Download it again.' });
  }
  const files = Object.entries(parts).map(([name, part]) => fontFile(shownName(name), Buffer.from(part)));
  if (files.length > 0) return files;
  const hint = 'Choose a .ttf, .otf, .ttc, .woff or .woff2 file, or a .zip of them.';
  throw refusal({ code: 'bad-font', message: `${zip} has no font in it.`, hint });
}
