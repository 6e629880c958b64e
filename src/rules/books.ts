// biome-ignore format: a table
const OLD_TESTAMENT = [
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

/** A language's words among the numbers of a reference. Each is a list with `|` between, as `fold` leaves it. */
export type NumberWords = Readonly<Record<'chapter' | 'verse' | 'to' | 'and', string>>;

/** How a language prints the numbers of a reference, where that is not as in `John 1:1, 14; 3:16`. */
export interface Punctuation {
  /** Between chapter and verse. After a comma, a full stop parts the verses of a list: `Ps 119,9.11`. */
  readonly verse?: string;
  readonly list?: string;
  readonly semicolon?: string;
  /** From zero to nine. */
  readonly digits?: string;
}

/** How one language names the books. It is plain JSON, and its form is private. */
export interface BookNames {
  /** One entry a book, in order: its printed name, then any other names and customary abbreviations, after `|`. */
  readonly books: readonly string[];
  /** The language's own `books`, where those above are one Bible's. They name the books that it leaves unnamed. */
  readonly customary?: readonly string[];
  /** The Psalms' name in a reference to one of them. */
  readonly psalm: string;
  /** The words for first, second and so on, each list with `|` between, in lower case and without accents. */
  readonly ordinals: readonly string[];
  /** Words that add nothing to a name, such as "the" and "gospel", written like `ordinals`. */
  readonly fillers: string;
  /** Whether a comma may part chapter from verse, as in `Jn 3,16`. */
  readonly commaBeforeVerse?: boolean;
  readonly punctuation?: Punctuation;
  readonly words?: NumberWords;
}

// An OSIS id, or a beginning that fits one name only, needs no entry.
export const ENGLISH: BookNames = {
  // biome-ignore format: a table
  books: [
    'Genesis|Gn', 'Exodus|Ex', 'Leviticus|Lv', 'Numbers|Nm|Nb', 'Deuteronomy|Dt', 'Joshua|Jsh',
    'Judges|Jdg|Jdgs|Jg|Jgs', 'Ruth|Rth|Rt', '1 Samuel|1Sm', '2 Samuel|2Sm', '1 Kings|1Kg', '2 Kings|2Kg',
    '1 Chronicles', '2 Chronicles', 'Ezra', 'Nehemiah', 'Esther', 'Job|Jb', 'Psalms|Psalm|Pss|Psm|Pslm',
    'Proverbs|Prv|Pv', 'Ecclesiastes|Qoheleth',
    'Song of Solomon|Song of Songs|Songs|Canticles|Canticle of Canticles|SoS|SS|Sg|Sng', 'Isaiah',
    'Jeremiah|Jr', 'Lamentations|Lm', 'Ezekiel|Ezk', 'Daniel|Dn', 'Hosea', 'Joel|Jl|Jol', 'Amos',
    'Obadiah|Obd', 'Jonah|Jnh', 'Micah', 'Nahum|Nam', 'Habakkuk', 'Zephaniah|Zp', 'Haggai|Hg', 'Zechariah|Zc',
    'Malachi|Ml', 'Matthew|Mt', 'Mark|Mk|Mrk|Mr', 'Luke|Lk', 'John|Jn|Jhn|Jno', 'Acts|Acts of the Apostles',
    'Romans|Rm', '1 Corinthians', '2 Corinthians',
    'Galatians', 'Ephesians', 'Philippians|Php|Pp', 'Colossians', '1 Thessalonians', '2 Thessalonians',
    '1 Timothy|1Tm', '2 Timothy|2Tm', 'Titus', 'Philemon|Phm', 'Hebrews', 'James|Jm|Jms', '1 Peter|1Pt',
    '2 Peter|2Pt', '1 John|1Jn|1Jhn', '2 John|2Jn|2Jhn', '3 John|3Jn|3Jhn', 'Jude',
    'Revelation|Revelations|Revelation of John|Apocalypse|Rv',
  ],
  psalm: 'Psalm',
  ordinals: ['i|1st|first', 'ii|2nd|second', 'iii|3rd|third'],
  fillers: 'the|book|of|gospel|according|to|epistle|letter|st|saint',
};

/** A book's full name: `1 Corinthians`, `Psalms`. */
export function bookName(id: BookId, names: BookNames = ENGLISH): string {
  const index = BOOK_IDS.indexOf(id);
  const all = names.books[index] || (names.customary?.[index] ?? '');
  const end = all.indexOf('|');
  return (end < 0 ? all : all.slice(0, end)) || id;
}
