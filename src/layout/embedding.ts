// What a font's maker allows a document to do with it (OpenType, the OS/2 table's fsType).
import type { Font as Face } from 'fontkit';

/** The code of the error, which an output that holds only pixels may pass over. */
export const EMBEDDING_FORBIDDEN = 'font-not-embeddable';

/** What stops a PDF or a web page from carrying a subset of the font's outlines. It goes on from "The font …". */
export function embeddingBanOf(face: Face): string | undefined {
  const { noEmbedding, viewOnly, editable, bitmapOnly, noSubsetting } = face['OS/2']?.fsType ?? {};
  // Where an older font sets several levels, the freest holds.
  if (noEmbedding && !viewOnly && !editable) return 'forbids embedding';
  if (bitmapOnly) return 'forbids embedding its outlines';
  return noSubsetting ? 'forbids embedding only the letters that are used' : undefined;
}
