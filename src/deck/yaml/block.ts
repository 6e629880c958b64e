/** A list with hyphens, or a mapping with a key on each line, divided by its indents alone. Its syntax may be broken. */
export interface YamlBlock {
  readonly isList: boolean;
  /** Where its hyphens or keys stand, from 0. */
  readonly column: number;
  /** The whole lines of each entry. A comment that is not indented under one may be a heading, so it is left out. */
  readonly spans: readonly { readonly start: number; readonly end: number }[];
}

const HYPHEN = /^-(?:[ \t]|$)/;
const KEY = /^(?:\p{L}|'[^']*' *:|"[^"]*" *:)/u;
const DOCUMENT_MARK = /^(?:%|(?:---|\.\.\.)(?:\s+#|\s*$))/;

/** Undefined if the text is anything else, such as a list in brackets, or is divided into documents. */
export function findBlock(text: string): YamlBlock | undefined {
  const spans: { start: number; end: number }[] = [];
  let [isList, column, isEnded, end] = [false, 0, false, 0];
  for (const line of text.split('\n')) {
    const start = end;
    end += line.length + 1;
    const indent = line.search(/[^ \t]/);
    const [words, last] = [line.slice(indent), spans.at(-1)];
    if (indent < 0) continue;
    if (DOCUMENT_MARK.test(line)) {
      isEnded = last !== undefined;
    } else if (words.startsWith('#')) {
      if (last?.end === start && indent > column) last.end = end;
    } else if (isEnded || !(last || HYPHEN.test(words) || KEY.test(words))) {
      return undefined;
    } else if (last && (indent !== column || !(isList ? HYPHEN : KEY).test(words))) {
      last.end = end;
    } else {
      [isList, column] = [HYPHEN.test(words), indent];
      spans.push({ start, end });
    }
  }
  return spans.length > 0 ? { isList, column, spans } : undefined;
}
