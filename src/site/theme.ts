// A deck's look as CSS. Every colour of text is worked out against its ground, so any deck can be read in both schemes.
import { basename } from 'node:path';
import { BLACK, inkOn, mix, parseColour, readableOn, toHex, WHITE } from '../layout/colour.js';
import type { Look } from '../layout/faces.js';
import type { Colour } from '../layout/frame.js';
import { unique } from '../rules/lists.js';
import { type DeckArt, symbolSvg } from './art.js';
import { familyOf, type WebFonts } from './fonts.js';
import { symbolClass, toneClass } from './shared.js';

/** A colour of the content, with its emblem if it has one. */
export interface Swatch {
  readonly colour: string;
  readonly symbol?: string;
}

type Grounds = Readonly<Record<'page' | 'surface' | 'wash' | 'ink' | 'primary' | 'red' | 'good', Colour>>;

function lightGrounds({ dark, accent, paper }: Look): Grounds {
  const page = inkOn(paper) === BLACK ? paper : WHITE;
  const wash = mix(mix(page, accent, 0.13), dark, 0.025);
  const [red, good] = [parseColour('#c8141e'), parseColour('#1e7442')];
  return { page, surface: WHITE, wash, ink: mix(dark, BLACK, 0.4), primary: dark, red, good };
}

function darkGrounds({ dark, accent, paper }: Look): Grounds {
  const page = mix(dark, parseColour('#0b0b0d'), 0.76);
  const [surface, wash] = [mix(page, WHITE, 0.06), mix(page, WHITE, 0.12)];
  const [red, good] = [parseColour('#ff9c94'), parseColour('#7fd6a0')];
  return { page, surface, wash, ink: mix(paper, page, 0.06), primary: accent, red, good };
}

function variables(colours: Readonly<Record<string, Colour>>): string {
  return Object.entries(colours)
    .map(([name, colour]) => `--${name}:${toHex(colour)};`)
    .join('');
}

function schemeCss({ page, surface, wash, ink, primary, red, good }: Grounds, tones: readonly string[]): string {
  // Of the three grounds, the wash is nearest to the ink.
  const text = (colour: Colour): Colour => readableOn(colour, wash);
  const root = variables({
    page,
    surface,
    wash,
    line: mix(page, ink, 0.18),
    edge: mix(page, ink, 0.5),
    ink: text(ink),
    quiet: text(mix(ink, page, 0.27)),
    primary: text(primary),
    'on-primary': readableOn(page, text(primary)),
    red: text(red),
    good: text(good),
  });
  const toneCss = (hex: string): string => {
    const tone = parseColour(hex);
    const light = inkOn(surface) === BLACK;
    const tint = mix(surface, tone, light ? 0.11 : 0.26);
    const lettering = readableOn(text(light ? tone : mix(tone, WHITE, 0.55)), tint);
    return `.${toneClass(hex)}{${variables({ tone, 'on-tone': inkOn(tone), tint, 'tone-text': lettering })}}`;
  };
  return `:root{${root}}${tones.map(toneCss).join('')}`;
}

/** A logo need not be square. */
const LOGO_CSS = '.banner>img{width:auto;max-width:36%;object-fit:contain}.hero>img{max-width:80%}\n';

/** What makes a banner look like the deck's backs. */
export async function bannerCss(selector: string, look: Look, art: DeckArt, fonts: WebFonts): Promise<string> {
  const { dark, accent, display } = look;
  const colours = variables({ dark, accent: readableOn(accent, dark), 'on-dark': inkOn(dark) });
  const rest = `--pattern:url(${basename(art.pattern)});--display:${familyOf(display)},Georgia,serif`;
  return `${await fonts.single(display, look.writing)}${selector}{${colours}${rest}}\n${look.logo ? LOGO_CSS : ''}`;
}

/** A class for each symbol, which gives an `.icon` its shape. */
export async function symbolsCss(look: Look, names: readonly string[]): Promise<string> {
  const rules: string[] = [];
  for (const name of unique(names)) {
    const symbol = look.symbol(name, BLACK);
    const address = symbol && encodeURIComponent((await symbolSvg(symbol)).trim());
    if (address) rules.push(`.${symbolClass(name)}{--shape:url("data:image/svg+xml,${address}")}\n`);
  }
  return rules.join('');
}

export async function themeCss(
  look: Look,
  art: DeckArt,
  swatches: readonly Swatch[],
  fonts: WebFonts,
): Promise<string> {
  const tones = unique(swatches.map(({ colour }) => colour));
  const symbols = swatches.flatMap(({ symbol }) => symbol ?? []);
  return [
    await bannerCss(':root', look, art, fonts),
    await fonts.family(look),
    await fonts.single(look.sans, look.writing),
    fonts.scriptCss,
    `:root{--body:${familyOf(look.body)},Georgia,serif;--sans:${familyOf(look.sans)},system-ui,sans-serif}\n`,
    `${schemeCss(lightGrounds(look), tones)}\n`,
    `@media screen and (prefers-color-scheme:dark){${schemeCss(darkGrounds(look), tones)}}\n`,
    await symbolsCss(look, symbols),
  ].join('');
}
