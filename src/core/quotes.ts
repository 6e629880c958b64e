/** Opening and closing marks, double and then single, for the languages that do not use the English ones. */
const MARKS: readonly (readonly [languages: RegExp, marks: string])[] = [
  [/^(?:bg|cs|de|et|is|lt|sk|sl)\b/i, '„“‚‘'],
  [/^(?:hr|hu|pl|ro)\b/i, '„”‚’'],
  [/^(?:be|el|fr|nb|nn|no|ru|uk)\b/i, '«»‘’'],
  [/^(?:fi|sv)\b/i, '””’’'],
  // In Hebrew a straight mark may shorten a word, and right-to-left text would turn the curled ones round.
  [/^(?:ar|fa|he|ur|yi)\b/i, `""''`],
];

/** What follows the apostrophe in ’tis and the like. */
const SHORTENED = /^(?:[Tt](?:is|was|were|will|il)|em|[nst])(?![\p{L}\p{M}'’])/u;

/** Makes straight quotation marks typographic. The text keeps its length. `before` is what comes before it. */
export function curlQuotes(text: string, language: string = 'en', before: string = ' '): string {
  const marks = MARKS.find(([languages]) => languages.test(language))?.[1] ?? '“”‘’';
  const isOpen = { '"': false, "'": false };
  let lastOpened = -2;
  return text.replace(/['"]/g, (found, index: number) => {
    const mark = found as keyof typeof isOpen;
    const previous = index > 0 ? text.charAt(index - 1) : before;
    const rest = text.slice(index + 1, index + 8);
    // A closing mark may follow a dash, or a space that parts it from another.
    const endsSpeech = /^(?:\s(?!['"]\p{L})|[,;)])/u.test(rest) || (rest === '' && isOpen[mark]);
    const opens = (/[\s([—–:：“‘«¿¡]/.test(previous) || lastOpened === index - 1) && !endsSpeech;
    const isApostrophe = mark === "'" && (opens ? SHORTENED.test(rest) : !isOpen[mark] || /^\p{L}/u.test(rest));
    if (isApostrophe) return marks.endsWith("'") ? mark : '’';
    isOpen[mark] = opens;
    if (opens) lastOpened = index;
    return marks.charAt((mark === '"' ? 0 : 2) + (opens ? 0 : 1));
  });
}
