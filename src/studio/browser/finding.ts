// The filters over cards: what was named comes before what merely has the word.

/** What a thing is found by, as `searchable` gives each. */
export interface Findable {
  readonly names: readonly string[];
  readonly words: string;
}

/** Scripts that set no space between words, so that a word may begin anywhere. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/gu;

/** Without case, accents and punctuation, and with a space on each side of every word. */
function searchable(text: string): string {
  // Most texts need none of Unicode's tables, which are slow over thousands of cards.
  if (/^[ -~’–]*$/.test(text)) return ` ${text.toLowerCase().replace(/['’]/g, '')} `.replace(/[^a-z\d]+/g, ' ');
  const plain = text
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase()
    .replace(UNSPACED, ' $& ');
  return ` ${plain} `.replace(/[^\p{L}\p{N}]+/gu, ' ');
}

export function findable(names: readonly string[], words: string): Findable {
  return { names: names.map(searchable), words: searchable([...names, words].join(' ')) };
}

/** The best first, and otherwise in their order. Letters inside a word count only if nothing else is found. */
export function bestFor<Item>(items: readonly Item[], typed: string, about: (item: Item) => Findable): readonly Item[] {
  const phrase = searchable(typed);
  const words = phrase.split(' ').filter(Boolean);
  if (words.length === 0) return items;
  const begun = phrase.trimEnd();
  const tests: readonly ((each: Findable) => boolean)[] = [
    ({ names }) => names.includes(phrase),
    ({ names }) => names.some((name) => name.startsWith(phrase)),
    ({ names }) => names.some((name) => name.includes(phrase)),
    ({ names }) => names.some((name) => name.includes(begun)),
    (each) => each.words.includes(phrase),
    (each) => words.every((word) => each.words.includes(` ${word} `)),
    (each) => words.every((word) => each.words.includes(` ${word}`)),
  ];
  const ranked = tests.map((): Item[] => []);
  const inside: Item[] = [];
  for (const item of items) {
    const each = about(item);
    if (words.every((word) => each.words.includes(word)))
      (ranked[tests.findIndex((test) => test(each))] ?? inside).push(item);
  }
  return ranked.some((rank) => rank.length > 0) ? ranked.flat() : inside;
}
