import { basename } from 'node:path';
import subsetFont from 'subset-font';
import { fingerprint } from '../core/files.js';
import { Recent } from '../core/recent.js';
import type { Look } from '../layout/faces.js';
import { bundledFont, type Font } from '../layout/fonts.js';
import { isSimple, scriptOf } from '../layout/scripts.js';
import { ENGLISH, type Writing } from '../layout/writing.js';
import { range } from '../rules/lists.js';
import type { SiteFiles } from './files.js';

/** For the tools' own words and the players' names: ASCII, the letters of Latin-1, and some punctuation. */
const ALWAYS = `${String.fromCodePoint(...range(95, 0x20), ...range(64, 0xc0))}\u00a0‘’“”–—…·−`;

/** Enough for the alphabets of Europe, and for East Asia. Hebrew, Arabic and the scripts of South Asia need all of a font's features. */
const FEW_FEATURES = ['kern', 'liga', 'ccmp', 'mark', 'mkmk', 'lnum', 'tnum', 'locl', 'rlig'];
const SHAPED_SCRIPT = /(?=\p{L})[\u0590-\u1cff\ua800-\uabff\u{10000}-\u{1ffff}]/u;

/** A font with a few letters of these alphabets would mix with its stand-in inside a word, so it gives them all up. */
const WHOLE_ALPHABETS: Readonly<Record<string, { readonly lacking: number; readonly range: string }>> = {
  Grek: { lacking: 1, range: 'U+370-3FF,U+1F00-1FFF' },
  Latn: { lacking: 8, range: 'U+41-5A,U+61-7A,U+C0-36F,U+1E00-1EFF' },
};

/** Letters that join or stack must not be spaced or slanted, and need taller lines. */
const SHAPED_CSS =
  '*{letter-spacing:normal!important;font-synthesis-style:none}p,li,dd,td,h1,h2,h3{line-height:1.5!important}\n';

const OPTIONS = {
  targetFormat: 'woff2' as const,
  noHinting: true,
  // The copyright and the licence stay with the font.
  preserveNameIds: [0, 13, 14],
};

/** Packing a font is the slowest part of a small site, and an edit seldom brings a new letter. */
const packed = new Recent<Buffer>(32);

export function familyOf({ resource }: Font): string {
  return `f${resource.hash.slice(0, 8)}`;
}

/** A family of its own, since the page's family of that font may have other styles in it. */
export function cardFamilyOf(font: Font): string {
  return `${familyOf(font)}-card`;
}

/** Cuts each font down, once, to the characters that the site shows. */
export class WebFonts {
  /** For the styles of every page. */
  readonly scriptCss: string;
  private readonly characters: string;
  /** Those that may need another font, by the code of their script. */
  private readonly byScript = new Map<string, string[]>();
  private readonly options: typeof OPTIONS & { keepFeatures?: string[] };
  private readonly paths = new Map<Font, string>();

  constructor(
    texts: readonly string[],
    private readonly files: SiteFiles,
  ) {
    const found = new Set(texts.flatMap((text) => [...new Set(text.match(/[^ -~]/gu))]));
    const others = [...found].sort().join('');
    const isShaped = SHAPED_SCRIPT.test(others);
    // A browser draws a two-part vowel from its halves.
    this.characters = ALWAYS + others + (isShaped ? others.normalize('NFD') : '') + others.toUpperCase();
    this.options = isShaped ? OPTIONS : { ...OPTIONS, keepFeatures: FEW_FEATURES };
    this.scriptCss = isShaped ? SHAPED_CSS : '';
    for (const letter of new Set(others + others.toUpperCase())) {
      const code = scriptOf(letter)?.code ?? '';
      // Arrows and the like are left to the browser's own fonts.
      if (/\p{L}/u.test(letter) || (!isSimple(letter) && /[\p{M}\p{N}\p{P}]/u.test(letter))) {
        this.byScript
          .set(code, this.byScript.get(code) ?? [])
          .get(code)
          ?.push(letter);
      }
    }
  }

  /** For headings and labels. It stands for every weight, so that a browser never thickens it. */
  single(font: Font, writing: Writing = ENGLISH): Promise<string> {
    return this.withFallback(familyOf(font), font, 'font-weight:100 900', writing);
  }

  /** For running text. A browser slants and thickens a font that has only the one style. */
  async family({ body: font, family, writing }: Look): Promise<string> {
    const face = (each: Font, style: string): Promise<string> =>
      this.withFallback(familyOf(font), each, style, writing);
    const regular = await face(font, 'font-weight:400');
    if (family?.regular === font) {
      const { italic, bold } = family;
      const slanted = italic.family === font.family ? await face(italic, 'font-style:italic') : '';
      return regular + slanted + (bold === font ? '' : await face(bold, 'font-weight:600 700'));
    }
    if (font !== bundledFont('CrimsonPro-Regular')) return regular;
    const italic = await face(bundledFont('CrimsonPro-Italic'), 'font-style:italic');
    return regular + italic + (await face(bundledFont('CrimsonPro-SemiBold'), 'font-weight:600 700'));
  }

  async forCards(fonts: readonly Font[]): Promise<string> {
    let css = '';
    for (const font of fonts) css += await this.face(cardFamilyOf(font), font, 'font-weight:100 900');
    return css;
  }

  /** Of the faces of one family and style, a browser takes each letter from the last that has it. */
  private async withFallback(family: string, font: Font, style: string, writing: Writing): Promise<string> {
    const fallback = writing.behind(font);
    const behind = new Set<Font>();
    let inFront = '';
    for (const [code, letters] of this.byScript) {
      const lacking = letters.filter((letter) => !font.draws(letter));
      if (lacking.length === 0) continue;
      const whole = fallback.find(letters.join(' '), []);
      const alphabet = WHOLE_ALPHABETS[code];
      if (whole && alphabet && lacking.length >= alphabet.lacking) {
        inFront += await this.face(family, whole, `${style};unicode-range:${alphabet.range}`);
      } else
        for (const spare of whole ? [whole] : lacking.flatMap((each) => fallback.find(each, []) ?? []))
          behind.add(spare);
    }
    let css = '';
    for (const each of [...behind, font]) css += await this.face(family, each, style);
    return css + inFront;
  }

  private async face(family: string, font: Font, style: string): Promise<string> {
    const path = this.paths.get(font) ?? this.files.asset('font.woff2', await this.subsetOf(font));
    this.paths.set(font, path);
    return `@font-face{font-family:${family};src:url(${basename(path)});font-display:swap;${style}}\n`;
  }

  private async subsetOf({ bytes, resource, variedWeight }: Font): Promise<Buffer> {
    const options = { ...this.options, ...(variedWeight && { variationAxes: { wght: variedWeight } }) };
    const key = fingerprint(JSON.stringify([resource.hash, [...new Set(this.characters)].sort(), options]));
    const subset = packed.peek(key) ?? (await subsetFont(bytes, this.characters, options));
    return packed.get(key, () => subset);
  }
}
