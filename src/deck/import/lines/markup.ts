// What people put round the entries of a list: Markdown, bullets, and ways of counting.
import { Lexer, type Token } from 'marked';

/** Longer than any entry. Markdown is slow to read in a very long line. */
const LONGEST_MARKDOWN = 4000;

/** Without emphasis, and with only the words of a link. A star that has no partner stays. */
export function withoutMarkdown(text: string): string {
  if (text.length > LONGEST_MARKDOWN || !/[*_`\\]|\]\(/.test(text)) return text;
  return Lexer.lexInline(text).map(wordsIn).join('');
}

function wordsIn(token: Token): string {
  // A site's footnote and cross-reference, `[a](B)`, is no link.
  const isWrapper = token.type === 'link' ? /^\[.*[/#]/.test(token.raw) : ['strong', 'em'].includes(token.type);
  if (isWrapper && 'tokens' in token) return (token.tokens ?? []).map(wordsIn).join('');
  if (token.type === 'escape') return token.raw.slice(1);
  return token.type === 'codespan' ? token.raw.replaceAll('`', '') : token.raw;
}

const MONTHS = `jan(?:uary)? feb(?:ruary)? mar(?:ch)? apr(?:il)? may june? july? aug(?:ust)? sep(?:t|tember)?
  oct(?:ober)? nov(?:ember)? dec(?:ember)? enero febrero marzo abril mayo junio julio agosto septiembre octubre
  noviembre diciembre`;
const COUNTERS = `week wk day month year lesson unit section session set series part level step card verse no number
  grade term quarter round page pack jewel rank discovery challenge song act semana d[ií]a lecci[oó]n`;
const anyOf = (words: string): string => `(?:${words.split(/\s+/).join('|')})`;

/** As the source of a pattern that ignores letter case. */
export const MONTH = anyOf(MONTHS);
/** The same for a word that a number follows, as in `Week 3`. */
export const COUNTER = anyOf(COUNTERS);

const DAY = String.raw`\d{1,2}(?:st|nd|rd|th)?`;
const SPELT = anyOf('one two three four five six seven eight nine ten eleven twelve [a-z]');
const ALONE = String.raw`(?= ?(?:[-–—:.)\t]|$))`;

/** Any symbol will do for a bullet, and Word pastes one of its own as the letter o. */
const BULLET = /^(?:\[[ xX✓✔]?\]|o(?=[ \t])|[^\p{L}\p{N}"“‘'«¿¡…([=#\t])+/u;
const HASHES = /^#+(?: |$)/;
const NUMBERINGS = [
  /^(?:#\d+|[A-Z]{1,2}-?\d{1,3})(?![\p{L}\d])/u,
  /^[A-Z](?= ?[-–:] ["“‘]?\p{Lu})/u,
  /^[([]?(?:\d{1,5}[a-z]?|[A-Za-z]|[IVXL]{2,6}|[ivx]{2,4})(?:[)\]]|\.(?!\d))/,
  new RegExp(String.raw`^${COUNTER}\.? ?#?(?:\d+(?:[-–.:]\d+)?\b|(?<= )${SPELT}${ALONE})`, 'iu'),
  new RegExp(String.raw`^(?:${DAY} )?${MONTH}\.?(?: ${DAY}(?:[-–]${DAY})?)?(?:,? \d{4})?${ALONE}`, 'iu'),
  new RegExp(String.raw`^\d+(?:[-–/.:]\d+){0,4}${ALONE}`),
];

export function isMarkdownHeading(text: string): boolean {
  return HASHES.test(text);
}

export function withoutBullet(text: string): string {
  return text.replace(HASHES, '').replace(BULLET, '');
}

/** `- [x] Week 3: Love` as `Love`. */
export function withoutNumbering(typed: string): string {
  let text = withoutBullet(typed);
  // A week may have a date, and the date a number.
  for (let round = 0; round < 4; round++) {
    const numbering = NUMBERINGS.find((pattern) => pattern.test(text));
    if (numbering) text = text.replace(numbering, '').replace(BULLET, '');
  }
  return text.replace(/ [A-Z]-?\d{1,2}$/, '');
}
