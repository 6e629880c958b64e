import { withCommas } from '../rules/wording.js';

/** What one file may hold. Each is checked by counting, before the costly work that it guards. */
export const LIMITS = {
  fileBytes: 10 * 1024 * 1024,
  /** A photograph of 108 megapixels has about 40 MB. */
  pictureBytes: 100 * 1024 * 1024,
  /** A collection of Chinese, Japanese and Korean fonts comes near it. */
  fontBytes: 128 * 1024 * 1024,
  /** One font of such a file, unpacked. HarfBuzz's subsetter must hold it in 65 MB of memory. */
  faceBytes: 60 * 1024 * 1024,
  /** Cards in a deck, and entries in any other list. */
  cards: 50_000,
  lines: 1_000_000,
  /** Keys and list entries in all, with aliases expanded. */
  values: 500_000,
  /** Lists and mappings inside one another. */
  depth: 32,
  /** Errors of one sort in a file, after which it is checked no further. */
  problems: 1000,
  /** The USFM files of a deck's own translation, their size together, and that of one. An aligned Bible has 100 MB. */
  usfmFiles: 200,
  usfmBytes: 200 * 1024 * 1024,
  usfmFileBytes: 40 * 1024 * 1024,
  /** What a Bible to be imported may hold, unpacked. */
  bibleFiles: 5000,
  bibleBytes: 200 * 1024 * 1024,
} as const;

export const TOO_MANY_PROBLEMS = {
  code: 'too-many-problems',
  message: `This file has more than ${withCommas(LIMITS.problems)} errors, so it is checked no further.`,
  hint: 'Mend the first few and check again: one cause is likely to lie behind many.',
} as const;
