import { readFileSync } from 'node:fs';
import type { ServerResponse } from 'node:http';
import { bundledPath } from '../../core/paths.js';
import { notFound, send } from './http.js';

const STYLES = ['base', 'frame', 'cards', 'forms', 'views'];
const FONTS = [
  ...['Regular', 'Medium', 'SemiBold'].map((style) => `BarlowSemiCondensed-${style}.ttf`),
  ...['Regular', 'Italic', 'SemiBold'].map((style) => `CrimsonPro-${style}.ttf`),
  'Cinzel-Bold.ttf',
];

/** All that the page is made of, by address. No part of an address ever becomes a path. */
const FILES = new Map<string, readonly [type: string, ...paths: string[]]>([
  ['', ['text/html; charset=utf-8', 'templates/studio/index.html']],
  ['studio.js', ['text/javascript; charset=utf-8', 'dist/lib/browser/studio/studio.js']],
  ['studio.css', ['text/css; charset=utf-8', ...STYLES.map((name) => `templates/studio/${name}.css`)]],
  ['icon.svg', ['image/svg+xml', 'templates/studio/icon.svg']],
  ...FONTS.map((name) => [name, ['font/ttf', `templates/fonts/${name}`]] as const),
]);

export function sendPageFile(response: ServerResponse, name: string): void {
  const [type, ...paths] = FILES.get(name) ?? [];
  if (!type) throw notFound();
  send(response, type, Buffer.concat(paths.map((path) => readFileSync(bundledPath(path)))));
}
