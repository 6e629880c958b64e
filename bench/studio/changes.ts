// What is done to each deck. No two runs are alike, so that no drawing comes from the page's memory.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';

type Step = (at: { page: Page; deck: string; run: number }) => unknown;

export interface Change {
  readonly what: string;
  /** A selector for the part of the page that shows it. */
  readonly shownIn: string;
  /** Before the first run. */
  open?(page: Page): Promise<unknown>;
  /** Before each run, and not timed. */
  readonly prepare?: Step;
  readonly make: Step;
}

function onDisk(what: string, name: string, changed: (original: string, run: number) => string): Change {
  let original = '';
  const make: Step = ({ deck, run }) => {
    const file = join(deck, name);
    if (run === 0) original = existsSync(file) ? readFileSync(file, 'utf8') : '';
    writeFileSync(file, changed(original, run));
  };
  return { what: `${what}, saved on disk`, shownIn: '.grid', make };
}

const shade = (run: number): string => `#1d4f${(0x92 + run).toString(16)}`;
const colour = onDisk('a colour', 'deck.yaml', (text, run) => text.replace(/#1d4f91|#b3382c/, shade(run)));
const template = (name: string): Change =>
  onDisk('the template', 'templates/cards.yaml', (_, run) => `colours:\n  ${name}: '${shade(run)}'\n`);

const typing =
  (label: string, words: (run: number) => string): Step =>
  ({ page, run }) =>
    page.locator('form').getByLabel(label, { exact: true }).fill(words(run));
const save: Step = ({ page }) => page.getByRole('button', { name: 'Save', exact: true }).click();
const retitle: Step = async (at) => {
  if (at.run > 0) await at.page.getByRole('button', { name: 'Dismiss' }).click();
  await typing('Title', (run) => `Saved verses ${run}`)(at);
};

/** By the deck's id. */
export const CHANGES: Readonly<Record<string, readonly Change[]>> = {
  'bible-cards': [
    onDisk('a verse', 'cards.yaml', (text, run) => text.replace(/^- ref: .*/m, `- ref: Malachi 3:${run + 2}`)),
    colour,
    template('gold'),
  ],
  'logos-66': [colour, template('amber')],
  'cut-your-heart': [
    onDisk('a heart', 'hearts.yaml', (text, run) => text.replace('name: Pride', `name: Pride ${run}`)),
    template('gold'),
  ],
  '3000-verses': [
    onDisk('a verse', 'cards.yaml', (text, run) => text.replace('Genesis 1:1\n', `$&  number: ${run + 1}\n`)),
    colour,
    {
      what: "typing in a card's form",
      shownIn: '.stage',
      open: (page) => page.locator('.card').first().click(),
      make: typing('Number', (run) => String(20 + run)),
    },
    { what: "that form's Save", shownIn: '.grid', prepare: typing('Number', (run) => String(40 + run)), make: save },
    {
      what: 'typing a title',
      shownIn: '.stage',
      open: (page) => page.getByRole('link', { name: 'Settings' }).click(),
      make: typing('Title', (run) => `Typed verses ${run}`),
    },
    { what: "the title's Save", shownIn: '.toasts', prepare: retitle, make: save },
    {
      what: 'choosing a translation',
      shownIn: '.stage',
      prepare: typing('Title', (run) => `Translated verses ${run}`),
      make: ({ page, run }) => page.getByLabel('Translation', { exact: true }).selectOption(run % 2 ? 'web' : 'rv1909'),
    },
    // Last, since it leaves every card with a problem of contrast.
    { ...template('onBand'), open: (page) => page.getByRole('link', { name: 'Cards', exact: true }).click() },
  ],
};
