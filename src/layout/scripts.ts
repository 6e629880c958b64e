// The world's scripts: what each asks of layout, and which free font has it.
import { memoize } from '../core/memoize.js';
import type { Problem } from '../core/problem.js';

export interface Script {
  /** From ISO 15924. */
  readonly code: string;
  readonly name: string;
  /** Whether its letters stand apart, so that space may be put between them. */
  readonly isSpaced: boolean;
  /** Whether it is one of those of China, Japan and Korea, whose letters fill a square. */
  readonly isSquare: boolean;
}

/** A code, and the name that Unicode and the Noto fonts give it. */
const NAMES = `Latn Latin, Grek Greek, Cyrl Cyrillic, Hebr Hebrew, Arab Arabic, Hani Han, Hira Hiragana, Kana Katakana,
  Hang Hangul, Bopo Bopomofo, Deva Devanagari, Beng Bengali, Guru Gurmukhi, Gujr Gujarati, Orya Oriya, Taml Tamil,
  Telu Telugu, Knda Kannada, Mlym Malayalam, Sinh Sinhala, Thai Thai, Laoo Lao, Khmr Khmer, Mymr Myanmar, Tibt Tibetan,
  Armn Armenian, Geor Georgian, Ethi Ethiopic, Copt Coptic, Syrc Syriac, Thaa Thaana, Nkoo NKo, Adlm Adlam,
  Samr Samaritan, Rohg Hanifi Rohingya, Tfng Tifinagh, Vaii Vai, Cher Cherokee, Cans Canadian Aboriginal,
  Mong Mongolian, Yiii Yi, Lisu Lisu, Plrd Miao, Kali Kayah Li, Lana Tai Tham, Tavt Tai Viet, Tale Tai Le,
  Talu New Tai Lue, Java Javanese, Bali Balinese, Batk Batak, Bugi Buginese, Sund Sundanese, Olck Ol Chiki,
  Mtei Meetei Mayek, Limb Limbu, Lepc Lepcha, Cakm Chakma, Sylo Syloti Nagri, Goth Gothic, Glag Glagolitic`;
const SQUARE = ['Hani', 'Hira', 'Kana', 'Hang', 'Bopo'];
const SPACED = ['Latn', 'Grek', 'Cyrl', 'Armn', 'Geor', 'Copt', 'Ethi', 'Cher', ...SQUARE];

const SCRIPTS = NAMES.split(/,\s+/).map((entry): Script => {
  const code = entry.slice(0, 4);
  return { code, name: entry.slice(5), isSpaced: SPACED.includes(code), isSquare: SQUARE.includes(code) };
});
/** HarfBuzz tells these apart by their letters. */
const UNLISTED: Script = { code: '', name: '', isSpaced: false, isSquare: false };

const SHARED = /^[\p{Script=Common}\p{Script=Inherited}]/u;
const lettersOf = memoize(({ code }: Script) => new RegExp(`^\\p{Script=${code}}`, 'u'));
const usesOf = memoize(({ code }: Script) => new RegExp(`^\\p{Script_Extensions=${code}}`, 'u'));

/** That of the first character. Digits, punctuation and accents that many scripts share have none. */
export function scriptOf(text: string): Script | undefined {
  return SHARED.test(text) ? undefined : (SCRIPTS.find((script) => lettersOf(script).test(text)) ?? UNLISTED);
}

const SIMPLE = /^[\0-\u02ff\u0370-\u052f\u1f00-\u1fff\u2010-\u2027\u202f-\u205e\u20a0-\u20bf\u2100-\u2bff]*$/;

/** Whether it runs left to right, has spaces between its words, and piles no marks above or below its letters. */
export function isSimple(text: string): boolean {
  return SIMPLE.test(text);
}

/** How the names of fonts say whose forms of the Han letters they have. */
export function hanRegionOf(language: string): string {
  if (/^ja\b/.test(language)) return 'JP';
  if (/^ko\b/.test(language)) return 'KR';
  return /^yue\b|-(?:Hant|TW|HK|MO)\b/i.test(language) ? 'TC' : 'SC';
}

const REGIONS: Readonly<Record<string, string>> = { JP: 'Japanese', KR: 'Korean', TC: 'Chinese', SC: 'Chinese' };
const SERIF = ['Hebr', 'Deva', 'Thai', 'Tibt'];

function freeFontFor({ code, name, isSquare }: Script, language: string): { script: string; font: string } {
  if (isSquare) {
    const region = { Hira: 'JP', Kana: 'JP', Hang: 'KR', Bopo: 'TC' }[code] ?? hanRegionOf(language);
    return { script: REGIONS[region] as string, font: `Noto Serif ${region}` };
  }
  if (['Latn', 'Grek', 'Cyrl'].includes(code)) return { script: name, font: 'Noto Serif' };
  const style = code === 'Arab' ? 'Naskh' : SERIF.includes(code) ? 'Serif' : 'Sans';
  return { script: name, font: `Noto ${style} ${name}` };
}

export const MISSING_GLYPH = 'missing-glyph';

/** `where` goes on from the letter, as in ", in the blurb". */
export function missingLetter(letter: string, language: string, where: string = ''): Problem {
  const number = `U+${letter.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
  const named = /\p{C}/u.test(letter) ? number : `“${letter}” (${number})`;
  const own = scriptOf(letter);
  // A full stop or a vowel mark may belong to a few scripts.
  const script = own ? own : SCRIPTS.find((each) => usesOf(each).test(letter));
  const values = { letter };
  if (script && script !== UNLISTED) {
    const free = freeFontFor(script, language);
    const message = `No font has the ${free.script} character ${named}${where}.`;
    const hint = `Put a font that has it in the deck's templates/fonts/ folder. ${free.font} is free, from fonts.google.com/noto.`;
    return { code: MISSING_GLYPH, message, hint, values: { ...values, ...free } };
  }
  const font = own ? 'A Noto font' : /\p{Emoji_Presentation}/u.test(letter) ? 'Noto Emoji' : 'Noto Sans Symbols 2';
  const hint = `Remove it, or put a font that has it in the deck's templates/fonts/ folder. ${font} may, and is free.`;
  return { code: MISSING_GLYPH, message: `No font has the character ${named}${where}.`, hint, values };
}
