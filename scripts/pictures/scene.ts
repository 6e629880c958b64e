// The things that a picture of the manual shows, as HTML, and Chromium's photograph of them side by side.
import { readFileSync } from 'node:fs';
import Handlebars from 'handlebars';
import type { Browser } from 'playwright-core';
import sharp from 'sharp';
import { bundledPath } from '../../src/core/paths.js';

const WIDTH = 900;
const STYLE = readFileSync(new URL('scene.css', import.meta.url), 'utf8');
const escaped = Handlebars.escapeExpression;

function embedded(file: string, type: string): string {
  return `data:${type};base64,${readFileSync(file, 'base64')}`;
}

export function captioned(caption: string, ...things: string[]): string {
  return `<figure><div class="row">${things.join('')}</div><figcaption>${escaped(caption)}</figcaption></figure>`;
}

export function card(file: string, height: number): string {
  return `<img class="card" height="${height}" src="${embedded(file, 'image/png')}">`;
}

export function sheet(file: string, height: number): string {
  return `<img height="${height}" src="${embedded(file, 'image/png')}">`;
}

export function fan(cards: readonly string[]): string {
  const turned = cards.map((each, at) => `<div style="rotate: ${(at - (cards.length - 1) / 2) * 9}deg">${each}</div>`);
  return `<div class="fan">${turned.join('')}</div>`;
}

/** `inset` is the ring's distance from each edge, as in CSS. */
export function ringed(thing: string, inset: string): string {
  return `<div class="ringed">${thing}<i style="inset: ${inset}"></i></div>`;
}

export const ARROW = '<svg class="arrow" viewBox="0 0 30 20"><path d="M2 10h25M20 3l7 7-7 7"/></svg>';

/** A text file, with the keys of any YAML picked out. */
export function file(name: string, text: string): string {
  const marked = escaped(text).replace(/^([ -]*)([A-Za-z]+:)(?= |$)/gm, '$1<b>$2</b>');
  return `<div class="file"><header>${escaped(name)}</header><pre>${marked.replace(/^.*\n?/gm, '<span>$&</span>')}</pre></div>`;
}

/** Each command, and what it printed. */
export function terminal(...runs: (readonly [command: string, output: string])[]): string {
  const lines = runs.map(([command, output]) => {
    const coloured = escaped(output.trimEnd())
      .split('\u001b[')
      .map((part, at) => {
        if (at === 0) return part;
        return part.replace(/^(\d+)m/, (_, code) =>
          ['0', '22', '39'].includes(code) ? '</span>' : `<span class="sgr${code}">`,
        );
      });
    return `<pre><kbd>versedeck ${escaped(command)}</kbd>\n${coloured.join('')}</pre>`;
  });
  return `<div class="terminal">${lines.join('')}</div>`;
}

export interface Bar {
  /** A bar without one is paired with the bar above. */
  readonly label: string;
  readonly value: number;
  readonly colour: string;
  /** At the bar's end. */
  readonly note: string;
}

/** Bars from zero, on an axis that ends at `most`. */
export function chart(title: string, bars: readonly Bar[], most: number, step: number): string {
  const share = (value: number): string => `${(100 * value) / most}%`;
  const ticks = Array.from(
    { length: most / step + 1 },
    (_, at) => `<i style="left: ${share(at * step)}"><span>${at * step}</span></i>`,
  );
  const rows = bars.map(({ label, value, colour, note }) => {
    const bar = `<b style="width: ${share(value)}; background: ${colour}"></b>`;
    return `<p class="${label ? '' : 'paired'}"><label>${escaped(label)}</label>${bar}<small>${escaped(note)}</small></p>`;
  });
  return `<div class="chart"><h1>${escaped(title)}</h1><div>${ticks.join('')}${rows.join('')}</div></div>`;
}

export async function photograph(browser: Browser, things: readonly string[], name: string): Promise<void> {
  const font = embedded(bundledPath('templates', 'fonts', 'BarlowSemiCondensed-Medium.ttf'), 'font/ttf');
  const face = `@font-face { font-family: Caption; src: url(${font}) }`;
  const page = await browser.newPage({ viewport: { width: WIDTH, height: 100 }, deviceScaleFactor: 3 });
  await page.setContent(`<!doctype html><style>${face}${STYLE}</style><main class="row">${things.join('')}</main>`);
  await sharp(await page.screenshot({ fullPage: true }))
    .resize(1200)
    .png({ palette: true, dither: 0, effort: 10 })
    .toFile(bundledPath('docs', 'images', `${name}.png`));
  await page.close();
}
