// What a kind makes its pages of.
import { posix } from 'node:path';
import { isInSections, type Messages, type MessageValues, type Say } from '../core/messages.js';
import type { Card, Look } from '../layout/faces.js';
import type { Font } from '../layout/fonts.js';
import type { Category } from '../rules/decks.js';
import type { SiteFiles } from './files.js';
import { type ParsedMessages, symbolClass, type ToolWords, toneClass } from './shared.js';
import type { Templates } from './template.js';
import type { Swatch } from './theme.js';

export interface Page {
  /** Of its file, without `.html`, and of its icon. */
  readonly name: string;
  readonly title: string;
  /** For the deck's home page. Without one, it is reached only from another page. */
  readonly blurb?: string;
  /** Its label in the bar at the foot of the screen, which has room for six. */
  readonly tab?: string;
  /** It goes before the rules, on the home page and in the bar. */
  readonly comesFirst?: boolean;
  readonly html: string;
  /** It must then credit the translation. */
  readonly showsVerses?: boolean;
  /** Its HTML has the `<h1>`. */
  readonly ownHeading?: boolean;
  readonly tool?: { readonly script: string; readonly data: object; readonly words: ToolWords };
  /** By default, that of the site's messages. */
  readonly language?: string;
  /** The fonts of the cards that are drawn in it. */
  readonly cardFonts?: readonly Font[];
}

/** A deck's pages, apart from its home and its rules. */
export interface KindPages {
  readonly pages: readonly Page[];
  /** The colours and emblems that they show. */
  readonly swatches: readonly Swatch[];
}

export interface PageContext {
  readonly templates: Templates;
  readonly files: SiteFiles;
  readonly messages: Messages;
  readonly look: Look;
  /** As they are printed. */
  readonly cards: readonly Card[];
  /** The deck's own, which any message may use. */
  readonly names: ToolWords['names'];
  readonly say: Say;
}

/** From a deck's page to the site's root. */
export const UP = '../';

export function pageLabels(name: string, say: Say, values?: MessageValues): Omit<Page, 'html'> {
  const label = (which: string): string => say(`site.pages.${name}.${which}`, values);
  return { name, title: label('title'), tab: label('tab'), blurb: label('blurb') };
}

interface Tool {
  /** `<owner>/<name>`, for `src/<owner>/browser/entries/<name>.tsx`. */
  readonly script: string;
  readonly data: object;
  /** The sections of the messages that it says, beside `site.tool` and `site.<name>`. */
  readonly says?: readonly string[];
  /** For its labels. */
  readonly values?: MessageValues;
}

export function toolPage({ script, data, says = [], values }: Tool, context: PageContext): Page {
  const labels = pageLabels(posix.basename(script), context.say, values);
  const sections = ['site.tool', `site.${labels.name}`, ...says];
  const needed = [...context.messages].filter(([key]) => isInSections(key, sections));
  const messages: ParsedMessages = Object.fromEntries(
    needed.map(([key, { language, icu }]) => [key, [language, icu.getAst()]]),
  );
  const html = context.templates.fill('tool.html', { title: labels.title });
  return { ...labels, html, tool: { script, data, words: { messages, names: context.names } } };
}

/** A category or a named group, for a template. */
export function tagOf({ name, colour, symbol }: Category): { name: string; tone: string; symbol: string } {
  return { name, tone: toneClass(colour), symbol: symbolClass(symbol) };
}
