// SVG files and soft-edged logos, from a deck's folder to the files that are printed.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { toPng } from '../../src/print/png.js';
import { pressFaces, writePressPdf } from '../../src/print/press.js';
import { VENDORS } from '../../src/print/vendors.js';
import { frameOf } from '../layout/drawings.js';
import { svgOf } from '../layout/strokes.js';
import { layOut, pixelsOf } from '../layout/support.js';
import { collect } from '../print/samples.js';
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

describe('a logo with a soft edge', async () => {
  const glow = svgOf(`<radialGradient id="g"><stop offset=".4" stop-color="#fff"/>
    <stop offset="1" stop-color="#fff" stop-opacity="0"/></radialGradient><circle cx="50" cy="50" r="50" fill="url(#g)"/>`);
  const picture = sharp(Buffer.from(glow), { density: 400 });
  const logos = {
    'logo.svg': glow,
    'logo.png': await picture.clone().png().toBuffer(),
    'logo.webp': await picture.clone().webp({ lossless: true }).toBuffer(),
  };
  const template = (ground) => `faces:
  front:
    - { shape: rect, fill: '${ground}' }
    - { logo: '${ground}', when: hasLogo, width: 80% }
`;

  it.each([
    ['logo.svg', '#204080'],
    ['logo.png', '#802020'],
    ['logo.webp', '#000000'],
  ])('fades into its ground in the press file: %s on %s', async (name, ground) => {
    const deck = deckWith({ [name]: logos[name], 'templates/cards.yaml': template(ground) }, `logo: ${name}\n`);
    const { cards, diagnostics } = layOut(deck, { bleed: 9 });
    expect(diagnostics).toEqual([]);
    const options = { title: 'Logo', vendor: VENDORS.drivethru };
    writeFiles(deck, { 'press.pdf': await collect((sink) => writePressPdf(pressFaces(cards), sink, options)) });
    const pdf = join(deck, 'press.pdf');
    expect(readFileSync(pdf, 'latin1')).not.toMatch(/\/SMask|\/ca /);

    const page = execFileSync('pdftoppm', ['-png', '-r', '72', '-f', '2', '-l', '2', pdf]);
    const row = await sharp(page).extract({ left: 12, top: 135, width: 174, height: 1 }).removeAlpha().raw().toBuffer();
    const screen = await pixelsOf(cards[0].front, 9);
    const printed = [...row.filter((_, at) => at % 3 === 1)];
    // A hard edge, or a patch in other inks than its ground, would be a step.
    const steps = printed.slice(1).map((green, x) => Math.abs(green - printed[x]));
    expect(Math.max(...steps)).toBeLessThan(12);
    expect(Math.max(...printed)).toBeGreaterThan(245);
    expect(Math.max(...printed.map((green, x) => Math.abs(green - screen.at(x + 12, 135)[1])))).toBeLessThan(40);
  });
});
