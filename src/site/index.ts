// The phone companion of some decks, as files in memory.
import { toHex } from '../layout/colour.js';
import type { Card, DeckLook } from '../layout/faces.js';
import { requiredNotice } from '../rulebook/notice.js';
import type { Deck } from '../rules/decks.js';
import { at } from '../rules/lists.js';
import { addDeckArt, type DeckArt, ICON_PIXELS, toIcon } from './art.js';
import { addDocument, type Frontage, manifestOf } from './document.js';
import { addressOf, type FileData, MANIFEST, SiteFiles } from './files.js';
import { WebFonts } from './fonts.js';
import { pagesOf } from './pages/index.js';
import { type KindPages, type Page, UP } from './pages/page.js';
import { type Rulebook, rulesPage } from './pages/rules.js';
import { WORKER } from './shared.js';
import type { Templates } from './template.js';
import { bannerCss, themeCss } from './theme.js';

export interface SiteDeck {
  readonly deck: Deck;
  /** A safe name for its folder. */
  readonly folder: string;
  readonly look: DeckLook;
  readonly cards: readonly Card[];
  readonly rulebook: Rulebook;
  readonly templates: Templates;
}

interface Section extends SiteDeck, KindPages {
  readonly art: DeckArt;
}

interface Site {
  readonly files: SiteFiles;
  readonly fonts: WebFonts;
  readonly icon: string;
  readonly severalDecks: boolean;
}

const TITLE = 'Table companion';
const HOME = 'index.html';
const STYLES: readonly string[] = ['base.css', 'icons.css', 'reference.css', 'tools.css', 'extra.css'];

/** `shared` has the templates of the page that lists several decks. */
export async function makeSite(decks: readonly SiteDeck[], shared: Templates): Promise<Map<string, FileData>> {
  const files = new SiteFiles();
  const sections: Section[] = [];
  for (const deck of decks) sections.push(await draft(deck, files));
  const texts = sections.flatMap(({ deck, pages }) => [JSON.stringify(deck), ...pages.map(({ html }) => html)]);
  const { deck, look } = at(sections, 0);
  const icon = files.asset('icon.png', await toIcon(look));
  const site = { files, fonts: new WebFonts(texts, files), icon, severalDecks: decks.length > 1 };
  files.add(MANIFEST, manifestOf(site.severalDecks ? TITLE : deck.title, toHex(look.dark), icon, ICON_PIXELS));
  for (const section of sections) await addSection(section, site);
  if (site.severalDecks) await addDeckList(sections, shared, site);
  return files.finish();
}

async function draft(source: SiteDeck, files: SiteFiles): Promise<Section> {
  const workshop = { templates: source.templates, files };
  const { pages, marks } = pagesOf(source.deck, workshop);
  const rules = await rulesPage(source.rulebook, source.cards, workshop);
  const taken = [HOME, WORKER, MANIFEST].includes(source.folder.toLowerCase());
  const folder = taken ? `${source.folder}+deck` : source.folder;
  return { ...source, folder, pages: [rules, ...pages], marks, art: await addDeckArt(source.look, files) };
}

function frontageOf({ look, art }: Section, templates: Templates, theme: string, { files, icon }: Site): Frontage {
  const styles = [
    files.asset('theme.css', theme),
    files.asset('site.css', STYLES.map((name) => templates.text(name)).join('\n')),
  ];
  return { templates, styles, emblem: art.emblem, icon, colour: toHex(look.dark) };
}

async function addSection(section: Section, site: Site): Promise<void> {
  const { deck, folder, look, art, marks, pages, templates } = section;
  const cardFonts = await site.fonts.forCards(pages.flatMap((page) => page.cardFonts ?? []));
  const frontage = frontageOf(section, templates, (await themeCss(look, art, marks, site.fonts)) + cardFonts, site);
  const about = { title: deck.title, subtitle: deck.subtitle ?? null, notice: 'notice' in deck ? deck.notice : null };
  const home = { name: 'index', title: deck.title, tab: 'Home', ownHeading: true };
  const href = (root: string, { name }: Pick<Page, 'name'>): string => `${root}${addressOf(folder)}/${name}.html`;
  const tabs = [home, ...pages].filter(({ tab }) => tab);

  const add = (path: string, root: string, page: Page): void => {
    const data = {
      deck: about,
      banner: page.name !== home.name,
      severalDecks: site.severalDecks,
      tabs: tabs.map(({ name, tab }) => ({
        name,
        label: tab,
        href: href(root, { name }),
        current: name === page.name,
      })),
    };
    addDocument(path, page, { ...frontage, notice: requiredNotice(deck) }, data, site.files);
  };
  const addHome = (path: string, root: string): void => {
    const links = pages.flatMap(({ name, title, blurb }) =>
      blurb ? { name, title, blurb, href: href(root, { name }) } : [],
    );
    const data = { deck: about, links, root, emblem: root + art.emblem, severalDecks: site.severalDecks };
    add(path, root, { ...home, html: templates.fill('home.html', data) });
  };
  for (const page of pages) add(`${folder}/${page.name}.html`, UP, page);
  addHome(`${folder}/${HOME}`, UP);
  if (!site.severalDecks) addHome(HOME, '');
}

async function addDeckList(sections: readonly Section[], templates: Templates, site: Site): Promise<void> {
  const first = at(sections, 0);
  let theme = await themeCss(first.look, first.art, [], site.fonts);
  for (const [index, { look, art }] of sections.entries())
    theme += await bannerCss(`.look-${index}`, look, art, site.fonts);
  const decks = sections.map(({ deck, folder, art }, index) => ({
    title: deck.title,
    subtitle: deck.subtitle ?? null,
    href: `${addressOf(folder)}/${HOME}`,
    emblem: art.emblem,
    look: `look-${index}`,
  }));
  const page = {
    name: 'decks',
    title: TITLE,
    ownHeading: true,
    html: templates.fill('decks.html', { title: TITLE, decks }),
  };
  const data = { deck: null, banner: false, severalDecks: true, tabs: [] };
  addDocument(HOME, page, frontageOf(first, templates, theme, site), data, site.files);
}
