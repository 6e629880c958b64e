// The book names and punctuation of each language, from translations/names/. A file is read when it is first needed.
import { readdirSync, readFileSync } from 'node:fs';
import { memoize } from '../core/memoize.js';
import { bundledPath } from '../core/paths.js';
import { type BookNames, bookName, ENGLISH, NEW_TESTAMENT } from '../rules/books.js';
import { matchesIn } from '../rules/name-matching.js';
import {
  CHAPTER_END,
  type Failure,
  formatReference,
  type Parsed,
  parseReference,
  type TypedPassage,
} from '../rules/references.js';
import { baseLanguage, listed } from '../rules/wording.js';
import { SCHEMES } from './numbering/schemes.js';
import { numberingTable } from './numbering/table.js';
import { SPANISH, SPANISH_CORNERS } from './spanish.js';

export interface LanguageNames extends BookNames {
  /** An abbreviation for each book of the New Testament, short enough for a card's corner. */
  readonly corners: readonly string[];
}

/** The name of a language's file, where that is not its tag. */
const FILE_OF: Readonly<Record<string, string>> = { fil: 'tl', no: 'nb' };

/** The tags of the languages that have a file. English and Spanish, whose Bibles are bundled, are in the code. */
export function languagesWithFiles(): string[] {
  return readdirSync(bundledPath('translations', 'names')).flatMap((file) => /^(.+)\.json$/.exec(file)?.[1] ?? []);
}

const read = memoize(
  (tag: string): LanguageNames => JSON.parse(readFileSync(bundledPath('translations', 'names', `${tag}.json`), 'utf8')),
);

function localeOf(language: string): Intl.Locale | undefined {
  try {
    return new Intl.Locale(language);
  } catch {
    return undefined;
  }
}

const languageOf = memoize((language: string): { names: BookNames; corners: readonly string[] } | undefined => {
  if (baseLanguage(language) === 'en') return { names: ENGLISH, corners: NEW_TESTAMENT };
  if (baseLanguage(language) === 'es') return { names: SPANISH, corners: SPANISH_CORNERS };
  const locale = localeOf(language) ?? localeOf(baseLanguage(language));
  if (!locale) return undefined;
  const { language: base, script } = locale.maximize();
  const isUsualScript = script === new Intl.Locale(base).maximize().script;
  const tags = [`${base}-${script}`, ...(isUsualScript ? [FILE_OF[base] ?? base] : [])];
  const tag = tags.find((each) => languagesWithFiles().includes(each));
  if (!tag) return undefined;
  const { corners, ...names } = read(tag);
  const { numberingSystem } = locale;
  if (!numberingSystem) return { names, corners };
  const digits = Array.from('0123456789', (digit) => Number(digit).toLocaleString('en', { numberingSystem })).join('');
  const punctuation = { ...names.punctuation, ...(/^\p{Nd}+$/u.test(digits) && { digits }) };
  return { names: { ...names, punctuation }, corners };
});

/** English, for a language whose own are not known. */
export function bookNamesIn(language: string): BookNames {
  return languageOf(language)?.names ?? ENGLISH;
}

/** From Matthew on. */
export function cornersIn(language: string): readonly string[] {
  return languageOf(language)?.corners ?? NEW_TESTAMENT;
}

/** Of the two books that an abbreviation means, as `Jn` does in Portuguese, one may have no such chapter or verse. */
export function parseTyped(typed: string, names: BookNames): Parsed<TypedPassage> {
  return parseReference(typed, names, (passages) => passages.filter(isInSomeBible));
}

function isInSomeBible({ book, start, end }: TypedPassage): boolean {
  return SCHEMES.some((scheme) => {
    const lengths = numberingTable(`schemes/${scheme}.txt`).get(book)?.lengths ?? [];
    return [start, end].every(
      ({ chapter, verse }) => (verse === CHAPTER_END ? 1 : verse) <= (lengths[chapter - 1] ?? 0),
    );
  });
}

/** Says which language has the name. It stays an error: another language's Bibles may number their verses otherwise. */
export function withLanguageHint(refused: Failure, typed: string): Failure {
  if (refused.code !== 'unknown-book') return refused;
  const name = typed.replace(/(?<=\p{L}.*)\p{Nd}.*/su, '');
  const readings = ['es', ...languagesWithFiles()].flatMap((tag) => {
    const names = bookNamesIn(tag);
    const parsed = tag === 'es' || matchesIn(names, name).isExact ? parseTyped(typed, names) : undefined;
    return parsed?.ok ? [{ tag, passage: parsed.value }] : [];
  });
  const [first] = readings;
  if (!first) return refused;
  const inEnglish = `Did you mean ${formatReference(first.passage)}?`;
  if (first.tag === 'es') return { ...refused, hint: `${inEnglish} Spanish names need a Spanish translation.` };
  const books = [...new Set(readings.map(({ passage }) => bookName(passage.book)))];
  const language = new Intl.DisplayNames('en', { type: 'language' }).of(first.tag);
  const setting =
    readings.length === 1
      ? `For ${language} names, set \`language: ${first.tag}\``
      : `For names in another language, set \`language\` (${listed(
          readings.map(({ tag }) => tag),
          'or',
        )})`;
  const question = books.length === 1 ? inEnglish : `Did you mean ${listed(books, 'or')}?`;
  const hint = `${question} ${setting} in deck.yaml, with a translation in that language.`;
  return Object.assign({ values: { question } }, refused, { hint });
}
