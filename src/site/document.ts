// A page in its layout, with what it needs to load, to work offline and to ask nothing of another host.

import { escapeXml } from '../print/svg.js';
import { ICON_PIXELS } from './art.js';
import { MANIFEST, revisionOf, type SiteFiles } from './files.js';
import type { Page } from './page.js';
import { markup, type Templates } from './template.js';

/** What the pages of one deck share. Paths are from the site's root. */
export interface PageStyle {
  readonly templates: Templates;
  readonly styles: readonly string[];
  readonly emblem: string;
  readonly icon: string;
  readonly colour: string;
  /** That of the site's messages. */
  readonly language: string;
  /** What each page of verses must say, whatever its layout. */
  readonly notice?: string;
}

const POLICY = "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'";

export function addDocument(path: string, page: Page, pageStyle: PageStyle, data: object, files: SiteFiles): void {
  const root = '../'.repeat(path.split('/').length - 1);
  const { name, title, html, ownHeading = false, showsVerses = false, language = pageStyle.language, tool } = page;
  const scripts = tool ? ['site/page', tool.script] : ['site/page'];
  const head = [
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">',
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
    `<meta name="theme-color" content="${escapeXml(pageStyle.colour)}">`,
    ...pageStyle.styles.map((style) => `<link rel="stylesheet" href="${root}${style}">`),
    `<link rel="icon" href="${root}${pageStyle.emblem}">`,
    `<link rel="apple-touch-icon" href="${root}${pageStyle.icon}">`,
    `<link rel="manifest" href="${root}${MANIFEST}">`,
    ...scripts.map((script) => `<script defer src="${root}${files.script(script)}"></script>`),
  ].join('\n');
  const json = tool ? jsonElement('data', tool.data) + jsonElement('words', tool.words) : '';
  const layOut = (extra: string, credit: string): string =>
    pageStyle.templates.fill('layout.html', {
      ...data,
      root,
      emblem: root + pageStyle.emblem,
      siteLanguage: pageStyle.language,
      page: { name, title, ownHeading, showsVerses, language },
      head: markup(head + extra),
      content: markup(html + json + credit),
    });
  const notice = showsVerses && pageStyle.notice ? escapeXml(pageStyle.notice) : '';
  const isCredited = notice === '' || layOut('', '').replace(json, '').includes(notice);
  const fill = (extra: string): string => layOut(extra, isCredited ? '' : `<footer><p>${notice}</p></footer>`);
  // The page states its revision, by which the service worker tells it from an older one that a host still serves.
  const revision = revisionOf(fill(''));
  files.add(path, fill(`\n<meta name="revision" content="${revision}">`), revision);
}

export function jsonElement(id: string, value: object): string {
  // With no `<` in it, no text can end the element.
  return `<script type="application/json" id="${id}">${JSON.stringify(value).replaceAll('<', '\\u003c')}</script>`;
}

export function manifestOf(name: string, lang: string, colour: string, icon: string): string {
  const icons = [{ src: icon, sizes: `${ICON_PIXELS}x${ICON_PIXELS}`, type: 'image/png', purpose: 'any maskable' }];
  const colours = { theme_color: colour, background_color: colour };
  return JSON.stringify({ name, lang, start_url: 'index.html', scope: './', display: 'standalone', ...colours, icons });
}
