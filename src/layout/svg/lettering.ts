// The fonts of an SVG file's text. resvg would take another for one that is missing, or leave the words out.
import { listFolder } from '../../core/files.js';
import { bundledPath } from '../../core/paths.js';
import type { SpareFont } from '../fallback.js';
import { bundledFont, type Font } from '../fonts.js';
import { type SvgAttributes, SvgFault, tooComplex } from './document.js';

const MAX_LETTERS = 5000;
const GENERIC: SvgAttributes = { serif: 'Crimson Pro', 'sans-serif': 'Barlow Semi Condensed' };
const TO_OUTLINES =
  'turn the text into outlines (Inkscape: Path > Object to Path; Illustrator: Type > Create Outlines)';

const bare = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** A `font-weight` as a number. */
export function weightOf(text: string | undefined, inherited: string = '400'): string {
  const outer = Number(inherited);
  if (text === 'bolder') return outer < 350 ? '400' : outer < 550 ? '700' : '900';
  if (text === 'lighter') return outer < 550 ? '100' : outer < 750 ? '400' : '700';
  return text === 'normal' ? '400' : text === 'bold' ? '700' : (text ?? inherited);
}

export class Lettering {
  readonly fonts = new Set<Font>();
  private readonly found = new Map<string, Font>();
  private letters = 0;

  constructor(private readonly ownFonts: () => readonly SpareFont[]) {}

  /** The attributes that make resvg set `words` in the very font that `style` asks for. */
  fontFor(words: string, style: SvgAttributes): SvgAttributes {
    this.letters += words.length;
    if (this.letters > MAX_LETTERS) throw tooComplex(`its text has more than ${MAX_LETTERS} letters`);
    const { 'font-family': families = 'serif', 'font-weight': weight = '400', 'font-style': slant = '' } = style;
    const key = [families, weight, slant].join();
    const font = this.found.get(key) ?? this.find(families, Number(weight), /italic|oblique/.test(slant));
    this.found.set(key, font);
    const lacking = [...words.replace(/\s/g, '')].find((letter) => !font.draws(letter));
    if (lacking) {
      const hint = `Give that text a font that has the letter, or ${TO_OUTLINES}.`;
      throw new SvgFault(`its text has “${lacking}”, which the font ${font.family} lacks`, hint);
    }
    this.fonts.add(font);
    return {
      'font-family': `'${font.family}'`,
      'font-weight': String(Math.round(font.style.weight / 100) * 100),
      'font-style': font.style.isItalic ? 'italic' : 'normal',
      'font-stretch': 'normal',
    };
  }

  private find(families: string, weight: number, isItalic: boolean): Font {
    const [first = '', second] = families.split(',').map((name) => name.replace(/["']/g, '').trim());
    // Illustrator names the face and then its family. Any other second name is a substitute.
    const asked = second && bare(first).startsWith(bare(second)) ? second : first;
    const family = Object.hasOwn(GENERIC, asked) ? (GENERIC[asked] as string) : asked;
    const fonts = [...this.ownFonts().flatMap((spare) => spare.open(weight) ?? []), ...bundledFontsNear(family)];
    const ofFamily = fonts.filter((font) => bare(font.family) === bare(family));
    const font =
      fonts.find(
        ({ postscriptName, family }) => bare(postscriptName) === bare(first) && bare(family) !== bare(first),
      ) ?? ofFamily.find(({ style }) => Math.abs(style.weight - weight) < 50 && style.isItalic === isItalic);
    // resvg sets a variable font at its default weight only.
    if (font && font.variedWeight === undefined) return font;

    const manner = [weight === 700 ? ' bold' : weight === 400 ? '' : ` at weight ${weight}`, isItalic ? ' italic' : ''];
    const lack = font ? 'has only as a variable font' : ofFamily.length > 0 ? 'has only in other styles' : 'lacks';
    const hint = `Put that font's ${font ? 'static ' : ''}file in the deck's templates/fonts, or ${TO_OUTLINES}.`;
    throw new SvgFault(`its text needs the font ${family}${manner.join('')}, which this deck ${lack}`, hint);
  }
}

function bundledFontsNear(family: string): Font[] {
  return listFolder(bundledPath('templates', 'fonts'))
    .filter((file) => file.endsWith('.ttf') && bare(family).startsWith(bare(file.replace(/-.*/, ''))))
    .map((file) => bundledFont(file.slice(0, -'.ttf'.length)));
}
