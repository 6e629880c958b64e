// Which font draws each letter, when the one that was asked for lacks it.
import type { Font as Face } from 'fontkit';
import { memoize } from '../core/memoize.js';
import { nearestWeight } from './font-files.js';
import { bundledFont, type Font, type FontStyle, styleOfFace } from './fonts.js';
import { hanRegionOf, type Script, scriptOf } from './scripts.js';

/** A font that may stand in for another. Opening it can be slow, so it is first asked whether that may help. */
export interface SpareFont {
  readonly family: string;
  /** Whether it is made for Chinese, Japanese or Korean. */
  readonly isSquare: boolean;
  styleNear(weight: number): FontStyle;
  mayHave(text: string): boolean;
  /** Undefined if it proves to be damaged. */
  open(weight: number): Font | undefined;
}

/** Text in one font and one script. */
export interface FontRun {
  readonly font: Font;
  readonly script: Script | undefined;
  readonly text: string;
}

export function spareFontOf(face: Face, open: (weight: number) => Font | undefined): SpareFont {
  const has = (text: string): boolean => face.hasGlyphForCodePoint(text.codePointAt(0) ?? 0);
  const [style, opened] = [styleOfFace(face), memoize((weight: number) => ({ font: open(weight) }))];
  return {
    family: face.familyName ?? '',
    isSquare: ['一', 'の', '이', '。'].some(has) || /\b(?:CJK|SC|TC|HK|JP|KR)\b/.test(face.familyName ?? ''),
    styleNear: (weight) => ({ ...style, weight: nearestWeight(face, weight) }),
    mayHave: (text) => has(text) || has(text.normalize('NFD')) || has(text.normalize('NFC')),
    open: (weight) => opened(nearestWeight(face, weight)).font,
  };
}

const WEIGHTS: Readonly<Record<string, number>> = { Regular: 400, Italic: 400, Medium: 500, SemiBold: 600, Bold: 700 };

function bundledFamily(family: string, isSans: boolean, styles: readonly string[]): SpareFont[] {
  return styles.map((name) => ({
    family,
    isSquare: false,
    styleNear: () => ({ weight: WEIGHTS[name] as number, isItalic: name === 'Italic', isSans, isUsualWidth: true }),
    mayHave: (text) => /^[\0-\u052f\u1d00-\u2dff\ua700-\ua7ff\ufb00-\ufb06]/.test(text),
    open: () => bundledFont(`${family}-${name}`),
  }));
}

const BUNDLED: readonly SpareFont[] = [
  ...bundledFamily('CrimsonPro', false, ['Regular', 'Italic', 'SemiBold', 'Bold']),
  ...bundledFamily('EBGaramond', false, ['Regular', 'Italic', 'SemiBold', 'Bold']),
  ...bundledFamily('BarlowSemiCondensed', true, ['Regular', 'Medium', 'SemiBold', 'Bold']),
  ...bundledFamily('FiraSansCondensed', true, ['Regular', 'SemiBold', 'Bold']),
];

/** On the scale of weights. */
function unlikeness(wanted: FontStyle, spare: Pick<SpareFont, 'styleNear'>): number {
  const { weight, isItalic, isSans, isUsualWidth } = spare.styleNear(wanted.weight);
  const slant = isItalic === wanted.isItalic ? 0 : isItalic ? 2000 : 250;
  return Math.abs(weight - wanted.weight) + slant + (isSans === wanted.isSans ? 0 : 1000) + (isUsualWidth ? 0 : 150);
}

/** Noto's whole download has these beside the fonts that Scripture is usually set in. */
const SPECIAL_HAND = /\b(?:Rashi|Mono|Display|Slanted)\b/;

const WORD = /[\p{L}\p{M}]+/gu;
const LATIN = /\p{Script=Latin}/u;
const RARER_LATIN = /[\u0100-\u02af\u1e00-\u1eff]/;
/** When a font lacks this share of a text's words, it would look patched, and gives them all up. */
const PATCHY = 0.2;

const graphemes = memoize((language: string) => new Intl.Segmenter(language));

export function toGraphemes(text: string): string[] {
  return Array.from(graphemes('en').segment(text), ({ segment }) => segment);
}

/** Stretches of one script, and of the digits and punctuation between them. */
function byScript(text: string): Omit<FontRun, 'font'>[] {
  const stretches: { script: Script | undefined; text: string }[] = [];
  for (const letter of toGraphemes(text)) {
    const last = stretches.at(-1);
    // Such as the stroke that draws out an Arabic word.
    const script = scriptOf(letter) ?? (/^[\p{L}\p{M}]/u.test(letter) ? last?.script : undefined);
    if (last && last.script === script) last.text += letter;
    else stretches.push({ script, text: letter });
  }
  return stretches;
}

