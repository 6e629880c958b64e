import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import sharp from 'sharp';
import { expect, it } from 'vitest';
import { toPng } from '../../src/print/png.js';
import { frameOf } from '../layout/drawings.js';
import { svgOf } from '../layout/strokes.js';
import { versedeck } from '../support/cli.js';
import { scratch, verseDeck, writeFiles } from '../support/scratch.js';

function deckWith(files, deckLines = '') {
  const folder = scratch(verseDeck(['John 11:35'], 'deck', deckLines));
  writeFiles(join(folder, 'deck'), files);
  return join(folder, 'deck');
}

it('reads no file and asks no address that an SVG file names', async () => {
  const red = await sharp({ create: { width: 9, height: 9, channels: 3, background: 'red' } })
    .png()
    .toBuffer();
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    response.end(red);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const site = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const folder = scratch();
  writeFiles(folder, { 'red.png': red });
  const file = join(folder, 'red.png');
  const veil = '<rect width="100" height="100" fill="blue" opacity=".5"/>';

  try {
    for (const address of [file, pathToFileURL(file).href, `${site}/red.png`]) {
      const needing = [
        svgOf(`<image width="99" height="99" href="${address}"/>`),
        svgOf(`<image width="99" height="99" xmlns:x="http://www.w3.org/1999/xlink" x:href="${address}"/>`),
        svgOf(`<use href="${address}#a"/>`),
        svgOf(`<style>@import "${address}";</style>`),
        svgOf(`<style>rect{mask:url("${address}#a")}</style>${veil}`),
        svgOf(`<filter id="f"><feImage href="${address}"/></filter><g filter="url(#f)">${veil}</g>`),
        `<?xml-stylesheet href="${address}"?>${svgOf(veil)}`,
        `<!DOCTYPE svg [<!ENTITY a SYSTEM "${address}">]>${svgOf('<desc>&a;</desc>')}`,
      ];
      for (const svg of needing) expect(() => frameOf(svg), svg).toThrow('outside it');

      // These only mention it, and are drawn without it.
      const mentions = `<style>@font-face{font-family:a;src:url("${address}")}</style><script href="${address}"/>
        <include xmlns="http://www.w3.org/2001/XInclude" href="${address}"/><a href="${address}">${veil}</a>`;
      const drawn = await toPng(frameOf(`<!DOCTYPE svg SYSTEM "${address}">${svgOf(mentions)}`), { dpi: 36 });
      expect(drawn.equals(await toPng(frameOf(svgOf(veil)), { dpi: 36 }))).toBe(true);
    }
    await fetch(`${site}/listening`);
    expect(asked).toEqual(['/listening']);
  } finally {
    server.closeAllConnections();
    server.close();
  }
});

it('loads resvg only for a deck with art of its own', () => {
  const watch = `process.on('exit', () => console.error(Object.keys(require.cache).join()))`;
  const loaded = (files) => {
    const deck = deckWith({ ...files, '../watch.cjs': watch });
    const { status, stderr } = versedeck(join(deck, '..'), 'check deck', { NODE_OPTIONS: '--require ./watch.cjs' });
    expect(status).toBe(0);
    // resvg itself is in a thread, and is given nothing that this has not parsed.
    return stderr.includes('parse-xml');
  };
  expect(loaded({})).toBe(false);
  expect(loaded({ 'templates/art/wreath.svg': svgOf('<circle cx="50" cy="50" r="40"/>') })).toBe(true);
}, 120_000);
