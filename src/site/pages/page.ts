import type { Font } from '../../layout/fonts.js';
import type { Category } from '../../rules/decks.js';
import type { SiteFiles } from '../files.js';
import { symbolClass, toneClass } from '../shared.js';
import type { Templates } from '../template.js';
import type { Mark } from '../theme.js';

/** How a page is offered. One without a `blurb` is reached only from another page. */
export interface Entry {
  /** Of its file, without `.html`, and of its icon. */
  readonly name: string;
  readonly title: string;
  /** For the deck's home page. */
  readonly blurb?: string;
  /** Its label in the bar at the foot of the screen, which has room for six. */
  readonly tab?: string;
  /** It must then credit the translation. */
  readonly showsVerses?: boolean;
}

export interface Page extends Entry {
  readonly html: string;
  /** Its HTML has the `<h1>`. */
  readonly ownHeading?: boolean;
  /** For the script of the page's name. */
  readonly toolData?: object;
  /** The fonts of the cards that are drawn in it. */
  readonly cardFonts?: readonly Font[];
}

export interface KindPages {
  readonly pages: readonly Page[];
  readonly marks: readonly Mark[];
}

/** What pages are made with. */
export interface Workshop {
  readonly templates: Templates;
  readonly files: SiteFiles;
}

/** From a deck's page to the site's root. */
export const UP = '../';

export function toolPage(entry: Entry, toolData: object, { templates }: Workshop): Page {
  return { ...entry, toolData, html: templates.fill('tool.html', { title: entry.title }) };
}

/** A category or a named group, for a template. */
export function tagOf({ name, colour, symbol }: Category): { name: string; tone: string; symbol: string } {
  return { name, tone: toneClass(colour), symbol: symbolClass(symbol) };
}
