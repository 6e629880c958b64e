import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import subsetFont from 'subset-font';
import { bundledFont, type Font } from '../layout/fonts.js';
import { range } from '../rules/lists.js';
import type { SiteFiles } from './files.js';

/** For the tools' own words and the players' names: ASCII, the letters of Latin-1, and some punctuation. */
const ALWAYS = `${String.fromCodePoint(...range(95, 0x20), ...range(64, 0xc0))}\u00a0‘’“”–—…·−`;

/** Enough for the alphabets of Europe. The scripts of South and South-East Asia need all of a font's features. */
const FEW_FEATURES = ['kern', 'liga', 'ccmp', 'mark', 'mkmk', 'lnum', 'tnum', 'init', 'medi', 'fina', 'rlig'];
const SHAPED_SCRIPT = /(?=\p{L})[\u0900-\u1cff\ua800-\uabff\u{10000}-\u{1ffff}]/u;

const OPTIONS = {
  targetFormat: 'woff2' as const,
  noHinting: true,
  // The copyright and the licence stay with the font.
  preserveNameIds: [0, 13, 14],
};

export function familyOf({ resource }: Font): string {
  return `f${resource.hash.slice(0, 8)}`;
}

/** A family of its own, since the page's family of that font may have other styles in it. */
export function cardFamilyOf(font: Font): string {
  return `${familyOf(font)}-card`;
}

/** Cuts each font down, once, to the characters that the site shows. */
export class WebFonts {
  private readonly characters: string;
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
  }

  /** For headings and labels. It stands for every weight, so that a browser never thickens it. */
  single(font: Font): Promise<string> {
    return this.face(familyOf(font), font, 'font-weight:100 900');
  }

  /** For running text. A browser slants and thickens a deck's own font, of which there is one style. */
  async family(font: Font): Promise<string> {
    const face = (each: Font, style: string): Promise<string> => this.face(familyOf(font), each, style);
    const regular = await face(font, 'font-weight:400');
    if (font !== bundledFont('CrimsonPro-Regular')) return regular;
    const italic = await face(bundledFont('CrimsonPro-Italic'), 'font-style:italic');
    return regular + italic + (await face(bundledFont('CrimsonPro-SemiBold'), 'font-weight:600 700'));
  }

  async forCards(fonts: readonly Font[]): Promise<string> {
    let css = '';
    for (const font of fonts) css += await this.face(cardFamilyOf(font), font, 'font-weight:100 900');
    return css;
  }

  private async face(family: string, font: Font, style: string): Promise<string> {
    const path =
      this.paths.get(font) ??
      this.files.asset('font.woff2', await subsetFont(readFileSync(font.resource.file), this.characters, this.options));
    this.paths.set(font, path);
    return `@font-face{font-family:${family};src:url(${basename(path)});font-display:swap;${style}}\n`;
  }
}
