// What people call the bundled translations.
import { closest } from '../rules/suggest.js';
import { bundledTranslations } from './bundled.js';
import type { Translation } from './translation.js';
import { plain } from './words.js';

export type Names = Pick<Translation, 'id' | 'name' | 'aliases' | 'nicknames'>;

/** Words that can come and go without the translation being another. */
const FILLERS = /^(?:the|holy|bible|version|translation|text|edition|of|1611|1769|la|de|santa|biblia|edicion)$/;

/** Real translations whose names are a slip or two from a bundled one's. */
const NEIGHBOURS = `nkjv akjv mkjv rkjv ukjv nkj kj3 kja kjf krv knv aeb ceb geb leb meb neb oeb reb seb teb
  wmb asv arv`.split(/\s+/);

/** What a revision adds to the name of a bundled translation. */
const REVISED = /^(?:new|modern|american|updated|revised|literal|easy|simplified|british|messianic|21|21st)$/;
const REVISED_IN_SPANISH = /^(?:\w+lizada|revisada|contemporanea|gomez)$/;
const OTHER_YEAR = /^(?:1569|1602|1858|186[25]|(?:19)?(?:60|77|89|95)|20\d\d)$/;

let byKey: ReadonlyMap<string, Translation> | undefined;
let byNearKey: ReadonlyMap<string, Translation> | undefined;

/** Whether a reference's tag, such as `KJV`, names this translation. */
export function isCalled(translation: Names, tag: string): boolean {
  return [...keysOf(translation), ...translation.nicknames.map(keyOf)].includes(keyOf(tag));
}

/** The bundled translation that a name can only mean: `KJV`, `The King James Bible`, `King James Version (KJV)`. */
export function findBundled(name: string): Translation | undefined {
  byKey ??= indexBy(spellingsOf);
  return byKey.get(keyOf(name));
}

/** The bundled translation whose name this may be: mistyped, cut short, or with more words round it. */
export function nearBundled(name: string): Translation | undefined {
  const words = wordsIn(name);
  const key = keyOf(name);
  const isRevision = words.some((word) => [REVISED, REVISED_IN_SPANISH, OTHER_YEAR].some((sign) => sign.test(word)));
  if (isRevision || NEIGHBOURS.includes(key)) return undefined;
  // Any two or three letters are near "AV" or "KJB".
  byNearKey ??= indexBy((each) =>
    [...spellingsOf(each), ...each.nicknames.map(keyOf)].filter((known) => known === each.id || known.length > 3),
  );
  const runs = words.flatMap((_, from) => [1, 2, 3].map((length) => words.slice(from, from + length).join('')));
  const near = runs.find((run) => byNearKey?.has(run)) ?? closest(key, ['newkingjames', ...byNearKey.keys()]);
  return byNearKey.get(near ?? '') ?? bundledTranslations().find(({ nicknames }) => nicknames.map(keyOf).includes(key));
}

function indexBy(keys: (translation: Translation) => string[]): ReadonlyMap<string, Translation> {
  return new Map(bundledTranslations().flatMap((each) => keys(each).map((key) => [key, each])));
}

function wordsIn(name: string): string[] {
  return name
    .normalize('NFKC')
    .split(/[\s()[\],_/-]+|(?<=\p{L})(?=\d)|(?<=\p{Ll})(?=\p{Lu}\p{Ll})/u)
    .map(plain);
}

function keyOf(name: string): string {
  const words = wordsIn(name);
  return words.filter((word) => !FILLERS.test(word)).join('') || words.join('');
}

function keysOf({ id, name, aliases }: Names): string[] {
  return [id, name, ...aliases].map(keyOf);
}

/** Each name alone, and each beside another. */
function spellingsOf(translation: Names): string[] {
  const keys = [...keysOf(translation), plain(translation.name)];
  return keys.flatMap((key) => [key, ...keys.filter((other) => other !== key).map((other) => key + other)]);
}
