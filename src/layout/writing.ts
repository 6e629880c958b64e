import { memoize } from '../core/memoize.js';
import { Fallback, type SpareFont } from './fallback.js';
import type { Font } from './fonts.js';
import { type Shaping, shapingOf } from './harfbuzz.js';

export type Direction = 'ltr' | 'rtl';

const RIGHT_TO_LEFT = ['Hebr', 'Arab', 'Aran', 'Syrc', 'Thaa', 'Nkoo', 'Adlm', 'Samr', 'Mand', 'Rohg', 'Armi'];
/** Languages of old Bibles, whose script Intl may not know. */
const ANCIENT: Readonly<Record<string, string>> = { hbo: 'Hebr', oar: 'Hebr', syc: 'Syrc', grc: 'Grek' };

/** Its code in ISO 15924. A tag such as `pa-Arab` may name it. */
export function usualScriptOf(language: string): string {
  // A deck's whole tag may be one that Intl refuses.
  const [tag] = /^[a-z]{2,3}(?:-[a-z]{4})?(?:-[a-z]{2})?\b/i.exec(language) ?? ['en'];
  return ANCIENT[tag] ?? new Intl.Locale(tag).maximize().script ?? '';
}

export function directionOf(language: string): Direction {
  return language !== 'en' && RIGHT_TO_LEFT.includes(usualScriptOf(language)) ? 'rtl' : 'ltr';
}

/** How some text is written: its language and direction, and the fonts that its letters may fall back on. */
export class Writing {
  readonly direction: Direction;
  /** For simple text, without letter spacing and with it. */
  readonly shapings: readonly [Shaping, Shaping];

  constructor(
    readonly language: string,
    /** Those of the deck. It is called only once a letter is lacking. */
    private readonly ownFonts: () => readonly SpareFont[] = () => [],
  ) {
    this.direction = directionOf(language);
    this.shapings = [shapingOf({ language, ligatures: true }), shapingOf({ language, ligatures: false })];
  }

  capitals(text: string): string {
    // Only these languages capitalise in their own way, and a deck's whole tag may be one that Intl refuses.
    return text.toLocaleUpperCase(/^(?:tr|az|lt|el)\b/.exec(this.language)?.[0] ?? 'en');
  }

  /** Another language in the same fonts, as for an English rulebook in a Hebrew deck. */
  readonly in: (language: string) => Writing = memoize((language) =>
    language === this.language ? this : new Writing(language, this.ownFonts),
  );

  readonly behind: (font: Font) => Fallback = memoize((font) => new Fallback(font, this.language, this.ownFonts));
}

/** With the bundled fonts alone. */
export const ENGLISH: Writing = new Writing('en');
