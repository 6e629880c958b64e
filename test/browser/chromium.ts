// One Chromium for each test file that imports this. Its pages can reach this machine's loopback address only.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import axe from 'axe-core';
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { afterAll, afterEach, expect } from 'vitest';

export const PHONE = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };

let browser: Promise<Browser> | undefined;
const problems: string[] = [];

function findChromium() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const paths = ['chromium', 'chromium-browser', 'google-chrome'].flatMap((name) => folders.map((f) => join(f, name)));
  const found = process.env.CHROMIUM ?? paths.find(existsSync);
  if (!found) throw new Error('These tests need Chromium. Put it on the PATH, or name it in CHROMIUM.');
  return found;
}

/** A page in a new profile, closed after the test. An uncaught error or a request to another host fails the test. */
export async function openPage(options: BrowserContextOptions = {}) {
  browser ??= chromium.launch({
    executablePath: findChromium(),
    args: ['--disable-gpu', '--disable-quic', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
  });
  const context = await (await browser).newContext(options);
  context.setDefaultTimeout(60_000);
  context.on('weberror', (error) => problems.push(`Uncaught: ${error.error().stack}`));
  context.on('console', (message) => {
    if (message.text().includes('Content Security Policy')) problems.push(message.text());
  });
  context.on('request', (request) => {
    if (!/^(http:\/\/127\.0\.0\.1[:/]|data:|blob:|file:)/.test(request.url())) problems.push(`Asked ${request.url()}`);
  });
  return context.newPage();
}

/** One line for each element that breaks a rule of axe-core, its best practices and WCAG 2.2 included. */
export async function axeViolations(page: Page): Promise<string[]> {
  await page.evaluate(axe.source);
  const { violations }: axe.AxeResults = await page.evaluate(
    `axe.run({ preload: false, resultTypes: ['violations'], rules: { 'target-size': { enabled: true } } })`,
  );
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}

afterEach(async () => {
  for (const context of (await browser)?.contexts() ?? []) await context.close();
  expect(problems.splice(0)).toEqual([]);
});

afterAll(async () => (await browser)?.close());
