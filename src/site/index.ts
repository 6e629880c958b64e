// The phone companion of some decks, as files in memory.
import { isInSections, languageOfSections } from '../core/messages.js';
import { fileNameOf } from '../core/paths.js';
import type { LoadedDeck } from '../deck/load.js';
import { kindOf } from '../kinds/index.js';
import { toHex } from '../layout/colour.js';
import type { Card, Look } from '../layout/faces.js';
import type { Rulebook } from '../rulebook/index.js';
import { requiredNotice } from '../rulebook/notice.js';
import { namesIn } from '../rules/language.js';
import { at } from '../rules/lists.js';
import { addDeckArt, type DeckArt, toIcon } from './art.js';
import { addDocument, manifestOf, type PageStyle } from './document.js';
import { type FileData, MANIFEST, SiteFiles, urlOf } from './files.js';
import { WebFonts } from './fonts.js';
import { type KindPages, type Page, UP } from './page.js';
import { rulesPage } from './rules.js';
import { WORKER } from './shared.js';
import type { Templates } from './template.js';
import { bannerCss, themeCss } from './theme.js';

export interface SiteDeck extends Pick<LoadedDeck, 'deck' | 'language' | 'messages'> {
  readonly look: Look;
  readonly cards: readonly Card[];
  readonly rulebook: Rulebook | undefined;
  readonly templates: Templates;
}

interface SiteSection extends SiteDeck, KindPages {
  readonly art: DeckArt;
  /** That of the site's messages, which is English until the deck has them in its own. */
  readonly siteLanguage: string;
  /** A safe name for its folder. */
  readonly folder: string;
}

interface Site {
  readonly files: SiteFiles;
  readonly fonts: WebFonts;
  readonly icon: string;
  readonly severalDecks: boolean;
}

const HOME = 'index.html';
const STYLES: readonly string[] = [
  'base.css',
  'icons.css',
  'reference.css',
  'tools.css',
  'practice.css',
  'play.css',
  'extra.css',
];

/** Some pages' templates, and the language that they speak. */
interface SiteVoice {
  readonly templates: Templates;
  readonly language: string;
}

/** `shared` is for the page that lists several decks. */
export async function makeSite(decks: readonly SiteDeck[], shared: SiteVoice): Promise<Map<string, FileData>> {
  const files = new SiteFiles();
  const sections: SiteSection[] = [];
  for (const deck of decks) sections.push(await sectionOf(deck, files));
  const texts = sections.flatMap(({ deck, pages, messages }) => [
    JSON.stringify(deck),
    ...pages.map(({ html }) => html),
    ...[...messages()].flatMap(([key, { text }]) => (isInSections(key, ['site', 'rules']) ? text : [])),
  ]);
  const { deck, language, look } = at(sections, 0);
  const icon = files.asset('icon.png', await toIcon(look));
  const site = { files, fonts: new WebFonts(texts, files), icon, severalDecks: decks.length > 1 };
  const name = site.severalDecks ? shared.templates.say('site.frame.title') : deck.title;
  files.add(MANIFEST, manifestOf(name, site.severalDecks ? shared.language : language, toHex(look.dark), icon));
  for (const section of sections) await addSection(section, site);
  if (site.severalDecks) await addDeckList(sections, shared, site);
  return files.finish();
}

async function sectionOf(source: SiteDeck, files: SiteFiles): Promise<SiteSection> {
  const { deck, templates, look, cards } = source;
  const messages = source.messages();
  const context = { templates, files, messages, look, cards, names: namesIn(deck), say: templates.say };
  const { pages = [], swatches = [] } = (await (await kindOf(deck).pages?.())?.pagesOf(deck, context)) ?? {};
  const rules = await rulesPage(source, context);
  const name = fileNameOf(deck.id);
  const folder = [HOME, WORKER, MANIFEST].includes(name.toLowerCase()) ? `${name}+deck` : name;
  const siteLanguage = languageOfSections(messages, ['site'], source.language);
  const art = await addDeckArt(source.look, files);
  const inOrder = [...pages.filter((page) => page.comesFirst), rules, ...pages.filter((page) => !page.comesFirst)];
  return { ...source, siteLanguage, folder, pages: inOrder, swatches, art };
}

function pageStyleOf(
  { look, art }: SiteSection,
  { templates, language }: SiteVoice,
  theme: string,
  { files, icon }: Site,
): PageStyle {
  const styles = [
    files.asset('theme.css', theme),
    files.asset('site.css', STYLES.map((name) => templates.text(name)).join('\n')),
  ];
  return { templates, language, styles, emblem: art.emblem, icon, colour: toHex(look.dark) };
}

async function addSection(section: SiteSection, site: Site): Promise<void> {
  const { deck, language, folder, look, art, swatches, pages, templates } = section;
  const own = { templates, language: section.siteLanguage };
  const cardFonts = await site.fonts.forCards(pages.flatMap((page) => page.cardFonts ?? []));
  const theme = await themeCss(look, art, swatches, site.fonts);
  const pageStyle = { ...pageStyleOf(section, own, theme + cardFonts, site), notice: requiredNotice(deck) };
  const about = {
    language,
    title: deck.title,
    subtitle: deck.subtitle ?? null,
    notice: 'notice' in deck ? deck.notice : null,
  };
  const home = { name: 'index', title: deck.title, tab: templates.say('site.frame.home'), ownHeading: true };
  const shared = { deck: about, severalDecks: site.severalDecks };
  const href = (root: string, name: string): string => `${root}${urlOf(folder)}/${name}.html`;

  const add = (path: string, root: string, page: Page): void => {
    const tabs = [home, ...pages].flatMap(({ name, tab }) =>
      tab ? { name, label: tab, href: href(root, name), current: name === page.name } : [],
    );
    addDocument(path, page, pageStyle, { ...shared, banner: page.name !== home.name, tabs }, site.files);
  };
  const addHome = (path: string, root: string): void => {
    const links = pages.flatMap(({ name, title, blurb }) =>
      blurb ? { name, title, blurb, href: href(root, name) } : [],
    );
    const html = templates.fill('home.html', { ...shared, links, root, emblem: root + art.emblem });
    add(path, root, { ...home, html });
  };
  for (const page of pages) add(`${folder}/${page.name}.html`, UP, page);
  addHome(`${folder}/${HOME}`, UP);
  if (!site.severalDecks) addHome(HOME, '');
}

async function addDeckList(sections: readonly SiteSection[], list: SiteVoice, site: Site): Promise<void> {
  const { templates } = list;
  const first = at(sections, 0);
  let theme = await themeCss(first.look, first.art, [], site.fonts);
  for (const [index, { look, art }] of sections.entries())
    theme += await bannerCss(`.look-${index}`, look, art, site.fonts);
  const decks = sections.map(({ deck, language, folder, art }, index) => ({
    language,
    title: deck.title,
    subtitle: deck.subtitle ?? null,
    href: `${urlOf(folder)}/${HOME}`,
    emblem: art.emblem,
    look: `look-${index}`,
  }));
  const title = templates.say('site.frame.title');
  const page = { name: 'decks', title, ownHeading: true, html: templates.fill('decks.html', { title, decks }) };
  const data = { deck: null, banner: false, severalDecks: true, tabs: [] };
  addDocument(HOME, page, pageStyleOf(first, list, theme, site), data, site.files);
}
