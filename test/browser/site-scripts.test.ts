import { join } from 'node:path';
import { expect, it } from 'vitest';
import { site } from '../../src/pipeline/site.js';
import { scratch } from '../support/scratch.js';
import { deckIn, SAMPLES } from '../support/scripts.js';
import { openPage, PHONE } from './chromium.js';
import { host } from './site-host.js';

it.each([
  ['greek', 'EB Garamond'],
  ['arabic', 'Noto Naskh Arabic'],
  ['korean', 'Noto Sans KR'],
])(
  "shows a title in %s in the deck's font, and in none of the phone's",
  async (name, family) => {
    const out = join(scratch(), 'site');
    expect(await site(deckIn(SAMPLES[name]), { out })).toMatchObject({ ok: true });
    const server = await host(out);
    const page = await openPage(PHONE);
    await page.goto(server.url);
    await page.evaluate('document.fonts.ready');
    const tools = await page.context().newCDPSession(page);
    await tools.send('DOM.enable');
    await tools.send('CSS.enable');
    const { root } = await tools.send('DOM.getDocument');
    const { nodeId } = await tools.send('DOM.querySelector', { nodeId: root.nodeId, selector: 'h1' });
    const { fonts } = await tools.send('CSS.getPlatformFontsForNode', { nodeId });
    expect(fonts.filter(({ isCustomFont }) => !isCustomFont)).toEqual([]);
    expect(fonts.map(({ familyName }) => familyName).join()).toContain(family);
  },
  120_000,
);
