import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { marked, type Token } from 'marked';
import { expect, it } from 'vitest';
import { bundledPath } from '../../src/core/paths.js';

const MANUAL = readdirSync(bundledPath('docs')).filter((name) => name.endsWith('.md'));

function tokensOf(file: string) {
  const tokens: Token[] = [];
  marked.walkTokens(marked.lexer(readFileSync(file, 'utf8')), (token) => void tokens.push(token));
  return tokens;
}

/** As GitHub makes them from the headings. */
function anchorsOf(file: string) {
  const titles = tokensOf(file).flatMap((token) => (token.type === 'heading' ? token.text.toLowerCase() : []));
  return titles.map((title) => title.replace(/[^\p{L}\d _-]/gu, '').replaceAll(' ', '-'));
}

function linksOf(file: string): string[] {
  return tokensOf(file).flatMap((token) => (token.type === 'link' || token.type === 'image' ? token.href : []));
}

const PAGES = ['README.md', 'CHANGELOG.md', 'scripts/translations/README.md', ...MANUAL.map((name) => `docs/${name}`)];

it.each(PAGES)('%s links to files and headings that exist', (page) => {
  const isBroken = (link: string) => {
    const [path, anchor] = link.split('#');
    const file = bundledPath(path ? join(dirname(page), path) : page);
    return !existsSync(file) || (anchor !== undefined && !anchorsOf(file).includes(anchor));
  };
  expect(linksOf(bundledPath(page)).filter((link) => !link.startsWith('https://') && isBroken(link))).toEqual([]);
});

it('has every page in the README', () => {
  const linked = linksOf(bundledPath('README.md'));
  expect(MANUAL.filter((name) => !linked.includes(`docs/${name}`))).toEqual([]);
});

it('shows every picture that it keeps', () => {
  const shown = PAGES.flatMap((page) => linksOf(bundledPath(page)).map((link) => join(dirname(page), link)));
  const pictures = readdirSync(bundledPath('docs', 'images')).map((name) => join('docs', 'images', name));
  expect(pictures.filter((picture) => !shown.includes(picture))).toEqual([]);
});
