import { BLACK, mix, readableOn, WHITE } from '../../layout/colour.js';
import type { Family, InkStyle, Look } from '../../layout/faces.js';
import { bundledFont, type Font } from '../../layout/fonts.js';
import type { Colour, Rect } from '../../layout/frame.js';
import type { Size } from '../../layout/sizes.js';
import type { Writing } from '../../layout/writing.js';
import type { Subject } from '../examples.js';

/** What pages are drawn with. */
export interface Materials extends Subject {
  readonly ink: InkStyle;
}

/** Where text may stand, from left to right. */
export interface Column {
  readonly x: number;
  readonly width: number;
}

/** A kind of text. */
export interface Voice {
  readonly family: Family;
  readonly size: number;
  /** From baseline to baseline, in points. */
  readonly leading: number;
  readonly fill: Colour;
  readonly tracking?: number;
}

/** The measures, type and colours of one rulebook on one size of page. */
export interface Setting extends Materials {
  readonly page: Size;
  /** That of the rulebook's own language, which may not be the deck's. */
  readonly writing: Writing;
  /** A booklet's page, which has one column. A full page also has a margin for subheadings. */
  readonly compact: boolean;
  /** Its lines hold few words, so what would stand side by side may be set one under another. */
  readonly isNarrow: boolean;
  readonly area: Rect;
  readonly textColumn: Column;
  /** Before the text on a full page. */
  readonly margin: Column;
  /** The size of the body text, of which all spaces are shares. */
  readonly em: number;
  readonly voices: Readonly<
    Record<'body' | 'boxed' | 'section' | 'subheading' | 'label' | 'table' | 'caption' | 'small', Voice>
  >;
  readonly colours: Readonly<Record<'dark' | 'accent' | 'accentText' | 'tint' | 'warmTint' | 'line' | 'quiet', Colour>>;
}

/** The names of the typefaces of a deck and its rulebook, for the credits, with those that `words` fall back on. */
export function typefacesOf({ display, body, sans, writing, family }: Look, words: string): string[] {
  const named = [
    family?.italic ?? bundledFont('CrimsonPro-Regular'),
    bundledFont('BarlowSemiCondensed-Regular'),
    body,
    sans,
    display,
  ];
  const letters = [...new Set(words.match(/(?![\0-\xff])\p{L}/gu))];
  const spares = [body, sans].flatMap((font) =>
    letters.flatMap((each) => writing.behind(font).find(each, [font]) ?? []),
  );
  return [...new Set([...named, ...spares].map(({ family }) => family))];
}

export function writingOf({ look, language }: Subject): Writing {
  return look.writing.in(language);
}

export function isCompact(page: Size): boolean {
  return page.width < 500;
}

/** In ems. */
const NARROW_LINE = 27;

/** What a shop's booklet has in place of the usual margins, and the size below which no type is set. */
export interface Measures {
  readonly margins: readonly [side: number, top: number, bottom: number];
  readonly leastType: number;
}

export function makeSetting(materials: Materials, page: Size, em: number, measures?: Measures): Setting {
  const { accent, display } = materials.look;
  const dark = readableOn(materials.look.dark, WHITE);
  const compact = isCompact(page);
  const [side, top, bottom] = measures?.margins ?? (compact ? [36, 36, 50] : [(page.width - 500) / 2, 48, 62]);
  const area = { x: side, y: top, width: page.width - 2 * side, height: page.height - top - bottom };
  const indent = compact ? 0 : 112;
  const colours = {
    dark,
    accent,
    accentText: readableOn(accent, mix(WHITE, accent, 0.14)),
    tint: mix(WHITE, dark, 0.05),
    warmTint: mix(WHITE, accent, 0.14),
    line: mix(WHITE, dark, 0.25),
    quiet: readableOn(mix(WHITE, dark, 0.82), WHITE),
  };
  const serif = materials.look.family ?? family('CrimsonPro-Regular', 'CrimsonPro-Italic', 'CrimsonPro-Bold');
  const sans = {
    ...family('BarlowSemiCondensed-Regular', 'CrimsonPro-Italic', 'BarlowSemiCondensed-SemiBold'),
    italic: serif.italic,
  };
  const only = (font: Font): Family => ({ regular: font, italic: font, bold: font });
  const voice = (fonts: Family, share: number, leading: number, fill: Colour = BLACK): Voice => {
    const size = Math.max(share, (measures?.leastType ?? 0) / em);
    return { family: fonts, size: size * em, leading: size * leading * em, fill };
  };
  // Headings are as tall in a face with small capitals as in one with large ones.
  const sectionSize = (compact ? 1.05 : 1.15) / display.capHeight;
  const voices = {
    body: voice(serif, 1, 1.27),
    boxed: voice(serif, 0.95, 1.25),
    section: voice(only(display), sectionSize, 1.15, dark),
    subheading: voice(only(sans.bold), compact ? 1.08 : 1, 1.27, dark),
    label: { ...voice(only(sans.bold), 0.72, 1.4, colours.accentText), tracking: 0.09 },
    // A booklet's tables are short of width at any size of text.
    table: voice(sans, compact ? Math.min(0.85, 8.75 / em) : 0.85, 1.22),
    caption: voice(sans, 0.8, 1.22),
    small: voice(sans, 0.72, 1.3, colours.quiet),
  };
  const textColumn = { x: area.x + indent, width: area.width - indent };
  const margin = { x: area.x, width: Math.max(0, indent - 16) };
  const [writing, isNarrow] = [writingOf(materials), area.width < NARROW_LINE * em];
  return { ...materials, page, writing, compact, isNarrow, area, textColumn, margin, em, voices, colours };
}

function family(regular: string, italic: string, bold: string): Family {
  return { regular: bundledFont(regular), italic: bundledFont(italic), bold: bundledFont(bold) };
}
