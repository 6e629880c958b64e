// The marks in a declared text field: **bold**, *italics*, line breaks and :icons:. All else stays as typed.
import { createRequire } from 'node:module';
import type { MarkedToken } from 'marked';
import { memoize } from './memoize.js';

interface Emphasis {
  readonly isBold?: true;
  readonly isItalic?: true;
}

/** Words in one style, or an icon, whose `text` is its name. */
export interface RichRun extends Emphasis {
  readonly text: string;
  readonly isIcon?: true;
}

const ESCAPE = /\\[*:\\n]/u;
/** Not straight after a letter, so that `a:b:c` is no icon. Nor is `3:16:`, since a name starts with a letter. */
const ICON = /(?<!\p{LC}):\p{LC}[\p{LC}\p{Mn}\d_-]*:/u;
const ESCAPE_OR_ICON = new RegExp(`(${ESCAPE.source}|${ICON.source})`, 'gu');
const TIMES = /(?<=\d)\*(?=\d)/g;
/** Markdown looks for a space after `**Note:**`, which these scripts do not write. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}]/u;
/** marked takes quadratic time over asterisks. No card holds so many, so such a text is refused for its length. */
const MOST_ASTERISKS = 1000;

const load = memoize(createRequire(import.meta.url));

/** As long as the text, with only its asterisks left for Markdown to read: no link, HTML, code or underscore. */
function masked(text: string): string {
  const letters = (found: string): string => 'x'.repeat(found.length);
  const punctuation = UNSPACED.test(text) ? letters : (found: string): string => '.'.repeat(found.length);
  return text
    .replace(ESCAPE_OR_ICON, (found) => (found === '\\n' ? '  ' : letters(found)))
    .replace(TIMES, letters)
    .replace(/[^*\s\p{P}]/gu, letters)
    .replace(/[^*\sx]/gu, punctuation)
    .replace(/\s/g, ' ');
}

function emphasised(text: string): RichRun[] {
  const asterisks = text.split('*').length - 1;
  if (asterisks < 2 || asterisks > MOST_ASTERISKS) return [{ text }];
  const { Lexer } = load('marked') as typeof import('marked');
  const runs: RichRun[] = [];
  const visit = (tokens: readonly MarkedToken[], start: number, emphasis: Emphasis): void => {
    let at = start;
    for (const token of tokens) {
      if (token.type === 'strong') visit(token.tokens as MarkedToken[], at + 2, { ...emphasis, isBold: true });
      else if (token.type === 'em') visit(token.tokens as MarkedToken[], at + 1, { ...emphasis, isItalic: true });
      else runs.push({ ...emphasis, text: text.slice(at, at + token.raw.length) });
      at += token.raw.length;
    }
  };
  visit(Lexer.lexInline(masked(text), { gfm: false }) as MarkedToken[], 0, {});
  return runs;
}

function withIcons({ text, ...emphasis }: RichRun): RichRun[] {
  const runs: RichRun[] = [];
  for (const [index, part] of text.split(ESCAPE_OR_ICON).entries()) {
    const isMark = index % 2 === 1;
    if (isMark && part.startsWith(':')) runs.push({ ...emphasis, text: part.slice(1, -1), isIcon: true });
    else if (part !== '') {
      const words = isMark ? part.slice(1).replace('n', '\n') : part;
      const last = runs.at(-1);
      if (last && !last.isIcon) runs.splice(-1, 1, { ...last, text: last.text + words });
      else runs.push({ ...emphasis, text: words });
    }
  }
  return runs;
}

export function readRichText(text: string): RichRun[] {
  return emphasised(text).flatMap(withIcons);
}

/** On one line, without the marks. An icon is its name. */
export function plainWords(text: string): string {
  return readRichText(text)
    .map((run) => (run.isIcon ? ` ${run.text} ` : run.text))
    .join('')
    .replace(/[ \t\r\n]+/g, ' ')
    .replace(/ (?=[.,](?: |$))/g, '')
    .trim();
}
