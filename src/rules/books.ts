// biome-ignore format: a table
export const OLD_TESTAMENT = [
  'Gen', 'Exod', 'Lev', 'Num', 'Deut', 'Josh', 'Judg', 'Ruth', '1Sam', '2Sam', '1Kgs', '2Kgs', '1Chr',
  '2Chr', 'Ezra', 'Neh', 'Esth', 'Job', 'Ps', 'Prov', 'Eccl', 'Song', 'Isa', 'Jer', 'Lam', 'Ezek',
  'Dan', 'Hos', 'Joel', 'Amos', 'Obad', 'Jonah', 'Mic', 'Nah', 'Hab', 'Zeph', 'Hag', 'Zech', 'Mal',
] as const;

// biome-ignore format: a table
export const NEW_TESTAMENT = [
  'Matt', 'Mark', 'Luke', 'John', 'Acts', 'Rom', '1Cor', '2Cor', 'Gal', 'Eph', 'Phil', 'Col', '1Thess',
  '2Thess', '1Tim', '2Tim', 'Titus', 'Phlm', 'Heb', 'Jas', '1Pet', '2Pet', '1John', '2John', '3John', 'Jude',
  'Rev',
] as const;

/** The 66 books by their OSIS ids, in order. */
export const BOOK_IDS = [...OLD_TESTAMENT, ...NEW_TESTAMENT] as const;

export type BookId = (typeof BOOK_IDS)[number];
export type NewTestamentBookId = (typeof NEW_TESTAMENT)[number];
