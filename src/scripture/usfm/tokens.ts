// USFM as a run of markers, each with the text that follows it.
import { takesAttributes } from './markers.js';

export interface Token {
  /** `q` for `\q2`, and `~` for the escape `\~`. Empty for the `\*` that ends a milestone, and for a stray backslash. */
  readonly name: string;
  readonly level: string;
  /** `\wj` opens and `\wj*` closes. A milestone starts (`\qt-s`), ends (`\qt-e`) or is a point (`\ts\*`). */
  readonly form: 'open' | 'close' | 'start' | 'end' | 'point' | 'escape';
  /** Up to the next marker, without attributes. */
  readonly text: string;
  readonly attributes: string;
  /** Whether it has attributes, and nothing to say where they end. */
  readonly isUnended: boolean;
  readonly offset: number;
}

// An escaped character; or the name, the level, a milestone's side or a cell's last column, and a closing star.
const MARKER = /\\(?:([\\~|/])|\+?([A-Za-z]*)(\d*)(?:-(\d+|[se]\b))?(?:(\*)|[ \t\u00a0]?))([^\\]*)/y;
const CLOSER = /\\\+?([A-Za-z]*)\d*\*/y;
const NAMED_ATTRIBUTES = /^\|(?:\s*[\w-]+\s*=\s*"[^"]*")+/;
const NAMED_ATTRIBUTE = /^\|\s*[\w-]+\s*=/;

/** Nearly all of an aligned text is this. To take it as one token, and not six, halves the time of reading. */
const ALIGNED_WORD =
  /(?:\\zaln-s [^\\]*\\\*){0,20}\\w ([^\\|\r\n]*)\|[^\\]*\\w\*(?:\\zaln-e\\\*){0,20}([^\\|]*)(?![^\\])/y;

export function* tokensOf(usfm: string): Generator<Token> {
  let offset = usfm.indexOf('\\');
  while (offset >= 0 && offset < usfm.length) {
    ALIGNED_WORD.lastIndex = MARKER.lastIndex = offset;
    const word = ALIGNED_WORD.exec(usfm);
    const match = word ?? (MARKER.exec(usfm) as RegExpExecArray);
    yield word ? wordToken(`${word[1]}${word[2]}`, offset) : markerToken(match, usfm);
    offset += match[0].length;
  }
}

function wordToken(text: string, offset: number): Token {
  return { name: 'w', level: '', form: 'open', text, attributes: '', isUnended: false, offset };
}

function markerToken(match: RegExpExecArray, usfm: string): Token {
  const { 0: whole, 1: escaped, 2: name = '', 3: digits = '', 4: side, 5: star, 6: rest = '', index: offset } = match;
  // Their number may follow with no space: "\v2-3".
  const isNumbered = name === 'v' || name === 'c';
  const all = isNumbered ? whole.slice(whole.indexOf(name) + 1) : rest;
  CLOSER.lastIndex = offset + whole.length;
  const closer = CLOSER.exec(usfm)?.[1];
  const form = escaped ? 'escape' : star ? 'close' : milestoneForm(side, closer === '' && /^\s*(?:\||$)/.test(all));
  const isMilestone = form === 'start' || form === 'end' || form === 'point';
  const [text, attributes] = splitAttributes(all, closer, isMilestone);
  const hasBar = form === 'open' && takesAttributes(name) && all.includes('|');
  const isUnended = closer === undefined && !isMilestone && (hasBar || attributes !== '');
  return { name: escaped ?? name, level: isNumbered ? '' : digits, form, text, attributes, isUnended, offset };
}

function milestoneForm(side: string | undefined, isSelfClosed: boolean): Token['form'] {
  if (side === 's') return 'start';
  if (side === 'e') return 'end';
  return isSelfClosed ? 'point' : 'open';
}

/** `closer` is the name of the closing marker that comes next, if one does. */
function splitAttributes(text: string, closer: string | undefined, isMilestone: boolean): [string, string] {
  const bar = text.indexOf('|');
  if (isMilestone && closer === '') return ['', text];
  if (bar < 0) return [text, ''];
  const [words, rest] = [text.slice(0, bar), text.slice(bar)];
  if (closer !== undefined && takesAttributes(closer)) return [words, rest];
  // Early aligned texts end a milestone with its line, and not with "\*".
  if (isMilestone && !words.trim()) {
    const [attributes = ''] = NAMED_ATTRIBUTES.exec(rest) ?? /^.*/.exec(rest) ?? [];
    return [rest.slice(attributes.length).trimStart(), attributes];
  }
  return NAMED_ATTRIBUTE.test(rest) ? [words, rest] : [text, ''];
}
