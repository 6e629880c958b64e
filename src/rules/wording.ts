// Numbers and lists, in English unless a language is given, for messages, rulebooks and pages alike.

/** `50000` as `50,000`, without the cost of loading `Intl`. */
export function withCommas(number: number): string {
  return String(number).replace(/(?<!\.\d*)\B(?=(\d{3})+\b)/g, ',');
}

/** `1 card`, `1,200 cards`. */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${withCommas(count)} ${Math.abs(count) === 1 ? noun : plural}`;
}

/** `a, b and c`. */
export function listed(items: readonly (string | number)[], joiner: 'and' | 'or' = 'and'): string {
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} ${joiner} ${items.at(-1)}` : items.join('');
}

/** A BCP 47 tag's first part, in lower case: `pt` for `pt-BR`. */
export function baseLanguage(tag: string): string {
  return tag.toLowerCase().replace(/-.*/, '');
}

/**
 * Joins two things as `pair` does. Where that is a language's plain "and" or "or", the language's own rules are
 * followed, since the word may depend on what comes next: "fe e ira", "siete u ocho".
 */
export function conjoined(
  first: string,
  last: string,
  language: string,
  pair: (a: string, b: string) => string,
): string {
  const base = baseLanguage(language);
  const types = base === 'en' ? [] : (['conjunction', 'disjunction'] as const);
  const formats = types.map((type) => new Intl.ListFormat(base, { type }));
  return formats.find((each) => each.format(['A', 'B']) === pair('A', 'B'))?.format([first, last]) ?? pair(first, last);
}

export function capitalised(text: string): string {
  return text.replace(/^./u, (first) => first.toUpperCase());
}

/** The first `length` characters, and an ellipsis if there were more. */
export function shortened(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length)}…` : text;
}
