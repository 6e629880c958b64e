import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { bundledPath } from '../../src/core/paths.js';
import { layOutDeck } from '../../src/pipeline/lay-out.js';
import { load } from '../../src/pipeline/load.js';
import { toPng } from '../../src/print/png.js';
import { withFaces } from '../../src/site/faces.js';
import { SiteFiles } from '../../src/site/files.js';
import { pixelsApart } from '../layout/drawings.js';
import { psalm119, scratch, verseDeck, writeFiles } from '../support/scratch.js';
import { openPage } from './chromium.js';
import { host } from './site-host.js';

/** A page that shows the last of 40 cards. */
async function siteOfOneFace() {
  const [loaded] = load(scratch(verseDeck(psalm119(40), 'deck')), {}).decks;
  const [{ cards }, files, out] = [layOutDeck(loaded), new SiteFiles(), scratch()];
  const { html } = await withFaces({ html: '' } as any, { cards, files } as any);
  const contents = `import { h, render } from 'preact'; import { Face } from './src/site/browser/face.js';
    render(h(Face, { id: 'Ps.119.40', label: 'The last' }), document.querySelector('main'));`;
  const tsconfig = bundledPath('tsconfig.browser.json');
  await build({ stdin: { contents, resolveDir: bundledPath() }, tsconfig, bundle: true, outfile: join(out, 'a.js') });
  const policy = `<meta http-equiv="Content-Security-Policy" content="default-src 'self'; img-src 'self' data:">`;
  files.add('deck/index.html', `<!doctype html>${policy}<main></main>${html}<script src="../a.js"></script>`);
  writeFiles(out, Object.fromEntries(files.finish()));
  return { out, card: cards.at(-1)!, bundles: html.match(/faces-/g)!.length };
}
const site = await siteOfOneFace();
const DRAWN = 'img.face[src*="path"]';

test('a face comes from a disk as it is printed, without most of the others', async () => {
  const page = await openPage({ deviceScaleFactor: 2 });
  const asked = [];
  page.on('request', (request) => request.url().includes('faces-') && asked.push(request));
  await page.goto(pathToFileURL(join(site.out, 'deck', 'index.html')).href);
  const shown = await page.locator(DRAWN).screenshot();
  expect(await pixelsApart(shown, await toPng(site.card.front, { dpi: 144 }))).toBeLessThan(20);
  expect(asked.length).toBeLessThan(site.bundles - 2);
});

test('a face that cannot be loaded shows its label, and comes when the network does', async () => {
  const page = await openPage();
  await page.clock.install();
  await page.route(/faces-/, (route) => route.abort());
  await page.goto(`${(await host(site.out)).url}deck/`);
  await page.locator('img[alt="The last"][src="data:,"]').waitFor();
  await page.unrouteAll();
  await page.clock.runFor(5000);
  await page.locator(DRAWN).waitFor();
});