/** The fonts that stand behind one font, the likest first. */
export class Fallback {
  private spares: readonly SpareFont[] | undefined;
  private readonly relatives = new Map<string, Font>();

  constructor(
    private readonly font: Font,
    private readonly language: string,
    private readonly ownFonts: () => readonly SpareFont[],
  ) {}

  /** What no font has is left to one that draws it as the glyph 0. */
  readonly split: (word: string) => readonly FontRun[] = memoize((word) => {
    const stretches = byScript(word);
    const lettered = stretches.find(({ script }) => script);
    const neighbour = (lettered && this.find(lettered.text, [this.font])) ?? this.font;
    const runs: FontRun[] = [];
    for (const { script, text } of stretches) {
      // Chinese has its own, wider, quotation marks and dashes.
      const isWide = !script && lettered?.script?.isSquare && /^[^ -~]+$/.test(text);
      const first = isWide ? [neighbour, this.font] : script ? [this.font] : [this.font, neighbour];
      const whole = this.find(text, first);
      for (const part of whole ? [text] : toGraphemes(text)) {
        const font = whole ?? this.find(part, first) ?? this.find([...part][0] as string, first) ?? this.font;
        const last = runs.at(-1);
        const goesOn = last?.font === font && (!script || !last.script || script === last.script);
        if (goesOn) runs.splice(-1, 1, { font, script: script ?? last.script, text: last.text + part });
        else runs.push({ font, script, text: part });
      }
    }
    return runs;
  });

  /** The font to start from for a whole text: another, if this one lacks many of its Latin words. */
  fontFor(text: string): Font {
    if (!RARER_LATIN.test(text)) return this.font;
    const words = (text.match(WORD) ?? []).filter((word) => LATIN.test(word));
    const lacking = words.filter((word) => !this.font.draws(word));
    if (lacking.length === 0 || lacking.length < PATCHY * words.length) return this.font;
    return this.find([...lacking, ...words].join(' '), []) ?? this.font;
  }

  /** The font of the same family that is nearest to a weight and a slant, which may be this one. */
  relative({ weight, isItalic }: Pick<FontStyle, 'weight' | 'isItalic'>): Font {
    const key = `${weight} ${isItalic}`;
    const known = this.relatives.get(key);
    if (known) return known;
    const wanted = { ...this.font.style, weight, isItalic };
    const bare = (family: string): string => family.replaceAll(' ', '');
    const self = { family: this.font.family, styleNear: () => this.font.style, open: (): Font => this.font };
    // A weight may be part of a family's name, as in `Lora SemiBold`, so each is opened to be sure.
    const kin = [self, ...this.ownFonts(), ...BUNDLED]
      .filter(({ family }) => bare(family).startsWith(bare(this.font.family)))
      .toSorted((a, b) => unlikeness(wanted, a) - unlikeness(wanted, b));
    const font = kin.find((spare) => spare.open(weight)?.family === this.font.family)?.open(weight) ?? this.font;
    this.relatives.set(key, font);
    return font;
  }

  /** The first font that has all of the text. */
  find(text: string, first: readonly Font[]): Font | undefined {
    const known = first.find((font) => font.draws(text));
    if (known) return known;
    this.spares ??= this.ranked();
    for (const spare of this.spares) {
      const font = spare.mayHave(text) ? spare.open(this.font.style.weight) : undefined;
      if (font?.draws(text)) return font;
    }
    return undefined;
  }

  /** The deck's own come first. Those of East Asia come last, since their Greek and Cyrillic are spaced like Han. */
  private ranked(): SpareFont[] {
    const region = new RegExp(`\\b${hanRegionOf(this.language)}\\b`);
    const cost = (spare: SpareFont): number =>
      unlikeness(this.font.style, spare) +
      (spare.isSquare && !region.test(spare.family) ? 5000 : 0) +
      (SPECIAL_HAND.test(spare.family) ? 1500 : 0);
    const own = this.ownFonts();
    const tiers = [own.filter(({ isSquare }) => !isSquare), BUNDLED, own.filter(({ isSquare }) => isSquare)];
    return tiers.flatMap((tier) => tier.toSorted((a, b) => cost(a) - cost(b)));
  }
}
